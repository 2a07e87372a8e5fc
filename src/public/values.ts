// The shapes of the values that a program hands to dicepress. A puzzle may have its shape and yet break a rule.
import { z } from 'zod';
import { naming } from '../core/errors.js';
import { isFields } from '../core/fields.js';
import { LIMITS } from '../core/limits.js';
import { isMask } from '../core/mask.js';
import { parsePuzzle } from '../games/paint/format.js';
import { DICE_PER_CARD, DIE_FACES, RESERVE_RULES } from '../games/tens/card.js';
import { parseScorecard } from '../games/tens/format.js';
import { Look } from '../page/look/look.js';
import { numberAsText, optional, record } from './checked.js';

export const whole = (least: number, most: number): z.ZodType => z.int().min(least).max(most);
export const natural = z.int().min(0);
export const anything = z.unknown();
export const text = z.string();
export const path = z.custom((value) => typeof value === 'string' && !value.includes('\0'), 'a path or a name');
export const callback = z.custom((value) => typeof value === 'function', 'a function');
export const bytes = z.custom((value) => value instanceof Uint8Array, 'a Uint8Array or a Buffer');
export const seed = z.preprocess(numberAsText, text);
/** Only for messages, so it may be left out. */
export const sourceName = optional(text, 'The input');

export const mask = z.custom(isMask, 'a mask: 12 strings of 12 cells, each "#" or "."');
export const dice = z.array(whole(1, DIE_FACES));

// What can be saved in a file is checked by the reader of those files.
const anyPuzzle = record('a puzzle, such as makePuzzle(picture).puzzle', { numbers: anything });
export const puzzle = anyPuzzle.transform(parsePuzzle);
export const puzzles = z.array(anyPuzzle).transform((listed) =>
  listed.map((each, i) => {
    try {
      return parsePuzzle(each);
    } catch (error) {
      throw naming(`[${i}]`, error);
    }
  }),
);
export const scorecard = record('a filled scorecard', { playArea: anything }).transform(parseScorecard);

const style = record('the style of the cards', { reserveRule: z.enum(RESERVE_RULES) });
export const challenge = record('a challenge', { dice: dice.length(DICE_PER_CARD), solution: scorecard });
export const challenges = record('what makeChallenges gives', { challenges: z.array(challenge).min(1), style });
export const scorecards = record('what makeScorecards gives', {
  setups: z.array(record('a set-up', { bonus: whole(1, DIE_FACES) })),
  style,
  count: whole(0, LIMITS.sheets),
});

const size = { width: z.number().positive(), height: z.number().positive() };

export const look = z.custom((value) => value instanceof Look, "a layout's look");
export const layout = record('a layout, from loadLayout', { look, paper: record('a size', size) });
export const page = record("a page, from a document's pages()", {
  shapes: z.array(z.custom(isFields, 'a shape')),
  ...size,
});
export const document = record('a document, such as printout.documents[0].document', {
  pages: callback,
  pageCount: natural,
  title: text,
});
export const printout = record('a printout', {
  documents: z.array(record('an object with a document', { document })),
  name: text,
});
