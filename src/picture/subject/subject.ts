// Finds the thing in a picture and cuts it out.
import { DicepressError } from '../../core/errors.js';
import type { Crop, PictureOptions, Raster, Subject } from '../types.js';
import { areaOf, bitmapOf, boundsOf, inverse, pixelsOf, rescaled, shareOf } from './bitmap.js';
import { type Figure, figureOf } from './figure.js';
import { bestSplit } from './filters.js';
import type { Ink } from './ink.js';
import { chooseParts } from './parts.js';
import {
  flattened,
  lightnessAt,
  longerSide,
  placedIn,
  quantile,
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

const LEAST_RANGE = 48;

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

/** Where nothing stands out, as in a pattern or a landscape, the darker half is all there is to take. */
function lastResort(raster: Raster): Search {
  const view = flattened(shrunk(raster, wholeOf(raster), SEARCH_SIDE / 4), 255);
  const lights = Uint8Array.from({ length: view.width * view.height }, (_, pixel) => lightnessAt(view, pixel));
  if (quantile(lights, 0.99) - quantile(lights, 0.01) < LEAST_RANGE) {
    throw new DicepressError('the image is blank, or too faint to show anything; use one with a clear subject.');
  }
  const split = bestSplit(lights);
  return searchByLightness(raster, (light) => light <= split, true);
}

function findInk(raster: Raster, { threshold, invert = false }: PictureOptions): Search {
  if (threshold === undefined) {
    const found = search(raster);
    const area = areaOf(found.ink);
    return area > 0 && area < found.ink.bits.length ? found : lastResort(raster);
  }
  const found = searchByLightness(raster, (light) => light < threshold !== invert);
  const area = areaOf(found.ink);
  if (area > 0 && area < found.ink.bits.length) return found;
  const isAllDark = area > 0 !== invert;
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
  const runsOff = ink.ground === 'scene' && shareOf(ringOf(kept, 2), (pixel) => kept.bits[pixel]) > 0.08;
  const warning = (ink.doubtful && BUSY_BACKGROUND) || (runsOff && RUNS_OFF) || (hasRival && SEVERAL_THINGS);
  return { ...cutOut(raster, found, figure, bounds), ground: ink.ground, warnings: warning ? [warning] : [] };
}
