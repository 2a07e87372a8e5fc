// The kinds of argument that any function may take: plain values, lists, records and options.
import { type Fields, isFields } from '../core/fields.js';
import { notice } from '../core/notice.js';
import { type Kind, whole as wholeKind } from '../core/option-kinds.js';
import { checkOptions, type OptionSet, respelled } from '../core/options.js';
import { nearestNames } from '../core/suggest.js';
import { PACK_OPTIONS } from '../make/pack/options.js';
import { PAINT_OPTIONS } from '../make/paint.js';
import { OUT_OPTIONS, SAVE_OPTIONS } from '../make/print-options.js';
import type { Argument, Call } from './checked.js';

export const is =
  (wanted: string, test: (value: unknown) => boolean): Argument =>
  (value, call) =>
    test(value) ? value : call.wrong(wanted, value);

export const ofKind = (kind: Kind): Argument => is(kind.wanted, kind.accepts);
export const whole = (least: number, most: number): Argument => ofKind(wholeKind(least, most));
export const between = (least: number, most: number): Argument =>
  is(`a number from ${least} to ${most}`, (value) => typeof value === 'number' && value >= least && value <= most);

export const anything: Argument = (value) => value;
export const text = is('text', (value) => typeof value === 'string');
export const path = is('a path or a name', (value) => typeof value === 'string' && !value.includes('\0'));
export const natural = is('a whole number, 0 or more', (value) => Number.isInteger(value) && Number(value) >= 0);
export const callback = is('a function', (value) => typeof value === 'function');
export const bytes = is('a Uint8Array or a Buffer', (value) => value instanceof Uint8Array);
export const seed: Argument = (value, call) => text(numberAsText(value), call);

const numberAsText = (value: unknown): unknown =>
  Number.isFinite(value) || typeof value === 'bigint' ? `${value}` : value;

/** `null` counts as left out. */
export const optional =
  (read: Argument, otherwise?: unknown): Argument =>
  (value, call) =>
    value === undefined || value === null ? otherwise : read(value, call);

/** Only for messages, so it may be left out. */
export const sourceName = optional(text, 'The input');

const within = (call: Call, part: string): Call => ({
  ...call,
  wrong: (wanted, value, inner = '') => call.wrong(wanted, value, `${part}${inner}`),
});

export const list =
  (wanted: string, item: Argument, least = 0, most = Infinity): Argument =>
  (value, call) => {
    if (!Array.isArray(value) || value.length < least || value.length > most) return call.wrong(wanted, value);
    for (const [i, each] of value.entries()) item(each, within(call, `[${i}]`));
    return value;
  };

const isRecord = (value: unknown): value is Fields =>
  isFields(value) && ![Promise, URL, ArrayBuffer, Uint8Array].some((other) => value instanceof other);

/** An object with at least these keys. One that lacks the first is taken for something else altogether. */
export const record =
  (wanted: string, keys: Record<string, Argument>): Argument =>
  (value, call) => {
    if (!isRecord(value) || !(Object.keys(keys)[0] in value)) return call.wrong(wanted, value);
    for (const [key, read] of Object.entries(keys)) read(value[key], within(call, `.${key}`));
    return value;
  };

/** A program may hand one object to several functions, so another function's option is no slip. */
const ALL_OPTIONS = Object.keys({ ...PAINT_OPTIONS, ...PACK_OPTIONS, ...OUT_OPTIONS, ...SAVE_OPTIONS });

/** `others` are keys that no other front end has, such as callbacks. */
export function options(set: OptionSet, others: Record<string, Argument> = {}): Argument {
  const known = Object.keys({ ...set, ...others });
  return optional((typed, call) => {
    if (!isRecord(typed)) return call.wrong(`an object, with keys such as ${known[0]}`, typed);
    const value = respelled(set, typed);
    for (const key of Object.keys(value).filter((each) => !known.includes(each) && !ALL_OPTIONS.includes(each))) {
      const aliased = known.find((name) => set[name]?.aliases?.includes(key));
      const [meant] = aliased ? [aliased] : nearestNames(key, known, 1);
      if (meant) call.advice.push(notice('near-miss', { key, meant }, { option: meant }));
    }
    const read: Fields = {};
    for (const [name, { kind }] of Object.entries(set)) {
      const given = value[name] ?? typed[name] ?? undefined;
      if (given !== undefined) read[name] = kind.type === 'text' ? numberAsText(given) : given;
    }
    for (const [name, other] of Object.entries(others))
      read[name] = optional(other)(typed[name], within(call, `.${name}`));
    checkOptions(set, read);
    return read;
  });
}

/** Options whose seed may be a number too. */
export type WithAnySeed<Options> = Omit<Options, 'seed'> & { seed?: string | number };
