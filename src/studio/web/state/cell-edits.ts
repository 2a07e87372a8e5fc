// What the editor's tools do to the cells of a picture, and to the place of the source under it.
import { crayonsIn, MOST_CRAYONS, maskOfColours } from '../../../core/crayons.js';
import { GRID, type Mask, maskFrom } from '../../../core/mask.js';
import type { Box } from '../../../raster/box.js';

export type Cell = [row: number, column: number];
/** A picture's colours if it has any, and otherwise its mask. */
export type Cells = readonly string[];

/** A shift or a flip. */
export interface Move {
  cells(cells: Cells): Cells;
  box(box: Box): Box;
}

export const EMPTY = '.';
export const BLANK = maskFrom(() => false);
const LAST = GRID - 1;

export const cellsOf = ({ mask, colours }: { mask: Mask; colours?: Cells | null }): Cells => colours ?? mask;
export const sameCells = (a: Cells, b: Cells): boolean => a.every((row, i) => row === b[i]);

const cellsFrom = (at: (row: number, column: number) => string): Cells =>
  BLANK.map((line, row) => [...line].map((_, column) => at(row, column)).join(''));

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
export const shift = (down: number, right: number): Move => ({
  cells: (cells) => cellsFrom((row, column) => cells[(row - down + GRID) % GRID][(column - right + GRID) % GRID]),
  box: (box) => ({ ...box, x: box.x + right, y: box.y + down }),
});

export const FLIP_ACROSS: Move = {
  cells: (cells) => cellsFrom((row, column) => cells[row][LAST - column]),
  box: (box) => ({ ...box, x: GRID - box.x, width: -box.width }),
};

export const FLIP_OVER: Move = {
  cells: (cells) => cells.toReversed(),
  box: (box) => ({ ...box, y: GRID - box.y, height: -box.height }),
};

export const inverted = (mask: Mask): Mask => maskFrom((row, column) => mask[row][column] === EMPTY);

/** `under` shows wherever `over` is empty. */
export function layered(over: Cells, under: Cells | null): Cells {
  return cellsFrom((row, column) => over[row][column].replace(EMPTY, (under ?? BLANK)[row][column]));
}

/** A mask in the crayons that `colours` has in the same squares. The rest, and any crayons too many, get `ink`. */
export function colouredLike(mask: Mask, colours: Cells, ink: string): Cells {
  const kept = cellsFrom((row, column) => (mask[row][column] === EMPTY ? EMPTY : colours[row][column]));
  const used: string[] = crayonsIn(kept).slice(0, MOST_CRAYONS);
  const spare = used.length < MOST_CRAYONS || used.includes(ink) ? ink : used[0];
  return cellsFrom((row, column) =>
    mask[row][column] === EMPTY || used.includes(kept[row][column]) ? kept[row][column] : spare,
  );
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

/** Where `other` comes to lie, if it is shifted and flipped as `own` was to reach `placement`. */
export function movedLike(placement: Box, own: Box, other: Box): Box {
  const [across, down] = [Math.sign(placement.width), Math.sign(placement.height)];
  const [x, y] = [placement.x + across * (other.x - own.x), placement.y + down * (other.y - own.y)];
  return { x, y, width: across * other.width, height: down * other.height };
}

/** A source's drawing, shifted and flipped to lie at `placement`. */
export function placedAt(cells: Cells, { x, y, width, height }: Box): Cells {
  const own = boundsOf(maskOfColours(cells));
  const sourceOf = (place: number, start: number, length: number, ownStart: number): number => {
    const index = ownStart + (length > 0 ? place - start : start - 1 - place);
    return ((index % GRID) + GRID) % GRID;
  };
  return cellsFrom((row, column) => cells[sourceOf(row, y, height, own.y)][sourceOf(column, x, width, own.x)]);
}
