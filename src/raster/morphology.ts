// Grows, erodes and thins stencils, and does the like to images of one grey value a pixel.

import type { Size } from './box.js';
import { copyOf, forEachRun, padded, pixelsOf, type Stencil, without } from './stencil.js';

/** The radius that takes in a pixel's eight neighbours, where 1 takes only the four at its sides. */
export const ALL_ROUND = 1.5;

/** Spreads the pixels of that value by a disc. */
function swollen(stencil: Stencil, value: 0 | 1, radius: number): Stencil {
  const { width, height } = stencil;
  const result = copyOf(stencil);
  const reach = Math.floor(radius);
  const halfWidths = Array.from({ length: reach + 1 }, (_, dy) => Math.floor(Math.sqrt(radius ** 2 - dy ** 2)));
  forEachRun(stencil, value, (start, end) => {
    const x = start % width;
    const y = (start - x) / width;
    for (let row = Math.max(0, y - reach); row <= y + reach && row < height; row++) {
      const half = halfWidths[Math.abs(row - y)];
      result.bits.fill(
        value,
        row * width + Math.max(0, x - half),
        row * width + Math.min(width, x + end - start + half),
      );
    }
  });
  return result;
}

export const grown = (stencil: Stencil, radius: number): Stencil => swollen(stencil, 1, radius);
export const eroded = (stencil: Stencil, radius: number): Stencil => swollen(stencil, 0, radius);

/** What a disc of that radius can reach from inside: the set without its thin parts. */
export const thickParts = (stencil: Stencil, radius: number): Stencil => grown(eroded(stencil, radius), radius);

/** As `eroded`, but the edge of the picture is an edge of the set too, as it is where that is cropped close. */
export const inland = (stencil: Stencil, depth: number): Stencil => padded(eroded(padded(stencil, 1), depth), -1);

/** Its parts that hold a disc of that radius within the picture, with a pixel to spare. */
export const opened = (stencil: Stencil, radius: number): Stencil => grown(inland(stencil, radius), radius + 1);

/** The pixels of the set that share a side with one outside it. */
export const edgeOf = (stencil: Stencil): Stencil => without(stencil, eroded(stencil, 1));

/** The steps to a pixel's neighbours, clockwise from north. */
export const COMPASS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
] as const;
/** The steps to those that share a side with it: north, east, south and west. */
export const BESIDE = COMPASS.filter((_, i) => i % 2 === 0);

/** Guo and Hall's thinning: peels from two sides in turn, and never a pixel that ends a line or holds two together. */
export function thinned(stencil: Stencil): Stencil {
  const thin = padded(stencil, 1);
  const { bits, width } = thin;
  const steps = COMPASS.map(([dx, dy]) => dy * width + dx);
  // Only a pixel with a gap beside it can go, so the others wait until one opens.
  const buried = eroded(thin, ALL_ROUND);
  let exposed = pixelsOf(without(thin, buried));
  for (let pass = 0, idle = 0; idle < 2; pass++) {
    const peeled = exposed.filter((pixel) => {
      let ring = 0;
      for (let k = 0; k < 8; k++) ring |= bits[pixel + steps[(k + 4 * pass) % 8]] << k;
      return peels(ring);
    });
    for (const pixel of peeled) {
      bits[pixel] = 0;
      for (const step of steps) {
        if (buried.bits[pixel + step]) exposed.push(pixel + step);
        buried.bits[pixel + step] = 0;
      }
    }
    exposed = exposed.filter((pixel) => bits[pixel]);
    idle = peeled.length > 0 ? 0 : idle + 1;
  }
  return padded(thin, -1);
}

const verdicts: boolean[] = [];

/** By a pixel's neighbours, one to a bit. */
function peels(ring: number): boolean {
  if (verdicts[ring] !== undefined) return verdicts[ring];
  const at = (step: number): boolean => ((ring >> (step % 8)) & 1) === 1;
  const count = (test: (step: number) => boolean): number => [0, 2, 4, 6].filter(test).length;
  const arms = count((step) => !at(step) && (at(step + 1) || at(step + 2)));
  const reach = Math.min(
    count((step) => at(step) || at(step + 7)),
    count((step) => at(step) || at(step + 1)),
  );
  const shielded = (at(4) || at(5) || !at(7)) && at(6);
  verdicts[ring] = arms === 1 && reach >= 2 && reach <= 3 && !shielded;
  return verdicts[ring];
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
