// Sets each dot down as a block of whole cells, mostly just one, clear of the edge and of other dots if it can.
import { type Box, distance } from '../../raster/box.js';
import { BESIDE } from '../../raster/morphology.js';
import { emptyLike, isSet, type Stencil } from '../../raster/stencil.js';
import { inCells } from '../4-reduce/4-fit/grid.js';
import type { Overlay } from '../overlay.js';
import type { Votes } from './4-votes.js';
import type { Artwork } from './artwork.js';
import type { Dot } from './dots.js';

const DOT_VOTE = 4;
// Against the square of the distance, in cells, from where a dot should be: for each side that lies on the
// background, and for touching another dot.
const EXPOSED = 0.45;
const CROWDED = 1;
const FURTHEST = 1.6;
/** A dot takes a second cell each way only when it is this much more than one and a half long. */
const RELUCTANCE = 0.15;
/** In cells: a dot is made smaller to leave this much between it and the next, or two eyes would be one bar. */
const LEAST_APART = 1;

/** A block this many cells each way loses its corners. */
const ROUND_FROM = 4;

function sizeOf(dot: Dot, dots: readonly Dot[], cell: number): number[] {
  const gaps = dots.map((other) => (other === dot ? Infinity : distance(other, dot)));
  const room = Math.floor(Math.min(...gaps) / cell - LEAST_APART + RELUCTANCE);
  return [dot.box.width, dot.box.height].map((side) =>
    Math.max(1, Math.min(room, Math.round(side / cell - RELUCTANCE))),
  );
}

/** The cells, by column and row, of the best block near `wanted`; none if there is no room. */
function blockNear(wanted: Box, shape: Stencil, taken: Stencil): number[][] {
  const { width, height } = wanted;
  const isCorner = ([dx, dy]: number[]): boolean => dx % (width - 1) === 0 && dy % (height - 1) === 0;
  const offsets = Array.from({ length: width * height }, (_, i) => [i % width, Math.floor(i / width)]).filter(
    (offset) => Math.min(width, height) < ROUND_FROM || !isCorner(offset),
  );
  let [best, least] = [[] as number[][], FURTHEST];
  for (let k = 0; k < 9; k++) {
    const [left, top] = [Math.round(wanted.x) + (k % 3) - 1, Math.round(wanted.y) + Math.floor(k / 3) - 1];
    const block = offsets.map(([dx, dy]) => [left + dx, top + dy]);
    if (!block.every(([column, row]) => isSet(shape, column, row) && !isSet(taken, column, row))) continue;
    const sidesBy = (stencil: Stencil, value: boolean): number =>
      BESIDE.filter(([dx, dy]) => block.some(([column, row]) => isSet(stencil, column + dx, row + dy) === value))
        .length;
    // In an outline, a cell that stands clear on all sides was put there for the dot.
    const exposed = sidesBy(shape, false) % BESIDE.length;
    const miss = (wanted.x - left) ** 2 + (wanted.y - top) ** 2 + EXPOSED * exposed + CROWDED * sidesBy(taken, true);
    if (miss < least) [best, least] = [block, miss];
  }
  return best;
}

/** Returns the cells that they take. */
export function addDots(votes: Votes, dots: Artwork['dots'], { grid, cell }: Overlay, shape: Stencil): Stencil {
  const taken = emptyLike(shape);
  for (const dot of dots) {
    const [width, height] = sizeOf(dot, dots, cell);
    const [x, y] = [inCells(grid.xs, dot.x) - (width - 1) / 2, inCells(grid.ys, dot.y) - (height - 1) / 2];
    const vote = votes.get(dot.choice) ?? new Float32Array(shape.bits.length);
    for (const [column, row] of blockNear({ x, y, width, height }, shape, taken)) {
      taken.bits[row * shape.width + column] = 1;
      vote[row * shape.width + column] += DOT_VOTE;
    }
    votes.set(dot.choice, vote);
  }
  return taken;
}
