// What the editor's tools do to the cells of a picture, and to the place of the source under it.

import { maskOfColours } from '../../../core/crayons.js';
import { countSpaces, GRID, type Mask, maskFrom } from '../../../core/mask.js';
import type { Box } from '../../../raster/box.js';
import type { Work } from './parts.js';

export type Cell = [row: number, column: number];
/** A picture's colours if it has any, and otherwise its mask. */
export type Cells = readonly string[];
export type Canvas = { cells: Cells; placement: Box };
type Drawn = { mask: Mask; colours?: Cells | null };

export const EMPTY = '.';
export const BLANK = maskFrom(() => false);
const LAST = GRID - 1;

export const cellsOf = ({ mask, colours }: Drawn): Cells => colours ?? mask;
export const sameCells = (a: Cells, b: Cells): boolean => a.every((row, i) => row === b[i]);

const cellsFrom = (at: (row: number, column: number) => string): Cells =>
  BLANK.map((line, row) => [...line].map((_, column) => at(row, column)).join(''));

/** The parts of the work that hold these cells in place of its own. */
export function redrawn(work: Work, cells: Cells): Pick<Work, 'mask' | 'colours' | 'cleared'> {
  const mask = maskOfColours(cells);
  return { mask, colours: work.colours && cells, cleared: work.cleared || countSpaces(mask) === 0 };
}

export function withInk(cells: Cells, touched: Cell[], ink: string, mirror: boolean): Cells {
  const isTouched = (row: number, column: number): boolean =>
    touched.some(([y, x]) => y === row && (x === column || (mirror && x === LAST - column)));
  return cellsFrom((row, column) => (isTouched(row, column) ? ink : cells[row][column]));
}

/** A quick stroke skips cells between two pointer events. */
export function cellsBetween([fromRow, fromColumn]: Cell, [toRow, toColumn]: Cell): Cell[] {
  const steps = Math.max(Math.abs(toRow - fromRow), Math.abs(toColumn - fromColumn), 1);
  const along = (from: number, to: number, step: number): number => Math.round(from + ((to - from) * step) / steps);
  return Array.from({ length: steps + 1 }, (_, i) => [along(fromRow, toRow, i), along(fromColumn, toColumn, i)]);
}

/** What leaves by one edge comes back by the other, so that nothing is lost. */
export function shifted({ cells, placement }: Canvas, down: number, right: number): Canvas {
  return {
    cells: cellsFrom((row, column) => cells[(row - down + GRID) % GRID][(column - right + GRID) % GRID]),
    placement: { ...placement, x: placement.x + right, y: placement.y + down },
  };
}

export function flippedAcross({ cells, placement }: Canvas): Canvas {
  return {
    cells: cellsFrom((row, column) => cells[row][LAST - column]),
    placement: { ...placement, x: GRID - placement.x, width: -placement.width },
  };
}

export function flippedOver({ cells, placement }: Canvas): Canvas {
  return { cells: cells.toReversed(), placement: { ...placement, y: GRID - placement.y, height: -placement.height } };
}

export function inverted(cells: Cells, ink: string): Cells {
  return cellsFrom((row, column) => (cells[row][column] === EMPTY ? ink : EMPTY));
}

/** An edited mask in the colours of its source. What the source does not colour gets `ink`. */
export function colouredLike(mask: Mask, colours: Cells, ink: string): Cells {
  return cellsFrom((row, column) => (mask[row][column] === EMPTY ? EMPTY : colours[row][column].replace(EMPTY, ink)));
}

/** Of the painted cells, or of the grid if there are none. */
export function boundsOf(mask: Mask): Box {
  const rows = mask.filter((row) => row.includes('#'));
  if (rows.length === 0) return { x: 0, y: 0, width: GRID, height: GRID };
  const x = Math.min(...rows.map((row) => row.indexOf('#')));
  const y = mask.findIndex((row) => row.includes('#'));
  const right = Math.max(...rows.map((row) => row.lastIndexOf('#')));
  return { x, y, width: right + 1 - x, height: mask.findLastIndex((row) => row.includes('#')) + 1 - y };
}
