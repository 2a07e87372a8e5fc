// Finds the lines, if any, about which a figure is symmetric in whole or for the most part.

import type { Box, Point } from '../../../raster/box.js';
import { grown } from '../../../raster/morphology.js';
import { areaOf, emptyLike, inverse, type Stencil } from '../../../raster/stencil.js';
import { CANVAS, CELL, PIXELS, SIDE } from '../1-canvas/size.js';

export interface Mirror {
  /** `upright` swaps left and right, `level` top and bottom; `falling` and `rising` are the diagonals. */
  kind: 'upright' | 'level' | 'falling' | 'rising';
  /** Where an upright or level mirror stands, in pixels. */
  axis: number;
  /** The pixels that have no match in the mirror, such as an apple's leaf. Missing when all have one. */
  lopsided?: Stencil;
}

/** Edges that differ by no more than this many pixels still match. */
const SLACK = 2.5;
const FEWEST_LOPSIDED = 0.2 * CELL * CELL;
/** Shares of a figure's area. Most things that are nearly symmetric stand upright, so that mirror is allowed more. */
const MOST_LOPSIDED = { upright: 0.06, other: 0.02, inside: 0.25 };

/** The mirrors that a silhouette suggests, likeliest first. */
export function mirrorsOf(body: Stencil, box: Box): Mirror[] {
  const centre = box.x + box.width / 2;
  const [centred, median, ...others] = measured(body, [
    { kind: 'upright', axis: centre },
    { kind: 'upright', axis: uprightAxis(body) },
    { kind: 'level', axis: box.y + box.height / 2 },
    { kind: 'falling', axis: 0 },
    { kind: 'rising', axis: 0 },
  ]);
  const upright = shareLopsided(centred, body) <= shareLopsided(median, body) ? centred : median;
  return [upright, ...others].filter(
    (mirror) => shareLopsided(mirror, body) < (mirror === upright ? MOST_LOPSIDED.upright : MOST_LOPSIDED.other),
  );
}

/** Which of its silhouette's mirrors a figure keeps to: none, one, or an upright and a level one. */
export function mirrorsKept(figure: Stencil, spots: readonly Point[], suggested: readonly Mirror[]): Mirror[] {
  if (!suggested.length) return [];
  const [first, second] = measured(figure, suggested, spots).filter(
    (mirror) => shareLopsided(mirror, figure) < MOST_LOPSIDED.inside,
  );
  if (!first) return [];
  return first.kind === 'upright' && second?.kind === 'level' && !second.lopsided ? [first, second] : [first];
}

const PARTNER_REACH = 1.2 * CELL;

/** Whether the mirror shows one of the points where this one is. */
export function hasPartner({ x, y }: Point, points: readonly Point[], mirror: Mirror): boolean {
  const [x0, y0, xx, xy, yx, yy] = reflection(mirror);
  return points.some(
    (other) => Math.hypot(x0 + x * xx + y * yx - other.x, y0 + x * xy + y * yy - other.y) < PARTNER_REACH,
  );
}

function shareLopsided({ lopsided }: Mirror, figure: Stencil): number {
  return lopsided ? areaOf(lopsided) / areaOf(figure) : 0;
}

function measured(figure: Stencil, mirrors: readonly Mirror[], spots: readonly Point[] = []): Mirror[] {
  const near = [grown(inverse(figure), SLACK), grown(figure, SLACK)];
  return mirrors.map(({ kind, axis }) => {
    const lopsided = unmatched(figure, near, reflection({ kind, axis }));
    for (const { x, y } of spots.filter((spot) => !hasPartner(spot, spots, { kind, axis }))) {
      const corner = Math.floor(y - CELL / 2) * SIDE + Math.floor(x - CELL / 2);
      for (let row = 0; row < CELL; row++) lopsided.bits.fill(1, corner + row * SIDE, corner + row * SIDE + CELL);
    }
    return areaOf(lopsided) < FEWEST_LOPSIDED ? { kind, axis } : { kind, axis, lopsided };
  });
}

/** The median of the rows' midpoints, which a handle or a leaf does not move. */
function uprightAxis(figure: Stencil): number {
  const middles: number[] = [];
  for (let start = 0; start < PIXELS; start += SIDE) {
    const row = figure.bits.subarray(start, start + SIDE);
    if (row.includes(1)) middles.push((row.indexOf(1) + row.lastIndexOf(1) + 1) / 2);
  }
  return middles.sort((a, b) => a - b)[middles.length >> 1];
}

/** Where the pixel at 0, 0 lands, and how far its image moves for a step right and for a step down. */
function reflection({ kind, axis }: Mirror): number[] {
  if (kind === 'upright') return [Math.round(2 * axis) - 1, 0, -1, 0, 0, 1];
  if (kind === 'level') return [0, Math.round(2 * axis) - 1, 1, 0, 0, -1];
  return kind === 'falling' ? [0, 0, 0, 1, 1, 0] : [SIDE - 1, SIDE - 1, 0, -1, -1, 0];
}

function unmatched(figure: Stencil, near: Stencil[], [x0, y0, xx, xy, yx, yy]: number[]): Stencil {
  const result = emptyLike(CANVAS);
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++) {
      const u = x0 + x * xx + y * yx;
      const v = y0 + x * xy + y * yy;
      const own = figure.bits[y * SIDE + x];
      result.bits[y * SIDE + x] = u < 0 || v < 0 || u >= SIDE || v >= SIDE ? own : 1 - near[own].bits[v * SIDE + u];
    }
  }
  return result;
}
