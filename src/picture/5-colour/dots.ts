// Finds eyes, noses, buttons and seeds: small round marks that are far darker or lighter than all round them.
import { longerSide, type Point } from '../../raster/box.js';
import { centreOf, pixelsIn, regionsOf } from '../../raster/regions.js';
import { stencilOf } from '../../raster/stencil.js';
import type { Tones } from './1-tones.js';
import { depthsOf } from './relief.js';

export interface Dot extends Point {
  /** Where it stands out most. */
  pixel: number;
  /** A pixel of what it lies on. */
  beside: number;
  /** Whether it is dark enough to be drawn black, whatever its colour. */
  black: boolean;
  dark: boolean;
  strength: number;
}

// Lightness is from 0 to 100 here.
const FAINTEST = 16;
const FULL_DEPTH = 38;
const LIGHTEST_BLACK = 45;
// In cells.
const WIDEST = 2;
const FULL_AREA = 0.2;
/** The share of a square on its longer side that a dot fills. */
const LEAST_ROUNDNESS = 0.33;
/** A light mark is as often a gleam as a feature. */
const LIGHT_WORTH = { flat: 0.7, shaded: 0.4 };
const LEAST_STRENGTH = 0.36;
/** As a share of the strongest dot's. */
const ALIKE_STRENGTH = 0.5;
/** More than this many are a texture. */
const MOST_DOTS = 14;

/** The strongest first. `cell` is in pixels. */
export function dotsOf(tones: Tones, cell: number): Dot[] {
  const dots = [...marksOf(tones, cell, true), ...marksOf(tones, cell, false)].sort((a, b) => b.strength - a.strength);
  const telling = dots.filter(({ strength }) => strength > Math.max(LEAST_STRENGTH, ALIKE_STRENGTH * dots[0].strength));
  return telling.slice(0, MOST_DOTS);
}

function marksOf(tones: Tones, cell: number, dark: boolean): Dot[] {
  const { body, shaded } = tones;
  const { levels, ground } = depthsOf(tones, WIDEST * cell, dark);
  const depthAt = (pixel: number): number => body.bits[pixel] * (ground[pixel] - levels[pixel]);
  const worth = dark ? 1 : LIGHT_WORTH[shaded ? 'shaded' : 'flat'];
  const dots: Dot[] = [];
  // An eye may lie in a fainter patch or line, so deep marks are looked for first.
  for (const least of [2 * FAINTEST, FAINTEST]) {
    for (const mark of regionsOf(stencilOf(body, (pixel) => depthAt(pixel) > least))) {
      const size = longerSide(mark.box);
      if (size > WIDEST * cell || mark.area < LEAST_ROUNDNESS * size * size) continue;
      const pixels = pixelsIn(mark);
      if (dots.some(({ pixel }) => pixels.includes(pixel))) continue;
      const pixel = pixels.reduce((a, b) => (depthAt(b) > depthAt(a) ? b : a));
      const bulk = Math.min(1, mark.area / (FULL_AREA * cell * cell)) ** 0.4;
      const strength = worth * bulk * Math.min(1, depthAt(pixel) / FULL_DEPTH);
      let beside = pixel;
      while (depthAt(beside) > FAINTEST / 2) beside++;
      dots.push({
        ...centreOf(mark, body),
        pixel,
        beside,
        dark,
        black: dark && levels[pixel] < LIGHTEST_BLACK,
        strength,
      });
    }
  }
  return dots;
}
