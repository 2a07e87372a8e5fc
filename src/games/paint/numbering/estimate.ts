// A quick guess at the turns that a set of sums takes, to steer the search. It never sets a budget.
//
// Each space costs a part of a turn. On top of that comes crowding: copies of one number queue for the same dice,
// the more so if few rolls make that number. The constants are a least-squares fit to the budgets of four players at
// each level, over sums that the search itself proposed, smoothed where they are rare. Other games are scaled from
// these by playing. scripts/fit-estimate.mjs fits them again.
import type { Difficulty } from '../puzzle.js';

export interface Estimate {
  fixed: number;
  crowding: number;
  /** For each sum from 1 up: its turns, and the rolls that it takes to make it once. */
  turnsPerSpace: Float64Array;
  rollsPerSpace: Float64Array;
}

/** The percentage of rolls that can make each sum from 1 up. */
const BY_THREE_DICE = [42.1, 48.1, 53.7, 60.6, 67.1, 75, 48.6, 44.9, 39.4, 33.8, 26.4, 19, 9.7, 6.9, 4.6, 2.8];
const BY_FIVE_DICE = [
  59.8, 70.4, 78.2, 87.0, 92.2, 97.4, 89.0, 91.8, 90.7, 92.6, 88.2, 89.9, 79.2, 73.4, 64.1, 55.8, 44.7, 35.2, 25.3,
  18.4, 12.7, 8.4, 5.1, 3.0,
];

function fitted(makeable: readonly number[], fixed: number, crowding: number, turns: readonly number[]): Estimate {
  const rollsPerSpace = Float64Array.from(makeable, (percent) => 100 / percent);
  return { fixed, crowding, turnsPerSpace: Float64Array.from(turns), rollsPerSpace };
}

export const ESTIMATES: Record<Difficulty, Estimate> = {
  junior: fitted(
    BY_THREE_DICE,
    2.38,
    0.15,
    [0.52, 0.57, 0.51, 0.45, 0.52, 0.56, 1.24, 1.37, 1.63, 2.12, 3.01, 4.67, 10.09, 15.53, 25.3, 44.86],
  ),
  easy: fitted(
    BY_FIVE_DICE,
    2.91,
    0.24,
    [
      0.37, 0.32, 0.22, 0.24, 0.27, 0.22, 0.52, 0.52, 0.61, 0.67, 0.74, 0.73, 0.79, 0.79, 0.77, 0.97, 1.35, 1.93, 3,
      4.56, 7.23, 11.87, 21.1, 38.52,
    ],
  ),
  normal: fitted(
    BY_FIVE_DICE,
    2.53,
    0.2,
    [
      0.38, 0.26, 0.2, 0.19, 0.2, 0.21, 0.52, 0.51, 0.55, 0.61, 0.71, 0.72, 0.74, 0.72, 0.84, 0.99, 1.22, 1.55, 2.21,
      3.19, 4.87, 7.74, 13.32, 23.63,
    ],
  ),
  hard: fitted(
    BY_FIVE_DICE,
    1.99,
    0.32,
    [
      0.17, 0.18, 0.18, 0.17, 0.14, 0.11, 0.37, 0.38, 0.44, 0.49, 0.56, 0.58, 0.64, 0.64, 0.68, 0.74, 0.85, 0.96, 1.23,
      1.56, 2.15, 2.96, 3.71, 2.89,
    ],
  ),
};

/** `copies` has the number of paint spaces of each sum. */
export function estimateTurns(copies: Int32Array, { fixed, crowding, turnsPerSpace, rollsPerSpace }: Estimate): number {
  let turns = fixed;
  let queues = 0;
  for (let i = 0; i < turnsPerSpace.length; i++) {
    const queue = copies[i + 1] * rollsPerSpace[i];
    turns += copies[i + 1] * turnsPerSpace[i];
    queues += queue * queue;
  }
  return turns + crowding * Math.sqrt(queues);
}

/** Each sum is one that the generator deals at the level. */
export function turnsOfSums(sums: readonly number[], difficulty: Difficulty): number {
  const estimate = ESTIMATES[difficulty];
  const copies = new Int32Array(estimate.turnsPerSpace.length + 1);
  for (const sum of sums) copies[sum]++;
  return estimateTurns(copies, estimate);
}
