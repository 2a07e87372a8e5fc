// Winning and scoring a finished game.

export const GAME_POINTS = { finish: 5, openTurn: 2, openReroll: 1 } as const;

export interface FinishedGame {
  /** The white turn spaces for this number of players. */
  budget: number;
  /** Turn spaces marked, grey ones and those for helping included. */
  turnsUsed: number;
  rerollsOpen: number;
}

export interface GameScore {
  won: boolean;
  points: number;
}

/** A late finish loses, but still scores for finishing and for its open re-rolls. */
export function scoreGame({ budget, turnsUsed, rerollsOpen }: FinishedGame): GameScore {
  const openTurns = Math.max(0, budget - turnsUsed);
  return {
    won: turnsUsed <= budget,
    points: GAME_POINTS.finish + openTurns * GAME_POINTS.openTurn + rerollsOpen * GAME_POINTS.openReroll,
  };
}
