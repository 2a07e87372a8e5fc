// Splits a command line into words and flags. The parser of yargs does that alone, since the rest takes 80 ms to load.
import parser from 'yargs-parser';
import { DicepressError } from '../index.js';
import type { Command } from './command.js';
import { flagsOf } from './commands.js';
import { OPTIONS } from './options.js';

/** Values stay text, since yargs would turn a mistyped number into NaN without a word. */
export const PARSING = {
  'boolean-negation': false,
  'camel-case-expansion': false,
  'dot-notation': false,
  'parse-numbers': false,
  'parse-positional-numbers': false,
  'strip-aliased': true,
};

export function parseArguments(args: readonly string[], command: Command): parser.Arguments {
  const flags = flagsOf(command);
  const valued = flags.filter((flag) => OPTIONS[flag].takes);
  const { argv, error } = parser.detailed([...args], {
    configuration: PARSING,
    string: valued,
    narg: Object.fromEntries(valued.map((flag) => [flag, 1])),
    boolean: [...flags.filter((flag) => !OPTIONS[flag].takes), 'help', 'version'],
    alias: { help: 'h', ...Object.fromEntries(flags.map((flag) => [flag, OPTIONS[flag].alias ?? []])) },
  });
  if (!error || argv.help || argv.version) return argv;
  const flag = /^Not enough arguments following: (.+)/.exec(error.message)?.[1];
  if (!flag) throw new DicepressError(`${error.message}.`, 'usage');
  const typed = `${flag.length > 1 ? '--' : '-'}${flag}`;
  throw new DicepressError(`${typed} needs a value; if that starts with a dash, write ${typed}=VALUE.`, 'usage');
}
