// Paints a colour sprite in one colour, with its eyes, inner lines, spots and windows left clear.

import { chroma, colourAt, labGap, lightnessAt, writeLab } from '../../raster/colour.js';
import { BESIDE } from '../../raster/morphology.js';
import type { Raster } from '../../raster/raster.js';
import { filled, pixelsIn, type Region, regionsOf, unionOf } from '../../raster/regions.js';
import { shareOf } from '../../raster/statistics.js';
import {
  areaOf,
  both,
  either,
  isSet,
  pixelsOf,
  type Stencil,
  stencilFrom,
  stencilOf,
  without,
} from '../../raster/stencil.js';
import { bestOf, blackCells, shareLike } from './3-figure.js';

/** The cells with one of `others` at each side, or at any. */
function flankedBy(others: Stencil, sides: 'every' | 'some'): Stencil {
  return stencilFrom(others.width, others.height, (x, y) => BESIDE[sides](([dx, dy]) => isSet(others, x + dx, y + dy)));
}

// In lightness: ink is at most this light, this near the darkest cell, and this much darker than the body.
const LIGHTEST_INK = 90;
const INK_RANGE = 25;
const LEAST_INK_CONTRAST = 40;

function inkIn(cells: Raster, figure: Stencil, body: number): Stencil {
  const darkest = Math.min(...pixelsOf(figure).map((cell) => lightnessAt(cells, cell)));
  const lightest = Math.min(LIGHTEST_INK, darkest + INK_RANGE, lightnessAt(cells, body) - LEAST_INK_CONTRAST);
  return stencilOf(cells, (cell) => figure.bits[cell] && lightnessAt(cells, cell) < lightest);
}

// In cells.
const WIDEST_LINE = 2;

/** Ink with colour close by on both sides. An outline has it on one side only, and a dark limb is too wide. */
function linesOf(ink: Stencil, coloured: Stencil): Stencil {
  const stepsToColour = (x: number, y: number, dx: number, dy: number): number => {
    let steps = 1;
    while (isSet(ink, x + steps * dx, y + steps * dy)) steps++;
    return isSet(coloured, x + steps * dx, y + steps * dy) ? steps : Infinity;
  };
  const isBetween = (x: number, y: number, dx: number, dy: number): boolean =>
    stepsToColour(x, y, dx, dy) + stepsToColour(x, y, -dx, -dy) - 1 <= WIDEST_LINE;
  return stencilFrom(
    ink.width,
    ink.height,
    (x, y) => isSet(ink, x, y) && (isBetween(x, y, 1, 0) || isBetween(x, y, 0, 1)),
  );
}

// In L*a*b*. Shading and highlights stay nearer to the body's colour.
const OTHER_COLOUR = 30;

function otherColoursIn(cells: Raster, among: Stencil, body: number): Stencil {
  const lab = new Float32Array(3 * among.bits.length);
  for (let cell = 0; cell < among.bits.length; cell++) writeLab(...colourAt(cells, cell), lab, 3 * cell);
  return stencilOf(cells, (cell) => among.bits[cell] && labGap(lab, cell, body) > OTHER_COLOUR);
}

const MOST_SAMPLES = 200;
const LEAST_BLACK_RIM = 0.5;
// In cells: a larger patch beside ink is the face round an eye, and not the white of one.
const LARGEST_EYE = 4;
// As a share of the figure.
const LARGEST_PATCH = 1 / 3;
const GLINT_CHROMA = 45;

/** Only cells inside the figure are left clear, so its silhouette stays whole. */
export function paintedCells(cells: Raster, figure: Stencil): Stencil {
  const inside = both(figure, flankedBy(figure, 'every'));
  if (areaOf(inside) === 0) return figure;
  const black = blackCells(cells, figure);
  const rim = without(figure, flankedBy(filled(figure), 'every'));
  if (black && shareOf(pixelsOf(rim), (cell) => black.bits[cell]) > LEAST_BLACK_RIM) return black;

  const sample = pixelsOf(inside, MOST_SAMPLES);
  const all = pixelsOf(figure, MOST_SAMPLES);
  const body = bestOf(sample, (cell) => shareLike(cells, cell, sample) + shareLike(cells, cell, all));
  const enclosedIn = (marks: Stencil): Region[] =>
    regionsOf(marks, 'sides').filter((mark) => pixelsIn(mark).every((cell) => inside.bits[cell]));
  const ink = inkIn(cells, figure, body);
  const coloured = without(figure, ink);
  const drawn = either(unionOf(figure, enclosedIn(ink)), both(inside, linesOf(ink, coloured)));

  const nearDrawn = flankedBy(drawn, 'some');
  const patches = enclosedIn(otherColoursIn(cells, coloured, body)).filter(
    (patch) =>
      patch.area <= LARGEST_PATCH * areaOf(figure) &&
      (patch.area <= LARGEST_EYE || !pixelsIn(patch).some((cell) => nearDrawn.bits[cell])),
  );
  const spots = unionOf(figure, patches);
  const isGlint =
    areaOf(spots) === 1 &&
    chroma(colourAt(cells, pixelsOf(spots)[0])) > GLINT_CHROMA &&
    lightnessAt(cells, body) > LIGHTEST_INK - INK_RANGE;
  return without(figure, isGlint ? drawn : either(drawn, spots));
}
