import { expect, test } from 'vitest';
import { leastSquares } from '../../../scripts/least-squares.mjs';

test('fits the line that the textbook formula gives', () => {
  // The means are 1.5 and 2.75, so the slope is 5.5 / 5.
  const [start, slope] = leastSquares([1, 3, 2, 5].map((value, x) => ({ terms: [1, x], value })));
  expect(slope).toBeCloseTo(1.1, 10);
  expect(start).toBeCloseTo(2.75 - 1.5 * 1.1, 10);
});

test('refuses unknowns that cannot be told apart', () => {
  expect(() => leastSquares([1, 2, 3].map((x) => ({ terms: [x, 2 * x], value: x })))).toThrow('unknown 1');
});
