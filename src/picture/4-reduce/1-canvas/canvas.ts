// Brings a subject of any size onto the canvas without losing its hairlines.

import { longerSide } from '../../../raster/box.js';
import { type Lab, writeLab } from '../../../raster/colour.js';
import { eroded, grown, thickParts } from '../../../raster/morphology.js';
import { regionsOf, unionOf } from '../../../raster/regions.js';
import { areaOf, both, either, emptyLike, inverse, type Stencil, without } from '../../../raster/stencil.js';
import type { Subject } from '../../types.js';
import type { Grid } from '../4-fit/grid.js';
import { CANVAS, CELL, PIXELS, SIDE, SPAN } from './size.js';

export interface Canvas {
  body: Stencil;
  strokes?: Stencil;
  /** The usual width of the strokes in pixels, or 0. */
  strokeWidth: number;
  colours: Lab;
}

/** At most this many source pixels are read along each side of a canvas pixel. */
const MOST_SAMPLES = 6;
/** A detached piece is a speck if it is smaller than this share of the largest, and than two cells. */
const SPECK_SHARE = 0.06;

export function toCanvas(subject: Subject): Canvas {
  const scale = SPAN / longerSide(subject);
  const columns = footprints(subject.width, scale);
  const rows = footprints(subject.height, scale);
  const pieces = regionsOf(withHairlines(coverage(subject.silhouette, columns, rows)));
  const largest = Math.max(...pieces.map(({ area }) => area));
  const smallest = Math.min(largest * SPECK_SHARE, 2 * CELL * CELL);
  const kept = unionOf(
    CANVAS,
    pieces.filter(({ area }) => area >= smallest),
  );
  const body = subject.strokes ? kept : withoutSpokes(kept);
  const strokes = subject.strokes && both(body, withHairlines(coverage(subject.strokes, columns, rows)));
  if (!strokes) return { body, strokeWidth: 0, colours: colours(subject, body, columns, rows) };
  return { body, strokes, strokeWidth: widthOf(strokes), colours: blackOnWhite(strokes) };
}

const SOLID_RADIUS = 0.9 * CELL;
// Two edges, less a little since slanting ones take fewer pixels.
const EDGE_PIXELS_PER_LENGTH = 1.8;

/** A stroke's area is its width times half the length of its edges. Solid parts are left out. */
function widthOf(strokes: Stencil): number {
  const thin = without(strokes, thickParts(strokes, SOLID_RADIUS));
  return (EDGE_PIXELS_PER_LENGTH * areaOf(thin)) / Math.max(1, areaOf(without(thin, eroded(strokes, 1))));
}

function blackOnWhite(strokes: Stencil): Lab {
  const lab = new Float32Array(3 * PIXELS);
  for (let i = 0; i < PIXELS; i++) lab[3 * i] = strokes.bits[i] ? 0 : 100;
  return lab;
}

// In pixels: enough to restore the corners of what was eroded, and how far in hairlines are kept.
const REGROWTH = 1.5;
const OUTLINE_DEPTH = 2.5;

/** Drops hairlines that only cross a hole, such as spokes and strings, since they would fill it. */
function withoutSpokes(body: Stencil): Stencil {
  const outside = unionOf(CANVAS, regionsOf(inverse(body), 'sides').slice(0, 1));
  return both(body, either(grown(eroded(body, 1), REGROWTH), grown(outside, OUTLINE_DEPTH)));
}

const spanOf = (length: number, scale: number): number => Math.max(2, 2 * Math.round((length * scale) / 2));

/** Lines across the canvas, in the subject's own pixels. */
export function onSubject(subject: Subject, { xs, ys }: Grid): Grid {
  const along = (lines: number[], length: number): number[] =>
    lines.map((line) => length * (0.5 + (line - SIDE / 2) / spanOf(length, SPAN / longerSide(subject))));
  return { xs: along(xs, subject.width), ys: along(ys, subject.height) };
}

/** For each canvas position along one axis, the source positions that it stands for. The subject is centred. */
function footprints(length: number, scale: number): Int32Array[] {
  const size = spanOf(length, scale);
  const margin = (SIDE - size) / 2;
  const step = length / size;
  const samples = Math.min(MOST_SAMPLES, Math.ceil(step) + 1);
  return Array.from({ length: SIDE }, (_, i) =>
    i < margin || i >= margin + size
      ? new Int32Array(0)
      : Int32Array.from({ length: samples }, (_, k) => (i - margin + (k + 0.5) / samples) * step),
  );
}

function coverage({ bits, width }: Stencil, columns: Int32Array[], rows: Int32Array[]): Float32Array {
  const cover = new Float32Array(PIXELS);
  for (let i = 0; i < PIXELS; i++) cover[i] = shareSet(bits, width, columns[i % SIDE], rows[Math.floor(i / SIDE)]);
  return cover;
}

function shareSet(source: Uint8Array, width: number, xs: Int32Array, ys: Int32Array): number {
  let sum = 0;
  for (let j = 0; j < ys.length; j++) for (let k = 0; k < xs.length; k++) sum += source[ys[j] * width + xs[k]];
  return sum && sum / (xs.length * ys.length);
}

/** Keeps what is half covered, and fainter pixels that stand out from those on both sides. */
function withHairlines(cover: Float32Array): Stencil {
  const stencil = emptyLike(CANVAS);
  for (let i = SIDE; i < PIXELS - SIDE; i++) {
    const own = cover[i];
    if (own === 0) continue;
    const crest = own >= Math.max(cover[i - 1], cover[i + 1]) && Math.min(cover[i - 1], cover[i + 1]) < own;
    const crestDown =
      own >= Math.max(cover[i - SIDE], cover[i + SIDE]) && Math.min(cover[i - SIDE], cover[i + SIDE]) < own;
    if (own >= 0.5 || crest || crestDown) stencil.bits[i] = 1;
  }
  return stencil;
}

function colours(subject: Subject, body: Stencil, columns: Int32Array[], rows: Int32Array[]): Lab {
  const lab = new Float32Array(3 * PIXELS);
  for (let i = 0; i < PIXELS; i++) {
    if (body.bits[i]) meanColour(subject, columns[i % SIDE], rows[Math.floor(i / SIDE)], lab, 3 * i);
  }
  return lab;
}

function meanColour(subject: Subject, xs: Int32Array, ys: Int32Array, lab: Lab, at: number): void {
  const { data, width, silhouette } = subject;
  let red = 0;
  let green = 0;
  let blue = 0;
  let count = 0;
  for (let j = 0; j < ys.length; j++) {
    for (let k = 0; k < xs.length; k++) {
      const i = ys[j] * width + xs[k];
      if (!silhouette.bits[i]) continue;
      red += data[4 * i];
      green += data[4 * i + 1];
      blue += data[4 * i + 2];
      count++;
    }
  }
  writeLab(red / count, green / count, blue / count, lab, at);
}
