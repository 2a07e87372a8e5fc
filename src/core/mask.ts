// The 12×12 picture that a puzzle hides, and the larger one that a mural's tiles make together.

export const GRID = 12;

/** Twelve rows of twelve cells for each tile, top row first: `#` is a paint space and `.` is empty. */
export type Mask = readonly string[];

/** How many sheets a picture covers. */
export interface Tiles {
  columns: number;
  rows: number;
}

export const ONE_TILE: Tiles = { columns: 1, rows: 1 };
/** Along either side of a mural. */
export const MOST_TILES = 6;

/** Rows and columns count from 0. */
export function maskFrom(painted: (row: number, column: number) => boolean, tiles = ONE_TILE): Mask {
  return Array.from({ length: GRID * tiles.rows }, (_, row) =>
    Array.from({ length: GRID * tiles.columns }, (_, column) => (painted(row, column) ? '#' : '.')).join(''),
  );
}

/** Centres a picture of up to 12×12 cells. An odd spare cell goes below and to the right. */
export function centredMask(height: number, width: number, painted: (row: number, column: number) => boolean): Mask {
  const top = Math.floor((GRID - height) / 2);
  const left = Math.floor((GRID - width) / 2);
  return maskFrom((row, column) => {
    const [y, x] = [row - top, column - left];
    return y >= 0 && y < height && x >= 0 && x < width && painted(y, x);
  });
}

/** The fewest tiles that hold these rows of cells. */
export function tilesOf(cells: readonly string[]): Tiles {
  return { columns: Math.ceil((cells[0]?.length ?? 0) / GRID), rows: Math.ceil(cells.length / GRID) };
}

/** Pads a mask or its colours with `.` to fill the tiles. An odd spare cell goes below and to the right. */
export function centredOn(tiles: Tiles, cells: readonly string[]): string[] {
  const [height, width] = [GRID * tiles.rows, GRID * tiles.columns];
  const top = Math.floor((height - cells.length) / 2);
  const margin = '.'.repeat(Math.floor((width - (cells[0]?.length ?? 0)) / 2));
  return Array.from({ length: height }, (_, row) => (margin + (cells[row - top] ?? '')).padEnd(width, '.'));
}

/** One tile of a mask or its colours. Rows and columns count from 0. */
export function tileAt(cells: readonly string[], row: number, column: number): string[] {
  return cells.slice(GRID * row, GRID * (row + 1)).map((line) => line.slice(GRID * column, GRID * (column + 1)));
}

/** Rows of tiles, laid side by side. */
export function joinedTiles(tiles: readonly (readonly string[])[][]): string[] {
  return tiles.flatMap((row) => row[0].map((_, line) => row.map((tile) => tile[line]).join('')));
}

export function isPainted(mask: Mask, row: number, column: number): boolean {
  return mask[row]?.[column] === '#';
}

export function countSpaces(mask: Mask): number {
  let spaces = 0;
  for (const row of mask) for (const cell of row) if (cell === '#') spaces++;
  return spaces;
}

export function isMask(value: unknown): value is Mask {
  return (
    Array.isArray(value) &&
    value.length === GRID &&
    value.every((row) => typeof row === 'string' && row.length === GRID && /^[#.]+$/.test(row))
  );
}

/** The text mask as dicepress saves it. */
export function formatMask(mask: Mask): string {
  return `${mask.join('\n')}\n`;
}
