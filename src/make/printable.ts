// Finds out, before any page is drawn, whether a puzzle's words can be printed.
import { naming } from '../core/errors.js';
import { type Notice, notice } from '../core/notice.js';
import { singleLine } from '../core/text.js';
import type { Puzzle } from '../games/paint/puzzle.js';
import type { Look } from '../page/look/look.js';

/** Throws if the font lacks a character of the puzzle's title, answer, seed or credit. */
export function checkPrintable(look: Look, puzzle: Puzzle, source: string): void {
  try {
    look.fontFor(singleLine(puzzle.title), 'heavy');
    look.fontFor(singleLine(puzzle.answer), 'heavy');
    look.fontFor(singleLine(`${puzzle.seed} ${puzzle.credit ?? ''}`), 'regular');
  } catch (error) {
    throw naming(source, error);
  }
}

const NAME_SHORTENED =
  'The font lacks characters of this name, so the answer leaves them out; set {@answer}, or supply a font with {@template}.';

/** An answer that is only a file's name is no reason to refuse a sheet: what cannot be printed is left out. */
export function printablePart(look: Look, name: string): { name: string; advice: Notice[] } {
  const kept = [...name].filter((character) => look.canPrint(singleLine(character))).join('');
  if (kept === name) return { name, advice: [] };
  return { name: singleLine(kept), advice: [notice('name-shortened', NAME_SHORTENED)] };
}
