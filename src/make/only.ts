// Picks some sheets of a saved set, by whatever a user knows them by.
import { refuse } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { clauses, notice } from '../core/notice.js';
import { text } from '../core/option-kinds.js';
import { declareOptions } from '../core/options.js';
import { nearestNames } from '../core/suggest.js';
import { describeValue } from '../core/text.js';
import { placeCode } from '../games/paint/mural.js';
import { type Puzzle, puzzleId } from '../games/paint/puzzle.js';

export const ONLY_OPTIONS = declareOptions('Pages', {
  only: {
    kind: text(LIMITS.introductionCharacters, 'LIST'),
    help: "Only these sheets, by number, id, tile or child's name, such as 3,5-7 or B2 or Ada",
    aliases: ['tile'],
    common: true,
  },
});

interface Numbered {
  puzzle: Puzzle;
  number: number;
}

/** As it may be typed: in any case, and without accents. */
const plain = (words: string): string =>
  words.normalize('NFKD').replace(/\p{M}/gu, '').replace(/\s+/g, ' ').trim().toLowerCase();

function matching<Sheet extends Numbered>(sheets: readonly Sheet[], term: string): Sheet[] {
  const wanted = plain(term);
  const [, from, to = from] = /^(\d+)(?: ?[-–] ?(\d+))?$/.exec(wanted)?.map((part) => part && Number(part)) ?? [];
  const numbered = sheets.filter(({ number }) => number >= Number(from) && number <= Number(to));
  if (numbered.length > 0) return numbered;
  const known = sheets.filter(({ puzzle }) => {
    const { tile, table, names = [] } = puzzle;
    // A bare number is a sheet's, so a table of that name is asked for as "table 3".
    const tables = table ? [`table ${table}`, ...(from ? [] : [table])] : [];
    return [puzzleId(puzzle), ...(tile ? [placeCode(tile)] : []), ...names, ...tables].map(plain).includes(wanted);
  });
  if (known.length > 0) return known;
  const isMeant = (name: string): boolean => plain(name).split(' ').includes(wanted);
  const children = [...new Set(sheets.flatMap(({ puzzle }) => puzzle.names?.filter(isMeant) ?? []))];
  if (children.length > 1) refuse(notice('only-whom', { name: describeValue(term), names: clauses(children, 'or') }));
  return sheets.filter(({ puzzle }) => puzzle.names?.some(isMeant));
}

function refuseStray(sheets: readonly Numbered[], term: string): never {
  const codes = [...new Set(sheets.flatMap(({ puzzle: { tile } }) => (tile ? placeCode(tile) : [])))];
  const near = nearestNames(term, new Set(sheets.flatMap(({ puzzle }) => puzzle.names ?? [])));
  const offered = near.length > 0 ? near : codes;
  const values = { term: describeValue(term), offered: clauses(offered, 'or'), last: sheets[sheets.length - 1].number };
  refuse(notice(offered.length > 0 ? 'no-such-sheet.offered' : 'no-such-sheet', values));
}

/** They stay in their order. A name may hold a space or even a comma, so the list is parted only as far as it must be. */
export function picked<Sheet extends Numbered>(sheets: readonly Sheet[], typed: string): Sheet[] {
  const find = (term: string, [separator, ...finer]: RegExp[]): Sheet[] => {
    const whole = matching(sheets, term);
    const parts = separator ? term.split(separator).filter((part) => part.trim()) : [];
    if (whole.length > 0) return whole;
    // Of "Ada Brown", who is not there, Ada Green and Ben Brown are not what was meant.
    const isName = finer.length === 0 && parts.some((part) => !/\d/.test(part) && part !== part.toUpperCase());
    if (parts.length === 0 || isName) refuseStray(sheets, term.trim());
    return parts.flatMap((part) => find(part, finer));
  };
  const wanted = new Set(find(typed, [/[,;]/, /\s+/]));
  return sheets.filter((sheet) => wanted.has(sheet));
}
