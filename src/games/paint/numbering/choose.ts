// Chooses a sheet's plan, and measures it. Whatever it returns has met its level on fresh games.
import { createRandom } from '../../../core/random.js';
import { budgetAt, measureGames, type Played, roundOdds, winCurve } from '../odds.js';
import { Stream } from '../simulator/stream.js';
import type { Brief, WantedOdds } from './brief.js';
import { closerPlans, variationsOf } from './closer.js';
import type { Plan } from './plan.js';
import { proposals } from './proposals.js';

export interface MeasuredPlan extends Plan {
  played: Played;
  /** Before extra turns: the longest budget, and the odds for each player count. */
  longest: number;
  odds: number[];
}

/** Nothing if some player count needs more than `allowed`. */
function measured(
  { contest, playerCounts }: Brief,
  plan: Plan,
  allowed: number,
  seed: string,
): MeasuredPlan | undefined {
  const found: MeasuredPlan = { ...plan, played: [], longest: 0, odds: [] };
  for (const players of playerCounts) {
    const tally = measureGames(plan.deal, players, contest, seed);
    const curve = winCurve(tally);
    const budget = budgetAt(curve, contest);
    if (budget > allowed) return undefined;
    found.played.unshift([players, tally]);
    found.odds.push(roundOdds(curve[budget]));
    found.longest = Math.max(found.longest, budget);
  }
  return found;
}

export function missOf({ share }: WantedOdds, { odds }: MeasuredPlan): number {
  return roundOdds(Math.max(...odds.map((won) => Math.abs(won - share))));
}

function closest(brief: Brief, wanted: WantedOdds, first: MeasuredPlan, seed: string, stream: Stream): MeasuredPlan {
  if (missOf(wanted, first) <= wanted.promised) return first;
  const longest = Math.max(brief.aim, first.longest);
  const floor = Math.min(brief.floor, first.longest);
  let best = first;
  const consider = (plan: Plan): boolean => {
    const other = measured(brief, plan, longest, seed);
    if (other && missOf(wanted, other) < missOf(wanted, best)) best = other;
    return missOf(wanted, best) <= wanted.promised;
  };
  let unmeasured: Plan | undefined;
  for (const found of closerPlans({ ...brief, floor }, wanted, variationsOf(first, brief, stream), longest, stream)) {
    unmeasured = found.miss > wanted.reach ? found : undefined;
    if (!unmeasured && consider(found)) return best;
  }
  if (unmeasured) consider(unmeasured);
  return best;
}

/** Nothing if no plan meets the brief. */
export function choosePlan(brief: Brief, seed: string): MeasuredPlan | undefined {
  const stream = new Stream(createRandom(seed, 'numbering'));
  for (const { plan, budget } of proposals(brief, stream)) {
    const chosen = measured(brief, plan, budget, seed);
    if (chosen) return brief.wanted ? closest(brief, brief.wanted, chosen, seed, stream) : chosen;
  }
  return undefined;
}
