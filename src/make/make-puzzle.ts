// From a picture to a puzzle, with its title, answer and credit.
import { DicepressError, naming } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { type Clause, notice } from '../core/notice.js';
import { text } from '../core/option-kinds.js';
import { checkOptions, declareOptions, type OptionsOf } from '../core/options.js';
import { freshSeed } from '../core/random.js';
import { type GeneratedPuzzle, generatePuzzle } from '../games/paint/generate.js';
import type { MuralSheet } from '../games/paint/numbering/brief.js';
import { checkGameOptions, GAME_OPTIONS, HEADER_OPTIONS } from '../games/paint/options.js';
import { LONGEST_CLUE, LONGEST_NOTE } from '../games/paint/puzzle.js';
import type { Picture } from '../picture/types.js';

export const WORD_OPTIONS = declareOptions('Game', {
  seed: { kind: text(LIMITS.seedCharacters), help: 'The same seed gives the same pages', otherwise: 'a fresh one' },
  title: { kind: text(LIMITS.titleCharacters), help: 'What players see before they play', common: true },
  clue: { kind: text(LONGEST_CLUE), help: 'A line for the players, under the title' },
  answer: { kind: text(LIMITS.titleCharacters), help: 'What they see after', otherwise: "the picture's name" },
});

/** It has no flag, as it belongs to one picture. */
export const CREDIT_OPTIONS = declareOptions('Game', {
  credit: { kind: text(LONGEST_NOTE), help: 'Who made the picture. Printed with its answer and in the credits' },
});

export const SHEET_OPTIONS = { ...WORD_OPTIONS, ...CREDIT_OPTIONS, ...GAME_OPTIONS, ...HEADER_OPTIONS };
export interface SheetOptions extends OptionsOf<typeof SHEET_OPTIONS> {}

/** What a puzzle needs of a picture. */
export type PuzzlePicture = Pick<Picture, 'mask'> &
  Partial<Pick<Picture, 'colours' | 'name' | 'credit'>> & {
    source?: Clause;
    /** For one sheet of a mural. */
    mural?: MuralSheet;
  };

export function checkSheetOptions(options: SheetOptions): void {
  checkGameOptions(options);
  checkOptions(WORD_OPTIONS, options);
}

/** Errors start with the picture's `source`, if it has one. */
export function makePuzzle(picture: PuzzlePicture, options: SheetOptions = {}): GeneratedPuzzle {
  checkSheetOptions(options);
  try {
    const generated = generatePuzzle(picture.mask, {
      ...options,
      colours: picture.colours,
      mural: picture.mural,
      seed: options.seed || freshSeed(),
      title: options.title?.trim() ? options.title.normalize('NFC') : undefined,
      answer: options.answer ?? [...(picture.name ?? '')].slice(0, LIMITS.titleCharacters).join(''),
      credit: options.credit ?? picture.credit,
    });
    const clue = options.clue?.trim().normalize('NFC');
    return clue ? { ...generated, puzzle: { ...generated.puzzle, clue } } : generated;
  } catch (error) {
    throw picture.source ? naming(picture.source, error) : error;
  }
}

/** The generator's refusal of a secret picture names no place. One that does is about the sheet's words, and stands. */
export function noPictureFits(refusal: DicepressError): DicepressError {
  const first = refusal.notice;
  if (first.places.length > 0) return refusal;
  const { option, settings, inManifest } = first;
  return new DicepressError({ ...notice('no-picture-fits', { first }, { option, settings }), inManifest });
}
