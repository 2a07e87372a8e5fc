// What the maker of a sheet should know: what had to give, and what would help. None of it tells the picture.

import { averageOf } from '../../core/arithmetic.js';
import { type Notice, notice } from '../../core/notice.js';
import type { Brief } from './numbering/brief.js';
import { type MeasuredPlan, missOf } from './numbering/choose.js';
import { areClassic } from './numbering/plan.js';
import type { Puzzle } from './puzzle.js';
import { spaceCounts } from './seating.js';

/** Above this share of wins, a sheet is not hard. */
const MOST_HARD_ODDS = 0.7;

function onRoom(brief: Brief, { deal, headers, longest: turns, suitsLevel }: MeasuredPlan): Notice[] {
  const { aim, difficulty, largestPatch } = brief;
  const sums = deal.flat();
  const values = { spaces: sums.length, aim, turns };
  const lengthened = notice(areClassic(headers) ? 'lengthened-for-classic' : 'lengthened', values);
  const mean = Math.round(averageOf(sums));
  const wayOut = notice(largestPatch > 1 ? 'simpler-picture' : 'patches-suit-better');
  const missed = notice(brief.seats ? 'level-missed.seats' : 'level-missed', { ...values, difficulty, mean, wayOut });
  // Headers that are given outrank the level.
  return [...(turns > aim ? [lengthened] : []), ...(suitsLevel || brief.headers ? [] : [missed])];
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
    if (missOf(wanted, chosen) <= wanted.promised) return [];
    return [notice('odds-missed', { odds, reached: percents(chosen.odds), wayOut: moreChoice(brief) })];
  }
  const tooOften = Object.values(puzzle.odds).filter((won) => won > MOST_HARD_ODDS);
  if (puzzle.difficulty !== 'hard' || tooOften.length === 0) return [];
  const wayOut = extraTurns ? notice('fewer-extra-turns') : moreChoice(brief);
  return [notice('easy-for-hard', { reached: percents(tooOften), wayOut })];
}

export function adviceFor(brief: Brief, chosen: MeasuredPlan, puzzle: Puzzle): Notice[] {
  const idle = brief.seats ? spaceCounts(puzzle, brief.playerCounts[0]).bySeat.indexOf(0) : -1;
  const onSeats = idle < 0 ? [] : [notice('empty-seat', { player: idle + 1 })];
  return [...onSeats, ...onRoom(brief, chosen), ...onOdds(brief, chosen, puzzle)];
}
