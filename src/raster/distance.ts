// How far each pixel is from a set: roughly and cheaply, or exactly and with the pixel that is nearest.
import type { Stencil } from './stencil.js';

/** Each pixel's distance to the set, in two sweeps of straight and diagonal steps: at most 8.3% too long. */
export function roughDistancesTo({ width, height, bits }: Stencil): Float32Array {
  const far = new Float32Array(bits.length);
  for (let pixel = 0; pixel < bits.length; pixel++) far[pixel] = bits[pixel] ? 0 : 2 * (width + height);
  for (const step of [1, -1]) {
    let pixel = step > 0 ? 0 : bits.length - 1;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++, pixel += step) {
        let least = far[pixel];
        if (least === 0) continue;
        if (x > 0 && far[pixel - step] + 1 < least) least = far[pixel - step] + 1;
        if (y > 0) {
          const behind = pixel - step * width;
          if (far[behind] + 1 < least) least = far[behind] + 1;
          if (x > 0 && far[behind - step] + Math.SQRT2 < least) least = far[behind - step] + Math.SQRT2;
          if (x < width - 1 && far[behind + step] + Math.SQRT2 < least) least = far[behind + step] + Math.SQRT2;
        }
        far[pixel] = least;
      }
    }
  }
  return far;
}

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
