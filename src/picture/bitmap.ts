// Small copies of sources, to show beside their masks.

import { host } from '../core/host.js';
import type { Bitmap } from '../core/images.js';
import type { Raster } from '../raster/raster.js';
import { openImage, regionOf } from './1-source/image-source.js';

const SIDE = 512;
// Not quite white, so that a white figure on transparency shows.
const BACKDROP = '#f1f3f5';

export async function bitmapOfRaster(raster: Raster): Promise<Bitmap> {
  // Enlarged without smoothing, pixel art stays crisp.
  const times = Math.max(1, Math.floor(SIDE / Math.max(raster.width, raster.height)));
  return (await host().images()).pngOfPixels(raster, BACKDROP, times);
}

/** For a host's `pngOfFile`, so that a logo is read, and refused, as any picture is. */
export async function pngOfImageFile(
  bytes: Uint8Array,
  backdrop: string,
  side: number,
  grey: boolean,
  name: string,
): Promise<Bitmap> {
  const source = await openImage(bytes, name);
  return (await host().images()).pngOfPixels(await source.render(regionOf(source, name), side), backdrop, 1, grey);
}

export async function bitmapOfIcon(svg: string): Promise<Bitmap> {
  return (await host().images()).pngOfSvg(svg.replace('<svg ', `<svg width="${SIDE}" height="${SIDE}" `), BACKDROP);
}
