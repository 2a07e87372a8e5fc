// Searches for tuned headers, and keeps the most interesting ones for every length of game.
//
// Only the lines (rows and columns) that hold paint spaces matter. A step raises or lowers a run of them by one, or does that
// twice in opposite directions, and is kept unless it loses more than a threshold that sinks to nothing. Steps are
// judged by `estimateTurns`, far cheaper than playing. The search proves nothing: it proposes
// candidates, and only simulated games accept one.
import { GRID, isPainted } from '../../../core/mask.js';
import type { Headers } from '../deal.js';
import { LARGEST_SUM } from '../options.js';
import type { Stream } from '../simulator/stream.js';
import { ADDED_SUM, addedAmong, type Brief, type SumRules } from './brief.js';
import { estimateTurns, TURNS_PER_SPACE } from './estimate.js';
import { spreadHeaders } from './headers.js';

export interface Candidate {
  estimate: number;
  interest: number;
  /** The headers of the rows in use, then those of the columns in use. */
  lines: Int32Array;
}

/** What one more distinct sum is worth, against raising every sum by one. */
const VARIETY = 0.5;
/** The interest that a step loses for each turn over the aim, and for each missing sum of `ADDED_SUM` or more. */
const LATENESS = 2;
const SHORTFALL = 0.6;
const FIRST_THRESHOLD = 0.5;
const SHELVES_PER_TURN = 5;

const ROOTS = Float64Array.from({ length: GRID * GRID + 1 }, (_, copies) => Math.sqrt(copies));

export class HeaderSearch {
  private readonly rules: SumRules;
  private readonly stream: Stream;
  private readonly turnsPerSpace: Float64Array;
  private readonly rows: number[];
  private readonly columns: number[];
  /** For each line, the lines that cross it at a paint space. */
  private readonly crossing: Int32Array[];
  private readonly spaces: number;
  private readonly lines: Int32Array;
  /** How many paint spaces have each sum, as of the last `count`. */
  private readonly copies = new Int32Array(LARGEST_SUM + 1);
  /** The best candidate for each fifth of a turn. */
  private readonly shelves = new Map<number, Candidate>();

  constructor({ mask, level }: Brief, rules: SumRules, stream: Stream) {
    const all = Array.from({ length: GRID }, (_, i) => i);
    this.rules = rules;
    this.stream = stream;
    this.turnsPerSpace = TURNS_PER_SPACE[level.player];
    this.rows = all.filter((row) => all.some((column) => isPainted(mask, row, column)));
    this.columns = all.filter((column) => all.some((row) => isPainted(mask, row, column)));
    this.crossing = this.rows.map((row) =>
      Int32Array.from(this.columns.flatMap((column, i) => (isPainted(mask, row, column) ? this.rows.length + i : []))),
    );
    this.spaces = this.crossing.reduce((total, { length }) => total + length, 0);
    // Level headers give every space the same sum, so the search starts within all the rules.
    const sum = Math.min(Math.max(rules.least, ADDED_SUM), rules.most);
    this.lines = new Int32Array(this.rows.length + this.columns.length).fill(sum, this.rows.length);
  }

  /** Walks on for so many steps, towards the most interest within `aim` estimated turns; with 0, the fewest turns. */
  walk(aim: number, steps: number): void {
    const { lines, stream } = this;
    const kept = lines.slice();
    let merit = this.judge(aim);
    for (let step = steps; step > 0; step--) {
      const by = stream.below(2) * 2 - 1;
      this.shiftRun(by);
      if (stream.below(2) === 0) this.shiftRun(-by);
      const next = this.judge(aim);
      if (next >= merit - (FIRST_THRESHOLD * step) / steps) {
        merit = next;
        kept.set(lines);
      } else lines.set(kept);
    }
  }

  /** The best candidate found for each length of game, quickest first. */
  candidates(): Candidate[] {
    return [...this.shelves.values()].sort((a, b) => a.estimate - b.estimate);
  }

  /** Where the walk stands. */
  headers(): Headers {
    return spreadHeaders(this.rows, this.columns, [...this.lines]);
  }

  headersOf({ lines }: Candidate): Headers {
    return spreadHeaders(this.rows, this.columns, [...lines]);
  }

  /** The run takes along any level neighbours that it would otherwise pass, so headers never fall along an edge. */
  private shiftRun(by: number): void {
    const { lines, stream } = this;
    const rowCount = this.rows.length;
    let first = stream.below(lines.length);
    const start = first < rowCount ? 0 : rowCount;
    const end = first < rowCount ? rowCount - 1 : lines.length - 1;
    let last = first;
    const reach = stream.below(4);
    if (reach === 0) first = start;
    if (reach === 1) last = end;
    if (by > 0) while (last < end && lines[last + 1] === lines[last]) last++;
    else while (first > start && lines[first - 1] === lines[first]) first--;
    for (let line = first; line <= last; line++) lines[line] += by;
  }

  /** False if a sum is out of bounds, or if no shift between rows and columns could keep every header at 0 or more. */
  private count(): boolean {
    const { lines, copies, crossing } = this;
    const { least, most } = this.rules;
    if (lines[0] + lines[crossing.length] < 0) return false;
    for (let sum = least; sum <= most; sum++) copies[sum] = 0;
    for (let row = 0; row < crossing.length; row++) {
      const columns = crossing[row];
      const header = lines[row];
      if (header + lines[columns[0]] < least || header + lines[columns[columns.length - 1]] > most) return false;
      for (let i = 0; i < columns.length; i++) copies[header + lines[columns[i]]]++;
    }
    return true;
  }

  /** Interest is the mean sum, plus the number of distinct sums, in which a rare one counts only in part. */
  private judge(aim: number): number {
    if (!this.count()) return Number.NEGATIVE_INFINITY;
    const { copies, spaces, rules } = this;
    let total = 0;
    let roots = 0;
    let added = 0;
    for (let sum = rules.least; sum <= rules.most; sum++) {
      total += sum * copies[sum];
      roots += ROOTS[copies[sum]];
      if (sum >= ADDED_SUM) added += copies[sum];
    }
    const interest = (total + VARIETY * roots * roots) / spaces;
    const estimate = estimateTurns(copies, this.turnsPerSpace);
    const lacking = Math.max(0, addedAmong(spaces, rules) - added);
    if (lacking === 0) this.shelve(estimate, interest);
    const faults = LATENESS * Math.max(0, estimate - aim) + SHORTFALL * lacking;
    return (aim > 0 ? interest : 0) - faults;
  }

  private shelve(estimate: number, interest: number): void {
    const shelf = (estimate * SHELVES_PER_TURN) | 0;
    if (interest > (this.shelves.get(shelf)?.interest ?? 0)) {
      this.shelves.set(shelf, { estimate, interest, lines: this.lines.slice() });
    }
  }
}
