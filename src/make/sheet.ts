// The one path from a picture to a puzzle that can be printed. It has two steps, since the first, which takes the
// time, may run in another thread, and the second needs the fonts.
import { asInputProblem, type DicepressError } from '../core/errors.js';
import { type Notice, notice } from '../core/notice.js';
import { freshSeed, shortCode } from '../core/random.js';
import type { GeneratedPuzzle } from '../games/paint/generate.js';
import { shortlist } from '../games/paint/shortlist.js';
import type { Look } from '../page/look/look.js';
import {
  openBuiltInPicture,
  openPicture,
  openPictureFile,
  type SourceOptions,
  type SurpriseOptions,
  surprisePictures,
} from '../picture/source.js';
import type { Picture } from '../picture/types.js';
import { checkSheetOptions, makePuzzle, noPictureFits, type PuzzlePicture, type SheetOptions } from './make-puzzle.js';
import { adviceOnWords, printablePart } from './printable.js';

/** All that decides a sheet, as plain data. */
export interface SheetOrder {
  /** The picture, or where to load it from, or a secret one from the gallery. Unless told, a source may be either. */
  picture: PuzzlePicture | { source: string; builtIn?: boolean } | 'surprise';
  options: SheetOptions & SourceOptions & SurpriseOptions;
  /** With the mask, this decides the seed, unless the options have one. */
  identity?: string;
}

export interface Sheet {
  generated: GeneratedPuzzle;
  /** About the picture and its name. The generator's own advice is in `generated`. */
  warnings: Notice[];
}

const SEED_LENGTH = 8;

async function load(source: string, builtIn: boolean | undefined, options: SourceOptions): Promise<Picture> {
  const open = builtIn === undefined ? openPicture : builtIn ? openBuiltInPicture : openPictureFile;
  return (await open(source, options)).draw();
}

/** The gallery in the seed's order, but first `wanted` that fit the usual turns. They have no `source` to name. */
export async function secretPictures(
  seed: string,
  options: SheetOptions & SurpriseOptions,
  wanted: number,
): Promise<PuzzlePicture[]> {
  const pictures = shortlist(await surprisePictures(seed, options), options, wanted);
  return pictures.map(({ mask, colours, name }) => ({ mask, colours, name }));
}

/** The first gallery picture, in the seed's order, that fits the options. No message names it. */
export async function makeSurprise(options: SheetOptions & SurpriseOptions = {}): Promise<GeneratedPuzzle> {
  checkSheetOptions(options);
  const seed = options.seed || freshSeed();
  const refusals: DicepressError[] = [];
  for (const picture of await secretPictures(seed, options, 1)) {
    try {
      return makePuzzle(picture, { ...options, seed });
    } catch (error) {
      refusals.push(asInputProblem(error));
    }
  }
  throw noPictureFits(refusals[0]);
}

export function adviceOnPicture({ advice = [], name }: Picture, { answer }: SheetOptions): Notice[] {
  return name === '' && answer === undefined ? [...advice, notice('no-name')] : advice;
}

export async function draftSheet({ picture: wanted, options, identity }: SheetOrder): Promise<Sheet> {
  if (wanted === 'surprise') return { generated: await makeSurprise(options), warnings: [] };
  const loaded = 'mask' in wanted ? undefined : await load(wanted.source, wanted.builtIn, options);
  const picture = loaded ?? (wanted as PuzzlePicture);
  const seed = options.seed || (identity && shortCode(`${identity}${picture.mask}`, SEED_LENGTH));
  const warnings = loaded ? adviceOnPicture(loaded, options) : [];
  return { generated: makePuzzle(picture, { ...options, seed }), warnings };
}

/** `place` names the sheet in an error. An answer that somebody chose is printed whole or refused. */
export function printableSheet(
  { generated, warnings }: Sheet,
  look: Look,
  place: string,
  answerChosen: boolean,
): Sheet {
  const { answer } = generated.puzzle;
  const { name, advice } = answerChosen ? { name: answer, advice: [] } : printablePart(look, answer);
  const puzzle = { ...generated.puzzle, answer: name };
  const leftOut = adviceOnWords(look, puzzle, place);
  return { generated: { ...generated, puzzle }, warnings: [...warnings, ...advice, ...leftOut] };
}

/** Both steps. `draft` may do the first elsewhere. */
export async function makeSheet(order: SheetOrder, look: Look, place: string, draft = draftSheet): Promise<Sheet> {
  const drafted = await draft({ ...order, options: { ...order.options, lang: look.language } });
  return printableSheet(drafted, look, place, order.options.answer !== undefined);
}

export function adviceOn({ generated, warnings }: Sheet): Notice[] {
  return [...warnings, ...(generated.advice ?? [])];
}
