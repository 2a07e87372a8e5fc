// The page's words in the sheet's language. A phrase is looked up by its English.
import { PHRASES } from './phrases.js';

export type Phrase = keyof typeof PHRASES;

export const TRANSLATED = ['de', 'fr', 'es'];
export let language = 'en';

export function setLanguage(code: string): void {
  language = TRANSLATED.includes(code) ? code : 'en';
}

/** What has no translation stays as it is. */
export function translated(english: string): string {
  return (Object.hasOwn(PHRASES, english) && PHRASES[english as Phrase][TRANSLATED.indexOf(language)]) || english;
}

export function say(phrase: Phrase, values: Record<string, string | number> = {}): string {
  return translated(phrase).replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);
}

export const sayCount = (count: number, one: Phrase, many: Phrase): string => say(count === 1 ? one : many, { count });

export const capitalised = (text: string): string => text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());

/** For the engine's names of levels, templates, themes and the like: `large-print` is `Large print`. */
export const sayName = (name: string): string => translated(capitalised(name.replaceAll('-', ' ')));

export function languageName(code: string): string {
  return capitalised(new Intl.DisplayNames([code], { type: 'language' }).of(code) ?? code);
}
