// Decodes the Netpbm formats: PBM, PGM and PPM, plain (P1 to P3) or raw (P4 to P6), and PAM (P7).

import { latin1, utf8 } from '../../../core/bytes.js';
import { DicepressError } from '../../../core/errors.js';
import { notice } from '../../../core/notice.js';
import { roughText } from '../../../formats/text.js';
import type { Size } from '../../../raster/box.js';
import type { Raster } from '../../../raster/raster.js';

const [NEWLINE, RETURN, SPACE, HASH, ZERO, LETTER_P] = [10, 13, 32, 35, 48, 80];
const PAM_HEADER_BYTES = 10_000;

class Reader {
  at = 2;

  constructor(readonly bytes: Uint8Array) {}

  /** The next number of at most so many digits, past spaces and comments. */
  number(mostDigits = Infinity): number {
    const { bytes } = this;
    for (let inComment = false; this.at < bytes.length; this.at++) {
      const byte = bytes[this.at];
      inComment = byte === HASH || (inComment && byte !== NEWLINE && byte !== RETURN);
      if (!inComment && byte > SPACE) break;
    }
    let [value, digits] = [0, 0];
    for (; digits < mostDigits && bytes[this.at] >= ZERO && bytes[this.at] <= ZERO + 9; digits++) {
      value = 10 * value + bytes[this.at++] - ZERO;
    }
    if (digits === 0) throw new RangeError('A number is missing.');
    return value;
  }
}

interface Header extends Size {
  kind: number;
  channels: number;
  /** The value of white. */
  most: number;
}

function readHeader(reader: Reader): Header {
  const kind = reader.bytes[1] - ZERO;
  if (kind < 7) {
    const [width, height] = [reader.number(), reader.number()];
    const most = kind % 3 === 1 ? 1 : reader.number();
    reader.at++;
    return { kind, width, height, channels: kind % 3 === 0 ? 3 : 1, most };
  }
  const text = /^.*?\nENDHDR\r?\n/s.exec(latin1(reader.bytes.subarray(0, PAM_HEADER_BYTES)))?.[0] ?? '';
  const [width, height, channels, most] = ['WIDTH', 'HEIGHT', 'DEPTH', 'MAXVAL'].map((key) =>
    Number(new RegExp(`^[ \\t]*${key}[ \\t]+(\\d+)`, 'm').exec(text)?.[1] ?? 0),
  );
  if (channels > 4 || /^TUPLTYPE CMYK/m.test(text)) {
    throw new DicepressError(notice('rare-form.pam'));
  }
  reader.at = text.length;
  return { kind, width, height, channels, most };
}

/** A file that is cut off throws a RangeError. Of several images in one file, this is the first. */
export async function decodeNetpbm(file: Uint8Array, checkSize: (size: Size) => void): Promise<Raster> {
  // A plain file may have been saved by an editor, with a byte order mark or as UTF-16.
  const reader = new Reader(file[0] === LETTER_P && file[1] !== 0 ? file : utf8(await roughText(file)));
  const { kind, width, height, channels, most } = readHeader(reader);
  checkSize({ width, height });
  const { bytes } = reader;
  const rowBytes = kind === 4 ? Math.ceil(width / 8) : width * channels * (kind > 4 && most > 255 ? 2 : 1);
  const spare = bytes.length - reader.at - rowBytes * height;
  if (!(rowBytes * height * most > 0) || most > 65_535 || spare < 0) throw new RangeError('The rows end early.');
  // A header written on Windows ends with two bytes.
  if (kind > 3 && spare === 1 && bytes[reader.at - 1] === RETURN && bytes[reader.at] === NEWLINE) reader.at++;
  const start = reader.at;
  // In PBM alone, 1 is black.
  const sample = (x: number, y: number): number => {
    if (kind === 1) return 1 - reader.number(1);
    if (kind < 4) return reader.number();
    if (kind === 4) return 1 - ((bytes[start + y * rowBytes + (x >> 3)] >> (7 - (x & 7))) & 1);
    return most > 255 ? 256 * bytes[reader.at++] + bytes[reader.at++] : bytes[reader.at++];
  };
  const level = (x: number, y: number): number => {
    const value = sample(x, y);
    if (value < 0 || value > most) throw new RangeError('A value is out of range.');
    return Math.round((255 * value) / most);
  };
  const data = new Uint8Array(4 * width * height);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++, to += 4) {
      data[to] = level(x, y);
      for (let c = 1; c < 3; c++) data[to + c] = channels > 2 ? level(x, y) : data[to];
      data[to + 3] = channels % 2 === 0 ? level(x, y) : 255;
    }
  }
  return { width, height, data };
}
