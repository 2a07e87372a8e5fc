// How many tiles suit a picture, and how a drawing that is made of cells already is set on them.
import { centredOn, GRID, MOST_TILES, type Tiles, tilesOf } from '../../core/mask.js';
import type { Size } from '../../raster/box.js';

/** A photo needs more cells than a drawing to be named. */
const USUAL_SHEETS = { drawing: 4, photo: 9 };
/** What twice as many sheets as usual cost, or half as many, against the share of the grid that is filled. */
const PER_DOUBLING = { more: 0.2, fewer: 0.6 };

/** The small grid that a subject of these proportions fills best. */
export function tilesFor({ width, height }: Size, kind: keyof typeof USUAL_SHEETS = 'drawing'): Tiles {
  const counts = Array.from({ length: MOST_TILES }, (_, i) => i + 1);
  const worth = ({ columns, rows }: Tiles): number => {
    const stretch = columns / rows / (width / height);
    const doublings = Math.log2((columns * rows) / USUAL_SHEETS[kind]);
    return Math.min(stretch, 1 / stretch) - Math.abs(doublings) * PER_DOUBLING[doublings > 0 ? 'more' : 'fewer'];
  };
  return counts
    .flatMap((rows) => counts.map((columns) => ({ columns, rows })))
    .reduce((a, b) => (worth(b) > worth(a) ? b : a));
}

/** Without its empty margins. */
export function trimmed(cells: readonly string[]): string[] {
  const isDrawn = (row: string): boolean => /[^.]/.test(row);
  const rows = cells.slice(cells.findIndex(isDrawn), cells.findLastIndex(isDrawn) + 1);
  const left = Math.min(...rows.filter(isDrawn).map((row) => row.search(/[^.]/)));
  const right = Math.max(...rows.map((row) => row.replace(/\.+$/, '').length));
  return rows.map((row) => row.slice(left, right));
}

/** Each cell becomes a block. With `rounded`, a block's corner goes to the two cells beside it if they match, as in Scale2x. */
function enlarged(cells: readonly string[], times: number, rounded: boolean): string[] {
  const at = (x: number, y: number): string => cells[y]?.[x] ?? '.';
  const cellFor = (column: number, row: number): string => {
    const [x, y] = [Math.floor(column / times), Math.floor(row / times)];
    const [u, v] = [column, row].map((place) => ((place % times) + 0.5) / times - 0.5);
    const [dx, dy] = [Math.sign(u), Math.sign(v)];
    const beside = at(x + dx, y);
    const inCorner = rounded && Math.abs(u) + Math.abs(v) > 0.5 - 1e-6;
    const isSlope = beside === at(x, y + dy) && beside !== at(x - dx, y) && beside !== at(x, y - dy);
    // Two cells that touch at a corner stay joined.
    const parts = beside === '.' && at(x + dx, y + dy) !== '.';
    return inCorner && isSlope && !parts ? beside : at(x, y);
  };
  return Array.from({ length: times * cells.length }, (_, row) =>
    Array.from({ length: times * cells[0].length }, (_, column) => cellFor(column, row)).join(''),
  );
}

/**
 * A mask or its colours, on tiles that hold it. One of just that size stays as it is; a smaller one is enlarged by
 * a whole factor. Left to itself it takes the tiles that it needs, or a small grid if it would need only one.
 */
export function setOnTiles(cells: readonly string[], asked: Tiles | 'auto', rounded = false): string[] {
  const own = tilesOf(cells);
  const drawn = trimmed(cells);
  if (drawn.length === 0) return centredOn(asked === 'auto' ? own : asked, []);
  const size = { width: drawn[0].length, height: drawn.length };
  const tiles = asked !== 'auto' ? asked : own.columns * own.rows > 1 ? own : tilesFor(size);
  if (tiles.columns === own.columns && tiles.rows === own.rows) return centredOn(tiles, cells);
  const times = Math.floor(GRID * Math.min(tiles.columns / size.width, tiles.rows / size.height));
  return centredOn(tiles, enlarged(drawn, times, rounded));
}
