// Tells which blanks of a text mask are empty cells, and which are only its layout.
import { GRID } from '../../../core/mask.js';
import { indentOf, isBlank, type Row, widthOf, withCells } from './rows.js';
import { isEmptySign } from './signs.js';

/** In cells. A picture that fills it keeps its place, and a smaller one is centred. */
export interface Frame {
  width: number;
  height: number;
}

/** A sheet that is this much larger than the frame has a stray column or row, and is no larger canvas. */
const MOST_SPARE = 2;

const trimEnd = (cells: string[]): string[] => cells.slice(0, cells.findLastIndex(Boolean) + 1);
const noTwoTouch = (rows: Row[]): boolean =>
  rows.every(({ cells }) => cells.every((cell, i) => !cell || !cells[i + 1]));
const everySecond = <T>(items: T[], first: number): T[] => items.filter((_, i) => i % 2 === first % 2);

/** Spreadsheets save every column and row that was ever touched. Those past the frame must not move the picture. */
function withoutSpare(rows: Row[], { width, height }: Frame): Row[] {
  const fitsAcross = rows.every(({ cells }) => !cells.slice(width).some(Boolean));
  const fitsDown = rows.slice(height).every(isBlank);
  const [spareColumns, spareRows] = [widthOf(rows) - width, rows.length - height];
  const narrow = fitsAcross && (spareRows === 0 || spareColumns <= MOST_SPARE);
  const short = fitsDown && (spareColumns === 0 || spareRows <= MOST_SPARE);
  return withCells(short ? rows.slice(0, height) : rows, (cells) => (narrow ? cells.slice(0, width) : cells));
}

/** Where empty cells are written out, blank lines, indents and gaps between the cells are only layout. */
function tidyWrittenOut(rows: Row[], parted: boolean, { width }: Frame): Row[] {
  const filled = rows.filter((row) => !isBlank(row));
  const indent = indentOf(filled);
  const counts = new Set(filled.map((row) => row.cells.filter(Boolean).length));
  const gapsPartCells = !parted && (noTwoTouch(filled) || counts.size === 1);
  const tidy = withCells(filled, (cells) => (gapsPartCells ? cells.filter(Boolean) : trimEnd(cells.slice(indent))));
  // One row that is too long is a slip, but a whole column of empty cells is spare.
  const hasSpare = counts.size === 1 && tidy.every(({ cells }) => cells.slice(width).every(isEmptySign));
  return hasSpare && widthOf(tidy) <= width + MOST_SPARE ? withCells(tidy, (cells) => cells.slice(0, width)) : tidy;
}

/** Where empty cells are left blank, blank lines and gaps belong to the picture as far as it has room for them. */
function tidyLeftBlank(all: Row[], parted: boolean, frame: Frame): Row[] {
  const { width, height } = frame;
  let rows = all;
  if (parted) {
    const inFields = all.filter((row) => row.parted || !isBlank(row));
    rows = withoutSpare(inFields, frame);
  }
  const unbroken = rows.filter((row) => row.cells.length > 0);
  if (unbroken.length === height) rows = unbroken;
  const top = rows.findIndex((row) => !isBlank(row));
  const drawn = rows.slice(top, rows.findLastIndex((row) => !isBlank(row)) + 1);
  const doubleSpaced = drawn.length > 3 && everySecond(drawn, 1).every((row) => row.cells.length === 0);
  if (doubleSpaced) rows = everySecond(drawn, 0);
  else if (rows.length !== height) rows = drawn;

  const indent = indentOf(rows);
  const spacedOut = rows.every(({ cells }) => cells.every((cell, i) => !cell || (i - indent) % 2 === 0));
  const pairs = rows.some(({ cells }) => cells.some((cell, i) => cell && cells[i + 2]));
  if (!parted && spacedOut && pairs) rows = withCells(rows, (cells) => everySecond(cells, indent));
  if (widthOf(rows) > width) rows = withCells(rows, trimEnd);
  // An editor may have trimmed the ends of a full grid's lines, and that must not move the picture.
  if (widthOf(rows) === width || (rows.length === height && widthOf(rows) < width && indentOf(rows) > 0)) {
    return withCells(rows, (cells) => Array.from({ length: width }, (_, i) => cells[i] ?? ''));
  }
  const margin = indentOf(rows);
  return withCells(rows, (cells) => trimEnd(cells.slice(margin)));
}

/** A terminal shows each cell as two characters, to make it square. */
function undoubled(rows: Row[], { width }: Frame): Row[] {
  const doubled = rows.every(({ cells }) => cells.every((cell, i) => cell === cells[i ^ 1]));
  const has = (sign: string): boolean => rows.some(({ cells }) => cells.includes(sign));
  const isTooWide = widthOf(rows) > (has('·') ? GRID : width);
  return doubled && isTooWide && has('█') ? withCells(rows, (cells) => everySecond(cells, 0)) : rows;
}

export function withoutLayout(typed: Row[], frame: Frame): Row[] {
  const parted = typed.some((row) => row.parted && !isBlank(row));
  // In a spreadsheet, a few zeros among blank cells do not make its blank rows mere layout.
  const starts = new Set(typed.filter((row) => !isBlank(row)).map(({ cells }) => cells.findIndex(Boolean)));
  const writtenOut = typed.some(({ cells }) => cells.some(isEmptySign)) && !(parted && starts.size > 1);
  return undoubled((writtenOut ? tidyWrittenOut : tidyLeftBlank)(typed, parted, frame), frame);
}
