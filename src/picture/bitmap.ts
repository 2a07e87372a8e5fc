// Small copies of sources, to show beside their masks.

import sharp, { type Sharp } from 'sharp';
import type { Bitmap } from '../page/look/template.js';
import type { Raster } from '../raster/raster.js';

const SIDE = 512;
// Not quite white, so that a white figure on transparency shows.
const BACKDROP = '#f1f3f5';

async function bitmapOf(image: Sharp): Promise<Bitmap> {
  const { data, info } = await image.flatten({ background: BACKDROP }).png().toBuffer({ resolveWithObject: true });
  return { png: data, width: info.width, height: info.height };
}

export function bitmapOfRaster({ data, width, height }: Raster): Promise<Bitmap> {
  // Enlarged without smoothing, pixel art stays crisp.
  const image = sharp(data, { raw: { width, height, channels: 4 } });
  const times = Math.max(1, Math.floor(SIDE / Math.max(width, height)));
  return bitmapOf(image.resize(width * times, height * times, { kernel: 'nearest' }));
}

export function bitmapOfIcon(svg: string): Promise<Bitmap> {
  return bitmapOf(sharp(Buffer.from(svg)).resize(SIDE, SIDE));
}
