// The one binary image, a set of pixels: making, combining and measuring it.
import type { Box, Size } from './box.js';

/** One byte a pixel, row by row: 1 in the set and 0 outside it. */
export interface Stencil extends Size {
  bits: Uint8Array;
}

export function stencilOf({ width, height }: Size, has: (pixel: number) => unknown): Stencil {
  const bits = new Uint8Array(width * height);
  for (let pixel = 0; pixel < bits.length; pixel++) if (has(pixel)) bits[pixel] = 1;
  return { width, height, bits };
}

/** As `stencilOf`, by column and row. */
export function stencilFrom(width: number, height: number, has: (x: number, y: number) => unknown): Stencil {
  const bits = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) if (has(x, y)) bits[y * width + x] = 1;
  return { width, height, bits };
}

/** The cells that are painted, in rows where `.` is bare. */
export const stencilOfRows = (rows: readonly string[]): Stencil =>
  stencilFrom(rows[0].length, rows.length, (x, y) => rows[y][x] !== '.');

export const emptyLike = ({ width, height }: Size): Stencil => ({
  width,
  height,
  bits: new Uint8Array(width * height),
});
export const fullLike = (size: Size): Stencil => stencilOf(size, () => true);

export const copyOf = ({ width, height, bits }: Stencil): Stencil => ({ width, height, bits: bits.slice() });

/** Whether a point lies on a pixel of the set. Nothing beyond the edge does. */
export function isSet({ width, height, bits }: Stencil, x: number, y: number): boolean {
  return x >= 0 && x < width && y >= 0 && y < height && bits[Math.floor(y) * width + Math.floor(x)] === 1;
}

/** That box of it, in whole pixels. What lies beyond its edge is empty. */
export function cropped({ width, height, bits }: Stencil, box: Box): Stencil {
  const result = emptyLike(box);
  const [left, right] = [Math.max(0, box.x), Math.min(width, box.x + box.width)];
  for (let y = Math.max(0, box.y); y < Math.min(height, box.y + box.height) && left < right; y++) {
    result.bits.set(bits.subarray(y * width + left, y * width + right), (y - box.y) * box.width + left - box.x);
  }
  return result;
}

/** `margin` empty pixels all round, or that many fewer where it is negative. */
export function padded(stencil: Stencil, margin: number): Stencil {
  return cropped(stencil, {
    x: -margin,
    y: -margin,
    width: stencil.width + 2 * margin,
    height: stencil.height + 2 * margin,
  });
}

/**
 * Visits each stretch of a row that has that value. Shapes have few of them, and the built-in search and fill are
 * quick from their first call, where a loop over pixels is slow until it has been compiled.
 */
export function forEachRun({ width, bits }: Stencil, value: 0 | 1, visit: (start: number, end: number) => void): void {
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

/** A word of four pixels, all in the set. */
const ALL = 0x01010101;

/** The pixels four at a time, less up to three at the end. */
function wordsOf(bits: Uint8Array): Int32Array {
  const { buffer, byteOffset } = bits.byteOffset % 4 ? new Uint8Array(bits) : bits;
  return new Int32Array(buffer, byteOffset, bits.length >> 2);
}

/** The pixels in both sets. A flip of `ALL` inverts that set first, or the result after; one of 0 leaves it. */
function intersection(a: Stencil, flipA: number, b: Stencil, flipB: number, flip: number): Stencil {
  const result = emptyLike(a);
  const { bits } = result;
  const one = wordsOf(a.bits);
  const other = wordsOf(b.bits);
  const words = wordsOf(bits);
  for (let i = 0; i < words.length; i++) words[i] = ((one[i] ^ flipA) & (other[i] ^ flipB)) ^ flip;
  for (let i = 4 * words.length; i < bits.length; i++) bits[i] = ((a.bits[i] ^ flipA) & (b.bits[i] ^ flipB)) ^ flip;
  return result;
}

export const both = (a: Stencil, b: Stencil): Stencil => intersection(a, 0, b, 0, 0);
export const either = (a: Stencil, b: Stencil): Stencil => intersection(a, ALL, b, ALL, ALL);
export const without = (a: Stencil, b: Stencil): Stencil => intersection(a, 0, b, ALL, 0);
export const inverse = (stencil: Stencil): Stencil => intersection(stencil, 0, stencil, 0, ALL);

export function areaOf({ bits }: Stencil): number {
  const words = wordsOf(bits);
  let area = 0;
  // The product gathers the sum of a word's four bytes in its top one.
  for (let i = 0; i < words.length; i++) area += Math.imul(words[i], ALL) >> 24;
  for (let i = 4 * words.length; i < bits.length; i++) area += bits[i];
  return area;
}

/** All of them, or evenly spread ones where there are more than `most`. */
export function pixelsOf(stencil: Stencil, most = Infinity): number[] {
  const stride = Math.max(1, Math.ceil(areaOf(stencil) / most));
  const pixels: number[] = [];
  let skip = 0;
  forEachRun(stencil, 1, (start, end) => {
    let pixel = start + skip;
    for (; pixel < end; pixel += stride) pixels.push(pixel);
    skip = pixel - end;
  });
  return pixels;
}

/** Of no width or height where the set is empty. */
export function boundsOf({ width, height, bits }: Stencil): Box {
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0; y < height; y++) {
    const row = bits.subarray(y * width, (y + 1) * width);
    const first = row.indexOf(1);
    if (first < 0) continue;
    [left, top, right, bottom] = [Math.min(left, first), Math.min(top, y), Math.max(right, row.lastIndexOf(1)), y];
  }
  return { x: left, y: top, width: Math.max(0, right - left + 1), height: Math.max(0, bottom - top + 1) };
}
