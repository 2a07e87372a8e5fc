// Every hand of up to five dice, numbered, so that the simulator looks dice up instead of handling them.
//
// The order of dice does not matter, which leaves 462 hands. They are numbered by size, then in dictionary order:
// hand 0 is empty, and the last 252 are the rolls of five. The tables of this folder are constants, which the compiler
// reads fastest, but are filled on first use, so that a command that plays no game does not pay for them.
import { DICE, FACES } from '../dice.js';
import type { Stream } from './stream.js';

export const HANDS = 462;
/** The first hand of each size, from none to one past the last. */
export const FIRST_HAND = Int32Array.of(0, 1, 7, 28, 84, 210, HANDS);
/** The ways in which so many dice can fall. */
export const THROWS = Int32Array.of(1, 6, 36, 216, 1296, 7776);
const FIRST_ROLL = FIRST_HAND[DICE];

/** Each hand's dice, smallest first. */
export const diceOfHand: number[][] = [[]];
/** Bit n is set if the hand can make n. */
export const sumsOfHand = new Int32Array(HANDS);
/** At `hand * FACES + die - 1`: the hand with that die added. */
export const handWithDie = new Int16Array(FIRST_ROLL * FACES);
/** At `THROWS[dice] + throw`. */
const handOfThrow = new Int16Array(2 * THROWS[DICE]);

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
  for (let dice = 1; dice <= DICE; dice++) {
    for (let i = 0; i < THROWS[dice]; i++) {
      const fewer = handOfThrow[THROWS[dice - 1] + ((i / FACES) | 0)];
      handOfThrow[THROWS[dice] + i] = handWithDie[fewer * FACES + (i % FACES)];
    }
  }
}

export function handOf(dice: readonly number[]): number {
  let hand = 0;
  for (const die of dice) hand = handWithDie[hand * FACES + die - 1];
  return hand;
}

/** One draw gives all the dice, as its digits in base 6. */
export function rollAll(dice: number, stream: Stream): number {
  return handOfThrow[THROWS[dice] + stream.below(THROWS[dice])];
}

export function rollRest(kept: number, dice: number, stream: Stream): number {
  let hand = kept;
  while (hand < FIRST_HAND[dice]) hand = handWithDie[hand * FACES + stream.below(FACES)];
  return hand;
}
