// Searches for a plan: the picture's cut, its numbered squares and, where they are free, its headers.
//
// One number a square is the case of patches of size 1, in which only the headers can move. The search steers by
// `Merit`, far cheaper than playing. It proves nothing: it proposes plans, and only simulated games accept one.
import { GRID } from '../../../core/mask.js';
import { type Changing, Cut, type Patches, walk } from '../patches/cut.js';
import type { Stream } from '../simulator/stream.js';
import { ADDED_SUM, type Brief, type SumRules } from './brief.js';
import { Merit } from './merit.js';
import type { Headers, Plan } from './plan.js';
import { TunedHeaders } from './tuned-headers.js';

const FIRST_THRESHOLD = 0.9;
/** At an effort of 1. */
const STEPS_PER_SQUARE = 40;
const STEPS_PER_LINE = 80;

/** Level headers give every space the same sum, so the search starts within the bounds. */
function levelHeaders({ least, most }: SumRules): Headers {
  const sum = Math.min(Math.max(least, ADDED_SUM), most);
  return { rowHeaders: Array(GRID).fill(0), columnHeaders: Array(GRID).fill(sum) };
}

export class PlanSearch {
  /** Of the plan as it stands. */
  readonly merit: Merit;
  private readonly fixed: Headers | undefined;
  private readonly cut: Cut;
  private readonly tuned: TunedHeaders;
  private readonly parts: Changing[];
  private readonly steps: number;

  /** Without `headers`, it tunes its own. */
  constructor(brief: Brief, rules: SumRules, headers: Headers | undefined, start: Patches, stream: Stream) {
    this.merit = new Merit(brief, rules);
    this.fixed = headers;
    this.cut = new Cut(brief.zones, start, brief.largestPatch, stream);
    this.tuned = new TunedHeaders(this.cut.squares, headers ?? levelHeaders(rules), stream);
    const joins = brief.largestPatch > 1;
    this.parts = [...(joins ? [this.cut] : []), ...(headers ? [] : [this.tuned])];
    this.steps =
      (joins ? STEPS_PER_SQUARE * this.cut.squares.length : 0) +
      (headers ? 0 : STEPS_PER_LINE * this.tuned.lines.length);
    this.judge(0);
  }

  /** Whether it has anything to change. */
  get moves(): boolean {
    return this.parts.length > 0;
  }

  get tunes(): boolean {
    return !this.fixed;
  }

  /** Walks on towards the best sums at `aim` estimated turns; with 0, towards the fewest turns. */
  walk(aim: number, effort = 1): void {
    walk(this.parts, Math.ceil(effort * this.steps), FIRST_THRESHOLD, () => this.judge(aim));
    this.judge(aim);
  }

  plan(): Plan {
    return { headers: this.fixed ?? this.tuned.headers(), patches: this.cut.patches.slice() };
  }

  private judge(aim: number): number {
    const { merit } = this;
    const { squares, patches } = this.cut;
    const { lines, rowLines, columnLines } = this.tuned;
    merit.clear();
    for (let i = 0; i < squares.length; i++) {
      if (patches[squares[i]] === squares[i]) merit.add(lines[rowLines[i]] + lines[columnLines[i]]);
    }
    return merit.judge(aim);
  }
}
