// Sets up yargs with the commands and their options, for parsing and for the help.
import { createRequire } from 'node:module';
import yargs, { type Argv } from 'yargs';
import { DicepressError } from '../index.js';
import type { Command } from './command.js';
import { COMMANDS, flagsOf } from './commands.js';
import { type Flag, OPTION_GROUPS, OPTIONS } from './options.js';

const HELP_WIDTH = 100;
const PICTURES = 'A PICTURE is an image file, a text mask, a gallery name, icon:NAME or text:CHARACTERS.';

function withOptions(parser: Argv, command: Command): Argv {
  const flags = flagsOf(command);
  parser.usage(`dicepress ${command.name} ${command.takes}\n\n${command.summary}.`);
  for (const [group, options] of Object.entries(OPTION_GROUPS)) {
    for (const flag of (Object.keys(options) as Flag[]).filter((known) => flags.includes(known))) {
      const { takes, alias, help } = OPTIONS[flag];
      const value = typeof takes === 'object' ? takes.join('|') : takes;
      // Values are read as text, since yargs would turn a mistyped number into NaN without a word.
      const kind = value ? ({ type: 'string', nargs: 1 } as const) : ({ type: 'boolean' } as const);
      parser.option(flag, { ...kind, alias, group: `${group}:`, describe: value ? `${value}. ${help}` : help });
    }
  }
  return parser.example(command.examples).epilogue(command.takes.includes('PICTURE') ? PICTURES : '');
}

export function createParser(): Argv {
  // The type definitions for yargs lack this method.
  const bare = yargs() as Argv & { usageConfiguration(settings: object): Argv };
  const parser = bare
    .usageConfiguration({ 'hide-types': true })
    .scriptName('dicepress')
    .locale('en')
    .parserConfiguration({
      'boolean-negation': false,
      'camel-case-expansion': false,
      'dot-notation': false,
      'parse-numbers': false,
      'parse-positional-numbers': false,
      'strip-aliased': true,
    })
    .usage('dicepress COMMAND [options]\ndicepress PICTURE...\n\nTurns any picture into a print-and-play dice puzzle.')
    .example(
      COMMANDS.filter(({ name }) => ['paint', 'pack', 'tens', 'studio'].includes(name)).map(
        ({ examples }) => examples[0],
      ),
    )
    .epilogue(`${PICTURES}\nSee a command's options with "dicepress COMMAND --help".`)
    .version(createRequire(import.meta.url)('../../package.json').version)
    .alias('help', 'h')
    .wrap(Math.min(HELP_WIDTH, process.stdout.columns || HELP_WIDTH))
    .exitProcess(false)
    .fail((message, error) => {
      const flag = /^Not enough arguments following: (.+)/.exec(message ?? '')?.[1];
      if (!flag) throw error ?? new DicepressError(`${message}.`, 'usage');
      const typed = `${flag.length > 1 ? '--' : '-'}${flag}`;
      throw new DicepressError(`${typed} needs a value; if that starts with a dash, write ${typed}=VALUE.`, 'usage');
    });
  for (const command of COMMANDS) parser.command(command.name, command.summary, (inner) => withOptions(inner, command));
  return parser.completion('completion', 'Print a completion script for bash or zsh');
}
