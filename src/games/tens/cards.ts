// The cards of one run, ready to print.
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
