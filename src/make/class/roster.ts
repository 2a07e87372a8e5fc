// Reads a class list: a child on each line, with a table and a level if there are any.
import { badInput } from '../../core/errors.js';
import { files } from '../../core/host.js';
import { LIMITS, megabytes } from '../../core/limits.js';
import { atLine, clauses, type Notice, notice, placed } from '../../core/notice.js';
import { nearestNames } from '../../core/suggest.js';
import { describeValue, lengthOf } from '../../core/text.js';
import type { CsvRow } from '../../formats/csv.js';
import { decodeText } from '../../formats/text.js';
import { type Columns, columnsOf, columnsUnder, isHeadingRow } from './columns.js';
import { filledIn, rowsOfList } from './rows.js';
import { CLASS_LEVELS, type ClassLevel, isTitle, isTotal, levelIn, saysTable, tableIn } from './words.js';

export interface Child {
  name: string;
  table?: string;
  level?: ClassLevel;
  /** The file and the line. */
  place: Notice;
}

export interface Roster {
  children: Child[];
  advice: Notice[];
}

/** A list that is in no file, as when it is pasted. `name` is only used in messages. */
export interface TypedRoster {
  name: string;
  text: string;
}

const MOST_BYTES = 1_000_000;
const MOST_CHILDREN = 2000;
const MOST_TITLE_ROWS = 8;
const SPREADSHEET = /^(PK..|\xd0\xcf.\xe0|\{\\rtf|%PDF-)/s;
const NOTHING = /^(?:[-–—?]|n\/?a|#n\/a|none|null)$/i;

/** Without headings, a title shows by its words, or by standing apart from all the rest. */
function countTitles(rows: CsvRow[]): number {
  const gaps = rows.flatMap(({ line }, i) => (i > 0 && line > rows[i - 1].line + 1 ? i : []));
  const isApart = (i: number): boolean =>
    i === 0 && rows.length > 3 && `${gaps}` === '1' && /[\s\d]/.test(filledIn(rows[0])[0]);
  const first = rows.findIndex((row, i) => {
    const [field, ...others] = filledIn(row);
    return others.length > 0 || !(isTitle(field) || saysTable(field) || field.endsWith(':') || isApart(i));
  });
  return first < 0 ? rows.length : first;
}

function childIn({ line, fields }: CsvRow, columns: Columns, file: string): Child {
  const place = atLine(file, line);
  const at = (column?: number): string => (column === undefined ? '' : (fields[column] ?? '').replace(NOTHING, ''));
  const name = columns.name.map(at).filter(Boolean).join(columns.joint);
  const [table, typed] = [tableIn(at(columns.table)), at(columns.level)];
  if ([name, table].some((words) => lengthOf(words) > LIMITS.titleCharacters))
    throw badInput(place, 'long-name', { most: LIMITS.titleCharacters });
  const level = levelIn(typed);
  if (typed && !level) {
    const [near] = nearestNames(typed, CLASS_LEVELS);
    const wayOut = near
      ? notice('did-you-mean', { names: near })
      : notice('use-one-of', { names: clauses(CLASS_LEVELS, 'or') });
    throw badInput(place, 'no-such-level', { typed: describeValue(typed), wayOut });
  }
  return { name, ...(table && { table }), ...(level && { level }), place };
}

/** `name` is only used in messages. */
export function parseRoster(typed: string, name: string): Roster {
  if (typed.length > MOST_BYTES) throw badInput(name, 'list-too-large', { size: megabytes(MOST_BYTES) });
  const all = rowsOfList(typed, name);
  if (all.length > MOST_CHILDREN + MOST_TITLE_ROWS) throw badInput(name, 'list-too-long', { most: MOST_CHILDREN });
  const headingAt = all.slice(0, MOST_TITLE_ROWS).findIndex(isHeadingRow);
  const headings: CsvRow | undefined = all[headingAt];
  const start = headings ? headingAt : countTitles(all);
  const body = all.slice(headings ? start + 1 : start).filter(({ fields }) => `${fields}` !== `${headings?.fields}`);
  const totals = body.slice(-1).filter((row) => isTotal(filledIn(row)[0]));
  const rows = body.slice(0, body.length - totals.length);
  if (rows.length === 0) throw badInput(name, 'empty-list');
  const columns = headings ? columnsUnder(headings, rows, name) : columnsOf(rows, name);
  const listed = rows.map((row) => childIn(row, columns, name));
  const children = listed.filter((child) => child.name);
  if (children.length === 0) throw badInput(name, 'empty-list.column');
  const skipped = [...all.slice(0, start), ...totals].map((row) =>
    placed(atLine(name, row.line), notice('not-a-child', { words: describeValue(filledIn(row)[0]) })),
  );
  const unnamed = listed
    .filter((child) => !child.name && (child.table || child.level))
    .map(({ place }) => placed(place, notice('no-child')));
  return { children, advice: [...skipped, ...columns.advice.map((told) => placed(name, told)), ...unnamed] };
}

export async function readRoster(path: string): Promise<Roster> {
  const bytes = await files().read(path, LIMITS.textBytes);
  if (SPREADSHEET.test(String.fromCharCode(...bytes.subarray(0, 8)))) throw badInput(path, 'not-a-list');
  return parseRoster(await decodeText(bytes, path), path);
}
