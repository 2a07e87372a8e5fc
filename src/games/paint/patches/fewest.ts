// A cut into as few patches as a quick method finds.
//
// A patch starts at the square with the fewest free neighbours and grows by the same rule, so that it takes the nooks
// first and strands little. That is done from each corner of the grid, and each region keeps its best cut. It is not
// always the least possible, but it is always a real cut.
import { GRID } from '../../../core/mask.js';
import { LARGEST_PATCH } from '../puzzle.js';
import {
  columnOf,
  joinable,
  membersOf,
  OUTSIDE,
  type Patches,
  rowOf,
  SQUARES,
  squaresIn,
  type Zones,
  zonesOf,
} from './cut.js';

/** Row by row and column by column, from each corner. */
const SWEEPS = [GRID, -GRID].flatMap((major) =>
  [1, -1].flatMap((minor) => [
    (square: number): number => major * rowOf(square) + minor * columnOf(square),
    (square: number): number => major * columnOf(square) + minor * rowOf(square),
  ]),
);

function grown(region: readonly number[], around: number[][], largest: number): number[][] {
  const free = new Int8Array(SQUARES).fill(-1);
  for (const square of region) free[square] = around[square].length;
  const tightest = (squares: readonly number[]): number => {
    let best = -1;
    for (const square of squares) if (free[square] >= 0 && (best < 0 || free[square] < free[best])) best = square;
    return best;
  };
  const patches: number[][] = [];
  for (let first = tightest(region); first >= 0; first = tightest(region)) {
    const patch: number[] = [];
    const beside: number[] = [];
    for (let square = first; square >= 0 && patch.length < largest; square = tightest(beside)) {
      patch.push(square);
      free[square] = -1;
      for (const other of around[square]) if (free[other]-- > 0) beside.push(other);
    }
    patches.push(patch);
  }
  return patches;
}

/** Each set of squares that may all be joined. */
export function regionsOf(zones: Zones): number[][] {
  return grown(squaresIn(zones), joinable(zones), SQUARES);
}

export function coarsestCut(zones: Zones, largest: number): Patches {
  const around = joinable(zones);
  const cut = new Uint8Array(SQUARES).fill(OUTSIDE);
  for (const region of regionsOf(zones)) {
    let best = region.map((square) => [square]);
    for (const place of SWEEPS) {
      if (best.length === Math.ceil(region.length / largest)) break;
      const inOrder = region.toSorted((a, b) => place(a) - place(b));
      const patches = grown(inOrder, around, largest);
      if (patches.length < best.length) best = patches;
    }
    for (const patch of best) for (const square of patch) cut[square] = patch[0];
  }
  return cut;
}

/** The fewest paint spaces that the generator can be sure to make of a tile. `cells` is its mask, or its colours. */
export function fewestPatches(cells: readonly string[], largest: number = LARGEST_PATCH.mural): number {
  return membersOf(coarsestCut(zonesOf(cells), largest)).size;
}
