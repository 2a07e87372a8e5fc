// How smooth or grainy each part of a photo is, which tells a thing from a ground of its own colour.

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
  const total = counts.reduce((sum, count) => sum + count);
  return counts.map((count) => count / total);
}

/** For each level, the log odds that it is the subject's, given how far each pixel is known to be either. */
export function grainOdds(grains: Uint8Array, subject: ArrayLike<number>, background: ArrayLike<number>): Float32Array {
  const outside = grainShares(grains, background);
  return grainShares(grains, subject).map((share, level) =>
    Math.max(-MOST_LOG_ODDS, Math.min(MOST_LOG_ODDS, Math.log(share / outside[level]))),
  );
}
