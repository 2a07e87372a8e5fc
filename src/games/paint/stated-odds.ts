// Tells, without playing, whether a puzzle's odds still belong to it.
import { type Notice, notice } from '../../core/notice.js';
import { shortCode } from '../../core/random.js';
import { playerOf } from './levels.js';
import { type ByPlayerCount, otherPlayer, PLAYER_COUNTS, type Puzzle, type ReferencePlayer } from './puzzle.js';
import { dealOf } from './spaces.js';

/** It covers all that the odds depend on, so a new title, decoy or crayon leaves them standing. */
function codeFor(puzzle: Puzzle): string {
  const budgets = PLAYER_COUNTS.map((players) => `${puzzle.turns[players]}:${puzzle.odds[players]}`);
  const { difficulty, rerolls, player, dice, otherOdds } = puzzle;
  // Puzzles without these keys keep the codes that earlier releases gave them.
  const more = player || dice || otherOdds ? JSON.stringify([player, dice, otherOdds]) : '';
  return shortCode(`${dealOf(puzzle).join(';')} ${difficulty} ${rerolls} ${budgets}${more}`, 6);
}

/** For a puzzle whose odds have just been measured. */
export function asMeasured(puzzle: Puzzle): Puzzle {
  return { ...puzzle, measured: codeFor(puzzle) };
}

/** Whether it was edited after its odds were measured. A puzzle without the code is taken at its word. */
export function hasStaleOdds(puzzle: Puzzle): boolean {
  return puzzle.measured !== undefined && puzzle.measured !== codeFor(puzzle);
}

/** The odds that may be printed: none, if they are stale. A puzzle of an earlier release has one player's. */
export function chancesOf(puzzle: Puzzle): Partial<Record<ReferencePlayer, ByPlayerCount<number>>> {
  if (hasStaleOdds(puzzle)) return {};
  const player = playerOf(puzzle);
  return { [player]: puzzle.odds, ...(puzzle.otherOdds && { [otherPlayer(player)]: puzzle.otherOdds }) };
}

export function adviceOnOdds(puzzle: Puzzle): Notice[] {
  return hasStaleOdds(puzzle) ? [notice('edited-odds')] : [];
}
