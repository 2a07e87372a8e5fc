import fc from 'fast-check';
import { expect, it } from 'vitest';
import { type Bitmap, eroded, grown } from '../../../src/picture/3-cut-out/bitmap.js';
import { localMaxima } from '../../../src/picture/3-cut-out/filters.js';
import { cheapestCut, NEIGHBOURS } from '../../../src/picture/3-cut-out/graph-cut.js';
import { pixelsIn, regionsOf } from '../../../src/picture/3-cut-out/regions.js';

const SEEDED = { seed: 3, numRuns: 150 };
const grids = (most: number) =>
  fc
    .tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 7 }))
    .chain(([width, height]) =>
      fc
        .uint8Array({ minLength: width * height, maxLength: width * height, max: most })
        .map((bits): Bitmap => ({ width, height, bits })),
    );
const offsets = (width: number, a: number, b: number) => [
  Math.abs((a % width) - (b % width)),
  Math.abs(Math.floor(a / width) - Math.floor(b / width)),
];

it('grows and erodes by a disc', () => {
  fc.assert(
    fc.property(grids(1), fc.constantFrom(1, 1.5, 2, 3.3), (bitmap, radius) => {
      const { width, bits } = bitmap;
      const near = (pixel: number) => bits.filter((_, other) => Math.hypot(...offsets(width, pixel, other)) <= radius);
      expect(grown(bitmap, radius).bits).toEqual(bits.map((_, pixel) => Math.max(...near(pixel))));
      expect(eroded(bitmap, radius).bits).toEqual(bits.map((_, pixel) => Math.min(...near(pixel))));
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
    fc.property(grids(1), fc.constantFrom('corners' as const, 'sides' as const), (bitmap, joinedAt) => {
      const left = new Set([...bitmap.bits.keys()].filter((pixel) => bitmap.bits[pixel]));
      const flooded = [];
      for (const seed of left) {
        const region = [seed];
        left.delete(seed);
        for (const pixel of region) {
          const touches = (other: number) =>
            Math.hypot(...offsets(bitmap.width, pixel, other)) < (joinedAt === 'sides' ? 1.1 : 1.5);
          region.push(...[...left].filter((other) => touches(other) && left.delete(other)));
        }
        flooded.push(region.sort((a, b) => a - b).join());
      }
      expect(
        regionsOf(bitmap, joinedAt)
          .map((region) => pixelsIn(region).join())
          .sort(),
      ).toEqual(flooded.sort());
    }),
    SEEDED,
  );
});

it('cuts a grid as cheaply as trying every way does', () => {
  const [width, count] = [4, 12];
  const numbers = (length: number, min: number, max: number) =>
    fc.array(fc.integer({ min, max }), { minLength: length, maxLength: length });
  fc.assert(
    fc.property(numbers(count, -30, 30), numbers(8 * count, 0, 12), (leaning, strengths) => {
      const ties = new Int32Array(8 * count);
      const links: number[][] = [];
      for (let link = 0; link < ties.length; link += 2) {
        const [pixel, [dx, dy]] = [link >> 3, NEIGHBOURS[link & 7]];
        const [x, other] = [(pixel % width) + dx, pixel + dy * width + dx];
        if (x < 0 || x >= width || other >= count) continue;
        ties[link] = ties[8 * other + (link & 7) + 1] = strengths[link];
        links.push([pixel, other, strengths[link]]);
      }
      const cost = (side: (pixel: number) => number) =>
        leaning.reduce((sum, lean, pixel) => sum + Math.max(0, side(pixel) ? -lean : lean), 0) +
        links.reduce((sum, [a, b, tie]) => sum + (side(a) === side(b) ? 0 : tie), 0);
      const least = Math.min(...Array.from({ length: 2 ** count }, (_, way) => cost((pixel) => (way >> pixel) & 1)));
      const cut = cheapestCut(width, Int32Array.from(leaning), ties);
      expect(cost((pixel) => cut[pixel])).toBe(least);
    }),
    { ...SEEDED, numRuns: 60 },
  );
});
