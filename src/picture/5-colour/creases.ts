// Finds the lines that a pixel artist would draw in a photo: where an arm lies on a body, or a head on its shoulders.
//
// They are long valleys of lightness, found as in Canny's method but by curvature, which the dark side of a step has
// too: the pixels where it peaks across the valley, kept by whole lines so that fur and grain leave no speckle.

import { longerSide } from '../../raster/box.js';
import { grown } from '../../raster/morphology.js';
import { pixelsIn, regionsOf } from '../../raster/regions.js';
import { areaOf, emptyLike, stencilOf, without } from '../../raster/stencil.js';
import { inland, type Tones } from './1-tones.js';
import type { Detail } from './artwork.js';
import { curvatureOf } from './curvature.js';
import type { Dot } from './dots.js';
import type { Choice } from './swatches.js';

// In cells.
const SCALE = 0.6;
const SHORTEST = 4;
const CLEARANCE = 0.8;
const DOT_CLEARANCE = 1.8;
/** A line that never lies deeper than this is the shade along the outline. */
const RIM = 2.2;
/** A valley is level along its floor, where a spot and the ring round it curve both ways. */
const UNEVEN_FLOOR = 0.3;
/** Curvature: all along a line, and on average. */
const FAINTEST = 0.016;
const LEAST_MEAN = 0.029;
/** The share of a subject's cells that lines may take. */
const MOST_COVER = 0.1;

/** For each pixel on the floor of a valley, how sharply that curves. */
function valleysOf(tones: Tones, cell: number): Float32Array {
  const { most, least, across } = curvatureOf(tones, SCALE * cell);
  const curves = most.map((curve, i) => curve - UNEVEN_FLOOR * Math.abs(least[i]));
  return curves.map((curve, i) => (curve > curves[i - across[i]] && curve >= curves[i + across[i]] ? curve : 0));
}

/** Those that no change of crayon shows already, the strongest first. `cell` is in pixels. */
export function creasesOf(tones: Tones, cell: number, choiceOf: readonly Choice[], dots: readonly Dot[]): Detail[] {
  const { body } = tones;
  const depths = valleysOf(tones, cell);
  const spots = emptyLike(body);
  for (const { pixel } of dots) spots.bits[pixel] = 1;
  const free = without(body, grown(spots, DOT_CLEARANCE * cell));
  const core = inland(body, RIM * cell);
  const lines = [...new Set(choiceOf)]
    .filter((on) => on && on !== 'K')
    .flatMap((on) => {
      const clear = inland(
        stencilOf(body, (pixel) => choiceOf[pixel] === on),
        CLEARANCE * cell,
      );
      return regionsOf(stencilOf(body, (pixel) => clear.bits[pixel] && free.bits[pixel] && depths[pixel] > FAINTEST))
        .filter(({ box }) => longerSide(box) > SHORTEST * cell)
        .map(pixelsIn)
        .map((pixels) => ({ pixels, on, strength: pixels.reduce((sum, pixel) => sum + depths[pixel], 0) }));
    })
    .filter(({ pixels, strength }) => strength > LEAST_MEAN * pixels.length && pixels.some((pixel) => core.bits[pixel]))
    .sort((a, b) => b.strength - a.strength);
  let room = (MOST_COVER * areaOf(body)) / cell;
  return lines.filter(({ pixels }) => {
    const fits = room > 0;
    room -= pixels.length;
    return fits;
  });
}
