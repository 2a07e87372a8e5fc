// Mystery Pictures for several sources, or secret ones from the gallery.

import { asInputProblem, DicepressError, errorFrom, refuse } from '../core/errors.js';
import { host } from '../core/host.js';
import { checkCount, LIMITS } from '../core/limits.js';
import { type Notice, notice, placed } from '../core/notice.js';
import { whole } from '../core/option-kinds.js';
import { checkOptions, declareOptions, type OptionsOf, optionsIn } from '../core/options.js';
import { freshSeed, shortCode } from '../core/random.js';
import { sentenceOf } from '../core/terms.js';
import { counted } from '../core/text.js';
import type { GeneratedPuzzle } from '../games/paint/generate.js';
import type { Layout } from '../page/imposition.js';
import type { Look } from '../page/look/look.js';
import { checkPictureOptions, GALLERY_OPTIONS, PICTURE_OPTIONS } from '../picture/options.js';
import { checkSheetOptions, noPictureFits, SHEET_OPTIONS } from './make-puzzle.js';
import { type Motif, motifsIn } from './motifs.js';
import { startWorkers, type Workers } from './pack/workers.js';
import { printableSheet, secretPictures } from './sheet.js';
import { summedUp } from './summed-up.js';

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
  notices: string[];
  /** The notices, as data. */
  advice?: Notice[];
}

interface Run {
  look: Look;
  workers: Workers;
  nextSeed(): string;
  onDone(): void;
}

interface Painted {
  made: GeneratedPuzzle[];
  problems: DicepressError[];
  advice: Notice[];
  /** The motifs that it did not come to. */
  unused: number;
}

/** Takes the motifs in turn, and with `again` round and round. One that fails drops out. */
async function paintInTurn(motifs: Motif[], wanted: number, again: boolean, run: Run): Promise<Painted> {
  const { look, workers } = run;
  const painted: Painted = { made: [], problems: [], advice: [], unused: 0 };
  const waiting = [...motifs];
  const usable = new Set<Motif>();
  const adviceBySheet: Notice[][] = [];
  for (let missing = wanted; missing > 0; missing = wanted - painted.made.length) {
    const ring = again ? [...usable] : [];
    if (waiting.length + ring.length === 0) break;
    const batch =
      waiting.length > 0
        ? waiting.splice(0, missing)
        : Array.from({ length: missing }, (_, i) => ring[i % ring.length]);
    const tasks = batch.map(({ picture, options }) => ({ picture, options: { ...options, seed: run.nextSeed() } }));
    for (const [i, result] of (await workers.run(tasks, run.onDone)).entries()) {
      const { picture, options, advice } = batch[i];
      const inPlace = (told: Notice): Notice => (picture.source ? placed(picture.source, told) : told);
      try {
        if ('error' in result) throw errorFrom(result.error);
        const place = picture.source ?? 'The secret picture';
        const { generated, warnings } = printableSheet(
          { ...result, warnings: advice },
          look,
          place,
          options.answer !== undefined,
        );
        const onGame = (generated.advice ?? []).map(inPlace);
        if (!usable.has(batch[i])) painted.advice.push(...warnings.map(inPlace));
        if (again && wanted > 1) adviceBySheet.push(onGame);
        else painted.advice.push(...onGame);
        painted.made.push(generated);
        usable.add(batch[i]);
      } catch (error) {
        const problem = asInputProblem(error);
        if (!painted.problems.some(({ message }) => message === problem.message)) painted.problems.push(problem);
        usable.delete(batch[i]);
      }
    }
  }
  painted.advice.push(...summedUp(adviceBySheet, painted.made.length));
  return { ...painted, unused: waiting.length };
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
  checkCount('A run of', sources.length, 0);
  const secret = sources.length === 0;
  if (!secret && asked.theme !== undefined) refuse(notice('theme-and-picture'));
  const { count } = asked;
  const options = { ...optionsIn(PAINT_OPTIONS, asked), lang: look.language };
  const firstSeed = asked.seed || freshSeed();

  const motifs: Motif[] = [];
  const problems: DicepressError[] = [];
  for (const picture of secret ? await secretPictures(firstSeed, options, count ?? 1) : []) {
    motifs.push({ picture, options, advice: [] });
  }
  for (const source of sources) {
    for (const found of await motifsIn(source, options)) {
      if (found instanceof DicepressError) problems.push(found);
      else motifs.push(found);
    }
    checkCount('A run of', motifs.length, 0);
    await host().pause();
  }

  const wanted = count ?? (secret ? 1 : motifs.length);
  const workers = await startWorkers(wanted, 0);
  let [seeds, done] = [0, 0];
  const { made, advice, unused, ...painted } = await paintInTurn(motifs, wanted, count !== undefined, {
    look,
    workers,
    // Each sheet has its own seed, so one picture given twice makes two different sheets.
    nextSeed: () => (seeds++ === 0 ? firstSeed : shortCode(`${firstSeed} ${seeds - 1}`, 6)),
    onDone: () => asked.onProgress?.(Math.min(++done, wanted), wanted),
  }).finally(() => workers.close());

  if (secret && made.length === 0) {
    const [first] = painted.problems;
    throw first.notice.places.length > 0 ? first : noPictureFits(first);
  }
  if (!secret) problems.push(...painted.problems);
  if (!secret && unused > 0) {
    advice.push(notice('pictures-left-out', { pictures: counted(unused, 'picture') }));
  }
  return { made, problems, notices: advice.map(sentenceOf), advice };
}
