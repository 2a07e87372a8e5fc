// Cuts text into rows of cells, whether they are characters, words or a spreadsheet's fields.
import { isCell } from './signs.js';

export interface Row {
  /** In the file, from 1. */
  line: number;
  /** A cell left blank is the empty string. */
  cells: string[];
  /** Its cells are fields, as from a spreadsheet, and not single characters. */
  parted: boolean;
}

const SEPARATOR = /[,;\t]/;
/** A whole number as a spreadsheet or a program formats it: `1.0`, `0,00`, `2.000e+00`. */
const FORMATTED_NUMBER = /^(\d|[1-9]\d\d?)(?:[.,]0+(?:e\+?0+)?|e\+?0+)$/i;

export const marksOf = (row: Row): string[] => row.cells.filter(Boolean);
export const isBlank = (row: Row): boolean => row.cells.every((cell) => cell === '');
export const widthOf = (rows: Row[]): number => rows.reduce((width, row) => Math.max(width, row.cells.length), 0);
export const indentOf = (rows: Row[]): number =>
  rows.reduce((least, row) => (isBlank(row) ? least : Math.min(least, row.cells.findIndex(Boolean))), Infinity);
export const withCells = (rows: Row[], change: (cells: string[]) => string[]): Row[] =>
  rows.map((row) => ({ ...row, cells: change(row.cells) }));

function cellOf(field: string): string {
  const cell = field
    .trim()
    .replace(/^["']|["']$/g, '')
    .trim();
  return FORMATTED_NUMBER.exec(cell)?.[1] ?? cell;
}

/** `hasFields` says that other lines are in fields, so that a lone `11` is a number and not two cells. */
function splitCells(line: string, hasFields: boolean): Omit<Row, 'line'> {
  // Such numbers hold dots and commas of their own. Alone, `2,0` is two cells and `1.0` three.
  const words = line.trim().split(/[;\s]+/);
  if (words.length > 1 && words.every((word) => FORMATTED_NUMBER.test(word))) {
    return { cells: line.split(/[;\t]/.test(line) ? /[;\t]/ : ' ').map(cellOf), parted: true };
  }
  const fields = line.split(line.includes(';') && /\d,0+(;|$)/.test(line) && words.length > 1 ? ';' : SEPARATOR);
  const cells = fields.map(cellOf);
  const filled = cells.filter(Boolean);
  // A whole row in one spreadsheet column, or behind a tab, is still a row of characters.
  const oneRun =
    filled.length === 1 && filled[0].length > 1 && (!isCell(filled[0]) || (!hasFields && /^\d/.test(filled[0])));
  if (cells.length > 1 && !oneRun) return { cells, parted: true };
  const run = /^"([^"]*)"[,;\s]*$/.exec(line.trim())?.[1] ?? line.replace(/[,;\t]/g, '');
  return { cells: [...run].map((character) => character.trim()), parted: false };
}

/** A table such as `0 255 0` or `TRUE FALSE` has cells of several characters, parted by spaces alone. */
function withSpacesAsTabs(lines: string[]): string[] {
  const wordsOf = (line: string): string[] => line.trim().split(/ +/);
  const isTableLine = (line: string): boolean => wordsOf(line).length > 1 && wordsOf(line).every(isCell);
  const table = lines.filter(isTableLine).map(wordsOf);
  const hasLongCells = table.flat().some((word) => [...word].length > 1 && /[^01]/.test(word));
  const isTable = hasLongCells && table.length > 1 && table.every(({ length }) => length === table[0].length);
  return isTable ? lines.map((line) => (isTableLine(line) ? wordsOf(line).join('\t') : line)) : lines;
}

export function rowsOf(text: string): Row[] {
  const lines = withSpacesAsTabs(
    text
      .replace(/\u200B|\uFE0E|\uFE0F/g, '')
      .replace(/[\uFF01-\uFF5E]/g, (fullWidth) => fullWidth.normalize('NFKC'))
      .replaceAll('…', '...')
      .replace(/\n$/, '')
      .split('\n'),
  );
  const hasFields = lines.some((line) => {
    const filled = line.split(SEPARATOR).map(cellOf).filter(Boolean);
    return filled.length > 1 && filled.every(isCell);
  });
  return lines.map((line, i) => ({ line: i + 1, ...splitCells(line, hasFields) }));
}
