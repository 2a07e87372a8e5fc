// Says why no numbering meets the options, and finds by playing which options would work.
import { countSpaces, type Mask } from '../../../core/mask.js';
import { clauses, type Notice, notice } from '../../../core/notice.js';
import { createRandom } from '../../../core/random.js';
import { budgetFor, ODDS_GAMES, standardError, winCurve } from '../odds.js';
import { type GameOptions, type HEADER_OPTIONS, hasOwnHeaders, LARGEST_SUM, settledGame } from '../options.js';
import { unjoined } from '../patches/cut.js';
import { MAX_REROLLS, MAX_TURNS, SIDES } from '../puzzle.js';
import { simulate } from '../simulator/simulate.js';
import { Stream } from '../simulator/stream.js';
import { dealSides } from '../spaces.js';
import { ADDED_SUM, type Brief, type BriefOptions, briefFor, type SumRules, withinBounds } from './brief.js';
import { sumsOfPlan } from './plan.js';
import { quickestPlan, roughTurns } from './proposals.js';

type Change = Omit<GameOptions, keyof typeof HEADER_OPTIONS>;

/** In standard errors: enough that the measuring games of any seed will agree. */
const MARGIN = 3;
/** Enough to show that a table is well within the budget that another needs. */
const FIRST_GAMES = 200;

/** A rough figure is never this many times too long. */
const ROUGHNESS = 1.25;

/** A budget that the last resort meets whatever the seed, and so whichever side is dealt to first. */
function safeBudget(brief: Brief, rules: SumRules): number {
  const { level, playerCounts } = brief;
  if (!brief.headers && roughTurns(brief, rules) > ROUGHNESS * MAX_TURNS) return Number.POSITIVE_INFINITY;
  const plan = quickestPlan(brief, rules)?.plan;
  if (!plan) return Number.POSITIVE_INFINITY;
  const sums = sumsOfPlan(plan);
  const stream = new Stream(createRandom('refusal'));
  const safeShare = level.winShare + MARGIN * standardError(level.winShare, ODDS_GAMES);
  let budget = 0;
  for (const players of playerCounts) {
    // Only two or three players can tell the sides apart.
    const firstSides = players === 2 || players === 3 ? SIDES.length : 1;
    for (let firstSide = 0; firstSide < firstSides && budget <= MAX_TURNS; firstSide++) {
      const table = { ...level, deal: dealSides(sums, firstSide), players };
      const first = simulate(table, FIRST_GAMES, stream);
      if (winCurve(first)[budget] > safeShare + MARGIN * standardError(safeShare, FIRST_GAMES)) continue;
      const finishes = simulate(table, ODDS_GAMES - FIRST_GAMES, stream, first);
      budget = Math.max(budget, budgetFor(winCurve(finishes), safeShare));
    }
  }
  return budget;
}

/** The change, with the `turns` that it needs if any; or nothing if no track is long enough for it. */
function completed(mask: Mask, options: BriefOptions, change: Change): Change | undefined {
  const changed = { ...options, ...change };
  const unchanged = Object.keys(change).length === 0;
  const roomiest = briefFor(mask, { ...changed, turns: MAX_TURNS });
  const needed = safeBudget(roomiest, roomiest.loosestSums) + (changed.extraTurns ?? 0);
  if (needed > MAX_TURNS) return undefined;
  if (options.turns !== undefined) {
    if (!unchanged && needed <= options.turns) return change;
    const turns = Math.max(needed, options.turns + 1);
    return turns <= MAX_TURNS ? { ...change, turns } : undefined;
  }
  const brief = briefFor(mask, changed);
  const mayLoosen = !brief.loosestSums.adding || brief.headers;
  const works = !unchanged && (mayLoosen || safeBudget(brief, brief.sums) <= brief.limit);
  return works ? change : { ...change, turns: MAX_TURNS };
}

/** No change first, then each alone, then more and more of them together. The last resorts alter the game most. */
function changesToTry(options: BriefOptions): GameOptions[] {
  const { numbering, extraTurns, minNumber, maxNumber, rerolls = 0 } = settledGame(options);
  const applicable = (changes: (GameOptions | false)[]): GameOptions[] => changes.filter((change) => change !== false);
  const own = applicable([
    numbering === 'classic' && { numbering: 'tuned' },
    minNumber > 1 && { minNumber: 1 },
    maxNumber < LARGEST_SUM && { maxNumber: LARGEST_SUM },
    extraTurns > 0 && { extraTurns: 0 },
  ]);
  const lastResorts = applicable([
    options.patches === false && { patches: true },
    options.difficulty === 'easy' && { difficulty: 'normal' },
    rerolls < MAX_REROLLS && { rerolls: MAX_REROLLS },
    options.players !== 1 && { players: 1 },
  ]);
  const all = [...own, ...lastResorts];
  const together = all.map((_, i): GameOptions => Object.assign({}, ...all.slice(0, i + 1)));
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
      if (roughTurns(brief, brief.loosestSums) <= brief.limit) works = middle;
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
  const { headers, sums, loosestSums, largestPatch } = brief;
  const { difficulty, turns, extraTurns } = settledGame(options);
  const { least, most } = sums;
  const own = hasOwnHeaders(options);
  const fixedSums = headers ? sumsOfPlan({ headers, patches: unjoined(brief.zones) }) : [];
  if (!withinBounds(fixedSums, sums) && roughTurns(brief, sums) === Number.POSITIVE_INFINITY) {
    const values = { from: Math.min(...fixedSums), to: Math.max(...fixedSums), least, most };
    return notice(own ? 'own-sums' : 'classic-sums', values);
  }
  const conditions = [
    headers !== undefined && (own ? notice('with-own-headers') : notice('with-classic')),
    (least > 1 || most < LARGEST_SUM) && notice('with-sums', { least, most }),
    !headers && loosestSums.adding && least < ADDED_SUM && notice('with-adding', { sum: ADDED_SUM }),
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
    return wayOut.turns !== undefined && options.turns === undefined
      ? notice('needs-smaller-sums', { cause }, { settings })
      : notice('does-not-fit', { cause }, { settings });
  }
  if (hasOwnHeaders(options)) {
    return notice('other-headers', { cause });
  }
  return notice('never-fits', { cause });
}
