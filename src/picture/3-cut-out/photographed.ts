// Tells a photograph from a drawing.

import { lightnessAt } from '../../raster/colour.js';
import { eroded } from '../../raster/morphology.js';
import { opaqueIn, type Raster } from '../../raster/raster.js';
import { quantile } from '../../raster/statistics.js';
import { pixelsOf } from '../../raster/stencil.js';

const SAMPLES = 1000;
// In pixels.
const GRAIN_REACH = 2;
// Grain is read in the smoothest tenth of the subject, clear of the lines of a drawing.
const SMOOTHEST = 0.1;
// Colours times grain: a smooth toy has many colours, and grey fur has few but much grain. Where no plain background
// was found a photo is likely anyway; on one, it must be richer than shaded clip art.
const LEAST_RICHNESS = { inScene: 5, onPlain: 60 };
// Added to grain, which is 0 where highlights are burnt out.
const BASE_GRAIN = 0.5;

/** How many colours of equal area would be as varied, with 32 levels to a channel (the inverse Simpson index). */
function varietyOf({ data }: Raster, pixels: number[]): number {
  const counts = new Map<number, number>();
  for (const pixel of pixels) {
    const bin = ((data[4 * pixel] >> 3) << 10) | ((data[4 * pixel + 1] >> 3) << 5) | (data[4 * pixel + 2] >> 3);
    counts.set(bin, (counts.get(bin) ?? 0) + 1);
  }
  return pixels.length ** 2 / [...counts.values()].reduce((sum, count) => sum + count ** 2, 1);
}

/** How far lightness departs from an even slope, across and down. Flat paint and gradients have none. */
function grainOf(raster: Raster, pixels: number[]): number {
  const bend = (pixel: number, step: number): number =>
    Math.abs(2 * lightnessAt(raster, pixel) - lightnessAt(raster, pixel - step) - lightnessAt(raster, pixel + step));
  const bends = pixels.map((pixel) => bend(pixel, GRAIN_REACH) + bend(pixel, GRAIN_REACH * raster.width));
  return quantile(bends.filter(Number.isFinite), SMOOTHEST);
}

/** Light and texture give a real thing many colours, where an artist uses a few. Only what is opaque counts. */
export function isPhotographed(raster: Raster, where: keyof typeof LEAST_RICHNESS): boolean {
  const pixels = pixelsOf(eroded(opaqueIn(raster), GRAIN_REACH + 1), SAMPLES);
  return varietyOf(raster, pixels) * (grainOf(raster, pixels) + BASE_GRAIN) > LEAST_RICHNESS[where];
}
