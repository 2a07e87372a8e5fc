// Puzzles on their way to and from the page, which holds them as the text of their files.

import { DicepressError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { notice } from '../../core/notice.js';
import { freshSeed } from '../../core/random.js';
import { LEVELS } from '../../games/paint/levels.js';
import { colouredMaskOf, DEFAULT_TITLE, maskOf, type Puzzle, puzzleId } from '../../games/paint/puzzle.js';
import { rememberedBy } from '../../games/paint/remembered.js';
import { formatPuzzles } from '../../games/paint/serialise.js';
import { checkPrintable } from '../../make/printable.js';
import { parsePuzzles } from '../../make/saved-puzzles.js';
import type { Look } from '../../page/look/look.js';
import type { Saved } from '../calls.js';

/** In messages, a puzzle that the page holds goes by its number in the list. */
const placeOf = (index: number): string => `#${index + 1}`;

export async function puzzleFrom(text: string, index = 0): Promise<Puzzle> {
  const [first] = await parsePuzzles(text, placeOf(index));
  if (first?.puzzle) return first.puzzle;
  throw first?.problems[0] ?? new DicepressError(notice('studio-no-puzzle', { name: placeOf(index) }));
}

/** `answers` has, for each puzzle, the answer to print in place of its own. */
export async function printablePuzzles(texts: string[], look: Look, answers: string[] = []): Promise<Puzzle[]> {
  const puzzles: Puzzle[] = [];
  for (const [index, text] of texts.entries()) {
    const puzzle = await puzzleFrom(text, index);
    puzzles.push({ ...puzzle, answer: answers[index] ?? puzzle.answer });
    checkPrintable(look, puzzles[index], placeOf(index));
  }
  return puzzles;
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
