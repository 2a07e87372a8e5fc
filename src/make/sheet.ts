// The one path from a picture to a puzzle that can be printed. It has two steps, since the first, which takes the
// time, may run in another thread, and the second needs the fonts.

import { asInputProblem, type DicepressError } from '../core/errors.js';
import { type Notice, notice } from '../core/notice.js';
import { given } from '../core/options.js';
import { freshSeed, shortCode } from '../core/random.js';
import type { GeneratedPuzzle } from '../games/paint/generate.js';
import { areClassic } from '../games/paint/numbering/plan.js';
import { colouredMaskOf, DEFAULT_TITLE, maskOf, type Puzzle } from '../games/paint/puzzle.js';
import { overRemembered } from '../games/paint/remembered.js';
import { shortlist } from '../games/paint/shortlist.js';
import { adviceOnOdds } from '../games/paint/stated-odds.js';
import type { Look } from '../page/look/look.js';
import { inBox } from '../picture/5-colour/box.js';
import { boxOf } from '../picture/options.js';
import {
  type OpenPicture,
  openBuiltInPicture,
  openPictureFile,
  type SurpriseOptions,
  surprisePictures,
} from '../picture/source.js';
import type { Picture } from '../picture/types.js';
import { checkSheetOptions, makePuzzle, noPictureFits, type PuzzlePicture, type SheetOptions } from './make-puzzle.js';
import { unusedByPicture, unusedBySaved } from './no-effect.js';
import { adviceOnWords, printablePart } from './printable.js';
import type { RequestedPicture, RequestOptions, SheetRequest } from './request.js';

export interface Sheet {
  generated: GeneratedPuzzle;
  /** About the picture and its name. The generator's own advice is in `generated`. */
  warnings: Notice[];
}

const SEED_LENGTH = 8;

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

type Drawing = RequestedPicture & { kind: 'drawing' };

function adviceOnPicture(opened: OpenPicture, { advice, name }: Picture, options: SheetOptions): Notice[] {
  const isNameless = name === '' && options.answer === undefined;
  return [...unusedByPicture(options, opened), ...advice, ...(isNameless ? [notice('no-name')] : [])];
}

export async function drawingOf(opened: OpenPicture, options: RequestOptions): Promise<Drawing> {
  const picture = await opened.draw();
  const { mask, colours, name, credit, source } = picture;
  const advice = adviceOnPicture(opened, picture, options);
  return { kind: 'drawing', mask, colours, name, credit, source, advice, isPhoto: picture.style === 'photo' };
}

export async function drawingOfSource(
  { source, builtIn }: RequestedPicture & { kind: 'source' },
  options: RequestOptions,
): Promise<Drawing> {
  const drawing = await drawingOf(await (builtIn ? openBuiltInPicture : openPictureFile)(source, options), options);
  // A pack's pictures are too many to show.
  return drawing.isPhoto ? { ...drawing, advice: [...(drawing.advice ?? []), notice('unseen-photo')] } : drawing;
}

export function pictureOfPuzzle(puzzle: Puzzle, source?: string): Drawing {
  const { answer: name, credit } = puzzle;
  return { kind: 'drawing', mask: maskOf(puzzle), colours: colouredMaskOf(puzzle), name, credit, source };
}

/** For another puzzle like this one, unless it is asked to differ. A mural's sheet stays one, of its length. */
export function requestLike(puzzle: Puzzle, asked: RequestOptions, source?: string): SheetRequest {
  const { title, clue, tile, turns, extraTurns = 0 } = puzzle;
  const options = overRemembered(puzzle, { ...asked, title: asked.title ?? title, clue: asked.clue ?? clue });
  const picture = pictureOfPuzzle(puzzle, source);
  const box = boxOf(asked);
  const colours = box ? inBox(picture, box) : asked.colour === false ? undefined : picture.colours;
  const length = asked.turns === undefined ? Math.max(...Object.values(turns)) - extraTurns : undefined;
  const mural = tile && options.patches ? { tile, turns: length } : undefined;
  const advice = [...unusedByPicture(asked), ...(asked.colour && !colours ? [notice('saved-plain')] : [])];
  return { picture: { ...picture, colours, mural, advice }, options };
}

/** `upright` changes only how it is printed, so it is the one option of the game that a saved puzzle takes. */
function reworded(saved: Puzzle, options: RequestOptions): Sheet {
  const { title, answer, clue, credit, upright } = options;
  const words = { title: title?.trim() === '' ? DEFAULT_TITLE : title, answer, clue: clue?.trim(), credit };
  const puzzle = { ...saved, ...given({ ...words, upright }) };
  if (!puzzle.clue) delete puzzle.clue;
  const numbering = areClassic(saved) ? 'classic' : 'tuned';
  return {
    generated: { puzzle, numbering, advice: [] },
    warnings: [...unusedBySaved(options, saved), ...adviceOnOdds(saved)],
  };
}

export async function draftSheet({ picture: wanted, options, identity }: SheetRequest): Promise<Sheet> {
  if (wanted.kind === 'surprise') return { generated: await makeSurprise(options), warnings: [] };
  if (wanted.kind === 'saved') return reworded(wanted.puzzle, options);
  const picture = wanted.kind === 'source' ? await drawingOfSource(wanted, options) : wanted;
  const seed = options.seed || (identity && shortCode(`${identity}${picture.mask}`, SEED_LENGTH));
  return { generated: makePuzzle(picture, { ...options, seed }), warnings: picture.advice ?? [] };
}

/** An answer that somebody chose is printed whole or refused. */
export function printableSheet({ generated, warnings }: Sheet, { picture, options }: SheetRequest, look: Look): Sheet {
  const { answer } = generated.puzzle;
  const isChosen = options.answer !== undefined || picture.kind === 'saved';
  const { name, advice } = isChosen ? { name: answer, advice: [] } : printablePart(look, answer);
  const puzzle = { ...generated.puzzle, answer: name };
  const leftOut = adviceOnWords(look, puzzle, picture.source ?? notice('this-sheet'));
  return { generated: { ...generated, puzzle }, warnings: [...warnings, ...advice, ...leftOut] };
}

/** Gallery pictures are named in the language of the page. */
export function inLanguageOf({ language }: Look, request: SheetRequest): SheetRequest {
  return { ...request, options: { ...request.options, lang: language } };
}

/** Both steps. `draft` may do the first elsewhere. */
export async function makeSheet(request: SheetRequest, look: Look, draft = draftSheet): Promise<Sheet> {
  return printableSheet(await draft(inLanguageOf(look, request)), request, look);
}

export function adviceOn({ generated, warnings }: Sheet): Notice[] {
  return [...warnings, ...generated.advice];
}
