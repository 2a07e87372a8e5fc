// Proposes tuned headers that fit the budget in trial games, best first.
//
// The search steers by an estimate, which is off by a factor that depends on the picture, the level and the players.
// So each stretch of searching ends with a trial that corrects its aim. Then the candidates near that aim are tried
// in order of interest. If none fits, the budget grows, as far as the limit allows.
import { sumsUnder } from '../deal.js';
import { unjoined } from '../patches/cut.js';
import type { Stream } from '../simulator/stream.js';
import type { Deal } from '../spaces.js';
import type { Brief, SumRules } from './brief.js';
import type { Proposal } from './plan.js';
import { type Candidate, HeaderSearch } from './search.js';
import { Trial } from './trial.js';

const STEPS = 1200;
const STRETCHES = 3;
const AIMING_GAMES = 128;
/** In turns: how far the estimates of two similar candidates can be off against each other. */
const DOUBT = 0.7;
/** In standard errors. It makes it rare that the measuring games overturn a trial. */
const MARGIN = 1;

export function* tunedProposals(
  brief: Brief,
  rules: SumRules,
  deal: (sums: number[]) => Deal,
  stream: Stream,
): Generator<Proposal> {
  const { mask, level, playerCounts, aim, limit } = brief;
  const search = new HeaderSearch(brief, rules, stream);
  const patches = unjoined(brief.zones);
  const trials = new Map<Candidate, Trial>();
  const trialOf = (candidate: Candidate): Trial => {
    const trial =
      trials.get(candidate) ??
      new Trial(deal(sumsUnder(mask, search.headersOf(candidate))), playerCounts[0], level, stream);
    trials.set(candidate, trial);
    return trial;
  };

  let scale = 1;
  for (let budget = aim; budget <= limit; ) {
    for (let stretch = budget === aim ? STRETCHES : 1; stretch > 0; stretch--) {
      search.walk(budget * scale, STEPS);
      const found = search.candidates();
      const nearest = found.findLast(({ estimate }) => estimate <= budget * scale) ?? found[0];
      scale = nearest.estimate / trialOf(nearest).turns(AIMING_GAMES);
    }
    const found = search.candidates();
    let ceiling = budget * scale + DOUBT;
    for (const candidate of found.toSorted((a, b) => b.interest - a.interest)) {
      if (candidate.estimate > ceiling) continue;
      const trial = trialOf(candidate);
      if (trial.fits(budget, MARGIN)) yield { plan: { headers: search.headersOf(candidate), patches }, budget };
      // One rare sum can make a candidate far slower than its neighbours, so a failure rules out only the nearest.
      const lateness = Math.min(trial.turns() - budget, 2 * DOUBT);
      ceiling = Math.min(ceiling, candidate.estimate - lateness + DOUBT);
    }
    budget = Math.max(budget + 1, Math.ceil(trialOf(found[0]).turns() - DOUBT));
  }
}
