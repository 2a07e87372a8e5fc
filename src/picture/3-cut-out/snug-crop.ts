// Finds the subject of a crop that leaves it no room, by looking at the background just outside the crop.

import { DicepressError } from '../../core/errors.js';
import type { ImageSource } from '../../core/images.js';
import { type Box, longerSide, placedIn, seenIn, wholeOf, widened } from '../../raster/box.js';
import { areaOf } from '../../raster/stencil.js';
import { WORKING_SIDE } from '../1-source/image-source.js';
import type { PictureOptions } from '../options.js';
import { type FoundSubject, findSubject } from './subject.js';

// As a share of the crop's longer side: enough to show the background, but little of the clutter cropped away.
const ROOM = 0.1;
// A snug subject spans this much of its crop, both ways. What fills more than that of it is a page or a frame.
const LEAST_SPAN = 0.7;
const MOST_FILL = 0.95;

/**
 * The background is learnt from a picture's edge, which in a snug crop is largely the subject. The result lies within
 * the crop, with its box in source pixels. There is none where the crop is loose, or the image has no more to show.
 */
export async function findInSnugCrop(
  source: ImageSource,
  crop: Box,
  options: PictureOptions,
  side?: number,
): Promise<FoundSubject | undefined> {
  const around = widened(crop, ROOM * longerSide(crop), wholeOf(source));
  if (options.threshold !== undefined || (around.width === crop.width && around.height === crop.height))
    return undefined;
  const raster = await source.render(around, Math.max(WORKING_SIDE, side ?? 0));
  const within = seenIn(around, raster, crop);
  let found: FoundSubject;
  try {
    found = findSubject(raster, options, side, within);
  } catch (error) {
    if (error instanceof DicepressError) return undefined;
    throw error;
  }
  const { box, silhouette } = found;
  const spans = box.width > LEAST_SPAN * within.width && box.height > LEAST_SPAN * within.height;
  const fills = areaOf(silhouette) > MOST_FILL * silhouette.bits.length;
  return spans && !fills ? { ...found, box: placedIn(around, raster, box) } : undefined;
}
