// The printed words of one language, from templates/wording/.

import { ENGLISH, type Wording } from '../../core/catalogue.js';
import { DicepressError } from '../../core/errors.js';
import { assetText, host } from '../../core/host.js';
import { clauses, notice } from '../../core/notice.js';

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
  throw new DicepressError(notice('no-such-language', { typed, languages: clauses(languagesAtHand(), 'or') }), 'usage');
}

/** The phrases of pages, without the messages. What an added language lacks, as after an upgrade, is in English. */
export function loadWording(language: string): Wording {
  const own: Wording = language === 'en' ? {} : JSON.parse(assetText(`templates/wording/${language}.json`));
  const keys = Object.keys({ ...ENGLISH, ...own }).filter((key) => !/^(notice|studio)\./.test(key));
  return Object.fromEntries(keys.map((key) => [key, own[key] ?? ENGLISH[key]]));
}
