// Splits the inside of a subject into regions of one colour, leaving its lines and dots aside.
import {
  type Bitmap,
  CELL,
  either,
  extent,
  grown,
  labelled,
  nearest,
  PIXELS,
  patchesOf,
  SIDE,
  shrunk,
  without,
} from './bitmap.js';
import type { Canvas } from './canvas.js';
import { difference, FULL_CONTRAST, SHADING } from './colour.js';

export interface Region {
  /** A pixel that has the region's colour. */
  swatch: number;
  lightness: number;
  /** The pixels well inside it. */
  size: number;
  /** Pixels of border with the background. */
  coast: number;
  /** Pixels of border with each region. */
  borders: number[];
  /** How it stands out from each region, from 0 to 1. */
  contrasts: number[];
}

export interface Regions {
  regions: Region[];
  /** For each pixel, its region counted from 1; 0 outside the body. */
  regionAt: Uint8Array;
  /** The smallest difference of colour that is meant, in this picture. */
  faintest: number;
}

const MOST_COLOURS = 8;
const MOST_REGIONS = 255;
/** Anything smaller is a dot. */
const SMALLEST_CORE = 1.2 * CELL;
const FAINTEST_WHEN_FLAT = 6.5;

export function regionsOf({ body, strokes, colours }: Canvas): Regions {
  const faintest = isFlat(colours, body) ? FAINTEST_WHEN_FLAT : 1.3 * SHADING;
  const palette = paletteOf(colours, body, faintest);
  const paints = nearestPaints(colours, body, palette);
  const cores = patchesOf(coresOf(paints, strokes), 4)
    .filter((core) => extent(core) > SMALLEST_CORE)
    .slice(0, MOST_REGIONS);
  const swatches = cores.map(({ pixels }) => palette[paints[pixels[0]] - 1]);
  const regions = swatches.map((swatch, k) => ({
    swatch,
    lightness: colours[3 * swatch],
    size: cores[k].pixels.length,
    coast: 0,
    borders: swatches.map(() => 0),
    contrasts: swatches.map((other) => contrast(difference(colours, swatch, other))),
  }));
  const regionAt = labelled(cores);
  const { pixel } = nearest(regionAt);
  for (let i = 0; i < PIXELS; i++) if (body[i]) regionAt[i] = regionAt[pixel[i]];
  measureBorders(regions, regionAt);
  return { regions, regionAt, faintest };
}

function contrast(distance: number): number {
  const unseen = 0.7 * SHADING;
  return Math.min(1, Math.max(0, (distance - unseen) / (FULL_CONTRAST - unseen)));
}

/** In flat artwork every change of colour is meant, however faint; elsewhere faint ones are shading. */
function isFlat(colours: Float32Array, body: Bitmap): boolean {
  let even = 0;
  let shaded = 0;
  for (let i = 0; i < PIXELS - SIDE - 1; i++) {
    if (!body[i]) continue;
    const step = Math.abs(colours[3 * i] - colours[3 * (i + SIDE + 1)]);
    if (step < 0.15) even++;
    else if (step < 3) shaded++;
  }
  return even > 4 * shaded;
}

/** A pixel of each of the commonest colours that differ from each other. Blends along edges hardly count. */
function paletteOf(colours: Float32Array, body: Bitmap, faintest: number): number[] {
  const bins = new Map<number, { swatch: number; count: number }>();
  for (let i = SIDE; i < PIXELS - SIDE; i += 3) {
    if (!body[i]) continue;
    const even = difference(colours, i, i + 1) + difference(colours, i, i + SIDE) < SHADING;
    const key =
      (colours[3 * i] >> 2) + 32 * ((colours[3 * i + 1] + 128) >> 3) + 1024 * ((colours[3 * i + 2] + 128) >> 3);
    const bin = bins.get(key) ?? { swatch: i, count: 0 };
    if (even && bin.count < 1) bin.swatch = i;
    bin.count += even ? 1 : 0.05;
    bins.set(key, bin);
  }
  const palette: number[] = [];
  for (const { swatch, count } of [...bins.values()].sort((a, b) => b.count - a.count)) {
    if (palette.length === MOST_COLOURS || (palette.length && count < 4)) break;
    if (palette.every((other) => difference(colours, swatch, other) > faintest)) palette.push(swatch);
  }
  return palette;
}

/** Each pixel's nearest colour in the palette, counted from 1. */
function nearestPaints(colours: Float32Array, body: Bitmap, palette: number[]): Uint8Array {
  const paints = new Uint8Array(PIXELS);
  for (let i = 0; i < PIXELS; i++) {
    let least = Number.POSITIVE_INFINITY;
    for (let k = 0; body[i] && k < palette.length; k++) {
      const distance = difference(colours, i, palette[k]);
      if (distance >= least) continue;
      least = distance;
      paints[i] = k + 1;
    }
  }
  return paints;
}

/** The pixels well inside one colour. Lines have none; nor have the strokes of line art, however bold. */
function coresOf(paints: Uint8Array, strokes?: Bitmap): Uint8Array {
  const edges = new Uint8Array(PIXELS);
  for (let i = SIDE; i < PIXELS - SIDE; i++) {
    const own = paints[i];
    if (own !== paints[i - 1] || own !== paints[i + 1] || own !== paints[i - SIDE] || own !== paints[i + SIDE])
      edges[i] = 1;
  }
  const margins = strokes ? either(edges, without(strokes, shrunk(strokes, 0.8 * CELL))) : grown(edges, 1);
  const cores = paints.slice();
  for (let i = 0; i < PIXELS; i++) if (margins[i]) cores[i] = 0;
  return cores;
}

function measureBorders(regions: Region[], regionAt: Uint8Array): void {
  const meet = (own: number, other: number): void => {
    if (own && other) regions[own - 1].borders[other - 1]++;
    else if (own) regions[own - 1].coast++;
  };
  eachBorder(regionAt, (one, other) => {
    meet(regionAt[one], regionAt[other]);
    meet(regionAt[other], regionAt[one]);
  });
}

/** Visits each pair of pixels that share a side but not a region. */
export function eachBorder(regionAt: Uint8Array, visit: (one: number, other: number) => void): void {
  for (let i = 0; i < PIXELS - SIDE; i++) {
    if (regionAt[i] !== regionAt[i + 1]) visit(i, i + 1);
    if (regionAt[i] !== regionAt[i + SIDE]) visit(i, i + SIDE);
  }
}
