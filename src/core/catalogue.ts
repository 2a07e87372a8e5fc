// The one catalogue of words: a file for each language in templates/wording/, by key. English is always at hand.
import english from '../../templates/wording/en.json' with { type: 'json' };

/** Phrases by key. `{name}` is a blank, and `KEY.one` stands in for `KEY` where the blank `count` is 1. */
export type Wording = Record<string, string>;
export type Blanks = Record<string, string | number>;

export const ENGLISH: Wording = english;

/** @internal The keys under a prefix, without it. The package's types leave this out, as it names a JSON file. */
export type KeyUnder<Prefix extends string, Key = keyof typeof english> = Key extends `${Prefix}.${infer Rest}`
  ? Rest
  : never;

export function phrase(wording: Wording, key: string, blanks?: Blanks): string {
  const text = (blanks?.count === 1 ? wording[`${key}.one`] : undefined) ?? wording[key];
  if (text === undefined) throw new Error(`There is no wording for ${key}.`);
  if (!blanks) return text;
  return text.replace(/\{(\w+)\}/g, (blank, name) => (Object.hasOwn(blanks, name) ? `${blanks[name]}` : blank));
}
