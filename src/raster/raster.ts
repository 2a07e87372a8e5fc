// Images in colour. A pixel is known by its number, counted row by row from 0.

import type { Size } from './box.js';
import { type Stencil, stencilOf } from './stencil.js';

/** sRGB with straight alpha, four bytes a pixel. */
export interface Raster extends Size {
  data: Uint8Array;
}

const HALF_OPAQUE = 128;

export const isOpaqueAt = ({ data }: Raster, pixel: number): boolean => data[4 * pixel + 3] >= HALF_OPAQUE;

/** The pixels that are at least half opaque. */
export const opaqueIn = (raster: Raster): Stencil => stencilOf(raster, (pixel) => isOpaqueAt(raster, pixel));

/** Laid over a grey from 0 to 255. */
export function flattened({ width, height, data }: Raster, grey: number): Raster {
  const flat = new Uint8Array(data);
  for (let at = 0; at < flat.length; at += 4) {
    const cover = data[at + 3] / 255;
    if (cover === 1) continue;
    for (let c = 0; c < 3; c++) flat[at + c] = data[at + c] * cover + grey * (1 - cover) + 0.5;
    flat[at + 3] = 255;
  }
  return { width, height, data: flat };
}
