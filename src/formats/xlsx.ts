// An Excel workbook as rows of text, within bounds that keep a small file from taking all the memory.
import { strFromU8, unzipSync, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { badInput, DicepressError } from '../core/errors.js';
import { megabytes } from '../core/limits.js';

export interface Tab {
  name: string;
  rows: string[][];
}

const MOST_UNPACKED_BYTES = 20_000_000;
const MOST_PARTS = 200;
/** The library fills in every cell up to the last: this is one beyond column ZZ or row 9,999, or a row beyond Excel's. */
const FAR_OUT =
  /<(?:\w+:)?(?:c [^<>]{0,99}?\br=["'](?:[A-Z]{3}|[A-Z]+\d{5})[^<>]{0,99}(?<!\/)>|row [^<>]{0,99}?\br=["']\d{8})/;

/** The parts that hold cells, stored plainly: the library has no limits, and would start threads to unpack them. */
function bounded(bytes: Uint8Array, name: string): Uint8Array {
  const tooLarge = badInput(name, 'workbook-too-large', { most: megabytes(MOST_UNPACKED_BYTES) });
  let [size, count] = [0, 0];
  const parts = unzipSync(bytes, {
    filter({ name: path, originalSize }) {
      if (!/^xl\/(?:[^/]+|(?:_rels|worksheets)\/[^/]+)\.(?:xml|rels)$/.test(path)) return false;
      size += originalSize;
      if (size > MOST_UNPACKED_BYTES || ++count > MOST_PARTS) throw tooLarge;
      return true;
    },
  });
  if (Object.values(parts).some((part) => FAR_OUT.test(strFromU8(part)))) throw tooLarge;
  return zipSync(parts, { level: 0 });
}

const textOf = (cell: unknown): string => (cell instanceof Date ? cell.toJSON()?.slice(0, 10) : cell?.toString()) ?? '';

/** The tabs that hold anything. A formula gives the value that was saved with it. */
export async function readWorkbook(bytes: Uint8Array, name: string): Promise<Tab[]> {
  try {
    const tabs = await readXlsxFile(bounded(bytes, name));
    return tabs
      .filter(({ data }) => data.length > 0)
      .map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(textOf)) }));
  } catch (error) {
    throw error instanceof DicepressError ? error : badInput(name, 'not-a-list');
  }
}
