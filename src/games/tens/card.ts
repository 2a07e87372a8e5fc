// A Sums of Ten scorecard, and what each part of it is worth.
import { type Notice, notice } from '../../core/notice.js';

/** Both count from 1, starting at the top left of the Play Area. */
export type Position = [row: number, column: number];

/** `any-order` is the easier game, in which a Reserve run need not stand in order. */
export const RESERVE_RULES = ['ordered', 'any-order'] as const;
export type ReserveRule = (typeof RESERVE_RULES)[number];

export interface Setup {
  bonus: number;
  /** Two squares, on an advanced card. */
  highlighted?: Position[];
  /** Where the numbers 1, 2, 3 and 4 stand, on an advanced card. */
  smallBoxes?: Position[];
}

export interface Scorecard extends Setup {
  /** Four rows of four, top row first. */
  playArea: number[][];
  reserve: number[];
  /** Left out for `ordered`. */
  reserveRule?: ReserveRule;
}

export const DIE_FACES = 6;
/** Squares in a row, in a column and in the Reserve. */
export const LINE_LENGTH = 4;
export const ROUNDS = 10;
export const DICE_PER_CARD = 2 * ROUNDS;
export const HIGHLIGHTED_SQUARES = 2;
export const SMALL_BOX_NUMBERS = 4;
export const TARGET_SUM = 10;

export const POINTS = {
  /** For each square of a run of ten. */
  runSquare: 1,
  /** More, for each square of a run that holds the Bonus #. */
  bonusSquare: 1,
  /** Four of a kind or a run of four. */
  reserveFour: 10,
  /** Three of a kind or a run of three. */
  reserveThree: 5,
  highlighted: 5,
  smallBox: 2,
} as const;

/** Sixteen 5s with Bonus # 5. The Score table reaches at least this far. */
export const MAX_PLAY_AREA_POINTS = 96;

/** Row by row. */
export const POSITIONS = Array.from(
  { length: LINE_LENGTH ** 2 },
  (_, i): Position => [Math.floor(i / LINE_LENGTH) + 1, (i % LINE_LENGTH) + 1],
);

export function numberAt(card: Scorecard, [row, column]: Position): number {
  return card.playArea[row - 1][column - 1];
}

export function samePosition(a: Position, b: Position): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function describePosition([row, column]: Position): Notice {
  return notice('square', { row, column });
}
