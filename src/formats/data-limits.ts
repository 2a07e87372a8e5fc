// Bounds on the shape of JSON and YAML. A file can be within the size limit and still take gigabytes to hold,
// so these are checked while it is read. Each leaves room for the largest run: 20,000 puzzles or pictures.

import { badInput, type DicepressError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { atLine } from '../core/notice.js';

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
