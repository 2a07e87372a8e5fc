// Finds the thing in a picture and cuts it out.

import { DicepressError } from '../../core/errors.js';
import { type Notice, notice } from '../../core/notice.js';
import { type Box, longerSide, placedIn, ringOf, scaledTo, seenIn, wholeOf, widened } from '../../raster/box.js';
import { lightnessAt } from '../../raster/colour.js';
import { flattened, isOpaqueAt, type Raster } from '../../raster/raster.js';
import { resampled, rescaled, shrunk } from '../../raster/resample.js';
import { bestSplit, shareOf } from '../../raster/statistics.js';
import {
  areaOf,
  boundsOf,
  inverse,
  isSet,
  pixelsOf,
  type Stencil,
  stencilFrom,
  stencilOf,
  without,
} from '../../raster/stencil.js';
import type { DrawingOptions, PictureOptions } from '../options.js';
import type { Subject } from '../types.js';
import type { Foreground } from './1-foreground/foreground.js';
import { runsOff } from './1-foreground/photo.js';
import { SEARCH_SIDE, type Search, search } from './1-foreground/search.js';
import { chooseParts } from './2-parts/parts.js';
import { type Body, bodyOf } from './3-body/body.js';
import { corrected, markedBy } from './hints.js';
import { isPhotographed } from './photographed.js';

export interface FoundSubject extends Subject {
  /** Where it lies in the raster that it was found in. */
  box: Box;
  /** What it was told from. */
  ground: Foreground['ground'];
  advice: Notice[];
}

const SUBJECT_SIDE = 224;

const LEAST_RANGE = 32;

const BUSY_BACKGROUND = notice('busy-background');
const RUNS_OFF = notice('runs-off');
const SEVERAL_THINGS = notice('several-things');
const NO_SUBJECT = notice('no-subject');

/** Splits by lightness alone. Transparent pixels are never the subject. */
function searchByLightness(raster: Raster, isSubject: (light: number) => boolean, doubtful = false): Search {
  const region = wholeOf(raster);
  const view = shrunk(raster, region, 2 * SEARCH_SIDE);
  const foreground = stencilOf(
    view,
    (pixel) => isOpaqueAt(view, pixel) && isSubject(Math.round(lightnessAt(view, pixel))),
  );
  return { region, view, foreground: { ...foreground, ground: 'colour', doubtful } };
}

/** Shrinking it first averages grain away. */
function refuseBlank(view: Raster): void {
  const small = flattened(shrunk(view, wholeOf(view), SEARCH_SIDE / 4), 255);
  const rangeOf = (channel: number): number => {
    const levels = small.data.filter((_, at) => at % 4 === channel);
    return Math.max(...levels) - Math.min(...levels);
  };
  if ([0, 1, 2].some((channel) => rangeOf(channel) >= LEAST_RANGE)) return;
  throw new DicepressError(notice('blank-image'));
}

const showsSomething = (foreground: Foreground): boolean => foreground.bits.includes(1) && foreground.bits.includes(0);

function searchUnaided(raster: Raster): Search {
  const found = search(raster);
  if (found.foreground.ground === 'scene' || !showsSomething(found.foreground)) refuseBlank(found.view);
  if (showsSomething(found.foreground)) return found;
  // Where nothing stands out, as in a pattern or a gradient, the darker half is all there is to take.
  const { view } = found;
  const split = bestSplit(Uint8Array.from(found.foreground.bits, (_, pixel) => Math.round(lightnessAt(view, pixel))));
  const darker = searchByLightness(raster, (light) => light <= split, true);
  if (showsSomething(darker.foreground)) return darker;
  throw new DicepressError(NO_SUBJECT);
}

function findForeground(raster: Raster, { threshold, invert = false }: PictureOptions): Search {
  if (threshold === undefined) return searchUnaided(raster);
  const found = searchByLightness(raster, (light) => light < threshold !== invert);
  if (showsSomething(found.foreground)) return found;
  const isAllDark = found.foreground.bits.includes(1) !== invert;
  throw new DicepressError(
    isAllDark ? notice('threshold-too-high', { threshold }) : notice('threshold-too-low', { threshold }),
  );
}

// The lightness above which a line needs a dark ground.
const LIGHT_LINE = 200;

function cutOut(
  raster: Raster,
  { region, view }: Search,
  body: Body,
  bounds: Box,
  side: number,
): Subject & { box: Box } {
  const box = placedIn(region, view, bounds);
  const [width, height] = scaledTo(box, side);
  const silhouette = rescaled(body.silhouette, bounds, width, height);
  const strokes = body.strokes && rescaled(body.strokes, bounds, width, height);
  // The inside of line art on transparency is given the colour that shows its lines.
  const hasLightLines =
    body.strokes && shareOf(pixelsOf(body.strokes, 200), (pixel) => lightnessAt(view, pixel) > LIGHT_LINE) > 0.5;
  const { data } = flattened(resampled(raster, box, width, height), hasLightLines ? 0 : 255);
  for (let pixel = 0; pixel < width * height; pixel++) data[4 * pixel + 3] = 255 * silhouette.bits[pixel];
  return { width, height, data, silhouette, ...(strokes && { strokes }), box };
}

const MOST_EDGE_COVERED = 0.3;

/** Clip art is often cropped right up to its outline, so it takes much of the edge to show that something is missing. */
function isTooClose({ ground }: Foreground, kept: Stencil): boolean {
  return ground !== 'transparent' && shareOf(ringOf(kept), (pixel) => kept.bits[pixel]) > MOST_EDGE_COVERED;
}

function keptWithin(found: Search, crop: Box): Search {
  const { region, view, foreground } = found;
  const box = widened(seenIn(region, view, crop), 0, wholeOf(view));
  const { bits } = stencilFrom(
    view.width,
    view.height,
    (x, y) => isSet(foreground, x, y) && x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height,
  );
  if (!bits.includes(1)) throw new DicepressError(NO_SUBJECT);
  return { ...found, foreground: { ...foreground, bits } };
}

/**
 * `side` is the length of the result's longer side, whose colours are as sharp as the raster's. With `within`, all of
 * the raster shows what the background is, but only that box of it holds the subject.
 */
export function findSubject(
  raster: Raster,
  options: DrawingOptions = {},
  side = SUBJECT_SIDE,
  within?: Box,
): FoundSubject {
  const whole = findForeground(raster, options);
  const found = within ? keptWithin(whole, within) : whole;
  const { foreground, view } = found;
  const parts = chooseParts(foreground, view);
  const marked = options.hints?.length ? markedBy(options.hints, found.region, view) : undefined;
  const kept = marked ? corrected(parts.kept, view, marked) : parts.kept;
  if (!kept.bits.includes(1)) throw new DicepressError(notice('nothing-kept'));
  let body = bodyOf({ ...foreground, ...kept }, view);
  if (marked) body = { ...body, silhouette: without(body.silhouette, marked.drop) };
  let bounds = boundsOf(body.silhouette);
  if (options.invert && options.threshold === undefined) {
    // A rim of about one cell keeps the shape whole in its negative.
    bounds = widened(bounds, longerSide(bounds) / 10, wholeOf(view));
    body = { silhouette: inverse(areaOf(body.silhouette) < kept.bits.length ? body.silhouette : kept) };
  }
  const isCutOff = foreground.ground === 'scene' ? runsOff(kept) : isTooClose(foreground, kept);
  const warning =
    (foreground.doubtful && BUSY_BACKGROUND) || (isCutOff && RUNS_OFF) || (parts.hasRival && SEVERAL_THINGS);
  const subject = cutOut(raster, found, body, bounds, side);
  const isScene = foreground.ground === 'scene';
  const mustKeep = marked && pixelsOf(rescaled(marked.keep, bounds, subject.width, subject.height), 50);
  const cut = mustKeep
    ? { mustKeep: mustKeep.map((pixel) => ({ x: pixel % subject.width, y: Math.floor(pixel / subject.width) })) }
    : isScene
      ? { isDoubtful: foreground.doubtful, reachesSide: bounds.x <= 1 || bounds.x + bounds.width >= view.width - 1 }
      : undefined;
  return {
    ...subject,
    cut,
    // A photo of a line drawing is a drawing, and a threshold or a negative asks for a plain shape.
    isPhoto:
      !body.strokes &&
      !options.invert &&
      options.threshold === undefined &&
      isPhotographed(subject, isScene ? 'inScene' : 'onPlain'),
    ground: foreground.ground,
    advice: warning && !marked ? [warning] : [],
  };
}
