// Picks sheets of a saved mural by their place codes, and tells of those that it lacks.
import { DicepressError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { type Notice, notice } from '../../core/notice.js';
import { text } from '../../core/option-kinds.js';
import { declareOptions } from '../../core/options.js';
import { listOf } from '../../core/suggest.js';
import { describeValue } from '../../core/text.js';
import { missingFrom, muralsIn, placeCode } from '../../games/paint/mural.js';
import type { Puzzle } from '../../games/paint/puzzle.js';

export const PLACE_OPTIONS = declareOptions('Pages', {
  tile: { kind: text(LIMITS.titleCharacters, 'CODE'), help: 'Only these sheets of a mural, such as B2 or A1,A3' },
});

const NO_MURAL = '{@tile} picks sheets of a mural, and these puzzles are none; leave it out.';
const NO_SUCH_TILE = '{@tile} names {code}, and the mural has no such sheet; use {codes}.';
const TILES_MISSING = 'The mural lacks {codes}, so it has no assembly page and no whole answer.';

export function atPlaces(puzzles: readonly Puzzle[], typed: string): Puzzle[] {
  const codeOf = ({ tile }: Puzzle): string => (tile ? placeCode(tile) : '');
  const known = [...new Set(puzzles.map(codeOf))].filter(Boolean);
  const wanted = typed.toUpperCase().match(/[^\s,;]+/g) ?? [typed];
  const stray = wanted.find((code) => !known.includes(code));
  if (stray === undefined) return puzzles.filter((puzzle) => wanted.includes(codeOf(puzzle)));
  const values = { code: describeValue(stray), codes: listOf(known) };
  const told = notice('no-such-tile', known.length > 0 ? NO_SUCH_TILE : NO_MURAL, values, { option: 'tile' });
  throw new DicepressError(told, 'usage');
}

export function adviceOnMurals(puzzles: readonly Puzzle[]): Notice[] {
  return muralsIn(puzzles)
    .map(missingFrom)
    .filter((codes) => codes.length > 0)
    .map((codes) => notice('tiles-missing', TILES_MISSING, { codes: listOf(codes, 'and') }));
}
