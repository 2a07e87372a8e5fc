// The cards of one run, ready to print, and their ids. It does not load the solver.
import { shortCode } from '../../core/random.js';
import type { ReserveRule } from './card.js';
import type { Challenge } from './challenge.js';
import type { TableSetup } from './setup.js';

export interface CardStyle {
  /** With small boxes, and room for the advanced bonuses. */
  advanced: boolean;
  reserveRule: ReserveRule;
  /** Printed on cards whose set-up came from it. */
  seed?: string;
  /** In place of the game's name. */
  title?: string;
}

export interface Scorecards {
  style: CardStyle;
  count: number;
  /** Empty for blank cards. */
  setups: TableSetup[];
}

export interface Challenges {
  style: CardStyle;
  challenges: Challenge[];
}

/** The short id that a challenge card shares with its answer. It depends only on what the card shows. */
export function challengeId({ dice, solution }: Challenge): string {
  const { bonus, highlighted = [], smallBoxes = [], reserveRule = 'ordered' } = solution;
  return shortCode(JSON.stringify([dice, bonus, highlighted, smallBoxes, reserveRule]), 5).toUpperCase();
}
