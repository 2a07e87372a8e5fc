// Resizing rasters and reading their colours.
import type { Crop, Raster } from '../types.js';

export type Colour = readonly [red: number, green: number, blue: number];

export const wholeOf = ({ width, height }: { width: number; height: number }): Crop => ({ x: 0, y: 0, width, height });
export const longerSide = ({ width, height }: { width: number; height: number }): number => Math.max(width, height);
export const lightness = (red: number, green: number, blue: number): number => 0.3 * red + 0.59 * green + 0.11 * blue;

export function colourAt({ data }: Raster, pixel: number): Colour {
  return [data[4 * pixel], data[4 * pixel + 1], data[4 * pixel + 2]];
}

export function lightnessAt({ data }: Raster, pixel: number): number {
  return lightness(data[4 * pixel], data[4 * pixel + 1], data[4 * pixel + 2]);
}

/** The largest difference in any channel. */
export function colourGap(a: Colour, b: Colour): number {
  return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]));
}

export function pixelGap({ data }: Raster, a: number, b: number): number {
  return Math.max(
    Math.abs(data[4 * a] - data[4 * b]),
    Math.abs(data[4 * a + 1] - data[4 * b + 1]),
    Math.abs(data[4 * a + 2] - data[4 * b + 2]),
  );
}

/** The value that `share` of them lie below. */
export function quantile(values: ArrayLike<number>, share: number): number {
  return new Float32Array(values).sort()[Math.min(values.length - 1, Math.floor(share * values.length))] ?? 0;
}

const MEDIAN_SAMPLES = 2000;

export function medianColour(raster: Raster, pixels: readonly number[]): Colour {
  const stride = Math.ceil(pixels.length / MEDIAN_SAMPLES);
  const sample = pixels.filter((_, i) => i % stride === 0);
  const median = (channel: number): number =>
    quantile(
      sample.map((pixel) => raster.data[4 * pixel + channel]),
      0.5,
    );
  return [median(0), median(1), median(2)];
}

/** Once round the picture, `inset` pixels from its edge. */
export function ringOf({ width, height }: { width: number; height: number }, inset = 0): number[] {
  const [right, bottom] = [width - 1 - inset, height - 1 - inset];
  const ring: number[] = [];
  for (let x = inset; x <= right; x++) ring.push(inset * width + x);
  for (let y = inset + 1; y <= bottom; y++) ring.push(y * width + right);
  for (let x = right - 1; x >= inset && bottom > inset; x--) ring.push(bottom * width + x);
  for (let y = bottom - 1; y > inset && right > inset; y--) ring.push(y * width + inset);
  return ring;
}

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

interface Taps {
  /** For each new pixel, the first old one that it covers, and then `count` weights. */
  first: Int32Array;
  weights: Float32Array;
  count: number;
}

/** A box at least one old pixel wide averages when shrinking, and is linear interpolation when enlarging. */
export function tapsOf(start: number, length: number, newLength: number, oldLength: number): Taps {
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

export function resampled(raster: Raster, region: Crop, width: number, height: number): Raster {
  const across = tapsOf(region.x, region.width, width, raster.width);
  const down = tapsOf(region.y, region.height, height, raster.height);
  const [old, data] = [raster.data, new Uint8Array(4 * width * height)];
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++, to += 4) {
      let red = 0;
      let green = 0;
      let blue = 0;
      let alpha = 0;
      for (let row = 0; row < down.count; row++) {
        const rowWeight = down.weights[y * down.count + row];
        let at = 4 * ((down.first[y] + row) * raster.width + across.first[x]);
        for (let column = 0; column < across.count; column++, at += 4) {
          // Weighted by alpha, since a transparent pixel's colour means nothing.
          const weight = rowWeight * across.weights[x * across.count + column] * old[at + 3];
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
  return { width, height, data };
}

/** Whole pixels in the same proportions, with `side` on the longer side. */
export function scaledTo(size: { width: number; height: number }, side: number): [width: number, height: number] {
  const scale = side / longerSide(size);
  return [Math.max(1, Math.round(size.width * scale)), Math.max(1, Math.round(size.height * scale))];
}

/** That region, with at most `side` pixels on its longer side. */
export function shrunk(raster: Raster, region: Crop, side: number): Raster {
  if (region.width === raster.width && region.height === raster.height && longerSide(raster) <= side) return raster;
  return resampled(raster, region, ...scaledTo(region, Math.min(side, longerSide(region))));
}

/** Where `box`, counted in a picture of `size` that shows `region`, lies in the picture that the region is from. */
export function placedIn(region: Crop, size: { width: number; height: number }, box: Crop): Crop {
  const [across, down] = [region.width / size.width, region.height / size.height];
  return {
    x: region.x + box.x * across,
    y: region.y + box.y * down,
    width: box.width * across,
    height: box.height * down,
  };
}

/** The whole pixels within `margin` of the box, as far as they lie in `limit`. */
export function widened(box: Crop, margin: number, limit: Crop): Crop {
  const [x, y] = [Math.max(limit.x, Math.floor(box.x - margin)), Math.max(limit.y, Math.floor(box.y - margin))];
  const right = Math.min(limit.x + limit.width, Math.ceil(box.x + box.width + margin));
  const bottom = Math.min(limit.y + limit.height, Math.ceil(box.y + box.height + margin));
  return { x, y, width: right - x, height: bottom - y };
}
