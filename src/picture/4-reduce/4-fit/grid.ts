// Ways to lay a grid over a figure. Its lines may shift a little to meet the figure's edges, as in font hinting.

import { GRID } from '../../../core/mask.js';
import type { Box } from '../../../raster/box.js';
import { CELL } from '../1-canvas/size.js';
import type { Mirror } from '../2-figures/mirror.js';

/** The positions, in canvas pixels, of the lines round up to 12 columns and 12 rows. */
export interface Grid {
  xs: number[];
  ys: number[];
}

/** How far the first and last lines may start outside the figure, in cells. */
const OVERHANGS = [
  [0, 0],
  [0.35, 0],
  [0, 0.35],
];

function evenLines(from: number, to: number, count: number, [before, after]: number[]): number[] {
  const step = (to - from) / (count - before - after);
  const lines: number[] = [];
  for (let i = 0; i <= count; i++) lines.push(from + (i - before) * step);
  return lines;
}

// A count of cells this near to a whole number is that number.
const WHOLE_TOLERANCE = 0.01;
// For a mirrored axis, which must overhang equally at both ends.
const EVEN_OVERHANG = [0.25, 0.25];

/** Even grids with `size` cells along the figure's longer side, at several offsets. */
export function evenGrids(box: Box, mirror: Mirror | undefined, size: number): Grid[] {
  const reach = mirror ? Math.max(mirror.axis - box.x, box.x + box.width - mirror.axis) : 0;
  const [left, right] = mirror ? [mirror.axis - reach, mirror.axis + reach] : [box.x, box.x + box.width];
  const cell = Math.max(right - left, box.height) / size;
  const choices = (from: number, to: number, mirrored: boolean): number[][] => {
    const exact = (to - from) / cell;
    const counts = new Set([
      Math.max(1, Math.floor(exact + WHOLE_TOLERANCE)),
      Math.min(GRID, Math.ceil(exact - WHOLE_TOLERANCE)),
    ]);
    // An odd and an even count draw a symmetric figure quite differently, so both are tried.
    if (mirrored && counts.size === 1 && exact > 2) counts.add(Math.round(exact) - 1);
    // A slender figure may gain a cell across, without which its fins or rings would not show.
    if (exact < size / 2) counts.add(Math.ceil(exact) + 1);
    const overhangs = mirrored ? [OVERHANGS[0], EVEN_OVERHANG] : OVERHANGS;
    return [...counts].flatMap((count) =>
      overhangs.map((overhang) => evenLines(from, to, Math.max(1, count), overhang)),
    );
  };
  const rows = choices(box.y, box.y + box.height, false);
  return choices(left, right, Boolean(mirror)).flatMap((xs) => rows.map((ys) => ({ xs, ys })));
}

// In lines.
const NUDGE_REACH = 2.5;

/** Moves one line by `cells` and its neighbours by less and less. Nothing comes of a move that a mirror forbids. */
export function nudged(
  grid: Grid,
  mirror: Mirror | undefined,
  axis: keyof Grid,
  line: number,
  cells: number,
): Grid | undefined {
  const lines = grid[axis];
  const folded = mirror && axis === 'xs';
  if (folded && 2 * line >= lines.length - 1) return undefined;
  const shift = cells * cellSize(lines) * (folded ? 2 : 1);
  const moved = lines.map((position, i) => position + shift * Math.max(0, 1 - Math.abs(i - line) / NUDGE_REACH));
  if (!folded) return { ...grid, [axis]: moved };
  return { ...grid, xs: moved.map((position, i) => mirror.axis + (position - moved[moved.length - 1 - i]) / 2) };
}

export function cellSize(lines: readonly number[]): number {
  return (lines[lines.length - 1] - lines[0]) / (lines.length - 1);
}

/** The size of a grid's cells: 1 when twelve of them span the subject. */
export function coarseness({ xs, ys }: Grid): number {
  return Math.sqrt(cellSize(xs) * cellSize(ys)) / CELL;
}

const STRETCH_PRICE = 0.035;

/** How far a grid is from even, square cells: 0 when it keeps the proportions exactly. */
export function distortion({ xs, ys }: Grid): number {
  const stretch = Math.log(cellSize(xs) / cellSize(ys));
  return unevenness(xs) + unevenness(ys) + STRETCH_PRICE * Math.min(xs.length, ys.length) ** 3 * stretch * stretch;
}

const NARROWEST_CELL = 0.5;
// For a line's distance from its even place, against 1 for a cell's width.
const DRIFT_PRICE = 0.5;

function unevenness(lines: readonly number[]): number {
  const size = cellSize(lines);
  let sum = 0;
  for (let i = 1; i < lines.length; i++) {
    const width = (lines[i] - lines[i - 1]) / size;
    if (width < NARROWEST_CELL) return Number.POSITIVE_INFINITY;
    sum += (width - 1) ** 2 + DRIFT_PRICE * ((lines[i] - lines[0]) / size - i) ** 2;
  }
  return sum;
}

/** Where a position lies in cells, with the first cell's centre at 0. Beyond the grid, the outer cells repeat. */
export function inCells(lines: readonly number[], position: number): number {
  const last = lines.length - 2;
  let i = Math.min(last, Math.max(0, ((position - lines[0]) / cellSize(lines)) | 0));
  while (i > 0 && position < lines[i]) i--;
  while (i < last && position >= lines[i + 1]) i++;
  return i + (position - lines[i]) / (lines[i + 1] - lines[i]) - 0.5;
}
