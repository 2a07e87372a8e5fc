// Resizes rasters and stencils.

import { type Box, longerSide, scaledTo } from './box.js';
import type { Raster } from './raster.js';
import { forEachRun, type Stencil, stencilOf } from './stencil.js';

interface Taps {
  /** For each new pixel, the first old one that it covers, and then `count` weights. */
  first: Int32Array;
  weights: Float32Array;
  count: number;
}

/** A box at least one old pixel wide averages when shrinking, and is linear interpolation when enlarging. */
function tapsOf(start: number, length: number, newLength: number, oldLength: number): Taps {
  const step = length / newLength;
  const box = Math.max(1, step);
  const count = Math.min(oldLength, Math.ceil(box) + Number(!Number.isInteger(step) || !Number.isInteger(start)));
  const [first, weights] = [new Int32Array(newLength), new Float32Array(newLength * count)];
  for (let i = 0; i < newLength; i++) {
    const from = Math.max(0, Math.min(oldLength - box, start + (i + 0.5) * step - box / 2));
    first[i] = Math.min(Math.floor(from), oldLength - count);
    for (let tap = 0; tap < count; tap++) {
      const old = first[i] + tap;
      weights[i * count + tap] = Math.max(0, Math.min(old + 1, from + box) - Math.max(old, from)) / box;
    }
  }
  return { first, weights, count };
}

export function resampled(raster: Raster, region: Box, width: number, height: number): Raster {
  const across = tapsOf(region.x, region.width, width, raster.width);
  const down = tapsOf(region.y, region.height, height, raster.height);
  const data = new Uint8Array(4 * width * height);
  for (let y = 0; y < height; y++) resampleRow(raster, across, down, y, data);
  return { width, height, data };
}

/** A function of its own is compiled after a few rows, and not only once a whole picture is done. */
function resampleRow({ width, data: old }: Raster, across: Taps, down: Taps, y: number, data: Uint8Array): void {
  const { first, weights, count } = across;
  for (let x = 0, to = 4 * y * first.length; x < first.length; x++, to += 4) {
    let red = 0;
    let green = 0;
    let blue = 0;
    let alpha = 0;
    for (let row = 0; row < down.count; row++) {
      const rowWeight = down.weights[y * down.count + row];
      let at = 4 * ((down.first[y] + row) * width + first[x]);
      for (let column = 0; column < count; column++, at += 4) {
        // Weighted by alpha, since a transparent pixel's colour means nothing.
        if (old[at + 3] === 0) continue;
        const weight = rowWeight * weights[x * count + column] * old[at + 3];
        red += weight * old[at];
        green += weight * old[at + 1];
        blue += weight * old[at + 2];
        alpha += weight;
      }
    }
    if (alpha === 0) continue;
    data[to] = red / alpha + 0.5;
    data[to + 1] = green / alpha + 0.5;
    data[to + 2] = blue / alpha + 0.5;
    data[to + 3] = alpha + 0.5;
  }
}

/** That region, with at most `side` pixels on its longer side. */
export function shrunk(raster: Raster, region: Box, side: number): Raster {
  if (region.width === raster.width && region.height === raster.height && longerSide(raster) <= side) return raster;
  return resampled(raster, region, ...scaledTo(region, Math.min(side, longerSide(region))));
}

// A little under half, so that pixels which touch at a corner stay joined.
const LEAST_COVER = 0.45;

export function rescaled(stencil: Stencil, region: Box, width: number, height: number): Stencil {
  const opaque = new Uint8Array(4 * stencil.bits.length);
  forEachRun(stencil, 1, (start, end) => opaque.fill(255, 4 * start, 4 * end));
  const { data } = resampled({ ...stencil, data: opaque }, region, width, height);
  return stencilOf({ width, height }, (pixel) => data[4 * pixel + 3] >= 255 * LEAST_COVER);
}
