// `text:MAYA` over a mural's tiles: a letter to a sheet, all in one size and on one baseline.
import { maskOfColours } from '../../../core/crayons.js';
import { DicepressError } from '../../../core/errors.js';
import { GRID, MOST_TILES, type Tiles } from '../../../core/mask.js';
import { notice } from '../../../core/notice.js';
import { range } from '../../../page/shapes.js';
import { brightCrayon } from '../../5-colour/one-ink.js';
import { setOnTiles } from '../../mural/tiles.js';
import { boxOf, type DrawingOptions } from '../../options.js';
import type { Drawing } from '../../types.js';
import { type Cell, drawLetter, type Letter, type LetterCells, type LetterSize, RUN_TOGETHER } from './glyph-cells.js';

/** Left out for a space. */
type Place = Letter | undefined;

interface Size extends Omit<LetterSize, 'mostColumns'> {
  /** Letters such as a, e and y are drawn as if capitals had this many rows, to keep them open. */
  smallAs: number;
}

const MOST_LETTERS = MOST_TILES * MOST_TILES;
// The best first. Capitals of ten rows leave a margin above and below. A bold e or s needs eight rows.
const BOLD = [10, 9].map((capRows): Size => ({ pen: 2, capRows, smallAs: 11.4 }));
/** For a letter that its accents or its tail make too tall. */
const SMALLER_BOLD = [
  [9, 10],
  [8, 10],
  [8, 9],
].map(([capRows, smallAs]): Size => ({ pen: 2, capRows, smallAs }));
const THIN = [9, 8, 7, 6, 5].map((capRows): Size => ({ pen: 1, capRows, smallAs: Math.max(capRows, 7) }));
/** In cap heights: a letter whose top is no higher than this is a small one. */
const SMALL_LETTER = 0.8;
/** Counted down from the baseline. */
const [HIGHEST_ROW, LOWEST_ROW] = [-10, 1];

/** With a margin at each side, unless the letter is too wide to be read so. */
function cellsFor(letter: Letter, { pen, capRows, smallAs }: Size): LetterCells {
  const size = { pen, capRows: -letter.body.y < SMALL_LETTER ? smallAs : capRows };
  const narrow = drawLetter(letter, { ...size, mostColumns: GRID - 2 });
  return narrow.faithful ? narrow : drawLetter(letter, { ...size, mostColumns: GRID });
}

/** The dot of an i and the tail of a p may lose a row that repeats the next, to stay on the baseline. */
function squeezed(letter: LetterCells): LetterCells {
  const inRow = (wanted: number): string =>
    `${letter.cells.filter(({ row }) => row === wanted).map(({ column }) => column)}`;
  const isSpare = ({ row }: Cell): boolean =>
    (row < HIGHEST_ROW && inRow(row) === inRow(row + 1)) || (row > LOWEST_ROW && inRow(row) === inRow(row - 1));
  return { ...letter, cells: letter.cells.filter((cell) => !isSpare(cell)) };
}

const topOf = ({ cells }: LetterCells): number => Math.min(...cells.map(({ row }) => row));
const bottomOf = ({ cells }: LetterCells): number => Math.max(...cells.map(({ row }) => row));

/** In the first of the sizes at which it fits a sheet and can be read, so that one letter never thins all the others. */
function fitted(letter: Letter, sizes: Size[]): LetterCells {
  let cramped: LetterCells | undefined;
  for (const size of sizes) {
    const drawn = squeezed(cellsFor(letter, size));
    if (bottomOf(drawn) - topOf(drawn) >= GRID || drawn.width > GRID) continue;
    if (drawn.faithful) return drawn;
    cramped ??= drawn;
  }
  if (!cramped) throw new DicepressError(notice('letters-do-not-fit'));
  return cramped;
}

/** The row that is at the top of the letter's sheet: the common one, unless it must ride up or down to fit. */
const ownTop = (letter: LetterCells, top: number): number =>
  Math.min(topOf(letter), Math.max(top, bottomOf(letter) - GRID + 1));

interface Setting {
  grids: string[][];
  faithful: boolean;
  /** The squares of the rows by which letters leave the baseline, in all. */
  offLine: number;
}

/** Each letter's twelve rows. Where accents and tails overflow them together, the baseline suits the most letters. */
function setAt(places: Place[], sizes: Size[]): Setting {
  const letters = new Map([...new Set(places)].flatMap((letter) => (letter ? [[letter, fitted(letter, sizes)]] : [])));
  const drawn = [...letters.values()];
  const centred = (Math.min(...drawn.map(topOf)) + Math.max(...drawn.map(bottomOf)) + 1.5 - GRID) / 2;
  const offLineAt = (top: number): number => drawn.reduce((sum, letter) => sum + (ownTop(letter, top) - top) ** 2, 0);
  const [top] = range(2 * GRID)
    .map((i) => -i)
    .sort((a, b) => offLineAt(a) - offLineAt(b) || Math.abs(a - centred) - Math.abs(b - centred));
  const grids = places.map((place) => {
    const letter = place && letters.get(place);
    const [left, first] = letter ? [Math.floor((GRID - letter.width) / 2), ownTop(letter, top)] : [0, 0];
    const inked = new Set(letter?.cells.map(({ row, column }) => (row - first) * GRID + column + left));
    return range(GRID).map((row) =>
      range(GRID).reduce((line, column) => line + (inked.has(row * GRID + column) ? '#' : '.'), ''),
    );
  });
  return { grids, faithful: drawn.every(({ faithful }) => faithful), offLine: offLineAt(top) };
}

function bestSetting(places: Place[], isThin: boolean): Setting {
  const [sizes, rest] = isThin ? [THIN, []] : [BOLD, [...SMALLER_BOLD, ...THIN]];
  const large = setAt(places, [...sizes, ...rest]);
  if (large.offLine === 0) return large;
  const small = setAt(places, [...sizes.slice(1), ...rest]);
  return small.offLine < large.offLine ? small : large;
}

/** The indexes of the letters in each row: broken between words if the rows allow it, and else wherever a row is full. */
function linesOf(places: Place[], { columns, rows }: Tiles): number[][] | undefined {
  const wrapped: number[][] = [];
  for (let start = 0; start < places.length; ) {
    const isLast = start + columns >= places.length;
    const space = isLast ? -1 : places.lastIndexOf(undefined, start + columns);
    const end = space > start ? space : Math.min(start + columns, places.length);
    wrapped.push(range(end - start).map((i) => start + i));
    start = places[end] ? end : end + 1;
  }
  if (wrapped.length <= rows) return wrapped;
  const letters = range(places.length).filter((i) => places[i]);
  const packed = range(Math.ceil(letters.length / columns)).map((row) =>
    letters.slice(row * columns, (row + 1) * columns),
  );
  return packed.length <= rows ? packed : undefined;
}

function onGrid(grids: string[][], lines: number[][], { columns, rows }: Tiles): string[] {
  const top = Math.floor((rows - lines.length) / 2);
  return range(rows).flatMap((row) => {
    const line = lines[row - top] ?? [];
    const margin = '.'.repeat(GRID * Math.floor((columns - line.length) / 2));
    return range(GRID).map((y) => (margin + line.map((i) => grids[i][y]).join('')).padEnd(GRID * columns, '.'));
  });
}

export function drawBanner(places: Place[], text: string, asked: Tiles | 'auto', options: DrawingOptions): Drawing {
  const count = places.length;
  if (count > MOST_LETTERS) {
    throw new DicepressError(notice('banner-too-long', { most: MOST_LETTERS, count }));
  }
  const oneRow = { columns: count, rows: 1 };
  const tiles = asked === 'auto' ? oneRow : asked;
  const lines = linesOf(places, tiles);
  if (!lines) {
    throw new DicepressError(notice('banner-needs-tiles', {}, { settings: { tiles: 'auto' } }));
  }
  const style = options.style === 'outline' ? 'outline' : 'fill';
  const setting = bestSetting(places, style === 'outline');
  const grids = setting.grids.map((grid, i) =>
    options.colour ? grid.map((row) => row.replaceAll('#', brightCrayon(text, i, boxOf(options)))) : grid,
  );
  const hasRoomToGrow = tiles.columns >= 2 * count && tiles.rows > 1;
  const cells = hasRoomToGrow ? setOnTiles(onGrid(grids, lines, oneRow), tiles, true) : onGrid(grids, lines, tiles);
  const advice = setting.faithful ? [] : [RUN_TOGETHER];
  return { mask: maskOfColours(cells), ...(options.colour && { colours: cells }), style, advice };
}
