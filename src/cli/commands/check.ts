// dicepress check

import { setImmediate } from 'node:timers/promises';
import { naming } from '../../core/errors.js';
import type { Notice } from '../../core/notice.js';
import { onOrOff } from '../../core/option-kinds.js';
import { declareOptions } from '../../core/options.js';
import { sentenceOf } from '../../core/terms.js';
import { departures } from '../../games/paint/check.js';
import { LEVELS } from '../../games/paint/levels.js';
import {
  type Curves,
  checkCurves,
  measurePuzzle,
  winCurves,
  withFreshBudgets,
  withFreshOdds,
} from '../../games/paint/measure.js';
import { type Puzzle, REFERENCE_PLAYERS, type ReferencePlayer } from '../../games/paint/puzzle.js';
import { formatPuzzles } from '../../games/paint/serialise.js';
import { asMeasured } from '../../games/paint/stated-odds.js';
import { SAVE_OPTIONS } from '../../make/print-options.js';
import { defineCommand } from '../command.js';
import { describePuzzle } from '../describe.js';
import { describeCurves } from '../describe-curves.js';
import { playablePuzzles } from '../saved.js';

const CHECK_OPTIONS = declareOptions('Files', {
  keepTurns: { kind: onOrOff, help: 'Save fresh odds for the budgets as they stand' },
});

interface Checked {
  puzzle: Puzzle;
  advice: Notice[];
  /** The games behind its odds, unless they are the puzzle's own. */
  curves?: Curves;
}

function measured(puzzle: Puzzle, place: string, renew?: (puzzle: Puzzle) => Puzzle): Checked {
  try {
    if (renew) return { puzzle: renew(puzzle), advice: [] };
    const curves = checkCurves(puzzle);
    const { odds, advice } = measurePuzzle(puzzle, curves);
    return { puzzle: asMeasured({ ...puzzle, odds }), advice, curves };
  } catch (error) {
    throw naming(place, error);
  }
}

function described({ puzzle, curves }: Checked): string {
  const curvesOf = (player: ReferencePlayer): Curves =>
    (player === LEVELS[puzzle.difficulty].player && curves) || winCurves(puzzle, player);
  return `${describePuzzle(puzzle)}\n\n${describeCurves(
    puzzle,
    REFERENCE_PLAYERS.map((player) => [player, curvesOf(player)]),
  )}`;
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
        const found = measured(saved, place, saving ? renew : undefined);
        const { puzzle, advice } = found;
        for (const told of [...departures(saved), ...advice]) terminal.notice(`warning: ${place}: ${sentenceOf(told)}`);
        terminal.result(puzzle, () => `${place}: every rule holds.\n${described(found)}`);
        checked.push(puzzle);
      });
      // Lets Ctrl-C and a closed pipe through.
      await setImmediate();
      if (terminal.closed && !saving) return;
    }
    if (saving && checked.length > 0) await write(undefined, [formatPuzzles(checked)]);
  },
});
