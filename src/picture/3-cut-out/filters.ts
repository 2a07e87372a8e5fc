// Sliding windows over one value a pixel.

interface Size {
  width: number;
  height: number;
}

/**
 * The largest value in the square round each pixel. Each pass looks both ways, as far as all passes before it reach
 * together, so a wide window takes few passes.
 */
export function localMaxima(values: Uint8Array, { width, height }: Size, radius: number): Uint8Array {
  let from = new Uint8Array(values);
  let to = new Uint8Array(values.length);
  for (let reach = 0; reach < radius; ) {
    const jump = Math.min(reach + 1, radius - reach);
    for (const [dx, dy] of [
      [jump, 0],
      [0, jump],
    ]) {
      for (let y = 0, pixel = 0; y < height; y++) {
        const above = Math.max(0, y - dy) * width;
        const below = Math.min(height - 1, y + dy) * width;
        for (let x = 0; x < width; x++, pixel++) {
          const before = from[above + (x > dx ? x - dx : 0)];
          const after = from[below + (x + dx < width ? x + dx : width - 1)];
          to[pixel] = Math.max(before, from[pixel], after);
        }
      }
      [from, to] = [to, from];
    }
    reach += jump;
  }
  return from;
}

function negative(values: Uint8Array): Uint8Array {
  const flipped = new Uint8Array(values.length);
  for (let i = 0; i < values.length; i++) flipped[i] = 255 - values[i];
  return flipped;
}

/** Paints over whatever is dark and narrower than the window, and leaves steps and slopes where they are. */
export function withoutDarkMarks(values: Uint8Array, size: Size, radius: number): Uint8Array {
  return negative(localMaxima(negative(localMaxima(values, size, radius)), size, radius));
}

/** The lightest value of the darker class, where values from 0 to 255 part best into two (Otsu's method). */
export function bestSplit(values: ArrayLike<number>): number {
  const counts = new Float64Array(256);
  let total = 0;
  for (let i = 0; i < values.length; i++) {
    counts[values[i]]++;
    total += values[i];
  }
  let [below, belowTotal, best, first, last] = [0, 0, 0, 0, 0];
  for (let level = 0; level < 255; level++) {
    below += counts[level];
    belowTotal += level * counts[level];
    const above = values.length - below;
    const apart = below && above ? below * above * (belowTotal / below - (total - belowTotal) / above) ** 2 : 0;
    if (apart > best) [best, first] = [apart, level];
    if (apart === best) last = level;
  }
  return Math.floor((first + last) / 2);
}
