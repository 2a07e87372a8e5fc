// What the maker of a sheet should know: what had to give, and what would help. None of it tells the picture.
import { type Notice, type NoticeKey, notice } from '../../core/notice.js';
import { ADDED_SUM, type Brief, meets } from './numbering/brief.js';
import { longestBudget, type MeasuredPlan, missOf, oddsOf } from './numbering/choose.js';
import { areClassic } from './numbering/plan.js';
import type { Puzzle } from './puzzle.js';

/** Above this share of wins, a sheet is not hard. */
const MOST_HARD_ODDS = 0.7;

function onRoom(brief: Brief, chosen: MeasuredPlan): Notice[] {
  const { aim, sums: rules } = brief;
  const sums = chosen.deal.flat();
  const turns = longestBudget(brief, chosen);
  const advice: Notice[] = [];
  const tell = (key: NoticeKey): number =>
    advice.push(notice(key, { spaces: sums.length, aim, turns, sum: ADDED_SUM }));
  const classic = areClassic(chosen.headers);
  const chosenFreely = !classic && !brief.headers;
  const keptAdding = meets(sums, rules);
  if (turns > aim) {
    if (classic) tell('lengthened-for-classic');
    else if (chosenFreely && rules.adding && rules.least < ADDED_SUM && keptAdding) {
      tell('lengthened-for-adding');
    } else tell('lengthened');
  }
  if (chosenFreely && !keptAdding) tell('less-adding');
  return advice;
}

function percents(shares: readonly number[]): Notice {
  const [least, most] = [Math.min(...shares), Math.max(...shares)].map((share) => Math.round(share * 100));
  return least === most ? notice('percent', { most }) : notice('percents', { least, most });
}

/** What would leave the generator more to choose from, if anything would. */
function moreChoice({ largestPatch, playerCounts }: Brief): Notice {
  if (largestPatch === 1) return notice('more-cuts');
  if (playerCounts.length > 1) return notice('one-count');
  return notice('other-seed');
}

function onOdds(brief: Brief, chosen: MeasuredPlan, puzzle: Puzzle): Notice[] {
  const { wanted } = brief;
  const { aimedOdds: odds, extraTurns } = puzzle;
  if (wanted && odds !== undefined) {
    if (missOf(brief, wanted, chosen) <= wanted.promised) return [];
    return [notice('odds-missed', { odds, reached: percents(oddsOf(brief, chosen)), wayOut: moreChoice(brief) })];
  }
  const tooOften = Object.values(puzzle.odds).filter((won) => won > MOST_HARD_ODDS);
  if (puzzle.difficulty !== 'hard' || tooOften.length === 0) return [];
  const wayOut = extraTurns ? notice('fewer-extra-turns') : moreChoice(brief);
  return [notice('easy-for-hard', { reached: percents(tooOften), wayOut })];
}

export function adviceFor(brief: Brief, chosen: MeasuredPlan, puzzle: Puzzle): Notice[] {
  return [...onRoom(brief, chosen), ...onOdds(brief, chosen, puzzle)];
}
