// Brings a subject of any size onto the canvas without losing its hairlines.
import type { Subject } from '../types.js';
import {
  area,
  type Bitmap,
  bitmapOf,
  both,
  CELL,
  either,
  grown,
  inverse,
  PIXELS,
  patchesOf,
  SIDE,
  SPAN,
  shrunk,
  thickParts,
  without,
} from './bitmap.js';
import { writeLab } from './colour.js';

export interface Canvas {
  body: Bitmap;
  strokes?: Bitmap;
  /** The usual width of the strokes in pixels, or 0. */
  strokeWidth: number;
  /** CIE L*a*b*, three numbers a pixel. */
  colours: Float32Array;
}

/** At most this many source pixels are read along each side of a canvas pixel. */
const MOST_SAMPLES = 6;
/** A detached piece is a speck if it is smaller than this share of the largest, and than two cells. */
const SPECK_SHARE = 0.06;

export function toCanvas(subject: Subject): Canvas {
  const scale = SPAN / Math.max(subject.width, subject.height);
  const columns = footprints(subject.width, scale);
  const rows = footprints(subject.height, scale);
  const pieces = patchesOf(withHairlines(coverage(subject.silhouette, subject.width, columns, rows)));
  const largest = Math.max(...pieces.map(({ pixels }) => pixels.length));
  const smallest = Math.min(largest * SPECK_SHARE, 2 * CELL * CELL);
  const kept = bitmapOf(pieces.filter(({ pixels }) => pixels.length >= smallest));
  const body = subject.strokes ? kept : withoutSpokes(kept);
  const strokes = subject.strokes && both(body, withHairlines(coverage(subject.strokes, subject.width, columns, rows)));
  if (!strokes) return { body, strokeWidth: 0, colours: colours(subject, body, columns, rows) };
  return { body, strokes, strokeWidth: widthOf(strokes), colours: blackOnWhite(strokes) };
}

/** A stroke's area is its width times half the length of its edges. Solid parts are left out. */
function widthOf(strokes: Bitmap): number {
  const thin = without(strokes, thickParts(strokes, 0.9 * CELL));
  return (1.8 * area(thin)) / Math.max(1, area(without(thin, shrunk(strokes, 1))));
}

function blackOnWhite(strokes: Bitmap): Float32Array {
  const lab = new Float32Array(3 * PIXELS);
  for (let i = 0; i < PIXELS; i++) lab[3 * i] = strokes[i] ? 0 : 100;
  return lab;
}

/** Drops hairlines that only cross a hole, such as spokes and strings, since they would fill it. */
function withoutSpokes(body: Bitmap): Bitmap {
  const outside = bitmapOf(patchesOf(inverse(body), 4).slice(0, 1));
  return both(body, either(grown(shrunk(body, 1), 1.5), grown(outside, 2.5)));
}

/** For each canvas position along one axis, the source positions that it stands for. The subject is centred. */
function footprints(length: number, scale: number): Int32Array[] {
  const size = Math.max(2, 2 * Math.round((length * scale) / 2));
  const margin = (SIDE - size) / 2;
  const step = length / size;
  const samples = Math.min(MOST_SAMPLES, Math.ceil(step) + 1);
  return Array.from({ length: SIDE }, (_, i) =>
    i < margin || i >= margin + size
      ? new Int32Array(0)
      : Int32Array.from({ length: samples }, (_, k) => (i - margin + (k + 0.5) / samples) * step),
  );
}

function coverage(source: Uint8Array, width: number, columns: Int32Array[], rows: Int32Array[]): Float32Array {
  const cover = new Float32Array(PIXELS);
  for (let i = 0; i < PIXELS; i++) cover[i] = shareSet(source, width, columns[i % SIDE], rows[Math.floor(i / SIDE)]);
  return cover;
}

function shareSet(source: Uint8Array, width: number, xs: Int32Array, ys: Int32Array): number {
  let sum = 0;
  for (let j = 0; j < ys.length; j++) for (let k = 0; k < xs.length; k++) sum += source[ys[j] * width + xs[k]];
  return sum && sum / (xs.length * ys.length);
}

/** Keeps what is half covered, and fainter pixels that stand out from those on both sides. */
function withHairlines(cover: Float32Array): Bitmap {
  const bitmap = new Uint8Array(PIXELS);
  for (let i = SIDE; i < PIXELS - SIDE; i++) {
    const own = cover[i];
    if (own === 0) continue;
    const crest = own >= Math.max(cover[i - 1], cover[i + 1]) && Math.min(cover[i - 1], cover[i + 1]) < own;
    const crestDown =
      own >= Math.max(cover[i - SIDE], cover[i + SIDE]) && Math.min(cover[i - SIDE], cover[i + SIDE]) < own;
    if (own >= 0.5 || crest || crestDown) bitmap[i] = 1;
  }
  return bitmap;
}

function colours(subject: Subject, body: Bitmap, columns: Int32Array[], rows: Int32Array[]): Float32Array {
  const lab = new Float32Array(3 * PIXELS);
  for (let i = 0; i < PIXELS; i++) {
    if (body[i]) meanColour(subject, columns[i % SIDE], rows[Math.floor(i / SIDE)], lab, 3 * i);
  }
  return lab;
}

function meanColour(subject: Subject, xs: Int32Array, ys: Int32Array, lab: Float32Array, at: number): void {
  const { data, width, silhouette } = subject;
  let red = 0;
  let green = 0;
  let blue = 0;
  let count = 0;
  for (let j = 0; j < ys.length; j++) {
    for (let k = 0; k < xs.length; k++) {
      const i = ys[j] * width + xs[k];
      if (!silhouette[i]) continue;
      red += data[4 * i];
      green += data[4 * i + 1];
      blue += data[4 * i + 2];
      count++;
    }
  }
  writeLab(red / count, green / count, blue / count, lab, at);
}
