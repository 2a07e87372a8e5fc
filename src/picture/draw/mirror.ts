// Finds the line, if any, about which a figure is symmetric in whole or for the most part.
import { area, type Bitmap, type Box, CELL, grown, inverse, PIXELS, SIDE } from './bitmap.js';

export interface Mirror {
  /** `upright` swaps left and right, `level` top and bottom; `falling` and `rising` are the diagonals. */
  kind: 'upright' | 'level' | 'falling' | 'rising';
  /** Where an upright or level mirror stands, in pixels. */
  axis: number;
  /** The pixels that have no match in the mirror, such as an apple's leaf. Missing when all have one. */
  lopsided?: Bitmap;
}

/** Edges that differ by no more than this many pixels still match. */
const SLACK = 2;
const MOST_LOPSIDED_SHARE = 0.07;
const FEWEST_LOPSIDED = 0.2 * CELL * CELL;

/** The mirrors of a figure: none, one, or an upright and a level one. */
export function mirrorsOf(figure: Bitmap, box: Box): Mirror[] {
  const near = [grown(inverse(figure), SLACK), grown(figure, SLACK)];
  const most = MOST_LOPSIDED_SHARE * area(figure);
  const test = (kind: Mirror['kind'], axis: number): Mirror[] => {
    const lopsided = unmatched(figure, near, reflection(kind, axis));
    const count = area(lopsided);
    if (count < FEWEST_LOPSIDED) return [{ kind, axis }];
    return count < (kind === 'upright' ? most : most / 3) ? [{ kind, axis, lopsided }] : [];
  };
  const centred = test('upright', (box.left + box.right) / 2);
  const upright = centred.length && !centred[0].lopsided ? centred : test('upright', uprightAxis(figure));
  const level = test('level', (box.top + box.bottom) / 2);
  if (upright.length) return [...upright, ...level.filter(({ lopsided }) => !lopsided)];
  return [...level, ...test('falling', 0), ...test('rising', 0)].slice(0, 1);
}

/** Leaves out the spots that have no partner in the mirror, such as highlights, which would otherwise be doubled. */
export function symmetricSpots<T extends { x: number; y: number }>(spots: T[], mirrors: readonly Mirror[]): T[] {
  const paired = spots.filter(({ x, y }) =>
    mirrors.every(({ kind, axis }) => {
      const [x0, y0, xx, xy, yx, yy] = reflection(kind, axis);
      const [u, v] = [x0 + x * xx + y * yx, y0 + x * xy + y * yy];
      return spots.some((other) => Math.hypot(other.x - u, other.y - v) < 1.2 * CELL);
    }),
  );
  return paired;
}

/** The median of the rows' midpoints, which a handle or a leaf does not move. */
function uprightAxis(figure: Bitmap): number {
  const middles: number[] = [];
  for (let start = 0; start < PIXELS; start += SIDE) {
    const row = figure.subarray(start, start + SIDE);
    if (row.includes(1)) middles.push((row.indexOf(1) + row.lastIndexOf(1) + 1) / 2);
  }
  return middles.sort((a, b) => a - b)[middles.length >> 1];
}

/** Where the pixel at 0, 0 lands, and how far its image moves for a step right and for a step down. */
function reflection(kind: Mirror['kind'], axis: number): number[] {
  if (kind === 'upright') return [2 * axis - 1, 0, -1, 0, 0, 1];
  if (kind === 'level') return [0, 2 * axis - 1, 1, 0, 0, -1];
  return kind === 'falling' ? [0, 0, 0, 1, 1, 0] : [SIDE - 1, SIDE - 1, 0, -1, -1, 0];
}

function unmatched(figure: Bitmap, near: Bitmap[], [x0, y0, xx, xy, yx, yy]: number[]): Bitmap {
  const result = new Uint8Array(PIXELS);
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++) {
      const u = x0 + x * xx + y * yx;
      const v = y0 + x * xy + y * yy;
      const own = figure[y * SIDE + x];
      result[y * SIDE + x] = u < 0 || v < 0 || u >= SIDE || v >= SIDE ? own : 1 - near[own][v * SIDE + u];
    }
  }
  return result;
}
