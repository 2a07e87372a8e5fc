// The open numbers that a player chooses among, as two words of bits.
//
// A move takes at most five spaces, so all that matters is whether a number is open at least once, twice, and so on.
// Five dice make a number twice only if it is 12 or less, and more often only if it is 6 or less. So one word,
// `once`, has bit n for number n, and a second, `again`, has room for all the repeats.
import { DICE, FACES } from '../dice.js';

/** A space weighs its number plus this. */
export const SPACE_WEIGHT = 3;

/** The bit of `again` that says that `number` is open at least `copies` times, or 0 if no roll could use it. */
export function againBit(number: number, copies: number): number {
  if (number < 1 || copies < 2 || copies > DICE || number > (copies === 2 ? 2 * FACES : FACES)) return 0;
  return 1 << (number - 1 + (copies === 2 ? 0 : (copies - 1) * FACES));
}
