// Fixtures and masks for the Paint by Numbers tests.
import { readFileSync } from 'node:fs';
import { DicepressError } from '../../../src/core/errors.js';
import { type Mask, maskFrom } from '../../../src/core/mask.js';
import { createRandom } from '../../../src/core/random.js';
import { sentenceOf } from '../../../src/core/terms.js';
import { generatePuzzle, type PuzzleOptions } from '../../../src/games/paint/generate.js';
import type { Puzzle } from '../../../src/games/paint/puzzle.js';

export const noteText = readFileSync(new URL('../../fixtures/note.json', import.meta.url), 'utf8');

/** A fresh copy, with some keys replaced. */
export function note(changes = {}): Puzzle {
  return { ...JSON.parse(noteText), ...changes };
}

/** Each edit is a row, a column (both from 1) and the number to put there. */
export function editedNote(...edits: [number, number, unknown][]): Puzzle {
  const puzzle = note();
  for (const [row, column, number] of edits) puzzle.numbers[row - 1][column - 1] = number as number;
  return puzzle;
}

export function scatteredMask(spaces: number, seed = 'mask') {
  const cells = new Set(
    createRandom(seed)
      .shuffled([...Array(144).keys()])
      .slice(0, spaces),
  );
  return maskFrom((row, column) => cells.has(row * 12 + column));
}

/** The so many cells nearest to a point, as a solid picture has them. */
export function blobMask(spaces: number, centreRow = 5.2, centreColumn = 6.4) {
  const distance = (cell: number) => (Math.floor(cell / 12) - centreRow) ** 2 + ((cell % 12) - centreColumn) ** 2;
  const cells = new Set([...Array(144).keys()].sort((a, b) => distance(a) - distance(b)).slice(0, spaces));
  return maskFrom((row, column) => cells.has(row * 12 + column));
}

/** With its advice in words. */
export function generated(mask: Mask, options: Partial<PuzzleOptions> = {}) {
  const made = generatePuzzle(mask, { seed: 'test', ...options });
  return { ...made, notices: made.advice.map((told) => sentenceOf(told)) };
}

/** The result, or our own error. Any other error fails the test. */
export function attempt<T>(action: () => T): T | DicepressError {
  try {
    return action();
  } catch (error) {
    if (error instanceof DicepressError) return error;
    throw error;
  }
}

export function refusalOf(action: () => unknown): DicepressError {
  const outcome = attempt(action);
  if (outcome instanceof DicepressError) return outcome;
  throw new Error('It was not refused.');
}
