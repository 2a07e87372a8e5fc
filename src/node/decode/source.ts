// An opened image whose pixels sharp crops and shrinks.

import type { ImageSource } from '../../picture/1-source/image-source.js';
import { scaledTo } from '../../raster/box.js';
import type { Raster } from '../../raster/raster.js';
import { type Sharp, sharp } from '../sharp.js';

export const MOST_SECONDS = 60;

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
