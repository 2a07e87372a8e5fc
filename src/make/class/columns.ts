// Which column of a class list holds what: by its headings or, without any, by what is in it.
import { badInput } from '../../core/errors.js';
import { atLine, clauses, type Notice, notice } from '../../core/notice.js';
import { describeValue } from '../../core/text.js';
import type { CsvRow } from '../../formats/csv.js';
import { range } from '../../page/shapes.js';
import { type Heading, headingIn, levelIn, looksLikeTable, mistypedHeading } from './words.js';

/** Columns count from 0. */
export interface Columns {
  /** Their fields, in this order, make up a name. */
  name: number[];
  /** Between the parts of a name. */
  joint: string;
  table?: number;
  level?: number;
  advice: Notice[];
}

const isNumber = (field: string): boolean => /^[\d\s.,:/)#-]+$/.test(field);
const valuesIn = (rows: CsvRow[], column: number): string[] => rows.flatMap(({ fields }) => fields[column] || []);
const mostly = (values: string[], test: (value: string) => unknown): boolean =>
  values.filter(test).length > values.length / 2;

/** A child may be called Kind or Mesa, but not in a line that also has a table's number or a level. */
export function isHeadingRow({ fields }: CsvRow): boolean {
  const found = fields.flatMap((field) => headingIn(field) ?? []);
  if (found.length > 1) return true;
  const isAlone = fields.filter(Boolean).length === 1;
  if (found.length === 0 || fields.some((field) => levelIn(field) || /^\d+$/.test(field))) return false;
  return !isAlone || ['name', 'first', 'last'].includes(found[0]);
}

export function columnsUnder({ fields }: CsvRow, rows: CsvRow[], place: string): Columns {
  const exact = fields.map(headingIn);
  const headings = fields.map((field, i) => {
    const near = exact[i] ?? mistypedHeading(field);
    return near === exact[i] || !exact.includes(near) ? near : undefined;
  });
  const at = (heading: Heading): number | undefined =>
    headings.includes(heading) ? headings.indexOf(heading) : undefined;
  const unknown = [...fields.keys()].filter((column) => !headings[column] && valuesIn(rows, column).length > 0);
  // Beside "Vorname" or "Prénom", the column "Name" or "Nom" is the family's; beside "Apellidos", it is the child's.
  const isFamilyName = !/^(full|student|pupil|child)/i.test(fields[at('name') ?? 0]);
  const known = [
    at('first') ?? at('name'),
    at('last') ?? (at('first') !== undefined && isFamilyName ? at('name') : undefined),
  ];
  const name = known.filter((column) => column !== undefined);
  if (name.length === 0)
    name.push(...unknown.filter((column) => !mostly(valuesIn(rows, column), isNumber)).slice(0, 1));
  if (name.length === 0) throw badInput(place, 'no-names-column.headed');
  const [table, level] = [at('table') ?? at('group'), at('level')];
  const unused = [...fields.keys()].filter(
    (column) => fields[column] && ![...name, table, level].includes(column) && valuesIn(rows, column).length > 0,
  );
  const columns = clauses(
    unused.map((column) => describeValue(fields[column])),
    'and',
  );
  const told = notice('columns-unused', { columns });
  const beyond = rows.find((row) => row.fields.slice(fields.length).some(Boolean));
  if (beyond && fields.length > 1) {
    throw badInput(atLine(place, beyond.line), 'too-many-fields');
  }
  if (beyond) return columnsOf(rows, place);
  return { name, joint: ' ', table, level, advice: unused.length > 0 ? [told] : [] };
}

/** Tables have words of their own, or are shared, as surnames seldom are. */
function holdsTables(values: string[]): boolean {
  const same = values.map((value) => value.toLowerCase());
  return mostly(values, looksLikeTable) || mostly(same, (value) => same.indexOf(value) !== same.lastIndexOf(value));
}

const countsUp = (values: string[]): boolean =>
  values.length > 1 && values.every((value, i) => Number.parseInt(value, 10) === Number.parseInt(values[0], 10) + i);

export function columnsOf(rows: CsvRow[], place: string): Columns {
  const width = Math.max(...rows.map(({ fields }) => fields.length));
  const filled = range(width).filter((column) => valuesIn(rows, column).length > 0);
  const where = (among: number[], test: (values: string[]) => boolean): number | undefined =>
    among.find((column) => test(valuesIn(rows, column)));
  const isLevel = (values: string[]): boolean => values.filter(levelIn).length >= values.length / 2;
  const level = where(filled.slice(1), isLevel);
  const others = filled.filter((column) => column !== level);
  const first =
    where(others, (values) => !mostly(values, (value) => isNumber(value) || looksLikeTable(value))) ?? others[0];
  if (mostly(valuesIn(rows, first), isNumber)) throw badInput(place, 'no-names-column');
  const rest = others.filter((column) => column > first || (column < first && !countsUp(valuesIn(rows, column))));
  const table = where(rest.toReversed(), holdsTables);
  const more = rest.filter((column) => column !== table);
  if (more.length > 1 || more.some((column) => column < first || mostly(valuesIn(rows, column), isNumber))) {
    throw badInput(place, 'unclear-columns');
  }
  const told = notice('columns-joined');
  return { name: [first, ...more], joint: ', ', table, level, advice: more.length > 0 ? [told] : [] };
}
