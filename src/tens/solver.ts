// Finds the best arrangement of twenty dice, and proves it.
import { DIE_FACES, POINTS, type ReserveRule, type Scorecard, type Setup } from './card.js';
import { handfulsIn, LINE_CODES, numbersOfLine, type Pool, poolOf } from './lines.js';
import { RESERVE_POINTS, reserveAward, runsInLine, scoreCard, sum } from './score.js';

export interface Solved {
  best: number;
  proven: boolean;
  solution: Scorecard;
  work: number;
}
const NO = -1000;
const ORDER = [1, 2, 0, 3];

export function solve(
  dice: readonly number[],
  setup: Setup,
  options: { reserveRule?: ReserveRule; workLimit?: number } = {},
): Solved {
  const { reserveRule, workLimit = 2e9 } = options;
  const lines = Array.from({ length: LINE_CODES }, (_, code) => numbersOfLine(code));
  const runPoints = lines.map((line) => sum(runsInLine(line, setup.bonus).map((run) => run.points)));
  const all = poolOf(dice);
  const reserves = handfulsIn(all).map((h) => {
    const pts = h.lines.map((l) => RESERVE_POINTS[reserveAward(lines[l], reserveRule)]);
    const points = Math.max(...pts);
    return { pool: all - h.pool, points, line: h.lines[pts.indexOf(points as 0)] };
  });
  const pairs = setup.highlighted?.length ? [[4, 6], [5, 5], [6, 4], []] : [[]];
  const memo = new Map<Pool, ReturnType<typeof handfulsIn>>();
  const hin = (pool: Pool) => {
    let h = memo.get(pool);
    if (!h) memo.set(pool, (h = handfulsIn(pool)));
    return h;
  };
  const dp = (tables: number[][]) => {
    const known = new Map<Pool, number>([[0, 0]]);
    const tops = tables.map((t) => new Map(hin(all).map((h) => [h, Math.max(...h.lines.map((l) => t[l]))])));
    const f = (k: number, pool: Pool): number => {
      let v = known.get(pool);
      if (v !== undefined) return v;
      v = NO;
      for (const h of hin(pool)) v = Math.max(v, (tops[k].get(h) as number) + f(k + 1, pool - h.pool));
      known.set(pool, v);
      return v;
    };
    return f;
  };
  const colMax = dp([runPoints, runPoints, runPoints, runPoints]);
  const prefix = [1, 2, 3, 4].map((n) => {
    const t = new Int32Array(DIE_FACES ** n);
    lines.forEach((line, code) => {
      const key = ORDER.slice(0, n).reduce((k, r) => k * 6 + line[r] - 1, 0);
      t[key] = Math.max(t[key], runPoints[code]);
    });
    return t;
  });
  const jobs = pairs
    .flatMap((pair) => {
      const tables = ORDER.map((r) =>
        lines.map((line, code) => {
          let p = runPoints[code];
          setup.smallBoxes?.forEach(([y, x], i) => {
            if (y - 1 === r && line[x - 1] === i + 1) p += POINTS.smallBox;
          });
          setup.highlighted?.forEach(([y, x], i) => {
            if (pair.length && y - 1 === r && line[x - 1] !== pair[i]) p = NO;
          });
          return p;
        }),
      );
      const rowMax = dp(tables);
      return reserves.map((reserve) => {
        const base = reserve.points + (pair.length ? 5 : 0);
        return { reserve, base, tables, rowMax, bound: base + rowMax(0, reserve.pool) + colMax(0, reserve.pool) };
      });
    })
    .sort((a, b) => b.bound - a.bound);
  let best = -1,
    work = 0;
  let rows: number[] = [],
    reserveLine = 0;
  const chosen = [0, 0, 0, 0];
  for (const job of jobs) {
    if (job.bound <= best) break;
    const cap = colMax(0, job.reserve.pool);
    const go = (k: number, pool: Pool, got: number, a: number, b: number, c: number, d: number, cols: number): void => {
      if (k === 4) {
        best = got + cols;
        rows = [...chosen];
        reserveLine = job.reserve.line;
        return;
      }
      const t = prefix[k],
        table = job.tables[k];
      for (const h of hin(pool)) {
        const rest = job.rowMax(k + 1, pool - h.pool);
        for (const l of h.lines) {
          work++;
          const g = got + table[l];
          if (g + rest + cols <= best) continue;
          const n = lines[l];
          const A = a * 6 + n[0] - 1,
            B = b * 6 + n[1] - 1,
            C = c * 6 + n[2] - 1,
            D = d * 6 + n[3] - 1;
          const cb = Math.min(cols, t[A] + t[B] + t[C] + t[D]);
          if (g + rest + cb <= best || work > workLimit) continue;
          chosen[ORDER[k]] = l;
          go(k + 1, pool - h.pool, g, A, B, C, D, cb);
        }
      }
    };
    go(0, job.reserve.pool, job.base, 0, 0, 0, 0, cap);
  }
  const solution: Scorecard = {
    ...setup,
    playArea: rows.map((l) => [...lines[l]]),
    reserve: [...lines[reserveLine]],
    ...(reserveRule === 'any-order' && { reserveRule }),
  };
  return { best: scoreCard(solution).total, proven: work <= workLimit, solution, work };
}
