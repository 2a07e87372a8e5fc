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
  pixelsOf,
  shareOf,
  thickParts,
  without,
} from './bitmap.js';
import type { Ink } from './ink.js';
import { filledOutline } from './outline.js';
import { type Colour, colourAt, colourGap, lightness, lightnessAt, longerSide, medianColour } from './raster.js';
import { filled, pixelsIn, type Region, regionsOf, unionOf } from './regions.js';

export interface Figure {
  silhouette: Bitmap;
  strokes?: Bitmap;
}

// The widest line, as a share of the subject's size: of a pen in any colours, and of a bold icon in one.
const [PEN_WIDTH, ICON_WIDTH] = [0.04, 0.14];
// The line round a cartoon, with its blur.
const LINE_WIDTH = 0.06;
const DARK = 100;
// Only this many of the largest white patches are searched for features.
const MOST_FACES = 3;

const isGrey = (colour: Colour): boolean => Math.max(...colour) - Math.min(...colour) < 45;

/** The share of the ink that lies in parts wider than that. */
function solidShare(ink: Bitmap, width: number): number {
  return areaOf(both(thickParts(ink, Math.max(1, (width * longerSide(boundsOf(ink))) / 2)), ink)) / areaOf(ink);
}

/** Pixels clear of the blended edge, where there are enough of them. */
function innerPixels(shape: Bitmap): number[] {
  const inner = eroded(shape, 1);
  return pixelsOf(areaOf(inner) > 0.2 * areaOf(shape) ? inner : shape, 600);
}

export const isPenWork = (ink: Bitmap): boolean => solidShare(ink, PEN_WIDTH) < 0.2;

function isLineArt(ink: Ink, raster: Raster): boolean {
  if (isPenWork(ink)) return true;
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

/** A cartoon has a dark line all round, and other colours within. */
function isOutlined(ink: Bitmap, raster: Raster): boolean {
  const unblended = eroded(filled(ink), 1);
  const isDark = (pixel: number): boolean => lightnessAt(raster, pixel) < DARK;
  const rim = pixelsOf(without(both(unblended, ink), eroded(unblended, 1)));
  return shareOf(rim, isDark) > 0.6 && shareOf(innerPixels(ink), isDark) < 0.95;
}

/**
 * On white, a white part and a hole look the same. A patch is taken for a part where it holds features of its own,
 * as a face does, or where only a line walls it in. A key's hole has no features, and a thick wall.
 */
function whiteParts(ink: Bitmap, patches: Region[], outlined: boolean): Region[] {
  const area = areaOf(ink) + patches.reduce((sum, patch) => sum + patch.area, 0);
  const lines = without(ink, thickParts(ink, (LINE_WIDTH * longerSide(boundsOf(ink))) / 2));
  const { width } = ink;
  return patches.filter((patch, rank) => {
    const pixels = pixelsIn(patch);
    if (rank < MOST_FACES && areaOf(filled(unionOf(ink, [patch]))) > 1.01 * pixels.length + 2) return true;
    const rim = pixels
      .flatMap((pixel) => [pixel - 1, pixel + 1, pixel - width, pixel + width])
      .filter((pixel) => ink.bits[pixel]);
    const lined = shareOf(rim, (pixel) => lines.bits[pixel]);
    return outlined ? lined > 0.2 : lined > 0.5 && pixels.length > 0.3 * area;
  });
}

export function figureOf(ink: Ink, raster: Raster): Figure {
  if (ink.ground === 'scene') return { silhouette: ink };
  if (isLineArt(ink, raster)) return { silhouette: filledOutline(ink), strokes: ink };
  if (ink.ground === 'paper') return { silhouette: filledOutline(ink) };
  if (ink.ground === 'transparent') return { silhouette: ink, strokes: linesWithin(ink, raster) };

  const outlined = ink.ground === 'white' && isOutlined(ink, raster);
  const whole = outlined ? filledOutline(ink) : filled(ink);
  const holes = regionsOf(without(whole, ink), 'sides');
  // Seeds, glints and noise that happen to have the backdrop's colour.
  const leastHole = 0.004 * areaOf(whole);
  const specks = holes.filter(({ area }) => area < leastHole);
  const large = holes.filter(({ area }) => area >= leastHole);
  const parts = ink.ground === 'white' && large.length > 0 ? whiteParts(ink, large, outlined) : [];
  return { silhouette: either(ink, unionOf(ink, [...specks, ...parts])) };
}
