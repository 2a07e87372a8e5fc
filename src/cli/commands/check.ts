// dicepress check
import { setImmediate } from 'node:timers/promises';
import {
  checkSaveOptions,
  departures,
  expandWildcards,
  formatPuzzles,
  measurePuzzle,
  naming,
  type Puzzle,
  withFreshBudgets,
} from '../../index.js';
import type { Command } from '../command.js';
import { describePuzzle } from '../describe.js';
import { SAVE_FLAGS } from '../options.js';
import { playablePuzzles } from '../saved.js';
import { saveOptions, write } from '../write.js';

function measured(puzzle: Puzzle, place: string, renew: boolean): { puzzle: Puzzle; warnings: string[] } {
  try {
    if (renew) return { puzzle: withFreshBudgets(puzzle), warnings: [] };
    const { odds, warnings } = measurePuzzle(puzzle);
    return { puzzle: { ...puzzle, odds }, warnings };
  } catch (error) {
    throw naming(place, error);
  }
}

export const check: Command = {
  name: 'check',
  takes: 'PUZZLE...',
  summary: 'Validate saved puzzles and measure their odds again',
  flags: SAVE_FLAGS,
  examples: [
    ['dicepress check cat.json', 'Name every broken rule, and measure the odds'],
    ['dicepress check cat.json --save fixed.json', 'Save it with fresh budgets and odds'],
  ],
  async run(words, flags, terminal) {
    const paths = await expandWildcards(words);
    const files = saveOptions(flags, paths);
    checkSaveOptions(files);
    const saving = flags.save !== undefined;
    const checked: Puzzle[] = [];
    for await (const { place, puzzle: saved } of playablePuzzles(paths, terminal)) {
      await terminal.attempt(() => {
        const { puzzle, warnings } = measured(saved, place, saving);
        for (const warning of [...departures(saved), ...warnings]) terminal.notice(`warning: ${place}: ${warning}`);
        terminal.result(puzzle, () => `${place}: every rule holds.\n${describePuzzle(puzzle)}`);
        checked.push(puzzle);
      });
      // Lets Ctrl-C and a closed pipe through.
      await setImmediate();
      if (terminal.closed && !saving) return;
    }
    if (saving && checked.length > 0) await write(terminal, undefined, files, [formatPuzzles(checked)]);
  },
};
