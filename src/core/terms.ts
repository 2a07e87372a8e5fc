// The ways in which options are spoken of: as flags, as a manifest's keys, and by their names in the API.
import { type Notice, type Settings, type Terms, wordNotice } from './notice.js';
import { listOf } from './suggest.js';

/** `maxSpaces` is `max-spaces`. */
export function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

const eachOf = (settings: Settings, { setting }: Terms): string[] =>
  Object.entries(settings).map(([name, value]) => setting(name, value));

export const FLAG_TERMS: Terms = {
  option: (name) => `--${kebabCase(name)}`,
  setting: (name, value) =>
    `--${value === false ? 'no-' : ''}${kebabCase(name)}${typeof value === 'boolean' ? '' : ` ${value}`}`,
  advice: (settings) => `use ${eachOf(settings, FLAG_TERMS).join(' ')}`,
};

export const KEY_TERMS: Terms = {
  option: (name) => `"${name}"`,
  setting: (name, value) => `"${name}": ${value}`,
  advice: (settings) => `set ${listOf(eachOf(settings, KEY_TERMS), 'and')}`,
};

export const API_TERMS: Terms = {
  option: (name) => name,
  setting: (name, value) => `${name}: ${JSON.stringify(value)}`,
  advice: (settings) => `use { ${eachOf(settings, API_TERMS).join(', ')} }`,
};

/** The wording of an error's `message`, and of the strings in `notices` and `warnings`. */
export function sentenceOf(told: Notice): string {
  return wordNotice(told, FLAG_TERMS);
}
