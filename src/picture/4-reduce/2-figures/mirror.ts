// Finds the upright line, if any, about which a figure is symmetric in whole or for the most part.

import type { Point } from '../../../raster/box.js';
import { grown } from '../../../raster/morphology.js';
import { areaOf, boundsOf, inverse, isSet, type Stencil, stencilFrom } from '../../../raster/stencil.js';
import { CELL, PIXELS, SIDE } from '../1-canvas/size.js';

export interface Mirror {
  /** Where it stands, in pixels from the left. */
  axis: number;
  /** The pixels that have no match in the mirror, such as an apple's leaf. Missing when all have one. */
  lopsided?: Stencil;
}

/** Edges that differ by no more than this many pixels still match. */
const SLACK = 2.5;
const FEWEST_LOPSIDED = 0.2 * CELL * CELL;
/** Shares of the area: of a silhouette, and of a figure with all that it shows inside. */
const MOST_LOPSIDED = { silhouette: 0.06, figure: 0.25 };

/** The mirror that a silhouette suggests. */
export function mirrorOf(body: Stencil): Mirror | undefined {
  const { x, width } = boundsOf(body);
  const [centred, median] = [x + width / 2, medianAxis(body)].map((axis) => measured(body, axis));
  const best = shareLopsided(centred, body) <= shareLopsided(median, body) ? centred : median;
  return shareLopsided(best, body) < MOST_LOPSIDED.silhouette ? best : undefined;
}

/** Its silhouette's mirror, if a figure keeps to that. */
export function mirrorKept(figure: Stencil, spots: readonly Point[], { axis }: Mirror): Mirror | undefined {
  const mirror = measured(figure, axis, spots);
  return shareLopsided(mirror, figure) < MOST_LOPSIDED.figure ? mirror : undefined;
}

const PARTNER_REACH = 1.2 * CELL;

const reflected = (x: number, axis: number): number => Math.round(2 * axis) - 1 - x;

/** Whether the mirror shows one of the points where this one is. */
export function hasPartner({ x, y }: Point, points: readonly Point[], { axis }: Mirror): boolean {
  return points.some((other) => Math.hypot(reflected(x, axis) - other.x, y - other.y) < PARTNER_REACH);
}

function shareLopsided({ lopsided }: Mirror, figure: Stencil): number {
  return lopsided ? areaOf(lopsided) / areaOf(figure) : 0;
}

function measured(figure: Stencil, axis: number, spots: readonly Point[] = []): Mirror {
  const near = [grown(inverse(figure), SLACK), grown(figure, SLACK)];
  const lopsided = stencilFrom(SIDE, SIDE, (x, y) => {
    const own = figure.bits[y * SIDE + x];
    const image = reflected(x, axis);
    return image < 0 || image >= SIDE ? own : !isSet(near[own], image, y);
  });
  for (const { x, y } of spots.filter((spot) => !hasPartner(spot, spots, { axis }))) {
    const corner = Math.floor(y - CELL / 2) * SIDE + Math.floor(x - CELL / 2);
    for (let row = 0; row < CELL; row++) lopsided.bits.fill(1, corner + row * SIDE, corner + row * SIDE + CELL);
  }
  return areaOf(lopsided) < FEWEST_LOPSIDED ? { axis } : { axis, lopsided };
}

/** The median of the rows' midpoints, which a handle or a leaf does not move. */
function medianAxis(figure: Stencil): number {
  const middles: number[] = [];
  for (let start = 0; start < PIXELS; start += SIDE) {
    const row = figure.bits.subarray(start, start + SIDE);
    if (row.includes(1)) middles.push((row.indexOf(1) + row.lastIndexOf(1) + 1) / 2);
  }
  return middles.sort((a, b) => a - b)[middles.length >> 1];
}
