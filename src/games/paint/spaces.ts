// A puzzle's paint spaces by side, and their names.
import { type Notice, notice } from '../../core/notice.js';
import { type Cell, type NumberGrid, paintSpaces, SIDES } from './puzzle.js';

/** The numbers of each side's paint spaces, in the order of `SIDES`, largest first. It is all that the odds depend on. */
export type Deal = readonly (readonly number[])[];

export function dealOf(grid: NumberGrid): Deal {
  const spaces = paintSpaces(grid).sort((a, b) => b.number - a.number);
  return SIDES.map((side) => spaces.filter((space) => space.side === side).map(({ number }) => number));
}

/** Counts from 1, as people do. */
export function cellName({ row, column }: Cell): Notice {
  return notice('square', { row: row + 1, column: column + 1 });
}
