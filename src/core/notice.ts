// What the engine has to tell a user, as plain data that any front end can word and any thread can send.
import { isFields } from './fields.js';

/** Options by their names in the API, with a value for each. */
export type Settings = Record<string, string | number | boolean>;

/** Users' text goes here and never in a template, so that it stays text. A notice within a notice is a clause. */
export type NoticeValues = Record<string, string | number | boolean | Notice>;

export interface Notice {
  /** What happened, such as `does-not-fit`. A front end with wording of its own looks it up by this. */
  code: string;
  /**
   * The English. `{name}` is one of the values, `{@maxSpaces}` names an option, `{=maxSpaces}` names it with the value
   * of the same name, and `{settings}` says to use the settings.
   */
  template: string;
  values: NoticeValues;
  /** The option concerned. */
  option?: string;
  /** Settings that would work. */
  settings?: Settings;
  /** Options that a manifest decides, so that they must be changed there whatever the front end. */
  inManifest?: Record<string, 'picture' | 'chapter' | 'defaults' | 'top'>;
  /** The file, line or picture that it is about, from the outside in. */
  places: string[];
}

/** How a front end speaks of options. */
export interface Terms {
  option(name: string): string;
  setting(name: string, value: Settings[string]): string;
  /** With its verb, as in `use --turns 20`. */
  advice(settings: Settings): string;
  /** By code, in place of the engine's English. */
  templates?: Record<string, string>;
}

/** The option concerned is the first that the template names or the settings hold, unless it is given. */
export function notice(
  code: string,
  template: string,
  values: NoticeValues = {},
  { option, settings }: Pick<Notice, 'option' | 'settings'> = {},
): Notice {
  const concerned = option ?? /\{[@=](\w+)\}/.exec(template)?.[1] ?? Object.keys(settings ?? {})[0];
  return { code, template, values, ...(concerned && { option: concerned }), ...(settings && { settings }), places: [] };
}

/** For data that has been stored or passed in. */
export function isNotice(value: unknown): value is Notice {
  if (!isFields(value)) return false;
  const { code, template, values, places } = value;
  return typeof code === 'string' && typeof template === 'string' && isFields(values) && Array.isArray(places);
}

/** A finished sentence that names no option. */
export function plainNotice(code: string, text: string): Notice {
  return notice(code, '{text}', { text });
}

/** Clauses as one: `a`, `a or b`, `a, b or c`. */
export function clauses(items: readonly Notice[], conjunction: 'or' | 'and'): Notice {
  const slots = items.map((_, i) => `{${i}}`);
  const template =
    slots.length < 2 ? slots.join('') : `${slots.slice(0, -1).join(', ')} ${conjunction} ${slots.at(-1)}`;
  return notice(conjunction, template, Object.fromEntries(items.entries()));
}

export function placed(place: string, told: Notice): Notice {
  return { ...told, places: [place, ...told.places] };
}

export function wordNotice(told: Notice, terms: Terms): string {
  const { code, template, values, settings = {}, places } = told;
  const sentence = (terms.templates?.[code] ?? template).replace(/\{([@=]?)(\w+)\}/g, (slot, mark, name) => {
    if (mark === '@') return terms.option(name);
    if (name === 'settings') return terms.advice(settings);
    const value = values[name] ?? slot;
    if (typeof value === 'object') return wordNotice(value, terms);
    return mark ? terms.setting(name, value) : `${value}`;
  });
  return [...places, sentence].join(': ');
}
