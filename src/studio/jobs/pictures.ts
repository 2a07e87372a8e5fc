// Opens uploads and built-in pictures for the editor. Neither way of opening reads a path.

import { base64, latin1 } from '../../core/bytes.js';
import { DicepressError } from '../../core/errors.js';
import { compareStyles } from '../../make/printouts.js';
import { parsePuzzles } from '../../make/saved-puzzles.js';
import { parseCrop } from '../../picture/options.js';
import { type OpenPicture, openBuiltInPicture, openPictureBytes } from '../../picture/source.js';
import { PACK_LIMIT, type PictureReply, type Upload, type UploadReply } from '../protocol.js';
import { asSaved } from './saved.js';

const PUZZLE_NAME = /\.(json|jsonl|ndjson)$/i;
const OPENING_BYTES = 200;

async function describePicture(opened: OpenPicture): Promise<PictureReply> {
  const chosen = await opened.draw();
  const drawnOnce = { ...opened, draw: async (style) => (style ? opened.draw(style) : chosen) } satisfies OpenPicture;
  const { source, drawings } = await compareStyles(drawnOnce);
  const { name, credit, warnings, advice } = chosen;
  const original = source && `data:image/png;base64,${base64(source.png)}`;
  if (!opened.image) return { name, credit, warnings, advice, drawings, original };
  const { width, height, subject: box } = opened.image;
  const subject = { x: box.x / width, y: box.y / height, width: box.width / width, height: box.height / height };
  return { name, credit, warnings, advice, drawings, original, subject, size: { width, height } };
}

export async function builtInPicture(source: string): Promise<PictureReply> {
  return describePicture(await openBuiltInPicture(source));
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
export async function openUpload(bytes: Uint8Array, { name, crop, invert }: Upload): Promise<UploadReply> {
  if (PUZZLE_NAME.test(name) || latin1(bytes.subarray(0, OPENING_BYTES)).includes('"dicepress-puzzle"')) {
    return openPuzzles(bytes, name);
  }
  const options = { crop: crop === undefined ? undefined : parseCrop(crop), invert: invert !== undefined };
  return { picture: await describePicture(await openPictureBytes(bytes, name, options)) };
}
