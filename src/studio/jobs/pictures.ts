// Opens uploads and built-in pictures for the editor. Neither way of opening reads a path.

import { base64, latin1 } from '../../core/bytes.js';
import { DicepressError } from '../../core/errors.js';
import { onItsTiles } from '../../make/mural/picture.js';
import { compareStyles } from '../../make/printouts.js';
import { parsePuzzles } from '../../make/saved-puzzles.js';
import { type DrawingOptions, parseCrop, TILE_OPTIONS } from '../../picture/options.js';
import { type OpenPicture, openBuiltInPicture, openPictureBytes } from '../../picture/source.js';
import { type BuiltIn, PACK_LIMIT, type PictureReply, type Upload, type UploadReply } from '../protocol.js';
import { asSaved } from './saved.js';

const PUZZLE_NAME = /\.(json|jsonl|ndjson)$/i;
const OPENING_BYTES = 200;

/** The engine checks the tiles itself. */
function drawingOptions({ colour, tiles }: Omit<BuiltIn, 'source'>): DrawingOptions {
  return { colour: colour && true, tiles: tiles && TILE_OPTIONS.tiles.kind.read(tiles) } as DrawingOptions;
}

async function describePicture(source: OpenPicture, options: DrawingOptions): Promise<PictureReply> {
  const opened = await onItsTiles(source, options);
  const chosen = await opened.draw();
  const drawnOnce = { ...opened, draw: async (style) => (style ? opened.draw(style) : chosen) } satisfies OpenPicture;
  const { name, credit, warnings, advice, style, mask, colours } = chosen;
  // Styles are ways of drawing with one pen on one sheet.
  const { source: copy, drawings } =
    colours || options.tiles
      ? { source: await opened.original(), drawings: [{ style, mask, colours, chosen: true }] }
      : await compareStyles(drawnOnce);
  const original = copy && `data:image/png;base64,${base64(copy.png)}`;
  if (!opened.image) return { name, credit, warnings, advice, drawings, original };
  const { width, height, subject: box } = opened.image;
  const subject = { x: box.x / width, y: box.y / height, width: box.width / width, height: box.height / height };
  return { name, credit, warnings, advice, drawings, original, subject, size: { width, height } };
}

export async function builtInPicture({ source, ...how }: BuiltIn): Promise<PictureReply> {
  const options = drawingOptions(how);
  return describePicture(await openBuiltInPicture(source, options), options);
}

async function openPuzzles(bytes: Uint8Array, name: string): Promise<UploadReply> {
  const entries = await parsePuzzles(bytes, name);
  if (entries.length > PACK_LIMIT) {
    throw new DicepressError(`${name}: the studio opens up to ${PACK_LIMIT} puzzles; give it to "dicepress pack".`);
  }
  const puzzles = entries.flatMap(({ puzzle }) => (puzzle ? asSaved(puzzle) : []));
  const problems = entries.flatMap((entry) => entry.problems);
  if (puzzles.length === 0) throw problems[0] ?? new DicepressError(`${name}: it holds no puzzle; choose another.`);
  return { puzzles, problems: problems.map(({ message }) => message), advice: problems.map(({ notice }) => notice) };
}

/** An image, a text mask, or saved puzzles. */
export async function openUpload(bytes: Uint8Array, { name, crop, invert, ...how }: Upload): Promise<UploadReply> {
  if (PUZZLE_NAME.test(name) || latin1(bytes.subarray(0, OPENING_BYTES)).includes('"dicepress-puzzle"')) {
    return openPuzzles(bytes, name);
  }
  const options = {
    ...drawingOptions(how),
    crop: crop === undefined ? undefined : parseCrop(crop),
    invert: invert !== undefined,
  };
  return { picture: await describePicture(await openPictureBytes(bytes, name, options), options) };
}
