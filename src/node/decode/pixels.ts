// One piece of work for sharp, as plain data, so that it can be done here or in another process.

import type { SharpOptions } from 'sharp';
import type { Box } from '../../raster/box.js';
import type { Raster } from '../../raster/raster.js';
import { sharp } from '../sharp.js';

export interface PixelJob {
  bytes: Uint8Array;
  options: SharpOptions;
  crop?: Box;
  size?: [width: number, height: number];
}

export async function pixelsOf({ bytes, options, crop, size }: PixelJob): Promise<Raster> {
  const image = sharp(bytes, options);
  if (crop) image.extract({ left: crop.x, top: crop.y, width: crop.width, height: crop.height });
  if (size) image.resize(...size, { fit: 'fill', kernel: 'mitchell' });
  const { data, info } = await image
    .toColourspace('srgb')
    .ensureAlpha()
    .raw({ depth: 'uchar' })
    .toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data: new Uint8Array(data.buffer, data.byteOffset, data.length) };
}
