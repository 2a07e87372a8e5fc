// Recognises pixel art that fits the grid, however it was enlarged, and keeps it cell for cell.

import { GRID, type Mask } from '../../core/mask.js';
import { type Box, longerSide, placedIn, type Size, wholeOf, widened } from '../../raster/box.js';
import { colourAt, lightnessAt, pixelGap } from '../../raster/colour.js';
import { flattened, isOpaqueAt, type Raster } from '../../raster/raster.js';
import { boundsOf, emptyLike, inverse, type Stencil, stencilOf } from '../../raster/stencil.js';
import type { PictureOptions } from '../options.js';
import { fitOf, type Lattice, proposeLattices, type Spacing } from './1-lattice.js';
import { crispness, isMadeOfCells, readCells } from './2-cells.js';
import { figureOf } from './3-figure.js';
import { paintedCells } from './4-marks.js';

/** In cells. */
interface Grid {
  columns: number;
  rows: number;
}

const ONE_SHEET: Grid = { columns: GRID, rows: GRID };
/** A sprite of up to this size still fits one sheet, once it has given up the rows and columns that it misses least. */
const SQUEEZABLE: Grid = { columns: 18, rows: 18 };

export interface PixelArt {
  /** In one colour, at the size of the grid. */
  mask: Mask;
  /** One pixel for each cell of the mask: opaque on all of the sprite, its eyes too, and clear elsewhere. */
  cells: Raster;
  /** Where its painted cells lie in the raster. */
  box: Box;
}

// A square, a cross or a letter L fits a coarse grid too, and is better drawn large.
const LEAST_CELLS = 5;
// A sprite left at one pixel a cell stands on a small canvas; on a large one, so few pixels are a speck.
const LARGEST_NATIVE_CANVAS = 256;
const EACH_PIXEL: Spacing = { start: 0, pitch: 1, fit: 1, exact: true };
const NATIVE: Lattice = { across: EACH_PIXEL, down: EACH_PIXEL };

const GREY_SAMPLES = 4001;
const LIGHT_LEVEL = 200;

/** A grey that the opaque colours are far from, so that the edge of transparency shows. */
function contrastingGrey(raster: Raster): number {
  const stride = Math.ceil((raster.width * raster.height) / GREY_SAMPLES);
  let [light, dark] = [0, 0];
  for (let pixel = 0; pixel < raster.width * raster.height; pixel += stride) {
    if (!isOpaqueAt(raster, pixel)) continue;
    if (Math.min(...colourAt(raster, pixel)) > LIGHT_LEVEL) light++;
    else dark++;
  }
  return light > dark ? 0 : 255;
}

/** The whole sprite, and those cells of it that one colour paints. */
function cellsOfArt(cells: Raster, { threshold }: PictureOptions): { figure: Stencil; painted(): Stencil } {
  if (threshold === undefined) {
    const figure = figureOf(cells);
    return { figure, painted: () => paintedCells(cells, figure) };
  }
  const dark = stencilOf(cells, (cell) => isOpaqueAt(cells, cell) && Math.round(lightnessAt(cells, cell)) < threshold);
  return { figure: dark, painted: () => dark };
}

const fitsIn = ({ width, height }: Size, { columns, rows }: Grid): boolean => width <= columns && height <= rows;

/** For each cell of the grid, the cell of the art that lies there, if any. An odd spare cell goes below and to the right. */
function centredIn({ columns, rows }: Grid, { width }: Size, canvas: Box): (number | undefined)[][] {
  const [left, top] = [Math.floor((columns - canvas.width) / 2), Math.floor((rows - canvas.height) / 2)];
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => {
      const [x, y] = [column - left, row - top];
      const isOnCanvas = x >= 0 && x < canvas.width && y >= 0 && y < canvas.height;
      return isOnCanvas ? (canvas.y + y) * width + canvas.x + x : undefined;
    }),
  );
}

function placedOn(
  places: (number | undefined)[][],
  cells: Raster,
  figure: Stencil,
  painted: Stencil,
): Omit<PixelArt, 'box'> {
  const data = new Uint8Array(4 * places.length * places[0].length);
  places.flat().forEach((cell, i) => {
    if (cell !== undefined && figure.bits[cell]) data.set([...colourAt(cells, cell), 255], 4 * i);
  });
  return {
    mask: places.map((row) => row.map((cell) => (cell !== undefined && painted.bits[cell] ? '#' : '.')).join('')),
    cells: { width: places[0].length, height: places.length, data },
  };
}

const GROUND_TOLERANCE = 40;
// Past one sheet's size, a small picture with more colours than this is a thumbnail, with blended edges.
const MOST_SPRITE_COLOURS = 64;

/** At one pixel a cell: the image is that small, or all but that much of it is one colour. */
function isNative(flat: Raster, grid: Grid): boolean {
  if (fitsIn(flat, grid)) return true;
  if (longerSide(flat) > LARGEST_NATIVE_CANVAS) return false;
  const fitsGridOn = (ground: number): boolean => {
    const marked = emptyLike(flat);
    for (let pixel = 0, count = 0; pixel < marked.bits.length; pixel++) {
      if (pixelGap(flat, pixel, ground) <= GROUND_TOLERANCE) continue;
      if (++count > grid.columns * grid.rows) return false;
      marked.bits[pixel] = 1;
    }
    return fitsIn(boundsOf(marked), grid);
  };
  // The art may lie in one corner, but not in both.
  return fitsGridOn(0) || fitsGridOn(flat.width * flat.height - 1);
}

function latticesFor(flat: Raster, grid: Grid, isSqueezed: boolean): Lattice[] {
  if (isNative(flat, ONE_SHEET)) return [NATIVE];
  const enlarged = proposeLattices(flat, Math.max(grid.columns, grid.rows));
  const isSprite = isNative(flat, grid) && new Set(new Uint32Array(flat.data.buffer)).size <= MOST_SPRITE_COLOURS;
  if (isSqueezed) return isSprite ? [...enlarged, NATIVE] : enlarged;
  return isSprite
    ? [...enlarged.filter(({ across }) => across.exact && Number.isInteger(across.pitch)), NATIVE]
    : enlarged;
}

// The crispness of a likely guess and of a certain one.
const LIKELY = 0.85;
const CERTAIN = 0.95;
// A boxy thing fits a grid of fewer cells than this by chance, though not that closely.
const CELLS_BEYOND_CHANCE = 8;
const FIT_BEYOND_CHANCE = 0.98;

/** A style that was asked for overrides a guess, and so does a lack of room. Neither overrides art that is beyond doubt. */
function isConvincing(flat: Raster, lattice: Lattice, figure: Stencil, mayGuess: boolean): boolean {
  if (lattice.across.exact) return true;
  if (mayGuess) return crispness(flat, lattice, figure) >= LIKELY;
  const isBeyondChance = longerSide(boundsOf(figure)) >= CELLS_BEYOND_CHANCE || fitOf(lattice) > FIT_BEYOND_CHANCE;
  return isBeyondChance && crispness(flat, lattice, figure) >= CERTAIN;
}

export function findPixelArt(raster: Raster, options: PictureOptions = {}, room = ONE_SHEET): PixelArt | undefined {
  const { invert = false, style = 'auto' } = options;
  const largest = room.columns * room.rows === GRID * GRID && style === 'auto' && !invert ? SQUEEZABLE : room;
  const flat = flattened(raster, contrastingGrey(raster));
  for (const lattice of latticesFor(flat, largest, largest !== room)) {
    if (!isMadeOfCells(flat, lattice)) continue;
    const cells = readCells(raster, lattice);
    const { figure, painted } = cellsOfArt(cells, options);
    const bounds = boundsOf(figure);
    const grid = fitsIn(bounds, room) ? room : largest;
    if (!fitsIn(bounds, grid)) continue;
    // Any finer grid would only split these cells.
    if (longerSide(bounds) < (longerSide(raster) <= GRID ? 1 : LEAST_CELLS)) return undefined;
    if (!isConvincing(flat, lattice, figure, style === 'auto' && grid === room)) continue;
    const { across, down } = lattice;
    const inImage = {
      x: cells.left,
      y: cells.top,
      width: cells.width * across.pitch,
      height: cells.height * down.pitch,
    };
    // On its own canvas the art stays where it is; from a margin it is cut out and centred.
    const isOwnCanvas =
      fitsIn(cells, grid) &&
      Math.hypot(inImage.x, inImage.y, inImage.width - raster.width, inImage.height - raster.height) <
        2 + across.pitch / 16;
    const hasRim = invert && fitsIn({ width: bounds.width + 2, height: bounds.height + 2 }, grid);
    const places = centredIn(
      grid,
      cells,
      isOwnCanvas ? wholeOf(cells) : widened(bounds, Number(hasRim), wholeOf(cells)),
    );
    const flipped = (shape: Stencil): Stencil => (invert ? inverse(shape) : shape);
    return { ...placedOn(places, cells, flipped(figure), flipped(painted())), box: placedIn(inImage, cells, bounds) };
  }
  return undefined;
}
