// An opened image, whatever its format and whoever decodes it, and the checks that all share.

import { DicepressError } from '../../core/errors.js';
import { host } from '../../core/host.js';
import { LIMITS } from '../../core/limits.js';
import { notice, placed } from '../../core/notice.js';
import { tooLarge } from '../../formats/text.js';
import type { Raster } from '../../raster/raster.js';
import type { Crop } from '../types.js';
import { describeUnsupported, imageFormatOf, READABLE_FORMATS } from './sniff.js';

export interface ImageSource {
  /** Upright, in the pixels that a crop counts in. */
  width: number;
  height: number;
  /** Whether it has no pixels of its own, and so gains detail at any size. */
  scalable: boolean;
  /** That region, shrunk to at most `longestSide` pixels. */
  render(region: Crop, longestSide: number): Promise<Raster>;
}

export const WORKING_SIDE = 512;
const MEGAPIXEL = 1_000_000;

export function checkPixelLimit(width: number, height: number): void {
  if (width * height <= LIMITS.imagePixels) return;
  throw new DicepressError(
    `the image is ${width}×${height} pixels, over the limit of ${LIMITS.imagePixels / MEGAPIXEL} megapixels; use a smaller copy.`,
  );
}

/** Checks the limits and reads the size. Damage further into the file only shows when it is rendered. */
export async function openImage(bytes: Uint8Array, name: string): Promise<ImageSource> {
  if (bytes.length > LIMITS.imageBytes) throw tooLarge(name, LIMITS.imageBytes);
  if (bytes.length === 0) throw new DicepressError(`${name}: the file is empty; download or export it again.`);
  const format = imageFormatOf(bytes);
  if (!format) {
    throw new DicepressError(
      `${name}: ${describeUnsupported(bytes) ?? `this is not an image; use ${READABLE_FORMATS}`}.`,
    );
  }
  return (await host().images()).open(bytes, format, name);
}

/** The whole pixels of `crop` that lie in the image; all of the image without one. */
export function regionOf(source: ImageSource, name: string, crop?: Crop): Crop {
  const { width, height } = source;
  if (!crop) return { x: 0, y: 0, width, height };
  const [x, y] = [Math.max(0, Math.floor(crop.x)), Math.max(0, Math.floor(crop.y))];
  const right = Math.min(width, Math.ceil(crop.x + crop.width));
  const bottom = Math.min(height, Math.ceil(crop.y + crop.height));
  if (right > x && bottom > y) return { x, y, width: right - x, height: bottom - y };
  throw new DicepressError(
    placed(
      name,
      notice(
        'crop-outside',
        '{=crop} holds none of the image; keep it within {width}×{height} pixels.',
        { crop: [crop.x, crop.y, crop.width, crop.height].join(), width, height },
        { option: 'crop' },
      ),
    ),
  );
}
