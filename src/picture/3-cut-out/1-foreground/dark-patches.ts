// Finds a grey thing on grey paper, which has the colour of a shadow but neither fades nor comes in from outside.

import { ringOf } from '../../../raster/box.js';
import { lightnessAt } from '../../../raster/colour.js';
import { edgeOf } from '../../../raster/morphology.js';
import type { Raster } from '../../../raster/raster.js';
import { regionsOf, unionOf } from '../../../raster/regions.js';
import { shareOf } from '../../../raster/statistics.js';
import { pixelsOf, type Stencil, stencilOf } from '../../../raster/stencil.js';

// Shares of the lightness round a patch: how much darker it is, and the step at its edge.
const LEAST_DEPTH = 0.08;
const LEAST_STEP = 0.07;
// In pixels.
const STEP_REACH = 2;
const SMALLEST_PATCH = 100;
const LEAST_SHARP_EDGE = 0.6;

/** The level to which each pixel would be flooded, if lightness were height and water ran off the picture's edge. */
function floodLevels(light: Float32Array, raster: Raster): Float32Array {
  const { width } = raster;
  const levels = new Float32Array(light.length).fill(255);
  for (const pixel of ringOf(raster)) levels[pixel] = light[pixel];
  for (const step of [1, -1, 1, -1]) {
    for (let i = width; i < light.length; i++) {
      const pixel = step > 0 ? i : light.length - 1 - i;
      const lowest = Math.min(levels[pixel], levels[pixel - step], levels[pixel - step * width]);
      levels[pixel] = Math.max(light[pixel], lowest);
    }
  }
  return levels;
}

/** Patches of the bare paper that are darker than all round them, and begin sharply. */
export function darkPatchesOn(paper: Raster): Stencil {
  const light = new Float32Array(paper.width * paper.height).map((_, pixel) => lightnessAt(paper, pixel));
  const levels = floodLevels(light, paper);
  const sunken = stencilOf(paper, (pixel) => light[pixel] < (1 - LEAST_DEPTH) * levels[pixel]);
  const isSharp = (pixel: number): boolean =>
    [STEP_REACH, STEP_REACH * paper.width].some(
      (step) => Math.abs(light[pixel - step] - light[pixel + step]) > LEAST_STEP * levels[pixel],
    );
  const patches = regionsOf(sunken).filter(
    (patch) =>
      patch.area > SMALLEST_PATCH && shareOf(pixelsOf(edgeOf(unionOf(paper, [patch]))), isSharp) > LEAST_SHARP_EDGE,
  );
  return unionOf(paper, patches);
}
