// The paper and language that a locale suggests.
import { languagesAtHand } from './wording.js';

/** 419 is Latin America. */
const LETTER_COUNTRIES = new Set('419 US CA MX PH CL CO VE CR GT PA PR DO SV NI BZ'.split(' '));

/** Of `de_AT.UTF-8` or `de-AT`: the language, and then the rest, the region among it. */
export const localeParts = (locale: string): string[] => locale.split(/[.@]/)[0].split(/[-_]/);

export function paperOf([, ...region]: readonly string[]): 'a4' | 'letter' {
  return region.some((part) => LETTER_COUNTRIES.has(part)) ? 'letter' : 'a4';
}

/** Of the first locale whose language there is wording for. */
export function languageOf(locales: readonly string[][]): string {
  return locales.map(([language]) => language).find((language) => languagesAtHand().includes(language)) ?? 'en';
}
