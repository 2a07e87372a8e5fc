// A move: the numbers painted in one turn, five bits each in one word, the first highest. 0 paints nothing.
import { DICE } from '../dice.js';

export const NUMBER_BITS = 5;
export const NUMBER_MASK = 31;
export const FIRST_SHIFT = (DICE - 1) * NUMBER_BITS;
export const MOVE_MASK = (1 << (DICE * NUMBER_BITS)) - 1;
