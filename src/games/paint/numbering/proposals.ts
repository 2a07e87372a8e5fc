// The plans that are worth measuring, best first, with patches or without.
import { unjoined } from '../patches/cut.js';
import { patchProposals, quickestCut } from '../patches/proposals.js';
import type { Stream } from '../simulator/stream.js';
import type { Deal } from '../spaces.js';
import { type Brief, meets, type SumRules, withinBounds } from './brief.js';
import { classicHeaders } from './headers.js';
import { type Plan, type Proposal, sumsOfPlan } from './plan.js';
import { quickestHeaders } from './quickest.js';
import { Trial } from './trial.js';
import { tunedProposals } from './tuned.js';

/** In standard errors. A last resort this far short of the level is not worth measuring. */
const HOPELESS = -4;

/** Fixed headers take whatever sums they give, so only the bounds hold for them. */
function rulesToTry({ headers, sums, loosestSums }: Brief): SumRules[] {
  return headers ? [{ ...sums, adding: false }] : [...new Set([sums, loosestSums])];
}

/** The last resort, which does not depend on the seed. Nothing if the sums cannot be kept within their bounds. */
export function quickestPlan(brief: Brief, rules: SumRules): Plan | undefined {
  if (brief.largestPatch > 1) return quickestCut(brief, rules);
  const plan = { headers: brief.headers ?? quickestHeaders(brief, rules), patches: unjoined(brief.zones) };
  return withinBounds(sumsOfPlan(plan), rules) ? plan : undefined;
}

export function* proposals(brief: Brief, deal: (sums: number[]) => Deal, stream: Stream): Generator<Proposal> {
  const { largestPatch, level, playerCounts, aim, limit } = brief;
  if (!brief.inPatches && brief.numbering !== 'tuned') {
    const plan = { headers: brief.headers ?? classicHeaders(), patches: unjoined(brief.zones) };
    const sums = sumsOfPlan(plan);
    // The published form has the benefit of the doubt.
    if (meets(sums, rulesToTry(brief)[0]) && new Trial(deal(sums), playerCounts[0], level, stream).fits(aim, -1)) {
      yield { plan, budget: aim };
    }
  }
  for (const rules of rulesToTry(brief)) {
    if (largestPatch > 1) yield* patchProposals(brief, rules, deal, stream);
    else if (!brief.headers) yield* tunedProposals(brief, rules, deal, stream);
    const plan = quickestPlan(brief, rules);
    // A mural's sheets must end together, which outranks their adding.
    const mayGrow = rules === brief.loosestSums || brief.headers || largestPatch === 1;
    const budget = mayGrow ? limit : aim;
    if (plan && new Trial(deal(sumsOfPlan(plan)), playerCounts[0], level, stream).fits(budget, HOPELESS)) {
      yield { plan, budget };
    }
  }
}
