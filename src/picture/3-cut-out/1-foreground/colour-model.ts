// How common each colour is in a part of a photo, and each level of grain, which tells a thing from a ground of its colour.

import { clamp, sumOf } from '../../../core/arithmetic.js';
import { type HueAxes, hueAxesOf } from '../../../raster/colour.js';
import type { Raster } from '../../../raster/raster.js';

const [LIGHT_BINS, HUE_BINS] = [14, 32];
const BINS = LIGHT_BINS * HUE_BINS * HUE_BINS;
const SHADOW_FALLOFF = 0.4;
/** A share of pixels below which a colour is as good as unseen. */
export const RARE = 2e-5;

const LEVELS = 16;
const LEVELS_PER_DOUBLING = 1.5;
// Grain alone never makes a pixel more than e to this power times as likely.
const MOST_LOG_ODDS = 3;

/** A level for each pixel, from lightness between 0 and 1. Averaging logarithms keeps one edge from passing for grain. */
export function grainsOf(light: Float32Array, width: number): Uint8Array {
  const bend = (pixel: number, step: number): number =>
    Math.abs(2 * light[pixel] - light[pixel - step] - light[pixel + step]) || 0;
  const doublings = light.map((_, pixel) => Math.log2(1 + 255 * (bend(pixel, 1) + bend(pixel, width))));
  const inRow = doublings.map((own, pixel) => own + (doublings[pixel - 1] ?? own) + (doublings[pixel + 1] ?? own));
  return new Uint8Array(light.length).map((_, pixel) => {
    const own = inRow[pixel];
    const mean = (own + (inRow[pixel - width] ?? own) + (inRow[pixel + width] ?? own)) / 9;
    return Math.min(LEVELS - 1, LEVELS_PER_DOUBLING * mean);
  });
}

function grainShares(grains: Uint8Array, weights: ArrayLike<number>): Float32Array {
  const counts = new Float32Array(LEVELS).fill(1);
  for (let pixel = 0; pixel < grains.length; pixel++) counts[grains[pixel]] += weights[pixel];
  const total = sumOf(counts);
  return counts.map((count) => count / total);
}

/** For each level, the log odds that it is the subject's, given how far each pixel is known to be either. */
export function grainOdds(grains: Uint8Array, subject: ArrayLike<number>, background: ArrayLike<number>): Float32Array {
  const outside = grainShares(grains, background);
  return grainShares(grains, subject).map((share, level) =>
    clamp(Math.log(share / outside[level]), -MOST_LOG_ODDS, MOST_LOG_ODDS),
  );
}

/** Each pixel's lightness and two hue axes, all from 0 to 1, its bin, and its level of grain. */
export interface BinnedColours {
  axes: HueAxes;
  bins: Int32Array;
  grains: Uint8Array;
}

export function coloursOf(raster: Raster): BinnedColours {
  const [light, redness, yellowness] = hueAxesOf(raster);
  const bins = new Int32Array(light.length);
  for (let pixel = 0; pixel < bins.length; pixel++) {
    bins[pixel] =
      (Math.floor(light[pixel] * LIGHT_BINS) * HUE_BINS + Math.floor(redness[pixel] * HUE_BINS)) * HUE_BINS +
      Math.floor(yellowness[pixel] * HUE_BINS);
  }
  return { axes: [light, redness, yellowness], bins, grains: grainsOf(light, raster.width) };
}

/** Each bin's share of the pixels, counted by their weights and blurred so that near colours count too. */
export function colourShares({ bins }: BinnedColours, weights: ArrayLike<number>): Float32Array {
  let shares = new Float32Array(BINS);
  let total = 0;
  for (let pixel = 0; pixel < bins.length; pixel++) total += weights[pixel];
  for (let pixel = 0; pixel < bins.length; pixel++) if (weights[pixel]) shares[bins[pixel]] += weights[pixel] / total;
  for (const [step, length] of [
    [1, HUE_BINS],
    [HUE_BINS, HUE_BINS],
    [HUE_BINS ** 2, LIGHT_BINS],
  ]) {
    const blurred = new Float32Array(BINS);
    for (let bin = 0; bin < BINS; bin++) {
      const quarter = shares[bin] / 4;
      if (quarter === 0) continue;
      const at = Math.floor(bin / step) % length;
      blurred[bin] += 2 * quarter;
      blurred[at > 0 ? bin - step : bin] += quarter;
      blurred[at < length - 1 ? bin + step : bin] += quarter;
    }
    shares = blurred;
  }
  return shares;
}

/** Adds the shadows that those colours would show: the same hues, darker. */
export function withShadows(shares: Float32Array): Float32Array {
  const shaded = new Float32Array(shares);
  const layer = HUE_BINS ** 2;
  for (let bin = BINS - layer - 1; bin >= 0; bin--) {
    shaded[bin] = Math.max(shaded[bin], SHADOW_FALLOFF * shaded[bin + layer]);
  }
  return shaded;
}
