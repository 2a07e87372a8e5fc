// A grid of cells laid over a subject, and what of the subject falls in each cell.
import type { Size } from '../raster/box.js';
import { thinned } from '../raster/morphology.js';
import { pixelsOf, type Stencil } from '../raster/stencil.js';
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
