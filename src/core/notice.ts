// What the engine has to tell a user, as plain data that any front end can word and any thread can send.
import { ENGLISH, type KeyUnder, type Wording } from './catalogue.js';
import { isFields } from './fields.js';

/** Options by their names in the API, with a value for each. */
export type Settings = Record<string, string | number | boolean>;

/** Users' text, a number, or a notice within a notice. */
export type Clause = string | number | Notice;

export type NoticeValues = Record<string, Clause | boolean>;

/** @internal A code, or `code.variant`, which the catalogue words under `notice.`. */
export type NoticeKey = KeyUnder<'notice'>;

export interface Notice {
  /** What happened, such as `does-not-fit`. A front end with wording of its own looks it up by this. */
  code: string;
  /** Which wording, where a code has several. */
  variant?: string;
  /** What fills the blanks of the wording. */
  values: NoticeValues;
  /** The option concerned. */
  option?: string;
  /** Settings that would work. */
  settings?: Settings;
  /** Options that a manifest decides, so that they must be changed there whatever the front end. */
  inManifest?: Record<string, 'picture' | 'chapter' | 'defaults' | 'top' | 'needed'>;
  /** The file, line or picture that it is about, from the outside in. */
  places: Clause[];
}

/** How a front end speaks of options. */
export interface Terms {
  option(name: string): string;
  setting(name: string, value: Settings[string]): string;
  /** With its verb, as in `use --turns 20`. */
  advice(settings: Settings): string;
  /** By code, in place of the catalogue's wording. */
  templates?: Record<string, string>;
  /** @internal Where the catalogue has `KEY:cli`, the command line says that in place of `KEY`. */
  frontEnd?: 'cli' | 'api' | 'studio';
  /** @internal English, if it is left out. */
  language?: { code: string; wording: Wording };
}

/** @internal The option concerned is the first that the wording names or the settings hold, unless it is given. */
export function notice(
  key: NoticeKey,
  values: NoticeValues = {},
  { option, settings }: Pick<Notice, 'option' | 'settings'> = {},
): Notice {
  const [code, variant] = key.split('.');
  const concerned = option ?? /\{[@=](\w+)\}/.exec(ENGLISH[`notice.${key}`])?.[1] ?? Object.keys(settings ?? {})[0];
  return {
    code,
    ...(variant && { variant }),
    values,
    ...(concerned && { option: concerned }),
    ...(settings && { settings }),
    places: [],
  };
}

/** For data that has been stored or passed in. */
export function isNotice(value: unknown): value is Notice {
  return isFields(value) && typeof value.code === 'string' && isFields(value.values) && Array.isArray(value.places);
}

/** Clauses as one: `a`, `a or b`, `a, b or c`. */
export function clauses(items: readonly Clause[], conjunction: 'or' | 'and'): Clause {
  if (items.length < 2) return items[0] ?? '';
  const first = items
    .slice(0, -1)
    .reduce((a, b) => (typeof a === 'object' || typeof b === 'object' ? notice('comma', { a, b }) : `${a}, ${b}`));
  return notice(conjunction, { first, last: items[items.length - 1] });
}

export const atLine = (name: Clause, line: number): Notice => notice('at-line', { name, line });

export function placed(place: Clause, told: Notice): Notice {
  return { ...told, places: [place, ...told.places] };
}

function wordingOf({ code, variant, values }: Notice, { templates, frontEnd, language }: Terms): string {
  const key = `notice.${code}${variant ? `.${variant}` : ''}`;
  const keys = [...(values.count === 1 ? [`${key}.one`] : []), key].flatMap((one) => [`${one}:${frontEnd}`, one]);
  const found = [language?.wording, ENGLISH].flatMap((wording) => keys.flatMap((one) => wording?.[one] ?? []));
  return templates?.[code] ?? found[0] ?? code;
}

/**
 * In a wording, `{name}` is one of the values and `{#name}` a number with its thousands marked. `{@maxSpaces}` names an
 * option, and `{=maxSpaces}` names it with the value of the same name; `option` there is the option concerned.
 * `{settings}` says to use the settings. Values are never searched for blanks, so users' text stays text.
 */
export function wordNotice(told: Notice, terms: Terms): string {
  const { values, option, settings = {}, places } = told;
  const worded = (value: Clause | boolean): string =>
    typeof value === 'object' ? wordNotice(value, terms) : `${value}`;
  const sentence = wordingOf(told, terms).replace(/\{([@=#]?)(\w+)\}/g, (blank, mark, typed) => {
    const name = (mark && typed === 'option' && option) || typed;
    if (mark === '@') return terms.option(name);
    if (name === 'settings') return terms.advice(settings);
    const value = values[name] ?? blank;
    if (mark === '#' && Number(value) >= 1000) return value.toLocaleString(terms.language?.code ?? 'en');
    return mark === '=' && typeof value !== 'object' ? terms.setting(name, value) : worded(value);
  });
  return [...places.map(worded), sentence].join(': ');
}
