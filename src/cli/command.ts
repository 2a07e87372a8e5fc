// What each file in commands/ provides, and its options as flags.
import { onOrOff } from '../core/option-kinds.js';
import { declareOptions, type Option, type OptionSet, type OptionsOf } from '../core/options.js';
import { kebabCase } from '../core/terms.js';
import type { Printout } from '../render/printout.js';
import type { Terminal } from './terminal.js';

/** Saves pages to `--out` and texts to `--save`, and returns the paths. `inputs` are files read beside those typed. */
export type Write = (
  printout?: Printout,
  editable?: readonly string[],
  inputs?: readonly string[],
) => Promise<string[]>;

export interface Command<Set extends OptionSet = OptionSet> {
  name: string;
  /** As in the usage line: `[PICTURE...]` is any number, `CARD...` is at least one, `[WORD]` is at most one. */
  takes: string;
  summary: string;
  /** All but `--json`, which every command has. */
  options: Set;
  examples: [command: string, does: string][];
  /** Wildcards among the PICTUREs, PUZZLEs or CARDs are expanded. Each of `flags` is checked, and has its name in the API. */
  run(words: string[], flags: OptionsOf<Set>, terminal: Terminal, write: Write): Promise<void>;
}

/** Gives `run` the types of the command's own options. */
export function defineCommand<Set extends OptionSet>(command: Command<Set>): Command {
  return command as Command;
}

/** `maxSpaces` is `--max-spaces`, and `cover`, which is on by default, is `--no-cover`. */
export interface Flag extends Option {
  /** Without its dashes. */
  flag: string;
  /** In the API. */
  name: string;
}

const EVERY_COMMAND = declareOptions('Files', {
  json: { kind: onOrOff, help: 'Print results as JSON, one object a line' },
});

export const dashed = (flag: string): string => `${flag.length > 1 ? '--' : '-'}${flag}`;

export function flagsOf({ options }: Pick<Command, 'options'>): Flag[] {
  return Object.entries<Option>({ ...options, ...EVERY_COMMAND }).map(([name, option]) => {
    return { ...option, name, flag: `${option.default === true ? 'no-' : ''}${kebabCase(name)}` };
  });
}

/** The flag that a word of the command line is, under any of its spellings. */
export function flagSpelt(word: string | undefined, command: Command): Flag | undefined {
  return flagsOf(command).find(({ flag, aliases = [] }) => [flag, ...aliases].some((each) => dashed(each) === word));
}
