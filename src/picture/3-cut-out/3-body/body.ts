// Makes a silhouette of a subject's foreground: tells line art from solid shapes, and white parts from holes.

import { longerSide } from '../../../raster/box.js';
import { chroma, colourAt, colourGap, lightness, lightnessAt, medianColour, type Rgb } from '../../../raster/colour.js';
import { eroded, thickParts } from '../../../raster/morphology.js';
import type { Raster } from '../../../raster/raster.js';
import { filled, largestFirst, pixelsIn, type Region, regionsOf, unionOf } from '../../../raster/regions.js';
import { shareOf } from '../../../raster/statistics.js';
import { areaOf, both, boundsOf, either, pixelsOf, type Stencil, stencilOf, without } from '../../../raster/stencil.js';

import type { Foreground } from '../1-foreground/foreground.js';
import { filledOutline } from './outline.js';

export interface Body {
  silhouette: Stencil;
  strokes?: Stencil;
}

// The widest line, as a share of the subject's size: of a pen in any colours, and of a bold icon in one.
const [PEN_WIDTH, ICON_WIDTH] = [0.04, 0.14];
// The line round a cartoon, with its blur.
const LINE_WIDTH = 0.06;
const DARK = 100;
// Only this many of the largest white patches are searched for features.
const MOST_FACES = 3;

const GREY_CHROMA = 45;

const isGrey = (colour: Rgb): boolean => chroma(colour) < GREY_CHROMA;

/** The share of the foreground that lies in parts wider than that. */
function solidShare(foreground: Stencil, width: number): number {
  return (
    areaOf(both(thickParts(foreground, Math.max(1, (width * longerSide(boundsOf(foreground))) / 2)), foreground)) /
    areaOf(foreground)
  );
}

const LEAST_INNER_SHARE = 0.2;

/** Pixels clear of the blended edge, where there are enough of them. */
function innerPixels(shape: Stencil): number[] {
  const inner = eroded(shape, 1);
  return pixelsOf(areaOf(inner) > LEAST_INNER_SHARE * areaOf(shape) ? inner : shape, 600);
}

const MOST_SOLID_IN_PEN_WORK = 0.2;

export const isPenWork = (foreground: Stencil): boolean => solidShare(foreground, PEN_WIDTH) < MOST_SOLID_IN_PEN_WORK;

// A shape in one colour is line art where less than this share of it is solid, and more than this share is hollow.
const LINES_IN_COLOUR = [{ solid: 0.1, hollow: 0.4 }];
const LINES_IN_INK = [
  { solid: 0.15, hollow: -Infinity },
  { solid: 0.6, hollow: 0.22 },
];

const SAME_COLOUR = 50;
const ONE_COLOUR_SHARE = 0.8;

function isLineArt(foreground: Foreground, raster: Raster): boolean {
  if (isPenWork(foreground)) return true;
  const pixels = innerPixels(foreground);
  const colour = medianColour(raster, pixels);
  const isOneColour =
    shareOf(pixels, (pixel) => colourGap(colourAt(raster, pixel), colour) < SAME_COLOUR) > ONE_COLOUR_SHARE;
  if (!isOneColour) return false;
  const solid = solidShare(foreground, ICON_WIDTH);
  const hollow = 1 - areaOf(foreground) / areaOf(filled(foreground));
  const isInk = foreground.ground === 'paper' || isGrey(colour) || lightness(...colour) < DARK / 2;
  return (isInk ? LINES_IN_INK : LINES_IN_COLOUR).some((lines) => solid < lines.solid && hollow > lines.hollow);
}

const WHITE_LEVEL = 220;
const LEAST_WHITE_SHARE = 0.45;
const LEAST_GREY_SHARE = 0.97;
const PALEST_LINE = 1.6 * DARK;
const LEAST_ENCLOSED_SHARE = 0.85;

/** The dark lines of a black and white drawing whose inside is painted white. */
function linesWithin(shape: Stencil, raster: Raster): Stencil | undefined {
  const pixels = innerPixels(shape);
  const isWhite = (pixel: number): boolean => Math.min(...colourAt(raster, pixel)) > WHITE_LEVEL;
  if (
    shareOf(pixels, isWhite) < LEAST_WHITE_SHARE ||
    shareOf(pixels, (pixel) => isGrey(colourAt(raster, pixel))) < LEAST_GREY_SHARE
  )
    return undefined;
  const lines = stencilOf(shape, (pixel) => shape.bits[pixel] && lightnessAt(raster, pixel) < PALEST_LINE);
  return areaOf(filled(lines)) > LEAST_ENCLOSED_SHARE * areaOf(shape) ? lines : undefined;
}

const LEAST_DARK_RIM = 0.6;
const MOST_DARK_INSIDE = 0.95;

/** A cartoon has a dark line all round, and other colours within. */
function isOutlined(foreground: Stencil, raster: Raster): boolean {
  const unblended = eroded(filled(foreground), 1);
  const isDark = (pixel: number): boolean => lightnessAt(raster, pixel) < DARK;
  const rim = pixelsOf(without(both(unblended, foreground), eroded(unblended, 1)));
  return shareOf(rim, isDark) > LEAST_DARK_RIM && shareOf(innerPixels(foreground), isDark) < MOST_DARK_INSIDE;
}

// A patch holds features where filling it makes it this many times as large.
const FILLED_WITH_FEATURES = 1.01;
// The share of a patch's wall that is only a line. Outside a cartoon it must also be this share of the whole.
const LINED_IN_CARTOON = 0.2;
const LINED_ELSEWHERE = 0.5;
const LARGE_PATCH = 0.3;

/**
 * On white, a white part and a hole look the same. A patch is taken for a part where it holds features of its own,
 * as a face does, or where only a line walls it in. A key's hole has no features, and a thick wall.
 */
function whiteParts(foreground: Stencil, patches: Region[], outlined: boolean): Region[] {
  const area = areaOf(foreground) + patches.reduce((sum, patch) => sum + patch.area, 0);
  const lines = without(foreground, thickParts(foreground, (LINE_WIDTH * longerSide(boundsOf(foreground))) / 2));
  const { width } = foreground;
  return patches.filter((patch, rank) => {
    const pixels = pixelsIn(patch);
    if (rank < MOST_FACES && areaOf(filled(unionOf(foreground, [patch]))) > FILLED_WITH_FEATURES * pixels.length + 2)
      return true;
    const rim = pixels
      .flatMap((pixel) => [pixel - 1, pixel + 1, pixel - width, pixel + width])
      .filter((pixel) => foreground.bits[pixel]);
    const lined = shareOf(rim, (pixel) => lines.bits[pixel]);
    return outlined ? lined > LINED_IN_CARTOON : lined > LINED_ELSEWHERE && pixels.length > LARGE_PATCH * area;
  });
}

// As a share of the whole's area.
const SMALLEST_HOLE = 0.004;

export function bodyOf(foreground: Foreground, raster: Raster): Body {
  if (foreground.ground === 'scene') return { silhouette: foreground };
  if (isLineArt(foreground, raster)) return { silhouette: filledOutline(foreground), strokes: foreground };
  if (foreground.ground === 'paper') return { silhouette: filledOutline(foreground) };
  if (foreground.ground === 'transparent') return { silhouette: foreground, strokes: linesWithin(foreground, raster) };

  const outlined = foreground.ground === 'white' && isOutlined(foreground, raster);
  const whole = outlined ? filledOutline(foreground) : filled(foreground);
  const holes = largestFirst(regionsOf(without(whole, foreground), 'sides'));
  // Seeds, glints and noise that happen to have the backdrop's colour.
  const leastHole = SMALLEST_HOLE * areaOf(whole);
  const specks = holes.filter(({ area }) => area < leastHole);
  const large = holes.filter(({ area }) => area >= leastHole);
  const parts = foreground.ground === 'white' && large.length > 0 ? whiteParts(foreground, large, outlined) : [];
  return { silhouette: either(foreground, unionOf(foreground, [...specks, ...parts])) };
}
