// A way to number a picture: its headers, its cut into paint spaces, and whose they are.
import { GRID } from '../../../core/mask.js';
import { columnOf, type Patches, rowOf } from '../patches/cut.js';
import type { Puzzle } from '../puzzle.js';
import type { Deal } from '../spaces.js';

export type Headers = Pick<Puzzle, 'rowHeaders' | 'columnHeaders'>;

export interface Plan {
  headers: Headers;
  /** The picture's only. On a sheet without patches, each square is one. */
  patches: Patches;
  deal: Deal;
  /** Whether its sums are those of the level, or of each seat's. */
  suitsLevel: boolean;
}

export function classicHeaders(): Headers {
  const edge = (): number[] => Array.from({ length: GRID }, (_, i) => i + 1);
  return { rowHeaders: edge(), columnHeaders: edge() };
}

export function areClassic({ rowHeaders, columnHeaders }: Headers): boolean {
  return [rowHeaders, columnHeaders].every((edge) => edge.every((header, i) => header === i + 1));
}

export function sumAt({ rowHeaders, columnHeaders }: Headers, square: number): number {
  return rowHeaders[rowOf(square)] + columnHeaders[columnOf(square)];
}

/** The numbers of the paint spaces, row by row. */
export function sumsOfPlan({ headers, patches }: Pick<Plan, 'headers' | 'patches'>): number[] {
  const sums: number[] = [];
  for (let square = 0; square < patches.length; square++) {
    if (patches[square] === square) sums.push(sumAt(headers, square));
  }
  return sums;
}
