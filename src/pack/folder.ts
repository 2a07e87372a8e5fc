// Finds the pictures and saved puzzles in a folder, and passes over its other files.
import { open, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { explainFileError } from '../files/file-errors.js';
import { kindOfPath } from '../files/paths.js';
import { decodeText } from '../files/text.js';
import { byName } from '../files/wildcards.js';
import { imageFormatOf } from '../picture/decode/sniff.js';
import { looksLikeTextMask } from '../picture/text-mask.js';

const STRAY = /^(\.|~\$|thumbs\.db$|desktop\.ini$|__macosx$|node_modules$|@eadir$)/i;
const IMAGE = /\.(a?png|jpe?g|jfif|webp|gif|avif|tiff?|svgz?|bmp|hei[cf])$/i;
const TEXT_MASK = /\.(txt|csv|tsv|mask)$/i;
const NOTES = /^(read-?me|licen[cs]e|copying|notice|credits)\b/i;
const DATA = /\.(json|jsonl|ndjson|ya?ml)$/i;
const OPENING_BYTES = 4096;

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
    return decodeText(opening, '');
  } catch {
    return '';
  }
}

/** What is named as a picture is kept, so that a broken one is reported and not lost. */
async function belongs(path: string, name: string): Promise<boolean> {
  if (IMAGE.test(name)) return true;
  const opening = await openingOf(path).catch(() => undefined);
  if (!opening) return TEXT_MASK.test(name);
  if (imageFormatOf(opening)) return true;
  if (DATA.test(name)) return openingText(opening).includes('dicepress-puzzle');
  return TEXT_MASK.test(name) && !NOTES.test(name) && looksLikeTextMask(openingText(opening));
}

/** In order of name, subfolders included. Links to folders are not followed, as they may lead in a circle. */
export async function sourcesInFolder(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error) => {
    throw explainFileError(error, folder, 'read');
  });
  const found: string[] = [];
  for (const entry of entries.sort((a, b) => byName(a.name, b.name))) {
    const path = join(folder, entry.name);
    if (STRAY.test(entry.name)) continue;
    const isFile = entry.isFile() || (entry.isSymbolicLink() && kindOfPath(path) !== 'folder');
    if (entry.isDirectory()) found.push(...(await sourcesInFolder(path)));
    else if (isFile && (await belongs(path, entry.name))) found.push(path);
  }
  return found;
}
