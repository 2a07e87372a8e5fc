// Splits a command line into words and flags. The parser of yargs does that alone, since the rest takes 80 ms to load.

import parser from 'yargs-parser';
import { notice } from '../core/notice.js';
import { usage } from './arguments.js';
import type { Command } from './command.js';
import { dashed, flagsOf } from './flags.js';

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
      throw usage(notice('takes-no-value', { flag }));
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
  if (!flag) throw usage(notice('bad-usage', { message: error.message }));
  const typed = dashed(flag);
  throw usage(notice('needs-a-value', { typed }));
}
