// Names a challenge card, without loading the solver.
import { shortCode } from '../../core/random.js';
import type { Challenge } from './challenge.js';

/** The short id that a challenge card shares with its answer. It depends only on what the card shows. */
export function challengeId({ dice, solution }: Challenge): string {
  const { bonus, highlighted = [], smallBoxes = [], reserveRule = 'ordered' } = solution;
  return shortCode(JSON.stringify([dice, bonus, highlighted, smallBoxes, reserveRule]), 5).toUpperCase();
}
