// A puzzle's paint spaces, as a list and by side.
import { DIVIDING_NUMBER, type Puzzle, SIDES, type Side } from './puzzle.js';

/** Rows and columns count from 0. */
export interface Cell {
  row: number;
  column: number;
}

export interface PaintSpace extends Cell {
  number: number;
  side: Side;
}

/** The numbers of each side's paint spaces, in the order of `SIDES`, largest first. It is all that the odds depend on. */
export type Deal = readonly (readonly number[])[];

export function paintSpaces({ numbers, facing }: Pick<Puzzle, 'numbers' | 'facing'>): PaintSpace[] {
  const spaces: PaintSpace[] = [];
  for (const [row, line] of numbers.entries()) {
    for (const [column, number] of line.entries()) {
      if (number < DIVIDING_NUMBER) spaces.push({ row, column, number, side: facing[row][column] as Side });
    }
  }
  return spaces;
}

export function dealOf(puzzle: Pick<Puzzle, 'numbers' | 'facing'>): Deal {
  const spaces = paintSpaces(puzzle).sort((a, b) => b.number - a.number);
  return SIDES.map((side) => spaces.filter((space) => space.side === side).map(({ number }) => number));
}

/** Counts from 1, as people do. */
export function cellName({ row, column }: Cell): string {
  return `row ${row + 1}, column ${column + 1}`;
}
