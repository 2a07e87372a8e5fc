// Headers that rise evenly, such as 2 to 13 or 1 2 2 3 4 4, for a picture whose sums 1 to 12 cannot give.

import { averageOf } from '../../../core/arithmetic.js';
import { GRID } from '../../../core/mask.js';
import { LARGE_SUM } from '../levels.js';
import { membersOf, type Patches } from '../patches/cut.js';
import type { Brief } from './brief.js';
import { turnsOfSums } from './estimate.js';
import { type Headers, sumAt } from './plan.js';

/** The sum of the first headers of the two edges, on the published sheets. */
const CLASSIC_BASE = 2;
/** The most that are tried without repeats, and with. */
const TRIES = { plain: 3, repeating: 4 };
/** The share of the turns that the fewest patches may take, which is less by a step after each ladder that failed. */
const LOAD = { first: 0.95, step: 0.07 };
/** In pips: what a better cut than the coarsest may gain. Headers without repeats have the benefit of that doubt. */
const DOUBT = 2;

/** Each edge has so many distinct headers, and their first two add up to `base`. */
function ladder(distinct: number, base: number): Headers {
  const edge = (first: number): number[] =>
    Array.from({ length: GRID }, (_, line) => first + Math.round((line * (distinct - 1)) / (GRID - 1)));
  return { rowHeaders: edge(base >> 1), columnHeaders: edge(base - (base >> 1)) };
}

/** Whether patches with these smallest and largest sums could keep the rules within so many turns. */
function couldDo(brief: Brief, strict: boolean, spans: number[][], doubt: number, turns: number): boolean {
  const { least, most, mean } = strict ? brief.sums : { ...brief.bounds, mean: undefined };
  if (spans.some(([low, high]) => low > most + doubt || high < least - doubt)) return false;
  const [lows, highs] = [0, 1].map((end) => spans.map((span) => Math.min(Math.max(span[end], least), most)));
  if (mean && (averageOf(lows) > mean.most + doubt / 2 || averageOf(highs) < mean.least - doubt / 2)) return false;
  const rules = brief.seats?.map(({ sums }) => sums) ?? [brief.sums];
  const isReached = ({ least, most, large }: Brief['sums']): boolean =>
    Math.min(...lows) < most && Math.max(...highs) >= (large ? LARGE_SUM : least);
  if (strict && !rules.every(isReached)) return false;
  return brief.seats !== undefined || turnsOfSums(lows, brief.difficulty) <= turns;
}

/** The nearest to 1 to 12 first: those without repeats, then one of each slope. Printed repeats never start from 0. */
export function* laddersFor(brief: Brief, strict: boolean, coarsest: Patches): Generator<Headers> {
  const patches = [...membersOf(coarsest).values()];
  // A junior's headers are not printed, and the lowest give the smallest sums.
  const likedBase = brief.few ? 0 : CLASSIC_BASE;
  const nearestFirst = [...Array(brief.bounds.most + 1).keys()].sort(
    (a, b) => Math.abs(a - likedBase) - Math.abs(b - likedBase),
  );
  const basesFor = (distinct: number, doubt: number, load: number): number[] => {
    const slope = ladder(distinct, 0);
    const rises = patches.map((squares) => squares.map((square) => sumAt(slope, square)));
    const spans = rises.map((steps) => [Math.min(...steps), Math.max(...steps)]);
    const spansAt = (base: number): number[][] => spans.map(([low, high]) => [base + low, base + high]);
    return nearestFirst.filter((base) => couldDo(brief, strict, spansAt(base), doubt, load * brief.aim));
  };
  const plain = basesFor(GRID, DOUBT, 1).filter((base) => base !== CLASSIC_BASE);
  // After the nearest, the middle one of those that could do is the likeliest.
  const likeliest = plain.toSorted((a, b) => a - b)[plain.length >> 1];
  const tried = plain.filter((base, i) => i < TRIES.plain || base === likeliest);
  for (const base of tried) yield ladder(GRID, base);
  for (
    let distinct = GRID - 1, failed = 0;
    brief.largestPatch > 1 && distinct > 0 && failed < TRIES.repeating;
    distinct--
  ) {
    const base = basesFor(distinct, 0, LOAD.first - failed * LOAD.step).find(
      (base) => brief.few || base >= CLASSIC_BASE,
    );
    if (base === undefined) continue;
    yield ladder(distinct, base);
    failed++;
  }
}
