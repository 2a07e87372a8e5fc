// The last resort: the headers that take the fewest turns.
//
// They do not depend on the seed. So a budget that a refusal works out from them holds for the next run too,
// which may have a fresh seed.
import { createRandom } from '../../../core/random.js';
import { dealSides, type Headers, sumsUnder } from '../deal.js';
import { Stream } from '../simulator/stream.js';
import type { Brief, SumRules } from './brief.js';
import { HeaderSearch } from './search.js';
import { Trial } from './trial.js';

const STARTS = 6;
const STEPS = 3000;
const TAKEN_PER_START = 4;
const FINALISTS = 4;
const HEAT_GAMES = 128;
const FINAL_GAMES = 1024;

export function quickestHeaders(brief: Brief, rules: SumRules): Headers {
  const { mask, level, playerCounts } = brief;
  const stream = new Stream(createRandom('quickest'));
  const entrants = Array.from({ length: STARTS }).flatMap(() => {
    const search = new HeaderSearch(brief, rules, stream);
    search.walk(0, STEPS);
    return search
      .candidates()
      .slice(0, TAKEN_PER_START)
      .map((candidate) => {
        const headers = search.headersOf(candidate);
        return { headers, trial: new Trial(dealSides(sumsUnder(mask, headers), 0), playerCounts[0], level, stream) };
      });
  });
  const ranked = (field: typeof entrants, games: number): typeof entrants =>
    field
      .map((entrant) => ({ entrant, turns: entrant.trial.turns(games) }))
      .sort((a, b) => a.turns - b.turns)
      .map(({ entrant }) => entrant);
  return ranked(ranked(entrants, HEAT_GAMES).slice(0, FINALISTS), FINAL_GAMES)[0].headers;
}
