// The cards of one run, ready to print, and their ids. It does not load the solver.
import { shortCode } from '../../core/random.js';
import type { ReserveRule } from './card.js';
import type { Challenge, MedalTargets } from './challenge.js';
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

/** `rolled` is a scorecard whose set-up is printed on it. */
export type CardKind = 'blank' | 'rolled' | 'challenge';

/**
 * For a scorecard played alone. A simulated player who does not know the coming rolls reaches them in nine games of
 * ten, in five and in one, as test/games/tens/solo.test.ts measures.
 */
export function soloTargets({ advanced }: Pick<CardStyle, 'advanced'>): MedalTargets {
  return advanced ? { bronze: 41, silver: 49, gold: 58 } : { bronze: 33, silver: 42, gold: 51 };
}

export interface Scorecards {
  style: CardStyle;
  count: number;
  /** Empty for blank cards. */
  setups: TableSetup[];
}

export const kindOf = ({ setups }: Scorecards): CardKind => (setups.length > 0 ? 'rolled' : 'blank');

export interface Challenges {
  style: CardStyle;
  challenges: Challenge[];
}

/** The short id that a challenge card shares with its answer. It depends only on what the card shows. */
export function challengeId({ dice, solution }: Challenge): string {
  const { bonus, highlighted = [], smallBoxes = [], reserveRule = 'ordered' } = solution;
  return shortCode(JSON.stringify([dice, bonus, highlighted, smallBoxes, reserveRule]), 5).toUpperCase();
}
