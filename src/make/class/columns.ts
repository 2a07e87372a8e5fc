// Which column of a class list holds what. A column is used when its heading says what it is, or when it can mean
// only one thing. Any other that could matter is a doubt, which the user settles.
import { nearestNames } from '../../core/suggest.js';
import type { CsvRow } from '../../formats/csv.js';
import { filledIn, mostly, widthOf } from './rows.js';
import {
  abreast,
  bare,
  COLUMNS,
  type Heading,
  headingIn,
  headsRoles,
  isData,
  isOtherGroup,
  isPupil,
  isSex,
  isStaff,
  isTitle,
  levelIn,
  type Role,
  saysNone,
  saysTable,
  tableIn,
} from './words.js';

export interface Columns {
  /** For each column. Where there is doubt, the reading that prints least. */
  roles: Role[];
  /** The columns that are unclear, from 0, and the readings that would settle them. */
  doubt?: { columns: number[]; readings: Role[][] };
}

const MOST_TITLE_ROWS = 15;
/** More than this many with one value are a class or a sex rather than a table. */
const MOST_AT_A_TABLE = 8;
const NAMING: readonly (Heading | undefined)[] = ['name', 'first', 'last', 'surname', 'preferred'];
const SIDE_BY_SIDE = ['name', 'table', 'level'] as const;

export const valuesIn = (rows: readonly CsvRow[], column: number): string[] =>
  rows.map(({ fields }) => fields[column] ?? '').filter((cell) => !saysNone(cell));

const isNoName = (cell: string): boolean => isData(cell) || levelIn(cell) !== undefined || saysTable(cell);

/** In any language, a row of words is no child if one of them stands over nothing but numbers, dates or levels. */
export function isUnknownHeading(rows: readonly CsvRow[], at: number): boolean {
  const below = rows.slice(at + 1, at + MOST_TITLE_ROWS);
  const heads = (cell: string, column: number): boolean =>
    !saysNone(cell) && valuesIn(below, column).length > 1 && valuesIn(below, column).every(isNoName);
  const cells = filledIn(rows[at]);
  const isWord = (cell: string): boolean => !isNoName(cell) && !/\d/.test(cell);
  const isFirst = rows.slice(0, at).every((above) => filledIn(above).length < cells.length);
  return isFirst && cells.length > 1 && cells.every(isWord) && rows[at].fields.some(heads);
}

/** Whether a row is a teacher's or another adult's, by a column that says who is a pupil. */
export function staffTest(headings: CsvRow | undefined, rows: readonly CsvRow[]): (row: CsvRow) => boolean {
  const saysRole = (column: number): boolean =>
    headsRoles(headings?.fields[column] ?? '') || mostly(rows, ({ fields }) => isPupil(fields[column] ?? ''));
  const columns = Array.from({ length: widthOf(rows) }, (_, column) => column).filter(saysRole);
  return ({ fields }) => columns.some((column) => isStaff(fields[column] ?? ''));
}

/** Where the headings are, or -1. A child may be called Kind or Mesa, so one known word is not always enough. */
export function headingRowOf(rows: readonly CsvRow[]): number {
  const scores = rows.slice(0, MOST_TITLE_ROWS).map((row, i) => {
    const cells = filledIn(row);
    // "Student" all down a column is each one's role.
    const isRepeated = (cell: string, column: number): boolean =>
      mostly(rows.slice(0, MOST_TITLE_ROWS), ({ fields }) => fields[column] === cell) && rows.length > 2;
    const known = row.fields.filter((cell, column) => headingIn(cell) && !isRepeated(cell, column));
    if (known.length > 1) return known.length;
    if (!NAMING.includes(headingIn(known[0] ?? ''))) return Number(known.length === 1 && isUnknownHeading(rows, i));
    const isTitleRow = (above: CsvRow): boolean =>
      filledIn(above).length < cells.length || isTitle(filledIn(above)[0]) || filledIn(above)[0].includes(':');
    const isFirst = rows.slice(0, i).every(isTitleRow);
    const isSurname = /^(?:kind|child|player|last)$/.test(bare(known[0]));
    return Number(isSurname ? isFirst && !cells.some(isNoName) : isFirst || i < 3);
  });
  const best = Math.max(0, ...scores);
  return best > 0 ? scores.indexOf(best) : -1;
}

function sizesOf(values: readonly string[]): Map<string, number> {
  const sizes = new Map<string, number>();
  for (const label of values.map((cell) => tableIn(cell).toLowerCase())) sizes.set(label, (sizes.get(label) ?? 0) + 1);
  return sizes;
}

/** Small groups that are numbered from 1 or lettered from A, or that have a word which each child shares. */
function areTables(values: readonly string[]): boolean {
  const sizes = sizesOf(values);
  const labels = [...sizes.keys()];
  if (values.some(isOtherGroup) || Math.max(...sizes.values()) > MOST_AT_A_TABLE) return false;
  if (labels.every((label) => /^\d+$/.test(label))) {
    return sizes.has('1') && labels.every((label) => Number(label) <= 2 * labels.length);
  }
  if (labels.length < 2 || Math.min(...sizes.values()) < 2 || values.some(isData)) return false;
  return (
    !labels.every((label) => label.length === 1) || labels.every((label) => label.charCodeAt(0) - 97 < labels.length)
  );
}

/** Without a heading, Jr. is part of a name. */
const isLevel = (cell: string): boolean => levelIn(cell) !== undefined && !/^jr/i.test(cell);

/** What a column can be by its values alone. `shared` may be tables, or as well ages or initials. */
function kindOf(all: readonly string[]): 'level' | 'table' | 'text' | 'shared' | '-' {
  if (mostly(all, isLevel)) return 'level';
  // A level may have slipped into the column of tables.
  const values = all.filter((cell) => !isLevel(cell));
  if (values.length === 0 || values.every(isSex) || values.every(isPupil)) return '-';
  if (mostly(values, saysTable)) return 'table';
  const isShared = sizesOf(values).size < values.length;
  if (mostly(values, (cell) => /^\d\d?$/.test(tableIn(cell))))
    return !isShared ? '-' : areTables(values) ? 'table' : 'shared';
  if (mostly(values, isData) || values.every(isOtherGroup)) return '-';
  if (areTables(values)) return 'table';
  return mostly(values, (cell) => cell.length < 3 && cell === cell.toUpperCase() && /[A-Z]/.test(cell))
    ? 'shared'
    : 'text';
}

const columnsWith = <Kind>(kinds: readonly Kind[], ...wanted: Kind[]): number[] =>
  kinds.flatMap((kind, column) => (wanted.includes(kind) ? column : []));

/** By the values alone. */
function columnsByValue(values: string[][]): Columns {
  const kinds = values.map(kindOf);
  const [texts, tables, levels, shared] = (['text', 'table', 'level', 'shared'] as const).map((kind) =>
    columnsWith(kinds, kind),
  );
  const filled = values.flatMap((cells, column) => (cells.length > 0 ? column : []));
  const name = texts[0] ?? filled[0] ?? 0;
  const roles = kinds.map((_, column): Role => (column === name ? 'name' : column === levels[0] ? 'level' : '-'));
  if (filled.length === 1 && !mostly(values[name], isData)) return { roles };
  const maybeTables = [...tables, ...shared].filter((column) => column !== name);
  const withTables = maybeTables.slice(0, 2).map((column) => roles.with(column, 'table'));
  const seatings = tables.length === 1 && tables[0] !== name ? withTables.slice(0, 1) : [roles, ...withTables];
  const unclear = [...(texts.length === 1 ? [] : [name]), ...texts.slice(1), ...levels.slice(1)];
  if (seatings.length > 1 || shared.length > 0) unclear.push(...maybeTables);
  if (unclear.length === 0) return { roles: seatings[0] };
  // A second column of words may be the other part of the name, and a letter may be its initial.
  const other = texts[1] ?? shared.find((column) => column !== name && !isData(values[column][0]));
  const readings = seatings.flatMap((read) => [
    ...(read[other] === '-' ? [read.with(name, 'first').with(other, 'last')] : []),
    ...(texts.length > 1 ? [read.with(name, 'last').with(other, 'first')] : []),
    read,
  ]);
  // Or each column of words may be children, with their own tables and levels.
  const own = { name: texts, table: maybeTables, level: levels };
  const sideBySide = roles.map(
    (_, column) =>
      SIDE_BY_SIDE.find((role) => own[role].length === texts.length && own[role].includes(column)) ??
      seatings[0][column],
  );
  if (texts.length > 1 && texts.length <= MOST_AT_A_TABLE) readings.push(sideBySide);
  return { roles, doubt: { columns: unclear.sort((a, b) => a - b), readings } };
}

/** Whether a column of whole names repeats a column of their parts, as John Smith does John. */
function repeats(rows: readonly CsvRow[], whole: number, part: number): boolean {
  const both = rows.filter(({ fields }) => fields[whole] && fields[part]);
  return mostly(both, ({ fields }) => ` ${bare(fields[whole])} `.includes(` ${bare(fields[part])} `));
}

function columnsByHeading(cells: readonly string[], rows: readonly CsvRow[], values: string[][]): Columns {
  const headings = values.map((below, column): Heading | undefined => {
    const cell = cells[column] ?? '';
    const said = headingIn(cell) ?? (nearestNames(cell, ['table']).length > 0 ? 'group' : undefined);
    if (below.length === 0 || (NAMING.includes(said) && mostly(below, isData))) return undefined;
    if (said === 'level') return below.filter(levelIn).length >= below.length / 2 ? said : undefined;
    if (NAMING.includes(said)) return said;
    if (below.every(levelIn) && (said || !cell || new Set(below.map(levelIn)).size > 1)) return 'level';
    // Under a heading of their own, "Group 1" and "Group 2" may be reading groups.
    const areSaid = below.every(saysTable) && (!cell || !/group|grup/i.test(`${below}`));
    return said ?? (areSaid ? 'table' : undefined);
  });
  const roles = headings.map((): Role => '-');
  const doubts: [column: number, role: Role][] = [];
  const take = (heading: Heading, role: Role = heading as Role): number | undefined => {
    const all = columnsWith(headings, heading);
    // A legal name yields to the one that is used.
    const used = all.filter((column) => !/legal/i.test(cells[column] ?? ''));
    const [column, ...others] = used.length > 0 ? used : all;
    if (column !== undefined) roles[column] = role;
    for (const other of others) if (`${values[other]}` !== `${values[column]}`) doubts.push([other, role]);
    return column;
  };
  for (const column of columnsWith(headings, 'surname')) roles[column] = 'last';
  const [first, last] = [take('first'), roles.includes('last') ? roles.indexOf('last') : take('last')];
  const part = first ?? last;
  const name = first === undefined || last === undefined ? take('name') : undefined;
  if (name !== undefined && part !== undefined) {
    // Beside "Vorname" or "Prénom", the column "Name" or "Nom" is the family's; beside "Apellidos", it is the child's.
    if (repeats(rows, name, part)) for (const column of columnsWith(roles, 'first', 'last')) roles[column] = '-';
    else if (part === first && mostly(values[name], (cell) => cell.includes(' '))) {
      // They may be whole names, beside a short form of the first.
      roles[part] = '-';
      doubts.push([part, 'preferred']);
    } else roles[name] = part === first ? 'last' : 'first';
  }
  take('preferred');
  take('level');
  const [group] = columnsWith(headings, 'group');
  if (take('table') === undefined && group !== undefined && !values[group].every(isSex)) {
    // A group may be a table, or the whole class, or a set by ability.
    const isSmall = Math.max(...sizesOf(values[group]).values()) <= MOST_AT_A_TABLE;
    if (isSmall && !values[group].some(isOtherGroup)) roles[group] = 'table';
    else if (sizesOf(values[group]).size > 1) doubts.push([group, 'table']);
  }
  if (columnsWith(roles, 'name', 'first', 'last', 'preferred').length === 0) {
    const unknown = columnsByValue(values.map((below, column) => (roles[column] === '-' ? below : [])));
    const merged = (read: Role[]): Role[] => read.map((role, column) => (roles[column] === '-' ? role : roles[column]));
    // A heading that is not known may well say that its column is something else.
    const isOnlyNames = unknown.roles.every((role) => role === 'name' || role === '-');
    const doubt =
      unknown.doubt ??
      (isOnlyNames ? undefined : { columns: columnsWith(unknown.roles, 'table', 'level'), readings: [unknown.roles] });
    const names = unknown.roles.map((role) => (role === 'name' ? role : '-'));
    return { roles: merged(names), doubt: doubt && { ...doubt, readings: doubt.readings.map(merged) } };
  }
  if (doubts.length === 0) return { roles };
  const [[column, role]] = doubts;
  const other = roles.map((own) => (own === role ? '-' : own)).with(column, role);
  // Headings that come again may head a second list, beside the first.
  const both = headings.map((heading, at) => (roles.includes(heading as Role) ? (heading as Role) : roles[at]));
  const readings = [roles, other, ...(abreast(both) > 1 && COLUMNS.accepts(both) ? [both] : [])];
  return { roles, doubt: { columns: [...columnsWith(roles, role), column], readings } };
}

export function columnsOf(headings: CsvRow | undefined, rows: readonly CsvRow[], width: number): Columns {
  const values = Array.from({ length: width }, (_, column) => valuesIn(rows, column));
  // With commas in every name, or under one heading for several columns, the headings do not stand over their columns.
  const overhangs = ({ fields }: CsvRow): boolean =>
    fields.slice(headings?.fields.length).some((cell) => cell && !saysTable(cell));
  return headings && !mostly(rows, overhangs)
    ? columnsByHeading(headings.fields, rows, values)
    : columnsByValue(values);
}
