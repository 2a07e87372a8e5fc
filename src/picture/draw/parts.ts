// Splits the inside of a subject into what an artist would see: regions of colour, lines and dots.
import {
  area,
  type Bitmap,
  bitmapOf,
  both,
  CELL,
  either,
  extent,
  grown,
  nearest,
  type Patch,
  PIXELS,
  patchesOf,
  SIDE,
  shrunk,
  thickParts,
  without,
} from './bitmap.js';
import type { Canvas } from './canvas.js';

export interface Region extends Patch {
  colour: number[];
  /** Pixels of border with the background. */
  coast: number;
  /** Pixels of border with each other region. */
  borders: number[];
}

/** Something about the size of a cell that stands out: an eye, a seed, a hub. */
export interface Dot extends Patch {
  /** From 0 to 1. */
  strength: number;
}

export interface Parts {
  regions: Region[];
  /** For each pixel, its region's index plus one; 0 outside the body. */
  regionAt: Uint8Array;
  /** Drawn lines, other than the one round the edge. */
  lines: Bitmap;
  dots: Dot[];
}

const MOST_COLOURS = 8;
/** Colour differences, roughly CIE76: less than the first is one colour, and the second stands out fully. */
const SAME_COLOUR = 11;
const FAINT = 5;
const FULL_CONTRAST = 40;
const LARGEST_DOT = 1.6 * CELL;

/** Hue counts for less than lightness, which is what shapes are seen by. */
function difference(a: ArrayLike<number>, i: number, b: ArrayLike<number>): number {
  const light = a[i] - b[0];
  const red = a[i + 1] - b[1];
  const yellow = a[i + 2] - b[2];
  return Math.sqrt(light * light + 0.4 * (red * red + yellow * yellow));
}

/** From 0 for colours that look alike to 1 for colours that stand out from each other. */
export function contrast(a: Region, b: Region): number {
  return Math.min(1, Math.max(0, (difference(a.colour, 0, b.colour) - 8) / (FULL_CONTRAST - 8)));
}

export function partsOf(canvas: Canvas): Parts {
  const { body, strokes } = canvas;
  const colours = strokes ? inBlackAndWhite(strokes) : canvas.colours;
  const same = isFlat(colours, body) ? FAINT : SAME_COLOUR;
  const palette = paletteOf(colours, body, same);
  const paints = assign(colours, body, palette);
  const cores = patchesOf(coresOf(paints, strokes), 4).filter((core) => extent(core) > LARGEST_DOT - 3);
  const regionAt = spread(cores.slice(0, 255), body);
  const regions = cores.slice(0, 255).map((core) => ({
    ...core,
    colour: palette[paints[core.pixels[0]] - 1],
    coast: 0,
    borders: cores.map(() => 0),
  }));
  if (!regions.length) return { regions, regionAt, lines: new Uint8Array(PIXELS), dots: [] };
  measureBorders(regions, regionAt);
  return { regions, regionAt, ...marksOn(regions, regionAt, colours, canvas, same) };
}

function inBlackAndWhite(strokes: Bitmap): Float32Array {
  const colours = new Float32Array(3 * PIXELS);
  for (let i = 0; i < PIXELS; i++) colours[3 * i] = strokes[i] ? 0 : 100;
  return colours;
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
  return even > 5 * shaded;
}

/** The commonest colours that differ from each other, counted where the colour is flat so that blends are left out. */
function paletteOf(colours: Float32Array, body: Bitmap, same: number): number[][] {
  const bins = new Map<number, { colour: number[]; count: number }>();
  for (let i = SIDE; i < PIXELS - SIDE; i += 3) {
    if (!body[i]) continue;
    const colour = [colours[3 * i], colours[3 * i + 1], colours[3 * i + 2]];
    const flat = difference(colours, 3 * (i + 1), colour) + difference(colours, 3 * (i + SIDE), colour) < SAME_COLOUR;
    const key = (colour[0] >> 2) + 32 * ((colour[1] + 128) >> 3) + 1024 * ((colour[2] + 128) >> 3);
    const bin = bins.get(key) ?? { colour, count: 0 };
    if (flat && bin.count < 1) bin.colour = colour;
    bin.count += flat ? 1 : 0.05;
    bins.set(key, bin);
  }
  const palette: number[][] = [];
  for (const { colour, count } of [...bins.values()].sort((a, b) => b.count - a.count)) {
    if (palette.length === MOST_COLOURS || (palette.length && count < 4)) break;
    if (palette.every((other) => difference(colour, 0, other) > 1.3 * same)) palette.push(colour);
  }
  return palette;
}

/** Each pixel's nearest colour in the palette, counted from 1. */
function assign(colours: Float32Array, body: Bitmap, palette: number[][]): Uint8Array {
  const paints = new Uint8Array(PIXELS);
  for (let i = 0; i < PIXELS; i++) {
    let least = Number.POSITIVE_INFINITY;
    for (let k = 0; body[i] && k < palette.length; k++) {
      const distance = difference(colours, 3 * i, palette[k]);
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

function spread(cores: Patch[], body: Bitmap): Uint8Array {
  const regionAt = new Uint8Array(PIXELS);
  cores.forEach(({ pixels }, k) => {
    for (let i = 0; i < pixels.length; i++) regionAt[pixels[i]] = k + 1;
  });
  const { pixel } = nearest(regionAt);
  for (let i = 0; i < PIXELS; i++) if (body[i]) regionAt[i] = regionAt[pixel[i]];
  return regionAt;
}

function measureBorders(regions: Region[], regionAt: Uint8Array): void {
  const meet = (own: number, other: number): void => {
    if (own && other) regions[own - 1].borders[other - 1]++;
    else if (own) regions[own - 1].coast++;
  };
  for (let i = 0; i < PIXELS - SIDE; i++) {
    for (let step = 1; step <= SIDE; step += SIDE - 1) {
      if (regionAt[i] === regionAt[i + step]) continue;
      meet(regionAt[i], regionAt[i + step]);
      meet(regionAt[i + step], regionAt[i]);
    }
  }
}

/** Marks are what differs from the region it lies on, and from those beside it: small ones are dots, long ones lines. */
function marksOn(
  regions: Region[],
  regionAt: Uint8Array,
  colours: Float32Array,
  { body, strokes }: Canvas,
  same: number,
): Pick<Parts, 'lines' | 'dots'> {
  const standOut = new Float32Array(PIXELS);
  const marked = new Uint8Array(PIXELS);
  const inside = shrunk(body, strokes ? strokeWidth(strokes) + 1.5 : 2.5);
  for (let i = 0; i < PIXELS; i++) {
    if (!(strokes ?? inside)[i] && !inside[i]) continue;
    const own = regions[regionAt[i] - 1].colour;
    standOut[i] = difference(colours, 3 * i, own);
    if (standOut[i] > 1.3 * same && !isBlend(i, own, regions, regionAt, colours)) marked[i] = 1;
  }
  const strength = ({ pixels }: Patch): number =>
    Math.min(1, pixels.reduce((most, i) => Math.max(most, standOut[i]), 0) / (1.5 * FULL_CONTRAST));
  const isEnclosed = ({ pixels }: Patch): boolean => pixels.filter((i) => !inside[i]).length < pixels.length * 0.6;
  const isDark = ({ pixels }: Patch): boolean =>
    pixels.some((i) => colours[3 * i] < regions[regionAt[i] - 1].colour[0] - SAME_COLOUR);
  const marks = patchesOf(marked);
  const dots = marks
    .filter(
      (mark) =>
        extent(mark) <= LARGEST_DOT * 1.25 &&
        mark.pixels.length >= Math.max(4, extent(mark) ** 2 / 4) &&
        isEnclosed(mark),
    )
    .map((mark) => ({
      ...mark,
      strength: strength(mark) * Math.min(1, 0.5 + mark.pixels.length / 30) * (isDark(mark) ? 1 : 0.75),
    }));
  const lines = patchesOf(both(without(marked, bitmapOf(dots)), inside)).filter(
    (mark) => extent(mark) > LARGEST_DOT && strength(mark) > 0.3,
  );
  return { lines: bitmapOf(lines), dots };
}

const NEARBY = [2, -2, 2 * SIDE, -2 * SIDE];

/** Whether a pixel's colour lies between its own region's and a neighbouring one's. */
function isBlend(i: number, own: number[], regions: Region[], regionAt: Uint8Array, colours: Float32Array): boolean {
  return NEARBY.some((step) => {
    const other = regions[regionAt[i + step] - 1]?.colour;
    if (!other || other === own) return false;
    return (
      difference(colours, 3 * i, own) + difference(colours, 3 * i, other) < difference(own, 0, other) + SAME_COLOUR
    );
  });
}

/** The usual width of the strokes: twice their area over the length of their edges, solid parts aside. */
export function strokeWidth(strokes: Bitmap): number {
  const thin = without(strokes, thickParts(strokes, 0.9 * CELL));
  return (1.8 * area(thin)) / Math.max(1, area(without(thin, shrunk(strokes, 1))));
}
