// A puzzle's paint spaces by side: how they are dealt, read and given to another, and their names.
import { DicepressError } from '../../core/errors.js';
import { type Notice, notice } from '../../core/notice.js';
import { type Cell, type NumberGrid, type Puzzle, paintSpaces, SIDES, type Side, squaresOf } from './puzzle.js';

/** The numbers of each side's paint spaces, in the order of `SIDES`, largest first. It is all that the odds depend on. */
export type Deal = readonly (readonly number[])[];

export function dealOf(grid: NumberGrid): Deal {
  const deal = SIDES.map((): number[] => []);
  for (const { side, number } of paintSpaces(grid)) deal[SIDES.indexOf(side)]?.push(number);
  return deal.map((numbers) => numbers.sort((a, b) => b - a));
}

/** Counts from 1, as people do. */
export function cellName({ row, column }: Cell): Notice {
  return notice('square', { row: row + 1, column: column + 1 });
}

/**
 * Deals the sums like cards, largest first and one to each side a round, so that the sides' shares of all the spaces,
 * and of those above any size, are within one. Inside a round a sum goes to the side with the fewest copies of it,
 * then to the one with the lowest total, then to the first from `firstSide` on.
 */
export function dealSides(sums: readonly number[], firstSide: number): Deal {
  const sides = SIDES.map(() => ({ numbers: [] as number[], copies: 0, total: 0 }));
  let previous = 0;
  for (const sum of Uint8Array.from(sums).sort().reverse()) {
    if (sum !== previous) for (const side of sides) side.copies = 0;
    previous = sum;
    const taker = sides.reduce((best, side) =>
      (side.numbers.length - best.numbers.length || side.copies - best.copies || side.total - best.total) < 0
        ? side
        : best,
    );
    taker.numbers.push(sum);
    taker.copies++;
    taker.total += sum;
  }
  return sides.map((_, i) => sides[(i + sides.length - firstSide) % sides.length].numbers);
}

/** Any square of a patch stands for its number. The odds go stale if it is a paint space that changes hands. */
export function withOwner(puzzle: Puzzle, row: number, column: number, side: Side): Puzzle {
  const numbered = squaresOf(puzzle, { row, column }).find((cell) => puzzle.numbers[cell.row][cell.column] !== null);
  if (!numbered) throw new DicepressError(notice('patch-without-number', { square: cellName({ row, column }) }));
  const line = [...puzzle.facing[numbered.row]].with(numbered.column, side).join('');
  return { ...puzzle, facing: puzzle.facing.with(numbered.row, line) };
}
