// What each file in commands/ provides.
import type { OptionSet, OptionsOf } from '../core/options.js';
import type { Terminal } from './terminal.js';

export interface Command<Set extends OptionSet = OptionSet> {
  name: string;
  /** As in the usage line: `[PICTURE...]` is any number, `CARD...` is at least one, `[WORD]` is at most one. */
  takes: string;
  summary: string;
  /** All but `--json`, which every command has. */
  options: Set;
  examples: [command: string, does: string][];
  /** Each of `flags` has been checked, and is under its name in the API. */
  run(words: string[], flags: OptionsOf<Set>, terminal: Terminal): Promise<void>;
}

/** Gives `run` the types of the command's own options. */
export function defineCommand<Set extends OptionSet>(command: Command<Set>): Command {
  return command as Command;
}
