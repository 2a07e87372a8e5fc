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

/** Whether it mirrors about the middle of the frame, across or down. */
function isCentred(shape: Stencil): boolean {
  const { width, height, bits } = grown(shape, MIRROR.slack);
  const across = (pixel: number): number => pixel + width - 1 - 2 * (pixel % width);
  const mirrors = [across, (pixel: number) => width * height - 1 - across(pixel)];
  return mirrors.some((image) => shareOf(pixelsOf(shape), (pixel) => !bits[image(pixel)]) < MIRROR.mostLopsided);
}

const FLAG_PROPORTIONS = { least: 1.3, most: 2.05 };
/** As a share of the frame's height. A subject is drawn larger. */
const TALLEST_EMBLEM = 0.85;
const EMBLEM_COLOURS = { most: 2, leastShare: 0.12 };

/** A plain field is a flag's, and no backdrop, round a simple emblem in its middle or in its upper left quarter. */
function isEmblem(view: Raster, marks: Stencil): boolean {
  const { width, height } = view;
  const box = boundsOf(marks);
  const isUnblended = (pixel: number): boolean =>
    [1, width].every((step) => pixelGap(view, pixel, pixel + step) <= DRIFT);
  const colours = coloursAmong(view, pixelsOf(marks).filter(isUnblended), EMBLEM_COLOURS.leastShare);
  const isOblong = width / height > FLAG_PROPORTIONS.least && width / height < FLAG_PROPORTIONS.most;
  const isInCanton =
    box.x + box.width <= width / 2 && box.y + box.height < 0.65 * height && regionsOf(marks).length > 1;
  const isSimple = colours.length <= EMBLEM_COLOURS.most && box.height < TALLEST_EMBLEM * height;
  return isOblong && marks.bits.includes(1) && isSimple && (isInCanton || isCentred(marks));
}

/** As a share of the frame's area. */
const SMALLEST_SUBJECT = 0.07;

/** Whether something large stands in the middle, as a cat does before sky and grass. An emblem on stripes mirrors. */
function hasSubject(marks: Stencil, isHorizon: boolean): boolean {
  const things = filled(thickParts(marks, ALL_ROUND));
  const [thing] = largestFirst(regionsOf(things));
  if (!thing || thing.area < SMALLEST_SUBJECT * marks.bits.length) return false;
  const { x, width } = thing.box;
  return x < marks.width / 2 && x + width > marks.width / 2 && (isHorizon || !isCentred(things));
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
  if (fields.length === 1) return withPlainField && isEmblem(view, marks);
  const isLevel = (band: Stencil): boolean => boundsOf(band).width === width && boundsOf(band).height < height;
  return !hasSubject(marks, fields.length === 2 && bands.every(isLevel));
}
