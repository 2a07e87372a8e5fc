// Finds the thing in a picture and cuts it out.
import { DicepressError } from '../../core/errors.js';
import type { Crop, PictureOptions, Raster, Subject } from '../types.js';
import { areaOf, type Bitmap, bitmapOf, boundsOf, inverse, pixelsOf, rescaled, shareOf } from './bitmap.js';
import { type Figure, figureOf } from './figure.js';
import { bestSplit } from './filters.js';
import type { Ink } from './ink.js';
import { chooseParts } from './parts.js';
import { runsOff } from './photo.js';
import {
  flattened,
  lightnessAt,
  longerSide,
  placedIn,
  resampled,
  ringOf,
  scaledTo,
  shrunk,
  wholeOf,
  widened,
} from './raster.js';
import { SEARCH_SIDE, type Search, search } from './search.js';

export interface FoundSubject extends Subject {
  /** Where it lies in the raster that it was found in. */
  box: Crop;
  /** What it was told from. */
  ground: Ink['ground'];
  warnings: string[];
}

const SUBJECT_SIDE = 224;

const LEAST_RANGE = 32;

const BUSY_BACKGROUND =
  'The background is busy, so the subject may be cut out badly; try --crop around it, or a picture with a plain or transparent background.';
const RUNS_OFF =
  'The subject runs off the edge of the image, so its outline may be incomplete; try a picture, or a --crop, with some room all round it.';
const SEVERAL_THINGS =
  'There is more than one thing in the image, and the most prominent was taken; choose another with --crop.';

/** Splits by lightness alone. Transparent pixels are never the subject. */
function searchByLightness(raster: Raster, isSubject: (light: number) => boolean, doubtful = false): Search {
  const region = wholeOf(raster);
  const view = shrunk(raster, region, 2 * SEARCH_SIDE);
  const ink = bitmapOf(
    view,
    (pixel) => view.data[4 * pixel + 3] >= 128 && isSubject(Math.round(lightnessAt(view, pixel))),
  );
  return { region, view, ink: { ...ink, ground: 'colour', doubtful } };
}

/** Shrinking it first averages grain away. */
function refuseBlank(view: Raster): void {
  const small = flattened(shrunk(view, wholeOf(view), SEARCH_SIDE / 4), 255);
  const [least, most] = [
    [255, 255, 255],
    [0, 0, 0],
  ];
  small.data.forEach((level, at) => {
    if (at % 4 === 3) return;
    least[at % 4] = Math.min(least[at % 4], level);
    most[at % 4] = Math.max(most[at % 4], level);
  });
  if (most.some((level, channel) => level - least[channel] >= LEAST_RANGE)) return;
  throw new DicepressError('the image is blank, or too faint to show anything; use one with a clear subject.');
}

const showsSomething = (ink: Ink): boolean => ink.bits.includes(1) && ink.bits.includes(0);

function searchUnaided(raster: Raster): Search {
  const found = search(raster);
  if (found.ink.ground === 'scene' || !showsSomething(found.ink)) refuseBlank(found.view);
  if (showsSomething(found.ink)) return found;
  // Where nothing stands out, as in a pattern or a gradient, the darker half is all there is to take.
  const { view } = found;
  const split = bestSplit(Uint8Array.from(found.ink.bits, (_, pixel) => Math.round(lightnessAt(view, pixel))));
  const darker = searchByLightness(raster, (light) => light <= split, true);
  if (showsSomething(darker.ink)) return darker;
  throw new DicepressError('nothing in the image stands out from its background; use one with a clear subject.');
}

function findInk(raster: Raster, { threshold, invert = false }: PictureOptions): Search {
  if (threshold === undefined) return searchUnaided(raster);
  const found = searchByLightness(raster, (light) => light < threshold !== invert);
  if (showsSomething(found.ink)) return found;
  const isAllDark = found.ink.bits.includes(1) !== invert;
  throw new DicepressError(
    `${isAllDark ? 'all' : 'none'} of the image is darker than --threshold ${threshold}; try a ${isAllDark ? 'lower' : 'higher'} number, or leave it out.`,
  );
}

function cutOut(raster: Raster, { region, view }: Search, figure: Figure, bounds: Crop): Subject & { box: Crop } {
  const box = placedIn(region, view, bounds);
  const [width, height] = scaledTo(box, SUBJECT_SIDE);
  const silhouette = rescaled(figure.silhouette, bounds, width, height).bits;
  const strokes = figure.strokes && rescaled(figure.strokes, bounds, width, height).bits;
  // The inside of line art on transparency is given the colour that shows its lines.
  const hasLightLines =
    figure.strokes && shareOf(pixelsOf(figure.strokes, 200), (pixel) => lightnessAt(view, pixel) > 200) > 0.5;
  const { data } = flattened(resampled(raster, box, width, height), hasLightLines ? 0 : 255);
  for (let pixel = 0; pixel < silhouette.length; pixel++) data[4 * pixel + 3] = 255 * silhouette[pixel];
  return { width, height, data, silhouette, ...(strokes && { strokes }), box };
}

/** Clip art is often cropped right up to its outline, so it takes much of the edge to show that something is missing. */
function isTooClose({ ground }: Ink, kept: Bitmap): boolean {
  return ground !== 'transparent' && shareOf(ringOf(kept), (pixel) => kept.bits[pixel]) > 0.3;
}

export function findSubject(raster: Raster, options: PictureOptions = {}): FoundSubject {
  const found = findInk(raster, options);
  const { ink, view } = found;
  const { kept, hasRival } = chooseParts(ink, view);
  let figure = figureOf({ ...ink, ...kept }, view);
  let bounds = boundsOf(figure.silhouette);
  if (options.invert && options.threshold === undefined) {
    // A rim of about one cell keeps the shape whole in its negative.
    bounds = widened(bounds, longerSide(bounds) / 10, wholeOf(view));
    figure = { silhouette: inverse(areaOf(figure.silhouette) < kept.bits.length ? figure.silhouette : kept) };
  }
  const isCutOff = ink.ground === 'scene' ? runsOff(kept) : isTooClose(ink, kept);
  const warning = (ink.doubtful && BUSY_BACKGROUND) || (isCutOff && RUNS_OFF) || (hasRival && SEVERAL_THINGS);
  return { ...cutOut(raster, found, figure, bounds), ground: ink.ground, warnings: warning ? [warning] : [] };
}
