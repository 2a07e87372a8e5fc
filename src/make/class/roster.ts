// The children of a class list, and an account of what was read. Where that is unclear, it asks.
import { badInput, DicepressError, refuse } from '../../core/errors.js';
import { files } from '../../core/host.js';
import { LIMITS } from '../../core/limits.js';
import { atLine, type Clause, clauses, type Notice, notice, placed } from '../../core/notice.js';
import { describeValue, shortened } from '../../core/text.js';
import { formatCsv } from '../../formats/csv.js';
import { decodeText } from '../../formats/text.js';
import type { Tab } from '../../formats/xlsx.js';
import { headingRowOf, valuesIn } from './columns.js';
import { type ClassList, type Corrections, type Entry, firstEntries, readClassList } from './list.js';
import type { Role } from './words.js';

export interface Child extends Entry {
  /** The file and the line. */
  place: Notice;
  isAbsent?: boolean;
}

export interface Roster {
  children: Child[];
  /** With those who are absent, who keep their places. */
  listed: Child[];
  advice: Notice[];
}

/** A list that is in no file, as when it is pasted. `name` is only used in messages. */
export interface TypedRoster extends Pick<Corrections, 'ticks'> {
  name: string;
  text: string;
}

const ROWS_SHOWN = 4;
const MOST_NAMED = 12;
const OTHER_DOCUMENT = /^(\xd0\xcf.\xe0|\{\\rtf|%PDF-)/s;

function columnsNamed({ headings }: ClassList, columns: readonly number[]): Clause {
  const names = columns.map((column) =>
    headings[column] ? describeValue(headings[column]) : notice('column', { number: column + 1 }),
  );
  const more = notice('so-many-more', { count: names.length - MOST_NAMED });
  return clauses(names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), more] : names, 'and');
}

/** Shows the first rows, and what each reading would make of the first child. */
function question(list: ClassList, { columns, readings }: NonNullable<ClassList['doubt']>): Notice {
  const children = list.rows.filter(({ isChild }) => isChild).map(({ fields }) => fields);
  const shown = [list.headings, ...children].filter((cells) => cells.length > 0).slice(0, ROWS_SHOWN);
  const lined = (cells: readonly string[]): string[] => list.roles.map((_, column) => shortened(cells[column] ?? ''));
  const widths = list.roles.map((_, column) => Math.max(...shown.map((cells) => lined(cells)[column].length)));
  const rows = shown.map((cells) =>
    `  ${lined(cells)
      .map((cell, i) => cell.padEnd(widths[i]))
      .join(' | ')}`.trimEnd(),
  );
  const typed = readings.map((roles) => roles.join().replace(/(,-)+$/, ''));
  const choices = readings.map((roles, i) => {
    const entries = firstEntries(list, roles);
    const names = entries.map(({ name }) => describeValue(name));
    if (entries.length > 1) return notice('reading.abreast', { columns: typed[i], names: clauses(names, 'and') });
    const [{ name, table = '' }] = entries;
    return notice(table ? 'reading.seated' : 'reading', {
      columns: typed[i],
      name: describeValue(name),
      table: describeValue(table),
    });
  });
  const values = { unclear: columnsNamed(list, columns), excerpt: rows.join('\n'), choices: clauses(choices, 'or') };
  return notice('unclear-columns', values, { option: 'columns' });
}

function accountOf(list: ClassList, children: readonly Child[]): Notice[] {
  const rows = list.rows.filter(({ isChild }) => isChild);
  const having = (...roles: Role[]): number[] =>
    list.roles.flatMap((role, column) => (roles.includes(role) && valuesIn(rows, column).length > 0 ? column : []));
  const parts = {
    names: having('name', 'first', 'last', 'preferred'),
    tables: having('table'),
    levels: having('level'),
  };
  const sources = (['names', 'tables', 'levels'] as const)
    .filter((part) => parts[part].length > 0)
    .map((part) => notice(`read-from.${part}`, { columns: columnsNamed(list, parts[part]) }));
  const tables = new Set(children.flatMap(({ table }) => table?.toLowerCase() ?? [])).size;
  const values = {
    children: notice('children', { count: children.length }),
    tables: notice('tables', { count: tables }),
    first: describeValue(children[0].name),
    sources: sources.reduce((a, b) => notice('semicolon', { a, b })),
  };
  const unused = having('-');
  return [
    notice(tables > 0 ? 'class-read.seated' : 'class-read', values),
    ...(unused.length > 0 ? [notice('columns-unused', { columns: columnsNamed(list, unused) })] : []),
  ];
}

/** `name` is only used in messages. */
export function parseRoster(text: string, name: string, corrections: Corrections = {}): Roster {
  const list = readClassList(text, name, corrections);
  const { columns = [] } = corrections;
  if (list.rows.length === 0) throw badInput(name, 'empty-list');
  if (columns.findLastIndex((role) => role !== '-') >= list.roles.length) {
    refuse(placed(name, notice('too-many-columns', { columns: columns.join(), count: list.roles.length })));
  }
  const listed = list.rows.flatMap(({ line, entry, isChild, isAbsent }): Child[] =>
    isChild || isAbsent ? [{ ...entry, place: atLine(name, line), ...(isAbsent && { isAbsent }) }] : [],
  );
  const children = listed.filter(({ isAbsent }) => !isAbsent);
  if (children.length === 0) throw badInput(name, 'empty-list');
  if (list.doubt) throw new DicepressError(placed(name, question(list, list.doubt)));
  const onRows = list.rows.flatMap(({ line, advice }) => advice.map((told) => placed(atLine(name, line), told)));
  const more = onRows.length > MOST_NAMED ? [notice('more-rows', { count: onRows.length - MOST_NAMED })] : [];
  const onList = (told: Notice): Notice => placed(name, told);
  return {
    children,
    listed,
    advice: [...accountOf(list, children).map(onList), ...onRows.slice(0, MOST_NAMED), ...more.map(onList)],
  };
}

/** The text of a file. A workbook gives its first tab with headings that are known, or else its longest. */
export async function listInFile(bytes: Uint8Array, name: string): Promise<{ text: string; advice: Notice[] }> {
  const opening = String.fromCharCode(...bytes.subarray(0, 8));
  if (OTHER_DOCUMENT.test(opening)) throw badInput(name, 'not-a-list');
  if (!opening.startsWith('PK\x03\x04')) {
    const text = await decodeText(bytes, name);
    if (/^\s*<(?:\?xml|!doctype|html|table)/i.test(text)) throw badInput(name, 'not-a-list');
    return { text, advice: [] };
  }
  const tabs = await (await import('../../formats/xlsx.js')).readWorkbook(bytes, name);
  const isHeaded = ({ rows }: Tab): boolean =>
    headingRowOf(rows.map((fields) => ({ line: 0, fields })).filter((row) => row.fields.some(Boolean))) >= 0;
  const first = tabs.find(isHeaded) ?? tabs.toSorted((a, b) => b.rows.length - a.rows.length)[0];
  if (!first) throw badInput(name, 'empty-list');
  const others = tabs.filter((tab) => tab !== first);
  const values = {
    read: describeValue(first.name),
    others: clauses(
      others.map((tab) => describeValue(tab.name)),
      'and',
    ),
  };
  return { text: formatCsv(first.rows), advice: others.length > 0 ? [placed(name, notice('other-tabs', values))] : [] };
}

/** From a path, or from text. */
export async function rosterOf(list: string | TypedRoster, columns?: readonly Role[]): Promise<Roster> {
  if (typeof list !== 'string') return parseRoster(list.text, list.name, { columns, ticks: list.ticks });
  const { text, advice } = await listInFile(await files().read(list, LIMITS.textBytes), list);
  const roster = parseRoster(text, list, { columns });
  return { ...roster, advice: [...advice, ...roster.advice] };
}
