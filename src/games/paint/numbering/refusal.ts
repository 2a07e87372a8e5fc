// Says why no numbering meets the options, and finds by playing which options would work.
import { countSpaces, type Mask } from '../../../core/mask.js';
import { clauses, type Notice, notice } from '../../../core/notice.js';
import { createRandom } from '../../../core/random.js';
import { LARGEST_SUM } from '../levels.js';
import { budgetFor, ODDS_GAMES, standardError, winCurve } from '../odds.js';
import { type GameOptions, type HEADER_OPTIONS, hasOwnHeaders, settledGame } from '../options.js';
import { unjoined } from '../patches/cut.js';
import { MAX_REROLLS, MAX_TURNS, type PlayerCount } from '../puzzle.js';
import { simulate } from '../simulator/simulate.js';
import { Stream } from '../simulator/stream.js';
import { type Brief, type BriefOptions, briefFor } from './brief.js';
import { sumsOfPlan } from './plan.js';
import { quickestPlan, roughTurns } from './proposals.js';

type Change = Omit<GameOptions, keyof typeof HEADER_OPTIONS | 'seats'>;

/** In standard errors: enough that the measuring games of any seed will agree. */
const MARGIN = 3;

/** A rough figure is never this many times too long. */
const ROUGHNESS = 1.25;

/** A budget that the last resort meets whatever the seed. */
function safeBudget(brief: Brief): number {
  const { contest, playerCounts } = brief;
  const plan = roughTurns(brief) <= ROUGHNESS * MAX_TURNS && quickestPlan(brief, false)?.plan;
  if (!plan) return Number.POSITIVE_INFINITY;
  const stream = new Stream(createRandom('refusal'));
  const safeShare = contest.winShare + MARGIN * standardError(contest.winShare, ODDS_GAMES);
  const budgetOf = (players: PlayerCount): number =>
    budgetFor(winCurve(simulate({ ...contest, deal: plan.deal, players }, ODDS_GAMES, stream)), safeShare);
  return Math.max(...playerCounts.map(budgetOf));
}

/** The change, with the `turns` that it needs if any; or nothing if no track is long enough for it. */
function completed(mask: Mask, options: BriefOptions, change: Change): Change | undefined {
  const changed = { ...options, ...change };
  const needed = safeBudget(briefFor(mask, changed)) + (changed.extraTurns ?? 0);
  const { turns: allowed = MAX_TURNS } = options;
  if (Object.keys(change).length > 0 && needed <= allowed) return change;
  const turns = Math.max(needed, allowed + 1);
  return turns <= MAX_TURNS ? { ...change, turns } : undefined;
}

/** No change first, then each alone, then more and more of them together. The last resorts alter the game most. */
function changesToTry(options: BriefOptions): Change[] {
  const { numbering, extraTurns, minNumber = 1, maxNumber = LARGEST_SUM, rerolls = 0, seats } = settledGame(options);
  const applicable = (changes: (Change | false)[]): Change[] => changes.filter((change) => change !== false);
  const own = applicable([
    numbering === 'classic' && { numbering: 'tuned' },
    minNumber > 1 && { minNumber: 1 },
    maxNumber < LARGEST_SUM && { maxNumber: LARGEST_SUM },
    extraTurns > 0 && { extraTurns: 0 },
  ]);
  const lastResorts = applicable([
    options.patches === false && { patches: true },
    !seats && options.difficulty === 'easy' && { difficulty: 'normal' },
    rerolls < MAX_REROLLS && { rerolls: MAX_REROLLS },
    !seats && options.players !== 1 && { players: 1 },
  ]);
  const all = [...own, ...lastResorts];
  const together = all.map((_, i): Change => Object.assign({}, ...all.slice(0, i + 1)));
  return [{}, ...own, ...together.slice(own.length > 0 ? 1 : 0)];
}

/** Moves each of the user's own numbers back as close to what was asked as still works. */
function nearestToAsked(mask: Mask, options: BriefOptions, change: Change): Change {
  const nearest = { ...change };
  for (const key of ['minNumber', 'maxNumber', 'extraTurns'] as const) {
    const [safe, asked] = [nearest[key], options[key]];
    if (safe === undefined || asked === undefined) continue;
    // Rough figures find the place, and only that is played in full.
    let [works, fails] = [safe, asked];
    while (Math.abs(works - fails) > 1) {
      const middle = (works + fails) >> 1;
      const brief = briefFor(mask, { ...options, ...nearest, [key]: middle });
      if (roughTurns(brief) <= brief.limit) works = middle;
      else fails = middle;
    }
    for (let step = 1; works !== safe; step *= 2) {
      const found = completed(mask, options, { ...nearest, [key]: works });
      if (found && found.turns === undefined) break;
      works += Math.sign(safe - works) * Math.min(step, Math.abs(safe - works));
    }
    nearest[key] = works;
  }
  return nearest;
}

function causeOf(mask: Mask, options: BriefOptions): Notice {
  const brief = briefFor(mask, options);
  const { headers, bounds, largestPatch } = brief;
  const { difficulty, turns, extraTurns } = settledGame(options);
  const { least, most } = bounds;
  const own = hasOwnHeaders(options);
  const fixedSums = headers ? sumsOfPlan({ headers, patches: unjoined(brief.zones) }) : [];
  if (fixedSums.some((sum) => sum < least || sum > most) && roughTurns(brief) === Number.POSITIVE_INFINITY) {
    const values = { from: Math.min(...fixedSums), to: Math.max(...fixedSums), least, most };
    return notice(own ? 'own-sums' : 'classic-sums', values);
  }
  const conditions = [
    headers !== undefined && (own ? notice('with-own-headers') : notice('with-classic')),
    (options.minNumber ?? options.maxNumber) !== undefined && notice('with-sums', { least, most }),
    extraTurns > 0 && notice('with-extra-turns', { extraTurns }),
  ].filter((condition) => condition !== false);
  const room = turns === undefined ? notice('full-track', { turns: MAX_TURNS }) : notice('turns', { count: turns });
  const code = largestPatch > 1 ? 'too-many-patches' : 'too-many-spaces';
  const cause = notice(code, { spaces: countSpaces(mask), room, difficulty });
  if (conditions.length === 0) return cause;
  return notice('with-conditions', { cause, conditions: clauses(conditions, 'and') });
}

/** The cause, and the settings that would work. */
export function refusalFor(mask: Mask, asked: BriefOptions): Notice {
  const options = settledGame(asked);
  const cause = causeOf(mask, options);
  for (const change of changesToTry(options)) {
    const wayOut = completed(mask, options, change);
    if (!wayOut) continue;
    const settings = { ...(wayOut.turns === undefined ? nearestToAsked(mask, options, wayOut) : wayOut) };
    return notice('does-not-fit', { cause }, { settings });
  }
  if (hasOwnHeaders(options)) {
    return notice('other-headers', { cause });
  }
  return notice('never-fits', { cause });
}
