// Bounds on the shape of JSON and YAML. A file can be within the size limit and still take gigabytes to hold,
// so these are checked while it is read. Each leaves room for the largest run: 20,000 puzzles or pictures.
import { DicepressError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { counted } from '../core/text.js';

const BOUNDS = {
  nesting: { most: LIMITS.nesting, cause: 'the data is nested past the limit of', thing: 'level' },
  entries: { most: LIMITS.sheets, cause: 'the file is over the limit of', thing: 'record' },
  items: { most: LIMITS.sheets, cause: 'a list is over the limit of', thing: 'item' },
  keys: { most: 1000, cause: 'a set of keys and values is over the limit of', thing: 'key' },
  text: { most: 100_000, cause: 'a value is over the limit of', thing: 'character' },
  values: { most: 5_000_000, cause: 'the file is over the limit of', thing: 'value' },
  /** What takes memory of its own, unlike a small number. */
  objects: { most: 1_500_000, cause: 'the texts and lists of the file are over the limit of', thing: 'item' },
  copies: { most: 500_000, cause: 'its aliases expand past the limit of', thing: 'value' },
} as const;

export type Bound = keyof typeof BOUNDS;

export const MOST = Object.fromEntries(Object.entries(BOUNDS).map(([bound, { most }]) => [bound, most])) as Record<
  Bound,
  number
>;

export function overLimit(bound: Bound, name: string, line: number): DicepressError {
  const { most, cause, thing } = BOUNDS[bound];
  const wayOut = 'check that this is the right file, or split it';
  return new DicepressError(`${name}, line ${line}: ${cause} ${counted(most, thing)}; ${wayOut}.`);
}
