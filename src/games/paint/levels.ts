// What each level promises: its dice, its sums and its odds.
import { DICE } from './dice.js';
import { DIFFICULTIES, type Dice, type Difficulty, type Puzzle, type ReferencePlayer } from './puzzle.js';

/** The largest paint space that the generator deals. One roll of five dice in 33 makes it. */
export const LARGEST_SUM = 24;
/** From here up, a sum is one of the large ones that `hard` must have. */
export const LARGE_SUM = 18;
/** On a sheet for juniors alone, decoys included. */
export const JUNIOR_NUMBERS = 45;

export interface Bounds {
  least: number;
  most: number;
}

export interface SumRules extends Bounds {
  mean?: Bounds;
  /** How many are `LARGE_SUM` or more, at least. */
  large?: number;
}

/** What a budget is measured by. */
export interface Contest {
  dice: Dice;
  player: ReferencePlayer;
  rerolls: number;
  /** The player wins at least this share of games within the budget. */
  winShare: number;
  /** The budget is the one that comes nearest to `winShare`, even from below. */
  nearest?: boolean;
  /** A budget that is too close to call is measured on more games, as earlier releases did. */
  replaysCloseCalls?: boolean;
}

export interface Level extends Contest {
  dice: number;
  sums: SumRules;
  /** The smallest sum of a seat at this level, which has no mean to keep. */
  leastAtSeat: number;
}

export const LEVELS: Record<Difficulty, Level> = {
  junior: { dice: 3, sums: { least: 2, most: 10 }, leastAtSeat: 2, player: 'casual', rerolls: 6, winShare: 0.9 },
  easy: {
    dice: DICE,
    sums: { least: 1, most: 14, mean: { least: 1, most: 10 } },
    leastAtSeat: 5,
    player: 'casual',
    rerolls: 6,
    winShare: 0.9,
  },
  normal: {
    dice: DICE,
    sums: { least: 1, most: LARGEST_SUM, mean: { least: 11, most: 13.5 } },
    leastAtSeat: 8,
    player: 'casual',
    rerolls: 4,
    winShare: 0.6,
  },
  hard: {
    dice: DICE,
    sums: { least: 1, most: LARGEST_SUM, mean: { least: 14, most: LARGEST_SUM }, large: 2 },
    leastAtSeat: 12,
    player: 'steady',
    rerolls: 3,
    winShare: 0.4,
  },
};

/** What a `normal` puzzle was budgeted for if its odds are the steady player's, as those of earlier releases are. */
const STEADY_NORMAL_SHARE = 0.75;

/** For fewer dice, the sum that they make about as rarely as five make `LARGEST_SUM`. */
export function largestSumFor(dice: number): number {
  return Math.min(6 * dice, 4 * dice + 4);
}

export function easiestOf(levels: readonly Difficulty[]): Difficulty {
  return DIFFICULTIES[Math.min(...levels.map((level) => DIFFICULTIES.indexOf(level)))];
}

/** One number if all these seats roll alike. */
export function diceOfLevels(levels: readonly Difficulty[]): Dice {
  const dice = levels.map((level) => LEVELS[level].dice);
  return new Set(dice).size === 1 ? dice[0] : dice;
}

/** Whose games a puzzle's `odds` count. */
export function playerOf({ player, difficulty }: Pick<Puzzle, 'player' | 'difficulty'>): ReferencePlayer {
  return player ?? (difficulty === 'easy' ? 'casual' : 'steady');
}

/** `aimedOdds` is a percentage, which takes the place of the level's share. */
export function contestOf(puzzle: Pick<Puzzle, 'difficulty' | 'player' | 'dice' | 'rerolls' | 'aimedOdds'>): Contest {
  const { difficulty, dice = DICE, rerolls, aimedOdds } = puzzle;
  const player = playerOf(puzzle);
  if (aimedOdds !== undefined) return { dice, player, rerolls, winShare: aimedOdds / 100, nearest: true };
  const winShare = difficulty === 'normal' && player === 'steady' ? STEADY_NORMAL_SHARE : LEVELS[difficulty].winShare;
  return { dice, player, rerolls, winShare, replaysCloseCalls: puzzle.player === undefined };
}
