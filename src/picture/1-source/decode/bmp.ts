// Decodes BMP: 1 to 32 bits a pixel, run-length coded or not, with Windows or OS/2 headers.

import { viewOf } from '../../../core/bytes.js';
import { DicepressError } from '../../../core/errors.js';
import { notice } from '../../../core/notice.js';
import type { Size } from '../../../raster/box.js';
import type { Raster } from '../../../raster/raster.js';

const FILE_HEADER = 14;
const [OS2_HEADER, FIRST_HEADER_WITH_ALPHA] = [12, 56];
const [PLAIN, RUNS_OF_BYTES, RUNS_OF_NIBBLES, MASKS, MASKS_WITH_ALPHA] = [0, 1, 2, 3, 6];
const [END_OF_ROW, END_OF_IMAGE, JUMP] = [0, 1, 2];
const MASKS_AT = 54;
const USUAL_MASKS: Record<number, number[]> = {
  16: [0x7c00, 0x3e0, 0x1f, 0],
  24: [0xff0000, 0xff00, 0xff, 0],
  32: [0xff0000, 0xff00, 0xff, 0xff000000],
};

/** A height below zero means that the top row comes first. */
function bmpHeader(view: DataView): { width: number; height: number; depth: number; coding: number } {
  const length = view.getUint32(FILE_HEADER, true);
  if (length === OS2_HEADER) {
    const [width, height, depth] = [18, 20, 24].map((at) => view.getUint16(at, true));
    return { width, height, depth, coding: PLAIN };
  }
  const [width, height] = [18, 22].map((at) => view.getInt32(at, true));
  return { width, height, depth: view.getUint16(28, true), coding: length > 16 ? view.getUint32(30, true) : PLAIN };
}

/** Writes the colour of a stored value into the four bytes at `to`. */
type Painter = (value: number, data: Uint8Array, to: number) => void;

function fromPalette(bytes: Uint8Array, headerLength: number): Painter {
  const entry = headerLength === OS2_HEADER ? 3 : 4;
  return (index, data, to) => {
    for (let c = 0; c < 3; c++) data[to + c] = bytes[FILE_HEADER + headerLength + index * entry + 2 - c];
    data[to + 3] = 255;
  };
}

function fromMasks(masks: number[]): Painter {
  const scales = masks.map((mask) => mask && 255 / mask);
  return (value, data, to) => {
    for (let c = 0; c < 4; c++) data[to + c] = ((value & masks[c]) >>> 0) * scales[c] + 0.5;
  };
}

function readRuns(view: DataView, depth: number, rows: number, put: (x: number, row: number, index: number) => void) {
  const indexIn = (byte: number, i: number): number => (depth === 8 ? byte : i % 2 ? byte & 15 : byte >> 4);
  let [at, x, row] = [view.getUint32(10, true), 0, 0];
  while (row < rows) {
    const [count, value] = [view.getUint8(at++), view.getUint8(at++)];
    if (count > 0) for (let i = 0; i < count; i++) put(x++, row, indexIn(value, i));
    else if (value === END_OF_IMAGE) return;
    else if (value === END_OF_ROW) [x, row] = [0, row + 1];
    else if (value === JUMP) [x, row] = [x + view.getUint8(at++), row + view.getUint8(at++)];
    else {
      for (let i = 0; i < value; i++) put(x++, row, indexIn(view.getUint8(at + ((i * depth) >> 3)), i));
      at += 2 * Math.ceil((value * depth) / 16);
    }
  }
}

/** A file that is cut off throws a RangeError. */
export function decodeBmp(bytes: Uint8Array, checkSize: (size: Size) => void): Raster {
  const view = viewOf(bytes);
  const { width, height: signedHeight, depth, coding } = bmpHeader(view);
  const [height, headerLength, start] = [Math.abs(signedHeight), view.getUint32(14, true), view.getUint32(10, true)];
  checkSize({ width, height });
  const hasRuns = (coding === RUNS_OF_BYTES && depth === 8) || (coding === RUNS_OF_NIBBLES && depth === 4);
  const hasMasks = (coding === MASKS || coding === MASKS_WITH_ALPHA) && depth in USUAL_MASKS;
  if (!(hasRuns || hasMasks || (coding === PLAIN && [1, 2, 4, 8, 16, 24, 32].includes(depth)))) {
    throw new DicepressError(notice('rare-form.bmp', { depth, coding }));
  }
  const rowBytes = 4 * Math.ceil((width * depth) / 32);
  const end = start + rowBytes * (height - 1) + Math.ceil((width * depth) / 8);
  if (width < 1 || height < 1 || (!hasRuns && end > bytes.length)) throw new RangeError('The rows end early.');

  const maskCount = coding === MASKS_WITH_ALPHA || headerLength >= FIRST_HEADER_WITH_ALPHA ? 4 : 3;
  const masks = hasMasks && [0, 1, 2, 3].map((c) => (c < maskCount ? view.getUint32(MASKS_AT + 4 * c, true) : 0));
  const paint = depth > 8 ? fromMasks(masks || USUAL_MASKS[depth]) : fromPalette(bytes, headerLength);
  const data = new Uint8Array(4 * width * height);
  const put = (x: number, row: number, value: number): void => {
    if (x < width) paint(value, data, 4 * ((signedHeight < 0 ? row : height - 1 - row) * width + x));
  };
  if (hasRuns) readRuns(view, depth, height, put);
  else {
    for (let row = 0; row < height; row++) {
      for (let x = 0; x < width; x++) {
        const at = start + row * rowBytes + ((x * depth) >> 3);
        let value = depth < 8 ? (bytes[at] >> (8 - depth - ((x * depth) & 7))) & ((1 << depth) - 1) : bytes[at];
        for (let byte = 1; byte < depth / 8; byte++) value |= bytes[at + byte] << (8 * byte);
        put(x, row, value);
      }
    }
  }
  // A file without alpha has 0 for every pixel.
  let hasAlpha = depth <= 8;
  for (let i = 3; i < data.length && !hasAlpha; i += 4) hasAlpha = data[i] > 0;
  if (!hasAlpha) for (let i = 3; i < data.length; i += 4) data[i] = 255;
  return { width, height, data };
}
