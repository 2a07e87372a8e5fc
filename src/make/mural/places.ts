// Picks sheets of a saved mural by their place codes, and tells of those that it lacks.
import { DicepressError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { clauses, type Notice, notice } from '../../core/notice.js';
import { text } from '../../core/option-kinds.js';
import { declareOptions } from '../../core/options.js';
import { describeValue } from '../../core/text.js';
import { missingFrom, muralsIn, placeCode } from '../../games/paint/mural.js';
import type { Puzzle } from '../../games/paint/puzzle.js';

export const PLACE_OPTIONS = declareOptions('Pages', {
  tile: { kind: text(LIMITS.titleCharacters, 'CODE'), help: 'Only these sheets of a mural, such as B2 or A1,A3' },
});

export function atPlaces(puzzles: readonly Puzzle[], typed: string): Puzzle[] {
  const codeOf = ({ tile }: Puzzle): string => (tile ? placeCode(tile) : '');
  const known = [...new Set(puzzles.map(codeOf))].filter(Boolean);
  const wanted = typed.toUpperCase().match(/[^\s,;]+/g) ?? [typed];
  const stray = wanted.find((code) => !known.includes(code));
  if (stray === undefined) return puzzles.filter((puzzle) => wanted.includes(codeOf(puzzle)));
  const values = { code: describeValue(stray), codes: clauses(known, 'or') };
  const told = notice(known.length > 0 ? 'no-such-tile' : 'no-such-tile.no-mural', values, { option: 'tile' });
  throw new DicepressError(told, 'usage');
}

export function adviceOnMurals(puzzles: readonly Puzzle[]): Notice[] {
  return muralsIn(puzzles)
    .map(missingFrom)
    .filter((codes) => codes.length > 0)
    .map((codes) => notice('tiles-missing', { codes: clauses(codes, 'and') }));
}
