// Tells the files that dicepress wrote, and may therefore replace, from everybody else's.
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { HTML_MARK, isMarkedImage, MARK_BYTES } from '../../render/mark.js';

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
