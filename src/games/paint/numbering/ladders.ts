// Headers that rise evenly, such as 2 to 13 or 1 1 2 3 4 4, for a picture that 1 to 12 does not suit.
import { GRID } from '../../../core/mask.js';
import { membersOf, type Patches } from '../patches/cut.js';
import { ADDED_SUM, addedAmong, type Brief, type SumRules } from './brief.js';
import { turnsOfSums } from './estimate.js';
import { type Headers, sumAt } from './plan.js';

/** The sum of the first headers of the two edges, on the published sheets. */
const CLASSIC_BASE = 2;
/** The share of the turns that the fewest patches may take, which leaves the search room for better sums. */
const LOAD = 0.9;

/** Each edge has so many distinct headers, and their first two add up to `base`. */
function ladder(distinct: number, base: number): Headers {
  const edge = (first: number): number[] =>
    Array.from({ length: GRID }, (_, line) => first + Math.floor((line * distinct) / GRID));
  return { rowHeaders: edge(base >> 1), columnHeaders: edge(base - (base >> 1)) };
}

/** The nearest to 1 to 12 first, and one of each slope: those under which `coarsest` could keep the rules in time. */
export function* laddersFor({ level, aim }: Brief, rules: SumRules, coarsest: Patches): Generator<Headers> {
  const patches = [...membersOf(coarsest).values()];
  const bases = [...Array(rules.most + 1).keys()].sort(
    (a, b) => Math.abs(a - CLASSIC_BASE) - Math.abs(b - CLASSIC_BASE),
  );
  for (let distinct = GRID; distinct > 0; distinct--) {
    const slope = ladder(distinct, 0);
    const rises = patches.map((squares) => squares.map((square) => sumAt(slope, square)));
    const base = bases.find((base) => {
      if (distinct === GRID && base === CLASSIC_BASE) return false;
      const choices = rises.map((steps) =>
        steps.map((step) => base + step).filter((sum) => sum >= rules.least && sum <= rules.most),
      );
      if (choices.some(({ length }) => length === 0)) return false;
      const added = choices.filter((sums) => Math.max(...sums) >= ADDED_SUM).length;
      const smallest = choices.map((sums) => Math.min(...sums));
      return added >= addedAmong(choices.length, rules) && turnsOfSums(smallest, level.player) <= LOAD * aim;
    });
    if (base !== undefined) yield ladder(distinct, base);
  }
}
