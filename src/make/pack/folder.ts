// Finds the pictures and saved puzzles in a folder, and passes over its other files.
import { fileName } from '../../core/file-names.js';
import { files } from '../../core/host.js';
import { decodeText } from '../../formats/text.js';
import { imageFormatOf } from '../../picture/1-source/sniff.js';
import { looksLikeTextMask } from '../../picture/1-source/text-mask.js';
import { looksLikePuzzles } from '../saved-puzzles.js';

const STRAY = /^(\.|~\$|thumbs\.db$|desktop\.ini$|__macosx$|node_modules$|@eadir$)/i;
const IMAGE = /\.(a?png|jpe?g|jfif|webp|gif|avif|tiff?|svgz?|bmp|hei[cf])$/i;
const TEXT_MASK = /\.(txt|csv|tsv|mask)$|^[^.]+$/i;
const NOTES = /^(read-?me|licen[cs]e|copying|notice|credits)\b/i;
export const DATA_NAME = /\.(json|jsonc|jsonl|ndjson|ya?ml)$/i;
const OPENING_BYTES = 4096;

/** Nothing for a pipe or a device. */
export const openingOf = (path: string): Promise<Uint8Array | undefined> => files().peek(path, OPENING_BYTES);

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
  const name = fileName(path);
  if (STRAY.test(name)) return false;
  if (IMAGE.test(name) || files().kindOf(path) === 'folder') return true;
  const mayBeMask = TEXT_MASK.test(name) && !NOTES.test(name);
  let opening: Uint8Array | undefined;
  try {
    opening = await openingOf(path);
  } catch {
    return mayBeMask && name.includes('.');
  }
  if (!opening) return false;
  if (imageFormatOf(opening)) return true;
  if (DATA_NAME.test(name)) return looksLikePuzzles(openingText(opening));
  return mayBeMask && looksLikeTextMask(openingText(opening));
}

/** In order of name, subfolders included. One that cannot be read is listed itself, to be reported in its turn. */
export async function sourcesInFolder(folder: string): Promise<string[]> {
  const found: string[][] = [];
  for (const path of await files().list(folder)) {
    if (!(await belongsInPack(path))) continue;
    found.push(files().kindOf(path) === 'folder' ? await sourcesInFolder(path).catch(() => [path]) : [path]);
  }
  return found.flat();
}
