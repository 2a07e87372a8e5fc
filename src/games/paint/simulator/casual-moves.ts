// The casual player's choices: a number at random, made with the fewest dice.
import { FACES } from '../dice.js';
import { diceOfHand, HANDS, handWithDie, prepareHands } from './hands.js';
import type { Stream } from './stream.js';

const NUMBERS = 32;
/** A count, then room for the ten ways to take two or three of five dice. */
const ENTRY = 11;

/** For a hand and a number: the hands that are left by each way of making it with the fewest dice. */
const leftovers = new Uint8Array(HANDS * NUMBERS * ENTRY);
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

export function prepareCasualMoves(): void {
  if (prepared) return;
  prepareHands();
  for (let hand = 1; hand < HANDS; hand++) storeLeftovers(hand);
  prepared = true;
}

function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** One of the numbers whose bits are set in `choices`. */
export function casualNumber(choices: number, stream: Stream): number {
  let rest = choices;
  for (let skipped = stream.below(countBits(choices)); skipped > 0; skipped--) rest &= rest - 1;
  return 31 - Math.clz32(rest & -rest);
}

/** The dice that are still unused once `number` is made. */
export function casualLeftover(hand: number, number: number, stream: Stream): number {
  const at = (hand * NUMBERS + number) * ENTRY;
  return leftovers[at + 1 + stream.below(leftovers[at])];
}
