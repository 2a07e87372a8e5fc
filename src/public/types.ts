// What the API's types add to the engine's. They stand apart from the checks, so that a program needs no types of zod's.
import type { Notice } from '../core/notice.js';
import { sentenceOf } from '../core/terms.js';

/** Options whose seed may be a number too. */
export type WithAnySeed<Options> = Omit<Options, 'seed'> & { seed?: string | number };

/** A result with its advice as sentences too. */
export type Worded<Result> = Result & { notices: string[] };

export function worded<Result extends { advice?: Notice[] }>(result: Result): Worded<Result> {
  return { ...result, notices: (result.advice ?? []).map((told) => sentenceOf(told)) };
}
