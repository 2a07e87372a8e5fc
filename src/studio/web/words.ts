// The page's words and the engine's notices, from the catalogue, in the sheet's language.
import { computed, signal } from '@preact/signals';
import de from '../../../templates/wording/de.json' with { type: 'json' };
import es from '../../../templates/wording/es.json' with { type: 'json' };
import fr from '../../../templates/wording/fr.json' with { type: 'json' };
import { type Blanks, ENGLISH, type KeyUnder, phrase, type Wording } from '../../core/catalogue.js';
import type { Fields } from '../../core/fields.js';
import { type Clause, type Notice, type Terms, wordNotice } from '../../core/notice.js';

export type Phrase = KeyUnder<'studio'>;

const TRANSLATIONS: Record<string, Wording> = { de, es, fr };

/** The sheet's. Whatever is worded below is drawn again when it changes. */
export const language = signal('en');
/** The language of the page itself, which is English for one that was added to templates/wording/. */
export const pageLanguage = computed(() => (Object.hasOwn(TRANSLATIONS, language.value) ? language.value : 'en'));
const wording = computed((): Wording => ({ ...ENGLISH, ...TRANSLATIONS[pageLanguage.value] }));

export const say = (key: Phrase, blanks?: Blanks): string => phrase(wording.value, `studio.${key}`, blanks);

export const capitalised = (text: string): string => text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());

/** For the engine's names of levels, templates, themes and the like. One that a user added is only tidied. */
export const sayName = (name: string): string =>
  wording.value[`studio.name.${name}`] ?? capitalised(name.replaceAll('-', ' '));

/** The label of an option's control. */
export const labelOf = (option: string): string => wording.value[`studio.option.${option}`] ?? sayName(option);

export function languageName(code: string): string {
  return capitalised(new Intl.DisplayNames([code], { type: 'language' }).of(code) ?? code);
}

function shownValue(name: string, value: unknown): string {
  if (typeof value === 'boolean') return say(value ? 'on' : 'off');
  if (value === undefined) return say(['seats', 'upright'].includes(name) ? 'off' : 'automatic');
  if (Array.isArray(value)) return value.map((each) => sayName(`${each}`)).join(', ');
  return ['title', 'answer', 'seed'].includes(name) ? `${value}` : sayName(`${value}`);
}

const option = (name: string): string => say('quoted', { name: labelOf(name) });
const setting = (name: string, value: unknown): string => `${option(name)} ${shownValue(name, value)}`;

/** The values that hold the engine's name for a level or a style. */
const NAMES = ['difficulty', 'level', 'asked', 'used'];

function withNamesSaid(told: Notice): Notice {
  const values = Object.entries(told.values).map(([name, value]) => {
    if (typeof value === 'object') return [name, withNamesSaid(value)];
    return [name, NAMES.includes(name) ? sayName(`${value}`) : value];
  });
  // Letters are typed here without the prefix of the command line.
  const places = told.places.map((place) => (typeof place === 'string' ? place.replace(/^text:/, '') : place));
  return { ...told, values: Object.fromEntries(values), places };
}

/** A notice, with options named by their controls. Text is worded already. */
export function inPageWords(told: Clause): string {
  if (typeof told !== 'object') return `${told}`;
  const terms: Terms = {
    option,
    setting,
    advice: (settings) => {
      const each = Object.entries(settings).map(([name, value]) => setting(name, value));
      return say('choose-settings', { settings: each.join(', ') });
    },
    frontEnd: 'studio',
    language: { code: pageLanguage.value, wording: wording.value },
  };
  return wordNotice(withNamesSaid(told), terms);
}

/** The keys that differ, with their values in `after`. */
export function differences(before: Fields, after: Fields): Fields {
  const names = Object.keys({ ...before, ...after }).filter((name) => `${before[name]}` !== `${after[name]}`);
  return Object.fromEntries(names.map((name) => [name, after[name]]));
}

/** Each control whose option differs, with its new value. */
export function describeChange(before: Fields, after: Fields): string {
  const changed = Object.entries(differences(before, after));
  return changed.map(([name, value]) => `${labelOf(name)}: ${shownValue(name, value)}`).join(' · ');
}
