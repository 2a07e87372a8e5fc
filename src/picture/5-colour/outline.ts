// Finds the black line round a cartoon. Thinner than a cell, it would come out as black dashes along the edge.
import { longerSide } from '../../raster/box.js';
import { inland, opened } from '../../raster/morphology.js';
import { shareOf } from '../../raster/statistics.js';
import { both, pixelsOf, type Stencil, stencilOf, without } from '../../raster/stencil.js';
import type { Choice } from './swatches.js';

// In cells: the radius of the widest outline, its depth, and the radius of the thinnest part that has an inside.
const WIDEST_RADIUS = 0.55;
const DEEPEST = 1.1;
const HOLLOW_RADIUS = 0.6;
/** On a coarser grid than this, a bee's stripes would pass for an outline. */
const FEWEST_CELLS = 24;
/** In pixels: within the blend with the ground. */
const SHORE = 2.5;
const LEAST_SHARE_OF_SHORE = 0.6;

/** Not the black of thin parts, such as stalks and legs. `gridCell` is in pixels. */
export function outlineOf(body: Stencil, gridCell: number, choiceOf: readonly Choice[]): Stencil | undefined {
  const cell = Math.min(gridCell, longerSide(body) / FEWEST_CELLS);
  const black = stencilOf(body, (pixel) => choiceOf[pixel] === 'K');
  const hollow = both(body, opened(body, HOLLOW_RADIUS * cell));
  const rim = without(hollow, inland(body, DEEPEST * cell));
  const outline = both(rim, without(black, opened(black, WIDEST_RADIUS * cell)));
  const shore = pixelsOf(without(hollow, inland(body, SHORE)));
  return shareOf(shore, (pixel) => outline.bits[pixel]) > LEAST_SHARE_OF_SHORE ? outline : undefined;
}
