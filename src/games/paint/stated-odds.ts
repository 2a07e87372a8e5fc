// Tells, without playing, whether a puzzle's odds still belong to it.
import { type Notice, notice } from '../../core/notice.js';
import { shortCode } from '../../core/random.js';
import { type ByPlayerCount, PLAYER_COUNTS, type Puzzle } from './puzzle.js';
import { dealOf } from './spaces.js';

/** It covers all that the odds depend on, so a new title, decoy or crayon leaves them standing. */
function codeFor(puzzle: Puzzle): string {
  const budgets = PLAYER_COUNTS.map((players) => `${puzzle.turns[players]}:${puzzle.odds[players]}`);
  return shortCode(`${dealOf(puzzle).join(';')} ${puzzle.difficulty} ${puzzle.rerolls} ${budgets}`, 6);
}

/** For a puzzle whose odds have just been measured. */
export function asMeasured(puzzle: Puzzle): Puzzle {
  return { ...puzzle, measured: codeFor(puzzle) };
}

/** Whether it was edited after its odds were measured. A puzzle without the code is taken at its word. */
export function hasStaleOdds(puzzle: Puzzle): boolean {
  return puzzle.measured !== undefined && puzzle.measured !== codeFor(puzzle);
}

/** The odds that may be printed: none, if they are stale. */
export function statedOdds(puzzle: Puzzle): ByPlayerCount<number> {
  return hasStaleOdds(puzzle) ? {} : puzzle.odds;
}

export function adviceOnOdds(puzzle: Puzzle): Notice[] {
  return hasStaleOdds(puzzle) ? [notice('edited-odds')] : [];
}
