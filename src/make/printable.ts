// Finds out, before any page is drawn, whether a puzzle's words can be printed.
import { asInputProblem, naming } from '../core/errors.js';
import { type Clause, clauses, type Notice, notice } from '../core/notice.js';
import { singleLine } from '../core/text.js';
import type { Puzzle } from '../games/paint/puzzle.js';
import type { Weight } from '../page/look/font.js';
import type { Look } from '../page/look/look.js';

function wordsOf({ title, answer, seed, clue = '', credit = '' }: Puzzle): [string, Weight][] {
  return [
    [title, 'heavy'],
    [answer, 'heavy'],
    [`${seed} ${clue} ${credit}`, 'regular'],
  ];
}

/** Throws if no font has a letter of the puzzle's title, answer, seed, clue or credit. */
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

function canSet(look: Look, words: string): boolean {
  try {
    look.fonts.printable(singleLine(words), 'heavy');
    return true;
  } catch (error) {
    asInputProblem(error);
    return false;
  }
}

/** One name never stops a class. One that the fonts cannot set is left empty, which prints as a line to write on. */
export function withPrintableNames(look: Look, puzzle: Puzzle): Puzzle {
  const { names, table } = puzzle;
  if (!names) return puzzle;
  const kept = (words: string): string => (canSet(look, words) ? words : '');
  return { ...puzzle, names: names.map(kept), table: (table && kept(table)) || undefined };
}

export function adviceOnNames(look: Look, puzzles: readonly Puzzle[]): Notice[] {
  const all = new Set(puzzles.flatMap(({ names = [], table }) => (table ? [...names, table] : names)));
  const lacking = [...all].filter((words) => !canSet(look, words));
  const values = { names: clauses(lacking, 'and'), example: '{"font": "YourFont.ttf"}' };
  return lacking.length > 0 ? [notice('names-to-write', values, { option: 'template' })] : [];
}
