// The casual player paints numbers at random, each with the fewest dice, until nothing fits, and re-rolls all the dice.
import { DICE, FACES } from '../dice.js';
import * as hands from '../simulator/hands.js';
import * as stocks from '../simulator/stock.js';
import type { Stream } from '../simulator/stream.js';
import type { Player } from './player.js';

// An import is read anew at each use; a constant of this file is compiled into its loops.
const { diceOfHand, HANDS, handWithDie, prepareHands, rollAll, sumsOfHand } = hands;
const { againBit, FIRST_SHIFT, NUMBER_BITS } = stocks;

const NUMBERS = 32;
/** A count, then room for the ten ways to take two or three of five dice. */
const ENTRY = 11;

/** For a hand and a number: the hands that are left by each way of making it with the fewest dice. */
const leftovers = new Uint8Array(HANDS * NUMBERS * ENTRY);
/** For a number: all its bits in `again`. */
const repeats = new Int32Array(NUMBERS);
/** For ten bits, a third of the numbers: how many are set, and which is the first, the second and so on. */
const THIRD = 10;
const THIRD_MASK = (1 << THIRD) - 1;
const bitCounts = new Uint8Array(THIRD_MASK + 1);
const nthBit = new Uint8Array(bitCounts.length * THIRD);
let prepared = false;

function storeLeftovers(hand: number): void {
  const dice = diceOfHand[hand];
  const fewest = new Uint8Array(NUMBERS).fill(dice.length + 1);
  for (let chosen = 1; chosen < 1 << dice.length; chosen++) {
    let number = 0;
    let used = 0;
    let left = 0;
    for (let i = 0; i < dice.length; i++) {
      if (chosen & (1 << i)) {
        number += dice[i];
        used++;
      } else left = handWithDie[left * FACES + dice[i] - 1];
    }
    if (used > fewest[number]) continue;
    const at = (hand * NUMBERS + number) * ENTRY;
    leftovers[at] = used < fewest[number] ? 1 : leftovers[at] + 1;
    leftovers[at + leftovers[at]] = left;
    fewest[number] = used;
  }
}

function storeBits(): void {
  for (let bits = 1; bits <= THIRD_MASK; bits++) {
    for (let bit = 0; bit < THIRD; bit++) if (bits & (1 << bit)) nthBit[bits * THIRD + bitCounts[bits]++] = bit;
  }
}

/** One of the numbers whose bits are set in `choices`. It is found by thirds, with no branch to be guessed wrong. */
function anyNumber(choices: number, stream: Stream): number {
  const low = bitCounts[choices & THIRD_MASK];
  const middle = bitCounts[(choices >> THIRD) & THIRD_MASK];
  const nth = stream.below(low + middle + bitCounts[choices >> (2 * THIRD)]);
  const pastLow = (low - 1 - nth) >> 31;
  const pastMiddle = (low + middle - 1 - nth) >> 31;
  const shift = (THIRD & pastLow) + (THIRD & pastMiddle);
  return shift + nthBit[((choices >> shift) & THIRD_MASK) * THIRD + nth - (low & pastLow) - (middle & pastMiddle)];
}

/** The dice that are still unused once `number` is made. */
function leftover(hand: number, number: number, stream: Stream): number {
  const at = (hand * NUMBERS + number) * ENTRY;
  return leftovers[at + 1 + stream.below(leftovers[at])];
}

export const casual: Player = {
  prepare(): void {
    if (prepared) return;
    prepareHands();
    storeBits();
    for (let hand = 1; hand < HANDS; hand++) storeLeftovers(hand);
    for (let number = 1; number < NUMBERS; number++) {
      for (let copies = 2; copies <= DICE; copies++) repeats[number] |= againBit(number, copies);
    }
    prepared = true;
  },

  reroll(_hand: number, dice: number, _once: number, stream: Stream): number {
    return rollAll(dice, stream);
  },

  choose(hand: number, _stock: number, once: number, again: number, stream: Stream): number {
    let open = once;
    let spare = again;
    let move = 0;
    for (let unused = hand, shift = FIRST_SHIFT; (sumsOfHand[unused] & open) !== 0; shift -= NUMBER_BITS) {
      const number = anyNumber(sumsOfHand[unused] & open, stream);
      unused = leftover(unused, number, stream);
      move |= number << shift;
      // A spare copy is used up if there is one; if not, the number is closed.
      const copies = spare & repeats[number];
      spare ^= copies & -copies;
      open ^= ((copies - 1) >>> 31) << number;
    }
    return move;
  },
};
