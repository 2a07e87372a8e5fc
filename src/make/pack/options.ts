// The options of a pack, and of each picture in it.
import { checkCount, LIMITS } from '../../core/limits.js';
import { checkChoice, checkRange, given } from '../../core/option-checks.js';
import { checkLength } from '../../core/text.js';
import type { GameOptions } from '../../games/paint/options.js';
import { checkPictureOptions } from '../../picture/options.js';
import type { PictureOptions } from '../../picture/types.js';
import { ANSWER_PLACES, type AnswerPlace } from '../../render/printout.js';
import { type CardOptions, checkCardOptions } from '../cards.js';
import type { PageOptions } from '../layout.js';
import { checkSheetOptions, type SheetOptions } from '../make-puzzle.js';

export type PictureDefaults = PictureOptions & GameOptions;
export type ItemOptions = PictureOptions & SheetOptions;

/** What shapes the booklet, once its puzzles exist. Every part is in it unless set to false. */
export interface BookletOptions extends CardOptions {
  title?: string;
  subtitle?: string;
  seed?: string;
  /** Sums of Ten scorecards. Default 4. */
  tens?: number;
  /** Sums of Ten challenge cards. Default none. */
  challenges?: number;
  /** Default `end`. */
  answers?: AnswerPlace;
  cover?: boolean;
  contents?: boolean;
  rules?: boolean;
  credits?: boolean;
  /** A file for each sheet, in place of one booklet. */
  split?: boolean;
}

export interface PackOptions extends BookletOptions, PictureDefaults, PageOptions {
  /** False leaves out the Mystery Pictures. */
  sheets?: boolean;
  /** How many Mystery Pictures. Default: one for each source, or 12 from the gallery. */
  count?: number;
  /** Narrows the gallery, when there is no source. */
  theme?: string;
  /** The most threads to use. Default: one for each core. */
  jobs?: number;
  onProgress?(done: number, total: number): void;
}

const MOST_JOBS = 256;

export function checkBookletOptions(options: BookletOptions): void {
  checkSheetOptions({ title: options.title, seed: options.seed });
  checkLength(options.subtitle ?? '', 'The subtitle', LIMITS.titleCharacters);
  checkCardOptions(options);
  checkCount('--tens', options.tens, 0);
  checkCount('--challenges', options.challenges, 0);
  checkChoice('--answers', options.answers, ANSWER_PLACES);
}

export function checkPackOptions(options: PackOptions): void {
  checkBookletOptions(options);
  checkSheetOptions(options);
  checkPictureOptions(options);
  checkCount('--count', options.count, 1);
  checkRange('--jobs', options.jobs, 1, MOST_JOBS);
}

/** The options of a pack that each of its pictures inherits. */
export function pictureDefaultsOf(options: PackOptions): PictureDefaults {
  const { style, maxSpaces, invert, threshold, crop } = options;
  const { difficulty, players, turns, extraTurns, rerolls, numbering, minNumber, maxNumber } = options;
  const game = { difficulty, players, turns, extraTurns, rerolls, numbering, minNumber, maxNumber };
  return given({ style, maxSpaces, invert, threshold, crop, ...game });
}
