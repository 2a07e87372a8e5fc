// From a picture to a puzzle, with its title, answer and credit.
import { DicepressError, naming } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { freshSeed } from '../core/random.js';
import { checkLength } from '../core/text.js';
import { type GeneratedPuzzle, generatePuzzle } from '../games/paint/generate.js';
import { checkGameOptions, type GameOptions } from '../games/paint/options.js';
import type { Picture } from '../picture/types.js';

export interface SheetOptions extends GameOptions {
  /** Default: a fresh one. */
  seed?: string;
  title?: string;
  /** Default: the picture's name. */
  answer?: string;
  credit?: string;
}

/** What a puzzle needs of a picture. */
export type Subject = Pick<Picture, 'mask'> & Partial<Pick<Picture, 'source' | 'name' | 'credit'>>;

export function checkSheetOptions(options: SheetOptions): void {
  checkGameOptions(options);
  checkLength(options.title ?? '', 'The title', LIMITS.titleCharacters);
  checkLength(options.answer ?? '', 'The answer', LIMITS.titleCharacters);
  checkLength(options.seed ?? '', 'The seed', LIMITS.seedCharacters);
}

/** Errors start with the picture's `source`, if it has one. */
export function makePuzzle(picture: Subject, options: SheetOptions = {}): GeneratedPuzzle {
  checkSheetOptions(options);
  try {
    return generatePuzzle(picture.mask, {
      ...options,
      seed: options.seed || freshSeed(),
      title: options.title?.trim() ? options.title.normalize('NFC') : undefined,
      answer: options.answer ?? [...(picture.name ?? '')].slice(0, LIMITS.titleCharacters).join(''),
      credit: options.credit ?? picture.credit,
    });
  } catch (error) {
    throw picture.source ? naming(picture.source, error) : error;
  }
}

export function noPictureFits(firstRefusal: DicepressError): DicepressError {
  return new DicepressError(`No gallery picture fits these options. For the first one tried, ${firstRefusal.message}`);
}
