// Reads a text mask, however it was typed or saved from a spreadsheet or a nonogram editor.
import { type Colours, maskOfColours } from '../../core/crayons.js';
import { badInput } from '../../core/errors.js';
import { centredOn, GRID, type Mask, MOST_TILES, ONE_TILE, type Tiles, tilesOf } from '../../core/mask.js';
import { type Notice, notice } from '../../core/notice.js';
import { type Frame, withoutLayout } from './text-mask/layout.js';
import { isNonogram, nonogramGoal } from './text-mask/nonogram.js';
import { isBlank, marksOf, type Row, rowsOf, widthOf, withCells } from './text-mask/rows.js';
import { crayonOf, isBasic, isCell, isEmptySign, isPaintedSign } from './text-mask/signs.js';
import { footerOf, splitTitle, withoutLabels } from './text-mask/titles.js';

export interface TextMask {
  mask: Mask;
  /** Only if the file names a crayon. A plain `#` beside crayons is black. */
  colours?: Colours;
  /** What was passed over, or had to be guessed. */
  notices: Notice[];
}

// Far more than the largest mask needs. It keeps a huge file from being split into cells.
const MOST_CHARACTERS = 200_000;
// Clues take more room than the picture does.
const MOST_NONOGRAM_CHARACTERS = 500_000;
const LARGEST: Tiles = { columns: MOST_TILES, rows: MOST_TILES };
/** From the fewest sheets to the most. A banner may have them all in one row. */
const TILINGS: Tiles[] = Array.from({ length: MOST_TILES ** 2 }, (_, i) => [
  { columns: (i % MOST_TILES) + 1, rows: Math.floor(i / MOST_TILES) + 1 },
  ...(i >= MOST_TILES ? [{ columns: i + 1, rows: 1 }] : []),
])
  .flat()
  .sort((a, b) => a.columns * a.rows - b.columns * b.rows);

const frameOf = ({ columns, rows }: Tiles): Frame => ({ width: GRID * columns, height: GRID * rows });
const quoted = (text: string): string => JSON.stringify([...text].slice(0, 20).join(''));

/** Some people write O for empty, or Y and N for yes and no. Read as crayons, those would paint every cell. */
function doubtfulLetter(rows: Row[]): string | undefined {
  const signs = new Set(rows.flatMap(marksOf));
  const letters = [...signs].filter((cell) => !isBasic(cell)).sort();
  const hasEmpty = [...signs].some(isEmptySign);
  if (letters.join('') === 'NY') return hasEmpty || signs.size > 2 || hasGaps(rows) ? undefined : 'N';
  if (letters.join('') !== 'O') return undefined;
  return signs.has('0') || (signs.size > 1 && !hasEmpty && !hasGaps(rows)) ? 'O' : undefined;
}

function hasGaps(rows: Row[]): boolean {
  return new Set(rows.filter((row) => !isBlank(row)).map((row) => marksOf(row).length)).size > 1;
}

function checkSigns(rows: Row[], name: string): void {
  const doubtful = doubtfulLetter(rows);
  const footer = footerOf(rows);
  for (const row of rows) {
    const stray = row.cells.find((cell) => !isCell(cell) || cell === doubtful || (row === footer && !isBasic(cell)));
    if (stray === undefined) continue;
    const values = { line: row.line, sign: quoted(stray) };
    if (stray === doubtful) throw badInput(name, 'stray-sign.doubtful', values);
    throw badInput(name, crayonOf(stray.toUpperCase()) && row !== footer ? 'stray-sign.crayon' : 'stray-sign', values);
  }
}

/** Emoji art made for a dark screen has black squares where other art has white ones. */
function isOnBlack(rows: Row[]): boolean {
  const cells = rows.flatMap((row) => row.cells);
  if (cells.length < rows.length * widthOf(rows) || !cells.every(isPaintedSign) || !cells.some(crayonOf)) return false;
  const edge = rows.flatMap(({ cells }, y) => (y % (rows.length - 1) ? [cells[0], cells[cells.length - 1]] : cells));
  return edge.filter((cell) => cell === '⬛').length > edge.length / 2;
}

function titleNotice(title: Row[], text: string): Notice[] {
  const lines = text.split('\n');
  const first = title.find(({ line }) => !/^"?sep=/.test(lines[line - 1]));
  if (!first) return [];
  const last = title[title.length - 1].line;
  const values = {
    line: first.line,
    last,
    title: quoted(lines[first.line - 1].replace(/^[\s,;"]+|[\s,;"]{1,99}$/g, '')),
  };
  return [notice(last > first.line ? 'title-skipped.lines' : 'title-skipped', values)];
}

/** The typed rows, in any size, before their layout is taken out. */
function typedRows(text: string, name: string): { rows: Row[]; notices: Notice[] } {
  const { title, picture } = splitTitle(text.length > MOST_CHARACTERS ? [] : rowsOf(text));
  if (picture.length === 0) throw badInput(name, 'not-a-picture.no-cells');
  const { rows, dropped } = withoutLabels(picture);
  checkSigns(rows, name);
  const notices = titleNotice(title, text);
  if (dropped) notices.push(notice('labels-skipped'));
  return { rows, notices };
}

function checkSize(rows: Row[], tiles: Tiles, name: string): void {
  const { width, height } = frameOf(tiles);
  const long = rows.find(({ cells }) => cells.length > width);
  if (rows.length <= height && !long) return;
  const needed = tilesOf(Array(rows.length).fill('.'.repeat(widthOf(rows))));
  const cause =
    long && rows.length <= height
      ? notice(long.line ? 'mask-too-large.line' : 'mask-too-large.row', {
          line: long.line,
          count: long.cells.length,
          most: width,
        })
      : notice('mask-too-large.rows', { count: rows.length, most: height });
  if (!TILINGS.some((to) => to.columns === needed.columns && to.rows === needed.rows)) {
    throw badInput(name, 'mask-too-large', { cause });
  }
  // A mural's mask fills its sheets exactly, when it is saved.
  const isOfMural = rows.length % GRID === 0 && widthOf(rows) % GRID === 0;
  throw badInput(name, isOfMural ? 'mask-of-mural' : 'mask-too-large.mural', { cause, ...needed });
}

/** The mask is centred on `tiles`. With `auto`, it takes as few as hold it. */
export function readTextMask(text: string, name: string, tiles: Tiles | 'auto' = ONE_TILE): TextMask {
  if (text.trim() === '') throw badInput(name, 'empty-file.mask');
  if (text.length > MOST_NONOGRAM_CHARACTERS && isNonogram(text.slice(0, MOST_CHARACTERS))) {
    throw badInput(name, 'bad-nonogram.too-large');
  }
  const goal = nonogramGoal(text.slice(0, MOST_NONOGRAM_CHARACTERS), name);
  const { rows: typed, notices } = goal
    ? { rows: goal.map((cells) => ({ line: 0, cells: [...cells], parted: false })), notices: [] as Notice[] }
    : typedRows(text, name);

  const fitted = (to: Tiles): Row[] => withoutLayout(typed, frameOf(to));
  const holds = (to: Tiles, rows = fitted(to)): boolean =>
    rows.length <= frameOf(to).height && widthOf(rows) <= frameOf(to).width;
  const filled = typed.filter((row) => !isBlank(row)).length;
  const fewest = (): Tiles => TILINGS.find((to) => filled <= frameOf(to).height && holds(to)) ?? LARGEST;
  const chosen = tiles === 'auto' ? fewest() : tiles;
  let rows = fitted(chosen);
  checkSize(rows, chosen, name);
  if (isOnBlack(rows)) {
    rows = withCells(rows, (cells) => cells.map((cell) => (cell === '⬛' ? '.' : cell)));
    notices.push(notice('black-background'));
  }
  const letterOf = (cell: string): string => crayonOf(cell) ?? (isPaintedSign(cell) ? 'K' : '.');
  const width = widthOf(rows);
  const colours = centredOn(
    chosen,
    rows.map(({ cells }) => cells.map(letterOf).join('').padEnd(width, '.')),
  );
  const inColour = rows.some(({ cells }) => cells.some(crayonOf));
  return { mask: maskOfColours(colours), ...(inColour && { colours }), notices };
}

export function parseTextMask(text: string, name: string): Mask {
  return readTextMask(text, name).mask;
}

/** A line is a row of cells where more than this share of its marks are cells. */
const LEAST_CELL_SHARE = 0.7;
/** A table with more different numbers than this is somebody's data. */
const MOST_SIGNS = 16;

/** Whether text was meant as a mask, even a faulty one, and is not just somebody's notes. */
export function looksLikeTextMask(text: string): boolean {
  if (isNonogram(text)) return true;
  const lines = rowsOf(text)
    .map(marksOf)
    .filter((marks) => marks.length > 0);
  const rows = lines.filter((marks) => marks.filter(isCell).length > marks.length * LEAST_CELL_SHARE);
  const cells = rows.flat();
  // A picture repeats its letters and numbers far more than a list or a table does.
  const colours = new Set(cells.filter((cell) => !isBasic(cell))).size;
  const repeats = colours <= Math.min(MOST_SIGNS, cells.length / 4);
  if (rows.length >= lines.length / 2 && repeats && cells.some(isPaintedSign)) return true;
  // Drawn with signs of one's own, such as o and a dot.
  const signs = new Set(lines.flat());
  return lines.length > 2 && signs.size <= 3 && [...signs].some(isBasic);
}
