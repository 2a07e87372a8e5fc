// Decides which cells of pixel art are the picture and which are its background.

import { GRID } from '../../core/mask.js';
import { type Box, longerSide, ringOf, wholeOf, widened } from '../../raster/box.js';
import { chroma, colourAt, colourGap, lightnessAt, medianColour, pixelGap } from '../../raster/colour.js';
import { opaqueIn, type Raster } from '../../raster/raster.js';
import { regionsOf, touchesEdge, unionOf } from '../../raster/regions.js';
import { bestSplit, shareOf } from '../../raster/statistics.js';
import { areaOf, boundsOf, inverse, pixelsOf, type Stencil, stencilOf } from '../../raster/stencil.js';
import { twoToneContrast } from './2-cells.js';

const SAME_COLOUR = 20;
// Two shades of one colour, as in a sky of several bands, are no further apart than this.
const SAME_TONE = 3 * SAME_COLOUR;
const GREY_CHROMA = 45;
const LEAST_CANVAS = 5;

function cellsIn({ width }: Raster, box: Box): number[] {
  return Array.from(
    { length: box.width * box.height },
    (_, i) => (box.y + Math.floor(i / box.width)) * width + box.x + (i % box.width),
  );
}

function cornersOf({ width }: Raster, box: Box): number[] {
  const [top, bottom] = [box.y * width + box.x, (box.y + box.height - 1) * width + box.x];
  return [top, top + box.width - 1, bottom, bottom + box.width - 1];
}

/** The one of `among` that scores most. */
export function bestOf(among: number[], score: (cell: number) => number): number {
  const scores = among.map(score);
  return among[scores.indexOf(Math.max(...scores))];
}

/** The share of `among` that has the colour of that cell. */
export const shareLike = (cells: Raster, cell: number, among: number[]): number =>
  shareOf(among, (other) => pixelGap(cells, cell, other) <= SAME_COLOUR);

function darkCells(cells: Raster): Stencil {
  const lights = Uint8Array.from({ length: cells.width * cells.height }, (_, cell) => lightnessAt(cells, cell));
  const split = bestSplit(lights);
  return stencilOf(cells, (cell) => lights[cell] <= split);
}

/** The dark cells, where the art is in one ink on white or grey, or the negative of that. */
function inkOf(cells: Raster): Stencil | undefined {
  if (!twoToneContrast(cells)) return undefined;
  const dark = darkCells(cells);
  const [inked, pale] = [pixelsOf(dark), pixelsOf(inverse(dark))];
  // A pale colour on white is a third tone, though not in lightness.
  if (![inked, pale].every((tone) => tone.every((cell) => pixelGap(cells, cell, tone[0]) < SAME_TONE)))
    return undefined;
  const isGrey = (tone: number[]): boolean => chroma(medianColour(cells, tone)) < GREY_CHROMA;
  const isOnColour = !isGrey(inked) && cornersOf(cells, wholeOf(cells)).every((cell) => dark.bits[cell]);
  return isGrey(pale) && !isOnColour ? dark : undefined;
}

// Art is light on dark only where this much of its edge is dark.
const DARK_EDGE_SHARE = 0.7;
// Three corners of four.
const WHITE_CORNER_SHARE = 0.7;

/** Dark is the figure, unless the art is plainly light on dark. */
function figureOfTwoTones(cells: Raster, dark: Stencil): Stencil {
  if (shareOf(ringOf(cells), (cell) => dark.bits[cell]) < DARK_EDGE_SHARE || areaOf(dark) < dark.bits.length / 2)
    return dark;
  // A white canvas in a dark margin has white corners and is mostly white. A white figure is not.
  const light = inverse(dark);
  const box = boundsOf(light);
  const canvas = new Set(cellsIn(cells, box));
  const isCanvas =
    longerSide(cells) > GRID &&
    areaOf(light) > canvas.size / 2 &&
    shareOf(cornersOf(cells, box), (cell) => light.bits[cell]) > WHITE_CORNER_SHARE;
  return isCanvas ? stencilOf(cells, (cell) => dark.bits[cell] && canvas.has(cell)) : light;
}

const WHITE_LEVEL = 235;
const MOST_SAMPLES = 200;

/**
 * A cell of each colour of the background. A sprite may fill most of its canvas's edge, but seldom the corners, and
 * its own colour is the one in the middle. More colours join the first along the edge: shades of it that reach across
 * the canvas, and ground under a level horizon.
 */
function groundsIn(cells: Raster, box: Box): number[] {
  const inBox = cellsIn(cells, box);
  const edge = ringOf(box).map((i) => inBox[i]);
  const corners = cornersOf(cells, box);
  const core = cellsIn(cells, widened(box, -Math.min(box.width, box.height) / 4, box));
  const middle = core.filter((_, i) => i % Math.ceil(core.length / MOST_SAMPLES) === 0);
  const first = bestOf(edge, (cell) => {
    const alike = (among: number[]): number => shareLike(cells, cell, among);
    return 1.5 * alike(corners) + alike(edge) - alike(middle) / 2;
  });
  const isLike = (a: number, b: number): boolean => pixelGap(cells, a, b) <= SAME_COLOUR;
  const rowOf = (cell: number): number => Math.floor(cell / cells.width);
  const reachesAcross = (cell: number): boolean => {
    const same = edge.filter((other) => isLike(cell, other));
    const spans = (places: number[], length: number): boolean =>
      Math.max(...places) - Math.min(...places) === length - 1;
    const columns = same.map((other) => other % cells.width);
    return spans(columns, box.width) || spans(same.map(rowOf), box.height);
  };
  const isHorizon = (sky: number, land: number): boolean => {
    if (Math.min(...colourAt(cells, sky)) > WHITE_LEVEL || land !== sky + cells.width) return false;
    const skyline = inBox.filter((cell) => isLike(cell, land) && isLike(cell - cells.width, sky));
    const left = rowOf(land) * cells.width + box.x;
    return (
      skyline.every((cell) => rowOf(cell) === rowOf(land)) &&
      [left, left + box.width - 1].every((cell) => skyline.includes(cell)) &&
      corners.slice(2).every((corner) => pixelGap(cells, corner, land) < SAME_TONE)
    );
  };

  const grounds = [first];
  const isGround = (cell: number): boolean => grounds.some((ground) => isLike(cell, ground));
  const joins = (cell: number, i: number): boolean => {
    if (isGround(cell) || shareLike(cells, cell, middle) > 0.5) return false;
    const beside = [edge.at(i - 1) ?? cell, edge[(i + 1) % edge.length]].filter(isGround);
    const isShade = (corners.includes(cell) ? grounds : beside).some(
      (other) => pixelGap(cells, cell, other) < SAME_TONE,
    );
    return beside.some((other) => isLike(cell, other) || isHorizon(other, cell)) || (isShade && reachesAcross(cell));
  };
  for (let next = edge.find(joins); next !== undefined; next = edge.find(joins)) grounds.push(next);
  return grounds;
}

function differingIn(cells: Raster, box: Box): Stencil {
  const inBox = cellsIn(cells, box);
  const grounds = groundsIn(cells, box);
  const apartFrom = (colours: number[]): number[] =>
    inBox.filter((cell) => colours.every((ground) => pixelGap(cells, cell, ground) > SAME_COLOUR));
  // Stripes and nothing else are a picture of their own, as a flag is.
  const differing = new Set([grounds, grounds.slice(0, 1)].map(apartFrom).find(({ length }) => length > 0));
  return stencilOf(cells, (cell) => differing.has(cell));
}

const BLACK_LEVEL = 70;
const PALE_LEVEL = 200;
const LEAST_BLACK_SHARE = 0.15;

/** The black cells of a figure, where the rest of it is white. */
export function blackCells(cells: Raster, figure: Stencil): Stencil | undefined {
  const black = stencilOf(cells, (cell) => figure.bits[cell] && Math.max(...colourAt(cells, cell)) < BLACK_LEVEL);
  const isWhite = (cell: number): boolean => Math.min(...colourAt(cells, cell)) > PALE_LEVEL;
  const isMixed = areaOf(black) > LEAST_BLACK_SHARE * areaOf(figure) && areaOf(black) < areaOf(figure);
  return isMixed && pixelsOf(figure).every((cell) => black.bits[cell] || isWhite(cell)) ? black : undefined;
}

function apartFromGround(cells: Raster): Stencil {
  const opaque = opaqueIn(cells);
  const isOpaque = areaOf(opaque) === opaque.bits.length;
  const ink = isOpaque && inkOf(cells);
  if (ink) return figureOfTwoTones(cells, ink);
  const figure = isOpaque ? differingIn(cells, boundsOf(opaque)) : opaque;
  // A full rectangle is a canvas in a margin of another colour.
  const box = boundsOf(figure);
  if (areaOf(figure) < box.width * box.height || Math.min(box.width, box.height) < LEAST_CANVAS) return figure;
  const within = blackCells(cells, figure) ?? differingIn(cells, box);
  return areaOf(within) > 0 ? within : figure;
}

/** As a share of the canvas. */
const LARGEST_FEATURE = 0.25;
/** In cells. */
const LARGEST_TILE = 16;
const [LEAST_FEATURES, LEAST_PIECES] = [2, 3];

/**
 * All of the sprite, in whatever colours. A body that covers most of the edge passes for the background, and leaves
 * only scraps: its eyes and mouth inside, and what there is of the true background along the edge.
 */
export function figureOf(cells: Raster): Stencil {
  const figure = apartFromGround(cells);
  if (opaqueIn(cells).bits.includes(0) || !figure.bits.includes(0)) return figure;
  const body = medianColour(cells, pixelsOf(inverse(figure)));
  const pieces = regionsOf(stencilOf(cells, (cell) => colourGap(colourAt(cells, cell), body) > SAME_TONE));
  const outer = pieces.filter((piece) => touchesEdge(piece, cells));
  const isScraps =
    pieces.length >= LEAST_PIECES &&
    pieces.length - outer.length >= LEAST_FEATURES &&
    pieces.every(({ area }) => area < LARGEST_FEATURE * figure.bits.length);
  if (!isScraps) return figure;
  const gaps = unionOf(cells, outer);
  const hasOneGround = pixelsOf(gaps).every((cell, _, [first]) => pixelGap(cells, cell, first) < SAME_TONE);
  // With no background at all, it is a tile: small, and in a colour that no paper or screen has.
  const isBody =
    outer.length > 0
      ? hasOneGround &&
        Math.min(...body) < PALE_LEVEL &&
        cornersOf(cells, wholeOf(cells)).some((cell) => gaps.bits[cell])
      : chroma(body) >= GREY_CHROMA && longerSide(cells) <= LARGEST_TILE;
  return isBody ? inverse(gaps) : figure;
}
