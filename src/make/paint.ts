// Mystery Pictures for several sources, or a secret one from the gallery.

import { asInputProblem, type DicepressError, refuse } from '../core/errors.js';
import { host } from '../core/host.js';
import { checkCount } from '../core/limits.js';
import { type Notice, notice, placed } from '../core/notice.js';
import type { OptionsOf } from '../core/options.js';
import { freshSeed, shortCode } from '../core/random.js';
import { sentenceOf } from '../core/terms.js';
import type { GeneratedPuzzle } from '../games/paint/generate.js';
import type { Layout } from '../page/imposition.js';
import { checkPictureOptions, GALLERY_OPTIONS, PICTURE_OPTIONS } from '../picture/options.js';
import { checkSheetOptions, SHEET_OPTIONS } from './make-puzzle.js';
import { adviceOn, makeSheet } from './sheet.js';

export const PAINT_OPTIONS = { ...PICTURE_OPTIONS, ...GALLERY_OPTIONS, ...SHEET_OPTIONS };
export interface PaintOptions extends OptionsOf<typeof PAINT_OPTIONS> {}

export interface PaintResult {
  made: GeneratedPuzzle[];
  /** One for each source that made no puzzle. */
  problems: DicepressError[];
  notices: string[];
  /** The notices, as data. */
  advice?: Notice[];
}

export const THEME_AND_PICTURE = '{@theme} picks from the gallery; leave out either the picture or {@theme}.';

/** What `dicepress paint` does before it prints. A bad source is reported, and the rest are still done. */
export async function paintPictures(
  sources: readonly string[],
  { look }: Layout,
  options: PaintOptions = {},
): Promise<PaintResult> {
  checkSheetOptions(options);
  checkPictureOptions(options);
  checkCount('A run of', sources.length, 0);
  const made: GeneratedPuzzle[] = [];
  const problems: DicepressError[] = [];
  const advice: Notice[] = [];
  if (sources.length === 0) {
    const sheet = await makeSheet({ picture: 'surprise', options }, look, 'The secret picture');
    made.push(sheet.generated);
    advice.push(...adviceOn(sheet));
  } else if (options.theme !== undefined) refuse(notice('theme-and-picture', THEME_AND_PICTURE));
  const firstSeed = options.seed || freshSeed();
  for (const [index, source] of sources.entries()) {
    // Each sheet has its own seed, so one picture given twice makes two different sheets.
    const seed = index === 0 ? firstSeed : shortCode(`${firstSeed} ${index}`, 6);
    try {
      const sheet = await makeSheet({ picture: { source }, options: { ...options, seed } }, look, source);
      made.push(sheet.generated);
      advice.push(...adviceOn(sheet).map((told) => placed(source, told)));
    } catch (error) {
      problems.push(asInputProblem(error));
    }
    await host().pause();
  }
  return { made, problems, notices: advice.map(sentenceOf), advice };
}
