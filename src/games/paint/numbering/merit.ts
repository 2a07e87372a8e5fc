// How good a game some sums make: of the wanted length, of the level, varied, and neither single dice nor rare.
import { LIMITS } from '../../../core/limits.js';
import { GRID } from '../../../core/mask.js';
import { FACES } from '../dice.js';
import { LARGE_SUM, LARGEST_SUM } from '../levels.js';
import { SQUARES, squaresIn } from '../patches/cut.js';
import type { Difficulty } from '../puzzle.js';
import type { Brief } from './brief.js';
import { ESTIMATES, type Estimate, estimateTurns } from './estimate.js';
import { Shares } from './shares.js';

/** The merit that is lost for each sum from 1 up, on a sheet with the usual number of paint spaces. */
const DULLNESS = [0.3, 0.3, 0.3, 0.3, 0.25, 0.2, 0.02, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0.05, 0.2, 0.7, 1.5, 2.5, 4, 5, 6];
const USUAL_SPACES = 20;
/** Within narrower bounds than so many sums, small ones are what was asked for, and cost less. */
const FULL_RANGE = 18;
/** The mean sum that a level would like, which is at most so far up its range. */
const LIKED_MEANS: Record<Difficulty, number> = { junior: 6, easy: 8.5, normal: 11.5, hard: 14 };
const FAR_UP = 0.65;
/** The merit of one more distinct sum, in which a rare one counts only in part. It takes more to vary many sums. */
const VARIETY = { inPatches: 0.35, squares: 1.3 };

/** The merit that is lost for each of these. */
const COSTS = {
  pipBelowLikedMean: 2.6,
  pipAboveForJuniors: 1.5,
  turnLate: 5,
  turnEarly: 1.2,
  stepOutOfBounds: 60,
  emptySeat: 30,
  /** By a seat that has run out of spaces. */
  rollOfWaiting: 2,
  repeatAtSeat: 0.5,
  /** Over a junior picture's share of the numbers, as its patches would be smaller than the decoys. */
  telltaleSpace: 0.9,
};
/** And for each step by which the level's rules are missed, where they bind and where they may give way. */
const MISS = { strict: 3, loose: 0.4 };
/** What a sum out of the level's range, and a large sum or a space too few, count against a pip of the total. */
const STEPS = { stray: 3, lacking: 3, pip: 0.5 };
/** A junior's game has at least so many paint spaces, however small the picture. */
const FEWEST_FOR_JUNIORS = 13;
/** How much good sums count in a search for the fewest turns. */
const TIE_BREAK = 0.15;

const ROOTS = Float64Array.from({ length: GRID * GRID + 1 }, (_, copies) => Math.sqrt(copies));

/** It is cleared and given a plan's sums at every step of a search, so it allocates nothing. */
export class Merit {
  /** Of the sums last judged: how many they are, their turns, and how good they are whatever those. */
  spaces = 0;
  estimate = 0;
  interest = 0;
  /** Whether they keep the level's rules, and whether they keep all the rules that bind. */
  suitsLevel = false;
  lawful = false;
  readonly copies = new Int32Array(LARGEST_SUM + 1);
  readonly shares: Shares | undefined;
  private readonly brief: Brief;
  private readonly strict: boolean;
  private readonly model: Estimate;
  private readonly dullness: Float64Array;
  private readonly variety: number;
  private readonly likedMean: number;
  private readonly likedSpaces: number;
  private outOfBounds = 0;

  /** Unless it is `strict`, the level's rules are only preferred. */
  constructor(brief: Brief, strict: boolean) {
    const { difficulty, largestPatch, sums, seats, few, zones } = brief;
    this.brief = brief;
    this.strict = strict;
    this.shares = seats && new Shares(brief, seats);
    this.model = ESTIMATES[difficulty];
    // Without patches, small sums are the only way to make room. To a junior they are not dull.
    const minded = largestPatch > 1 && difficulty !== 'junior';
    const room = minded ? Math.min(1, (sums.most - sums.least + 1) / FULL_RANGE) : 0;
    this.dullness = Float64Array.from(DULLNESS, (loss, i) => (i < FACES ? loss * room ** 4 : loss));
    this.variety = largestPatch > 1 ? VARIETY.inPatches : VARIETY.squares;
    // Seats have no mean to keep.
    this.likedMean =
      seats && !few ? 0 : Math.min(LIKED_MEANS[difficulty], sums.least + FAR_UP * (sums.most - sums.least));
    this.likedSpaces = few ? Math.max(FEWEST_FOR_JUNIORS, (few.numbers * squaresIn(zones).length) / SQUARES) : SQUARES;
  }

  clear(): void {
    const { least, most } = this.brief.bounds;
    for (let sum = least; sum <= most; sum++) this.copies[sum] = 0;
    this.spaces = this.outOfBounds = 0;
  }

  add(sum: number): void {
    const { least, most } = this.brief.bounds;
    const within = Math.min(Math.max(sum, least), most);
    this.outOfBounds += Math.abs(sum - within);
    this.copies[within]++;
    this.spaces++;
  }

  /** At `aim` estimated turns; with 0, their fewness counts far more than the sums. */
  judge(aim: number): number {
    const { copies, spaces, shares } = this;
    const { bounds, sums, few } = this.brief;
    let total = 0;
    let roots = 0;
    let dullness = 0;
    let strays = 0;
    let large = 0;
    for (let sum = bounds.least; sum <= bounds.most; sum++) {
      const count = copies[sum];
      total += sum * count;
      roots += ROOTS[count];
      dullness += this.dullness[sum - 1] * count;
      strays += count * Math.max(0, sums.least - sum, sum - sums.most);
      if (sum >= LARGE_SUM) large += count;
    }
    shares?.shareOut(copies, spaces);
    this.estimate = shares ? this.model.fixed + shares.rolls : estimateTurns(copies, this.model);
    const pips = sums.mean ? Math.max(0, sums.mean.least * spaces - total, total - sums.mean.most * spaces) : 0;
    const lacking =
      (shares?.lacking ?? Math.max(0, (sums.large ?? 0) - large)) + (few ? Math.max(0, spaces - few.spaces) : 0);
    const miss = STEPS.stray * (shares?.strays ?? strays) + STEPS.lacking * lacking + STEPS.pip * pips;
    const outOfBounds = this.outOfBounds + Math.max(0, LIMITS.minSpaces - spaces);
    this.suitsLevel = miss === 0 && !shares?.empty;
    this.lawful = outOfBounds === 0 && (this.suitsLevel || !this.strict);
    this.interest =
      (this.variety * roots * roots - USUAL_SPACES * dullness) / spaces -
      COSTS.pipBelowLikedMean * Math.max(0, this.likedMean - total / spaces) -
      COSTS.pipAboveForJuniors * (few ? Math.max(0, total / spaces - this.likedMean) : 0) -
      COSTS.repeatAtSeat * (shares?.repeats ?? 0) -
      COSTS.telltaleSpace * Math.max(0, spaces - this.likedSpaces);
    const late = this.estimate - aim;
    const faults =
      COSTS.stepOutOfBounds * outOfBounds +
      COSTS.emptySeat * (shares?.empty ?? 0) +
      COSTS.rollOfWaiting * (shares?.waiting ?? 0) +
      // A mean that has given way is still drawn up by the liked one.
      (this.strict ? MISS.strict * miss : MISS.loose * (miss - STEPS.pip * pips)) +
      (late > 0 ? COSTS.turnLate * late : -COSTS.turnEarly * late);
    return (aim > 0 ? 1 : TIE_BREAK) * this.interest - faults;
  }
}
