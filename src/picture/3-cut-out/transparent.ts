// Tells a subject by its transparency.
import type { Raster } from '../types.js';
import { areaOf, bitmapOf } from './bitmap.js';
import type { Ink } from './ink.js';

// Less is rounded corners or a stray row, on a picture that has a background of its own.
const LEAST_CLEAR_SHARE = 0.03;

/** Half as opaque as the most opaque pixel is in: that drops soft shadows and glows, and keeps a faint watermark. */
export function inkByTransparency(raster: Raster): Ink | undefined {
  const { width, height, data } = raster;
  let most = 0;
  for (let at = 3; at < data.length; at += 4) if (data[at] > most) most = data[at];
  const opaque = bitmapOf(raster, (pixel) => 2 * data[4 * pixel + 3] > most);
  if (areaOf(opaque) > (1 - LEAST_CLEAR_SHARE) * width * height) return undefined;
  return { ...opaque, ground: 'transparent' };
}
