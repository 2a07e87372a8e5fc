// The black-and-white figures that a subject can be drawn as, still at the canvas's resolution.
import type { Style } from '../types.js';
import {
  area,
  type Bitmap,
  bitmapOf,
  both,
  CELL,
  either,
  extent,
  grown,
  holesOf,
  PIXELS,
  patchesOf,
  SIDE,
  shrunk,
  thickParts,
  without,
} from './bitmap.js';
import type { Canvas } from './canvas.js';
import { contrast, type Parts, partsOf, type Region, strokeWidth } from './parts.js';

/** A single cell that stands clear: a hole in the paint, or a painted cell in a hollow. */
export interface Spot {
  x: number;
  y: number;
  ink: number;
  /** The cost of leaving it out. */
  weight: number;
}

export interface Figure {
  name: string;
  style: Style;
  ink: Bitmap;
  spots: Spot[];
  /** The cost of each paint space. */
  spacePrice: number;
  /** The cost of two cells that touch only at a corner. */
  touching: number;
}

const SOLID = { spacePrice: 0.04, touching: 0.3 };
const LINED = { spacePrice: 0.25, touching: 0 };
const RIM = 0.8 * CELL;
const MOST_SPOTS = 7;

export function figuresOf(canvas: Canvas): Figure[] {
  const { strokes } = canvas;
  const holes = holesOf(canvas.body);
  const body = either(canvas.body, bitmapOf(holes.filter((hole) => extent(hole) < 0.7 * CELL)));
  const pinholes = holes
    .filter(
      (hole) => hole.pixels.length >= Math.max(14, 0.45 * extent(hole) ** 2) && hole.pixels.length < 2 * CELL * CELL,
    )
    .map(({ x, y }) => ({ x, y, ink: 0, weight: 6 }));
  const parts = partsOf(canvas);
  const figure = (name: string, style: Style, ink: Bitmap): Figure => ({
    name,
    style,
    ink,
    spots: [...(style === 'outline' ? [] : pinholes), ...(style === 'fill' ? [] : spotsOn(ink, parts))].slice(
      0,
      MOST_SPOTS,
    ),
    ...(style === 'outline' ? LINED : SOLID),
  });
  const inland = shrunk(body, RIM);
  const lean = strokes ? leaner(body, strokeWidth(strokes) * 0.4) : body;
  const cut = cutOut(parts, 0);
  const hollow = cutOut(parts, 1);
  const windows = both(regionsIn(parts, cut), inland);
  const hollows = both(regionsIn(parts, hollow), inland);
  const { regions } = parts;
  const seams = seamsOf(parts, (a, b) => !cut[a] && !cut[b] && contrast(regions[a], regions[b]) > 0);
  const edges = seamsOf(parts, (a, b) => contrast(regions[a], regions[b]) > 0.4);
  const grooves = without(either(parts.lines, seams), grown(windows, RIM));
  const core = thickParts(shrunk(body, RIM), 0.35 * CELL);
  const outline = strokes
    ? without(strokes, bitmapOf(parts.dots))
    : without(body, without(core, grown(both(either(parts.lines, edges), shrunk(core, 0.4 * CELL)), 1.5)));
  const width = strokes ? strokeWidth(strokes) : 0;
  const whites = strokes && thickParts(without(body, outline), 1.5);
  const negative =
    whites &&
    bitmapOf(
      patchesOf(
        either(grown(whites, Math.max(0, (width - 0.45 * CELL) / 2)), without(body, grown(whites, 1.3 * width + 2.5))),
      ).filter(({ pixels }) => pixels.length > 0.7 * CELL * CELL),
    );
  return [
    figure('fill', 'fill', lean),
    figure('win', 'detail', without(lean, windows)),
    figure(
      'groove',
      'detail',
      negative ?? without(without(lean, windows), grown(both(grooves, either(seams, inland)), 1)),
    ),
    figure('hollow', 'detail', strokes ? without(body, core) : without(lean, hollows)),
    figure('out', 'outline', outline),
  ].filter(({ ink }) => ink.includes(1));
}

function isOn(bitmap: Bitmap, { x, y }: { x: number; y: number }): boolean {
  return bitmap[Math.floor(y) * SIDE + Math.floor(x)] === 1;
}

/** Takes a layer off the thick parts, and leaves the thin ones. */
function leaner(body: Bitmap, depth: number): Bitmap {
  const inner = shrunk(body, depth);
  const limbs = without(shrunk(body, depth / 2), grown(inner, depth + 1));
  return either(inner, both(body, grown(limbs, depth)));
}

function spotsOn(ink: Bitmap, { dots }: Parts): Spot[] {
  const strongest = Math.max(...dots.map(({ strength }) => strength));
  const kept = dots.filter(({ strength }) => strength > Math.max(dots.length > 4 ? 0.08 : 0.25, 0.6 * strongest));
  return kept
    .sort((a, b) => b.strength - a.strength)
    .map((dot) => ({
      x: dot.x,
      y: dot.y,
      ink: isOn(ink, dot) ? 0 : 1,
      weight: (4 * Math.max(0.5, dot.strength)) / Math.sqrt(kept.length),
    }));
}

function cutOut({ regions }: Parts, light: number): boolean[] {
  const cut = regions.map(() => false);
  const gain = (k: number): number => {
    const region = regions[k];
    let sum = -(light ? 0.15 : 1.2) * region.coast - CELL;
    region.borders.forEach((length, other) => {
      if (!length) return;
      const shown = contrast(region, regions[other]) - 0.2;
      const lighter = region.colour[0] > regions[other].colour[0];
      sum += length * (cut[other] ? -shown : shown * (lighter || shown < 0 ? 1 : light ? -0.3 : 0.7));
    });
    if (!light && region.pixels.length > 16 * CELL * CELL) sum = -1;
    return cut[k] ? -sum : sum;
  };
  for (let round = 0; round < 2 * regions.length; round++) {
    const gains = regions.map((_, k) => gain(k));
    const best = Math.max(...gains);
    if (best <= 0) break;
    cut[gains.indexOf(best)] = !cut[gains.indexOf(best)];
  }
  return cut;
}

function regionsIn({ regionAt }: Parts, chosen: boolean[]): Bitmap {
  const bitmap = new Uint8Array(PIXELS);
  for (let i = 0; i < PIXELS; i++) if (regionAt[i] && chosen[regionAt[i] - 1]) bitmap[i] = 1;
  return bitmap;
}

function seamsOf({ regions, regionAt }: Parts, parted: (a: number, b: number) => boolean): Bitmap {
  const large = (region: Region): boolean => region.pixels.length > 2 * CELL * CELL;
  const seams = new Uint8Array(PIXELS);
  for (let i = 0; i < PIXELS - SIDE; i++) {
    for (let step = 1; step <= SIDE; step += SIDE - 1) {
      const a = regionAt[i] - 1;
      const b = regionAt[i + step] - 1;
      if (a === b || a < 0 || b < 0 || !large(regions[a]) || !large(regions[b]) || !parted(a, b)) continue;
      seams[i] = 1;
      seams[i + step] = 1;
    }
  }
  return seams;
}
