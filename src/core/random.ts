// Seeded randomness. It is always passed in, so that a seed decides everything.
import { sha256 } from '@noble/hashes/sha2.js';
import alea from 'seedrandom/lib/alea.js';
import { utf8 } from './bytes.js';

export interface Random {
  /** From 0 up to but not including 1. */
  next(): number;
  /** A whole number from 0 up to but not including `bound`. */
  below(bound: number): number;
  pick<T>(items: readonly T[]): T;
  /** A shuffled copy. */
  shuffled<T>(items: readonly T[]): T[];
}

/** Each `purpose` gives an independent stream, so that drawing more from one never shifts another. */
export function createRandom(seed: string, ...purpose: (string | number)[]): Random {
  const next = alea(JSON.stringify([seed, ...purpose]));
  const below = (bound: number): number => Math.floor(next() * bound);
  return {
    next,
    below,
    pick: (items) => items[below(items.length)],
    shuffled(items) {
      const copy = [...items];
      for (let last = copy.length - 1; last > 0; last--) {
        const other = below(last + 1);
        [copy[last], copy[other]] = [copy[other], copy[last]];
      }
      return copy;
    },
  };
}

// No vowels, so that a code never spells a word, and nothing that is misread on paper, such as 0 and 1.
const CODE_LETTERS = '23456789bcdfghjkmnpqrstvwxz';

/** A short seed for a run that was given none. */
export function freshSeed(): string {
  return Array.from(
    crypto.getRandomValues(new Uint32Array(6)),
    (drawn) => CODE_LETTERS[drawn % CODE_LETTERS.length],
  ).join('');
}

/** A short code that depends on all of `text` and shows none of it. `length` is at most 32. */
export function shortCode(text: string, length: number): string {
  const digest = sha256(utf8(text));
  let code = '';
  for (let i = 0; i < length; i++) code += CODE_LETTERS[digest[i] % CODE_LETTERS.length];
  return code;
}
