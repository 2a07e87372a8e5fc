// Reads saved puzzles. A bad one spoils no other in its file.

import { utf8 } from '../core/bytes.js';
import { asInputProblem, badInput, DicepressError, naming } from '../core/errors.js';
import { files } from '../core/host.js';
import { LIMITS } from '../core/limits.js';
import { atLine, type Clause, clauses, type Notice, notice, placed } from '../core/notice.js';
import { sentenceOf } from '../core/terms.js';
import { parseEntries } from '../formats/data.js';
import { decodeText, roughText, tooLarge } from '../formats/text.js';
import { brokenRules } from '../games/paint/check.js';
import { missingFrom, muralsIn } from '../games/paint/mural.js';
import type { Puzzle } from '../games/paint/puzzle.js';
import { imageFormatOf } from '../picture/1-source/sniff.js';
import { looksLikeTextMask } from '../picture/1-source/text-mask.js';

/** One entry of a puzzle file. It has a `puzzle` if it can be played, and otherwise `problems`. */
export interface SavedPuzzle {
  /** The file, and the line if the file holds several. */
  place: string;
  puzzle?: Puzzle;
  problems: DicepressError[];
}

/** After this many problems in a file, a puzzle is reported by its first alone. */
const MOST_PROBLEMS = 1000;
const LONGEST_MASK = 2000;

/** Whether text was meant as saved puzzles, even broken ones. */
export function looksLikePuzzles(text: string): boolean {
  return /dicepress-puzzle["'”]?[ \t]{0,9}(?:[,}#]|$)|\b(?:row|column)Headers["'”]? ?:/m.test(text);
}

/** The same, of a file that may be anything. */
export async function holdsPuzzles(bytes: Uint8Array): Promise<boolean> {
  return !imageFormatOf(bytes) && looksLikePuzzles(await roughText(bytes));
}

export async function puzzlesInText(text: string, name: string): Promise<SavedPuzzle[]> {
  const entries = await parseEntries(text, name);
  const isList = (value: unknown): value is unknown[] => Array.isArray(value) && typeof value[0] === 'object';
  if (entries.reduce((count, { value }) => count + (isList(value) ? value.length : 1), 0) > LIMITS.sheets) {
    throw badInput(name, 'too-many-puzzles', { puzzles: notice('puzzles', { count: LIMITS.sheets }) });
  }
  const { parsePuzzle } = await import('../games/paint/format.js');
  let reported = 0;
  const read = (value: unknown, at: Clause): SavedPuzzle => {
    const place = sentenceOf(at);
    try {
      const puzzle = parsePuzzle(value);
      const broken = brokenRules(puzzle).slice(0, reported < MOST_PROBLEMS ? undefined : 1);
      reported += broken.length;
      const problems = broken.map((rule) => new DicepressError(placed(at, rule)));
      return problems.length ? { place, problems } : { place, puzzle, problems };
    } catch (error) {
      return { place, problems: [asInputProblem(naming(at, error))] };
    }
  };
  return entries.flatMap(({ line, value, error }) => {
    const place = entries.length > 1 ? atLine(name, line) : name;
    if (error) return { place: sentenceOf(place), problems: [error] };
    return isList(value)
      ? value.map((item, i) => read(item, notice('at-puzzle', { place, number: i + 1 })))
      : read(value, place);
  });
}

/** The content of a puzzle file: one puzzle, JSON Lines, or a list. `name` is only used in messages. */
export async function parsePuzzles(content: string | Uint8Array, name: string): Promise<SavedPuzzle[]> {
  const bytes = typeof content === 'string' ? utf8(content) : content;
  if (bytes.length > LIMITS.textBytes) throw tooLarge(name, LIMITS.textBytes);
  if (imageFormatOf(bytes)) {
    throw badInput(name, 'picture-for-puzzle');
  }
  const text = await decodeText(bytes, name);
  if (text.length < LONGEST_MASK && !text.includes(':') && looksLikeTextMask(text)) {
    throw badInput(name, 'picture-for-puzzle.mask');
  }
  return puzzlesInText(text, name);
}

export async function readPuzzles(path: string): Promise<SavedPuzzle[]> {
  return parsePuzzles(await files().read(path, LIMITS.textBytes), path);
}

/** Further sheets of a mural that is whole, as a large class has, are spares and lack nothing. */
export function adviceOnMurals(puzzles: readonly Puzzle[]): Notice[] {
  const murals = muralsIn(puzzles).map((mural) => ({
    key: JSON.stringify([mural.sheets.find(Boolean)?.answer, mural.rows, mural.columns]),
    missing: missingFrom(mural),
  }));
  const whole = new Set(murals.filter(({ missing }) => missing.length === 0).map(({ key }) => key));
  return murals
    .filter(({ key }) => !whole.has(key))
    .map(({ missing }) => notice('tiles-missing', { codes: clauses(missing, 'and') }));
}
