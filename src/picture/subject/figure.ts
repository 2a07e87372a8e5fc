// Makes a figure of a subject's ink: tells line art from solid shapes, and white parts from holes.
import type { Raster } from '../types.js';
import {
  areaOf,
  type Bitmap,
  bitmapOf,
  both,
  boundsOf,
  either,
  eroded,
  filled,
  grown,
  pixelsOf,
  type Region,
  regionsOf,
  shareOf,
  thickParts,
  unionOf,
  without,
} from './bitmap.js';
import type { Ink } from './ink.js';
import { filledOutline } from './outline.js';
import { type Colour, colourAt, colourGap, lightness, lightnessAt, longerSide, medianColour } from './raster.js';

export interface Figure {
  silhouette: Bitmap;
  strokes?: Bitmap;
}

// The widest line, as a share of the subject's size: of a pen in any colours, and of a bold icon in one.
const [PEN_WIDTH, ICON_WIDTH] = [0.04, 0.14];
const DARK = 100;

const isGrey = (colour: Colour): boolean => Math.max(...colour) - Math.min(...colour) < 45;

/** The share of the ink that lies in parts wider than that. */
function solidShare(ink: Bitmap, width: number): number {
  return areaOf(both(thickParts(ink, Math.max(1, (width * longerSide(boundsOf(ink))) / 2)), ink)) / areaOf(ink);
}

/** Pixels clear of the blended edge, where there are enough of them. */
function innerPixels(shape: Bitmap): number[] {
  const inner = pixelsOf(eroded(shape, 1));
  const pixels = inner.length > 0.2 * areaOf(shape) ? inner : pixelsOf(shape);
  return pixels.filter((_, i) => i % Math.ceil(pixels.length / 1500) === 0);
}

function isLineArt(ink: Ink, raster: Raster): boolean {
  if (solidShare(ink, PEN_WIDTH) < 0.2) return true;
  const pixels = innerPixels(ink);
  const colour = medianColour(raster, pixels);
  const isOneColour = shareOf(pixels, (pixel) => colourGap(colourAt(raster, pixel), colour) < 50) > 0.8;
  if (!isOneColour) return false;
  const solid = solidShare(ink, ICON_WIDTH);
  const hollow = 1 - areaOf(ink) / areaOf(filled(ink));
  const isInk = ink.ground === 'paper' || isGrey(colour) || lightness(...colour) < DARK / 2;
  if (!isInk) return solid < 0.1 && hollow > 0.4;
  return solid < 0.15 || (solid < 0.6 && hollow > 0.22);
}

/** The dark lines of a black and white drawing whose inside is painted white. */
function linesWithin(shape: Bitmap, raster: Raster): Bitmap | undefined {
  const pixels = innerPixels(shape);
  const isWhite = (pixel: number): boolean => Math.min(...colourAt(raster, pixel)) > 220;
  if (shareOf(pixels, isWhite) < 0.45 || shareOf(pixels, (pixel) => isGrey(colourAt(raster, pixel))) < 0.97)
    return undefined;
  const lines = bitmapOf(shape, (pixel) => shape.bits[pixel] && lightnessAt(raster, pixel) < 1.6 * DARK);
  return areaOf(filled(lines)) > 0.85 * areaOf(shape) ? lines : undefined;
}

/**
 * On white, a white part and a hole look the same. A patch is taken for a part where it holds features of its own,
 * as a face does, or where it lies within a drawn outline, or is most of the figure. A key's hole is none of these.
 */
function whiteParts(ink: Bitmap, holes: Region[], raster: Raster): Region[] {
  const area = areaOf(filled(ink));
  const size = longerSide(boundsOf(ink));
  const lines = without(ink, thickParts(ink, (PEN_WIDTH * size) / 2));
  const dark = bitmapOf(ink, (pixel) => ink.bits[pixel] && lightnessAt(raster, pixel) < DARK);
  const darkLines = without(dark, thickParts(dark, (PEN_WIDTH * size) / 2));
  const isOutlined = areaOf(darkLines) > 0.3 * areaOf(dark);
  return holes.slice(0, MOST_JUDGED_HOLES).filter((hole) => {
    const patch = unionOf(ink, [hole]);
    const features = areaOf(filled(patch)) - hole.pixels.length;
    if (features > 0.01 * hole.pixels.length + 2) return true;
    const rim = pixelsOf(both(grown(patch, 2), ink));
    if (isOutlined && shareOf(rim, (pixel) => darkLines.bits[pixel]) > 0.4) return true;
    return hole.pixels.length > 0.3 * area && shareOf(rim, (pixel) => lines.bits[pixel]) > 0.5;
  });
}

const MOST_JUDGED_HOLES = 6;

export function figureOf(ink: Ink, raster: Raster): Figure {
  if (ink.ground === 'scene') return { silhouette: ink };
  if (isLineArt(ink, raster)) return { silhouette: filledOutline(ink), strokes: ink };
  if (ink.ground === 'paper') return { silhouette: filledOutline(ink) };
  if (ink.ground === 'transparent') return { silhouette: ink, strokes: linesWithin(ink, raster) };

  const whole = filled(ink);
  const holes = regionsOf(without(whole, ink), 'sides');
  // Seeds, glints and noise that happen to have the backdrop's colour.
  const leastHole = 0.004 * areaOf(whole);
  const specks = holes.filter(({ pixels }) => pixels.length < leastHole);
  const large = holes.filter(({ pixels }) => pixels.length >= leastHole);
  const parts = ink.ground === 'white' && large.length > 0 ? whiteParts(ink, large, raster) : [];
  return { silhouette: either(ink, unionOf(ink, [...specks, ...parts])) };
}
