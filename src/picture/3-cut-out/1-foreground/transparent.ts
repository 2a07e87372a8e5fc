// Tells a subject by its transparency.

import type { Raster } from '../../../raster/raster.js';
import { areaOf, stencilOf } from '../../../raster/stencil.js';

import type { Foreground } from './foreground.js';

// Less is rounded corners or a stray row, on a picture that has a background of its own.
const LEAST_CLEAR_SHARE = 0.03;

/** Half as opaque as the most opaque pixel is in: that drops soft shadows and glows, and keeps a faint watermark. */
export function foregroundByTransparency(raster: Raster): Foreground | undefined {
  const { width, height, data } = raster;
  let most = 0;
  for (let at = 3; at < data.length; at += 4) if (data[at] > most) most = data[at];
  const opaque = stencilOf(raster, (pixel) => 2 * data[4 * pixel + 3] > most);
  if (areaOf(opaque) > (1 - LEAST_CLEAR_SHARE) * width * height) return undefined;
  return { ...opaque, ground: 'transparent' };
}
