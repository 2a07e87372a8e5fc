// Shares the paint spaces among the sides.
import { SIDES } from './puzzle.js';
import type { Deal } from './spaces.js';

/**
 * Deals the sums like cards, largest first and one to each side a round, so that the sides' shares of all the spaces,
 * and of those above any size, are within one. Inside a round a sum goes to the side with the fewest copies of it,
 * then to the one with the lowest total, then to the first from `firstSide` on.
 */
export function dealSides(sums: readonly number[], firstSide: number): Deal {
  const sides = SIDES.map(() => ({ numbers: [] as number[], copies: 0, total: 0 }));
  let previous = 0;
  for (const sum of Uint8Array.from(sums).sort().reverse()) {
    if (sum !== previous) for (const side of sides) side.copies = 0;
    previous = sum;
    const taker = sides.reduce((best, side) =>
      (side.numbers.length - best.numbers.length || side.copies - best.copies || side.total - best.total) < 0
        ? side
        : best,
    );
    taker.numbers.push(sum);
    taker.copies++;
    taker.total += sum;
  }
  return sides.map((_, i) => sides[(i + sides.length - firstSide) % sides.length].numbers);
}
