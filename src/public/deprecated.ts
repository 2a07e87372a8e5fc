// Helpers that the first release exported. They keep working, but are no part of what dicepress offers.
import * as errors from '../core/errors.js';
import * as limits from '../core/limits.js';
import * as random from '../core/random.js';
import * as suggest from '../core/suggest.js';
import { sentenceOf } from '../core/terms.js';
import * as words from '../core/text.js';
import * as answers from '../games/paint/pages/answer.js';
import { printablePart } from '../make/printable.js';
import * as wildcards from '../node/files/wildcards.js';
import * as locale from '../node/locale.js';
import type { Look } from '../page/look/look.js';
import * as pictureOptions from '../picture/options.js';
import { seed as anySeed, anything, between, is, list, optional, path, text } from './arguments.js';
import { checked, checkedAsync, readArguments } from './checked.js';
import { look } from './values.js';

const number = is('a number', (value) => typeof value === 'number');
const iterable = is('a list of names', (value) => typeof value === 'object' && Symbol.iterator in Object(value));

/** @deprecated Test for a `DicepressError` whose `kind` is `input`. */
export const asInputProblem = errors.asInputProblem;

/** @deprecated Put the name before the error's `message` yourself. */
export const naming = checked('naming', errors.naming, { source: text, error: anything });

/** @deprecated Each function checks its own counts. */
export const checkCount = checked('checkCount', limits.checkCount, { flag: text, count: anything, least: number });

/** @deprecated Use a library for seeded randomness, such as seedrandom. */
export function createRandom(seed: string | number, ...purpose: (string | number)[]): random.Random {
  readArguments('createRandom', { seed: anySeed }, [seed]);
  return random.createRandom(seed as string, ...purpose);
}

/** @deprecated Use `Intl.ListFormat`. */
export const listOf = checked('listOf', suggest.listOf, {
  items: list('a list', anything),
  conjunction: optional(text),
});

/** @deprecated Use a library for edit distance, such as fastest-levenshtein. */
export const nearestNames = checked('nearestNames', suggest.nearestNames, {
  typed: text,
  names: iterable,
  most: optional(number),
});

/** @deprecated Use `Intl.PluralRules` and `Intl.NumberFormat`. */
export const counted = checked('counted', words.counted, { count: number, thing: text });

/** @deprecated Round a puzzle's `odds` yourself. */
export const oddsPercent = checked('oddsPercent', answers.oddsPercent, { odds: between(0, 1) });

function shortenedName(pageLook: Look, whole: string): { name: string; notices: string[] } {
  const { name, advice } = printablePart(pageLook, whole);
  return { name, notices: advice.map(sentenceOf) };
}

/** @deprecated `paintPictures` and `makePack` do this themselves. */
export const printableName = checked('printableName', shortenedName, { look, name: text });

/** @deprecated `makePack` expands wildcards itself; otherwise use a library for globs. */
export const expandWildcards = checkedAsync('expandWildcards', wildcards.expandWildcards, {
  paths: list('a list of paths', path),
});

/** @deprecated Give `crop` as `{ x, y, width, height }`. */
export const parseCrop = checked('parseCrop', pictureOptions.parseCrop, { typed: text });

/** @deprecated `loadLayout` follows the locale unless it is given `lang`. */
export const localLanguage = locale.localLanguage;

/** @deprecated `loadLayout` follows the locale unless it is given `paper`. */
export const localPaper = locale.localPaper;
