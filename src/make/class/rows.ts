// Cuts a class list into rows, also where it was typed with bullets, with spaces or under its tables.
import { type CsvRow, parseCsv } from '../../formats/csv.js';
import { headingIn, levelIn, saysTable } from './words.js';

const BULLET = /^[ \t]*(?:[-*•–][ \t]+|\d{1,3}[.)][ \t]+(?=\p{L}))/gmu;
/** A comment, or a rule under headings. */
const ASIDE = /^[ \t]*(?:(?:# |\/\/).*|[-=_|:+,;\t ]*[-=_]{3}[-=_|:+,;\t ]*)$/gm;
/** `Table 1: Maya, Leo`. */
const TABLE_AND_NAMES = /^([^:,;\t]+):(.*)$/;
const DASH = / [-–] /;
const NAME_AND_TABLE = /^(.+?):? \(?((?:table )?\d+)\)?$/i;

export const filledIn = ({ fields }: CsvRow): string[] => fields.filter(Boolean);

/** Rows under a line such as `Table 2` get it as their last field. Nothing if the list is not laid out so. */
function underTableLines(text: string, name: string): CsvRow[] | undefined {
  const lines = text.split('\n').map((line) => line.trim());
  const tableOf = (line: string): string | undefined => {
    const head = TABLE_AND_NAMES.exec(line)?.[1] ?? line.replace(/[,;\s]+$/, '');
    return saysTable(head) && !/[,;\t|]| {2}/.test(head) ? head : undefined;
  };
  // Numbers starts every file with "Table 1".
  if (lines.filter(tableOf).length < 2 && !lines.some((line) => tableOf(line) && line.includes(':'))) return undefined;
  const tables = new Map<number, string>();
  const listed: CsvRow[] = [];
  let table = '';
  const others = lines.map((line, i) => {
    table = tableOf(line) ?? table;
    tables.set(i + 1, table);
    if (!tableOf(line)) return line;
    const names = TABLE_AND_NAMES.exec(line)?.[2].split(/[,;&\t]| and /) ?? [];
    listed.push(...names.flatMap((child) => parseCsv(child, name)).map(({ fields }) => ({ line: i + 1, fields })));
    return '';
  });
  const rows = [...listed, ...parseCsv(others.join('\n'), name)].sort((a, b) => a.line - b.line);
  const width = Math.max(...rows.map(({ fields }) => fields.length));
  return rows
    .filter((row) => filledIn(row).length > 0)
    .map(({ line, fields }) => ({
      line,
      fields: [...fields, ...Array(width - fields.length).fill(''), tables.get(line) ?? ''],
    }));
}

/** `Maya 1 easy` as a name, a table and a level, either of which may be empty. */
function partsOf(line: string): string[] {
  if (DASH.test(line)) return line.split(DASH);
  const words = line.split(' ');
  if (words.length > 1 && words.every(headingIn)) return words;
  const level = words.length > 1 && levelIn(words[words.length - 1]) ? (words.pop() as string) : '';
  const [, name = words.join(' '), table = ''] = NAME_AND_TABLE.exec(words.join(' ')) ?? [];
  return table ? [name, table, level] : [name, '', level];
}

/** One column may hold all three. "Child 1" and "Child 2" are names, though, as nobody shares their numbers. */
function withColumnsParted(rows: CsvRow[]): CsvRow[] {
  if (rows.some(({ fields }) => fields.length > 1)) return rows;
  const parted = rows.map(({ line, fields }) => ({ line, fields: partsOf(fields[0]) }));
  const tables = parted.map(({ fields }) => fields[1]);
  const isSeated = ({ fields: [, table, level] }: CsvRow): boolean =>
    Boolean(level || levelIn(table ?? '') || (table && tables.indexOf(table) !== tables.lastIndexOf(table)));
  return parted.filter(isSeated).length > rows.length / 2 ? parted : rows;
}

/** The rows that hold anything. */
export function rowsOfList(typed: string, name: string): CsvRow[] {
  const text = typed.replace(/\r\n?/g, '\n').replace(ASIDE, '').replace(BULLET, '');
  return (
    underTableLines(text, name) ?? withColumnsParted(parseCsv(text, name).filter((row) => filledIn(row).length > 0))
  );
}
