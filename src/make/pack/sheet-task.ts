// Makes one sheet of a pack. It runs in a worker or in the main thread, with the same result.
import { DicepressError, type ErrorKind } from '../../core/errors.js';
import { shortCode } from '../../core/random.js';
import type { Puzzle } from '../../games/paint/puzzle.js';
import { makePuzzle, type Subject } from '../make-puzzle.js';
import type { ItemOptions } from './options.js';

export interface SheetTask {
  /** The picture, or where to load it from. */
  picture: Subject | { source: string; builtIn: boolean };
  options: ItemOptions;
  lang: string;
  /** With the mask, this decides the seed, unless the options have one. */
  identity: string;
}

/** An error crosses between threads as plain data. */
export type SheetResult =
  { puzzle: Puzzle; warnings: string[]; notices: string[] } | { error: { message: string; kind: ErrorKind } };

const SEED_LENGTH = 8;

async function pictureOf({ picture, options, lang }: SheetTask): Promise<Subject & { warnings?: string[] }> {
  if ('mask' in picture) return picture;
  const { openBuiltInPicture, openPictureFile } = await import('../../picture/source.js');
  const open = picture.builtIn ? openBuiltInPicture : openPictureFile;
  return (await open(picture.source, { ...options, lang })).draw();
}

export default async function makeSheet(task: SheetTask): Promise<SheetResult> {
  try {
    const picture = await pictureOf(task);
    const seed = task.options.seed || shortCode(`${task.identity}${picture.mask}`, SEED_LENGTH);
    const { puzzle, notices } = makePuzzle(picture, { ...task.options, seed });
    return { puzzle, warnings: picture.warnings ?? [], notices };
  } catch (error) {
    if (!(error instanceof DicepressError)) throw error;
    return { error: { message: error.message, kind: error.kind } };
  }
}
