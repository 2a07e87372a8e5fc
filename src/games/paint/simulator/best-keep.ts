// The best dice to keep in a re-roll.
//
// The chance that a hand grows into a roll that can paint is the mean over its next die, so one pass from the rolls
// down gives every hand's chance. One pass back up gives every hand's best part. Both depend only on which numbers
// are open, and games run into the same few again and again, so the answers are remembered.
import * as rolled from '../dice.js';
import * as hands from './hands.js';

// An import is read anew at each use; a constant of this file is compiled into its loops.
const { DICE, FACES } = rolled;
const { FIRST_HAND, HANDS, handWithDie, sumsOfHand, THROWS } = hands;
const MOST_ROLLS = HANDS - FIRST_HAND[DICE];

const REMEMBERED = 16_384;
/** A hand's merit is its chance, then the lowness of its number: on a tie, fewer dice are kept, then lower ones. */
const HAND_MASK = 511;

/** For each number of dice. */
const placeOfOpen = Array.from({ length: DICE + 1 }, () => new Map<number, number>());
const keptHands = new Uint8Array(REMEMBERED * MOST_ROLLS);
const chances = new Int32Array(HANDS);
const merits = new Int32Array(HANDS);
let remembered = 0;

function remember(once: number, dice: number): number {
  if (remembered === REMEMBERED) {
    for (const places of placeOfOpen) places.clear();
    remembered = 0;
  }
  const place = remembered++ * MOST_ROLLS;
  const firstRoll = FIRST_HAND[dice];
  const end = FIRST_HAND[dice + 1];
  placeOfOpen[dice].set(once, place);
  for (let hand = firstRoll; hand < end; hand++) {
    chances[hand] = sumsOfHand[hand] & once ? THROWS[dice] : 0;
    merits[hand] = 0;
  }
  for (let hand = firstRoll - 1; hand >= 0; hand--) {
    let total = 0;
    for (let face = 0; face < FACES; face++) total += chances[handWithDie[hand * FACES + face]];
    chances[hand] = total / FACES;
    merits[hand] = chances[hand] * (HAND_MASK + 1) + HAND_MASK - hand;
  }
  for (let hand = 0; hand < firstRoll; hand++) {
    const merit = merits[hand];
    for (let face = 0; face < FACES; face++) {
      const larger = handWithDie[hand * FACES + face];
      merits[larger] = Math.max(merits[larger], merit);
    }
  }
  for (let hand = firstRoll; hand < end; hand++)
    keptHands[place + hand - firstRoll] = HAND_MASK - (merits[hand] & HAND_MASK);
  return place;
}

/** The part of a roll of so many dice that gives the best chance of painting one of the numbers in `once`. */
export function bestKeep(hand: number, dice: number, once: number): number {
  return keptHands[(placeOfOpen[dice].get(once) ?? remember(once, dice)) + hand - FIRST_HAND[dice]];
}
