// Reads a word as people type it when they ask for a picture by name.

/** Lower case, without accents, and with one hyphen wherever words part: ` Crème  Glacée` is `creme-glacee`. */
export function plainWords(typed: string): string {
  return typed
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replaceAll('ß', 'ss')
    .replaceAll('œ', 'oe')
    .split(/[\s_'’\p{Pd}]+/u)
    .filter(Boolean)
    .join('-');
}

/** What `ice cream`, `Ice-Cream` and `icecream` have in common. */
export function wordKey(typed: string): string {
  return plainWords(typed).replaceAll('-', '');
}

const PLURAL_ENDINGS: [plural: RegExp, singular: string][] = [
  [/(?<=..[^s])s$/, ''],
  [/(?<=.[sxzo]|[cs]h)es$/, ''],
  [/(?<=..)ies$/, 'y'],
  [/(?<=..)ves$/, 'f'],
  [/(?<=..)ves$/, 'fe'],
];

/** The words of which `word` could be the regular English plural. Most are no words at all, and so match nothing. */
export function singularsOf(word: string): string[] {
  return PLURAL_ENDINGS.filter(([plural]) => plural.test(word)).map(([plural, singular]) =>
    word.replace(plural, singular),
  );
}

/** By code unit, so that the order is the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
