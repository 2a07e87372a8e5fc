// Reads a text mask, however it was typed or saved from a spreadsheet.
import { DicepressError } from '../../core/errors.js';
import { centredMask, GRID, type Mask } from '../../core/mask.js';

const PAINTED = new Set(['#', 'X', 'x', '×', '1', '█', '■', '▓', '⬛', '*', 'TRUE', 'True', 'true']);
const EMPTY = new Set(['.', '0', '-', '–', '—', '_', '·', '░', '□', '⬜', 'FALSE', 'False', 'false']);
const SEPARATOR = /[,;\t]/;
/** 0 or 1 as a spreadsheet or a program formats it: `1.0`, `0,00`, `1.000e+00`. */
const FORMATTED_NUMBER = /^[01](?:[.,]0+(?:e\+?0+)?|e\+?0+)$/i;
// Far more than any title and blank lines need. It keeps a huge file from being split into cells.
const MOST_CHARACTERS = 100_000;

interface Row {
  /** In the file, from 1. */
  line: number;
  /** A cell left blank is the empty string. */
  cells: string[];
  /** Its cells are fields, as from a spreadsheet, and not single characters. */
  parted: boolean;
}

const isCell = (cell: string): boolean => cell === '' || PAINTED.has(cell) || EMPTY.has(cell);
const isBlank = (row: Row): boolean => row.cells.every((cell) => cell === '');
const marksOf = (row: Row): string[] => row.cells.filter(Boolean);

function cellOf(field: string): string {
  const cell = field
    .trim()
    .replace(/^["']|["']$/g, '')
    .trim();
  return FORMATTED_NUMBER.test(cell) ? cell[0] : cell;
}

function splitCells(line: string): Omit<Row, 'line'> {
  // Such numbers hold dots and commas of their own.
  const words = line.trim().split(/[;\s]+/);
  if (words.length > 1 && words.every((word) => FORMATTED_NUMBER.test(word))) {
    return { cells: line.split(/[;\t]/.test(line) ? /[;\t]/ : ' ').map(cellOf), parted: true };
  }
  const fields = line.split(SEPARATOR).map(cellOf);
  const filled = fields.filter(Boolean);
  // A whole row in one spreadsheet column, or behind a tab, is still a row of characters.
  const oneRun = filled.length === 1 && !isCell(filled[0]);
  if (fields.length > 1 && !oneRun) return { cells: fields, parted: true };
  const run = /^"([^"]*)"[,;\s]*$/.exec(line.trim())?.[1] ?? line.replace(/[,;\t]/g, '');
  return { cells: [...run].map((character) => character.trim()), parted: false };
}

function rowsOf(text: string): Row[] {
  return text
    .replace(/\u200B|\uFE0F/g, '')
    .replace(/[\uFF01-\uFF5E]/g, (fullWidth) => fullWidth.normalize('NFKC'))
    .replaceAll('…', '...')
    .replace(/\n$/, '')
    .split('\n')
    .map((line, i) => ({ line: i + 1, ...splitCells(line) }));
}

/** A title such as `X` or `# 10` is all cells, but it has a sign that the rows below do not, and not their length. */
function isTitleOfCells(first: Row, below: Row[]): boolean {
  const used = new Set(below.flatMap(marksOf));
  const lengths = new Set(below.map((row) => marksOf(row).length));
  const isGrid = below.length > 1 && lengths.size === 1 && used.size > 1;
  return isGrid && !lengths.has(marksOf(first).length) && marksOf(first).some((cell) => !used.has(cell));
}

/** Drops the title. A first row with a slip in it is not taken for one, or the picture would lose its top. */
function withoutTitle(rows: Row[]): Row[] {
  const lastText = rows.findLastIndex((row) => !row.cells.every(isCell));
  const used = new Set(rows.slice(lastText + 2).flatMap(marksOf));
  const isRow = (row: Row, next?: Row): boolean => {
    const marks = marksOf(row);
    const strays = new Set(marks.filter((cell) => !isCell(cell)));
    const oneWrongSign = strays.size === 1 && marks.some(isCell) && marks.length > 3;
    if (oneWrongSign && row.cells.length === next?.cells.length) return true;
    return marks.filter((cell) => (used.size ? used.has(cell) : isCell(cell))).length > marks.length / 2;
  };
  const firstRow = rows.findIndex((row, i) => {
    const underlinesTitle = i === lastText + 1 && i > 0 && marksOf(row).every((cell) => cell === '-') && !isRow(row);
    return !isBlank(row) && !underlinesTitle && (row.cells.every(isCell) || isRow(row, rows[i + 1]));
  });
  if (firstRow < 0) return [];
  const below = rows.slice(firstRow + 1).filter((row) => !isBlank(row));
  if (rows[firstRow].cells.every(isCell) && isTitleOfCells(rows[firstRow], below)) return rows.slice(firstRow + 1);
  return rows.slice(rows.slice(0, firstRow).findLastIndex((row) => !isBlank(row)) + 1);
}

const withCells = (rows: Row[], change: (cells: string[]) => string[]): Row[] =>
  rows.map((row) => ({ ...row, cells: change(row.cells) }));
const widthOf = (rows: Row[]): number => rows.reduce((width, row) => Math.max(width, row.cells.length), 0);
const indentOf = (rows: Row[]): number =>
  rows.reduce((least, row) => (isBlank(row) ? least : Math.min(least, row.cells.findIndex(Boolean))), Infinity);
const trimEnd = (cells: string[]): string[] => cells.slice(0, cells.findLastIndex(Boolean) + 1);
const noTwoTouch = (rows: Row[]): boolean =>
  rows.every(({ cells }) => cells.every((cell, i) => !cell || !cells[i + 1]));
const everySecond = <T>(items: T[], first: number): T[] => items.filter((_, i) => i % 2 === first % 2);

/** Where empty cells are written out, blank lines, indents and gaps between the cells are only layout. */
function tidyWrittenOut(rows: Row[], parted: boolean): Row[] {
  const filled = rows.filter((row) => !isBlank(row));
  const indent = indentOf(filled);
  const counts = new Set(filled.map((row) => row.cells.filter(Boolean).length));
  const gapsPartCells = !parted && (noTwoTouch(filled) || counts.size === 1);
  return withCells(filled, (cells) => (gapsPartCells ? cells.filter(Boolean) : trimEnd(cells.slice(indent))));
}

/** Where empty cells are left blank, blank lines and gaps belong to the picture as far as it has room for them. */
function tidyLeftBlank(all: Row[], parted: boolean): Row[] {
  let rows = parted ? all.filter((row) => row.parted || !isBlank(row)) : all;
  const unbroken = rows.filter((row) => row.cells.length > 0);
  if (unbroken.length === GRID) rows = unbroken;
  const top = rows.findIndex((row) => !isBlank(row));
  const drawn = rows.slice(top, rows.findLastIndex((row) => !isBlank(row)) + 1);
  const doubleSpaced = drawn.length > 3 && everySecond(drawn, 1).every((row) => row.cells.length === 0);
  if (doubleSpaced) rows = everySecond(drawn, 0);
  else if (rows.length !== GRID) rows = drawn;

  const indent = indentOf(rows);
  const spacedOut = rows.every(({ cells }) => cells.every((cell, i) => !cell || (i - indent) % 2 === 0));
  const pairs = rows.some(({ cells }) => cells.some((cell, i) => cell && cells[i + 2]));
  if (!parted && spacedOut && pairs) rows = withCells(rows, (cells) => everySecond(cells, indent));
  if (widthOf(rows) > GRID) rows = withCells(rows, trimEnd);
  // An editor may have trimmed the ends of a full grid's lines, and that must not move the picture.
  if (widthOf(rows) === GRID || (rows.length === GRID && widthOf(rows) < GRID && indentOf(rows) > 0)) {
    return withCells(rows, (cells) => Array.from({ length: GRID }, (_, i) => cells[i] ?? ''));
  }
  const margin = indentOf(rows);
  return withCells(rows, (cells) => trimEnd(cells.slice(margin)));
}

/** A terminal shows each cell as two characters, to make it square. */
function undoubled(rows: Row[]): Row[] {
  const doubled = rows.every(({ cells }) => cells.every((cell, i) => cell === cells[i ^ 1]));
  return doubled && widthOf(rows) > GRID && rows.some(({ cells }) => cells.includes('█'))
    ? withCells(rows, (cells) => everySecond(cells, 0))
    : rows;
}

export function parseTextMask(text: string, name: string): Mask {
  const refusal = (why: string): DicepressError => new DicepressError(`${name}: ${why}.`);
  const notAMask = `this is neither a picture nor a text mask; use an image, or up to ${GRID} lines of # and .`;
  if (text.trim() === '') throw refusal('the file is empty; use an image, or lines of # and . as a text mask');
  if (text.length > MOST_CHARACTERS) throw refusal(`${notAMask} characters`);

  const typed = withoutTitle(rowsOf(text));
  if (typed.length === 0) throw refusal(`${notAMask} characters`);
  for (const { line, cells } of typed) {
    const stray = cells.find((cell) => !isCell(cell));
    if (stray === undefined) continue;
    throw refusal(
      `line ${line} has ${JSON.stringify(stray.slice(0, 20))}; write # for a painted cell and . for an empty one`,
    );
  }

  const parted = typed.some((row) => row.parted && !isBlank(row));
  // In a spreadsheet, a few zeros among blank cells do not make its blank rows mere layout.
  const starts = new Set(typed.filter((row) => !isBlank(row)).map(({ cells }) => cells.findIndex(Boolean)));
  const writtenOut = typed.some(({ cells }) => cells.some((cell) => EMPTY.has(cell))) && !(parted && starts.size > 1);
  const rows = undoubled(writtenOut ? tidyWrittenOut(typed, parted) : tidyLeftBlank(typed, parted));
  if (rows.length > GRID) throw refusal(`the mask has ${rows.length} rows; cut it down to ${GRID}`);
  const long = rows.find(({ cells }) => cells.length > GRID);
  if (long) throw refusal(`line ${long.line} has ${long.cells.length} cells; cut it down to ${GRID}`);
  return centredMask(rows.length, widthOf(rows), (row, column) => PAINTED.has(rows[row].cells[column]));
}

/** A line is a row of cells where more than this share of its marks are cells. */
const LEAST_CELL_SHARE = 0.7;

/** Whether text was meant as a mask, even a faulty one, and is not just somebody's notes. */
export function looksLikeTextMask(text: string): boolean {
  const lines = rowsOf(text)
    .map(marksOf)
    .filter((marks) => marks.length > 0);
  const rows = lines.filter((marks) => marks.filter(isCell).length > marks.length * LEAST_CELL_SHARE);
  if (rows.length >= lines.length / 2 && rows.some((marks) => marks.some((cell) => PAINTED.has(cell)))) return true;
  // Drawn with signs of one's own, such as o and a dot.
  const signs = new Set(lines.flat());
  return lines.length > 2 && signs.size <= 3 && [...signs].some(isCell);
}
