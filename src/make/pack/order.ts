// The order of the sheets within a pack, or within one of its chapters.

import { averageOf } from '../../core/arithmetic.js';
import { muralsIn } from '../../games/paint/mural.js';
import { DIFFICULTIES, type Puzzle, paintNumbers } from '../../games/paint/puzzle.js';

export const ORDERS = ['level', 'given'] as const;

/**
 * By level, then by the longest budget, then by all budgets together, then by the count of spaces.
 * A mural stays together, row by row, where its first sheet belongs.
 */
export function inOrder(puzzles: readonly Puzzle[], order: (typeof ORDERS)[number]): Puzzle[] {
  if (order === 'given') return [...puzzles];
  const murals = muralsIn(puzzles).map(({ sheets }) => sheets.filter((sheet) => sheet !== undefined));
  const runs = [...puzzles.filter(({ tile }) => !tile).map((puzzle) => [puzzle]), ...murals];
  const measured = runs.map((run) => {
    const [puzzle] = run;
    const budgets = Object.values(puzzle.turns);
    const mean = averageOf(budgets);
    const level = DIFFICULTIES.indexOf(puzzle.difficulty);
    return { run, level, longest: Math.max(...budgets), mean, spaces: paintNumbers(puzzle).length };
  });
  return measured
    .sort((a, b) => a.level - b.level || a.longest - b.longest || a.mean - b.mean || a.spaces - b.spaces)
    .flatMap(({ run }) => run);
}
