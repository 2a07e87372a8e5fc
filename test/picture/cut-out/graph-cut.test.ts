import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cheapestCut, NEIGHBOURS } from '../../../src/picture/3-cut-out/1-foreground/graph-cut.js';

const SEEDED = { seed: 3, numRuns: 150 };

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
