// The best dice to keep in a re-roll.
//
// The chance that a hand grows into a roll that can paint is the mean over its next die, so one pass from the rolls
// down gives every hand's chance. One pass back up gives every hand's best part. Both depend only on which numbers
// are open, and games run into the same few again and again, so the answers are remembered.
import * as dice from '../dice.js';
import * as hands from './hands.js';

// An import is read anew at each use; a constant of this file is compiled into its loops.
const { FACES } = dice;
const { FIRST_ROLL, HANDS, handWithDie, ROLLS, sumsOfHand, THROWS } = hands;

const REMEMBERED = 16_384;
/** A hand's merit is its chance, then the lowness of its number: on a tie, fewer dice are kept, then lower ones. */
const HAND_MASK = 511;

const placeOfOpen = new Map<number, number>();
const keptHands = new Uint8Array(REMEMBERED * ROLLS);
const chances = new Int32Array(HANDS);
const merits = new Int32Array(HANDS);

function remember(once: number): number {
  if (placeOfOpen.size === REMEMBERED) placeOfOpen.clear();
  const place = placeOfOpen.size * ROLLS;
  placeOfOpen.set(once, place);
  for (let hand = FIRST_ROLL; hand < HANDS; hand++) {
    chances[hand] = sumsOfHand[hand] & once ? THROWS : 0;
    merits[hand] = 0;
  }
  for (let hand = FIRST_ROLL - 1; hand >= 0; hand--) {
    let total = 0;
    for (let face = 0; face < FACES; face++) total += chances[handWithDie[hand * FACES + face]];
    chances[hand] = total / FACES;
    merits[hand] = chances[hand] * (HAND_MASK + 1) + HAND_MASK - hand;
  }
  for (let hand = 0; hand < FIRST_ROLL; hand++) {
    const merit = merits[hand];
    for (let face = 0; face < FACES; face++) {
      const larger = handWithDie[hand * FACES + face];
      merits[larger] = Math.max(merits[larger], merit);
    }
  }
  for (let roll = 0; roll < ROLLS; roll++)
    keptHands[place + roll] = HAND_MASK - (merits[FIRST_ROLL + roll] & HAND_MASK);
  return place;
}

/** The part of a roll that gives the best chance of painting one of the numbers in `once`. */
export function bestKeep(hand: number, once: number): number {
  return keptHands[(placeOfOpen.get(once) ?? remember(once)) + hand - FIRST_ROLL];
}
