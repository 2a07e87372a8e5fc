// What the editor's tools do to a mask, and to the place of the source under it.
import { GRID, isPainted, type Mask, maskFrom } from '../../core/mask.js';
import type { Rectangle, Work } from './work.js';

export type Cell = [row: number, column: number];
export type Canvas = Pick<Work, 'mask' | 'placement'>;

export const BLANK = maskFrom(() => false);
const LAST = GRID - 1;

export function sameMask(a: Mask, b: Mask): boolean {
  return a.every((row, i) => row === b[i]);
}

export function withCells(mask: Mask, cells: Cell[], painted: boolean, mirror: boolean): Mask {
  const isTouched = (row: number, column: number): boolean =>
    cells.some(([y, x]) => y === row && (x === column || (mirror && x === LAST - column)));
  return maskFrom((row, column) => (isTouched(row, column) ? painted : isPainted(mask, row, column)));
}

/** A quick stroke skips cells between two pointer events. */
export function cellsBetween([fromRow, fromColumn]: Cell, [toRow, toColumn]: Cell): Cell[] {
  const steps = Math.max(Math.abs(toRow - fromRow), Math.abs(toColumn - fromColumn), 1);
  const along = (from: number, to: number, step: number): number => Math.round(from + ((to - from) * step) / steps);
  return Array.from({ length: steps + 1 }, (_, i) => [along(fromRow, toRow, i), along(fromColumn, toColumn, i)]);
}

/** What leaves by one edge comes back by the other, so that nothing is lost. */
export function shifted({ mask, placement }: Canvas, down: number, right: number): Canvas {
  return {
    mask: maskFrom((row, column) => isPainted(mask, (row - down + GRID) % GRID, (column - right + GRID) % GRID)),
    placement: { ...placement, x: placement.x + right, y: placement.y + down },
  };
}

export function flippedAcross({ mask, placement }: Canvas): Canvas {
  return {
    mask: maskFrom((row, column) => isPainted(mask, row, LAST - column)),
    placement: { ...placement, x: GRID - placement.x, width: -placement.width },
  };
}

export function flippedOver({ mask, placement }: Canvas): Canvas {
  return { mask: mask.toReversed(), placement: { ...placement, y: GRID - placement.y, height: -placement.height } };
}

export function inverted(mask: Mask): Mask {
  return maskFrom((row, column) => !isPainted(mask, row, column));
}

/** Of the painted cells, or of the grid if there are none. */
export function boundsOf(mask: Mask): Rectangle {
  const rows = mask.filter((row) => row.includes('#'));
  if (rows.length === 0) return { x: 0, y: 0, width: GRID, height: GRID };
  const x = Math.min(...rows.map((row) => row.indexOf('#')));
  const y = mask.findIndex((row) => row.includes('#'));
  const right = Math.max(...rows.map((row) => row.lastIndexOf('#')));
  return { x, y, width: right + 1 - x, height: mask.findLastIndex((row) => row.includes('#')) + 1 - y };
}
