// A quick guess at the turns that a set of sums takes, to steer the search. It never sets a budget.
//
// Each space costs a part of a turn. On top of that comes crowding: copies of one number queue for the same dice,
// the more so if few rolls make that number. The constants are a least-squares fit to the budgets of four players at
// `easy` and `normal`, over sums that the search itself proposed, smoothed from 16 up. Other games are scaled from
// these by playing. scripts/fit-estimate.mjs fits them again.

import { LARGEST_SUM } from '../options.js';
import type { ReferencePlayer } from '../puzzle.js';

export const FIXED_TURNS = 2.69;
export const CROWDING = 0.27;

/** For each sum from 1 up. */
export const TURNS_PER_SPACE: Record<ReferencePlayer, Float64Array> = {
  steady: Float64Array.from([
    0.13, 0.28, 0.16, 0.15, 0.18, 0.16, 0.46, 0.42, 0.51, 0.55, 0.63, 0.66, 0.62, 0.68, 0.77, 0.78, 0.97, 1, 1.47, 2.21,
    3.37, 5.68, 12.02, 24.98,
  ]),
  casual: Float64Array.from([
    0.39, 0.22, 0.24, 0.19, 0.19, 0.25, 0.54, 0.54, 0.61, 0.66, 0.68, 0.7, 0.67, 0.7, 0.97, 1.07, 1.39, 1.86, 3.21,
    5.56, 9.88, 18.57, 36.56, 72.34,
  ]),
};

/** The percentage of rolls that can make each sum from 1 up. */
export const MAKEABLE = [
  59.8, 70.4, 78.2, 87.0, 92.2, 97.4, 89.0, 91.8, 90.7, 92.6, 88.2, 89.9, 79.2, 73.4, 64.1, 55.8, 44.7, 35.2, 25.3,
  18.4, 12.7, 8.4, 5.1, 3.0,
];
const ROLLS_PER_SPACE = Float64Array.from(MAKEABLE, (percent) => 100 / percent);

/** Each sum is from 1 to `LARGEST_SUM`. */
export function turnsOfSums(sums: readonly number[], player: ReferencePlayer): number {
  const copies = new Int32Array(LARGEST_SUM + 1);
  for (const sum of sums) copies[sum]++;
  return estimateTurns(copies, TURNS_PER_SPACE[player]);
}

/** `copies` has the number of paint spaces of each sum. */
export function estimateTurns(copies: Int32Array, turnsPerSpace: Float64Array): number {
  let turns = FIXED_TURNS;
  let queues = 0;
  for (let sum = 1; sum <= LARGEST_SUM; sum++) {
    const queue = copies[sum] * ROLLS_PER_SPACE[sum - 1];
    turns += copies[sum] * turnsPerSpace[sum - 1];
    queues += queue * queue;
  }
  return turns + CROWDING * Math.sqrt(queues);
}
