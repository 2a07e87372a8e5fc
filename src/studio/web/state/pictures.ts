// Has the engine draw a picture, from a file or from what is built in.

import { LIMITS } from '../../../core/limits.js';
import { notice } from '../../../core/notice.js';
import { engine, Refused } from '../../bridge/bridge.js';
import type { DrawingSettings, DrawnPicture, OpenedFile } from '../../calls.js';
import type { Origin } from './parts.js';
import { Latest } from './replies.js';
import { heldFile, holdFile } from './uploaded-files.js';
import { work } from './work.js';

export type OpenedPuzzles = Exclude<OpenedFile, { picture: unknown }>;

export interface Chosen {
  origin: Origin;
  picture: DrawnPicture;
}

/** Whichever picture was asked for last wins, and one that fails changes nothing. */
export const opening = new Latest();

/** The latest last. What has just been opened, or shown at another size, need not be drawn again. */
const drawnLately = new Map<string, DrawnPicture>();
const MOST_REMEMBERED = 8;

const keyOf = (origin: Origin, { colour, crayons, tiles }: DrawingSettings): string =>
  JSON.stringify([
    origin.kind === 'upload' ? [origin.fileId, origin.crop, origin.invert, origin.hints] : origin.source,
    [colour, crayons, tiles],
  ]);

function remembered(chosen: Chosen, manner: DrawingSettings): Chosen {
  drawnLately.set(keyOf(chosen.origin, manner), chosen.picture);
  for (const key of [...drawnLately.keys()].slice(0, -MOST_REMEMBERED)) drawnLately.delete(key);
  return chosen;
}

async function drawAfresh(origin: Origin, manner: DrawingSettings, signal?: AbortSignal): Promise<DrawnPicture> {
  if (origin.kind === 'built-in') return engine.drawBuiltIn({ source: origin.source, ...manner }, signal);
  const { fileId, crop, invert, hints } = origin;
  const file = await heldFile(fileId);
  const opened =
    file &&
    (await engine.openFile({ name: file.name, bytes: await bytesOf(file), crop, invert, hints, ...manner }, signal));
  if (opened && 'picture' in opened) return opened.picture;
  throw new Refused(notice('upload-gone'));
}

export async function draw(origin: Origin, manner: DrawingSettings, signal?: AbortSignal): Promise<Chosen> {
  const picture = drawnLately.get(keyOf(origin, manner)) ?? (await drawAfresh(origin, manner, signal));
  return remembered({ origin, picture }, manner);
}

export async function bytesOf(file: File): Promise<Uint8Array<ArrayBuffer>> {
  const [name, most] = [file.name, LIMITS.imageBytes];
  if (file.size > most) throw new Refused(notice('upload-too-large', { name, most: most / 1e6 }));
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Refused(notice('upload-unreadable', { name }));
  }
}

/** An image, a text mask, or saved puzzles. */
export async function openFile(
  file: File,
  manner: DrawingSettings,
  signal: AbortSignal,
): Promise<Chosen | OpenedPuzzles> {
  const bytes = await bytesOf(file);
  // A copy, since the file on disk may change or go. Its date is that of the upload.
  const copy = new File([bytes], file.name);
  const opened = await engine.openFile({ name: file.name, bytes, ...manner }, signal);
  if (!('picture' in opened)) return opened;
  const inUse = [work.source, ...Object.values(work.quick).map((quick) => quick?.origin)];
  const needed = inUse.flatMap((other) => (other?.kind === 'upload' ? other.fileId : []));
  const origin: Origin = { kind: 'upload', fileId: await holdFile(copy, needed), invert: false };
  return remembered({ origin, picture: opened.picture }, manner);
}
