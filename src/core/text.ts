// Users' text, made fit to print.
import { type Clause, notice } from './notice.js';

const PLAIN = /^[!-~¡-¬®-ÿ]+(?: [!-~¡-¬®-ÿ]+)*$/;
// Control characters and line breaks part words; a no-break space is kept.
const BREAKS = /[\p{Cc}\p{Zl}\p{Zp} ]+/gu;
// Text copied from a terminal brings its colour codes along.
const COLOUR_CODE = /(?!\s)\p{Cc}\[[\d;]*m/gu;
// The joiners change the shapes of letters, and the marks of direction their order, so those stay.
const INVISIBLE = /(?![\u200C-\u200F\u061C])[\p{Cf}\p{Cs}\p{Variation_Selector}\uFFFE\uFFFF]/gu;

/** One line, without control characters or idle invisible ones, and with accents composed as fonts expect them. */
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

const LONGEST_QUOTE = 40;

export function shortened(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** A wrong value, as a message quotes it. */
export function describeValue(value: unknown): Clause {
  if (value === null) return notice('empty');
  if (Array.isArray(value)) return notice('a-list');
  if (typeof value === 'object') return notice('a-set-of-keys');
  if (typeof value === 'function') return notice('a-function');
  return typeof value === 'string' ? JSON.stringify(shortened(value)) : String(value);
}

/** `1 sheet`, `2,000 sheets`. */
export function counted(count: number, thing: string): string {
  return `${`${count}`.replace(/\B(?=(\d{3})+$)/g, ',')} ${thing}${count === 1 ? '' : 's'}`;
}
