// What a PICTURE of `paint` holds: one picture, or those of saved puzzles.
import { asInputProblem, type DicepressError } from '../core/errors.js';
import { files } from '../core/host.js';
import { LIMITS } from '../core/limits.js';
import { type Notice, notice } from '../core/notice.js';
import { overRemembered } from '../games/paint/layers.js';
import { colouredMaskOf, maskOf, type Puzzle } from '../games/paint/puzzle.js';
import { isBuiltInSource } from '../picture/1-source/paths.js';
import { loadPicture, openPictureBytes } from '../picture/source.js';
import type { PuzzlePicture } from './make-puzzle.js';
import { holdsPuzzles, parsePuzzles } from './saved-puzzles.js';
import { adviceOnPicture, type SheetOrder } from './sheet.js';

type Options = SheetOrder['options'];

export interface Motif {
  picture: PuzzlePicture;
  options: Options;
  advice: Notice[];
}

const FRESH_NUMBERS = notice('fresh-numbers');
const SAVED_PLAIN = notice('saved-plain');

/** What makes another puzzle like this one, unless it is asked to differ. A mural's sheet stays one, of its length. */
export function motifOfPuzzle(puzzle: Puzzle, asked: Options): Motif {
  const { title, answer, credit, tile, turns, extraTurns = 0 } = puzzle;
  const options = overRemembered(puzzle, { ...asked, title: asked.title ?? title });
  const colours = asked.colour === false ? undefined : colouredMaskOf(puzzle);
  const length = asked.turns === undefined ? Math.max(...Object.values(turns)) - extraTurns : undefined;
  const mural = tile && options.patches ? { tile, turns: length } : undefined;
  const picture = { mask: maskOf(puzzle), colours, name: answer, credit, mural };
  return { picture, options, advice: asked.colour && !colours ? [SAVED_PLAIN] : [] };
}

async function read(source: string, options: Options): Promise<(Motif | DicepressError)[]> {
  // It is read once, since it may be a pipe.
  const bytes = isBuiltInSource(source) ? undefined : await files().read(source, LIMITS.imageBytes);
  if (!bytes || !holdsPuzzles(bytes)) {
    const picture = await (bytes
      ? (await openPictureBytes(bytes, source, options)).draw()
      : loadPicture(source, options));
    const { mask, colours, name, credit } = picture;
    return [{ picture: { mask, colours, name, credit, source }, options, advice: adviceOnPicture(picture, options) }];
  }
  const saved = await parsePuzzles(bytes, source);
  return saved.flatMap(({ place, puzzle, problems }): (Motif | DicepressError)[] => {
    if (!puzzle) return problems;
    const { picture, options: own, advice } = motifOfPuzzle(puzzle, options);
    const hint = saved.length === 1 ? [FRESH_NUMBERS] : [];
    return [{ picture: { ...picture, source: place }, options: own, advice: [...hint, ...advice] }];
  });
}

/** With an error in the place of each that is bad. */
export async function motifsIn(source: string, options: Options): Promise<(Motif | DicepressError)[]> {
  return read(source, options).catch((error) => [asInputProblem(error)]);
}
