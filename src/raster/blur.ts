// Gaussian blur of one number a pixel.
import type { Size } from './box.js';
import type { Stencil } from './stencil.js';

/** In standard deviations. */
const REACH = 2.5;

/** Beyond the picture all is 0. Each pass blurs the rows and writes them as columns. */
function blurred(values: ArrayLike<number>, { width, height }: Size, sigma: number): Float32Array {
  const reach = Math.ceil(REACH * sigma);
  const bell = Float32Array.from({ length: 2 * reach + 1 }, (_, i) => Math.exp(-((i - reach) ** 2) / (2 * sigma ** 2)));
  const total = bell.reduce((sum, weight) => sum + weight);
  const pass = (from: Float32Array, length: number, lines: number): Float32Array => {
    const to = new Float32Array(from.length);
    for (let line = 0; line < lines; line++) {
      for (let i = 0; i < length; i++) {
        const last = Math.min(length - 1, i + reach);
        let sum = 0;
        for (let j = Math.max(0, i - reach); j <= last; j++) sum += bell[j - i + reach] * from[line * length + j];
        to[i * lines + line] = sum / total;
      }
    }
    return to;
  };
  return pass(pass(Float32Array.from(values), width, height), height, width);
}

/** Only the values within the set count. They reach a little beyond it, so its edge is no step. */
export function blurredWithin(values: Float32Array, within: Stencil, sigma: number): Float32Array {
  const weights = blurred(within.bits, within, sigma);
  const inside = values.map((value, pixel) => value * within.bits[pixel]);
  return blurred(inside, within, sigma).map((sum, pixel) => weights[pixel] && sum / weights[pixel]);
}
