// The open numbers that a player chooses among, as two words of bits, and the moves that take from them.
//
// A move takes at most five spaces, so all that matters is whether a number is open at least once, twice, and so on.
// Five dice make a number twice only if it is 12 or less, and more often only if it is 6 or less. So one word,
// `once`, has bit n for number n, and a second, `again`, has room for all the repeats.
import { DICE, FACES } from '../dice.js';

/** A move is the numbers painted in one turn, five bits each in one word, the first highest. 0 paints nothing. */
export const NUMBER_BITS = 5;
export const NUMBER_MASK = 31;
export const FIRST_SHIFT = (DICE - 1) * NUMBER_BITS;
export const MOVE_MASK = (1 << (DICE * NUMBER_BITS)) - 1;

/** One for each seat, and the last for a helper, who chooses among all open spaces. */
export const STOCKS = 5;
export const HELPER = STOCKS - 1;

/** A space weighs its number plus this. */
export const SPACE_WEIGHT = 3;

/** The bit of `again` that says that `number` is open at least `copies` times, or 0 if no roll could use it. */
export function againBit(number: number, copies: number): number {
  if (number < 1 || copies < 2 || copies > DICE || number > (copies === 2 ? 2 * FACES : FACES)) return 0;
  return 1 << (number - 1 + (copies === 2 ? 0 : (copies - 1) * FACES));
}
