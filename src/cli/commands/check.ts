// dicepress check

import { setImmediate } from 'node:timers/promises';
import { naming } from '../../core/errors.js';
import { onOrOff } from '../../core/option-kinds.js';
import { declareOptions } from '../../core/options.js';
import { sentenceOf } from '../../core/terms.js';
import { departures } from '../../games/paint/check.js';
import { checkCurves, measurePuzzle, withFreshBudgets, withFreshOdds } from '../../games/paint/measure.js';
import type { Puzzle } from '../../games/paint/puzzle.js';
import { formatPuzzles } from '../../games/paint/serialise.js';
import { asMeasured } from '../../games/paint/stated-odds.js';
import { SAVE_OPTIONS } from '../../make/print-options.js';
import { defineCommand } from '../command.js';
import { describeCurves, describePuzzle } from '../describe.js';
import { playablePuzzles } from '../saved.js';

const CHECK_OPTIONS = declareOptions('Files', {
  keepTurns: { kind: onOrOff, help: 'Save fresh odds for the budgets as they stand' },
});

/** With the games behind its odds, unless it is renewed and they are its own. */
function measured(puzzle: Puzzle, place: string, renew?: (puzzle: Puzzle) => Puzzle) {
  try {
    if (renew) return { puzzle: renew(puzzle), advice: [] };
    const curves = checkCurves(puzzle);
    const { odds, advice } = measurePuzzle(puzzle, curves);
    return { puzzle: asMeasured({ ...withFreshOdds(puzzle), odds }), advice, curves };
  } catch (error) {
    throw naming(place, error);
  }
}

export const check = defineCommand({
  name: 'check',
  takes: 'PUZZLE...',
  summary: 'Validate saved puzzles and measure their odds again',
  options: { ...SAVE_OPTIONS, ...CHECK_OPTIONS },
  examples: [
    ['dicepress check cat.json', 'Name every broken rule, and measure the odds'],
    ['dicepress check cat.json --save fixed.json', 'Save it with fresh budgets and odds'],
    ['dicepress check cat.json --save mine.json --keep-turns', 'Keep your own budgets, and renew their odds'],
  ],
  async run(paths, flags, terminal, write) {
    const saving = flags.save !== undefined;
    const renew = flags.keepTurns ? withFreshOdds : withFreshBudgets;
    if (flags.keepTurns && !saving) terminal.notice('--keep-turns changes no file without --save.');
    const checked: Puzzle[] = [];
    for await (const { place, puzzle: saved } of playablePuzzles(paths, terminal)) {
      await terminal.attempt(() => {
        const { puzzle, advice, curves } = measured(saved, place, saving ? renew : undefined);
        for (const told of [...departures(saved), ...advice]) terminal.notice(`warning: ${place}: ${sentenceOf(told)}`);
        terminal.result(
          puzzle,
          () => `${place}: every rule holds.\n${describePuzzle(puzzle)}\n\n${describeCurves(puzzle, curves)}`,
        );
        checked.push(puzzle);
      });
      // Lets Ctrl-C and a closed pipe through.
      await setImmediate();
      if (terminal.closed && !saving) return;
    }
    if (saving && checked.length > 0) await write(undefined, [formatPuzzles(checked)]);
  },
});
