// Black-and-white images on the square canvas where a subject is studied, and their geometry.

/** Pixels across one cell when the subject spans the whole grid. */
export const CELL = 8;
/** Pixels along the subject's longer side. */
export const SPAN = 96;
/** Pixels along the canvas, which leaves a margin of half a cell. */
export const SIDE = 104;
export const PIXELS = SIDE * SIDE;

/** One byte a canvas pixel, 0 or 1, in a buffer of its own. */
export type Bitmap = Uint8Array;

export interface Point {
  x: number;
  y: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Connected pixels of one value, with their box and their centre. */
export interface Patch extends Box, Point {
  pixels: Int32Array;
}

/** Four pixels at a time. */
const WORDS = PIXELS / 4;

function combined(a: Bitmap, b: Bitmap, keepOnlyA: number, keepBoth: number, keepOnlyB: number): Bitmap {
  const [one, other, result] = [new Int32Array(a.buffer), new Int32Array(b.buffer), new Int32Array(WORDS)];
  for (let i = 0; i < WORDS; i++) {
    result[i] = (one[i] & ~other[i] & keepOnlyA) | (one[i] & other[i] & keepBoth) | (other[i] & ~one[i] & keepOnlyB);
  }
  return new Uint8Array(result.buffer);
}

const [KEEP, DROP] = [-1, 0];

export function either(a: Bitmap, b: Bitmap): Bitmap {
  return combined(a, b, KEEP, KEEP, KEEP);
}

export function both(a: Bitmap, b: Bitmap): Bitmap {
  return combined(a, b, DROP, KEEP, DROP);
}

export function without(a: Bitmap, b: Bitmap): Bitmap {
  return combined(a, b, KEEP, DROP, DROP);
}

const EVERYWHERE = new Uint8Array(PIXELS).fill(1);

export function inverse(bitmap: Bitmap): Bitmap {
  return without(EVERYWHERE, bitmap);
}

export function area(bitmap: Bitmap): number {
  let sum = 0;
  const words = new Int32Array(bitmap.buffer);
  // The product gathers the sum of a word's four bytes in its top one.
  for (let i = 0; i < WORDS; i++) sum += Math.imul(words[i], 0x01010101) >> 24;
  return sum;
}

export function bitmapOf(patches: readonly Patch[]): Bitmap {
  const bitmap = new Uint8Array(PIXELS);
  for (const { pixels } of patches) for (let i = 0; i < pixels.length; i++) bitmap[pixels[i]] = 1;
  return bitmap;
}

/** Each patch's pixels hold its number, counted from 1. */
export function labelled(patches: readonly Patch[]): Uint8Array {
  const labels = new Uint8Array(PIXELS);
  patches.forEach(({ pixels }, k) => {
    for (let i = 0; i < pixels.length; i++) labels[pixels[i]] = k + 1;
  });
  return labels;
}

export function isSet(bitmap: Bitmap, { x, y }: Point): boolean {
  return bitmap[Math.floor(y) * SIDE + Math.floor(x)] === 1;
}

/** The box round some patches; right and bottom lie just past their last pixels. */
export function boxOf(patches: readonly Box[]): Box {
  return {
    left: Math.min(...patches.map(({ left }) => left)),
    top: Math.min(...patches.map(({ top }) => top)),
    right: Math.max(...patches.map(({ right }) => right)),
    bottom: Math.max(...patches.map(({ bottom }) => bottom)),
  };
}

/** For each pixel, the nearest set pixel and the square of the distance to it. */
export interface Nearest {
  pixel: Int16Array;
  squared: Int32Array;
}

const FAR = 4 * SIDE;

/** Finds the nearest set pixel down each column, then looks along each row only as far as could still do better. */
export function nearest(bitmap: Bitmap): Nearest {
  const down = new Int16Array(PIXELS);
  for (let i = 0; i < PIXELS; i++) down[i] = bitmap[i] ? 0 : i < SIDE ? -FAR : down[i - SIDE] - 1;
  for (let i = PIXELS - SIDE - 1; i >= 0; i--) {
    const below = down[i + SIDE] + 1;
    if (below > 0 && below < -down[i]) down[i] = below;
  }
  const pixel = new Int16Array(PIXELS);
  const squared = new Int32Array(PIXELS);
  for (let start = 0; start < PIXELS; start += SIDE) nearestAlongRow(start, down, pixel, squared);
  return { pixel, squared };
}

function nearestAlongRow(start: number, down: Int16Array, pixel: Int16Array, squared: Int32Array): void {
  const end = start + SIDE;
  // The nearest column never moves left as the pixel moves right.
  let from = start;
  for (let i = start; i < end; i++) {
    let best = (i - from) * (i - from) + down[from] * down[from];
    for (let j = from + 1; j < end && (j <= i || (j - i) * (j - i) < best); j++) {
      const distance = (i - j) * (i - j) + down[j] * down[j];
      if (distance <= best) {
        best = distance;
        from = j;
      }
    }
    squared[i] = best;
    pixel[i] = best < FAR * FAR ? from + down[from] * SIDE : i;
  }
}

/** The pixels within `radius` of a set one. */
export function grown(bitmap: Bitmap, radius: number): Bitmap {
  const result = bitmap.slice();
  const reach = Math.floor(radius);
  const halfWidths = Int32Array.from({ length: reach + 1 }, (_, dy) => Math.sqrt(radius * radius - dy * dy));
  for (let i = SIDE; i < PIXELS - SIDE; i++) {
    if (!bitmap[i] || bitmap[i - 1] & bitmap[i + 1] & bitmap[i - SIDE] & bitmap[i + SIDE]) continue;
    const x = i % SIDE;
    const y = (i - x) / SIDE;
    for (let row = Math.max(0, y - reach); row <= Math.min(SIDE - 1, y + reach); row++) {
      const half = halfWidths[Math.abs(row - y)];
      const last = row * SIDE + Math.min(SIDE - 1, x + half);
      for (let j = row * SIDE + Math.max(0, x - half); j <= last; j++) result[j] = 1;
    }
  }
  return result;
}

export function shrunk(bitmap: Bitmap, radius: number): Bitmap {
  return inverse(grown(inverse(bitmap), radius));
}

/** The set pixels that share a side with an empty one. */
export function edgeOf(bitmap: Bitmap): Bitmap {
  return without(bitmap, shrunk(bitmap, 1));
}

/** What a disc of this radius can reach without leaving the set pixels. */
export function thickParts(bitmap: Bitmap, radius: number): Bitmap {
  return grown(shrunk(bitmap, radius), radius);
}

const AROUND = Int32Array.of(-1, 1, -SIDE, SIDE, -SIDE - 1, -SIDE + 1, SIDE - 1, SIDE + 1);

/** Splits the pixels that are not 0 into patches of equal value, joined by sides (4) or by corners too (8). */
export function patchesOf(values: Uint8Array, neighbours: 4 | 8 = 8): Patch[] {
  const left = values.slice();
  const queue = new Int32Array(PIXELS);
  const patches: Patch[] = [];
  let end = 0;
  for (let seed = nextSet(left, 0); seed < PIXELS; seed = nextSet(left, seed)) {
    const start = end;
    end = flood(left, seed, neighbours, queue, start);
    patches.push(patchFrom(queue.subarray(start, end)));
  }
  return patches;
}

function nextSet(values: Uint8Array, from: number): number {
  let i = from;
  while (i < PIXELS && !values[i]) i++;
  return i;
}

/** Rows wrap round, which is harmless: the margin is all of one value. */
function flood(left: Uint8Array, seed: number, neighbours: number, queue: Int32Array, start: number): number {
  const value = left[seed];
  let end = start;
  left[seed] = 0;
  queue[end++] = seed;
  for (let next = start; next < end; next++) {
    for (let k = 0; k < neighbours; k++) {
      const i = queue[next] + AROUND[k];
      if (i < 0 || i >= PIXELS || left[i] !== value) continue;
      left[i] = 0;
      queue[end++] = i;
    }
  }
  return end;
}

function patchFrom(pixels: Int32Array): Patch {
  let [left, top, right, bottom, sumX, sumY] = [SIDE, SIDE, 0, 0, 0, 0];
  for (let i = 0; i < pixels.length; i++) {
    const x = pixels[i] % SIDE;
    const y = (pixels[i] - x) / SIDE;
    sumX += x;
    sumY += y;
    if (x < left) left = x;
    if (y < top) top = y;
    if (x >= right) right = x + 1;
    if (y >= bottom) bottom = y + 1;
  }
  return { pixels, x: sumX / pixels.length + 0.5, y: sumY / pixels.length + 0.5, left, top, right, bottom };
}

/** The longer side of a box. */
export function extent({ left, top, right, bottom }: Box): number {
  return Math.max(right - left, bottom - top);
}

/** The empty patches that set pixels enclose. */
export function holesOf(bitmap: Bitmap): Patch[] {
  return patchesOf(inverse(bitmap), 4).slice(1);
}

/** For each pixel corner, how many set pixels lie above and to the left of it. */
export type Sums = Int32Array;

const CORNERS = SIDE + 1;

export function sumsOf(bitmap: Bitmap): Sums {
  const sums = new Int32Array(CORNERS * CORNERS);
  for (let y = 0; y < SIDE; y++) {
    let inRow = 0;
    for (let x = 0; x < SIDE; x++) {
      inRow += bitmap[y * SIDE + x];
      sums[(y + 1) * CORNERS + x + 1] = sums[y * CORNERS + x + 1] + inRow;
    }
  }
  return sums;
}

/** The set area above and to the left of any point. */
export function sumAt(sums: Sums, x: number, y: number): number {
  const u = Math.min(Math.max(x, 0), SIDE - 1e-6);
  const v = Math.min(Math.max(y, 0), SIDE - 1e-6);
  const column = u | 0;
  const row = v | 0;
  const i = row * CORNERS + column;
  const above = sums[i] + (sums[i + 1] - sums[i]) * (u - column);
  const below = sums[i + CORNERS] + (sums[i + CORNERS + 1] - sums[i + CORNERS]) * (u - column);
  return above + (below - above) * (v - row);
}
