// The options that shape a game, and the one place where they are checked.
import { checkChoice, checkRange, refuse } from '../../core/option-checks.js';
import { DIFFICULTIES, type Difficulty, MAX_REROLLS, MAX_TURNS, PLAYER_COUNTS, type PlayerCount } from './puzzle.js';

export const NUMBERINGS = ['auto', 'classic', 'tuned'] as const;
export type Numbering = (typeof NUMBERINGS)[number];

/** The largest paint space that the generator deals. One roll in 33 makes it. */
export const LARGEST_SUM = 24;
/** With two spaces of overtime, this fills two rows of the track. */
export const AIMED_TURNS = 22;

export interface GameOptions {
  /** Default `normal`. */
  difficulty?: Difficulty;
  /** Left out, the sheet carries a finish mark for each of 1 to 4 players. */
  players?: PlayerCount;
  /** A hard limit on the white turn spaces, `extraTurns` included. Left out, the generator aims at 22. */
  turns?: number;
  /** Added to every budget after the numbers are chosen. */
  extraTurns?: number;
  /** Default: the level's. */
  rerolls?: number;
  /** Default `auto`: `classic` where that fits, and `tuned` otherwise. */
  numbering?: Numbering;
  /** The smallest number that a paint space may have. */
  minNumber?: number;
  /** The largest number that a paint space may have. */
  maxNumber?: number;
}

export function checkGameOptions(options: GameOptions): void {
  const { turns, extraTurns = 0, minNumber = 1, maxNumber = LARGEST_SUM } = options;
  checkChoice('--difficulty', options.difficulty, DIFFICULTIES);
  checkChoice('--players', options.players, PLAYER_COUNTS);
  checkChoice('--numbering', options.numbering, NUMBERINGS);
  checkRange('--turns', turns, 1, MAX_TURNS);
  checkRange('--extra-turns', extraTurns, 0, MAX_TURNS - 1);
  checkRange('--rerolls', options.rerolls, 0, MAX_REROLLS);
  checkRange('--min-number', minNumber, 1, LARGEST_SUM);
  checkRange('--max-number', maxNumber, 1, LARGEST_SUM);
  if (minNumber > maxNumber) refuse(`--min-number ${minNumber} is above --max-number ${maxNumber}; swap them.`);
  if (turns !== undefined && extraTurns >= turns) {
    refuse(`--turns ${turns} includes --extra-turns ${extraTurns}, which leaves no turn for the game; raise --turns.`);
  }
  if (options.numbering === 'classic' && maxNumber < 2) {
    refuse('--numbering classic has no sum below 2, so it cannot meet --max-number 1; use --numbering tuned.');
  }
}
