// All that a sheet's layout depends on. Sheets of one kind share a plan, and most of their shapes.
import { type Crayon, crayonsIn } from '../../../core/crayons.js';
import { isUpright, type Puzzle, playerCountsOf } from '../puzzle.js';
import type { Owners } from './number-grid.js';
import { longestBudget, trackRows } from './turn-track.js';

/** Whose a sheet is, in a class. */
export interface SheetLabel {
  /** In the order of the seats. */
  names: readonly string[];
  table?: string;
}

export interface SheetKind {
  /** Of the turn track. */
  rows: number;
  rerolls: number;
  /** It has finish marks, for several player counts. */
  flagged: boolean;
  solo: boolean;
  junior: boolean;
  patches: boolean;
  owners: Owners;
  /** Those of the key. None, in one colour. */
  crayons: Crayon[];
  named: boolean;
  mural: boolean;
}

export function kindOf(puzzle: Puzzle, label?: SheetLabel): SheetKind {
  const counts = playerCountsOf(puzzle);
  const solo = counts.every((players) => players === 1);
  return {
    rows: trackRows(longestBudget(puzzle.turns)),
    rerolls: puzzle.rerolls,
    flagged: counts.length > 1,
    solo,
    junior: Boolean(puzzle.junior) || puzzle.difficulty === 'junior',
    patches: Boolean(puzzle.patches),
    owners: !isUpright(puzzle) ? 'lines' : solo ? 'unmarked' : 'arrows',
    crayons: puzzle.colours ? crayonsIn(puzzle.colours) : [],
    named: Boolean(label),
    mural: Boolean(puzzle.tile),
  };
}
