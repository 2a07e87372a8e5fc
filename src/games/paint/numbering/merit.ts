// How good a game some sums make: of the wanted length, within the rules, varied, and neither single dice nor rare.
import { LIMITS } from '../../../core/limits.js';
import { GRID } from '../../../core/mask.js';
import { LARGEST_SUM } from '../options.js';
import { ADDED_SUM, addedAmong, type Brief, type SumRules } from './brief.js';
import { estimateTurns, TURNS_PER_SPACE } from './estimate.js';

/** The merit that is lost for each sum from 1 up, on a sheet with the usual number of paint spaces. */
const DULLNESS = [0.3, 0.3, 0.3, 0.3, 0.25, 0.2, 0.02, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0.05, 0.15, 0.4, 0.8, 1.5, 2, 3, 4];
const USUAL_SPACES = 20;
const PUBLISHED_MEAN = 11;
/** And for each pip by which the mean is low, each turn off the aim, each missing added sum and each step out of bounds. */
const SMALLNESS = 2.6;
const LATENESS = 5;
const EARLINESS = 1.2;
const SHORTFALL = 2;
const STRAYING = 60;
/** The merit of one more distinct sum, in which a rare one counts only in part. It takes more to vary many sums. */
const VARIETY = { inPatches: 0.35, squares: 1.3 };
const TIE_BREAK = 0.15;
/** Within narrower bounds than so many sums, small ones are what was asked for, and cost less. */
const FULL_RANGE = 18;

const ROOTS = Float64Array.from({ length: GRID * GRID + 1 }, (_, copies) => Math.sqrt(copies));

/** It is cleared and given a plan's sums at every step of a search, so it allocates nothing. */
export class Merit {
  /** Of the sums last judged: their turns, how good they are whatever those, and whether they keep the rules. */
  estimate = 0;
  interest = 0;
  lawful = false;
  private readonly rules: SumRules;
  private readonly turnsPerSpace: Float64Array;
  private readonly dullness: Float64Array;
  private readonly variety: number;
  private readonly wantedMean: number;
  private readonly copies = new Int32Array(LARGEST_SUM + 1);
  private strays = 0;

  constructor({ level, largestPatch }: Brief, rules: SumRules) {
    this.rules = rules;
    this.turnsPerSpace = TURNS_PER_SPACE[level.player];
    // Without patches, small sums are the only way to make room.
    const room = largestPatch > 1 ? Math.min(1, (rules.most - rules.least + 1) / FULL_RANGE) : 0;
    this.dullness = Float64Array.from(DULLNESS, (loss, i) => (i + 1 < ADDED_SUM ? loss * room ** 4 : loss));
    this.variety = largestPatch > 1 ? VARIETY.inPatches : VARIETY.squares;
    this.wantedMean = Math.min(PUBLISHED_MEAN, 0.6 * rules.most);
  }

  clear(): void {
    for (let sum = this.rules.least; sum <= this.rules.most; sum++) this.copies[sum] = 0;
    this.strays = 0;
  }

  add(sum: number): void {
    const within = Math.min(Math.max(sum, this.rules.least), this.rules.most);
    this.strays += Math.abs(sum - within);
    this.copies[within]++;
  }

  /** At `aim` estimated turns; with 0, their fewness counts far more than the sums. */
  judge(aim: number): number {
    const { copies, rules } = this;
    let spaces = 0;
    let total = 0;
    let roots = 0;
    let added = 0;
    let dullness = 0;
    for (let sum = rules.least; sum <= rules.most; sum++) {
      spaces += copies[sum];
      total += sum * copies[sum];
      roots += ROOTS[copies[sum]];
      dullness += this.dullness[sum - 1] * copies[sum];
      if (sum >= ADDED_SUM) added += copies[sum];
    }
    const strays = this.strays + Math.max(0, LIMITS.minSpaces - spaces);
    const lacking = Math.max(0, addedAmong(spaces, rules) - added);
    this.estimate = estimateTurns(copies, this.turnsPerSpace);
    this.lawful = strays === 0 && lacking === 0;
    const late = this.estimate - aim;
    const faults = STRAYING * strays + SHORTFALL * lacking + (late > 0 ? LATENESS * late : -EARLINESS * late);
    const smallness = SMALLNESS * Math.max(0, this.wantedMean - total / spaces);
    this.interest = (this.variety * roots * roots - USUAL_SPACES * dullness) / spaces - smallness;
    return (aim > 0 ? 1 : TIE_BREAK) * this.interest - faults;
  }
}
