import fc from 'fast-check';
import { expect, test } from 'vitest';
import { grown, nearest, PIXELS, SIDE, sumAt, sumsOf } from '../../../src/picture/4-reduce/bitmap.js';

const within = fc.integer({ min: 1, max: SIDE - 2 });
const points = fc.array(fc.tuple(within, within), { minLength: 1, maxLength: 30 });
const RUNS = { seed: 1, numRuns: 12 };

function bitmapWith(set: number[][]) {
  const bitmap = new Uint8Array(PIXELS);
  for (const [x, y] of set) bitmap[y * SIDE + x] = 1;
  return bitmap;
}

const squaredTo = (i: number, [x, y]: number[]) => ((i % SIDE) - x) ** 2 + (Math.floor(i / SIDE) - y) ** 2;

test('distances, nearest pixels and growth agree with brute force', () => {
  const property = fc.property(points, (set) => {
    const bitmap = bitmapWith(set);
    const truth = Array.from({ length: PIXELS }, (_, i) => Math.min(...set.map((point) => squaredTo(i, point))));
    const { pixel, squared } = nearest(bitmap);
    expect(squared.join()).toBe(truth.join());
    expect(pixel.every((j, i) => bitmap[j] && squaredTo(i, [j % SIDE, Math.floor(j / SIDE)]) === truth[i])).toBe(true);
    expect(grown(bitmap, 6.4).join()).toBe(truth.map((distance) => Number(distance <= 6.4 ** 2)).join());
  });
  fc.assert(property, RUNS);
});

test('sums count parts of pixels', () => {
  const sums = sumsOf(
    bitmapWith([
      [3, 1],
      [10, 7],
    ]),
  );
  expect(sumAt(sums, 10.5, 7.25)).toBeCloseTo(1.125);
  expect(sumAt(sums, 7.25, 10.5)).toBeCloseTo(1);
  expect(sumAt(sums, -5, 500)).toBe(0);
  expect(sumAt(sums, 500, 500)).toBeCloseTo(2);
});
