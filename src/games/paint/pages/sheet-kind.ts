// All that a sheet's layout depends on. Sheets of one kind share a plan, and most of their shapes.
import type { Crayon } from '../../../core/crayons.js';
import { isForJuniors, isUpright, type Puzzle, playerCountsOf } from '../puzzle.js';
import { diceAt } from '../seating.js';
import { crayonsOf } from './crayon-key.js';
import type { Seating } from './ownership.js';
import { longestBudget, trackRows } from './turn-track.js';

export interface SheetKind extends Seating {
  /** Of the turn track. */
  rows: number;
  rerolls: number;
  /** For each seat where the seats have levels of their own, and otherwise once for all. */
  dice: number[];
  /** It has short words, large numbers and no score. */
  junior: boolean;
  headers: boolean;
  stars: boolean;
  patches: boolean;
  /** Those of the picture. None, in one colour. */
  crayons: Crayon[];
  named: boolean;
  /** The length of its clue, rounded up. */
  clue: number;
  mural: boolean;
}

const CLUE_STEP = 10;

export function kindOf(puzzle: Puzzle): SheetKind {
  const { seats, clue = '' } = puzzle;
  return {
    counts: playerCountsOf(puzzle),
    upright: isUpright(puzzle),
    rows: trackRows(longestBudget(puzzle.turns)),
    rerolls: puzzle.rerolls,
    dice: seats ? seats.map((_, seat) => diceAt(puzzle, seat)) : [diceAt(puzzle, 0)],
    // The junior sheets that earlier releases saved are for five dice, and have headers.
    junior: isForJuniors(puzzle) || Boolean(puzzle.junior),
    headers: !isForJuniors(puzzle),
    stars: Boolean(puzzle.stars),
    patches: Boolean(puzzle.patches),
    crayons: crayonsOf(puzzle),
    named: Boolean(puzzle.names),
    clue: Math.ceil(clue.length / CLUE_STEP) * CLUE_STEP,
    mural: Boolean(puzzle.tile),
  };
}

export const hasMarks = ({ crayons }: SheetKind): boolean => crayons.length > 1;
