// How short a game a picture can make, to within a turn or two, for a small part of what a sheet costs.
import { createRandom } from '../../../core/random.js';
import { dealSides } from '../deal.js';
import { squaresIn, unjoined } from '../patches/cut.js';
import { coarsestCut } from '../patches/fewest.js';
import { laddersFor } from '../patches/ladders.js';
import { CutSearch } from '../patches/search.js';
import { Stream } from '../simulator/stream.js';
import { type Brief, type SumRules, withinBounds } from './brief.js';
import { type Plan, sumsOfPlan } from './plan.js';
import { HeaderSearch } from './search.js';
import { Trial } from './trial.js';

const HEADER_STEPS = 1500;
const CUT_STEPS_PER_SQUARE = 30;
const GAMES = 128;

function roughPlan(brief: Brief, rules: SumRules, stream: Stream): Plan | undefined {
  const { zones, largestPatch } = brief;
  if (largestPatch === 1) {
    const patches = unjoined(zones);
    if (brief.headers) return { headers: brief.headers, patches };
    const search = new HeaderSearch(brief, rules, stream);
    search.walk(0, HEADER_STEPS);
    return { headers: search.headersOf(search.candidates()[0]), patches };
  }
  const coarsest = coarsestCut(zones, largestPatch);
  const headers =
    brief.headers ?? laddersFor(brief, rules, coarsest).sort((a, b) => a.quickest - b.quickest)[0]?.headers;
  if (!headers) return undefined;
  const search = new CutSearch(brief, rules, headers, coarsest, stream);
  search.walk(0, CUT_STEPS_PER_SQUARE * squaresIn(zones).length);
  return search.lawful ? { headers, patches: search.patches() } : undefined;
}

/** For the most players, before extra turns. Infinity if the sums cannot be kept within their bounds. It has no seed. */
export function roughTurns(brief: Brief, rules: SumRules): number {
  const stream = new Stream(createRandom('rough'));
  const plan = roughPlan(brief, brief.headers ? { ...rules, adding: false } : rules, stream);
  const sums = plan && sumsOfPlan(plan);
  if (!sums || !withinBounds(sums, rules)) return Number.POSITIVE_INFINITY;
  return new Trial(dealSides(sums, 0), brief.playerCounts[0], brief.level, stream).turns(GAMES);
}
