// Finds the pictures and saved puzzles in a folder, and passes over its other files.
import { open, readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { decodeText } from '../../formats/text.js';
import { explainFileError } from '../../node/files/file-errors.js';
import { kindOfPath } from '../../node/files/paths.js';
import { byName } from '../../node/files/wildcards.js';
import { imageFormatOf } from '../../picture/1-source/sniff.js';
import { looksLikeTextMask } from '../../picture/1-source/text-mask.js';
import { looksLikePuzzles } from '../saved-puzzles.js';

const STRAY = /^(\.|~\$|thumbs\.db$|desktop\.ini$|__macosx$|node_modules$|@eadir$)/i;
const IMAGE = /\.(a?png|jpe?g|jfif|webp|gif|avif|tiff?|svgz?|bmp|hei[cf])$/i;
const TEXT_MASK = /\.(txt|csv|tsv|mask)$|^[^.]+$/i;
const NOTES = /^(read-?me|licen[cs]e|copying|notice|credits)\b/i;
export const DATA_NAME = /\.(json|jsonc|jsonl|ndjson|ya?ml)$/i;
const OPENING_BYTES = 4096;

/** A pipe or a device: it can be read only once. */
export async function isStream(path: string): Promise<boolean> {
  const stats = await stat(path).catch(() => undefined);
  return stats !== undefined && !stats.isFile() && !stats.isDirectory();
}

export async function openingOf(path: string): Promise<Uint8Array> {
  try {
    const file = await open(path);
    try {
      const { buffer, bytesRead } = await file.read(Buffer.alloc(OPENING_BYTES), 0, OPENING_BYTES, 0);
      return buffer.subarray(0, bytesRead);
    } finally {
      await file.close();
    }
  } catch (error) {
    throw explainFileError(error, path, 'read');
  }
}

/** The start of a file as text, or nothing if it is not text. */
export function openingText(opening: Uint8Array): string {
  try {
    // Cut in the middle of a character, UTF-8 would be taken for Windows-1252.
    const end = opening.length < OPENING_BYTES ? -1 : opening.findLastIndex((byte) => byte < 0x80);
    return decodeText(end < 0 ? opening : opening.subarray(0, end + 1), '');
  } catch {
    return '';
  }
}

/** What is named as a picture is kept, so that a broken one is reported and not lost. */
export async function belongsInPack(path: string): Promise<boolean> {
  const name = basename(path);
  if (STRAY.test(name)) return false;
  if (IMAGE.test(name) || kindOfPath(path) === 'folder') return true;
  const mayBeMask = TEXT_MASK.test(name) && !NOTES.test(name);
  // Opening a pipe would wait for a writer.
  if (await isStream(path)) return false;
  const opening = await openingOf(path).catch(() => undefined);
  if (!opening) return mayBeMask && name.includes('.');
  if (imageFormatOf(opening)) return true;
  if (DATA_NAME.test(name)) return looksLikePuzzles(openingText(opening));
  return mayBeMask && looksLikeTextMask(openingText(opening));
}

/**
 * In order of name, subfolders included. One that cannot be read is listed itself, to be reported in its turn.
 * Links to folders are not followed, as they may lead in a circle.
 */
export async function sourcesInFolder(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error) => {
    throw explainFileError(error, folder, 'read');
  });
  const found: string[][] = [];
  for (const entry of entries.sort((a, b) => byName(a.name, b.name))) {
    const path = join(folder, entry.name);
    const isFolderLink = entry.isSymbolicLink() && kindOfPath(path) === 'folder';
    if (isFolderLink || !(await belongsInPack(path))) continue;
    found.push(entry.isDirectory() ? await sourcesInFolder(path).catch(() => [path]) : [path]);
  }
  return found.flat();
}
