// Brings a subject of any size onto the canvas without losing its hairlines.

import { longerSide, wholeOf } from '../../../raster/box.js';
import { type Lab, writeLab } from '../../../raster/colour.js';
import { eroded, grown, thickParts } from '../../../raster/morphology.js';
import { regionsOf, unionOf } from '../../../raster/regions.js';
import { resampled } from '../../../raster/resample.js';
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

/** A detached piece is a speck if it is smaller than this share of the largest, and than two cells. */
const SPECK_SHARE = 0.06;

export function toCanvas(subject: Subject): Canvas {
  const { cover, colours } = onCanvas(subject, subject.silhouette);
  const pieces = regionsOf(withHairlines(cover));
  const largest = Math.max(...pieces.map(({ area }) => area));
  const smallest = Math.min(largest * SPECK_SHARE, 2 * CELL * CELL);
  const kept = unionOf(
    CANVAS,
    pieces.filter(({ area }) => area >= smallest),
  );
  const body = subject.strokes ? kept : withoutSpokes(kept);
  const strokes = subject.strokes && both(body, withHairlines(onCanvas(subject, subject.strokes).cover));
  if (!strokes) return { body, strokeWidth: 0, colours };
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

/** That part of the subject, centred: how much of each pixel it covers, and in what colour. */
function onCanvas(subject: Subject, part: Stencil): { cover: Float32Array; colours: Lab } {
  const [width, height] = [subject.width, subject.height].map((side) => spanOf(side, SPAN / longerSide(subject)));
  const cut = new Uint8Array(subject.data);
  for (let pixel = 0; pixel < part.bits.length; pixel++) cut[4 * pixel + 3] = 255 * part.bits[pixel];
  const { data } = resampled({ ...subject, data: cut }, wholeOf(subject), width, height);
  const [cover, colours] = [new Float32Array(PIXELS), new Float32Array(3 * PIXELS)];
  for (let pixel = 0; pixel < width * height; pixel++) {
    const i = (Math.floor(pixel / width) + (SIDE - height) / 2) * SIDE + (pixel % width) + (SIDE - width) / 2;
    cover[i] = data[4 * pixel + 3] / 255;
    if (cover[i]) writeLab(data[4 * pixel], data[4 * pixel + 1], data[4 * pixel + 2], colours, 3 * i);
  }
  return { cover, colours };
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
