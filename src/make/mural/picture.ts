// Opens pictures to be looked at. Whoever shows one on tiles shows what its sheets will paint.
import { maskOfColours } from '../../core/crayons.js';
import { DicepressError } from '../../core/errors.js';
import { files } from '../../core/host.js';
import { LIMITS } from '../../core/limits.js';
import { type Notice, placed } from '../../core/notice.js';
import { pictureOf, wholeMuralsIn } from '../../games/paint/mural.js';
import { finishedPicture } from '../../games/paint/puzzle.js';
import { isBuiltInSource } from '../../picture/1-source/paths.js';
import type { DrawingOptions } from '../../picture/options.js';
import { keptExactly, type OpenPicture, openPicture, openPictureBytes } from '../../picture/source.js';
import { unusedByPicture, withoutEffect } from '../no-effect.js';
import { holdsPuzzles, parsePuzzles, type SavedPuzzle } from '../saved-puzzles.js';

/** The code for murals is loaded only for a picture that was opened with `tiles`. */
export async function onItsTiles(picture: OpenPicture, options: DrawingOptions): Promise<OpenPicture> {
  if (options.tiles === undefined) return picture;
  const { playable } = await import('./playable.js');
  return { ...picture, draw: async (style) => playable(await picture.draw(style), options) };
}

/** A mask that was saved from a mural says by its size how many tiles it has. */
async function openOnTiles(
  source: string,
  bytes: Uint8Array | undefined,
  options: DrawingOptions,
): Promise<OpenPicture> {
  try {
    return await onItsTiles(
      await (bytes ? openPictureBytes(bytes, source, options) : openPicture(source, options)),
      options,
    );
  } catch (error) {
    const isOfMural = error instanceof DicepressError && error.code === 'mask-of-mural';
    if (!isOfMural || options.tiles !== undefined) throw error;
    return openOnTiles(source, bytes, { ...options, tiles: 'auto' });
  }
}

/** The pictures of saved puzzles, each with its place in the file. A whole mural is one. */
function picturesOfSaved(saved: SavedPuzzle[], source: string, { colour }: DrawingOptions): OpenPicture[] {
  const murals = wholeMuralsIn(saved.flatMap(({ puzzle }) => puzzle ?? []));
  return saved.flatMap(({ place, puzzle }) => {
    const mural = murals.find(({ sheets }) => sheets.some((sheet) => sheet === puzzle));
    if (!puzzle || (mural && mural.sheets[0] !== puzzle)) return [];
    const cells = mural ? pictureOf(mural) : finishedPicture(puzzle);
    const colours = puzzle.colours && colour !== false ? cells : undefined;
    return keptExactly(mural ? source : place, puzzle.answer, { mask: maskOfColours(cells), colours });
  });
}

/** A source holds one picture, or those of saved puzzles. It is read once, since it may be a pipe. */
export async function openToPreview(
  source: string,
  options: DrawingOptions,
): Promise<{ pictures: OpenPicture[]; problems: DicepressError[]; advice: Notice[] }> {
  const bytes = isBuiltInSource(source) ? undefined : await files().read(source, LIMITS.imageBytes);
  if (!bytes || !(await holdsPuzzles(bytes))) {
    const opened = await openOnTiles(source, bytes, options);
    const unused = unusedByPicture(options, opened);
    return { pictures: [opened], problems: [], advice: unused.map((told) => placed(source, told)) };
  }
  const saved = await parsePuzzles(bytes, source);
  const unused = [
    ...unusedByPicture(options),
    ...withoutEffect(options, ['maxSpaces', 'tiles', 'crayons'], 'no-image'),
  ];
  return {
    pictures: picturesOfSaved(saved, source, options),
    problems: saved.flatMap(({ problems }) => problems),
    advice: unused.map((told) => placed(source, told)),
  };
}
