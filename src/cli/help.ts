// The help, the version and shell completion. yargs prints them, and is loaded only for that.

import { createRequire } from 'node:module';
import type { Argv } from 'yargs';
import { helpOf, OPTION_GROUPS } from '../core/options.js';
import { GAMES } from '../games/list.js';
import { loadGallery, themesOf } from '../picture/1-source/gallery.js';
import { PARSING } from './arguments.js';
import { type Command, flagSpelt, flagsOf } from './command.js';
import { COMMANDS } from './commands.js';

const HELP_WIDTH = 100;
const MOST_USED = 'Most used';
const PICTURES = 'A PICTURE is an image file, a text mask, a gallery name, icon:NAME or text:CHARACTERS.';

function withOptions(parser: Argv, command: Command): Argv {
  const flags = flagsOf(command);
  parser.usage(`dicepress ${command.name} ${command.takes}\n\n${command.summary}.`);
  for (const group of [MOST_USED, ...OPTION_GROUPS]) {
    for (const option of flags.filter((each) => (each.common ? MOST_USED : each.group) === group)) {
      const describe = [option.kind.takes, helpOf(option)].filter(Boolean).join('. ');
      parser.option(option.flag, { alias: option.aliases, group: `${group}:`, describe });
    }
  }
  return parser.example(command.examples).epilogue(command.takes.includes('PICTURE') ? PICTURES : '');
}

function withOverview(parser: Argv): Argv {
  for (const { name, summary } of COMMANDS) parser.command(name, summary);
  const shown = COMMANDS.filter(({ name }) => ['paint', 'pack', 'tens', 'studio'].includes(name));
  return parser
    .usage('dicepress COMMAND [options]\ndicepress PICTURE...\n\nTurns any picture into a print-and-play dice puzzle.')
    .example(shown.map(({ examples }) => examples[0]))
    .epilogue(`${PICTURES}\nSee a command's options with "dicepress COMMAND --help".`)
    .completion('completion', 'Print a completion script for bash or zsh');
}

/** `args` ask for one of the three. Without a command, the help is the overview. */
export async function printHelp(args: readonly string[], command?: Command): Promise<void> {
  // The type definitions for yargs lack this method.
  const bare = (await import('yargs')).default() as Argv & { usageConfiguration(settings: object): Argv };
  const parser = bare
    .usageConfiguration({ 'hide-types': true })
    .scriptName('dicepress')
    .locale('en')
    .parserConfiguration(PARSING)
    .version(createRequire(import.meta.url)('../../package.json').version)
    .alias('help', 'h')
    .wrap(Math.min(HELP_WIDTH, process.stdout.columns || HELP_WIDTH))
    .exitProcess(false);
  await (command ? withOptions(parser, command) : withOverview(parser)).parse(args);
}

/** `words` are those after `dicepress`, and the last is to be completed. With no suggestions, the shell offers files. */
export async function completionsFor(words: readonly string[]): Promise<string[]> {
  const current = words.at(-1) ?? '';
  const starting = (choices: readonly string[]): string[] => choices.filter((choice) => choice.startsWith(current));
  if (words.length <= 1 && !current.startsWith('-'))
    return starting([...COMMANDS.map(({ name }) => name), 'completion']);
  const command = COMMANDS.find(({ name }) => name === words[0]) ?? COMMANDS[0];
  const before = flagSpelt(words.at(-2), command);
  if (before?.kind.takes) {
    const { name, kind, suggestions } = before;
    if (name === 'theme') return starting(themesOf(await loadGallery()));
    return starting(kind.type === 'choice' ? kind.choices.map(String) : (suggestions?.() ?? []));
  }
  if (current.startsWith('-')) return starting([...flagsOf(command).map(({ flag }) => `--${flag}`), '--help']);
  return command.name === 'rules' ? starting(GAMES) : [];
}
