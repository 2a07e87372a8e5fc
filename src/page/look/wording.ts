// The printed words of one language, from templates/wording/.

import { DicepressError } from '../../core/errors.js';
import { assetText, host } from '../../core/host.js';
import { listOf } from '../../core/suggest.js';

/** Phrases by key. `{name}` is filled in, and `*words*` are bold in running text. */
export type Wording = Record<string, string>;
export type Blanks = Record<string, string | number>;

/** Those that ship with dicepress. */
export const LANGUAGES: readonly string[] = ['de', 'en', 'es', 'fr'];

/** With any that were added to templates/wording/. */
export function languagesAtHand(): string[] {
  const files = host().assets.list('templates/wording');
  return files.flatMap((file) => /^([a-z]+)\.json$/.exec(file)?.[1] ?? []).sort();
}

/** Takes `de`, `DE`, `de-AT` and `de_AT.UTF-8` alike. */
export function parseLanguage(typed: string): string {
  const [code] = typed.trim().toLowerCase().split(/[-_.]/);
  if (languagesAtHand().includes(code)) return code;
  throw new DicepressError(`The language "${typed}" is not known; use ${listOf(languagesAtHand())}.`, 'usage');
}

export function loadWording(language: string): Wording {
  return JSON.parse(assetText(`templates/wording/${language}.json`));
}

/** With a `count` of 1, the phrase `KEY.one` is used where there is one. */
export function phrase(wording: Wording, key: string, blanks?: Blanks): string {
  const text = (blanks?.count === 1 ? wording[`${key}.one`] : undefined) ?? wording[key];
  if (text === undefined) throw new Error(`There is no wording for ${key}.`);
  if (!blanks) return text;
  return text.replace(/\{(\w+)\}/g, (blank, name) => (Object.hasOwn(blanks, name) ? `${blanks[name]}` : blank));
}
