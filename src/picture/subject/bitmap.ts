// Sets of pixels: their bounds, distances, regions and holes.
import type { Crop } from '../types.js';
import { ringOf, tapsOf } from './raster.js';

/** One byte a pixel: 1 in the set and 0 outside it. */
export interface Bitmap {
  width: number;
  height: number;
  bits: Uint8Array;
}

export function bitmapOf(
  { width, height }: { width: number; height: number },
  has: (pixel: number) => unknown,
): Bitmap {
  const bits = new Uint8Array(width * height);
  for (let pixel = 0; pixel < bits.length; pixel++) if (has(pixel)) bits[pixel] = 1;
  return { width, height, bits };
}

export function inverse({ width, height, bits }: Bitmap): Bitmap {
  const flipped = new Uint8Array(bits.length);
  for (let pixel = 0; pixel < bits.length; pixel++) flipped[pixel] = bits[pixel] ^ 1;
  return { width, height, bits: flipped };
}

export function areaOf({ bits }: Bitmap): number {
  let area = 0;
  for (let pixel = 0; pixel < bits.length; pixel++) area += bits[pixel];
  return area;
}

export function pixelsOf({ bits }: Bitmap): number[] {
  const pixels: number[] = [];
  for (let pixel = 0; pixel < bits.length; pixel++) if (bits[pixel]) pixels.push(pixel);
  return pixels;
}

export function shareOf<T>(items: readonly T[], has: (item: T) => unknown): number {
  let count = 0;
  for (const item of items) if (has(item)) count++;
  return count / Math.max(1, items.length);
}

/** Of no width or height where the set is empty. */
export function boundsOf({ width, height, bits }: Bitmap): Crop {
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0; y < height; y++) {
    const row = bits.subarray(y * width, (y + 1) * width);
    const first = row.indexOf(1);
    if (first < 0) continue;
    [left, top, right, bottom] = [Math.min(left, first), Math.min(top, y), Math.max(right, row.lastIndexOf(1)), y];
  }
  return { x: left, y: top, width: Math.max(0, right - left + 1), height: Math.max(0, bottom - top + 1) };
}

/** Each pixel's distance to the set, in two sweeps of straight and diagonal steps: at most 8% too long. */
export function distancesTo({ width, height, bits }: Bitmap): Float32Array {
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

export function grown(bitmap: Bitmap, radius: number): Bitmap {
  const far = distancesTo(bitmap);
  const bits = new Uint8Array(far.length);
  for (let pixel = 0; pixel < far.length; pixel++) if (far[pixel] <= radius) bits[pixel] = 1;
  return { ...bitmap, bits };
}

export const eroded = (bitmap: Bitmap, radius: number): Bitmap => inverse(grown(inverse(bitmap), radius));

/** What a disc of that radius can reach from inside: the set without its thin parts. */
export const thickParts = (bitmap: Bitmap, radius: number): Bitmap => grown(eroded(bitmap, radius), radius);

/** Spreads each non-zero label sideways, up and down over the unlabelled pixels of `open`, nearest first. */
export function spread(labels: Uint8Array | Uint32Array, { width, bits: open }: Bitmap): void {
  const queue = new Int32Array(labels.length);
  let end = 0;
  for (let pixel = 0; pixel < labels.length; pixel++) if (labels[pixel]) queue[end++] = pixel;
  for (let next = 0; next < end; next++) {
    const pixel = queue[next];
    const x = pixel % width;
    for (let side = 0; side < 4; side++) {
      if ((side === 0 && x === 0) || (side === 1 && x === width - 1)) continue;
      const other = side < 2 ? pixel + 2 * side - 1 : pixel + (2 * side - 5) * width;
      if (other < 0 || other >= labels.length || !open[other] || labels[other]) continue;
      labels[other] = labels[pixel];
      queue[end++] = other;
    }
  }
}

/** The set and all that it encloses. */
export function filled(bitmap: Bitmap): Bitmap {
  const outside = new Uint8Array(bitmap.bits.length);
  for (const pixel of ringOf(bitmap)) outside[pixel] = bitmap.bits[pixel] ^ 1;
  spread(outside, inverse(bitmap));
  return inverse({ ...bitmap, bits: outside });
}

export interface Region {
  pixels: number[];
  box: Crop;
}

/** The connected parts, largest first. Strokes join at `corners`; the spaces between them only along `sides`. */
export function regionsOf({ width, height, bits }: Bitmap, joinedAt: 'corners' | 'sides' = 'corners'): Region[] {
  const left = new Uint8Array(bits);
  const sidesOnly = joinedAt === 'sides';
  const regions: Region[] = [];
  for (let seed = left.indexOf(1); seed >= 0; seed = left.indexOf(1, seed)) {
    const pixels = [seed];
    left[seed] = 0;
    const top = Math.floor(seed / width);
    let [first, last, bottom] = [width, 0, top];
    for (let next = 0; next < pixels.length; next++) {
      const x = pixels[next] % width;
      const y = (pixels[next] - x) / width;
      if (x < first) first = x;
      if (x > last) last = x;
      if (y > bottom) bottom = y;
      for (let v = y > 0 ? y - 1 : 0; v <= y + 1 && v < height; v++) {
        for (let u = x > 0 ? x - 1 : 0; u <= x + 1 && u < width; u++) {
          if (!left[v * width + u] || (sidesOnly && u !== x && v !== y)) continue;
          left[v * width + u] = 0;
          pixels.push(v * width + u);
        }
      }
    }
    regions.push({ pixels, box: { x: first, y: top, width: last - first + 1, height: bottom - top + 1 } });
  }
  return regions.sort((a, b) => b.pixels.length - a.pixels.length);
}

export function unionOf(
  { width, height }: { width: number; height: number },
  regions: readonly Pick<Region, 'pixels'>[],
): Bitmap {
  const bits = new Uint8Array(width * height);
  for (const { pixels } of regions) for (let i = 0; i < pixels.length; i++) bits[pixels[i]] = 1;
  return { width, height, bits };
}

export function both(a: Bitmap, b: Bitmap): Bitmap {
  const bits = new Uint8Array(a.bits.length);
  for (let pixel = 0; pixel < bits.length; pixel++) bits[pixel] = a.bits[pixel] & b.bits[pixel];
  return { ...a, bits };
}

export function either(a: Bitmap, b: Bitmap): Bitmap {
  const bits = new Uint8Array(a.bits.length);
  for (let pixel = 0; pixel < bits.length; pixel++) bits[pixel] = a.bits[pixel] | b.bits[pixel];
  return { ...a, bits };
}

export const without = (a: Bitmap, b: Bitmap): Bitmap => both(a, inverse(b));

// A little under half, so that pixels which touch at a corner stay joined.
const LEAST_COVER = 0.45;

export function rescaled(bitmap: Bitmap, region: Crop, width: number, height: number): Bitmap {
  const across = tapsOf(region.x, region.width, width, bitmap.width);
  const down = tapsOf(region.y, region.height, height, bitmap.height);
  const bits = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let cover = 0;
      for (let row = 0; row < down.count; row++) {
        const at = (down.first[y] + row) * bitmap.width + across.first[x];
        for (let column = 0; column < across.count; column++) {
          if (bitmap.bits[at + column])
            cover += down.weights[y * down.count + row] * across.weights[x * across.count + column];
        }
      }
      if (cover >= LEAST_COVER) bits[y * width + x] = 1;
    }
  }
  return { width, height, bits };
}
