// The cells of one grid, and what it costs to paint them one way or another.

import { GRID } from '../../../core/mask.js';
import type { Box } from '../../../raster/box.js';
import { nearestIn } from '../../../raster/distance.js';
import { labelsOf, regionsOf } from '../../../raster/regions.js';
import { boundsOf, type Stencil } from '../../../raster/stencil.js';
import { areaSumsOf, type Sums, sumAt } from '../../../raster/sums.js';
import { CANVAS, CELL, PIXELS, SIDE } from '../1-canvas/size.js';
import type { Figure } from '../2-figures/figures.js';
import { type Mirror, mirrorKept } from '../2-figures/mirror.js';
import { TELLING, TRUE_TO_SHAPE, type Trait, traitsOf } from '../3-traits.js';
import { cellSize, type Grid, inCells } from './grid.js';
import { MISSES, PATTERNS, placeOf, tableOf } from './misses.js';

/** A figure, measured once so that many grids can be tried on it quickly. */
export interface Target {
  figure: Figure;
  box: Box;
  traits: Trait[];
  mirror?: Mirror;
  inkSums: Sums;
  /** The sums of the mirror's lopsided pixels. */
  lopsidedSums?: Sums;
  /** For each pixel, which connected piece of the figure is nearest. */
  pieces: Uint8Array;
}

export function toTarget(figure: Figure): Target {
  const box = boundsOf(figure.ink);
  const mirror = figure.mirror && mirrorKept(figure.ink, figure.spots, figure.mirror);
  return {
    figure,
    box,
    mirror,
    traits: traitsOf(figure.ink, figure.faithful ? TRUE_TO_SHAPE : TELLING),
    inkSums: areaSumsOf(figure.ink),
    lopsidedSums: mirror?.lopsided && areaSumsOf(mirror.lopsided),
    pieces: nearestPieces(figure.ink),
  };
}

function nearestPieces(ink: Stencil): Uint8Array {
  const regions = regionsOf(ink);
  if (regions.length === 1) return new Uint8Array(PIXELS);
  const pieces = labelsOf(CANVAS, regions);
  const { pixel } = nearestIn(ink);
  for (let i = 0; i < PIXELS; i++) pieces[i] = pieces[pixel[i]];
  return pieces;
}

/** Cells are numbered row by row, with an empty border all round. */
export const STRIDE = GRID + 2;
export const CELLS = STRIDE * STRIDE;

/** A cell's eight neighbours, clockwise from above. The even ones share a side with it. */
export const AROUND = Int32Array.of(-STRIDE, 1 - STRIDE, 1, STRIDE + 1, STRIDE, STRIDE - 1, -1, -STRIDE - 1);

export function cellAt(row: number, column: number): number {
  return (row + 1) * STRIDE + column + 1;
}

const CORNER = 0.03;
const SOLID = { space: 0.04, touching: 0.3 };
/** The cost of each paint space, which keeps lines one cell thick, and of two cells that touch only at a corner. */
const PRICES = { fill: SOLID, detail: SOLID, outline: { space: 0.25, touching: 0 } };
/** How many corners each pattern of a 2×2 block has. Two means cells that touch only diagonally. */
const CORNERS = [0, 1, 1, 0, 1, 0, 2, 1, 1, 2, 0, 1, 0, 1, 1, 0];

function addMisses(blockCosts: Float32Array, block: number, place: number, weight: number): void {
  for (let pattern = 0; pattern < PATTERNS; pattern++) blockCosts[block + pattern] += weight * MISSES[place + pattern];
}

// Two cells still change together with this much of a cell's area unmatched.
const SLIGHTLY_LOPSIDED = 0.12;

/**
 * The cost of a painting is a sum over single cells (area painted or left out wrongly) and over 2×2 blocks (centre
 * lines lost, ragged corners). Both are tabulated when a grid is laid, so trying a cell takes five look-ups.
 */
export class Board {
  readonly painted = new Uint8Array(CELLS);
  /** Whether a cell lies on the grid. */
  readonly usable = new Uint8Array(CELLS);
  /** The cell that mirrors each and so changes with it, or else itself. */
  readonly twin = new Uint8Array(CELLS);
  /** One cell of each pair. */
  readonly leaders = new Uint8Array(CELLS);
  leaderCount = 0;
  /** Any fraction will do until a grid is laid: it has V8 store the field as a float from the start. */
  cost = 0.5;
  spaces = 0;
  grid: Grid = { xs: [], ys: [] };
  private readonly cellCosts = new Float64Array(CELLS);
  /** A block is numbered as its top left cell. */
  private readonly blockCosts = new Float32Array(CELLS * 16);
  private readonly blankCosts = new Float32Array(CELLS * 16);
  private readonly patterns = new Uint8Array(CELLS);
  private readonly areas = new Float64Array(CELLS);

  private readonly tables: Int32Array;

  constructor(readonly target: Target) {
    this.tables = Int32Array.from(target.traits, tableOf);
    const { touching } = PRICES[target.figure.style];
    for (let i = 0; i < CELLS * 16; i++) {
      this.blankCosts[i] = CORNER * CORNERS[i & 15] + (CORNERS[i & 15] === 2 ? touching : 0);
    }
  }

  /** Lays a grid, and paints the cells that are mostly ink. */
  lay(grid: Grid): void {
    this.grid = grid;
    this.painted.fill(0);
    this.patterns.fill(0);
    this.spaces = 0;
    this.cost = (this.target.inkSums.totals.at(-1) as number) / (CELL * CELL);
    this.priceBlocks();
    this.priceCells();
    this.pairTwins();
    for (let k = 0; k < this.leaderCount; k++) if (this.cellCosts[this.leaders[k]] < 0) this.flip(this.leaders[k]);
  }

  /** Changes a cell and its twin. */
  flip(cell: number): void {
    this.flipAlone(cell);
    if (this.twin[cell] !== cell) this.flipAlone(this.twin[cell]);
  }

  private flipAlone(cell: number): void {
    const { patterns, painted } = this;
    this.cost += this.changeAlone(cell);
    patterns[cell] ^= 1;
    patterns[cell - 1] ^= 2;
    patterns[cell - STRIDE] ^= 4;
    patterns[cell - STRIDE - 1] ^= 8;
    painted[cell] ^= 1;
    this.spaces += painted[cell] ? 1 : -1;
  }

  /** What changing a cell and its twin would add to the cost. It is exact unless the two touch. */
  change(cell: number): number {
    return this.changeAlone(cell) + (this.twin[cell] === cell ? 0 : this.changeAlone(this.twin[cell]));
  }

  /** What changing this one cell would add to the cost. */
  changeAlone(cell: number): number {
    const { patterns, blockCosts } = this;
    const a = 16 * cell + patterns[cell];
    const b = 16 * (cell - 1) + patterns[cell - 1];
    const c = 16 * (cell - STRIDE) + patterns[cell - STRIDE];
    const d = 16 * (cell - STRIDE - 1) + patterns[cell - STRIDE - 1];
    const before = blockCosts[a] + blockCosts[b] + blockCosts[c] + blockCosts[d];
    const after = blockCosts[a ^ 1] + blockCosts[b ^ 2] + blockCosts[c ^ 4] + blockCosts[d ^ 8];
    return after - before + (1 - 2 * this.painted[cell]) * this.cellCosts[cell];
  }

  private priceBlocks(): void {
    const { xs, ys } = this.grid;
    const { blockCosts } = this;
    const { traits } = this.target;
    let cost = 0;
    blockCosts.set(this.blankCosts);
    for (let k = 0; k < traits.length; k++) {
      const { x, y, kind, weight } = traits[k];
      const u = inCells(xs, x) + 1;
      const v = inCells(ys, y) + 1;
      if (u < 0 || v < 0 || u >= xs.length || v >= ys.length) {
        cost += kind === 'gap' ? 0 : weight;
        continue;
      }
      const place = this.tables[k] + placeOf(u, v);
      addMisses(blockCosts, PATTERNS * ((v | 0) * STRIDE + (u | 0)), place, weight);
      cost += weight * MISSES[place];
    }
    this.cost += cost;
  }

  private priceCells(): void {
    const { xs, ys } = this.grid;
    const { space } = PRICES[this.target.figure.style];
    const inks = this.measure(this.target.inkSums);
    this.usable.fill(0);
    for (let row = 0; row < ys.length - 1; row++) {
      for (let column = 0; column < xs.length - 1; column++) {
        const cell = cellAt(row, column);
        const whole = (xs[column + 1] - xs[column]) * (ys[row + 1] - ys[row]);
        this.cellCosts[cell] = (whole - 2 * inks[cell]) / (CELL * CELL) + space;
        this.usable[cell] = 1;
      }
    }
  }

  /** The set area within each cell, good until the next call. */
  private measure(sums: Sums): Float64Array {
    const { xs, ys } = this.grid;
    const { areas } = this;
    for (let row = 0; row < ys.length; row++) {
      for (let column = 0; column < xs.length; column++)
        areas[row * STRIDE + column] = sumAt(sums, xs[column], ys[row]);
    }
    for (let cell = ys.length * STRIDE - 1; cell > STRIDE; cell--) {
      areas[cell] += areas[cell - STRIDE - 1] - areas[cell - 1] - areas[cell - STRIDE];
    }
    return areas;
  }

  private pairTwins(): void {
    const { twin, usable } = this;
    const { xs, ys } = this.grid;
    const { mirror, lopsidedSums } = this.target;
    const slight = SLIGHTLY_LOPSIDED * cellSize(xs) * cellSize(ys);
    const lopsided = lopsidedSums && this.measure(lopsidedSums);
    this.leaderCount = 0;
    for (let cell = STRIDE; cell < CELLS; cell++) {
      if (!usable[cell]) continue;
      const image = mirror ? cell + xs.length - 2 * (cell % STRIDE) : cell;
      twin[cell] = lopsided && lopsided[cell] + lopsided[image] > slight ? cell : image;
      if (twin[cell] >= cell) this.leaders[this.leaderCount++] = cell;
    }
  }

  /** The canvas pixel at the centre of a cell. */
  pixelAt(cell: number): number {
    const { xs, ys } = this.grid;
    const column = cell % STRIDE;
    const row = (cell - column) / STRIDE;
    const x = Math.min(SIDE - 1, Math.max(0, (xs[column - 1] + xs[column]) >> 1));
    const y = Math.min(SIDE - 1, Math.max(0, (ys[row - 1] + ys[row]) >> 1));
    return y * SIDE + x;
  }
}
