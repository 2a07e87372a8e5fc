// Proposes cuts, with their headers, that fit the budget in trial games: under headers 1 to 12 wherever that can be.
import { createRandom } from '../../../core/random.js';
import { dealSides, type Headers } from '../deal.js';
import type { Brief, SumRules } from '../numbering/brief.js';
import { classicHeaders } from '../numbering/headers.js';
import { type Plan, type Proposal, sumsOfPlan } from '../numbering/plan.js';
import { Trial } from '../numbering/trial.js';
import { Stream } from '../simulator/stream.js';
import type { Deal } from '../spaces.js';
import { type Patches, squaresIn, unjoined } from './cut.js';
import { coarsestCut } from './fewest.js';
import { laddersFor } from './ladders.js';
import { CutSearch } from './search.js';

/** Headers 1 to 12 carry about this many paint spaces. */
export const FEW_SQUARES = 24;
const STEPS_PER_SQUARE = 40;
const STRETCHES = 6;
const AIMING_GAMES = 128;
/** In turns: how far short of the budget the search aims, and how far past it a cut is given up. */
const LEEWAY = 0.9;
const HOPELESS = 3;
/** In standard errors. It makes it rare that the measuring games overturn a trial. */
const MARGIN = 1;
/** For each try of a ladder, the share of the turns that its fewest patches may take. */
const LADDER_LOADS = [0.9, 0.8, 0.65];

function* headersToTry(brief: Brief, rules: SumRules, coarsest: Patches): Generator<Headers> {
  if (brief.numbering !== 'tuned') yield brief.headers ?? classicHeaders();
  if (brief.headers) return;
  const ladders = laddersFor(brief, rules, coarsest);
  const tried = new Set<Headers>();
  for (const load of LADDER_LOADS) {
    const quick = ladders.filter(({ headers, quickest }) => quickest <= load * brief.aim && !tried.has(headers));
    const ladder =
      quick.find(({ slowest }) => slowest >= brief.floor + 1) ?? quick.toSorted((a, b) => b.slowest - a.slowest)[0];
    if (!ladder) return;
    tried.add(ladder.headers);
    yield ladder.headers;
  }
}

export function* patchProposals(
  brief: Brief,
  rules: SumRules,
  deal: (sums: number[]) => Deal,
  stream: Stream,
): Generator<Proposal> {
  const { zones, level, playerCounts, aim, floor } = brief;
  const squares = squaresIn(zones).length;
  const coarsest = coarsestCut(zones, brief.largestPatch);
  const tooShort: { plan: Plan; turns: number }[] = [];
  for (const headers of headersToTry(brief, rules, coarsest)) {
    const search = new CutSearch(brief, rules, headers, squares > FEW_SQUARES ? coarsest : unjoined(zones), stream);
    let scale = 1;
    for (let stretch = squares > FEW_SQUARES ? 1 : 0; stretch <= STRETCHES; stretch++) {
      const wanted = (aim - LEEWAY) * scale;
      if (stretch > 0) search.walk(wanted, STEPS_PER_SQUARE * squares);
      if (!search.lawful) {
        if (stretch > 1) break;
        continue;
      }
      const plan = { headers, patches: search.patches() };
      const trial = new Trial(deal(sumsOfPlan(plan)), playerCounts[0], level, stream);
      const turns = trial.turns(AIMING_GAMES);
      const fits = trial.fits(aim, MARGIN);
      const isFinest = stretch === 0 || search.estimate < wanted - 1;
      if (fits && turns > floor - 0.5 && (isFinest || turns > aim - HOPELESS)) yield { plan, budget: aim };
      else if (fits) {
        tooShort.push({ plan, turns });
        if (isFinest) break;
      } else if (stretch > 1 && search.estimate > wanted + 1 && turns > aim + HOPELESS) break;
      // One rare sum can make a game far slower than its estimate, which says little about the next cut.
      if (stretch > 0) scale = Math.max(search.estimate / turns, 0.85 * scale);
    }
  }
  for (const { plan } of tooShort.sort((a, b) => b.turns - a.turns)) yield { plan, budget: aim };
}

const QUICKEST_LADDERS = 3;
const QUICKEST_STEPS_PER_SQUARE = 100;
const FINAL_GAMES = 256;

/** The last resort: the cut and headers that take the fewest turns. Like `quickestHeaders`, it has no seed. */
export function quickestCut(brief: Brief, rules: SumRules): Plan | undefined {
  const { zones, level, playerCounts } = brief;
  const stream = new Stream(createRandom('quickest'));
  const coarsest = coarsestCut(zones, brief.largestPatch);
  const entrants = brief.headers
    ? [brief.headers, brief.headers]
    : laddersFor(brief, rules, coarsest)
        .sort((a, b) => a.quickest - b.quickest)
        .slice(0, QUICKEST_LADDERS)
        .map(({ headers }) => headers);
  const finishers = entrants.flatMap((headers) => {
    const search = new CutSearch(brief, rules, headers, coarsest, stream);
    search.walk(0, QUICKEST_STEPS_PER_SQUARE * squaresIn(zones).length);
    if (!search.lawful) return [];
    const plan = { headers, patches: search.patches() };
    return {
      plan,
      turns: new Trial(dealSides(sumsOfPlan(plan), 0), playerCounts[0], level, stream).turns(FINAL_GAMES),
    };
  });
  return finishers.sort((a, b) => a.turns - b.turns)[0]?.plan;
}
