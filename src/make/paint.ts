// Mystery Pictures for several sources, or secret ones from the gallery.

import { asInputProblem, type DicepressError, refuse } from '../core/errors.js';
import { files, host } from '../core/host.js';
import { checkCount, LIMITS } from '../core/limits.js';
import { type Notice, notice, placed } from '../core/notice.js';
import { whole } from '../core/option-kinds.js';
import { checkOptions, declareOptions, type OptionsOf, optionsIn } from '../core/options.js';
import { freshSeed } from '../core/random.js';
import type { GeneratedPuzzle } from '../games/paint/generate.js';
import type { Layout } from '../page/imposition.js';
import { isBuiltInSource } from '../picture/1-source/paths.js';
import { checkPictureOptions, GALLERY_OPTIONS, PICTURE_OPTIONS } from '../picture/options.js';
import { openPicture, openPictureBytes } from '../picture/source.js';
import { checkSheetOptions, noPictureFits, type PuzzlePicture, SHEET_OPTIONS } from './make-puzzle.js';
import { unusedByPicture } from './no-effect.js';
import type { RequestOptions, SheetRequest } from './request.js';
import { holdsPuzzles, parsePuzzles } from './saved-puzzles.js';
import { drawingOf, requestLike, secretPictures } from './sheet.js';
import { distinctProblems, withSheetMaker } from './sheets.js';
import { summedUp, withRepeatsSummedUp } from './summed-up.js';

export const COUNT_OPTIONS = declareOptions('Pages', {
  count: {
    kind: whole(1, LIMITS.sheets),
    help: 'How many sheets; above the number of pictures, they are used again with fresh numbers',
    otherwise: 'one for each picture',
  },
});

export const PAINT_OPTIONS = { ...PICTURE_OPTIONS, ...GALLERY_OPTIONS, ...SHEET_OPTIONS, ...COUNT_OPTIONS };
export interface PaintOptions extends OptionsOf<typeof PAINT_OPTIONS> {
  onProgress?(done: number, total: number): void;
}

export interface PaintResult {
  made: GeneratedPuzzle[];
  /** One for each source that made no puzzle. */
  problems: DicepressError[];
  advice: Notice[];
  /** @internal What each photo became, for its maker to look at. */
  photos: PuzzlePicture[];
}

interface Read {
  requests: SheetRequest[];
  problems: DicepressError[];
  advice: Notice[];
}

/** A source holds one picture, or those of saved puzzles. It is read once, since it may be a pipe. */
async function readInto(read: Read, source: string, options: RequestOptions): Promise<void> {
  const bytes = isBuiltInSource(source) ? undefined : await files().read(source, LIMITS.imageBytes);
  if (bytes && (await holdsPuzzles(bytes))) {
    const saved = await parsePuzzles(bytes, source);
    for (const { place, puzzle, problems } of saved) {
      read.problems.push(...problems);
      if (puzzle) read.requests.push(requestLike(puzzle, options, place));
      if (puzzle && saved.length === 1) read.advice.push(placed(place, notice('fresh-numbers')));
    }
    return;
  }
  const opened = await (bytes ? openPictureBytes(bytes, source, options) : openPicture(source, options));
  read.requests.push({ picture: await drawingOf(opened, options), options });
}

/** What `dicepress paint` does before it prints. A bad source is reported, and the rest are still done. */
export async function paintPictures(
  sources: readonly string[],
  { look }: Layout,
  asked: PaintOptions = {},
): Promise<PaintResult> {
  checkSheetOptions(asked);
  checkPictureOptions(asked);
  checkOptions(COUNT_OPTIONS, asked);
  checkCount('run', sources.length);
  const secret = sources.length === 0;
  if (!secret && asked.theme !== undefined) refuse(notice('theme-and-picture'));
  const { count } = asked;
  const options = { ...optionsIn(PAINT_OPTIONS, asked), seed: undefined, lang: look.language };
  const seed = asked.seed || freshSeed();

  const read: Read = { requests: [], problems: [], advice: [] };
  const { problems, advice } = read;
  for (const picture of secret ? await secretPictures(seed, options, count ?? 1) : []) {
    read.requests.push({ picture: { kind: 'drawing', ...picture }, options });
  }
  for (const source of sources) {
    await readInto(read, source, options).catch((error) => problems.push(asInputProblem(error)));
    checkCount('run', read.requests.length);
    await host().pause();
  }
  // The first sheet has the seed itself and each other its own, so one picture given twice makes two different sheets.
  const requests = read.requests.map((request, i) => ({
    ...request,
    identity: `${seed} ${i}`,
    options: { ...request.options, seed: i === 0 ? seed : undefined },
  }));

  const total = count ?? (secret ? 1 : requests.length);
  const { made, failed, unused } = await withSheetMaker({ look, total, onProgress: asked.onProgress }, (make) =>
    make(requests, total, count !== undefined),
  );
  const refusals = distinctProblems(failed.map(({ error }) => asInputProblem(error)));
  if (secret && made.length === 0) throw noPictureFits(refusals[0]);
  if (!secret) problems.push(...refusals);

  const inPlace = (index: number, told: Notice[]): Notice[] => {
    const { source } = requests[index].picture;
    return source ? told.map((each) => placed(source, each)) : told;
  };
  const onGames = made.map(({ index, generated }) => inPlace(index, generated.advice));
  advice.push(
    ...(secret ? unusedByPicture(asked) : []),
    ...withRepeatsSummedUp(made.flatMap(({ index, warnings }) => inPlace(index, warnings))),
    ...(total > 1 && count !== undefined ? summedUp(onGames, made.length) : onGames.flat()),
  );
  if (!secret && unused > 0) {
    advice.push(notice('pictures-left-out', { pictures: notice('pictures', { count: unused }) }));
  }
  const used = [...new Set(made.map(({ index }) => requests[index].picture))];
  const photos = used.flatMap((picture) => (picture.kind === 'drawing' && picture.isPhoto ? picture : []));
  return { made: made.map(({ generated }) => generated), problems, advice, photos };
}
