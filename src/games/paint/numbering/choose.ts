// Chooses a sheet's numbering and sides, and measures them. Whatever it returns has met its level on fresh games.
import { createRandom } from '../../../core/random.js';
import { dealSides, type Headers, sumsUnder } from '../deal.js';
import { budgetFor, measureCurve, type WinCurve } from '../odds.js';
import { type PlayerCount, SIDES } from '../puzzle.js';
import { Stream } from '../simulator/stream.js';
import type { Deal } from '../spaces.js';
import { type Brief, meets } from './brief.js';
import { classicHeaders } from './headers.js';
import { quickestHeaders } from './quickest.js';
import { Trial } from './trial.js';
import { tunedProposals } from './tuned.js';

export interface Choice {
  numbering: 'classic' | 'tuned';
  headers: Headers;
  deal: Deal;
  curves: Map<PlayerCount, WinCurve>;
}

/** Nothing if no numbering meets the brief. */
export function chooseNumbering(brief: Brief, seed: string): Choice | undefined {
  const { mask, level, playerCounts, aim, limit } = brief;
  const random = createRandom(seed, 'numbering');
  const firstSide = random.below(SIDES.length);
  const stream = new Stream(random);
  const dealOut = (sums: number[]): Deal => dealSides(sums, firstSide);

  const measured = (numbering: Choice['numbering'], headers: Headers, budget: number): Choice | undefined => {
    const deal = dealOut(sumsUnder(mask, headers));
    const curves: Choice['curves'] = new Map();
    for (const players of playerCounts) {
      const curve = measureCurve(deal, players, level, seed);
      if (budgetFor(curve, level.winShare) > budget) return undefined;
      curves.set(players, curve);
    }
    return { numbering, headers, deal, curves };
  };

  const classic = classicHeaders();
  const classicSums = sumsUnder(mask, classic);
  if (brief.numbering === 'classic') {
    return meets(classicSums, { ...brief.sums, added: 0 }) ? measured('classic', classic, limit) : undefined;
  }
  if (brief.numbering === 'auto' && meets(classicSums, brief.sums)) {
    // Classic has the benefit of the doubt.
    const promising = new Trial(dealOut(classicSums), playerCounts[0], level, stream).fits(aim, -1);
    const choice = promising ? measured('classic', classic, aim) : undefined;
    if (choice) return choice;
  }

  for (const rules of new Set([brief.sums, brief.loosestSums])) {
    for (const { headers, budget } of tunedProposals(brief, rules, dealOut, stream)) {
      const choice = measured('tuned', headers, budget);
      if (choice) return choice;
    }
    const choice = measured('tuned', quickestHeaders(brief, rules), limit);
    if (choice) return choice;
  }
  return undefined;
}
