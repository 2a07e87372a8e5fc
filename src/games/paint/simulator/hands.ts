// Every hand of up to five dice, numbered, so that the simulator looks dice up instead of handling them.
//
// The order of dice does not matter, which leaves 462 hands. They are numbered by size, then in dictionary order:
// hand 0 is empty, and the last 252 are the full rolls. The tables of this folder are constants, which the compiler
// reads fastest, but are filled on first use, so that a command that plays no game does not pay for them.
import { FACES } from '../dice.js';
import type { Stream } from './stream.js';

export const HANDS = 462;
export const ROLLS = 252;
export const FIRST_ROLL = HANDS - ROLLS;
/** The ways in which five dice can fall. */
export const THROWS = 7776;

/** Each hand's dice, smallest first. */
export const diceOfHand: number[][] = [[]];
/** Bit n is set if the hand can make n. */
export const sumsOfHand = new Int32Array(HANDS);
/** At `hand * FACES + die - 1`: the hand with that die added. */
export const handWithDie = new Int16Array(FIRST_ROLL * FACES);
const handOfThrow = new Int16Array(THROWS);

export function prepareHands(): void {
  if (diceOfHand.length === HANDS) return;
  // A hand is known by how many dice show each face, three bits a face.
  const tallies = [0];
  const handOfTally = new Map<number, number>();
  for (let hand = 0; hand < FIRST_ROLL; hand++) {
    for (let die = 1; die <= FACES; die++) {
      const tally = tallies[hand] + (1 << (3 * die));
      let larger = handOfTally.get(tally);
      if (larger === undefined) {
        larger = tallies.push(tally) - 1;
        handOfTally.set(tally, larger);
        diceOfHand.push([...diceOfHand[hand], die]);
        sumsOfHand[larger] = sumsOfHand[hand] | ((sumsOfHand[hand] | 1) << die);
      }
      handWithDie[hand * FACES + die - 1] = larger;
    }
  }
  for (let throws = FACES; throws <= THROWS; throws *= FACES) {
    for (let i = throws - 1; i >= 0; i--) {
      handOfThrow[i] = handWithDie[handOfThrow[(i / FACES) | 0] * FACES + (i % FACES)];
    }
  }
}

export function handOf(dice: readonly number[]): number {
  let hand = 0;
  for (const die of dice) hand = handWithDie[hand * FACES + die - 1];
  return hand;
}

/** One draw gives all five dice, as its digits in base 6. */
export function rollAll(stream: Stream): number {
  return handOfThrow[stream.below(THROWS)];
}

export function rollRest(kept: number, stream: Stream): number {
  let hand = kept;
  while (hand < FIRST_ROLL) hand = handWithDie[hand * FACES + stream.below(FACES)];
  return hand;
}
