// Slims a silhouette where that shows its shape better: in notches, necks and narrow gaps.
import { type Bitmap, CELL, inverse, isSet, nearest, PIXELS, SIDE, sumAt, sumsOf } from './bitmap.js';

const REACH = 1.75 * CELL;
/** How deep the edge moves, in pixels, for each share of its surroundings that is body beyond a half. */
const DEPTH = 1.1 * CELL;
const THINNEST = 0.8 * CELL;

/**
 * An edge with more body than background round it lies in a notch, and moves inwards by that excess, and by `peel`
 * pixels besides. It stops where the part would become thinner than a cell, so nothing comes loose.
 */
export function caricature(body: Bitmap, peel: number): Bitmap {
  const { pixel, squared } = nearest(inverse(body));
  const sums = sumsOf(body);
  const result = body.slice();
  for (let i = 0; i < PIXELS; i++) {
    if (!body[i] || squared[i] > (peel + DEPTH / 2) ** 2) continue;
    const depth = Math.sqrt(squared[i]);
    const x = (pixel[i] % SIDE) + 0.5;
    const y = Math.floor(pixel[i] / SIDE) + 0.5;
    const around =
      sumAt(sums, x + REACH, y + REACH) -
      sumAt(sums, x - REACH, y + REACH) -
      sumAt(sums, x + REACH, y - REACH) +
      sumAt(sums, x - REACH, y - REACH);
    if (depth > peel + 0.5 + DEPTH * Math.max(0, around / (2 * REACH) ** 2 - 0.5)) continue;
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
      result[i] = 0;
  }
  return result;
}

function isDeep(body: Bitmap, x: number, y: number, dx: number, dy: number, depth: number): boolean {
  for (let step = depth; step > 1.5; step -= 2) if (!isSet(body, { x: x + dx * step, y: y + dy * step })) return false;
  return true;
}
