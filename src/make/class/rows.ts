// Cuts a class list into a row for each child, also where it was typed with bullets, with spaces or under its tables.
import { type CsvRow, parseCsv } from '../../formats/csv.js';
import { headingIn, isData, isSex, levelIn, saysTable } from './words.js';

const BULLET = /^[ \t]*(?:(?:[-*•–·▪☐]|\[ \])[ \t]+|\d{1,3}[.)][ \t]*(?=\p{L}))/gmu;
/** A comment, a Markdown fence, or a rule under headings. */
const ASIDE = /^[ \t]{0,40}(?:(?:# |\/\/|```).*|(?=.*[-=_]{3})[-=_|:+,;\t ]+)$/gm;
const BRACKETS = /\([^()\n]{1,30}\)/g;
const AND = / (?:and|und|et|y|&|\+) |[,;] ?/;
const DASH = / [-–—] |: /;

export const filledIn = ({ fields }: CsvRow): string[] => fields.filter(Boolean);
export const mostly = <Item>(items: readonly Item[], test: (item: Item) => unknown): boolean =>
  items.filter(test).length > items.length / 2;
export const widthOf = (rows: readonly CsvRow[]): number =>
  rows.reduce((most, { fields }) => Math.max(most, fields.findLastIndex(Boolean) + 1), 0);

/** `Table 1, Table 2`, with the children of each below it. */
function underTableHeadings(rows: CsvRow[]): CsvRow[] | undefined {
  const isTables = (row: CsvRow): boolean => filledIn(row).length > 1 && filledIn(row).every(saysTable);
  const start = rows.findIndex(isTables);
  if (start < 0) return undefined;
  let tables: string[] = [];
  const seated = rows.slice(start).flatMap((row) => {
    if (isTables(row)) tables = row.fields;
    return isTables(row) ? [] : row.fields.map((cell, i) => ({ line: row.line, fields: [cell, tables[i] ?? ''] }));
  });
  return [...rows.slice(0, start), ...seated.filter(({ fields }) => fields[0])];
}

/** A line that opens a group, as `Table 2`, `Owls:` or `Table 2: Maya, Leo` do, with the names that it holds. */
function groupIn(row: CsvRow): { label: string; names: string[] } | undefined {
  const [first, ...others] = filledIn(row);
  const [, label, colon, rest] = /^([^:]*?) ?(:|$) ?(.*)/.exec(first) as RegExpExecArray;
  const names = [rest, ...others].flatMap((cell) => cell.split(AND)).filter(Boolean);
  if (headingIn(label) || names.some((name) => isData(name) || levelIn(name) || headingIn(name))) return undefined;
  if (saysTable(label)) return colon || names.length !== 1 ? { label, names } : undefined;
  const opens = colon
    ? names.length !== 1
    : names.length === 0 && (levelIn(label) || (isSex(label) && /[ns]$/.test(label)));
  return opens ? { label, names } : undefined;
}

/** The rows under a line that opens a group get its label as their last field. */
function underGroupLines(rows: CsvRow[]): CsvRow[] | undefined {
  const groups = rows.map(groupIn);
  const opened = groups.filter((group) => group !== undefined);
  // Numbers starts every file with "Table 1", and `Table 1, Smith, Ada` comes again for the next child.
  const isGrouped = opened.length > 1 || opened.some(({ label, names }) => saysTable(label) && names.length > 0);
  if (!isGrouped || new Set(opened.map(({ label }) => label)).size < opened.length) return undefined;
  const width = Math.max(1, widthOf(rows.filter((_, i) => !groups[i])));
  let label = '';
  return rows.flatMap(({ line, fields }, i) => {
    label = groups[i]?.label ?? label;
    return (groups[i]?.names.map((name) => [name]) ?? [fields]).map((own) => ({
      line,
      fields: [...Array.from({ length: width }, (_, column) => own[column] ?? ''), label],
    }));
  });
}

/** `Maya, Leo, Ann, Tom` on the only line. */
function alongOneLine([row, ...others]: CsvRow[]): CsvRow[] | undefined {
  const names = row && others.length === 0 ? filledIn(row) : [];
  if (names.length < 4 || names.some((name) => isData(name) || levelIn(name) || headingIn(name))) return undefined;
  return names.map((name) => ({ line: row.line, fields: [name] }));
}

/** `3 Maya 1 easy` as a number, a name, a number and what follows that, where most lines have such numbers. */
function withSpacesParting(lines: string[]): string[][] {
  const parts = lines.map((line) => /^(?:(\d+) )?(.+?)(?: \(?((?:\p{L}+ )??\d+)\)?(?: (\p{L}+))?)?$/u.exec(line) ?? []);
  const cells = parts.map(([line = '', before = '', name = '', after = '', level = '']) => {
    if (level && !levelIn(level)) return ['', line];
    const [, word, number] = /^(.*?) ?(\d*)$/.exec(after) as RegExpExecArray;
    return saysTable(after) || !word ? [before, name, after, level] : [before, `${name} ${word}`, number, level];
  });
  // "Child 1" and "Child 2" are names.
  const isNamed = new Set(cells.map(([, name]) => name)).size > lines.length * 0.7;
  if (!isNamed || !mostly(cells, ([before, , after]) => before || after)) return lines.map((line) => [line]);
  const start = cells.some(([before]) => before) ? 0 : 1;
  return cells.map((each, i) =>
    lines[i].split(' ').filter(headingIn).length > 1 ? lines[i].split(' ') : each.slice(start),
  );
}

/** One column may hold several. */
function withColumnsParted(rows: CsvRow[]): CsvRow[] {
  if (widthOf(rows) > 1) return rows;
  const lines = rows.map(({ fields }) => fields[0].slice(0, 200));
  const parted = mostly(lines, (line) => DASH.test(line))
    ? lines.map((line) => line.split(DASH))
    : withSpacesParting(lines);
  return rows.map(({ line }, i) => ({ line, fields: parted[i] }));
}

/** The rows that hold anything. */
export function rowsOfList(typed: string, name: string): CsvRow[] {
  const text = typed
    .replace(/\r\n?/g, '\n')
    .replace(/ {40,}/g, '  ')
    .replace(ASIDE, '')
    .replace(BULLET, '')
    // The comma of `Ada (table 2, easy)` parts no columns.
    .replace(BRACKETS, (aside) => aside.replace(/[,;] /g, ' '));
  const rows = parseCsv(text, name).filter((row) => filledIn(row).length > 0);
  return underTableHeadings(rows) ?? underGroupLines(rows) ?? alongOneLine(rows) ?? withColumnsParted(rows);
}
