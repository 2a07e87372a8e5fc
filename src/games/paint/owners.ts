// Gives a number to another side.

import { DicepressError } from '../../core/errors.js';
import { notice } from '../../core/notice.js';
import { type Puzzle, type Side, squaresOf } from './puzzle.js';
import { cellName } from './spaces.js';

/** Any square of a patch stands for its number. The odds go stale if it is a paint space that changes hands. */
export function withOwner(puzzle: Puzzle, row: number, column: number, side: Side): Puzzle {
  const numbered = squaresOf(puzzle, { row, column }).find((cell) => puzzle.numbers[cell.row][cell.column] !== null);
  if (!numbered) throw new DicepressError(notice('patch-without-number', { square: cellName({ row, column }) }));
  const line = [...puzzle.facing[numbered.row]].with(numbered.column, side).join('');
  return { ...puzzle, facing: puzzle.facing.with(numbered.row, line) };
}
