// A quick guess at the turns that a set of sums takes, to steer the search for headers. It never sets a budget.
//
// Each space costs a part of a turn. On top of that comes crowding: copies of one number queue for the same dice,
// the more so if few rolls make that number. The constants are a least-squares fit to the budgets of four steady
// players at `normal`, over sums that the search itself proposed. Other games are scaled from it by playing.
import { LARGEST_SUM } from '../options.js';

const FIXED_TURNS = 4.1;
const CROWDING = 0.44;
/** For each sum from 1 up. */
const TURNS_PER_SPACE = Float64Array.of(
  0.08,
  0.1,
  0.13,
  0.07,
  0.06,
  0.05,
  0.27,
  0.33,
  0.39,
  0.44,
  0.49,
  0.54,
  0.62,
  0.7,
  0.78,
  0.78,
  0.79,
  0.83,
  0.87,
  1.27,
  3.51,
  6.85,
  12.23,
  25,
);
/** The rolls that it takes, on average, to make each sum from 1 up, from the percentage of rolls that can. */
const ROLLS_PER_SPACE = Float64Array.of(
  59.8,
  70.4,
  78.2,
  87.0,
  92.2,
  97.4,
  89.0,
  91.8,
  90.7,
  92.6,
  88.2,
  89.9,
  79.2,
  73.4,
  64.1,
  55.8,
  44.7,
  35.2,
  25.3,
  18.4,
  12.7,
  8.4,
  5.1,
  3.0,
).map((percent) => 100 / percent);

/** `copies` has the number of paint spaces of each sum. */
export function estimateTurns(copies: Int32Array): number {
  let turns = FIXED_TURNS;
  let queues = 0;
  for (let sum = 1; sum <= LARGEST_SUM; sum++) {
    const queue = copies[sum] * ROLLS_PER_SPACE[sum - 1];
    turns += copies[sum] * TURNS_PER_SPACE[sum - 1];
    queues += queue * queue;
  }
  return turns + CROWDING * Math.sqrt(queues);
}
