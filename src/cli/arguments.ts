// From what yargs parsed to a command's words and flags. Mistakes get a sentence with the nearest right spelling.
import { DicepressError, listOf, nearestNames, parseCrop } from '../index.js';
import type { Command } from './command.js';
import { COMMANDS, flagsOf } from './commands.js';
import { type Flag, type Flags, OPTIONS } from './options.js';

export const usage = (sentence: string): DicepressError => new DicepressError(sentence, 'usage');
export const dashed = (flag: string): string => `${flag.length > 1 ? '--' : '-'}${flag}`;

function unknownFlag(typed: string, command: Command): DicepressError {
  const others = COMMANDS.filter((other) => flagsOf(other).includes(typed as Flag)).map(({ name }) => name);
  const [near] = nearestNames(typed, flagsOf(command), 1);
  const help = `see "dicepress ${command.name} --help".`;
  const elsewhere = others.length ? `it belongs to ${listOf(others, 'and')}.` : help;
  return usage(`${command.name} has no option ${dashed(typed)}; ${near ? `did you mean --${near}?` : elsewhere}`);
}

function readValue(flag: Flag, typed: unknown): unknown {
  const { takes } = OPTIONS[flag];
  // A later flag replaces an earlier one, so that a script's defaults can be overridden.
  const value = Array.isArray(typed) ? typed.at(-1) : typed;
  if (!takes) return flag.startsWith('no-') ? !value : value;
  const text = `${value}`;
  if (flag === 'crop') return parseCrop(text);
  if (takes === 'N') {
    if (/^[+-]?\d+(\.\d+)?(e\d+)?$/i.test(text.trim())) return Number(text);
    throw usage(`--${flag} must be a whole number, not ${JSON.stringify(text)}.`);
  }
  if (typeof takes === 'string') return text;
  if (takes.includes(text.toLowerCase())) return text.toLowerCase();
  throw usage(`--${flag} must be ${listOf(takes)}, not ${JSON.stringify(text)}.`);
}

export function readFlags(parsed: Record<string, unknown>, command: Command): Flags {
  const known: string[] = flagsOf(command);
  const entries = Object.entries(parsed).filter(([key, value]) => key !== '_' && value !== undefined);
  return Object.fromEntries(
    entries.map(([flag, value]) => {
      if (!known.includes(flag)) throw unknownFlag(flag, command);
      return [
        flag.replace(/^no-/, '').replace(/-(.)/g, (_, letter) => letter.toUpperCase()),
        readValue(flag as Flag, value),
      ];
    }),
  );
}

export function checkWords(words: readonly string[], { name, takes, examples }: Command): void {
  const most = takes.includes('...') ? Infinity : Number(takes !== '');
  if (words.length > most) {
    throw usage(
      `${name} does not know what to do with "${words[most]}"; write: dicepress ${name} ${takes || '[options]'}`,
    );
  }
  if (words.length === 0 && /^[A-Z]/.test(takes)) {
    throw usage(`${name} needs a ${takes.replace('...', '').toLowerCase()}, as in: ${examples[0][0]}`);
  }
  if (words.includes('') && takes.includes('...')) throw usage(`${name} was given an empty name; check your quotes.`);
}

/** Puts the command first. With no command, pictures are painted. */
export function withCommandFirst(args: readonly string[]): string[] {
  const takesValue = (arg = ''): boolean =>
    arg === '-o' || Boolean(arg.startsWith('--') && OPTIONS[arg.slice(2) as Flag]?.takes);
  const first = args.findIndex((arg, i) => !arg.startsWith('-') && !takesValue(args[i - 1]));
  if (args[first] === 'help') return [...args.slice(first + 1), '--help'];
  const isCommand = args[first] === 'completion' || COMMANDS.some(({ name }) => name === args[first]);
  if (isCommand && !args.slice(0, first).includes('--')) return [args[first], ...args.toSpliced(first, 1)];
  if (args.length === 0) return ['--help'];
  return first < 0 && args.some((arg) => ['--help', '-h', '--version'].includes(arg)) ? [...args] : ['paint', ...args];
}
