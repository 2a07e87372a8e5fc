// Shares the paint spaces among seats that have levels of their own, so that all run out at about the same time.
//
// A sum that suits one seat goes to it. The others then go, largest first, to whichever seat that they suit has the
// least to do. A seat's load is an estimate of its rolls, which trial games correct.

import { averageOf } from '../../../core/arithmetic.js';
import { LARGE_SUM, LARGEST_SUM } from '../levels.js';
import { type PlayerCount, SIDES } from '../puzzle.js';
import { sharedSide, sidesOf } from '../seating.js';
import type { Deal } from '../spaces.js';
import type { Brief, Seat } from './brief.js';
import { ESTIMATES, type Estimate } from './estimate.js';

/** A shared side has one paint space in so many, and these at most. */
const SHARED = { oneIn: 6, most: 2 };
/** A sum that suits nobody goes to a player for whom it is too small, rather than to one for whom it is too large. */
const TOO_LARGE = 4;
/** What each copy that a seat has of a sum adds to the rolls of the next. */
const CROWDING = 0.12;
/** The part of a seat's lead in trial games that is taken for true. */
const TRUST = 0.8;

export class Shares {
  /** Of the sums last shared out: the rolls of all the seats, and those that they spend waiting for the slowest. */
  rolls = 0;
  waiting = 0;
  /** The pairs of equal sums that one seat has. */
  repeats = 0;
  /** The steps by which sums miss their seats' levels, and the large sums and shared spaces that are lacking. */
  strays = 0;
  lacking = 0;
  /** The seats that have no space at all. */
  empty = 0;
  private readonly seats: readonly Seat[];
  private readonly easiest: number;
  private readonly models: Estimate[];
  /** Each sum, with the seats that it suits best and by how much it misses them. Those with the least choice come first. */
  private readonly sums: { sum: number; takers: number[]; miss: number }[];
  private readonly leads: Float64Array;
  private readonly loads: Float64Array;
  private readonly large: Int32Array;
  /** Each seat's copies of the sum that is being shared out. */
  private readonly held = new Int32Array(SIDES.length);
  private readonly left = new Int32Array(LARGEST_SUM + 1);

  constructor({ difficulty, bounds }: Brief, seats: readonly Seat[]) {
    this.seats = seats;
    this.easiest = seats.findIndex((seat) => seat.difficulty === difficulty);
    // Five dice beside a junior are played as at `easy`, which has the same player and re-rolls.
    const withFive = difficulty === 'junior' ? 'easy' : difficulty;
    this.models = seats.map((seat) => ESTIMATES[seat.difficulty === 'junior' ? 'junior' : withFive]);
    this.sums = Array.from({ length: bounds.most - bounds.least + 1 }, (_, i) => {
      const sum = bounds.most - i;
      const misses = seats.map(({ sums }) => Math.max(0, sums.least - sum, TOO_LARGE * (sum - sums.most)));
      const miss = Math.min(...misses);
      return { sum, takers: [...seats.keys()].filter((seat) => misses[seat] === miss), miss };
    }).sort((a, b) => a.takers.length - b.takers.length);
    this.leads = new Float64Array(seats.length);
    this.loads = new Float64Array(seats.length);
    this.large = new Int32Array(seats.length);
  }

  /** `idle` has the rolls a game that each seat made with nothing left. One with more was quicker than its estimate. */
  correct(idle: readonly number[]): void {
    const slowest = Math.max(...this.loads.map((load, seat) => load - this.leads[seat]));
    const surprises = this.seats.map((_, seat) => idle[seat] - (slowest - this.loads[seat] + this.leads[seat]));
    const mean = averageOf(surprises);
    for (const [seat, surprise] of surprises.entries()) this.leads[seat] += TRUST * (surprise - mean);
  }

  /** `copies` has the number of paint spaces of each sum. `give` hears of each, with no seat for the shared side. */
  shareOut(copies: Int32Array, spaces: number, give?: (sum: number, seat?: number) => void): void {
    const { seats, loads, leads, large, left, held } = this;
    left.set(copies);
    loads.fill(0);
    for (let seat = 0; seat < seats.length; seat++) large[seat] = seats[seat].sums.large ?? 0;
    this.rolls = this.repeats = this.strays = this.lacking = this.empty = this.waiting = 0;

    let shared = sharedSide(seats.length as PlayerCount) ? Math.min(SHARED.most, Math.floor(spaces / SHARED.oneIn)) : 0;
    const { least, most } = seats[this.easiest].sums;
    for (let sum = most; sum >= least; sum--) {
      for (; shared > 0 && left[sum] > 0; shared--, left[sum]--) {
        this.rolls += this.models[this.easiest].turnsPerSpace[sum - 1];
        give?.(sum);
      }
    }
    for (const { sum, takers, miss } of this.sums) {
      if (left[sum] > 0) held.fill(0);
      for (let copy = left[sum]; copy > 0; copy--) {
        const seat = this.takerOf(sum, takers);
        loads[seat] += this.models[seat].turnsPerSpace[sum - 1] * (1 + CROWDING * held[seat]);
        this.repeats += held[seat]++;
        if (sum >= LARGE_SUM) large[seat]--;
        this.strays += miss;
        give?.(sum, seat);
      }
    }
    let slowest = Number.NEGATIVE_INFINITY;
    for (let seat = 0; seat < seats.length; seat++) slowest = Math.max(slowest, loads[seat] - leads[seat]);
    for (let seat = 0; seat < seats.length; seat++) {
      this.rolls += loads[seat];
      this.waiting += slowest - loads[seat] + leads[seat];
      this.lacking += Math.max(0, large[seat]);
      this.empty += Number(loads[seat] === 0);
    }
    this.lacking += shared;
  }

  /** A seat's spaces face each of its sides in turn. */
  deal(copies: Int32Array, spaces: number): Deal {
    const players = this.seats.length as PlayerCount;
    const deal = SIDES.map((): number[] => []);
    this.shareOut(copies, spaces, (sum, seat) => {
      const sides = seat === undefined ? SIDES.filter((side) => side === sharedSide(players)) : sidesOf(players, seat);
      const piles = sides.map((side) => deal[SIDES.indexOf(side)]);
      piles.reduce((fewest, pile) => (pile.length < fewest.length ? pile : fewest)).push(sum);
    });
    return deal.map((numbers) => numbers.sort((a, b) => b - a));
  }

  private takerOf(sum: number, takers: readonly number[]): number {
    const { loads, leads, large } = this;
    let best = takers[0];
    for (let i = 1; i < takers.length; i++) {
      const seat = takers[i];
      const need = sum >= LARGE_SUM ? Math.max(0, large[seat]) - Math.max(0, large[best]) : 0;
      if (need > 0 || (need === 0 && loads[seat] - leads[seat] < loads[best] - leads[best])) best = seat;
    }
    return best;
  }
}
