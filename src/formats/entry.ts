// What the JSON and YAML readers give, and the limits and mistakes that both know.

import { badInput, type DicepressError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { atLine } from '../core/notice.js';
import { describeValue } from '../core/text.js';

/** One value of a file. A line of JSON Lines that cannot be read has an `error`, and spoils no other. */
export interface DataEntry {
  line: number;
  value?: unknown;
  error?: DicepressError;
}

export interface ReadOptions {
  /** YAML's `007`, `1.10` and `true` are kept as text, for a reader that takes numbers and switches in text too. */
  asTyped?: boolean;
}

/**
 * A file can be within the size limit and still take gigabytes to hold, so these bounds on its shape are checked while
 * it is read. Each leaves room for the largest run: 20,000 puzzles or pictures.
 */
export const MOST = {
  nesting: LIMITS.nesting,
  entries: LIMITS.sheets,
  items: LIMITS.sheets,
  keys: 1000,
  text: 100_000,
  values: 5_000_000,
  /** What takes memory of its own, unlike a small number. */
  objects: 1_500_000,
  copies: 500_000,
};

export type Bound = keyof typeof MOST;

export function overLimit(bound: Bound, name: string, line: number): DicepressError {
  return badInput(atLine(name, line), `too-much-data.${bound}`, { most: MOST[bound] });
}

export type Language = 'JSON' | 'YAML';

export function notValid(language: Language, name: string, line: number): DicepressError {
  return badInput(atLine(name, line), language === 'JSON' ? 'not-json' : 'not-yaml');
}

export function repeatedKey(key: string, name: string, line: number): DicepressError {
  return badInput(atLine(name, line), 'repeated-key', { key: describeValue(key) });
}

// YAML's escapes for bells and the like are left out: "photos\apple.png" is far likelier.
const ESCAPE = /\\(u[\da-f]{4}|U000[\da-f]{5}|x[\da-f]{2}|["\\/bfnrt_ \n])?/gi;

/** In double quotes, `"photos\cat.png"` has an escape that means nothing, so its backslashes were meant as they stand. */
export function withLiteralBackslashes(quoted: string): string {
  const isStray = ([, meaning]: RegExpMatchArray): boolean =>
    meaning === undefined || /^[BFNRT]$|^U.{4}$/.test(meaning);
  const literal = quoted.includes('\\') && [...quoted.matchAll(ESCAPE)].some(isStray);
  return literal ? quoted.replace(/\\\\?(?!"[\s\S])/g, '\\\\') : quoted;
}
