// Mystery Pictures for several sources, or a secret one from the gallery.

import { asInputProblem, type DicepressError } from '../core/errors.js';
import { host } from '../core/host.js';
import { checkCount } from '../core/limits.js';
import { refuse } from '../core/option-checks.js';
import { freshSeed, shortCode } from '../core/random.js';
import type { GeneratedPuzzle } from '../games/paint/generate.js';
import type { Layout } from '../page/imposition.js';
import { checkPictureOptions } from '../picture/options.js';
import { loadPicture, type SurpriseOptions, surprisePictures } from '../picture/source.js';
import type { PictureOptions } from '../picture/types.js';
import { checkSheetOptions, makePuzzle, noPictureFits, type SheetOptions } from './make-puzzle.js';
import { checkPrintable, printableName } from './printable.js';

export interface PaintOptions extends PictureOptions, SheetOptions {
  /** Narrows the secret pick. */
  theme?: string;
}

export interface PaintResult {
  made: GeneratedPuzzle[];
  /** One for each source that made no puzzle. */
  problems: DicepressError[];
  notices: string[];
}

const SECRET = 'The secret picture';

/** The first gallery picture, in the seed's order, that fits the options. No message names it. */
export async function makeSurprise(options: SheetOptions & SurpriseOptions = {}): Promise<GeneratedPuzzle> {
  const seed = options.seed || freshSeed();
  const refusals: DicepressError[] = [];
  for (const { mask, name } of await surprisePictures(seed, options)) {
    try {
      return makePuzzle({ mask, name }, { ...options, seed });
    } catch (error) {
      refusals.push(asInputProblem(error));
    }
  }
  throw noPictureFits(refusals[0]);
}

/** What `dicepress paint` does before it prints. A bad source is reported, and the rest are still done. */
export async function paintPictures(
  sources: readonly string[],
  layout: Layout,
  options: PaintOptions = {},
): Promise<PaintResult> {
  checkSheetOptions(options);
  checkPictureOptions(options);
  checkCount('A run of', sources.length, 0);
  const { look } = layout;
  const lang = look.language;
  if (sources.length === 0) {
    const surprise = await makeSurprise({ ...options, lang });
    checkPrintable(look, surprise.puzzle, SECRET);
    return { made: [surprise], problems: [], notices: surprise.notices };
  }
  if (options.theme !== undefined) refuse('--theme picks from the gallery; leave out either the picture or --theme.');
  const firstSeed = options.seed || freshSeed();
  const result: PaintResult = { made: [], problems: [], notices: [] };
  for (const [index, source] of sources.entries()) {
    try {
      const picture = await loadPicture(source, { ...options, lang });
      const { name, notices } = printableName(look, options.answer === undefined ? picture.name : '');
      // Each sheet has its own seed, so one picture given twice makes two different sheets.
      const seed = index === 0 ? firstSeed : shortCode(`${firstSeed} ${index}`, 6);
      const generated = makePuzzle({ ...picture, name }, { ...options, seed });
      checkPrintable(look, generated.puzzle, source);
      result.made.push(generated);
      result.notices.push(
        ...[...picture.warnings, ...notices, ...generated.notices].map((text) => `${source}: ${text}`),
      );
    } catch (error) {
      result.problems.push(asInputProblem(error));
    }
    await host().pause();
  }
  return result;
}
