// Chooses a sheet's numbering and sides, and measures them. Whatever it returns has met its level on fresh games.
import { createRandom } from '../../../core/random.js';
import { dealSides } from '../deal.js';
import { budgetFor, measureCurve, type WinCurve } from '../odds.js';
import { type PlayerCount, SIDES } from '../puzzle.js';
import { Stream } from '../simulator/stream.js';
import type { Deal } from '../spaces.js';
import type { Brief } from './brief.js';
import { type Plan, sumsOfPlan } from './plan.js';
import { proposals } from './proposals.js';

export interface Choice extends Plan {
  deal: Deal;
  curves: Map<PlayerCount, WinCurve>;
}

/** Nothing if no numbering meets the brief. */
export function chooseNumbering(brief: Brief, seed: string): Choice | undefined {
  const { level, playerCounts } = brief;
  const random = createRandom(seed, 'numbering');
  const firstSide = random.below(SIDES.length);
  const stream = new Stream(random);
  const dealOut = (sums: number[]): Deal => dealSides(sums, firstSide);

  const measured = (plan: Plan, budget: number): Choice | undefined => {
    const deal = dealOut(sumsOfPlan(plan));
    const curves: Choice['curves'] = new Map();
    for (const players of playerCounts) {
      const curve = measureCurve(deal, players, level, seed);
      if (budgetFor(curve, level.winShare) > budget) return undefined;
      curves.set(players, curve);
    }
    return { ...plan, deal, curves };
  };

  for (const { plan, budget } of proposals(brief, dealOut, stream)) {
    const choice = measured(plan, budget);
    if (choice) return choice;
  }
  return undefined;
}
