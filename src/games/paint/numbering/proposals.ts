// The plans that are worth measuring, best first: as published, then under headers near 1 to 12, then under any.
// If none has the level's sums in time, the sums give way, and last the time.
//
// A search steers by an estimate, which is off by a factor that depends on the picture, the level and the players.
// So each stretch of searching ends with trial games, which accept its plan or correct its aim.
import { createRandom } from '../../../core/random.js';
import { type Patches, squaresIn, unjoined } from '../patches/cut.js';
import { coarsestCut } from '../patches/fewest.js';
import { Stream } from '../simulator/stream.js';
import type { Brief } from './brief.js';
import { laddersFor } from './ladders.js';
import { classicHeaders, type Headers, type Plan } from './plan.js';
import { PlanSearch } from './search.js';
import { Trial } from './trial.js';

export interface Proposal {
  plan: Plan;
  /** The turns that it was chosen for. */
  budget: number;
}

/** Headers 1 to 12 carry about this many paint spaces. */
export const FEW_SQUARES = 24;
/** For each kind of headers: the stretches of a search, and the first after which it may be given up. */
const STRETCHES = { classic: { most: 12, least: 4 }, ladder: { most: 6, least: 2 }, tuned: { most: 10, least: 2 } };
const AIMING_GAMES = 128;
/** In turns: how far short of the budget the search aims, and how far from it a plan is no good. */
const LEEWAY = { classic: 0.9, ladder: 0.9, tuned: 0.2 };
const FAR = 3;
/** In standard errors. The first makes it rare that the measuring games overturn a trial. Headers 1 to 12 are worth that risk. */
const MARGINS = { searched: 1, published: -1, lastResort: -4 };
/** Where seats have levels of their own: the share of rolls that may be made by a player who has nothing left. */
const IDLE_ROLLS = 0.13;
/** With fewer paint spaces, a junior's game is a long wait for nines and tens. */
const JUNIOR_SPACES = 12;

interface Fitting {
  plan: Plan;
  interest: number;
  /** 0, or else how far it is from a full game that keeps every seat busy, as a share of the game. */
  flaw: number;
}

function idleness({ seats }: Brief, trial: Trial): number {
  return seats ? Math.max(0, trial.idleShare() - IDLE_ROLLS) : 0;
}

/** The plans that fit the aim, as one search comes upon them. With `asItIs`, its start is tried too. */
function* fittingPlans(brief: Brief, search: PlanSearch, asItIs: boolean, stream: Stream): Generator<Fitting> {
  const { aim, floor } = brief;
  const { merit, kind } = search;
  const tunes = kind === 'tuned';
  const { most, least } = STRETCHES[kind];
  let scale = 1;
  for (let stretch = asItIs ? 0 : 1; stretch <= (search.moves ? most : 0); stretch++) {
    const wanted = (aim - LEEWAY[kind]) * scale;
    if (stretch > 0) search.walk(wanted);
    if (!merit.lawful) {
      if (stretch >= least) return;
      continue;
    }
    const plan = search.plan();
    const trial = new Trial(plan.deal, brief, stream);
    const turns = trial.turns(AIMING_GAMES);
    if (trial.fits(aim, kind === 'classic' && stretch >= least ? MARGINS.published : MARGINS.searched)) {
      // It is as long as the picture can be.
      const isFinest = stretch === 0 || merit.estimate < wanted - 1;
      const shortfall = Math.max(0, floor - 0.5 - turns, isFinest || tunes ? 0 : aim - FAR - turns);
      const tooFew = brief.few ? Math.max(0, Math.min(JUNIOR_SPACES, squaresIn(brief.zones).length) - merit.spaces) : 0;
      yield { plan, interest: merit.interest, flaw: (shortfall + tooFew) / aim + idleness(brief, trial) };
      if (isFinest && stretch > 0 && !tunes && !merit.shares) return;
    } else if (stretch >= least && merit.estimate > wanted + 1 && turns > aim + FAR) return;
    merit.shares?.correct(trial.idleRolls());
    // One rare sum can make a game far slower than its estimate, which says little about the next plan.
    if (stretch > 0) scale = Math.max(merit.estimate / turns, 0.85 * scale);
  }
}

/** Nothing stands for headers that the search tunes. */
function* headersToTry(brief: Brief, strict: boolean, coarsest: Patches): Generator<Headers | undefined> {
  // Without patches, sums that must give way need the headers that suit them best.
  const hasRoom = strict || brief.largestPatch > 1;
  if (brief.headers || (hasRoom && brief.numbering !== 'tuned')) yield brief.headers ?? classicHeaders();
  if (brief.headers) return;
  if (hasRoom) yield* laddersFor(brief, strict, coarsest);
  yield undefined;
}

function* searched(brief: Brief, strict: boolean, stream: Stream): Generator<Proposal> {
  const { zones, aim: budget } = brief;
  const squares = squaresIn(zones).length;
  const isSmall = squares <= FEW_SQUARES && !brief.few;
  // A junior's headers are not printed, so none are worth trying that need long, winding patches.
  const coarsest = coarsestCut(
    zones,
    Math.min(brief.largestPatch, brief.few ? Math.ceil(squares / JUNIOR_SPACES) + 1 : squares),
  );
  const flawed: Fitting[] = [];
  for (const headers of headersToTry(brief, strict, coarsest)) {
    const search = new PlanSearch(brief, strict, headers, isSmall ? unjoined(zones) : coarsest, stream);
    const found = fittingPlans(brief, search, headers !== undefined && (isSmall || !search.moves), stream);
    // Under even headers one plan is about as good as the next. Tuned ones are short of room, and differ.
    for (const fitting of headers ? found : [...found].sort((a, b) => b.interest - a.interest)) {
      if (fitting.flaw === 0) yield { plan: fitting.plan, budget };
      else flawed.push(fitting);
    }
  }
  for (const { plan } of flawed.sort((a, b) => a.flaw - b.flaw)) yield { plan, budget };
}

/** A number in every square, if that makes a good game. It has the benefit of the doubt, and at `normal` any mean. */
function published(brief: Brief, stream: Stream): Plan | undefined {
  const { difficulty, headers = classicHeaders(), zones, aim } = brief;
  const sums = difficulty === 'normal' ? { ...brief.sums, mean: undefined } : brief.sums;
  const search = new PlanSearch({ ...brief, sums }, true, headers, unjoined(zones), stream);
  if (!search.merit.lawful || search.merit.estimate > 2 * aim) return undefined;
  const plan = search.plan();
  const trial = new Trial(plan.deal, brief, stream);
  return trial.fits(aim, MARGINS.published) && idleness(brief, trial) === 0 ? plan : undefined;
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
  strict: boolean,
  { starts, effort, games } = THOROUGHLY,
): { plan: Plan; turns: number } | undefined {
  const stream = new Stream(createRandom('quickest'));
  const coarsest = coarsestCut(brief.zones, brief.largestPatch);
  const finishers = Array.from({ length: starts }).flatMap((_, start) => {
    const search = new PlanSearch(brief, strict, brief.headers, coarsest, stream);
    if (start > 0 && !search.moves) return [];
    search.walk(0, effort);
    if (!search.merit.lawful) return [];
    const plan = search.plan();
    return { plan, turns: new Trial(plan.deal, brief, stream).turns(games) };
  });
  return finishers.sort((a, b) => a.turns - b.turns)[0];
}

/** How short a game a picture can make, to within a turn or two, for a small part of what a sheet costs. */
export function roughTurns(brief: Brief, strict = false): number {
  return quickestPlan(brief, strict, ROUGHLY)?.turns ?? Number.POSITIVE_INFINITY;
}

export function* proposals(brief: Brief, stream: Stream): Generator<Proposal> {
  const { aim, limit } = brief;
  const asPublished = !brief.inPatches && brief.numbering !== 'tuned' && published(brief, stream);
  if (asPublished) yield { plan: asPublished, budget: aim };
  yield* searched(brief, true, stream);
  yield* searched(brief, false, stream);
  const quickest = quickestPlan(brief, false);
  if (!quickest) return;
  // The track grows by whole turns, which may leave room for better sums than the quickest.
  const needed = Math.ceil(quickest.turns);
  if (needed > aim && needed <= limit) yield* searched({ ...brief, aim: needed }, false, stream);
  const { plan } = quickest;
  if (new Trial(plan.deal, brief, stream).fits(limit, MARGINS.lastResort)) yield { plan, budget: limit };
}
