// Decides whether a picture has a background at all. A flag has none, and a cut-out would take a stripe for one.
import { longerSide, ringOf, wholeOf, widened } from '../../raster/box.js';
import { chroma, colourAt, pixelGap } from '../../raster/colour.js';
import { ALL_ROUND, grown, thickParts } from '../../raster/morphology.js';
import { isOpaqueAt, type Raster } from '../../raster/raster.js';
import { filled, largestFirst, reachedFrom, regionsOf } from '../../raster/regions.js';
import { shrunk } from '../../raster/resample.js';
import { shareOf } from '../../raster/statistics.js';
import { boundsOf, either, inverse, pixelsOf, type Stencil, stencilOf } from '../../raster/stencil.js';

/** In pixels. It is looked at in this size, and anything as small as a sprite is left to be one. */
const [SIDE, SPRITE_SIDE] = [96, 32];
/** As a share of its size: its last pixels may be blended with nothing, or be a hairline round it. */
const RIM = 1 / 150;
/** Within this, two pixels are the same flat colour, also in a JPEG. */
const SAME_COLOUR = 24;
const VIVID = 60;
/** In pixels of the edge: a shorter run is a blend, or a detail. */
const SHORTEST_RUN = 3;
const LEAST_IN_RUNS = 0.65;
/** A photo or a gradient drifts by more than this within three pixels, for this share of its edge. */
const [DRIFT, MOST_DRIFTING] = [2, 0.35];

const middleOf = (run: number[]): number => run[run.length >> 1];

/** The stretches of one flat colour along the edge, unless it is not made of such. */
function runsAlong(view: Raster): number[][] | undefined {
  const ring = ringOf(view);
  const all: number[][] = [];
  for (const pixel of ring) {
    const run = all.at(-1);
    if (run && pixelGap(view, run[run.length - 1], pixel) <= SAME_COLOUR / 2) run.push(pixel);
    else all.push([pixel]);
  }
  const isEven = (run: number[]): boolean => run.every((pixel) => pixelGap(view, pixel, middleOf(run)) <= SAME_COLOUR);
  const runs = all.filter((run) => run.length >= SHORTEST_RUN && isEven(run));
  const drifts = runs.flatMap((run) => run.slice(2).map((pixel, i) => pixelGap(view, pixel, run[i])));
  const isFlat = shareOf(drifts, (drift) => drift > DRIFT) < MOST_DRIFTING;
  return isFlat && runs.flat().length > LEAST_IN_RUNS * ring.length ? runs : undefined;
}

/** A pixel of each different colour among those, if it has that share of them. */
function coloursAmong(view: Raster, pixels: number[], leastShare = 0): number[] {
  const groups: number[][] = [];
  for (const pixel of pixels) {
    const group = groups.find(([first]) => pixelGap(view, first, pixel) <= SAME_COLOUR);
    if (!group?.push(pixel)) groups.push([pixel]);
  }
  return groups.filter(({ length }) => length >= leastShare * pixels.length).map(middleOf);
}

/** All of it but this share lies within so many pixels of its mirror image. */
const MIRROR = { slack: 2, mostLopsided: 0.06 };

/** In how many of the two ways, across and down, it mirrors about the middle of the frame. */
function mirrorsOf(shape: Stencil): number {
  const { width, height, bits } = grown(shape, MIRROR.slack);
  const across = (pixel: number): number => pixel + width - 1 - 2 * (pixel % width);
  const mirrors = [across, (pixel: number) => width * height - 1 - across(pixel)];
  return mirrors.filter((image) => shareOf(pixelsOf(shape), (pixel) => !bits[image(pixel)]) < MIRROR.mostLopsided)
    .length;
}

const FLAG_PROPORTIONS = { least: 1.3, most: 2.05 };
/** As a share of the frame's height. A subject is drawn larger. */
const TALLEST_EMBLEM = { plain: 0.75, mirrored: 0.92 };
/** The share of the width, from the left, that a canton's stars keep to. */
const HOIST = 0.6;
/** Of an emblem: even a subject's eyes or stalk make it one of several colours. */
const LEAST_COLOUR_SHARE = 0.02;

/**
 * Whether marks are a flag's emblem and no subject. Many a subject mirrors one way, so an emblem mirrors both ways, or
 * is in one colour and mirrors or keeps to the hoist.
 */
function isEmblem(view: Raster, marks: Stencil): boolean {
  const { width, height } = view;
  const box = boundsOf(marks);
  if (!marks.bits.includes(1)) return false;
  const mirrors = mirrorsOf(marks);
  if (mirrors === 2) return box.height < TALLEST_EMBLEM.mirrored * height;
  const isUnblended = (pixel: number): boolean =>
    [1, -1, width, -width].every((step) => pixelGap(view, pixel, pixel + step) <= SAME_COLOUR / 2);
  const isPlain = coloursAmong(view, pixelsOf(marks).filter(isUnblended), LEAST_COLOUR_SHARE).length < 2;
  const isAtHoist = box.x + box.width <= HOIST * width && regionsOf(marks).length > 1;
  return isPlain && (mirrors > 0 || isAtHoist) && box.height < TALLEST_EMBLEM.plain * height;
}

/** As a share of the frame's area. */
const SMALLEST_SUBJECT = 0.07;

/** Whether something large stands in the middle, as a cat does before sky and grass. An emblem on stripes mirrors. */
function hasSubject(view: Raster, marks: Stencil, isHorizon: boolean): boolean {
  const things = filled(thickParts(marks, ALL_ROUND));
  const [thing] = largestFirst(regionsOf(things));
  const isTall = isHorizon && thing?.box.height > marks.height / 2;
  if (!thing || (thing.area < SMALLEST_SUBJECT * marks.bits.length && !isTall)) return false;
  const { x, y, width } = thing.box;
  // It may stand on the lower edge, but what runs out at the top or across is a band or a canton.
  if (x > marks.width / 2 || x + width < marks.width / 2 || y === 0 || width === marks.width) return false;
  return isHorizon ? !isEmblem(view, things) : mirrorsOf(things) === 0;
}

/** This far in, a band is about as wide as at the edge. What merely touches the edge is that many times wider. */
const TOUCHING = { inset: 6, growth: 1.3 };

/** A drawing on white that was cropped close, and not a cross on a white field. */
function isOnPaper(view: Raster): boolean {
  const { width, height } = view;
  const isInked = (pixel: number): boolean => Math.min(...colourAt(view, pixel)) < 255 - SAME_COLOUR;
  const inkAt = (inset: number): number => ringOf(view, inset).filter(isInked).length;
  const corners = [0, width - 1, width * (height - 1), width * height - 1];
  return corners.filter(isInked).length < 2 && inkAt(TOUCHING.inset) > TOUCHING.growth * inkAt(0);
}

/** Of the edge: details that cross this much of it, as a canton's do, are no subject's. */
const LEAST_CROSSED = 0.08;

/**
 * Bands of flat colour that run out of the frame are the picture, unless they are the scenery behind a subject. One
 * vivid field is more often a backdrop, so that counts only `withPlainField`.
 */
export function fillsFrame(raster: Raster, withPlainField: boolean): boolean {
  if (longerSide(raster) <= SPRITE_SIDE) return false;
  const view = shrunk(raster, widened(wholeOf(raster), -RIM * longerSide(raster), wholeOf(raster)), SIDE);
  const { width, height } = view;
  const runs = ringOf(view).every((pixel) => isOpaqueAt(view, pixel)) && runsAlong(view);
  if (!runs) return false;
  const fields = coloursAmong(view, runs.map(middleOf));
  if (!fields.some((field) => chroma(colourAt(view, field)) > VIVID) || isOnPaper(view)) return false;

  const onEdge = new Set(runs.flat());
  const edge = stencilOf(view, (pixel) => onEdge.has(pixel));
  const like = (field: number): Stencil => stencilOf(view, (pixel) => pixelGap(view, field, pixel) <= SAME_COLOUR);
  const bands = fields.map((field) => reachedFrom(edge, like(field), 'sides'));
  const marks = inverse(bands.reduce(either));
  if (fields.length === 1 && shareOf(ringOf(view), (pixel) => marks.bits[pixel]) < LEAST_CROSSED) {
    const isOblong = width / height > FLAG_PROPORTIONS.least && width / height < FLAG_PROPORTIONS.most;
    return withPlainField && isOblong && isEmblem(view, inverse(like(fields[0])));
  }
  const isLevel = (band: Stencil): boolean => boundsOf(band).width === width && boundsOf(band).height < height;
  const isHorizon = bands.filter(isLevel).length === 2 && pixelGap(view, 0, width * (height - 1)) > SAME_COLOUR;
  return !hasSubject(view, marks, isHorizon);
}
