// Finds the lines and dots that lie on a subject's regions of colour.
import {
  type Bitmap,
  bitmapOf,
  both,
  CELL,
  extent,
  type Patch,
  PIXELS,
  patchesOf,
  SIDE,
  shrunk,
  without,
} from './bitmap.js';
import type { Canvas } from './canvas.js';
import { difference, FULL_CONTRAST, SHADING } from './colour.js';
import type { Regions } from './regions.js';

/** Something about the size of a cell that stands out: an eye, a seed, a hub. */
export interface Dot extends Patch {
  /** From 0 to 1. */
  strength: number;
}

export interface Marks {
  /** Drawn lines, other than the one round the edge. */
  lines: Bitmap;
  dots: Dot[];
}

const LARGEST_DOT = 2 * CELL;
const SHORTEST_LINE = 1.6 * CELL;
const FAINTEST_LINE = 0.3;

/** A mark differs from the region it lies on, and is no blend of that and the next. Small ones are dots, long ones lines. */
export function marksOf({ body, strokes, strokeWidth, colours }: Canvas, found: Regions): Marks {
  const { regions, regionAt, faintest } = found;
  const inside = shrunk(body, strokes ? strokeWidth + 1.5 : 2.5);
  const standOut = new Float32Array(PIXELS);
  const marked = new Uint8Array(PIXELS);
  for (let i = 0; i < PIXELS; i++) {
    if (!regionAt[i] || !(inside[i] || strokes?.[i])) continue;
    const { swatch, lightness } = regions[regionAt[i] - 1];
    const distance = difference(colours, i, swatch);
    if (distance <= faintest || isBlend(i, found, colours)) continue;
    marked[i] = 1;
    // A light mark is as often a gleam as a feature.
    standOut[i] = Math.min(1, distance / (1.5 * FULL_CONTRAST)) * (colours[3 * i] < lightness ? 1 : 0.75);
  }
  const strength = ({ pixels }: Patch): number => pixels.reduce((most, i) => Math.max(most, standOut[i]), 0);
  const dots = patchesOf(marked)
    .filter((mark) => isDot(mark, inside))
    .map((mark) => ({ ...mark, strength: strength(mark) * Math.min(1, 0.5 + mark.pixels.length / 30) }));
  const lines = patchesOf(both(without(marked, bitmapOf(dots)), inside)).filter(
    (mark) => extent(mark) > SHORTEST_LINE && strength(mark) > FAINTEST_LINE,
  );
  return { lines: bitmapOf(lines), dots };
}

function isDot(mark: Patch, inside: Bitmap): boolean {
  const size = mark.pixels.length;
  if (extent(mark) > LARGEST_DOT || size < Math.max(4, extent(mark) ** 2 / 4)) return false;
  return mark.pixels.filter((i) => inside[i]).length > 0.4 * size;
}

const NEARBY = [2, -2, 2 * SIDE, -2 * SIDE];

function isBlend(i: number, { regions, regionAt }: Regions, colours: Float32Array): boolean {
  const own = regions[regionAt[i] - 1].swatch;
  return NEARBY.some((step) => {
    const other = regionAt[i + step] ? regions[regionAt[i + step] - 1].swatch : own;
    const byWayOfPixel = difference(colours, i, own) + difference(colours, i, other);
    return other !== own && byWayOfPixel < difference(colours, own, other) + SHADING;
  });
}
