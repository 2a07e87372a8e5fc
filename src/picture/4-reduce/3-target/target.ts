// A figure, measured once so that many grids can be tried on it quickly.

import type { Box } from '../../../raster/box.js';
import { nearestIn } from '../../../raster/distance.js';
import { labelsOf, regionsOf } from '../../../raster/regions.js';
import { boundsOf, type Stencil } from '../../../raster/stencil.js';
import { areaSumsOf, type Sums } from '../../../raster/sums.js';
import { CANVAS, PIXELS } from '../1-canvas/size.js';

import type { Figure } from '../2-figures/figures.js';
import { type Mirror, mirrorKept } from '../2-figures/mirror.js';
import { TELLING, TRUE_TO_SHAPE, type Trait, traitsOf } from './traits.js';

export interface Target {
  figure: Figure;
  box: Box;
  traits: Trait[];
  mirror?: Mirror;
  inkSums: Sums;
  /** The sums of the mirror's lopsided pixels. */
  lopsidedSums?: Sums;
  /** For each pixel, which connected piece of the figure is nearest. */
  pieces: Uint8Array;
}

export function toTarget(figure: Figure): Target {
  const box = boundsOf(figure.ink);
  const mirror = figure.mirror && mirrorKept(figure.ink, figure.spots, figure.mirror);
  return {
    figure,
    box,
    mirror,
    traits: traitsOf(figure.ink, figure.faithful ? TRUE_TO_SHAPE : TELLING),
    inkSums: areaSumsOf(figure.ink),
    lopsidedSums: mirror?.lopsided && areaSumsOf(mirror.lopsided),
    pieces: nearestPieces(figure.ink),
  };
}

function nearestPieces(ink: Stencil): Uint8Array {
  const regions = regionsOf(ink);
  if (regions.length === 1) return new Uint8Array(PIXELS);
  const pieces = labelsOf(CANVAS, regions);
  const { pixel } = nearestIn(ink);
  for (let i = 0; i < PIXELS; i++) pieces[i] = pieces[pixel[i]];
  return pieces;
}
