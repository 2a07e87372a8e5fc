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
    0.46,
    0.49,
    [0.65, 0.58, 0.68, 0.52, 0.49, 0.4, 0.94, 1.1, 1.45, 1.83, 2.81, 5.23, 12.82, 21.64, 37.9, 71.21],
  ),
  easy: fitted(
    BY_FIVE_DICE,
    2.78,
    0.22,
    [
      0.57, 0.15, 0.31, 0.22, 0.14, 0.25, 0.59, 0.51, 0.66, 0.69, 0.73, 0.75, 0.82, 0.83, 0.76, 1.07, 1.48, 1.96, 3.07,
      4.7, 7.51, 12.39, 22.13, 40.55,
    ],
  ),
  normal: fitted(
    BY_FIVE_DICE,
    2.15,
    0.21,
    [
      0.16, 0.22, 0.25, 0.24, 0.23, 0.22, 0.53, 0.51, 0.58, 0.62, 0.72, 0.77, 0.75, 0.72, 0.84, 1.05, 1.24, 1.48, 2.15,
      3.29, 5.08, 7.88, 12.48, 20.36,
    ],
  ),
  hard: fitted(
    BY_FIVE_DICE,
    2,
    0.29,
    [
      0.24, 0.2, 0.19, 0.19, 0.15, 0.13, 0.39, 0.39, 0.45, 0.51, 0.57, 0.63, 0.65, 0.65, 0.72, 0.77, 0.86, 0.83, 1.09,
      1.54, 2.01, 3.3, 5.29, 8,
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
