// Splits a command line into words and flags. Mistakes get a sentence with the nearest right spelling.
// The parser of yargs does the splitting alone, since the rest of yargs takes 80 ms to load.
import parser from 'yargs-parser';
import { refuse } from '../core/errors.js';
import type { Fields } from '../core/fields.js';
import { notice } from '../core/notice.js';
import { checkOptions } from '../core/options.js';
import { listOf, nearestNames } from '../core/suggest.js';
import { type Command, dashed, type Flag, flagSpelt, flagsOf } from './command.js';
import { COMMANDS } from './commands.js';

function refuseUnknownFlag(typed: string, command: Command): never {
  const others = COMMANDS.filter((other) => flagSpelt(`--${typed}`, other)).map(({ name }) => name);
  const known = flagsOf(command).map(({ flag }) => flag);
  const [near] = nearestNames(typed, known, 1);
  const help = notice('see-help', { command: command.name });
  const elsewhere = others.length ? notice('belongs-to', { commands: listOf(others, 'and') }) : help;
  const wayOut = near ? notice('did-you-mean-flag', { name: near }) : elsewhere;
  refuse(notice('no-such-option', { command: command.name, option: dashed(typed), wayOut }));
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
    if (!flag) refuseUnknownFlag(key, command);
    flags[flag.name] = readValue(flag, value);
  }
  checkOptions(command.options, flags);
  return flags;
}

export function checkWords(words: readonly string[], { name, takes, examples }: Command): void {
  const most = takes.includes('...') ? Infinity : Number(takes !== '');
  if (words.length > most) {
    refuse(notice('too-many-arguments', { command: name, word: words[most], usage: takes || '[options]' }));
  }
  if (words.length === 0 && /^[A-Z]/.test(takes)) {
    const wanted = takes.replace('...', '').toLowerCase();
    refuse(notice('too-few-arguments', { command: name, wanted, example: examples[0][0] }));
  }
  if (words.includes('') && takes.includes('...')) refuse(notice('empty-name', { command: name }));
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

/** Values stay text, since yargs would turn a mistyped number into NaN without a word. */
export const PARSING = {
  'boolean-negation': false,
  'camel-case-expansion': false,
  'dot-notation': false,
  'parse-numbers': false,
  'parse-positional-numbers': false,
  'strip-aliased': true,
};

/** The parser reads any value but `true` as false, so `--invert=yes` would do the opposite of what it says. */
function refuseValuesOn(switches: readonly string[], args: readonly string[]): void {
  for (const arg of args) {
    if (arg === '--') return;
    const [, flag, value] = /^--([^=]+)=(.*)$/s.exec(arg) ?? [];
    if (switches.includes(flag) && value !== 'true' && value !== 'false') {
      refuse(notice('takes-no-value', { flag }));
    }
  }
}

/** `--no-patches` is `--patches=false`, which overrules what a manifest, a preset or a saved puzzle says. */
function withNegations(switches: readonly string[], args: readonly string[]): string[] {
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  return args.map((arg, i) => {
    const flag = /^--no-(.+)$/.exec(arg)?.[1];
    return i < end && flag && switches.includes(flag) ? `--${flag}=false` : arg;
  });
}

export function parseArguments(args: readonly string[], command: Command): parser.Arguments {
  const flags = flagsOf(command);
  const valued = flags.filter(({ kind }) => kind.takes).map(({ flag }) => flag);
  const unvalued = flags.filter(({ kind }) => !kind.takes);
  const switches = [...unvalued.map(({ flag }) => flag), 'help', 'version'];
  const spellings = [...switches, ...unvalued.flatMap(({ aliases = [] }) => aliases)];
  refuseValuesOn(spellings, args);
  const { argv, error } = parser.detailed(withNegations(spellings, args), {
    configuration: PARSING,
    string: valued,
    narg: Object.fromEntries(valued.map((flag) => [flag, 1])),
    boolean: switches,
    alias: { help: 'h', ...Object.fromEntries(flags.map(({ flag, aliases = [] }) => [flag, [...aliases]])) },
  });
  if (!error || argv.help || argv.version) return argv;
  const flag = /^Not enough arguments following: (.+)/.exec(error.message)?.[1];
  if (!flag) refuse(notice('bad-usage', { message: error.message }));
  const typed = dashed(flag);
  refuse(notice('needs-a-value', { typed }));
}
