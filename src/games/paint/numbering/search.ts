// Searches for a plan: the picture's cut, its numbered squares and, where they are free, its headers.
//
// One number a square is the case of patches of size 1, in which only the headers can move. The search steers by
// `Merit`, far cheaper than playing. It proves nothing: it proposes plans, and only simulated games accept one.
import { GRID } from '../../../core/mask.js';
import { type Changing, Cut, type Patches, walk } from '../patches/cut.js';
import { SIDES } from '../puzzle.js';
import type { Stream } from '../simulator/stream.js';
import { dealSides } from '../spaces.js';
import type { Brief } from './brief.js';
import { Merit } from './merit.js';
import { areClassic, type Headers, type Plan, sumsOfPlan } from './plan.js';
import { TunedHeaders } from './tuned-headers.js';

const FIRST_THRESHOLD = 0.9;
/** At an effort of 1. */
const STEPS_PER_SQUARE = 40;
const STEPS_PER_LINE = 80;
const QUICK_SUM = 7;
/** The merit that is lost by tuned headers that are far from 1 to 12, where patches leave room to mind that. */
const ROUGHNESS = 0.15;
/** And by a junior's patches for each square of their mean size, as a child finds a long one hard to follow. */
const SPRAWL = 0.7;

/** Level headers give every space the same sum, so the search starts within the bounds. */
function levelHeaders({ sums: { least, most, mean } }: Brief): Headers {
  const sum = Math.min(Math.max(least, mean?.least ?? 0, QUICK_SUM), most);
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
  private readonly mindsHeaders: boolean;
  private readonly mindsSizes: boolean;
  private readonly stream: Stream;

  /** It `tunes` the headers from those that are given, or else from level ones. */
  constructor(
    brief: Brief,
    strict: boolean,
    headers: Headers | undefined,
    start: Patches,
    stream: Stream,
    tunes = !headers,
  ) {
    this.merit = new Merit(brief, strict);
    this.fixed = tunes ? undefined : headers;
    this.stream = stream;
    this.cut = new Cut(brief.zones, start, brief.largestPatch, stream);
    this.tuned = new TunedHeaders(this.cut.squares, headers ?? levelHeaders(brief), stream);
    const joins = brief.largestPatch > 1;
    this.mindsHeaders = tunes && joins;
    this.mindsSizes = brief.few !== undefined;
    this.parts = [...(joins ? [this.cut] : []), ...(tunes ? [this.tuned] : [])];
    this.steps =
      (joins ? STEPS_PER_SQUARE * this.cut.squares.length : 0) + (tunes ? STEPS_PER_LINE * this.tuned.lines.length : 0);
    this.judge(0);
  }

  /** Whether it has anything to change. */
  get moves(): boolean {
    return this.parts.length > 0;
  }

  get kind(): 'classic' | 'ladder' | 'tuned' {
    return !this.fixed ? 'tuned' : areClassic(this.fixed) ? 'classic' : 'ladder';
  }

  /** Walks on towards the best sums at `aim` estimated turns; with 0, towards the fewest turns. */
  walk(aim: number, effort = 1): void {
    walk(this.parts, Math.ceil(effort * this.steps), FIRST_THRESHOLD, () => this.judge(aim));
    this.judge(aim);
  }

  /** Only if it is lawful. */
  plan(): Plan {
    const { copies, spaces, shares, suitsLevel } = this.merit;
    const cut = { headers: this.fixed ?? this.tuned.headers(), patches: this.cut.patches.slice() };
    const deal = shares?.deal(copies, spaces) ?? dealSides(sumsOfPlan(cut), this.stream.below(SIDES.length));
    return { ...cut, deal, suitsLevel };
  }

  private judge(aim: number): number {
    const { merit } = this;
    const { squares, patches } = this.cut;
    const { lines, rowLines, columnLines } = this.tuned;
    merit.clear();
    for (let i = 0; i < squares.length; i++) {
      if (patches[squares[i]] === squares[i]) merit.add(lines[rowLines[i]] + lines[columnLines[i]]);
    }
    const flaws =
      (this.mindsHeaders ? ROUGHNESS * this.tuned.roughness() : 0) +
      (this.mindsSizes ? SPRAWL * this.cut.meanSize() : 0);
    return merit.judge(aim) - (aim > 0 ? flaws : 0);
  }
}
