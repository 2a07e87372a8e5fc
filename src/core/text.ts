// Users' text, made fit to print.
import { DicepressError, type ErrorKind } from './errors.js';

const PLAIN = /^[!-~]+(?: [!-~]+)*$/;
// Control characters and line breaks part words; a no-break space is kept.
const BREAKS = /[\p{Cc}\p{Zl}\p{Zp} ]+/gu;
const INVISIBLE = /[\p{Cf}\p{Cs}\p{Variation_Selector}\uFFFE\uFFFF]/gu;

/** One line, without control or invisible characters, and with accents composed as fonts expect them. */
export function singleLine(text: string): string {
  return PLAIN.test(text) ? text : text.replace(INVISIBLE, '').replace(BREAKS, ' ').trim().normalize('NFC');
}

/** `what` starts the sentence, as in "The title". */
export function checkLength(text: string, what: string, limit: number, kind: ErrorKind = 'usage'): void {
  const length = [...text.normalize('NFC')].length;
  if (length <= limit) return;
  throw new DicepressError(`${what} has ${length} characters, over the limit of ${limit}; shorten it.`, kind);
}

/** `1 sheet`, `2,000 sheets`. */
export function counted(count: number, thing: string): string {
  return `${`${count}`.replace(/\B(?=(\d{3})+$)/g, ',')} ${thing}${count === 1 ? '' : 's'}`;
}
