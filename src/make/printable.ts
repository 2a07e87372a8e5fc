// Finds out, before any page is drawn, whether a puzzle's words can be printed.
import { naming } from '../core/errors.js';
import { type Clause, type Notice, notice } from '../core/notice.js';
import { singleLine } from '../core/text.js';
import type { Puzzle } from '../games/paint/puzzle.js';
import type { Weight } from '../page/look/font.js';
import type { Look } from '../page/look/look.js';

function wordsOf({ title, answer, seed, credit = '' }: Puzzle): [string, Weight][] {
  return [
    [title, 'heavy'],
    [answer, 'heavy'],
    [`${seed} ${credit}`, 'regular'],
  ];
}

/** Throws if no font has a letter of the puzzle's title, answer, seed or credit. */
export function checkPrintable(look: Look, puzzle: Puzzle, source: Clause): void {
  try {
    for (const [words, weight] of wordsOf(puzzle)) look.fontFor(singleLine(words), weight);
  } catch (error) {
    throw naming(source, error);
  }
}

/** The same check, which also tells of the emoji and symbols that the sheet goes without. */
export function adviceOnWords(look: Look, puzzle: Puzzle, source: Clause): Notice[] {
  checkPrintable(look, puzzle, source);
  return look.fonts.adviceOn(wordsOf(puzzle));
}

/** An answer that is only a file's name is no reason to refuse a sheet: what cannot be printed is left out. */
export function printablePart(look: Look, name: string): { name: string; advice: Notice[] } {
  const kept = [...name].filter((character) => look.canPrint(singleLine(character))).join('');
  if (kept === name) return { name, advice: [] };
  return { name: singleLine(kept), advice: [notice('name-shortened')] };
}
