// The ways in which options are spoken of: as flags, as a manifest's keys, and by their names in the API.
import { type Clause, type Notice, type Settings, type Terms, wordNotice } from './notice.js';
import { listOf } from './suggest.js';

/** `maxSpaces` is `max-spaces`. */
export function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

const eachOf = (settings: Settings, setting: Terms['setting']): string[] =>
  Object.entries(settings).map(([name, value]) => setting(name, value));

export const FLAG_TERMS: Terms = {
  option: (name) => `--${kebabCase(name)}`,
  setting: (name, value) =>
    `--${value === false ? 'no-' : ''}${kebabCase(name)}${typeof value === 'boolean' ? '' : `${`${value}`.startsWith('-') ? '=' : ' '}${value}`}`,
  advice: (settings) => `use ${eachOf(settings, FLAG_TERMS.setting).join(' ')}`,
  frontEnd: 'cli',
};

const setTo: Terms['setting'] = (name, value) => `"${name}" to ${value}`;

export const KEY_TERMS: Terms = {
  option: (name) => `"${name}"`,
  setting: (name, value) => `"${name}" ${value}`,
  advice: (settings) => `set ${listOf(eachOf(settings, setTo), 'and')}`,
};

export const API_TERMS: Terms = {
  option: (name) => name,
  setting: (name, value) => `${name}: ${JSON.stringify(value)}`,
  advice: (settings) => `use { ${eachOf(settings, API_TERMS.setting).join(', ')} }`,
  frontEnd: 'api',
};

const MANIFEST_PLACES = {
  picture: 'on this picture',
  chapter: 'in this chapter',
  defaults: 'under "defaults"',
  top: 'in the manifest',
};

/** `terms`, but with keys for the options that a manifest decides, and with their place in it. */
function withManifest(terms: Terms, inManifest: NonNullable<Notice['inManifest']>): Terms {
  const placeOf = (name: string) => (inManifest[name] === 'needed' ? undefined : inManifest[name]);
  const termsOf = (name: string): Terms => (placeOf(name) ? KEY_TERMS : terms);
  return {
    ...terms,
    option: (name) => (inManifest[name] === 'needed' ? `"${name}" in a manifest` : termsOf(name).option(name)),
    setting: (name, value) => termsOf(name).setting(name, value),
    advice(settings) {
      const places = [...new Set(Object.keys(settings).map(placeOf))];
      const steps = places.map((place) => {
        const there = Object.fromEntries(Object.entries(settings).filter(([name]) => placeOf(name) === place));
        return place ? `${KEY_TERMS.advice(there)} ${MANIFEST_PLACES[place]}` : terms.advice(there);
      });
      return steps.join(', and ');
    },
  };
}

export function sentenceIn(terms: Terms, told: Notice): string {
  return wordNotice(told, told.inManifest ? withManifest(terms, told.inManifest) : terms);
}

/** The wording of an error's `message`, and of the strings in `notices` and `warnings`. */
export function sentenceOf(told: Clause): string {
  return typeof told === 'object' ? sentenceIn(FLAG_TERMS, told) : `${told}`;
}
