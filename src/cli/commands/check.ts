// dicepress check

import { setImmediate } from 'node:timers/promises';
import { naming } from '../../core/errors.js';
import { departures } from '../../games/paint/check.js';
import { measurePuzzle, withFreshBudgets } from '../../games/paint/measure.js';
import type { Puzzle } from '../../games/paint/puzzle.js';
import { formatPuzzles } from '../../games/paint/serialise.js';
import { asMeasured } from '../../games/paint/stated-odds.js';
import { SAVE_OPTIONS } from '../../make/print-options.js';
import { checkSaveOptions } from '../../node/files/save.js';
import { expandWildcards } from '../../node/files/wildcards.js';
import { defineCommand } from '../command.js';
import { describePuzzle } from '../describe.js';
import { playablePuzzles } from '../saved.js';
import { saveOptions, write } from '../write.js';

function measured(puzzle: Puzzle, place: string, renew: boolean): { puzzle: Puzzle; warnings: string[] } {
  try {
    if (renew) return { puzzle: withFreshBudgets(puzzle), warnings: [] };
    const { odds, warnings } = measurePuzzle(puzzle);
    return { puzzle: asMeasured({ ...puzzle, odds }), warnings };
  } catch (error) {
    throw naming(place, error);
  }
}

export const check = defineCommand({
  name: 'check',
  takes: 'PUZZLE...',
  summary: 'Validate saved puzzles and measure their odds again',
  options: SAVE_OPTIONS,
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
});
