// A class list as a table: what each column holds, and which rows are children. The studio shows it, to be corrected.
import { badInput } from '../../core/errors.js';
import { LIMITS, megabytes } from '../../core/limits.js';
import { type Notice, notice } from '../../core/notice.js';
import { nearestNames } from '../../core/suggest.js';
import { describeValue, lengthOf } from '../../core/text.js';
import type { CsvRow } from '../../formats/csv.js';
import { type Columns, columnsOf, headingRowOf, isUnknownHeading, staffTest } from './columns.js';
import { filledIn, mostly, rowsOfList, widthOf } from './rows.js';
import {
  ABSENT,
  abreast,
  bare,
  CLASS_LEVELS,
  type ClassLevel,
  isBlank,
  isNobody,
  isTitle,
  levelIn,
  type Role,
  rolesOfEach,
  saysNone,
  saysTable,
  tableIn,
} from './words.js';

export interface Entry {
  name: string;
  table?: string;
  level?: ClassLevel;
}

export interface ListRow extends CsvRow {
  /** It stays the same while other rows are edited. */
  key: string;
  entry: Entry;
  isChild: boolean;
  /** A child who is unticked, or marked as absent. */
  isAbsent: boolean;
  /** It has a name that can be printed. */
  canBeChild: boolean;
  /** Why it is left out, or what in it is not used. */
  advice: Notice[];
}

export interface ClassList extends Columns {
  /** Empty, if the list has none. */
  headings: string[];
  rows: ListRow[];
}

/** What the user says of a list, in place of what would be read. */
export interface Corrections {
  columns?: readonly Role[];
  /** Whether a row is a child, by its key. */
  ticks?: Record<string, boolean>;
}

export const LIST_LIMITS = { characters: 1_000_000, children: 2000, columns: 500 };
const MOST_OTHER_ROWS = 100;

const ASIDE = /^(.+?)(?: ?[([]([^()[\]]+)[)\]]| [-–—] (.+)| ?[:/=] ?(.+)|-([a-z]+))$/;
const LAST_WORD = /^(.+) (\S+)$/;
const endsInLevel = (cell: string): boolean =>
  / (?!jr)\S+$/i.test(cell) && Boolean(levelIn(cell.split(' ').pop() ?? ''));

/**
 * Takes off what is written beside a name: `Ada (junior)`, `Ben - table 2`, `Cal easy`. Junior and Hard are names too,
 * so a plain word with the name's own capital is a level only where `isHabit` says that others have one as well.
 */
function withoutAsides(cell: string, isHabit: boolean): Entry {
  if (cell.length > 2 * LIMITS.titleCharacters) return { name: cell };
  const [, before = '', ...asides] = ASIDE.exec(cell) ?? [];
  const aside = asides.join('');
  if (levelIn(aside)) return { ...withoutAsides(before, false), level: levelIn(aside) };
  if (saysTable(aside)) {
    const { name: table, level } = withoutAsides(aside, true);
    return { ...withoutAsides(before, false), table, ...(level && { level }) };
  }
  const [, name = '', word = ''] = LAST_WORD.exec(cell) ?? [];
  const isLikeTheName = /^\p{Lu}\p{Ll}/u.test(word) || cell === cell.toUpperCase();
  return endsInLevel(cell) && (isHabit || !isLikeTheName)
    ? { ...withoutAsides(name, false), level: levelIn(word) }
    : { name: cell };
}

function entryIn({ fields }: CsvRow, roles: readonly Role[], isHabit: boolean): { entry: Entry; advice: Notice[] } {
  const beside: Partial<Entry> = {};
  const under = (role: Role): string => {
    const isEmpty = ['name', 'first', 'last'].includes(role) ? isBlank : saysNone;
    const cells = fields.filter((cell, column) => roles[column] === role && !isEmpty(cell));
    const { name, ...asides } = withoutAsides(cells.join(' '), isHabit || role === 'table');
    Object.assign(beside, asides);
    return name;
  };
  const [preferred, first, whole, last] = (['preferred', 'first', 'name', 'last'] as const).map(under);
  const given = preferred ? [preferred] : [first, whole];
  const name = [...given, preferred !== last && ` ${bare(preferred)} `.includes(` ${bare(last)} `) ? '' : last]
    .filter(Boolean)
    .join(' ');
  const [seat, typed] = [under('table'), fields.find((cell, column) => roles[column] === 'level' && !saysNone(cell))];
  // A level that has slipped into the column of tables would be printed.
  const isTable = !levelIn(seat) && lengthOf(seat) <= LIMITS.titleCharacters;
  const table = tableIn((isTable && seat) || beside.table || '');
  const level = levelIn(typed ?? '') ?? levelIn(seat) ?? beside.level;
  const advice: Notice[] = [];
  if (typed && !levelIn(typed)) {
    const [near] = nearestNames(typed, CLASS_LEVELS);
    advice.push(
      notice(near ? 'no-such-level.near' : 'no-such-level', { typed: describeValue(typed), near: near ?? '' }),
    );
  }
  if (!isTable && !levelIn(seat)) advice.push(notice('long-table', { typed: describeValue(seat) }));
  if (!level && !roles.includes('last') && endsInLevel(name))
    advice.push(notice('level-in-name', { name: describeValue(name) }));
  return { entry: { name, ...(table && { table }), ...(level && { level }) }, advice };
}

/** Without headings, a title shows by its words, or by standing apart from all the rest and being unlike them. */
function countTitles(rows: readonly CsvRow[]): number {
  const gaps = rows.flatMap(({ line }, i) => (i > 0 && line > rows[i - 1].line + 1 ? i : []));
  const hasSpaces = (row: CsvRow): boolean => filledIn(row).length === 1 && filledIn(row)[0].includes(' ');
  const isApart = `${gaps}` === '1' && rows.length > 3 && hasSpaces(rows[0]) && !mostly(rows.slice(1), hasSpaces);
  const first = rows.findIndex((row, i) => {
    const [cell, ...others] = filledIn(row);
    const isLabel = cell.endsWith(':') || isNobody(cell, []) || (i < MOST_OTHER_ROWS && isUnknownHeading(rows, i));
    return !(isLabel || (others.length === 0 && (isTitle(cell) || (i === 0 && isApart))));
  });
  // What every row has is no title, such as an id after each name.
  return first < 0 && rows.length > 1 ? 0 : first < 0 ? rows.length : first;
}

const unmarked = (row: CsvRow): CsvRow => ({
  ...row,
  fields: row.fields.map((cell) => cell.replace(ABSENT, '') || cell),
});

/** A row for each child of a line, without the others' cells. */
function parted(row: CsvRow, roles: readonly Role[], each: Role[][]): CsvRow[] {
  if (each.length === 1) return [row];
  const parts = each.flatMap((own) => {
    const fields = row.fields.map((cell, column) => (own[column] === roles[column] ? cell : ''));
    return entryIn({ ...row, fields }, roles, false).entry.name ? { ...row, fields } : [];
  });
  return parts.length > 0 ? parts : [row];
}

/** `name` is only used in messages. */
export function readClassList(text: string, name: string, { columns, ticks = {} }: Corrections = {}): ClassList {
  if (text.length > LIST_LIMITS.characters)
    throw badInput(name, 'list-too-large', { size: megabytes(LIST_LIMITS.characters) });
  const typed = rowsOfList(text, name);
  const all = typed.map(unmarked);
  const width = widthOf(all);
  if (all.length * abreast(columns ?? []) > LIST_LIMITS.children + MOST_OTHER_ROWS || width > LIST_LIMITS.columns) {
    throw badInput(name, 'list-too-long', { most: LIST_LIMITS.children, columns: LIST_LIMITS.columns });
  }
  const headingAt = headingRowOf(all);
  const headings: CsvRow | undefined = all[headingAt];
  const titles = new Set(all.slice(0, headings ? headingAt : countTitles(all)));
  const listed = all.filter((row) => `${filledIn(row)}` !== (headings && `${filledIn(headings)}`));
  const people = listed.filter((row) => !titles.has(row) && !isNobody(filledIn(row)[0], filledIn(row)));
  const isAdult = staffTest(headings, people);
  const body = people.filter((row) => !isAdult(row));
  const read: Columns = columns
    ? { roles: Array.from({ length: width }, (_, column) => columns[column] ?? '-') }
    : columnsOf(headings, body, width);
  const { roles } = read;
  const named = roles.findIndex((role) => role === 'name' || role === 'first');
  const ends = body.map(({ fields }) => fields[named] ?? '').filter(endsInLevel);
  // Several boys may be called Junior, but not one Easy and another Hard.
  const isHabit = ends.length > 1 && ends.some((cell) => !/junior$/i.test(cell));
  const fits = ({ fields }: CsvRow): boolean => !headings || !fields.slice(headings.fields.length).some(Boolean);
  const seats = roles.indexOf('table');
  const tables = new Set(mostly(body, fits) ? body.filter(fits).map(({ fields }) => fields[seats]) : []);
  const seen = new Map<string, number>();
  const rowOf = (marked: CsvRow, isTitleRow: boolean): ListRow => {
    const row = unmarked(marked);
    const { entry, advice } = entryIn(row, roles, isHabit);
    const cells = filledIn(row);
    seen.set(`${cells}`, (seen.get(`${cells}`) ?? 0) + 1);
    const key = `${seen.get(`${cells}`)} ${cells}`;
    const words = describeValue(entry.name || cells[0]);
    // A comma in a name has pushed the rest of it into the column of tables.
    const isShifted = !fits(row) && tables.size > 0 && /\D/.test(entry.table ?? '') && !tables.has(row.fields[seats]);
    const isName = entry.name !== '' && lengthOf(entry.name) <= LIMITS.titleCharacters;
    const fault =
      (isTitleRow || isAdult(row) || isNobody(entry.name || cells[0], cells) ? 'not-a-child' : undefined) ??
      (isName ? undefined : entry.name ? 'long-name' : 'no-child') ??
      (isShifted ? 'too-many-fields' : undefined);
    const isChild = isName && (ticks[key] ?? !(fault || marked.fields.some((cell) => ABSENT.test(cell))));
    const isAbsent = !isChild && !fault;
    const why = notice(fault ?? 'absent', { words, most: LIMITS.titleCharacters });
    return { ...row, key, entry, isChild, isAbsent, canBeChild: isName, advice: isChild ? advice : [why] };
  };
  const [isListed, each] = [new Set(listed), rolesOfEach(roles)];
  const rows = all.flatMap((row, i) =>
    isListed.has(row) ? parted(typed[i], roles, each).map((part) => rowOf(part, titles.has(row))) : [],
  );
  return { ...read, headings: headings?.fields ?? [], rows };
}

/** The names and tables of the first line of children, if the list's columns were read so. */
export function firstEntries({ rows }: ClassList, roles: readonly Role[]): Entry[] {
  const first = rows.find(({ isChild }) => isChild) ?? rows[0];
  return parted(first, roles, rolesOfEach(roles)).map((row) => entryIn(row, roles, false).entry);
}
