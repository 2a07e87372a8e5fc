// What a sheet is asked to be, with every default filled in.
import { countSpaces, type Mask } from '../../../core/mask.js';
import { settled } from '../../../core/options.js';
import { LEVELS, type Level } from '../levels.js';
import { AIMED_TURNS, GAME_OPTIONS, type GameOptions, LARGEST_SUM, type Numbering } from '../options.js';
import { MAX_TURNS, PLAYER_COUNTS, type PlayerCount } from '../puzzle.js';

/** From here up, a number takes at least two dice. */
export const ADDED_SUM = 7;

export interface SumRules {
  least: number;
  most: number;
  /** How many paint spaces must be `ADDED_SUM` or more. */
  added: number;
}

export interface Brief {
  mask: Mask;
  numbering: Numbering;
  level: Level;
  /** Most players first, since they tend to need the most turns. */
  playerCounts: PlayerCount[];
  sums: SumRules;
  /** The sum rules that may be fallen back on. They differ where an option outranks the share of added sums. */
  loosestSums: SumRules;
  /** The budget to aim at and the longest allowed, both before extra turns. */
  aim: number;
  limit: number;
}

export function briefFor(mask: Mask, asked: GameOptions): Brief {
  const options = settled(GAME_OPTIONS, asked);
  const { difficulty, turns, extraTurns, minNumber: least, maxNumber: most } = options;
  const added = difficulty === 'easy' || most < ADDED_SUM ? 0 : Math.ceil(countSpaces(mask) / 3);
  const sums = { least, most, added };
  const limit = (turns ?? MAX_TURNS) - extraTurns;
  return {
    mask,
    numbering: options.numbering,
    level: { ...LEVELS[difficulty], rerolls: options.rerolls ?? LEVELS[difficulty].rerolls },
    playerCounts: options.players ? [options.players] : PLAYER_COUNTS.toReversed(),
    sums,
    loosestSums: added > 0 && (turns !== undefined || most < LARGEST_SUM) ? { ...sums, added: 0 } : sums,
    aim: turns === undefined ? Math.min(AIMED_TURNS, limit) : limit,
    limit,
  };
}

export function meets(sums: readonly number[], { least, most, added }: SumRules): boolean {
  return sums.every((sum) => sum >= least && sum <= most) && sums.filter((sum) => sum >= ADDED_SUM).length >= added;
}
