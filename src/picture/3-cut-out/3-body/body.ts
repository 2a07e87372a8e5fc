// Makes a silhouette of a subject's foreground: tells line art from solid shapes, and white parts from holes.

import { longerSide } from '../../../raster/box.js';
import { chroma, colourAt, colourGap, lightness, lightnessAt, medianColour, type Rgb } from '../../../raster/colour.js';
import { eroded, grown, thickParts } from '../../../raster/morphology.js';
import type { Raster } from '../../../raster/raster.js';
import {
  filled,
  holesOf,
  largestFirst,
  pixelsIn,
  type Region,
  reachedFrom,
  regionsOf,
  spread,
  unionOf,
} from '../../../raster/regions.js';
import { shareOf } from '../../../raster/statistics.js';
import {
  areaOf,
  both,
  boundsOf,
  either,
  inverse,
  padded,
  pixelsOf,
  type Stencil,
  stencilOf,
  without,
} from '../../../raster/stencil.js';

import type { Foreground } from '../1-foreground/foreground.js';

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

// Gaps to close, as shares of the drawing's size. The wider one is, the more room must lie behind it.
const GAPS = [
  { gap: 0.016, room: 0.03 },
  { gap: 0.036, room: 0.075 },
  { gap: 0.07, room: 0.22 },
  { gap: 0.12, room: 0.38 },
];
const [OUTSIDE, INSIDE] = [1, 2];

/**
 * A room is a space that a disc cannot roll out of, and that is much wider than the disc. Each pixel then goes to
 * the room or the outside, whichever is nearer, which closes a gap straight across. The space between two legs is
 * no wider than its opening, and so stays open.
 */
function withRooms(shape: Stencil, radius: number, roomRadius: number): Stencil {
  const thickened = grown(shape, radius);
  const pockets = unionOf(shape, holesOf(thickened));
  if (areaOf(pockets) === 0) return shape;
  const rooms = reachedFrom(inverse(grown(shape, roomRadius)), pockets, 'sides');
  if (areaOf(rooms) === 0) return shape;
  const labels = inverse(either(thickened, pockets)).bits;
  for (const pixel of pixelsOf(rooms)) labels[pixel] = INSIDE;
  spread(labels, inverse(shape));
  return filled(stencilOf(shape, (pixel) => labels[pixel] !== OUTSIDE));
}

/** Fills a drawn outline, even where the pen left gaps. */
function filledOutline(strokes: Stencil): Stencil {
  const size = longerSide(boundsOf(strokes));
  // The disc needs room to roll round a drawing that reaches the edge.
  const margin = Math.ceil((size * Math.max(...GAPS.map(({ gap }) => gap))) / 2) + 2;
  let shape = filled(padded(strokes, margin));
  for (const { gap, room } of GAPS) shape = withRooms(shape, Math.max(1, (size * gap) / 2), (size * room) / 2);
  return padded(shape, -margin);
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
  if (foreground.ground === 'transparent') return { silhouette: foreground };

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
