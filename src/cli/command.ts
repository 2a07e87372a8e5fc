// What each file in commands/ provides.
import type { Flag, Flags } from './options.js';
import type { Terminal } from './terminal.js';

export interface Command {
  name: string;
  /** As in the usage line: `[PICTURE...]` is any number, `CARD...` is at least one, `[WORD]` is at most one. */
  takes: string;
  summary: string;
  /** All but `--json`, which every command has. */
  flags: readonly Flag[];
  examples: [command: string, does: string][];
  run(words: string[], flags: Flags, terminal: Terminal): Promise<void>;
}
