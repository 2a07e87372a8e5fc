// Tells a photographed subject from a drawn one.

import { lightnessAt } from '../../raster/colour.js';
import { eroded } from '../../raster/morphology.js';
import type { Raster } from '../../raster/raster.js';
import { quantile } from '../../raster/statistics.js';
import { pixelsOf } from '../../raster/stencil.js';
import type { FoundSubject } from './subject.js';

const SAMPLES = 1000;
// In pixels.
const GRAIN_REACH = 2;
// Grain is read in the smoothest tenth of the subject, clear of the lines of a drawing.
const SMOOTHEST = 0.1;
const FEW_COLOURS = 8;
// Colours times grain: a smooth toy has many colours, and grey fur has few but much grain.
const LEAST_RICHNESS = 20;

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

/** Light and texture give a real thing many colours, where an artist uses a few. A photo of a line drawing is drawn. */
export function isPhotographed(subject: FoundSubject): boolean {
  if (subject.strokes) return false;
  const pixels = pixelsOf(eroded(subject.silhouette, GRAIN_REACH + 1), SAMPLES);
  const variety = varietyOf(subject, pixels);
  return variety > FEW_COLOURS && (subject.ground === 'scene' || variety * grainOf(subject, pixels) > LEAST_RICHNESS);
}
