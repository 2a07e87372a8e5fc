// A way to number a picture: its headers, and its cut into paint spaces.
import type { Headers } from '../deal.js';
import { columnOf, type Patches, rowOf } from '../patches/cut.js';

export interface Plan {
  headers: Headers;
  /** The picture's only. On a sheet without patches, each square is one. */
  patches: Patches;
}

export interface Proposal {
  plan: Plan;
  /** The turns that it was chosen for. */
  budget: number;
}

/** The numbers of the paint spaces, row by row. */
export function sumsOfPlan({ headers, patches }: Plan): number[] {
  const sums: number[] = [];
  for (let square = 0; square < patches.length; square++) {
    if (patches[square] === square)
      sums.push(headers.rowHeaders[rowOf(square)] + headers.columnHeaders[columnOf(square)]);
  }
  return sums;
}
