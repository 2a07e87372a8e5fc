// Shows the parts of a coloured mural by gaps alone, for painting with one pen or in outline.
import { type Colours, crayonAt, crayonsIn } from '../../core/crayons.js';
import type { Mask } from '../../core/mask.js';
import { ALL_ROUND, BESIDE, inland } from '../../raster/morphology.js';
import { pixelsIn, regionsOf, unionOf } from '../../raster/regions.js';
import { areaOf, either, inverse, isSet, type Stencil, stencilFrom, without } from '../../raster/stencil.js';
import { BARE, lookOf } from '../5-colour/swatches.js';

const lightAt = (colours: Colours, x: number, y: number): number => lookOf(crayonAt(colours, y, x) ?? BARE)[0];

/** Its edge, and the darker side of each border within it. */
export function hollowed(colours: Colours): Colours {
  const isSeam = (x: number, y: number): boolean =>
    BESIDE.some(([dx, dy]) => lightAt(colours, x + dx, y + dy) > lightAt(colours, x, y));
  return colours.map((row, y) => row.replace(/./g, (cell, x) => (isSeam(x, y) ? cell : BARE)));
}

/** A part is left white if it is this much lighter than the commonest crayon, in a tone's lightness. */
const MUCH_LIGHTER = 10;
// In cells.
const LARGEST_SPOT = 8;
const SHORTEST_GROOVE = 3;

/** Solid, but for its light parts, the spots on its dark ones, and grooves where two of those meet. The edge is whole. */
export function inOneColour(colours: Colours, shape: Stencil): Mask {
  const { width, height } = shape;
  const layers = crayonsIn(colours)
    .map((crayon) => ({ crayon, cells: stencilFrom(width, height, (x, y) => colours[y][x] === crayon) }))
    .sort((a, b) => areaOf(b.cells) - areaOf(a.cells));
  const lightest = lookOf(layers[0].crayon)[0] + MUCH_LIGHTER;
  const light = stencilFrom(width, height, (x, y) => isSet(shape, x, y) && lightAt(colours, x, y) > lightest);
  const touchesLight = (cell: number): boolean => BESIDE.some(([dx, dy]) => light.bits[cell + dy * width + dx]);
  const spots = unionOf(
    shape,
    layers
      .slice(1)
      .flatMap(({ cells }) => regionsOf(without(cells, light)))
      .filter((part) => part.area <= LARGEST_SPOT && !pixelsIn(part).some(touchesLight)),
  );
  const dark = without(shape, either(light, spots));
  const rankAt = (x: number, y: number): number =>
    isSet(dark, x, y) ? layers.findIndex(({ cells }) => isSet(cells, x, y)) : -1;
  const seams = stencilFrom(
    width,
    height,
    (x, y) =>
      isSet(dark, x, y) &&
      BESIDE.some(([dx, dy]) => isSet(dark, x + dx, y + dy) && rankAt(x + dx, y + dy) < rankAt(x, y)),
  );
  const grooves = regionsOf(without(seams, inverse(inland(dark, ALL_ROUND))));
  const long = grooves.filter(({ area }) => area >= SHORTEST_GROOVE);
  const painted = either(without(dark, unionOf(shape, long)), without(shape, inland(shape, 1)));
  return colours.map((row, y) => row.replace(/./g, (_, x) => (isSet(painted, x, y) ? '#' : '.')));
}
