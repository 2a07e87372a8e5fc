// Users' text, made fit to print.
import { DicepressError, type ErrorKind } from './errors.js';

const PLAIN = /^[!-~]+(?: [!-~]+)*$/;
// Control characters and line breaks part words; a no-break space is kept.
const BREAKS = /[\p{Cc}\p{Zl}\p{Zp} ]+/gu;
// Text copied from a terminal brings its colour codes along.
const COLOUR_CODE = /(?!\s)\p{Cc}\[[\d;]*m/gu;
const INVISIBLE = /[\p{Cf}\p{Cs}\p{Variation_Selector}\uFFFE\uFFFF]/gu;

/** One line, without control or invisible characters, and with accents composed as fonts expect them. */
export function singleLine(text: string): string {
  if (PLAIN.test(text)) return text;
  return text.replace(COLOUR_CODE, '').replace(INVISIBLE, '').replace(BREAKS, ' ').trim().normalize('NFC');
}

/** In characters as they print: an accent typed apart from its letter does not count. */
export function lengthOf(text: string): number {
  let length = 0;
  for (const _ of text.normalize('NFC')) length++;
  return length;
}

/** `what` starts the sentence, as in "The title". */
export function checkLength(text: string, what: string, limit: number, kind: ErrorKind = 'usage'): void {
  const length = lengthOf(text);
  if (length <= limit) return;
  throw new DicepressError(`${what} has ${length} characters, over the limit of ${limit}; shorten it.`, kind);
}

/** `1 sheet`, `2,000 sheets`. */
export function counted(count: number, thing: string): string {
  return `${`${count}`.replace(/\B(?=(\d{3})+$)/g, ',')} ${thing}${count === 1 ? '' : 's'}`;
}
