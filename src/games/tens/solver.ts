// Finds the best arrangement of twenty dice, and proves it.
//
// A total is the Reserve, the highlighted squares, the rows and the columns. The first two are settled by trying each
// case; the Play Area is then filled a line at a time, by branch and bound. No branch can score more than
//   - in the direction being filled: its points so far, plus the best that the dice left can do in the lines left;
//   - across: the best that the sixteen dice can do there, nor the best that each crossing line can still reach.
// Either the rows score at least as much as the columns or the other way round. So each case is searched once by rows
// and once by columns, and each search may assume that the lines across score no more than its own.
// The search ends when no branch can beat the best found, which proves it, or when its work is used up.

import { sumOf } from '../../core/arithmetic.js';
import { DicepressError } from '../../core/errors.js';
import { notice } from '../../core/notice.js';
import {
  type Bounds,
  boundsOf,
  type Direction,
  FILL_ORDER,
  HANDFULS,
  LINES,
  listPools,
  type Pool,
  type WantedNumber,
} from './bounds.js';
import {
  DICE_PER_CARD,
  DIE_FACES,
  LINE_LENGTH,
  POINTS,
  type ReserveRule,
  type Scorecard,
  type Setup,
  TARGET_SUM,
} from './card.js';
import { RESERVE_POINTS, reserveAward, runsInLine, scoreCard } from './score.js';

export interface Solved {
  best: number;
  /** False when the search gave up, so that `best` is only the best known. */
  proven: boolean;
  solution: Scorecard;
  /** How many handfuls and lines were tried. */
  work: number;
}

export interface SolveOptions {
  reserveRule?: ReserveRule;
  /** The search gives up past this much work, though never before it has an arrangement. */
  workLimit?: number;
}

const WORK_LIMIT = 100_000_000;

interface Reserve {
  code: number;
  points: number;
  /** The sixteen dice left for the Play Area. */
  rest: Pool;
}

/** One Reserve, one way with the highlighted squares, and one direction to fill in. */
interface Case {
  reserve: Reserve;
  /** For the Reserve and the highlighted squares. */
  settled: number;
  direction: Direction;
  along: Bounds;
  across: Bounds;
  ceiling: number;
}

/** Every four dice that can be set aside, in their best order. */
function listReserves({ handfuls, rests }: Pool, rule: ReserveRule | undefined): Reserve[] {
  return handfuls.map((handful, i) =>
    HANDFULS[handful].codes
      .map((code) => ({ code, points: RESERVE_POINTS[reserveAward(LINES[code], rule)], rest: rests[i] }))
      .reduce((best, other) => (other.points > best.points ? other : best)),
  );
}

/** Each way for the highlighted squares to make ten, and leaving them free at no points. */
function listPins({ highlighted }: Setup): WantedNumber[][] {
  const pins: WantedNumber[][] = [[]];
  if (!highlighted?.length) return pins;
  for (let number = TARGET_SUM - DIE_FACES; number <= DIE_FACES; number++) {
    pins.push(highlighted.map((square, i) => ({ square, number: i === 0 ? number : TARGET_SUM - number })));
  }
  return pins;
}

const runPointsByBonus: Int16Array[] = [];

/** By line code. */
function runPointsFor(bonus: number): Int16Array {
  runPointsByBonus[bonus] ??= Int16Array.from(LINES, (line) => sumOf(runsInLine(line, bonus).map((run) => run.points)));
  return runPointsByBonus[bonus];
}

/** The most promising first, since a good score found early prunes the rest. */
function listCases(dice: readonly number[], setup: Setup, rule: ReserveRule | undefined): Case[] {
  const pools = listPools(dice);
  const reserves = listReserves(pools[pools.length - 1], rule);
  const runPoints = runPointsFor(setup.bonus);
  const smallBoxes = (setup.smallBoxes ?? []).map((square, i) => ({ square, number: i + 1 }));
  const cases: Case[] = [];
  for (const pinned of listPins(setup)) {
    const rows = boundsOf(pools, runPoints, { smallBoxes, pinned }, 'rows');
    // With no square singled out, the search by columns would be the mirror image of the search by rows.
    const symmetric = smallBoxes.length + pinned.length === 0;
    const columns = symmetric ? rows : boundsOf(pools, runPoints, { smallBoxes, pinned }, 'columns');
    for (const reserve of reserves) {
      const settled = reserve.points + (pinned.length ? POINTS.highlighted : 0);
      const ceiling = settled + rows.poolBest[reserve.rest.id] + columns.poolBest[reserve.rest.id];
      cases.push({ reserve, settled, ceiling, direction: 'rows', along: rows, across: columns });
      if (!symmetric) cases.push({ reserve, settled, ceiling, direction: 'columns', along: columns, across: rows });
    }
  }
  return cases.sort((a, b) => b.ceiling - a.ceiling);
}

class Search {
  best = -1;
  work = 0;
  gaveUp = false;
  arrangement: Pick<Scorecard, 'playArea' | 'reserve'> = { playArea: [], reserve: [] };
  readonly #workLimit: number;
  /** The codes of the lines filled so far, by their place in the Play Area. */
  readonly #codes = [0, 0, 0, 0];

  constructor(workLimit: number) {
    this.#workLimit = workLimit;
  }

  run(cases: readonly Case[]): void {
    for (const next of cases) {
      if (this.gaveUp || next.ceiling <= this.best) return;
      const pool = next.reserve.rest;
      this.#fill(next, pool, 0, next.across.poolBest[pool.id], 0, 0, 0, 0);
    }
  }

  /** The keys hold the squares known so far of the four crossing lines. This is the hot loop, so it allocates nothing. */
  #fill(
    current: Case,
    pool: Pool,
    points: number,
    acrossMost: number,
    key0: number,
    key1: number,
    key2: number,
    key3: number,
  ): void {
    if (pool.lines === 0) {
      this.#keep(current, current.settled + points + acrossMost);
      return;
    }
    this.gaveUp = this.best >= 0 && this.work > this.#workLimit;
    const { settled, along, across } = current;
    const depth = LINE_LENGTH - pool.lines;
    const table = along.tables[depth];
    const reachable0 = across.tables[0].reachable[depth];
    const reachable1 = across.tables[1].reachable[depth];
    const reachable2 = across.tables[2].reachable[depth];
    const reachable3 = across.tables[3].reachable[depth];
    for (let i = 0; i < pool.handfuls.length && !this.gaveUp; i++) {
      const handful = pool.handfuls[i];
      const rest = pool.rests[i];
      const otherLines = points + along.poolBest[rest.id];
      this.work++;
      if (!this.#canWin(settled, otherLines + table.handfulBest[handful], acrossMost)) continue;
      for (const code of HANDFULS[handful].codes) {
        const alongMost = otherLines + table.points[code];
        this.work++;
        if (!this.#canWin(settled, alongMost, acrossMost)) continue;
        const line = LINES[code];
        const next0 = key0 * DIE_FACES + line[FILL_ORDER[0]] - 1;
        const next1 = key1 * DIE_FACES + line[FILL_ORDER[1]] - 1;
        const next2 = key2 * DIE_FACES + line[FILL_ORDER[2]] - 1;
        const next3 = key3 * DIE_FACES + line[FILL_ORDER[3]] - 1;
        const reachable = reachable0[next0] + reachable1[next1] + reachable2[next2] + reachable3[next3];
        if (!this.#canWin(settled, alongMost, reachable)) continue;
        this.#codes[FILL_ORDER[depth]] = code;
        const stillAcross = Math.min(acrossMost, reachable);
        this.#fill(current, rest, points + table.points[code], stillAcross, next0, next1, next2, next3);
        if (this.gaveUp) return;
      }
    }
  }

  #canWin(settled: number, alongMost: number, acrossMost: number): boolean {
    return settled + alongMost + Math.min(alongMost, acrossMost) > this.best;
  }

  #keep({ reserve, direction }: Case, total: number): void {
    const lines = this.#codes.map((code) => [...LINES[code]]);
    const playArea = direction === 'rows' ? lines : lines.map((_, row) => lines.map((column) => column[row]));
    this.best = total;
    this.arrangement = { playArea, reserve: [...LINES[reserve.code]] };
  }
}

/** Takes a valid set-up. The same dice, in any order, always give the same solution. */
export function solve(dice: readonly number[], setup: Setup, options: SolveOptions = {}): Solved {
  if (dice.length !== DICE_PER_CARD || !dice.every((die) => Number.isInteger(die) && die >= 1 && die <= DIE_FACES)) {
    throw new DicepressError(notice('too-few-dice', { dicePerCard: DICE_PER_CARD, dieFaces: DIE_FACES }));
  }
  const { reserveRule, workLimit = WORK_LIMIT } = options;
  const search = new Search(workLimit);
  search.run(listCases(dice, setup, reserveRule));
  const { bonus, highlighted, smallBoxes } = setup;
  const solution: Scorecard = {
    bonus,
    ...search.arrangement,
    ...(highlighted && { highlighted }),
    ...(smallBoxes && { smallBoxes }),
    ...(reserveRule === 'any-order' && { reserveRule }),
  };
  // Scored afresh: a search that gave up may have made the highlighted ten without counting it.
  return { best: scoreCard(solution).total, proven: !search.gaveUp, solution, work: search.work };
}
