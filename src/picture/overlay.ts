// A grid of cells laid over a subject, what of the subject falls in each cell, and which cells make its shape.

import { GRID, type Tiles } from '../core/mask.js';
import type { Size } from '../raster/box.js';
import { grown, thickParts, thinned } from '../raster/morphology.js';
import { regionsOf, unionOf } from '../raster/regions.js';
import { inverse, padded, pixelsOf, type Stencil, stencilOf, without } from '../raster/stencil.js';
import { cellSize, type Grid, inCells } from './4-reduce/4-fit/grid.js';

/** Cells are numbered row by row, as the pixels of a stencil are. */
export class Overlay implements Size {
  readonly width: number;
  readonly height: number;
  /** The side of a cell, in the subject's pixels. */
  readonly cell: number;
  /** For each column and row of pixels, that of its cell. */
  private readonly columns: number[];
  private readonly rows: number[];

  /** The grid's lines are in the subject's pixels. */
  constructor(
    readonly grid: Grid,
    private readonly subject: Size,
  ) {
    const { xs, ys } = grid;
    [this.width, this.height] = [xs.length - 1, ys.length - 1];
    this.cell = Math.sqrt(cellSize(xs) * cellSize(ys));
    const along = (lines: number[], length: number): number[] =>
      Array.from({ length }, (_, i) => Math.min(lines.length - 2, Math.max(0, Math.round(inCells(lines, i + 0.5)))));
    [this.columns, this.rows] = [along(xs, subject.width), along(ys, subject.height)];
  }

  cellOf(pixel: number): number {
    const { width } = this.subject;
    return this.rows[Math.floor(pixel / width)] * this.width + this.columns[pixel % width];
  }

  /** The share of each cell that the set covers. */
  cover(stencil: Stencil): Float32Array {
    const cover = new Float32Array(this.width * this.height);
    for (const pixel of pixelsOf(stencil)) cover[this.cellOf(pixel)] += 1 / this.cell ** 2;
    return cover;
  }

  /**
   * The cells that draw thin parts as lines: those in which a centre line passes through the diamond between the
   * midpoints of the sides. Such cells join at least at their corners, and are never two abreast.
   */
  traced(thin: Stencil): Stencil {
    const { width, height, grid } = this;
    const bits = new Uint8Array(width * height);
    // Half a pixel's slack, or a line could step over the tip of a diamond.
    const reach = 0.5 + 0.5 / this.cell;
    for (const pixel of pixelsOf(thinned(thin))) {
      const cell = this.cellOf(pixel);
      const across = inCells(grid.xs, (pixel % thin.width) + 0.5) - (cell % width);
      const down = inCells(grid.ys, Math.floor(pixel / thin.width) + 0.5) - Math.floor(cell / width);
      if (Math.abs(across) + Math.abs(down) <= reach) bits[cell] = 1;
    }
    return { width, height, bits };
  }
}

/** A subject is widened or heightened by up to this factor to fill more of the grid. */
const MOST_STRETCH = 1.06;

/** The subject, as large as the tiles allow. The overlay has only the cells that it spans. */
export function overlayOn(subject: Size, tiles: Tiles): Overlay {
  const [columns, rows] = [GRID * tiles.columns, GRID * tiles.rows];
  const cell = Math.max(subject.width / columns, subject.height / rows);
  const lines = (length: number, most: number): number[] => {
    const exact = length / cell;
    const count = exact * MOST_STRETCH >= most ? most : Math.max(1, Math.round(exact));
    return Array.from({ length: count + 1 }, (_, i) => (i * length) / count);
  };
  return new Overlay({ xs: lines(subject.width, columns), ys: lines(subject.height, rows) }, subject);
}

// In cells: the radius of the widest part that is drawn as a line, and of the widest gap.
const LINE_RADIUS = 0.62;
const GAP_RADIUS = 0.5;
// Shares of a cell.
const NEARLY_FULL = 0.8;
const FAINTEST_LINE = 0.04;
const FAINTEST_GAP = 0.2;
const SMALLEST_PIECE = 2;

/** The parts that a disc of that radius cannot reach. */
function thinParts(stencil: Stencil, radius: number): Stencil {
  return without(stencil, grown(thickParts(stencil, radius), 1));
}

/** On a mural's grid. Thin parts and narrow gaps are kept. */
export function shapeOf(ink: Stencil, overlay: Overlay): Stencil {
  const margin = Math.ceil(overlay.cell) + 2;
  const room = padded(ink, margin);
  const lines = padded(thinParts(room, LINE_RADIUS * overlay.cell), -margin);
  const gaps = padded(thinParts(inverse(room), GAP_RADIUS * overlay.cell), -margin);
  const [cover, lineCover, gapCover] = [ink, lines, gaps].map((stencil) => overlay.cover(stencil));
  const [line, gap] = [overlay.traced(ink), overlay.traced(gaps)];
  const shape = stencilOf(overlay, (cell) => {
    if (line.bits[cell] && lineCover[cell] > FAINTEST_LINE) return true;
    if (gap.bits[cell] && gapCover[cell] > FAINTEST_GAP) return false;
    return cover[cell] - lineCover[cell] / 2 >= 0.5 || cover[cell] > NEARLY_FULL;
  });
  const isTelling = ({ area, runs: [[first]] }: ReturnType<typeof regionsOf>[number]): boolean =>
    area >= SMALLEST_PIECE || cover[first] > FAINTEST_GAP;
  return unionOf(shape, regionsOf(shape).filter(isTelling));
}
