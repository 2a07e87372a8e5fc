// The plans that are worth measuring, best first: as published, then under headers near 1 to 12, then under any.
//
// A search steers by an estimate, which is off by a factor that depends on the picture, the level and the players.
// So each stretch of searching ends with trial games, which accept its plan or correct its aim.
import { createRandom } from '../../../core/random.js';
import { type Patches, squaresIn, unjoined } from '../patches/cut.js';
import { coarsestCut } from '../patches/fewest.js';
import { Stream } from '../simulator/stream.js';
import { dealSides } from '../spaces.js';
import { type Brief, meets, type SumRules } from './brief.js';
import { laddersFor } from './ladders.js';
import { classicHeaders, type Headers, type Plan, sumsOfPlan } from './plan.js';
import { PlanSearch } from './search.js';
import { Trial } from './trial.js';

export interface Proposal {
  plan: Plan;
  /** The turns that it was chosen for. */
  budget: number;
}

type TrialOf = (plan: Plan) => Trial;

/** Headers 1 to 12 carry about this many paint spaces. */
export const FEW_SQUARES = 24;
const LADDERS = 3;
const STRETCHES = { usual: 6, tuned: 10 };
const AIMING_GAMES = 128;
/** In turns: how far short of the budget the search aims, and how far past it a search is given up. */
const LEEWAY = { usual: 0.9, tuned: 0.2 };
const HOPELESS = 3;
/** In standard errors. The first makes it rare that the measuring games overturn a trial. */
const MARGINS = { searched: 1, published: -1, lastResort: -4 };

/** Nothing stands for headers that the search tunes. */
function* headersToTry(brief: Brief, rules: SumRules, coarsest: Patches): Generator<Headers | undefined> {
  if (brief.numbering !== 'tuned') yield brief.headers ?? classicHeaders();
  if (brief.headers) return;
  let left = brief.largestPatch > 1 ? LADDERS : 0;
  for (const headers of laddersFor(brief, rules, coarsest)) {
    if (left-- === 0) break;
    yield headers;
  }
  yield undefined;
}

interface Fitting {
  plan: Plan;
  turns: number;
  interest: number;
  /** Whether it fills the turns, or else is as long as the picture can be. */
  isFull: boolean;
}

/** The plans that fit the aim, as one search comes upon them. With `asItIs`, its start is tried too. */
function* fittingPlans(search: PlanSearch, aim: number, asItIs: boolean, trialOf: TrialOf): Generator<Fitting> {
  const { merit } = search;
  const kind = search.tunes ? 'tuned' : 'usual';
  let scale = 1;
  for (let stretch = asItIs ? 0 : 1; stretch <= (search.moves ? STRETCHES[kind] : 0); stretch++) {
    const wanted = (aim - LEEWAY[kind]) * scale;
    if (stretch > 0) search.walk(wanted);
    if (!merit.lawful) {
      if (stretch > 1) return;
      continue;
    }
    const plan = search.plan();
    const trial = trialOf(plan);
    const turns = trial.turns(AIMING_GAMES);
    if (trial.fits(aim, MARGINS.searched)) {
      const isFinest = stretch === 0 || merit.estimate < wanted - 1;
      yield { plan, turns, interest: merit.interest, isFull: isFinest || turns > aim - HOPELESS };
      if (isFinest && stretch > 0 && !search.tunes) return;
    } else if (stretch > 1 && merit.estimate > wanted + 1 && turns > aim + HOPELESS) return;
    // One rare sum can make a game far slower than its estimate, which says little about the next plan.
    if (stretch > 0) scale = Math.max(merit.estimate / turns, 0.85 * scale);
  }
}

function* searched(brief: Brief, rules: SumRules, trialOf: TrialOf, stream: Stream): Generator<Plan> {
  const { zones, aim, floor } = brief;
  const isSmall = squaresIn(zones).length <= FEW_SQUARES;
  const coarsest = coarsestCut(zones, brief.largestPatch);
  const tooShort: Fitting[] = [];
  for (const headers of headersToTry(brief, rules, coarsest)) {
    const search = new PlanSearch(brief, rules, headers, isSmall ? unjoined(zones) : coarsest, stream);
    const found = fittingPlans(search, aim, !search.tunes && (isSmall || !search.moves), trialOf);
    // Under even headers one plan is about as good as the next. Tuned ones are short of room, and differ.
    for (const fitting of search.tunes ? [...found].sort((a, b) => b.interest - a.interest) : found) {
      if ((fitting.isFull || search.tunes) && fitting.turns > floor - 0.5) yield fitting.plan;
      else tooShort.push(fitting);
    }
  }
  for (const { plan } of tooShort.sort((a, b) => b.turns - a.turns)) yield plan;
}

/** How hard the quickest plan is looked for. */
const THOROUGHLY = { starts: 6, effort: 2, games: 512 };
const ROUGHLY = { starts: 1, effort: 0.8, games: 128 };

/**
 * The plan that takes the most players the fewest turns, or nothing if the sums cannot be kept within their bounds.
 * It has no seed, so a budget that a refusal works out from it holds for the next run too.
 */
export function quickestPlan(
  brief: Brief,
  rules: SumRules,
  { starts, effort, games } = THOROUGHLY,
): { plan: Plan; turns: number } | undefined {
  const { zones, largestPatch, headers, level, playerCounts } = brief;
  const stream = new Stream(createRandom('quickest'));
  const coarsest = coarsestCut(zones, largestPatch);
  const finishers = Array.from({ length: starts }).flatMap((_, start) => {
    const search = new PlanSearch(brief, headers ? { ...rules, adding: false } : rules, headers, coarsest, stream);
    if (start > 0 && !search.moves) return [];
    search.walk(0, effort);
    if (!search.merit.lawful) return [];
    const plan = search.plan();
    return { plan, turns: new Trial(dealSides(sumsOfPlan(plan), 0), playerCounts[0], level, stream).turns(games) };
  });
  return finishers.sort((a, b) => a.turns - b.turns)[0];
}

/** How short a game a picture can make, to within a turn or two, for a small part of what a sheet costs. */
export function roughTurns(brief: Brief, rules: SumRules): number {
  return quickestPlan(brief, rules, ROUGHLY)?.turns ?? Number.POSITIVE_INFINITY;
}

export function* proposals(brief: Brief, trialOf: TrialOf, stream: Stream): Generator<Proposal> {
  const { aim, limit, headers, sums, loosestSums } = brief;
  // Fixed headers take whatever sums they give, so only the bounds hold for them.
  const rulesToTry = headers ? [{ ...sums, adding: false }] : [...new Set([sums, loosestSums])];
  if (!brief.inPatches && brief.numbering !== 'tuned') {
    const plan = { headers: headers ?? classicHeaders(), patches: unjoined(brief.zones) };
    if (meets(sumsOfPlan(plan), rulesToTry[0]) && trialOf(plan).fits(aim, MARGINS.published))
      yield { plan, budget: aim };
  }
  for (const rules of rulesToTry) {
    for (const plan of searched(brief, rules, trialOf, stream)) yield { plan, budget: aim };
    const quickest = quickestPlan(brief, rules);
    if (!quickest) continue;
    const longest = rules === rulesToTry.at(-1) ? limit : aim;
    // The track grows by whole turns, which may leave room for better sums than the quickest.
    const budget = Math.ceil(quickest.turns);
    if (budget > aim && budget <= longest) {
      for (const plan of searched({ ...brief, aim: budget }, rules, trialOf, stream)) yield { plan, budget };
    }
    if (trialOf(quickest.plan).fits(longest, MARGINS.lastResort)) yield { plan: quickest.plan, budget: longest };
  }
}
