// Judges how much a finished mask tells, so that different ways of drawing a subject can be compared.

import { countSpaces, GRID, isPainted, type Mask, maskFrom } from '../../core/mask.js';
import { solidityOf } from '../../raster/hull.js';
import { filled } from '../../raster/regions.js';
import { isSet, stencilOfRows } from '../../raster/stencil.js';
import { DEFAULT_MAX_SPACES } from '../types.js';
import type { Figure } from './2-figures/figures.js';
import type { Target } from './4-fit/board.js';
import type { Fit } from './4-fit/fit.js';
import { coarseness } from './4-fit/grid.js';

// These weights are in the units of a fit's cost. TRAITS, INNER_EDGES, SPOTS, BLANK and SPACE were fitted to
// model-labelled choices among drawings of 118 pictures; neither those nor the fitting are in the project. The rest
// were added later, with no fit on record. docs/notes/judging-pictures.md says how to judge a change to any of them.

/** For each unit of the figure's traits: a figure with more to show may lose more. */
const TRAITS = 0.35;
/** For the square root of the length of the inner edges, since the first window tells more than the fifth. */
const INNER_EDGES = { onIntricate: -4.5, onPlain: 5 };
const SPOTS = 2.7;
/** For each cell in a featureless stretch of white inside the drawing. */
const BLANK = 0.5;
/** Past this cost a drawing is more noise than picture, and each further loss counts extra. */
const MUDDLE = { from: 60, price: 0.5 };
/** Grids coarser than this have ever less room for inner edges. */
const SMALLEST_DETAILED = 1.25;
const OUTSIDER = 16;
/** Small enough to settle only near ties. */
const SPACE = 0.05;

/**
 * Lower is better: what the fit lost, less what the figure shows. Inner edges are all that a plain shape has, such
 * as a bus, but they only confuse an intricate one, such as a camel.
 */
export function dullness(mask: Mask, { cost, grid, spotsShown }: Fit, { figure, traits }: Target): number {
  const solid = withHolesFilled(mask);
  const white = maskFrom((row, column) => isPainted(solid, row, column) && !isPainted(mask, row, column));
  const room = Math.min(1, (SMALLEST_DETAILED / coarseness(grid)) ** 3);
  const shown =
    TRAITS * traits.reduce((sum, { weight }) => sum + weight, 0) + innerWorth(figure, room) + SPOTS * spotsShown;
  const muddle = MUDDLE.price * Math.max(0, cost - MUDDLE.from);
  return cost + muddle + figure.handicap + BLANK * buried(white) + SPACE * countSpaces(mask) - shown;
}

function innerWorth({ plainness, innerEdges }: Figure, room: number): number {
  const { onIntricate, onPlain } = INNER_EDGES;
  return (onIntricate + (onPlain - onIntricate) * plainness * room) * Math.sqrt(innerEdges);
}

/** Whether a figure starts so far behind a plain fill that it is not worth trying against one. */
export function isOutsider(figure: Figure, maxSpaces: number): boolean {
  return maxSpaces >= DEFAULT_MAX_SPACES && figure.handicap - innerWorth(figure, 1) > OUTSIDER;
}

/** How many paint spaces have paint on all eight sides. */
function buried(mask: Mask): number {
  let count = 0;
  for (let row = 1; row < GRID - 1; row++) {
    for (let column = 0; column < GRID - 2; column++) {
      if ([-1, 0, 1].every((step) => mask[row + step].startsWith('###', column))) count++;
    }
  }
  return count;
}

function withHolesFilled(mask: Mask): Mask {
  const solid = filled(stencilOfRows(mask));
  return maskFrom((row, column) => isSet(solid, column, row));
}

const MOST_SOLID = 0.94;
/** Cells this large leave the subject about four cells long. */
const TINY = 2.6;
/** A figure with a plainness below this has limbs or notches. */
const PLAIN = 0.7;

// In cells.
const LEAST_INNER_EDGES = 3;

/** Whether a mask is tiny, or shows nothing inside, has no notch and nearly fills its convex hull. */
export function isBlob(mask: Mask, { grid, spotsShown }: Fit, { style, innerEdges, plainness }: Figure): boolean {
  if (coarseness(grid) > TINY) return true;
  const solid = withHolesFilled(mask);
  const hasInside =
    style === 'outline'
      ? innerEdges > LEAST_INNER_EDGES || spotsShown > 0 || plainness < PLAIN
      : countSpaces(solid) > countSpaces(mask);
  const isNotched = solid.some((row) => /#\.+#/.test(row));
  return !hasInside && !isNotched && solidityOf(stencilOfRows(solid)) > MOST_SOLID;
}
