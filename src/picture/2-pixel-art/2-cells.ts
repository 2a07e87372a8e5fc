// Reads the cells of a proposed grid, and checks that they account for the whole image.

import { clamp } from '../../core/arithmetic.js';
import { colourAt, colourGap, lightnessAt, type Rgb } from '../../raster/colour.js';
import { BESIDE } from '../../raster/morphology.js';
import type { Raster } from '../../raster/raster.js';
import { shareOf } from '../../raster/statistics.js';
import { isSet, pixelsOf, type Stencil } from '../../raster/stencil.js';
import { FEW_PIXELS, fitOf, type Lattice, LEAST_STEP, type Spacing } from './1-lattice.js';

/** One pixel for each cell, and where the first cell begins in the image. */
export interface Cells extends Raster {
  left: number;
  top: number;
}

// Grid lines and blur take up this much of a cell on each side; less is allowed where edges fit the grid loosely.
const [WIDE_RIM, NARROW_RIM] = [0.2, 0.07];
const CLOSE_FIT = 0.7;
const CORNERS = [0.12, 0.88];

const SAMPLES_PER_CELL = 9;
const COLOUR_TOLERANCE = 36;

/** A cell counts where its middle is in the image. */
function axisOf({ start, pitch }: Spacing, length: number): { first: number; count: number } {
  const first = start - Math.floor(start / pitch + 0.5) * pitch;
  return { first, count: Math.floor((length - first) / pitch + 0.5) };
}

/** The pixels of a cell that lie clear of its rim, and always its middle one. */
function pixelsAcross(from: number, pitch: number, rim: number, length: number): number[] {
  const pixels: number[] = [];
  const last = Math.min(length - 1, Math.floor(from + pitch * (1 - rim) - 0.5));
  const first = Math.max(0, Math.ceil(from + pitch * rim - 0.5));
  const count = Math.min(SAMPLES_PER_CELL, last - first + 1);
  for (let i = 0; i < count; i++) pixels.push(first + Math.round((i * (last - first)) / Math.max(1, count - 1)));
  return count > 0 ? pixels : [clamp(Math.floor(from + pitch / 2), 0, length - 1)];
}

// A cell's colour is read from its middle, this share of it in from each side.
const CORE_RIM = 0.4;

export function readCells(raster: Raster, { across, down }: Lattice): Cells {
  const [columns, rows] = [axisOf(across, raster.width), axisOf(down, raster.height)];
  const data = new Uint8Array(4 * columns.count * rows.count);
  for (let row = 0, to = 0; row < rows.count; row++) {
    const ys = pixelsAcross(rows.first + row * down.pitch, down.pitch, CORE_RIM, raster.height);
    for (let column = 0; column < columns.count; column++, to += 4) {
      const xs = pixelsAcross(columns.first + column * across.pitch, across.pitch, CORE_RIM, raster.width);
      for (let c = 0; c < 4; c++) {
        let sum = 0;
        for (const y of ys) for (const x of xs) sum += raster.data[4 * (y * raster.width + x) + c];
        data[to + c] = Math.round(sum / (xs.length * ys.length));
      }
    }
  }
  return { width: columns.count, height: rows.count, data, left: columns.first, top: rows.first };
}

// As a share of the step between the two tones.
const TONE_TOLERANCE = 0.25;

/** The step from the darkest cell to the lightest, where every cell is close to one of the two. */
export function twoToneContrast(cells: Raster): number | undefined {
  const lights = Array.from({ length: cells.width * cells.height }, (_, cell) => lightnessAt(cells, cell));
  const [darkest, lightest] = [lights.reduce((a, b) => Math.min(a, b)), lights.reduce((a, b) => Math.max(a, b))];
  const contrast = lightest - darkest;
  const isPure = (light: number): boolean => Math.min(light - darkest, lightest - light) < TONE_TOLERANCE * contrast;
  return contrast > 2 * COLOUR_TOLERANCE && lights.every(isPure) ? contrast : undefined;
}

/** The lightness that smooth enlargement would give at a place counted in cells. */
function blendAt(cells: Cells, x: number, y: number): number {
  const [left, top] = [Math.floor(x - 0.5), Math.floor(y - 0.5)];
  let blend = 0;
  for (let row = top; row <= top + 1; row++) {
    for (let column = left; column <= left + 1; column++) {
      const cell = clamp(row, 0, cells.height - 1) * cells.width + clamp(column, 0, cells.width - 1);
      blend += (1 - Math.abs(x - 0.5 - column)) * (1 - Math.abs(y - 0.5 - row)) * lightnessAt(cells, cell);
    }
  }
  return blend;
}

// Cells of a few pixels need fit only this well, and have next to no rim.
const SMALL_CELL_FIT = 0.5;
const NO_RIM = 0.01;
// A pixel strays when it is off by this share of the step between the two tones.
const STRAY_STEP = 0.22;
// In pixels.
const PITCH_SHOWING_CORNERS = 14;
// The shares of stray pixels that flaw a cell, and that rule out the whole grid.
const FLAWED_SHARE = 0.04;
const RUINED_SHARE = 0.2;
// A count of cells.
const MOST_FLAWED_CELLS = 2;

/**
 * Whether every cell is of one colour. In two tones a pixel may also lean towards the next cell, as far as smooth
 * enlargement would take it; a curve or a slant that cuts through a cell goes further than that.
 */
export function isMadeOfCells(raster: Raster, lattice: Lattice): boolean {
  const cells = readCells(raster, lattice);
  if (cells.data.length === 0) return false;
  if (lattice.across.exact) return true;
  const { across, down } = lattice;
  const contrast = twoToneContrast(cells);
  const fitsClosely = fitOf(lattice) > CLOSE_FIT;
  const isSmall = Math.min(across.pitch, down.pitch) < FEW_PIXELS;
  if (!contrast && fitOf(lattice) < (isSmall ? SMALL_CELL_FIT : CLOSE_FIT)) return false;

  const rim = isSmall ? NO_RIM : fitsClosely ? WIDE_RIM : NARROW_RIM;
  const isStray = (cell: number, x: number, y: number): boolean => {
    const pixel = y * raster.width + x;
    if (!contrast) {
      const apart = (c: number): boolean =>
        Math.abs(raster.data[4 * pixel + c] - cells.data[4 * cell + c]) > COLOUR_TOLERANCE;
      return apart(0) || apart(1) || apart(2);
    }
    const [light, own] = [lightnessAt(raster, pixel), lightnessAt(cells, cell)];
    if (Math.abs(light - own) < STRAY_STEP * contrast) return false;
    const blend = blendAt(cells, (x + 0.5 - cells.left) / across.pitch, (y + 0.5 - cells.top) / down.pitch);
    return light < Math.min(own, blend) - STRAY_STEP * contrast || light > Math.max(own, blend) + STRAY_STEP * contrast;
  };
  // A grid line strays along a whole side. A corner that strays alone is rounded, as a drawn icon's are.
  const isRounded = (row: number, column: number): boolean => {
    const isStrayAt = (x: number, y: number): boolean =>
      isStray(
        row * cells.width + column,
        clamp(Math.floor(cells.left + (column + x) * across.pitch), 0, raster.width - 1),
        clamp(Math.floor(cells.top + (row + y) * down.pitch), 0, raster.height - 1),
      );
    return CORNERS.some((x) => CORNERS.some((y) => isStrayAt(x, y) && !isStrayAt(x, 0.5) && !isStrayAt(0.5, y)));
  };
  const showsCorners = Boolean(contrast) && Math.min(across.pitch, down.pitch) > PITCH_SHOWING_CORNERS;
  let flawedCells = 0;
  for (let row = 0; row < cells.height; row++) {
    const ys = pixelsAcross(cells.top + row * down.pitch, down.pitch, rim, raster.height);
    for (let column = 0; column < cells.width; column++) {
      const xs = pixelsAcross(cells.left + column * across.pitch, across.pitch, rim, raster.width);
      let strays = 0;
      for (const y of ys) for (const x of xs) if (isStray(row * cells.width + column, x, y)) strays++;
      const share = strays / (xs.length * ys.length);
      if (share > FLAWED_SHARE || (showsCorners && isRounded(row, column))) flawedCells++;
      if (share > RUINED_SHARE || flawedCells > MOST_FLAWED_CELLS) return false;
    }
  }
  return true;
}

// Samples along a side of the outline, as shares of a cell, and how far to either side of it they are taken.
const ALONG_SIDE = [0.3, 0.5, 0.7];
const BESIDE_SIDE = 0.3;

/**
 * From 0 to 1: how much of the figure's outline shows in the image as a step, from one cell's colour to the next's.
 * A faint subject on a gradient passes for cells of one colour each, but its outline is not where theirs is.
 */
export function crispness(raster: Raster, { across, down }: Lattice, figure: Stencil): number {
  const cells = readCells(raster, { across, down });
  const colourNear = (x: number, y: number): Rgb => {
    const column = clamp(Math.floor(cells.left + x * across.pitch), 0, raster.width - 1);
    const row = clamp(Math.floor(cells.top + y * down.pitch), 0, raster.height - 1);
    return colourAt(raster, row * raster.width + column);
  };
  const steps = pixelsOf(figure).flatMap((cell) => {
    const [x, y] = [cell % cells.width, Math.floor(cell / cells.width)];
    return BESIDE.flatMap(([dx, dy]) => {
      const isInImage = x + dx >= 0 && x + dx < cells.width && y + dy >= 0 && y + dy < cells.height;
      if (!isInImage || isSet(figure, x + dx, y + dy)) return [];
      const [own, next] = [colourAt(cells, cell), colourAt(cells, cell + dy * cells.width + dx)];
      return ALONG_SIDE.map((along) => {
        const at = (out: number): Rgb =>
          colourNear(x + (dx ? 0.5 + dx * (0.5 + out) : along), y + (dy ? 0.5 + dy * (0.5 + out) : along));
        const tolerance = colourGap(own, next) / 3;
        const isStep = colourGap(own, next) > LEAST_STEP;
        return isStep && colourGap(at(-BESIDE_SIDE), own) < tolerance && colourGap(at(BESIDE_SIDE), next) < tolerance;
      });
    });
  });
  return steps.length > 0 ? shareOf(steps, Boolean) : 1;
}
