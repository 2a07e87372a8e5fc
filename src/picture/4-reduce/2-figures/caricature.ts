// Slims a silhouette where that shows its shape better: in notches, necks and narrow gaps.

import { nearestIn } from '../../../raster/distance.js';
import { holesOf, regionsOf, unionOf } from '../../../raster/regions.js';
import { copyOf, inverse, isSet, type Stencil } from '../../../raster/stencil.js';
import { areaSumsOf, sumAt } from '../../../raster/sums.js';
import { CANVAS, CELL, PIXELS, SIDE } from '../1-canvas/size.js';

const REACH = 1.75 * CELL;
/** How deep the edge moves, in pixels, for each share of its surroundings that is body beyond `NOTCH`. */
const DEPTH = 1.35 * CELL;
const NOTCH = 0.57;
const CRUMB = 0.2 * CELL * CELL;
const THINNEST = 0.8 * CELL;

/**
 * An outer edge with more body than background round it lies in a notch, and moves inwards by that excess, and by `peel`
 * pixels besides. It stops where the part would become thinner than a cell. That can miss a short neck between two
 * masses; if one snaps, the body is left as it was.
 */
export function caricature(body: Stencil, peel: number): Stencil {
  const { pixel, squared } = nearestIn(inverse(body));
  const holes = unionOf(CANVAS, holesOf(body));
  const sums = areaSumsOf(body);
  const result = copyOf(body);
  for (let i = 0; i < PIXELS; i++) {
    if (!body.bits[i] || holes.bits[pixel[i]] || squared[i] > (peel + DEPTH / 2) ** 2) continue;
    const depth = Math.sqrt(squared[i]);
    const x = (pixel[i] % SIDE) + 0.5;
    const y = Math.floor(pixel[i] / SIDE) + 0.5;
    const around =
      sumAt(sums, x + REACH, y + REACH) -
      sumAt(sums, x - REACH, y + REACH) -
      sumAt(sums, x + REACH, y - REACH) +
      sumAt(sums, x - REACH, y - REACH);
    if (depth > peel + 0.5 + DEPTH * Math.max(0, around / (2 * REACH) ** 2 - NOTCH)) continue;
    if (
      isDeep(
        body,
        x,
        y,
        ((i % SIDE) + 0.5 - x) / depth,
        (Math.floor(i / SIDE) + 0.5 - y) / depth,
        2 * depth + THINNEST - 1,
      )
    )
      result.bits[i] = 0;
  }
  const pieces = regionsOf(result).filter(({ area }) => area > CRUMB);
  return pieces.length && pieces.length <= regionsOf(body).length ? unionOf(CANVAS, pieces) : body;
}

// In pixels: this near to the edge, a step may round to the outside.
const EDGE_BLUR = 1.5;

function isDeep(body: Stencil, x: number, y: number, dx: number, dy: number, depth: number): boolean {
  for (let step = depth; step > EDGE_BLUR; step -= 2) if (!isSet(body, x + dx * step, y + dy * step)) return false;
  return true;
}
