// Tuned headers for a sheet in patches. The cut does the fine work, so these can rise evenly, as 1 1 2 2 3 3 does.
import { GRID } from '../../../core/mask.js';
import type { Headers } from '../deal.js';
import { ADDED_SUM, addedAmong, type Brief, type SumRules } from '../numbering/brief.js';
import { turnsOfSums } from '../numbering/estimate.js';
import { columnOf, membersOf, type Patches, rowOf, squaresIn } from './cut.js';

export interface Ladder {
  headers: Headers;
  /** Estimated turns, with the fewest patches, and with a number on every square that is within the bounds. */
  quickest: number;
  slowest: number;
  /** Higher for sums that are larger, up to those of the published game, and more varied. */
  interest: number;
}

/** How many rows share a header, and how many columns. */
const REPEATS = [
  [1, 1],
  [2, 1],
  [2, 2],
  [3, 2],
  [3, 3],
  [4, 4],
  [6, 6],
  [12, 6],
  [12, 12],
];
const PUBLISHED_MEAN = 12;
/** The part of the range of sums in which their mean should lie. */
const MIDDLE = [0.3, 0.6];
const VARIETY = 0.6;

function edge(first: number, repeat: number): number[] {
  return Array.from({ length: GRID }, (_, line) => first + Math.floor(line / repeat));
}

/** Every ladder under which each patch of `coarsest` has a square within the bounds, most interesting first. */
export function laddersFor({ zones, level }: Brief, rules: SumRules, coarsest: Patches): Ladder[] {
  const patches = [...membersOf(coarsest).values()];
  const squares = squaresIn(zones);
  const turnsOf = (sums: readonly number[]): number =>
    turnsOfSums(
      sums.map((sum) => Math.min(Math.max(sum, rules.least), rules.most)),
      level.player,
    );
  const [lowMean, highMean] = MIDDLE.map((share) => rules.least + share * (rules.most - rules.least));
  const wantedMean = Math.min(Math.max(PUBLISHED_MEAN, lowMean), highMean);
  const ladders: Ladder[] = [];
  for (const [rows, columns] of REPEATS) {
    const rise = (square: number): number => Math.floor(rowOf(square) / rows) + Math.floor(columnOf(square) / columns);
    const rises = squares.map(rise);
    const spans = patches.map((patch) => [Math.min(...patch.map(rise)), Math.max(...patch.map(rise))]);
    const lowest = Math.max(0, ...spans.map(([, high]) => rules.least - high));
    const highest = Math.min(...spans.map(([low]) => rules.most - low));
    for (let base = lowest; base <= highest; base++) {
      const added = spans.filter(([, high]) => Math.min(base + high, rules.most) >= ADDED_SUM).length;
      if (added < addedAmong(spans.length, rules)) continue;
      const mean = base + rises.reduce((a, b) => a + b) / rises.length;
      const usable = rises.map((step) => base + step).filter((sum) => sum >= rules.least && sum <= rules.most);
      ladders.push({
        headers: { rowHeaders: edge(base >> 1, rows), columnHeaders: edge(base - (base >> 1), columns) },
        quickest: turnsOf(spans.map(([low]) => base + low)),
        slowest: turnsOf(usable),
        // A header of 0 looks like a misprint.
        interest:
          VARIETY * Math.min(new Set(usable).size, PUBLISHED_MEAN) - Math.abs(mean - wantedMean) - (base < 2 ? 4 : 0),
      });
    }
  }
  return ladders.sort((a, b) => b.interest - a.interest);
}
