// Says why no numbering meets the options, and finds by playing which options would work.
import { countSpaces, type Mask } from '../../../core/mask.js';
import { clauses, type Notice, notice } from '../../../core/notice.js';
import { settled } from '../../../core/options.js';
import { createRandom } from '../../../core/random.js';
import { dealSides, sumsUnder } from '../deal.js';
import { budgetFor, ODDS_GAMES, standardError, winCurve } from '../odds.js';
import { GAME_OPTIONS, type GameOptions, type HEADER_OPTIONS, LARGEST_SUM } from '../options.js';
import { MAX_REROLLS, MAX_TURNS, SIDES } from '../puzzle.js';
import { simulate } from '../simulator/simulate.js';
import { Stream } from '../simulator/stream.js';
import { ADDED_SUM, type Brief, type BriefOptions, briefFor, type SumRules, withinBounds } from './brief.js';
import { classicHeaders } from './headers.js';
import { sumsOfPlan } from './plan.js';
import { quickestPlan } from './proposals.js';

type Change = Omit<GameOptions, keyof typeof HEADER_OPTIONS>;

/** In standard errors: enough that the measuring games of any seed will agree. */
const MARGIN = 3;

/** A budget that the last resort meets whatever the seed, and so whichever side is dealt to first. */
function safeBudget(brief: Brief, rules: SumRules): number {
  const { level, playerCounts } = brief;
  const plan = quickestPlan(brief, brief.headers ? { ...rules, adding: false } : rules);
  if (!plan) return Number.POSITIVE_INFINITY;
  const sums = sumsOfPlan(plan);
  const stream = new Stream(createRandom('refusal'));
  const safeShare = level.winShare + MARGIN * standardError(level.winShare, ODDS_GAMES);
  let budget = 0;
  for (const players of playerCounts) {
    // Only two or three players can tell the sides apart.
    const firstSides = players === 2 || players === 3 ? SIDES.length : 1;
    for (let firstSide = 0; firstSide < firstSides && budget <= MAX_TURNS; firstSide++) {
      const finishes = simulate({ ...level, deal: dealSides(sums, firstSide), players }, ODDS_GAMES, stream);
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
  const mayLoosen = !brief.loosestSums.adding;
  const works = !unchanged && (mayLoosen || safeBudget(brief, brief.sums) <= brief.limit);
  return works ? change : { ...change, turns: MAX_TURNS };
}

/** No change first, then each alone, then more and more of them together. The last resorts alter the game most. */
function changesToTry(options: BriefOptions): GameOptions[] {
  const { numbering, extraTurns, minNumber, maxNumber, rerolls = 0 } = settled(GAME_OPTIONS, options);
  const applicable = (changes: (GameOptions | false)[]): GameOptions[] => changes.filter((change) => change !== false);
  const own = applicable([
    numbering === 'classic' && { numbering: 'tuned' },
    minNumber > 1 && { minNumber: 1 },
    maxNumber < LARGEST_SUM && { maxNumber: LARGEST_SUM },
    extraTurns > 0 && { extraTurns: 0 },
  ]);
  const lastResorts = applicable([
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
    let works = nearest[key];
    let fails = options[key];
    while (works !== undefined && fails !== undefined && Math.abs(works - fails) > 1) {
      const middle: number = (works + fails) >> 1;
      const found = completed(mask, options, { ...nearest, [key]: middle });
      if (found && found.turns === undefined) {
        works = middle;
        nearest[key] = middle;
      } else fails = middle;
    }
  }
  return nearest;
}

function causeOf(mask: Mask, options: BriefOptions): Notice {
  const { numbering, sums, loosestSums } = briefFor(mask, options);
  const { difficulty, turns, extraTurns } = settled(GAME_OPTIONS, options);
  const { least, most } = sums;
  const classicSums = sumsUnder(mask, classicHeaders());
  if (numbering === 'classic' && !withinBounds(classicSums, sums)) {
    const values = { from: Math.min(...classicSums), to: Math.max(...classicSums), least, most };
    return notice(
      'classic-sums',
      'classic headers give sums from {from} to {to}, not within {least} to {most}',
      values,
    );
  }
  const conditions = [
    numbering === 'classic' && notice('with-classic', 'classic headers'),
    (least > 1 || most < LARGEST_SUM) && notice('with-sums', 'sums from {least} to {most}', { least, most }),
    numbering !== 'classic' &&
      loosestSums.adding &&
      least < ADDED_SUM &&
      notice('with-adding', 'a third of the sums at {sum} or more', { sum: ADDED_SUM }),
    extraTurns > 0 && notice('with-extra-turns', '{extraTurns} of the turns kept as extra', { extraTurns }),
  ].filter((condition) => condition !== false);
  const room =
    turns === undefined
      ? notice('full-track', 'the {turns} turns of a full track', { turns: MAX_TURNS })
      : notice(turns > 1 ? 'turns' : 'one-turn', turns > 1 ? '{turns} turns' : '1 turn', { turns });
  const template = '{spaces} paint spaces do not fit in {room} at level {difficulty}';
  const cause = notice('too-many-spaces', template, { spaces: countSpaces(mask), room, difficulty });
  if (conditions.length === 0) return cause;
  return notice('with-conditions', '{cause}, with {conditions}', { cause, conditions: clauses(conditions, 'and') });
}

/** The cause, and the settings that would work. */
export function refusalFor(mask: Mask, options: BriefOptions): Notice {
  const cause = causeOf(mask, options);
  for (const change of changesToTry(options)) {
    const wayOut = completed(mask, options, change);
    if (!wayOut) continue;
    const settings = { ...(wayOut.turns === undefined ? nearestToAsked(mask, options, wayOut) : wayOut) };
    return wayOut.turns !== undefined && options.turns === undefined
      ? notice('needs-smaller-sums', '{cause}; {settings}, which allows smaller sums.', { cause }, { settings })
      : notice('does-not-fit', '{cause}; {settings}.', { cause }, { settings });
  }
  return notice('never-fits', '{cause}; use a picture with fewer paint spaces.', { cause });
}
