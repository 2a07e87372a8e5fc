// Searches for the picture's cut and its numbered squares, under headers that are already chosen.
//
// It looks for the game of the wanted length with the best sums: varied, and neither single dice nor rare. As with
// headers, `estimateTurns` steers it, and only simulated games accept what it finds.

import { LIMITS } from '../../../core/limits.js';
import type { Headers } from '../deal.js';
import { ADDED_SUM, addedAmong, type Brief, type SumRules } from '../numbering/brief.js';
import { estimateTurns, TURNS_PER_SPACE } from '../numbering/estimate.js';
import { LARGEST_SUM } from '../options.js';
import type { Stream } from '../simulator/stream.js';
import { Cut, columnOf, type Patches, rowOf, SQUARES } from './cut.js';

/** The merit that is lost for each sum from 1 up. */
const DULLNESS = [0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.05, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0.05, 0.15, 0.4, 0.8, 1.5, 2, 3, 4];
/** And for each pair of equal sums, each turn off the aim, each missing added sum and each step out of bounds. */
const SAMENESS = 0.06;
const LATENESS = 2;
const EARLINESS = 1.2;
const SHORTFALL = 3;
const STRAYING = 60;
const FIRST_THRESHOLD = 0.9;
/** Within narrower bounds than so many sums, small and equal ones are what was asked for, and cost less. */
const FULL_RANGE = 18;

export class CutSearch {
  readonly headers: Headers;
  /** Of the cut as it stands: its turns, and whether it keeps the rules. */
  estimate = 0;
  lawful = false;
  private readonly cut: Cut;
  private readonly rules: SumRules;
  private readonly turnsPerSpace: Float64Array;
  private readonly dullness: Float64Array;
  private readonly sameness: number;
  private readonly sumAt: Int32Array;
  private readonly copies = new Int32Array(LARGEST_SUM + 1);

  constructor(brief: Brief, rules: SumRules, headers: Headers, start: Patches, stream: Stream) {
    this.headers = headers;
    this.cut = new Cut(brief.zones, start, brief.largestPatch, stream);
    this.rules = rules;
    this.turnsPerSpace = TURNS_PER_SPACE[brief.level.player];
    const room = Math.min(1, (rules.most - rules.least + 1) / FULL_RANGE);
    this.dullness = Float64Array.from(DULLNESS, (loss, i) => (i + 1 < ADDED_SUM ? loss * room ** 4 : loss));
    this.sameness = SAMENESS * room;
    this.sumAt = Int32Array.from(
      { length: SQUARES },
      (_, square) => headers.rowHeaders[rowOf(square)] + headers.columnHeaders[columnOf(square)],
    );
    this.judge(0);
  }

  /** Walks on for so many steps, towards the best sums at `aim` estimated turns; with 0, towards the fewest turns. */
  walk(aim: number, steps: number): void {
    this.cut.walk(steps, FIRST_THRESHOLD, () => this.judge(aim));
    this.judge(aim);
  }

  patches(): Patches {
    return this.cut.patches.slice();
  }

  private judge(aim: number): number {
    const { copies, sumAt, rules } = this;
    const { squares, patches } = this.cut;
    const { least, most } = rules;
    for (let sum = least; sum <= most; sum++) copies[sum] = 0;
    let spaces = 0;
    let strays = 0;
    let added = 0;
    let dullness = 0;
    for (let i = 0; i < squares.length; i++) {
      if (patches[squares[i]] !== squares[i]) continue;
      const raw = sumAt[squares[i]];
      const sum = Math.min(Math.max(raw, least), most);
      strays += Math.abs(raw - sum);
      spaces++;
      if (sum >= ADDED_SUM) added++;
      dullness += this.dullness[sum - 1] + this.sameness * copies[sum]++;
    }
    strays += Math.max(0, LIMITS.minSpaces - spaces);
    const lacking = Math.max(0, addedAmong(spaces, rules) - added);
    this.estimate = estimateTurns(copies, this.turnsPerSpace);
    this.lawful = strays === 0 && lacking === 0;
    const late = this.estimate - aim;
    const faults = STRAYING * strays + SHORTFALL * lacking + (late > 0 ? LATENESS * late : -EARLINESS * late);
    return -faults - (aim > 0 ? dullness : 0);
  }
}
