// From what yargs parsed to a command's words and flags. Mistakes get a sentence with the nearest right spelling.

import { DicepressError } from '../core/errors.js';
import type { Fields } from '../core/fields.js';
import { type Notice, notice } from '../core/notice.js';
import { checkOptions } from '../core/options.js';
import { listOf, nearestNames } from '../core/suggest.js';
import type { Command } from './command.js';
import { COMMANDS } from './commands.js';
import { dashed, type Flag, flagSpelt, flagsOf } from './flags.js';

export const usage = (told: Notice): DicepressError => new DicepressError(told, 'usage');

function unknownFlag(typed: string, command: Command): DicepressError {
  const others = COMMANDS.filter((other) => flagSpelt(`--${typed}`, other)).map(({ name }) => name);
  const known = flagsOf(command).map(({ flag }) => flag);
  const [near] = nearestNames(typed, known, 1);
  const help = notice('see-help', { command: command.name });
  const elsewhere = others.length ? notice('belongs-to', { commands: listOf(others, 'and') }) : help;
  return usage(
    notice('no-such-option', {
      command: command.name,
      option: dashed(typed),
      wayOut: near ? notice('did-you-mean-flag', { name: near }) : elsewhere,
    }),
  );
}

function readValue({ kind, default: usual }: Flag, typed: unknown): unknown {
  // A later flag replaces an earlier one, so that a script's defaults can be overridden.
  const value = Array.isArray(typed) ? typed.at(-1) : typed;
  if (kind.takes) return kind.read(`${value}`);
  return usual === true ? !value : value;
}

export function readFlags(parsed: Fields, command: Command): Fields {
  const flags: Fields = {};
  for (const [key, value] of Object.entries(parsed)) {
    if (key === '_' || value === undefined) continue;
    const flag = flagSpelt(`--${key}`, command);
    if (!flag) throw unknownFlag(key, command);
    flags[flag.name] = readValue(flag, value);
  }
  checkOptions(command.options, flags);
  return flags;
}

export function checkWords(words: readonly string[], { name, takes, examples }: Command): void {
  const most = takes.includes('...') ? Infinity : Number(takes !== '');
  if (words.length > most) {
    throw usage(notice('too-many-arguments', { command: name, word: words[most], usage: takes || '[options]' }));
  }
  if (words.length === 0 && /^[A-Z]/.test(takes)) {
    throw usage(
      notice('too-few-arguments', {
        command: name,
        wanted: takes.replace('...', '').toLowerCase(),
        example: examples[0][0],
      }),
    );
  }
  if (words.includes('') && takes.includes('...')) throw usage(notice('empty-name', { command: name }));
}

/** Puts the command first. With no command, pictures are painted. */
export function withCommandFirst(args: readonly string[]): string[] {
  const takesValue = (arg?: string): boolean => COMMANDS.some((command) => flagSpelt(arg, command)?.kind.takes);
  const first = args.findIndex((arg, i) => !arg.startsWith('-') && !takesValue(args[i - 1]));
  if (args[first] === 'help') return [...args.slice(first + 1), '--help'];
  const isCommand = args[first] === 'completion' || COMMANDS.some(({ name }) => name === args[first]);
  if (isCommand && !args.slice(0, first).includes('--')) return [args[first], ...args.toSpliced(first, 1)];
  if (args.length === 0) return ['--help'];
  return first < 0 && args.some((arg) => ['--help', '-h', '--version'].includes(arg)) ? [...args] : ['paint', ...args];
}
