// Tells a picture's rows from what people write around them: a title, and a spreadsheet's labels and totals.
// Letters and digits can be cells too, so a line is judged by how it sits on the rows below, not by its signs alone.
import { indentOf, isBlank, marksOf, type Row, widthOf } from './rows.js';
import { isBasic, isCell, isEmptySign, isPaintedSign, kindOf } from './signs.js';

const [MOST_TITLE_LINES, MOST_LINES_JUDGED] = [40, 1000];

const isMostly = (marks: string[], test: (cell: string) => boolean): boolean =>
  marks.filter(test).length > marks.length / 2;
const spanOf = ({ cells }: Row): number => cells.findLastIndex(Boolean) - cells.findIndex(Boolean);
const isRule = (marks: string[]): boolean => /^[-+=~─━═┌┐╔╗]+$/.test(marks.join(''));

/** `1, 2, 3` or `A, B, C`. */
function countsUp(marks: string[]): boolean {
  const ranks = marks.map((cell) => (/^[a-z]$/i.test(cell) ? cell.toLowerCase().charCodeAt(0) - 96 : Number(cell)));
  return ranks.length > 2 && ranks[0] <= 1 && ranks.every((rank, i) => rank === ranks[0] + i);
}

/** What the rows of a picture have in common. */
interface Grid {
  rows: Row[];
  used: Set<string>;
  /** How many marks its rows have. */
  lengths: Set<number>;
  /** Every cell has a sign, so all rows are equally long. */
  full: boolean;
}

function gridOf(lines: Row[]): Grid {
  const rows = lines.filter((row) => isMostly(marksOf(row), isCell) && !countsUp(marksOf(row)));
  const used = new Set(rows.flatMap(marksOf).filter(isCell));
  const lengths = new Set(rows.map((row) => marksOf(row).length));
  return { rows, used, lengths, full: lengths.size === 1 && [...used].some(isEmptySign) };
}

/** A title such as `X` or `# 10` has a sign that the rows below do not, and neither their length nor their margin. */
function isTitleOfCells(row: Row, { rows, used, lengths }: Grid): boolean {
  const marks = marksOf(row);
  if (rows.length < 2 || lengths.size > 1 || used.size < 2 || lengths.has(marks.length)) return false;
  return marks.some((cell) => !used.has(cell)) && !(isEmptySign(marks[0]) && used.has(marks[0]));
}

/** Whether a line belongs to the grid. One with a slip in it does, so that the slip is reported. */
function isRowOf(grid: Grid, row: Row, touches: boolean): boolean {
  const { rows, used, lengths, full } = grid;
  const marks = marksOf(row);
  if (marks.every(isBasic)) return !isTitleOfCells(row, grid);
  if (rows.length === 0) return isMostly(marks, isCell) && new Set(marks.filter((cell) => !isCell(cell))).size < 2;
  const foreign = new Set(marks.filter((cell) => !isBasic(cell) && !used.has(cell)));
  if (isRule(marks) || (countsUp(marks) && foreign.size > 0)) return false;

  const strays = [...foreign].filter((cell) => !isCell(cell));
  const asLong = full
    ? lengths.has(marks.length) && spanOf(row) === spanOf(rows[0])
    : rows.some(({ cells }) => cells.length === row.cells.length);
  const isWord = !row.parted && marks.every((cell) => /[\p{L}\d]/u.test(cell) && cell !== '0');
  if (!(isWord && (strays.length > 0 || (full && !asLong))) && isMostly(marks, (cell) => used.has(cell))) return true;
  if (strays.length > 2 || (full && !asLong) || (!row.parted && rows.every(({ parted }) => parted))) return false;

  const kinds = new Set([...used].map((cell) => (cell === '1' ? 'number' : kindOf(cell))));
  const ofItsKind = [...foreign].every((cell) => kinds.has(kindOf(cell)));
  const hasColours = [...used].some((cell) => !isBasic(cell));
  const isSpelt = !row.parted && marks.every((cell) => /[\p{L}\d]/u.test(cell));
  const hasMargin = row.cells.findIndex(Boolean) > indentOf(rows) || isEmptySign(marks[0]);
  if (hasMargin && (!isWord || foreign.size < 2 || ofItsKind)) return true;
  if (!touches) return false;
  if (marks.length === 1) {
    const couldBeCell =
      /^[a-z]$/.test(marks[0]) || (ofItsKind && (hasColours || (row.parted && marks[0].length === 1)));
    return couldBeCell && !full && rows[0].cells[0] !== '';
  }
  if (strays.length > 0) return foreign.size === 1 && (asLong || new Set(marks).size === 1);
  // `BOB` and `2026` are titles, unless the picture is in crayons or numbers too.
  const otherSigns = new Set(marks.filter((cell) => !used.has(cell)));
  return !isSpelt || otherSigns.size === 1 || hasColours;
}

const nextTo = (rows: Row[], at: number, step: number): boolean =>
  rows[at + step] !== undefined && !isBlank(rows[at + step]);

/** The lines above the picture, and the picture with its blank rows. */
export function splitTitle(rows: Row[]): { title: Row[]; picture: Row[] } {
  const title: Row[] = [];
  let start = 0;
  for (const [i, row] of rows.entries()) {
    if (isBlank(row)) continue;
    const grid = gridOf(rows.slice(i + 1, i + MOST_LINES_JUDGED));
    const underlines = start === i && i > 0 && marksOf(row).every((cell) => cell === '-') && !grid.used.has('-');
    if (!underlines && isRowOf(grid, row, nextTo(rows, i, 1))) return { title, picture: rows.slice(start) };
    title.push(row);
    start = i + 1;
    if (title.length > MOST_TITLE_LINES) break;
  }
  return { title, picture: [] };
}

/** A last line such as `2026`, which is all cells and yet no row of a grid that is otherwise even. */
export function footerOf(picture: Row[]): Row | undefined {
  const at = picture.findLastIndex((row) => !isBlank(row));
  const grid = gridOf(picture.slice(0, at));
  const isForeign = marksOf(picture[at]).some((cell) => !isBasic(cell) && !grid.used.has(cell));
  const judged = isForeign && grid.rows.length > 1 && (grid.full || !nextTo(picture, at, -1));
  return judged && !isRowOf(grid, picture[at], nextTo(picture, at, -1)) ? picture[at] : undefined;
}

/** Whether `edge` numbers the `lines` of cells, or counts what is painted in them, with numbers that they lack. */
function labels(edge: string[], lines: string[][]): boolean {
  const inside = new Set(lines.flat());
  const counts = edge.every((cell, i) => Number(cell) === lines[i].filter(isPaintedSign).length);
  const foreign = edge.some((cell) => !isBasic(cell) && !inside.has(cell));
  return edge.length > 2 && foreign && (counts || countsUp(edge));
}

/** A spreadsheet without its row labels and its totals, which would be painted like any other numbers. */
export function withoutLabels(picture: Row[]): { rows: Row[]; dropped: boolean } {
  let rows = picture;
  const filled = (): Row[] => rows.filter((row) => !isBlank(row));
  if (!filled().every(({ parted }) => parted)) return { rows, dropped: false };
  const [last, above] = [filled().at(-1) as Row, filled().slice(0, -1)];
  const summed = [...last.cells.keys()].filter((x) => above.every(({ cells }) => isBasic(cells[x] ?? '')));
  const totals = summed.map((x) => last.cells[x]);
  const columns = summed.map((x) => above.map(({ cells }) => cells[x] ?? ''));
  if (above.length > 1 && !countsUp(totals) && labels(totals, columns)) rows = rows.filter((row) => row !== last);
  for (const x of [widthOf(rows) - 1, 0]) {
    const edge = filled().map(({ cells }) => cells[x] ?? '');
    const rest = filled().map(({ cells }) => cells.slice(1, x || undefined));
    const whole = filled().map(({ cells }) => cells.toSpliced(x, 1));
    if (labels(edge, whole) || labels(edge, rest))
      rows = rows.map((row) => ({ ...row, cells: row.cells.toSpliced(x, 1) }));
  }
  return { rows, dropped: rows !== picture };
}
