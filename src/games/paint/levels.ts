// What each difficulty promises.

import type { Difficulty, ReferencePlayer } from './puzzle.js';

export interface Level {
  player: ReferencePlayer;
  rerolls: number;
  /** The player wins at least this share of games within the budget. */
  winShare: number;
  /** The budget is the one that comes nearest to `winShare`, even from below. */
  nearest?: boolean;
}

export const LEVELS: Record<Difficulty, Level> = {
  easy: { player: 'casual', rerolls: 6, winShare: 0.9 },
  normal: { player: 'steady', rerolls: 4, winShare: 0.75 },
  hard: { player: 'steady', rerolls: 3, winShare: 0.4 },
};

/** `odds` is a percentage, which takes the place of the level's share. */
export function levelFor(difficulty: Difficulty, rerolls = LEVELS[difficulty].rerolls, odds?: number): Level {
  return { ...LEVELS[difficulty], rerolls, ...(odds !== undefined && { winShare: odds / 100, nearest: true }) };
}
