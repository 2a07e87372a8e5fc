// Decides which cells of pixel art are the picture and which are its background.

import { GRID } from '../../core/mask.js';
import { type Box, longerSide, ringOf } from '../../raster/box.js';
import { colourAt, colourGap, lightnessAt } from '../../raster/colour.js';
import { opaqueIn, type Raster } from '../../raster/raster.js';
import { bestSplit, shareOf } from '../../raster/statistics.js';
import { areaOf, boundsOf, inverse, pixelsOf, type Stencil, stencilOf } from '../../raster/stencil.js';
import { twoToneContrast } from './2-cells.js';

const SAME_COLOUR = 20;
const LEAST_CANVAS = 5;

function cellsIn({ width }: Raster, box: Box): number[] {
  return Array.from(
    { length: box.width * box.height },
    (_, i) => (box.y + Math.floor(i / box.width)) * width + box.x + (i % box.width),
  );
}

const BLACK_LEVEL = 70;
const WHITE_LEVEL = 200;
const LEAST_BLACK_SHARE = 0.15;

/** Those of `among` that are black, where the rest are white. */
function blackCells(cells: Raster, among: number[]): Stencil | undefined {
  const isBlack = (cell: number): boolean => Math.max(...colourAt(cells, cell)) < BLACK_LEVEL;
  const isWhite = (cell: number): boolean => Math.min(...colourAt(cells, cell)) > WHITE_LEVEL;
  const black = new Set(among.filter(isBlack));
  const isMixed = black.size > LEAST_BLACK_SHARE * among.length && black.size < among.length;
  return isMixed && among.every((cell) => black.has(cell) || isWhite(cell))
    ? stencilOf(cells, (cell) => black.has(cell))
    : undefined;
}

function darkCells(cells: Raster): Stencil {
  const lights = Uint8Array.from({ length: cells.width * cells.height }, (_, cell) => lightnessAt(cells, cell));
  const split = bestSplit(lights);
  return stencilOf(cells, (cell) => lights[cell] <= split);
}

// Art is light on dark only where this much of its edge is dark.
const DARK_EDGE_SHARE = 0.7;
// Three corners of four.
const WHITE_CORNER_SHARE = 0.7;

/** Dark is painted, unless the art is plainly light on dark. */
function paintedOfTwoTones(cells: Raster, dark: Stencil): Stencil {
  if (shareOf(ringOf(cells), (cell) => dark.bits[cell]) < DARK_EDGE_SHARE || areaOf(dark) < dark.bits.length / 2)
    return dark;
  // A white canvas in a dark margin has white corners and is mostly white. A white figure is not.
  const light = inverse(dark);
  const box = boundsOf(light);
  const canvas = cellsIn(cells, box);
  const corners = [0, box.width - 1, canvas.length - box.width, canvas.length - 1].map((i) => canvas[i]);
  const isCanvas =
    longerSide(cells) > GRID &&
    areaOf(light) > canvas.length / 2 &&
    shareOf(corners, (cell) => light.bits[cell]) > WHITE_CORNER_SHARE;
  return isCanvas ? stencilOf(cells, (cell) => dark.bits[cell] && canvas.includes(cell)) : light;
}

/** The cells that differ from the commonest colour along the edge of the box. */
function differingIn(cells: Raster, box: Box): Stencil {
  const inBox = cellsIn(cells, box);
  const edge = ringOf(box).map((i) => colourAt(cells, inBox[i]));
  const votes = edge.map((colour) => shareOf(edge, (other) => colourGap(colour, other) <= SAME_COLOUR));
  const ground = edge[votes.indexOf(Math.max(...votes))];
  const differing = new Set(inBox.filter((cell) => colourGap(colourAt(cells, cell), ground) > SAME_COLOUR));
  return stencilOf(cells, (cell) => differing.has(cell));
}

export function paintedCells(cells: Raster): Stencil {
  const opaque = opaqueIn(cells);
  const isOpaque = areaOf(opaque) === opaque.bits.length;
  if (isOpaque && twoToneContrast(cells)) {
    // A pale colour on white is a third tone, though not in lightness.
    const dark = darkCells(cells);
    const pale = pixelsOf(inverse(dark)).map((cell) => colourAt(cells, cell));
    if (pale.every((colour) => colourGap(colour, pale[0]) < 3 * SAME_COLOUR)) return paintedOfTwoTones(cells, dark);
  }
  const figure = isOpaque ? differingIn(cells, boundsOf(opaque)) : opaque;
  const black = blackCells(cells, pixelsOf(figure));
  if (black) return black;
  // A full rectangle is a canvas in a margin of another colour.
  const box = boundsOf(figure);
  const isCanvas = areaOf(figure) === box.width * box.height && Math.min(box.width, box.height) >= LEAST_CANVAS;
  const within = isCanvas ? differingIn(cells, box) : figure;
  return areaOf(within) > 0 ? within : figure;
}
