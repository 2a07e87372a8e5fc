// Chooses a sheet's numbering and sides, and measures them. Whatever it returns has met its level on fresh games.
import { createRandom } from '../../../core/random.js';
import { dealSides } from '../deal.js';
import { budgetAt, measureCurve, roundOdds, type WinCurve } from '../odds.js';
import { type PlayerCount, SIDES } from '../puzzle.js';
import { Stream } from '../simulator/stream.js';
import type { Deal } from '../spaces.js';
import type { Brief, WantedOdds } from './brief.js';
import { closerDeals, type Dealt } from './closer.js';
import { sumsOfPlan } from './plan.js';
import { proposals } from './proposals.js';
import { variationsOf } from './variations.js';

export interface Choice extends Dealt {
  curves: Map<PlayerCount, WinCurve>;
}

/** Nothing if some player count needs more than `budget`. */
function measured({ level, playerCounts }: Brief, dealt: Dealt, budget: number, seed: string): Choice | undefined {
  const curves: Choice['curves'] = new Map();
  for (const players of playerCounts) {
    const curve = measureCurve(dealt.deal, players, level, seed);
    if (budgetAt(curve, level) > budget) return undefined;
    curves.set(players, curve);
  }
  return { ...dealt, curves };
}

export function longestBudget({ level }: Brief, { curves }: Choice): number {
  return Math.max(...[...curves.values()].map((curve) => budgetAt(curve, level)));
}

/** For each player count, before extra turns. */
export function oddsOf({ level }: Brief, { curves }: Choice): number[] {
  return [...curves.values()].map((curve) => roundOdds(curve[budgetAt(curve, level)]));
}

export function missOf(brief: Brief, { share }: WantedOdds, choice: Choice): number {
  return roundOdds(Math.max(...oddsOf(brief, choice).map((won) => Math.abs(won - share))));
}

function closest(brief: Brief, wanted: WantedOdds, first: Choice, seed: string, stream: Stream): Choice {
  if (missOf(brief, wanted, first) <= wanted.promised) return first;
  const longest = Math.max(brief.aim, longestBudget(brief, first));
  const floor = Math.min(brief.floor, longestBudget(brief, first));
  let best = first;
  const consider = (dealt: Dealt): boolean => {
    const choice = measured(brief, dealt, longest, seed);
    if (choice && missOf(brief, wanted, choice) < missOf(brief, wanted, best)) best = choice;
    return missOf(brief, wanted, best) <= wanted.promised;
  };
  let unmeasured: Dealt | undefined;
  for (const found of closerDeals({ ...brief, floor }, wanted, variationsOf(first, brief, stream), longest, stream)) {
    unmeasured = found.miss > wanted.reach ? found : undefined;
    if (!unmeasured && consider(found)) return best;
  }
  if (unmeasured) consider(unmeasured);
  return best;
}

/** Nothing if no numbering meets the brief. */
export function chooseNumbering(brief: Brief, seed: string): Choice | undefined {
  const random = createRandom(seed, 'numbering');
  const firstSide = random.below(SIDES.length);
  const stream = new Stream(random);
  const dealOut = (sums: number[]): Deal => dealSides(sums, firstSide);
  for (const { plan, budget } of proposals(brief, dealOut, stream)) {
    const choice = measured(brief, { ...plan, deal: dealOut(sumsOfPlan(plan)) }, budget, seed);
    if (choice) return brief.wanted ? closest(brief, brief.wanted, choice, seed, stream) : choice;
  }
  return undefined;
}
