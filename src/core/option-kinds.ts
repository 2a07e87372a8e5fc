// The kinds of value that options take. A kind knows how its values are typed and which of them are allowed.
import { type Clause, clauses, notice } from './notice.js';
import { asNumber } from './numbers.js';
import { lengthOf } from './text.js';

interface AnyKind<Value> {
  /** What follows the flag in the help, such as `N`. A switch has nothing. */
  takes?: string;
  /** Ends the sentence "it must be…". */
  wanted: Clause;
  /** The value that typed text means. What it cannot make out comes back as it is, for `accepts` to refuse. */
  read(typed: string): unknown;
  accepts(value: unknown): value is Value;
}

export type Kind<Value = unknown> = AnyKind<Value> &
  (
    | { type: 'switch' }
    | { type: 'whole'; least: number; most: number }
    | { type: 'choice'; choices: readonly (string | number)[] }
    | { type: 'text'; longest: number }
    | { type: 'written'; jsonSchema: object }
  );

export const onOrOff: Kind<boolean> = {
  type: 'switch',
  wanted: notice('true-or-false'),
  read: (typed) => typed,
  accepts: (value) => typeof value === 'boolean',
};

export function whole(least: number, most: number): Kind<number> {
  return {
    type: 'whole',
    least,
    most,
    takes: 'N',
    wanted: notice('whole-number-from', { least, most }),
    read: asNumber,
    accepts: (value): value is number => Number.isInteger(value) && Number(value) >= least && Number(value) <= most,
  };
}

export function oneOf<const Choice extends string | number>(choices: readonly Choice[]): Kind<Choice> {
  const numeric = typeof choices[0] === 'number';
  return {
    type: 'choice',
    choices,
    takes: numeric ? 'N' : choices.join('|'),
    wanted: clauses(choices, 'or'),
    read: numeric ? asNumber : (typed) => choices.find((choice) => choice === typed.toLowerCase()) ?? typed,
    accepts: (value): value is Choice => choices.includes(value as Choice),
  };
}

export function text(longest: number, takes = 'TEXT'): Kind<string> {
  return {
    type: 'text',
    longest,
    takes,
    wanted: notice('text'),
    read: (typed) => typed,
    accepts: (value): value is string => typeof value === 'string' && lengthOf(value) <= longest,
  };
}

/**
 * Any other value with a spelling of its own, such as a crop, a list of numbers or a length. A manifest's number or
 * list is read as if it had been typed, with commas. `jsonSchema` tells editors what a manifest may hold.
 */
export function written<Value>(kind: AnyKind<Value> & { takes: string; jsonSchema: object }): Kind<Value> {
  return { type: 'written', ...kind };
}

export const MILLIMETRES_IN: Record<string, number> = { mm: 1, cm: 10, in: 25.4 };

/** A length, which may be typed with a unit and a decimal comma. */
export function millimetres(least: number, most: number): Kind<number> {
  const accepts = (value: unknown): value is number => typeof value === 'number' && value >= least && value <= most;
  return written({
    takes: 'MM',
    wanted: notice('a-length', { least, most }),
    jsonSchema: { anyOf: [{ type: 'number', minimum: least, maximum: most }, { type: 'string' }] },
    read(typed) {
      const [, number, unit = 'mm'] = /^(\d*[.,]?\d+) ?(mm|cm|in)?$/.exec(typed.trim().toLowerCase()) ?? [];
      const length = Number(number?.replace(',', '.')) * MILLIMETRES_IN[unit];
      return accepts(length) ? length : typed;
    },
    accepts,
  });
}
