// Gives a sheet's numbers to other sides, and measures it again.
import { withFreshBudgets, withFreshOdds } from '../../games/paint/measure.js';
import { withOwner } from '../../games/paint/owners.js';
import { type Puzzle, paintSpaces, puzzleId, squaresOf } from '../../games/paint/puzzle.js';
import type { Owners, OwnersReply } from '../protocol.js';

export function withOwners(dealt: Puzzle, owners?: Owners): Puzzle {
  if (owners?.sheet !== puzzleId(dealt)) return dealt;
  const changed = owners.changes.reduce((puzzle, { row, column, side }) => withOwner(puzzle, row, column, side), dealt);
  if (puzzleId(changed) === owners.sheet) return dealt;
  return owners.refit ? withFreshBudgets(changed) : withFreshOdds(changed);
}

export function ownersOf(dealt: Puzzle, puzzle: Puzzle): OwnersReply {
  const spaces = paintSpaces(puzzle).map((space) => ({ ...space, squares: squaresOf(puzzle, space) }));
  return { sheet: puzzleId(dealt), spaces };
}
