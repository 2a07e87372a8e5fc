// Scores a filled scorecard, and keeps the reason for every point.

import { sumOf } from '../../core/arithmetic.js';
import { LINE_LENGTH, numberAt, POINTS, type Position, type ReserveRule, type Scorecard, TARGET_SUM } from './card.js';

/** Neighbouring squares of a row or column that add up to ten. */
export interface Run {
  squares: Position[];
  /** How many of them hold the Bonus #. */
  bonusSquares: number;
  points: number;
}

export const RESERVE_POINTS = {
  'four-of-a-kind': POINTS.reserveFour,
  'run-of-four': POINTS.reserveFour,
  'three-of-a-kind': POINTS.reserveThree,
  'run-of-three': POINTS.reserveThree,
  none: 0,
} as const;
export type ReserveAward = keyof typeof RESERVE_POINTS;

/** The first five are points. */
export interface Score {
  total: number;
  playArea: number;
  reserve: number;
  highlighted: number;
  smallBoxes: number;
  /** Rows from the top, then columns from the left. */
  runs: Run[];
  reserveAward: ReserveAward;
  /** The numbers, of 1 to 4, whose small box is in a square that holds them. */
  matchedSmallBoxes: number[];
}

/** The runs of ten in one row or column. `start` and `end` are as for `slice`. */
export function runsInLine(
  line: readonly number[],
  bonus: number,
): { start: number; end: number; bonusSquares: number; points: number }[] {
  const runs = [];
  for (let start = 0; start < line.length; start++) {
    let [end, total, bonusSquares] = [start, 0, 0];
    for (; end < line.length && total < TARGET_SUM; end++) {
      total += line[end];
      if (line[end] === bonus) bonusSquares++;
    }
    const points = (end - start) * POINTS.runSquare + bonusSquares * POINTS.bonusSquare;
    if (total === TARGET_SUM) runs.push({ start, end, bonusSquares, points });
  }
  return runs;
}

/** The numbers of each row from the top, or of each column from the left. */
export function linesOf({ playArea }: Scorecard, edge: 'row' | 'column'): number[][] {
  return edge === 'row' ? playArea : playArea.map((_, column) => playArea.map((row) => row[column]));
}

function runsOf(card: Scorecard): Run[] {
  const places = Array.from({ length: LINE_LENGTH }, (_, i) => i + 1);
  const rows = places.map((row) => places.map((column): Position => [row, column]));
  const columns = places.map((column) => places.map((row): Position => [row, column]));
  return [...rows, ...columns].flatMap((squares) => {
    const line = squares.map((square) => numberAt(card, square));
    return runsInLine(line, card.bonus).map(({ start, end, ...worth }) => ({
      squares: squares.slice(start, end),
      ...worth,
    }));
  });
}

/** The most neighbouring numbers that each differ from the one before by `step`. */
function longestStretch(numbers: readonly number[], step: number): number {
  let [longest, length] = [1, 1];
  for (let i = 1; i < numbers.length; i++) {
    length = numbers[i] - numbers[i - 1] === step ? length + 1 : 1;
    longest = Math.max(longest, length);
  }
  return longest;
}

/** The best award that a Reserve earns. */
export function reserveAward(reserve: readonly number[], rule: ReserveRule = 'ordered'): ReserveAward {
  const sorted = reserve.toSorted((a, b) => a - b);
  const alike = longestStretch(sorted, 0);
  const run =
    rule === 'any-order'
      ? longestStretch([...new Set(sorted)], 1)
      : Math.max(longestStretch(reserve, 1), longestStretch(reserve, -1));
  if (alike === 4) return 'four-of-a-kind';
  if (run === 4) return 'run-of-four';
  if (alike === 3) return 'three-of-a-kind';
  return run === 3 ? 'run-of-three' : 'none';
}

/** Takes a valid card; `parseScorecard` checks one that comes from outside. */
export function scoreCard(card: Scorecard): Score {
  const runs = runsOf(card);
  const award = reserveAward(card.reserve, card.reserveRule);
  const highlightedSum = sumOf((card.highlighted ?? []).map((square) => numberAt(card, square)));
  const matchedSmallBoxes = (card.smallBoxes ?? []).flatMap((square, i) =>
    numberAt(card, square) === i + 1 ? [i + 1] : [],
  );
  const parts = {
    playArea: sumOf(runs.map((run) => run.points)),
    reserve: RESERVE_POINTS[award],
    highlighted: highlightedSum === TARGET_SUM ? POINTS.highlighted : 0,
    smallBoxes: matchedSmallBoxes.length * POINTS.smallBox,
  };
  return { total: sumOf(Object.values(parts)), ...parts, runs, reserveAward: award, matchedSmallBoxes };
}
