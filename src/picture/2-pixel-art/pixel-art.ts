// Recognises pixel art of up to 12×12 cells, however it was enlarged, and keeps it cell for cell.

import { centredMask, GRID, type Mask } from '../../core/mask.js';
import { type Box, longerSide, placedIn, wholeOf, widened } from '../../raster/box.js';
import { colourAt, lightnessAt, pixelGap } from '../../raster/colour.js';
import { flattened, isOpaqueAt, type Raster } from '../../raster/raster.js';
import { boundsOf, emptyLike, type Stencil, stencilOf } from '../../raster/stencil.js';
import type { PictureOptions } from '../types.js';
import { type Lattice, proposeLattices } from './1-lattice.js';
import { isMadeOfCells, readCells } from './2-cells.js';
import { paintedCells } from './3-painted.js';

export interface PixelArt {
  mask: Mask;
  /** Where its painted cells lie in the raster. */
  box: Box;
}

// A square, a cross or a letter L fits a coarse grid too, and is better drawn large.
const LEAST_CELLS = 5;
// A sprite left at one pixel a cell stands on a small canvas; on a large one, so few pixels are a speck.
const LARGEST_NATIVE_CANVAS = 256;
const NATIVE: Lattice = { across: { start: 0, pitch: 1, fit: 1 }, down: { start: 0, pitch: 1, fit: 1 } };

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

function middleGrey(flat: Raster): number {
  let [darkest, lightest] = [255, 0];
  for (let pixel = 0; pixel < flat.width * flat.height; pixel += 7) {
    const light = lightnessAt(flat, pixel);
    if (light < darkest) darkest = light;
    if (light > lightest) lightest = light;
  }
  return (darkest + lightest) / 2;
}

function paintedOf(cells: Raster, { threshold }: PictureOptions): Stencil {
  if (threshold === undefined) return paintedCells(cells);
  return stencilOf(cells, (cell) => isOpaqueAt(cells, cell) && Math.round(lightnessAt(cells, cell)) < threshold);
}

/** On its own canvas the art stays where it is; from a margin it is cut out and centred. */
function maskOf(painted: Stencil, bounds: Box, isOwnCanvas: boolean, invert: boolean): Mask {
  const rim = invert && longerSide(bounds) <= GRID - 2 ? 1 : 0;
  const canvas = isOwnCanvas ? wholeOf(painted) : widened(bounds, rim, wholeOf(painted));
  return centredMask(
    canvas.height,
    canvas.width,
    (row, column) => Boolean(painted.bits[(canvas.y + row) * painted.width + canvas.x + column]) !== invert,
  );
}

const GROUND_TOLERANCE = 40;

/** At one pixel a cell: the image is that small, or all but that much of it is one colour. */
function isNative(flat: Raster): boolean {
  if (longerSide(flat) <= GRID) return true;
  if (longerSide(flat) > LARGEST_NATIVE_CANVAS) return false;
  const fitsGridOn = (ground: number): boolean => {
    const marked = emptyLike(flat);
    for (let pixel = 0, count = 0; pixel < marked.bits.length; pixel++) {
      if (pixelGap(flat, pixel, ground) <= GROUND_TOLERANCE) continue;
      if (++count > GRID ** 2) return false;
      marked.bits[pixel] = 1;
    }
    return longerSide(boundsOf(marked)) <= GRID;
  };
  // The art may lie in one corner, but not in both.
  return fitsGridOn(0) || fitsGridOn(flat.width * flat.height - 1);
}

export function findPixelArt(raster: Raster, options: PictureOptions = {}): PixelArt | undefined {
  const flat = flattened(raster, contrastingGrey(raster));
  const isOwnSize = isNative(flat);
  for (const lattice of isOwnSize ? [NATIVE] : proposeLattices(flat, middleGrey(flat))) {
    if (!isOwnSize && !isMadeOfCells(flat, lattice)) continue;
    const cells = readCells(raster, lattice);
    const painted = paintedOf(cells, options);
    const bounds = boundsOf(painted);
    if (longerSide(bounds) > GRID) continue;
    // Any finer grid would only split these cells.
    if (longerSide(bounds) < (longerSide(raster) <= GRID ? 1 : LEAST_CELLS)) return undefined;
    const { across, down } = lattice;
    const canvas = {
      x: cells.left,
      y: cells.top,
      width: cells.width * across.pitch,
      height: cells.height * down.pitch,
    };
    const isOwnCanvas =
      longerSide(cells) <= GRID &&
      Math.hypot(canvas.x, canvas.y, canvas.width - raster.width, canvas.height - raster.height) <
        2 + across.pitch / 16;
    return {
      mask: maskOf(painted, bounds, isOwnCanvas, options.invert ?? false),
      box: placedIn(canvas, cells, bounds),
    };
  }
  return undefined;
}
