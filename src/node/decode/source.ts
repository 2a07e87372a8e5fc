// An opened image, whatever its format, and the checks that every format shares.

import sharp, { type Sharp } from 'sharp';
import { DicepressError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import type { Crop } from '../../picture/types.js';
import { scaledTo } from '../../raster/box.js';
import type { Raster } from '../../raster/raster.js';

export interface ImageSource {
  /** Upright, in the pixels that a crop counts in. */
  width: number;
  height: number;
  /** Whether it has no pixels of its own, and so gains detail at any size. */
  scalable: boolean;
  /** That region, shrunk to at most `longestSide` pixels. */
  render(region: Crop, longestSide: number): Promise<Raster>;
}

const MOST_SECONDS = 60;
const MEGAPIXEL = 1_000_000;

export function checkPixelLimit(width: number, height: number): void {
  if (width * height <= LIMITS.imagePixels) return;
  throw new DicepressError(
    `the image is ${width}×${height} pixels, over the limit of ${LIMITS.imagePixels / MEGAPIXEL} megapixels; use a smaller copy.`,
  );
}

export async function toRaster(image: Sharp): Promise<Raster> {
  const { data, info } = await image
    .timeout({ seconds: MOST_SECONDS })
    .toColourspace('srgb')
    .ensureAlpha()
    .raw({ depth: 'uchar' })
    .toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data: new Uint8Array(data.buffer, data.byteOffset, data.length) };
}

/** A source made of pixels. `open` gives a fresh, upright pipeline each time. */
export function pixelSource(width: number, height: number, open: () => Sharp): ImageSource {
  return {
    width,
    height,
    scalable: false,
    render(region, longestSide) {
      const image = open();
      // Without a crop, JPEG and WebP are shrunk as they load, which is many times quicker.
      if (region.width < width || region.height < height) {
        image.extract({ left: region.x, top: region.y, width: region.width, height: region.height });
      }
      if (Math.max(region.width, region.height) > longestSide) {
        image.resize(...scaledTo(region, longestSide), { fit: 'fill', kernel: 'mitchell' });
      }
      return toRaster(image);
    },
  };
}

export function rasterSource({ width, height, data }: Raster): ImageSource {
  return pixelSource(width, height, () => sharp(data, { raw: { width, height, channels: 4 } }));
}
