// Finds the pictures and saved puzzles in a folder, and passes over its other files.

import { refuse } from '../../core/errors.js';
import { fileName } from '../../core/file-names.js';
import { files } from '../../core/host.js';
import { LIMITS } from '../../core/limits.js';
import { notice, placed } from '../../core/notice.js';
import { roughText } from '../../formats/text.js';
import { imageFormatOf } from '../../picture/1-source/sniff.js';
import { looksLikeTextMask } from '../../picture/1-source/text-mask.js';
import { isMarkedImage } from '../../render/mark.js';
import { looksLikePuzzles } from '../saved-puzzles.js';

const STRAY = /^(\.|~\$|thumbs\.db$|desktop\.ini$|__macosx$|node_modules$|@eadir$)/i;
const IMAGE = /\.(a?png|jpe?g|jfif|webp|gif|avif|tiff?|svgz?|bmp|hei[cf])$/i;
const TEXT_MASK = /\.(txt|csv|tsv|mask|non|pbn|xpbn)$/i;
/** These are more often something else. */
const MAYBE_TEXT_MASK = /\.xml$|^[^.]+$/i;
const NOTES = /^(read-?me|licen[cs]e|copying|notice|credits)\b/i;
export const DATA_NAME = /\.(json|jsonc|jsonl|ndjson|ya?ml)$/i;
const OPENING_BYTES = 4096;

/** Nothing for a pipe or a device. */
export const openingOf = (path: string): Promise<Uint8Array | undefined> => files().peek(path, OPENING_BYTES);

const isNamedAsMask = (name: string): boolean => TEXT_MASK.test(name) && !NOTES.test(name);

/** What is named as a picture is kept, so that a broken one is reported and not lost. Our own pages are no pictures. */
async function belongsInPack(path: string): Promise<boolean> {
  const name = fileName(path);
  if (STRAY.test(name)) return false;
  if (files().kindOf(path) === 'folder') return true;
  let opening: Uint8Array | undefined;
  try {
    opening = await openingOf(path);
  } catch {
    return IMAGE.test(name) || isNamedAsMask(name);
  }
  if (!opening) return false;
  // Under another name, what opens as a TIFF is a camera's RAW file.
  if (IMAGE.test(name) || (imageFormatOf(opening) ?? 'TIFF') !== 'TIFF') return !isMarkedImage(opening);
  if (DATA_NAME.test(name)) return looksLikePuzzles(await roughText(opening));
  const mayBeMask = isNamedAsMask(name) || (MAYBE_TEXT_MASK.test(name) && !NOTES.test(name));
  return mayBeMask && looksLikeTextMask(await roughText(opening));
}

export function refuseOverTheLimit(source: string): never {
  refuse(placed(source, notice('too-many-sheets.folder')));
}

function isNamedAsPicture(path: string): boolean {
  const name = fileName(path);
  return !STRAY.test(name) && (IMAGE.test(name) || isNamedAsMask(name));
}

/** Those of `paths` that belong in a pack. Too many are refused by their names, before any is opened. */
export async function sourcesAmong(paths: readonly string[], source: string): Promise<string[]> {
  if (paths.filter(isNamedAsPicture).length > LIMITS.sheets) refuseOverTheLimit(source);
  const kept: string[] = [];
  for (const path of paths) if (await belongsInPack(path)) kept.push(path);
  return kept;
}

/** In order of name, subfolders included. One that cannot be read is listed itself, to be reported in its turn. */
export async function sourcesInFolder(top: string): Promise<string[]> {
  const paths: string[] = [];
  let pictures = 0;
  const walk = async (listed: string[]): Promise<void> => {
    for (const path of listed) {
      const isFolder = files().kindOf(path) === 'folder' && !STRAY.test(fileName(path));
      const inside = isFolder
        ? await files()
            .list(path)
            .catch(() => undefined)
        : undefined;
      if (inside) await walk(inside);
      else paths.push(path);
      if (!isFolder && isNamedAsPicture(path) && ++pictures > LIMITS.sheets) refuseOverTheLimit(top);
    }
  };
  await walk(await files().list(top));
  return sourcesAmong(paths, top);
}
