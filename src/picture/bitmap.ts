// Small copies of sources, to show beside their masks.

import { host } from '../core/host.js';
import type { Bitmap } from '../page/look/template.js';
import type { Raster } from '../raster/raster.js';

const SIDE = 512;
// Not quite white, so that a white figure on transparency shows.
const BACKDROP = '#f1f3f5';

export async function bitmapOfRaster(raster: Raster): Promise<Bitmap> {
  // Enlarged without smoothing, pixel art stays crisp.
  const times = Math.max(1, Math.floor(SIDE / Math.max(raster.width, raster.height)));
  return (await host().images()).pngOfPixels(raster, BACKDROP, times);
}

export async function bitmapOfIcon(svg: string): Promise<Bitmap> {
  return (await host().images()).pngOfSvg(svg.replace('<svg ', `<svg width="${SIDE}" height="${SIDE}" `), BACKDROP);
}
