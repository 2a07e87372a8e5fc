// Sets of pixels: combining, measuring, growing and resizing them.
import type { Crop } from '../types.js';
import { tapsOf } from './raster.js';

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

export const emptyLike = ({ width, height }: { width: number; height: number }): Bitmap => ({
  width,
  height,
  bits: new Uint8Array(width * height),
});
const copyOf = ({ width, height, bits }: Bitmap): Bitmap => ({ width, height, bits: bits.slice() });

/**
 * Visits each stretch of a row that has that value. Shapes have few of them, and the built-in search and fill are
 * quick from their first call, where a loop over pixels is slow until it has been compiled.
 */
export function forEachRun({ width, bits }: Bitmap, value: 0 | 1, visit: (start: number, end: number) => void): void {
  for (let start = bits.indexOf(value); start >= 0; start = bits.indexOf(value, start)) {
    const other = bits.indexOf(1 - value, start);
    const stop = other < 0 ? bits.length : other;
    while (start < stop) {
      const end = Math.min(stop, start - (start % width) + width);
      visit(start, end);
      start = end;
    }
  }
}

/** Sets `target` to `paint` wherever `stencil` has that value. */
function stencilled(target: Bitmap, paint: 0 | 1, stencil: Bitmap, value: 0 | 1): Bitmap {
  forEachRun(stencil, value, (start, end) => target.bits.fill(paint, start, end));
  return target;
}

export const inverse = (bitmap: Bitmap): Bitmap => stencilled(emptyLike(bitmap), 1, bitmap, 0);
export const both = (a: Bitmap, b: Bitmap): Bitmap => stencilled(copyOf(a), 0, b, 0);
export const either = (a: Bitmap, b: Bitmap): Bitmap => stencilled(copyOf(a), 1, b, 1);
export const without = (a: Bitmap, b: Bitmap): Bitmap => stencilled(copyOf(a), 0, b, 1);

export function areaOf(bitmap: Bitmap): number {
  let area = 0;
  forEachRun(bitmap, 1, (start, end) => {
    area += end - start;
  });
  return area;
}

/** All of them, or evenly spread ones where there are more than `most`. */
export function pixelsOf(bitmap: Bitmap, most = Infinity): number[] {
  const stride = Math.max(1, Math.ceil(areaOf(bitmap) / most));
  const pixels: number[] = [];
  let skip = 0;
  forEachRun(bitmap, 1, (start, end) => {
    let pixel = start + skip;
    for (; pixel < end; pixel += stride) pixels.push(pixel);
    skip = pixel - end;
  });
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

/** Spreads the pixels of that value by a disc. */
function swollen(bitmap: Bitmap, value: 0 | 1, radius: number): Bitmap {
  const { width, height } = bitmap;
  const result = copyOf(bitmap);
  const reach = Math.floor(radius);
  const halfWidths = Array.from({ length: reach + 1 }, (_, dy) => Math.floor(Math.sqrt(radius ** 2 - dy ** 2)));
  forEachRun(bitmap, value, (start, end) => {
    const x = start % width;
    const y = (start - x) / width;
    for (let row = Math.max(0, y - reach); row <= y + reach && row < height; row++) {
      const half = halfWidths[Math.abs(row - y)];
      result.bits.fill(
        value,
        row * width + Math.max(0, x - half),
        row * width + Math.min(width, x + end - start + half),
      );
    }
  });
  return result;
}

export const grown = (bitmap: Bitmap, radius: number): Bitmap => swollen(bitmap, 1, radius);
export const eroded = (bitmap: Bitmap, radius: number): Bitmap => swollen(bitmap, 0, radius);

/** What a disc of that radius can reach from inside: the set without its thin parts. */
export const thickParts = (bitmap: Bitmap, radius: number): Bitmap => grown(eroded(bitmap, radius), radius);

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
