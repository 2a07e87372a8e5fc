// Chooses a sheet's numbering and sides, and measures them. Whatever it returns has met its level on fresh games.
import { createRandom } from '../../../core/random.js';
import { budgetAt, measureCurve, roundOdds, type WinCurve } from '../odds.js';
import { type PlayerCount, SIDES } from '../puzzle.js';
import { Stream } from '../simulator/stream.js';
import { type Deal, dealSides } from '../spaces.js';
import type { Brief, WantedOdds } from './brief.js';
import { closerDeals, type Dealt, variationsOf } from './closer.js';
import { type Plan, sumsOfPlan } from './plan.js';
import { proposals } from './proposals.js';
import { Trial } from './trial.js';

export interface MeasuredPlan extends Dealt {
  curves: Map<PlayerCount, WinCurve>;
}

/** Nothing if some player count needs more than `budget`. */
function measured(
  { level, playerCounts }: Brief,
  dealt: Dealt,
  budget: number,
  seed: string,
): MeasuredPlan | undefined {
  const curves: MeasuredPlan['curves'] = new Map();
  for (const players of playerCounts) {
    const curve = measureCurve(dealt.deal, players, level, seed);
    if (budgetAt(curve, level) > budget) return undefined;
    curves.set(players, curve);
  }
  return { ...dealt, curves };
}

export function longestBudget({ level }: Brief, { curves }: MeasuredPlan): number {
  return Math.max(...[...curves.values()].map((curve) => budgetAt(curve, level)));
}

/** For each player count, before extra turns. */
export function oddsOf({ level }: Brief, { curves }: MeasuredPlan): number[] {
  return [...curves.values()].map((curve) => roundOdds(curve[budgetAt(curve, level)]));
}

export function missOf(brief: Brief, { share }: WantedOdds, chosen: MeasuredPlan): number {
  return roundOdds(Math.max(...oddsOf(brief, chosen).map((won) => Math.abs(won - share))));
}

function closest(brief: Brief, wanted: WantedOdds, first: MeasuredPlan, seed: string, stream: Stream): MeasuredPlan {
  if (missOf(brief, wanted, first) <= wanted.promised) return first;
  const longest = Math.max(brief.aim, longestBudget(brief, first));
  const floor = Math.min(brief.floor, longestBudget(brief, first));
  let best = first;
  const consider = (dealt: Dealt): boolean => {
    const chosen = measured(brief, dealt, longest, seed);
    if (chosen && missOf(brief, wanted, chosen) < missOf(brief, wanted, best)) best = chosen;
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
export function chooseNumbering(brief: Brief, seed: string): MeasuredPlan | undefined {
  const random = createRandom(seed, 'numbering');
  const firstSide = random.below(SIDES.length);
  const stream = new Stream(random);
  const dealOut = (plan: Plan): Deal => dealSides(sumsOfPlan(plan), firstSide);
  const trialOf = (plan: Plan): Trial => new Trial(dealOut(plan), brief.playerCounts[0], brief.level, stream);
  for (const { plan, budget } of proposals(brief, trialOf, stream)) {
    const chosen = measured(brief, { ...plan, deal: dealOut(plan) }, budget, seed);
    if (chosen) return brief.wanted ? closest(brief, brief.wanted, chosen, seed, stream) : chosen;
  }
  return undefined;
}
