// Puzzles on their way to and from the page, which holds them as the text of their files.
import {
  DEFAULT_TITLE,
  DicepressError,
  formatPuzzles,
  freshSeed,
  LEVELS,
  LIMITS,
  maskOf,
  type Puzzle,
  parsePuzzles,
  playerCountsOf,
  puzzleId,
} from '../index.js';
import type { Saved } from './protocol.js';

export async function puzzleFrom(text: string, name: string): Promise<Puzzle> {
  const [first] = await parsePuzzles(text, name);
  if (first?.puzzle) return first.puzzle;
  throw first?.problems[0] ?? new DicepressError(`${name}: it is empty; open it again.`);
}

/** Its `game` holds the settings from which a new puzzle is made, once this one is changed. */
export function asSaved(puzzle: Puzzle): Saved {
  const { title, answer, credit, difficulty, rerolls, extraTurns, seed } = puzzle;
  const counts = playerCountsOf(puzzle);
  return {
    text: formatPuzzles([puzzle]),
    id: puzzleId(puzzle),
    mask: maskOf(puzzle),
    title: title === DEFAULT_TITLE ? '' : title,
    answer,
    credit: credit || undefined,
    game: {
      difficulty,
      players: counts.length === 1 ? counts[0] : undefined,
      extraTurns: extraTurns || undefined,
      rerolls: rerolls === LEVELS[difficulty].rerolls ? undefined : rerolls,
      seed: seed && seed.length <= LIMITS.seedCharacters ? seed : freshSeed(),
    },
  };
}
