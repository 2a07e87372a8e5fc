import fc from 'fast-check';
import { expect, it } from 'vitest';
import { writeLab } from '../../src/raster/colour.js';
import { distancesTo, nearestIn } from '../../src/raster/distance.js';
import { eroded, grown, localMaxima } from '../../src/raster/morphology.js';
import { centreOf, holesOf, pixelsIn, regionsOf } from '../../src/raster/regions.js';
import {
  areaOf,
  both,
  cropped,
  either,
  inverse,
  isSet,
  pixelsOf,
  type Stencil,
  stencilFrom,
  stencilOf,
  without,
} from '../../src/raster/stencil.js';
import { areaSumsOf, sumAt } from '../../src/raster/sums.js';

const SEEDED = { seed: 3, numRuns: 150 };
const grids = (most: number) =>
  fc
    .tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 7 }))
    .chain(([width, height]) =>
      fc
        .uint8Array({ minLength: width * height, maxLength: width * height, max: most })
        .map((bits): Stencil => ({ width, height, bits })),
    );
const offsets = (width: number, a: number, b: number) => [
  Math.abs((a % width) - (b % width)),
  Math.abs(Math.floor(a / width) - Math.floor(b / width)),
];

it('grows and erodes by a disc', () => {
  fc.assert(
    fc.property(grids(1), fc.constantFrom(1, 1.5, 2, 3.3), (stencil, radius) => {
      const { width, bits } = stencil;
      const near = (pixel: number) => bits.filter((_, other) => Math.hypot(...offsets(width, pixel, other)) <= radius);
      expect(grown(stencil, radius).bits).toEqual(bits.map((_, pixel) => Math.max(...near(pixel))));
      expect(eroded(stencil, radius).bits).toEqual(bits.map((_, pixel) => Math.min(...near(pixel))));
    }),
    SEEDED,
  );
});

it('finds the maximum of each window', () => {
  fc.assert(
    fc.property(grids(255), fc.integer({ min: 0, max: 6 }), (grid, radius) => {
      const { width, bits } = grid;
      const window = (pixel: number) => bits.filter((_, other) => Math.max(...offsets(width, pixel, other)) <= radius);
      expect(localMaxima(bits, grid, radius)).toEqual(bits.map((_, pixel) => Math.max(...window(pixel))));
    }),
    SEEDED,
  );
});

it('finds the regions that flooding does', () => {
  fc.assert(
    fc.property(grids(1), fc.constantFrom('corners' as const, 'sides' as const), (stencil, joinedAt) => {
      const left = new Set([...stencil.bits.keys()].filter((pixel) => stencil.bits[pixel]));
      const flooded = [];
      for (const seed of left) {
        const region = [seed];
        left.delete(seed);
        for (const pixel of region) {
          const touches = (other: number) =>
            Math.hypot(...offsets(stencil.width, pixel, other)) < (joinedAt === 'sides' ? 1.1 : 1.5);
          region.push(...[...left].filter((other) => touches(other) && left.delete(other)));
        }
        flooded.push(region.sort((a, b) => a - b).join());
      }
      expect(
        regionsOf(stencil, joinedAt)
          .map((region) => pixelsIn(region).join())
          .sort(),
      ).toEqual(flooded.sort());
    }),
    SEEDED,
  );
});

const pixels = ({ bits }: Stencil) => [...bits.keys()];

it('combines and counts pixel by pixel, wherever in a buffer the pixels lie', () => {
  fc.assert(
    fc.property(grids(3), fc.integer({ min: 0, max: 4 }), (grid, offset) => {
      const plane = (bit: number) => ({
        ...grid,
        bits: Uint8Array.of(...Array(offset).fill(1), ...grid.bits.map((value) => (value >> bit) & 1)).subarray(offset),
      });
      const [a, b] = [plane(0), plane(1)];
      const where = (...values: number[]) => grid.bits.map((value) => Number(values.includes(value)));
      expect(both(a, b).bits).toEqual(where(3));
      expect(either(a, b).bits).toEqual(where(1, 2, 3));
      expect(without(a, b).bits).toEqual(where(1));
      expect(inverse(a).bits).toEqual(where(0, 2));
      expect(areaOf(a)).toBe(a.bits.filter(Boolean).length);
    }),
    SEEDED,
  );
});

it('crops to any box, and finds nothing beyond the edge', () => {
  const [place, length] = [fc.integer({ min: -4, max: 10 }), fc.integer({ min: 0, max: 12 })];
  fc.assert(
    fc.property(grids(1), fc.record({ x: place, y: place, width: length, height: length }), (stencil, box) => {
      expect(cropped(stencil, box)).toEqual(
        stencilFrom(box.width, box.height, (x, y) => isSet(stencil, box.x + x, box.y + y)),
      );
    }),
    SEEDED,
  );
});

it('finds the nearest pixel as brute force does', () => {
  fc.assert(
    fc.property(grids(9), (grid) => {
      const stencil = stencilOf(grid, (pixel) => grid.bits[pixel] === 9);
      fc.pre(areaOf(stencil) > 0);
      const squaredTo = (a: number, b: number) => offsets(grid.width, a, b).reduce((sum, step) => sum + step ** 2, 0);
      const truth = pixels(stencil).map((a) => Math.min(...pixelsOf(stencil).map((b) => squaredTo(a, b))));
      const { pixel, squared } = nearestIn(stencil);
      expect([...squared]).toEqual(truth);
      expect(pixel.every((b, a) => stencil.bits[b] && squaredTo(a, b) === truth[a])).toBe(true);
      expect(distancesTo(stencil)).toEqual(Float32Array.from(truth, Math.sqrt));
    }),
    SEEDED,
  );
});

it('sums parts of pixels', () => {
  const sums = areaSumsOf(stencilFrom(20, 12, (x, y) => (x === 3 && y === 1) || (x === 10 && y === 7)));
  expect(sumAt(sums, 10.5, 7.25)).toBeCloseTo(1.125);
  expect(sumAt(sums, 7.25, 10.5)).toBeCloseTo(1);
  expect(sumAt(sums, -5, 500)).toBe(0);
  expect(sumAt(sums, 500, 500)).toBeCloseTo(2);
});

it('finds the holes of a shape, their centres, and not its bays', () => {
  const rows = ['######.#', '#..#.#.#', '#..#####', '####....'];
  const shape = stencilFrom(8, 4, (x, y) => rows[y][x] === '#');
  expect(holesOf(shape).map((hole) => [hole.area, centreOf(hole, shape)])).toEqual([
    [4, { x: 2, y: 2 }],
    [1, { x: 4.5, y: 1.5 }],
  ]);
});

it.each([
  [
    [255, 255, 255],
    [100, 0, 0],
  ],
  [
    [255, 0, 0],
    [53.24, 80.09, 67.2],
  ],
  [
    [0, 0, 255],
    [32.3, 79.19, -107.86],
  ],
])('gives %j its published L*a*b*', ([red, green, blue], published) => {
  const lab = new Float32Array(3);
  writeLab(red, green, blue, lab, 0);
  expect([...lab]).toEqual(published.map((value) => expect.closeTo(value, 0)));
});
