// Tells the files that dicepress wrote, and may therefore replace, from everybody else's. Among them it finds what an
// earlier run under the same name wrote and this one did not, such as answers to other sheets.
import { closeSync, fstatSync, openSync, readdirSync, readSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { clauses, type Notice, notice } from '../../core/notice.js';
import { HTML_MARK, isMarkedImage, MARK_BYTES } from '../../render/mark.js';
import { sortedByName } from './read.js';

const PDF_OPENING = '%PDF-1.7\n%\xff\xff\xff\xff\n';
const PDF_MARK = '<xmp:CreatorTool>dicepress</xmp:CreatorTool>';
const CHUNK_BYTES = 1 << 20;

type Read = (start: number, length: number) => Buffer;

/**
 * Programs that annotate or merge PDFs keep the creator's name. They either write the file afresh, with another
 * opening, or add to its end, with an index that points to the one before.
 */
function isUntouchedPdf(read: Read, size: number): boolean {
  const index = /startxref\n(\d+)\n%%EOF\n?$/.exec(read(Math.max(0, size - 40), 40).toString('latin1'))?.[1];
  if (!index || Number(index) > size || read(Number(index), MARK_BYTES).includes('/Prev')) return false;
  // The metadata comes after the pages.
  for (let end = size; end > 0; end -= CHUNK_BYTES) {
    if (read(Math.max(0, end - CHUNK_BYTES), CHUNK_BYTES + PDF_MARK.length).includes(PDF_MARK)) return true;
  }
  return false;
}

/** For a regular file. One that cannot be read is not ours. */
export function isOurs(path: string): boolean {
  let file: number | undefined;
  try {
    const opened = openSync(path, 'r');
    file = opened;
    const { size } = fstatSync(opened);
    const read: Read = (start, length) => {
      const buffer = Buffer.alloc(Math.min(length, size - start));
      return buffer.subarray(0, readSync(opened, buffer, 0, buffer.length, start));
    };
    const opening = read(0, MARK_BYTES);
    if (opening.toString('latin1').startsWith(PDF_OPENING)) return isUntouchedPdf(read, size);
    return isMarkedImage(opening) || opening.includes(HTML_MARK);
  } catch {
    return false;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** All that a run adds to the name that it was given. */
const SUFFIXES = /^(-(\d+|answers|cover|rules|scorecards|challenges|credits))*$/;
const MOST_NAMED = 6;

function leftoversBeside(path: string, written: readonly string[]): string[] {
  const extension = extname(path);
  const stem = basename(path, extension).normalize('NFC');
  // Some file systems keep a replaced file's name as it was spelt.
  const keyOf = (name: string): string => basename(name).normalize('NFC').toLowerCase();
  const current = new Set(written.map(keyOf));
  const belongs = (name: string): boolean =>
    name.startsWith(stem) && name.endsWith(extension) && SUFFIXES.test(name.slice(stem.length, -extension.length));
  try {
    return readdirSync(dirname(path), { withFileTypes: true })
      .filter((entry) => entry.isFile() && belongs(entry.name.normalize('NFC')) && !current.has(keyOf(entry.name)))
      .map(({ name }) => join(dirname(path), name))
      .filter(isOurs);
  } catch {
    // A folder may take files without showing them.
    return [];
  }
}

export function leftoverNotice(path: string, written: readonly string[]): Notice | undefined {
  const found = sortedByName(leftoversBeside(path, written));
  if (found.length === 0) return undefined;
  const named =
    found.length > MOST_NAMED
      ? [...found.slice(0, MOST_NAMED - 1), notice('so-many-more', { count: found.length - MOST_NAMED + 1 })]
      : found;
  return notice('leftover-files', { count: found.length, files: clauses(named, 'and') });
}
