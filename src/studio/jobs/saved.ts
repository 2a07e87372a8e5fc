// Puzzles on their way to and from the page, which holds them as the text of their files.

import { DicepressError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { freshSeed } from '../../core/random.js';
import { LEVELS } from '../../games/paint/levels.js';
import { colouredMaskOf, DEFAULT_TITLE, maskOf, type Puzzle, puzzleId } from '../../games/paint/puzzle.js';
import { rememberedBy } from '../../games/paint/remembered.js';
import { formatPuzzles } from '../../games/paint/serialise.js';
import { parsePuzzles } from '../../make/saved-puzzles.js';
import type { Saved } from '../protocol.js';

export async function puzzleFrom(text: string, name: string): Promise<Puzzle> {
  const [first] = await parsePuzzles(text, name);
  if (first?.puzzle) return first.puzzle;
  throw first?.problems[0] ?? new DicepressError(`${name}: it is empty; open it again.`);
}

/** Its `game` holds the settings from which a new puzzle is made, once this one is changed. */
export function asSaved(puzzle: Puzzle): Saved {
  const { title, answer, credit, difficulty, rerolls, seed } = puzzle;
  return {
    text: formatPuzzles([puzzle]),
    id: puzzleId(puzzle),
    mask: maskOf(puzzle),
    colours: colouredMaskOf(puzzle),
    title: title === DEFAULT_TITLE ? '' : title,
    answer,
    credit: credit || undefined,
    game: {
      ...rememberedBy(puzzle),
      difficulty,
      rerolls: rerolls === LEVELS[difficulty].rerolls ? undefined : rerolls,
      seed: seed && seed.length <= LIMITS.seedCharacters ? seed : freshSeed(),
    },
  };
}
