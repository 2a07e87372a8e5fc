// The bounds of a puzzle from the first release, which did not save them.

import { GAME_OPTIONS } from '../../../games/paint/options.js';
import { type Puzzle, paintNumbers } from '../../../games/paint/puzzle.js';
import type { Game, Saved } from '../../protocol.js';

/**
 * Such a puzzle keeps those of the page's bounds that it meets. Sums no larger than a young child's are taken to be
 * meant, so that a change to the picture brings no larger ones.
 */
export function withBounds(saved: Saved, { maxNumber, minNumber, turns }: Game): Saved {
  const puzzle: Puzzle = JSON.parse(saved.text);
  if (puzzle.measured !== undefined) return saved;
  const sums = paintNumbers(puzzle);
  const [least, most, longest] = [Math.min(...sums), Math.max(...sums), Math.max(...Object.values(puzzle.turns))];
  const bounds = {
    ...(most <= GAME_OPTIONS.junior.preset.maxNumber && { maxNumber: most }),
    ...(maxNumber && most <= maxNumber && { maxNumber }),
    ...(minNumber && least >= minNumber && { minNumber }),
    ...(turns && longest <= turns && { turns }),
  };
  return { ...saved, game: { ...bounds, ...saved.game } };
}
