// How far each pixel is from a set, and which of its pixels is nearest.
import type { Stencil } from './stencil.js';

export const distancesTo = (stencil: Stencil): Float32Array =>
  new Float32Array(nearestIn(stencil).squared).map(Math.sqrt);

/** For each pixel, the nearest of a set (itself, if the set is empty) and the square of the distance to it. */
export interface Nearest {
  pixel: Int32Array;
  squared: Int32Array;
}

/** Finds the nearest set pixel down each column, then looks along each row only as far as could still do better. */
export function nearestIn({ width, height, bits }: Stencil): Nearest {
  const far = 2 * (width + height);
  const down = new Int32Array(bits.length);
  for (let i = 0; i < bits.length; i++) down[i] = bits[i] ? 0 : i < width ? -far : down[i - width] - 1;
  for (let i = bits.length - width - 1; i >= 0; i--) {
    const below = down[i + width] + 1;
    if (below > 0 && below < -down[i]) down[i] = below;
  }
  const nearest = { pixel: new Int32Array(bits.length), squared: new Int32Array(bits.length) };
  for (let start = 0; start < bits.length; start += width) nearestAlongRow(start, width, far, down, nearest);
  return nearest;
}

function nearestAlongRow(
  start: number,
  width: number,
  far: number,
  down: Int32Array,
  { pixel, squared }: Nearest,
): void {
  const end = start + width;
  // The nearest column never moves left as the pixel moves right.
  let from = start;
  for (let i = start; i < end; i++) {
    if (down[i] === 0) {
      pixel[i] = from = i;
      continue;
    }
    let best = (i - from) * (i - from) + down[from] * down[from];
    for (let j = from + 1; j < end && (j <= i || (j - i) * (j - i) < best); j++) {
      const distance = (i - j) * (i - j) + down[j] * down[j];
      if (distance <= best) {
        best = distance;
        from = j;
      }
    }
    squared[i] = best;
    pixel[i] = best < far * far ? from + down[from] * width : i;
  }
}
