// The heaviest set of open numbers that a roll can paint.
//
// Each roll has a list of all its moves, best first, so the answer is the first that is open. Of its hundred moves,
// a seat's spaces allow only a few, so each stock gets a short list of its own, made when it first meets the roll.
import { DICE } from '../dice.js';
import * as hands from './hands.js';
import * as stocks from './stock.js';

// An import is read anew at each use; a constant of this file is compiled into its loops.
const { diceOfHand, HANDS, handOf, prepareHands } = hands;
const { againBit, FIRST_SHIFT, HELPER, MOVE_MASK, NUMBER_BITS, NUMBER_MASK, SPACE_WEIGHT, STOCKS } = stocks;

/** For each move: the `once` and `again` bits that it needs, and its numbers. */
const FIELDS = 3;
/** All the hands together have fewer moves than this. */
const MOVES = 32_768;

const firstMove = new Int32Array(HANDS + 1);
/** The lists of all moves, and after them room for those of each stock. */
const moves = new Int32Array((1 + STOCKS) * MOVES * FIELDS);
/** At `stock * HANDS + hand`: where its short list starts, or 0 if it has none yet. */
const shortLists = new Int32Array(STOCKS * HANDS);
/** For each stock, its `once` and `again` at the start of a game. */
const openings = new Int32Array(2 * STOCKS);
/** For each stock, where its next short list goes. */
const listEnds = new Int32Array(STOCKS);

/** These moves list their largest number first, so that a larger move wins a tie. */
function withNumber(move: number, number: number): number {
  let shift = FIRST_SHIFT;
  while (((move >> shift) & NUMBER_MASK) >= number) shift -= NUMBER_BITS;
  const smaller = move & ((1 << (shift + NUMBER_BITS)) - 1);
  return move - smaller + (number << shift) + (smaller >> NUMBER_BITS);
}

/** One more die is left unused, paints a space alone, or joins the dice of a space. Weights ride above the numbers. */
function movesWithDie(before: Int32Array, die: number): Int32Array {
  const found = new Int32Array(before.length * (DICE + 1));
  let count = 0;
  for (let i = 0; i < before.length; i++) {
    const move = before[i] & MOVE_MASK;
    const weight = before[i] - move + die * (MOVE_MASK + 1);
    found[count++] = before[i];
    found[count++] = weight + SPACE_WEIGHT * (MOVE_MASK + 1) + withNumber(move, die);
    for (let shift = FIRST_SHIFT; (move >> shift) & NUMBER_MASK; shift -= NUMBER_BITS) {
      const number = (move >> shift) & NUMBER_MASK;
      const smaller = move & ((1 << shift) - 1);
      found[count++] = weight + withNumber(move - (number << shift) - smaller + (smaller << NUMBER_BITS), number + die);
    }
  }
  const sorted = found.subarray(0, count).sort();
  let distinct = 1;
  for (let i = 1; i < count; i++) if (sorted[i] !== sorted[i - 1]) sorted[distinct++] = sorted[i];
  return sorted.subarray(0, distinct);
}

function storeMove(move: number, at: number): void {
  let once = 0;
  let again = 0;
  let copies = 0;
  for (let rest = move; rest; rest = (rest << NUMBER_BITS) & MOVE_MASK) {
    const number = rest >> FIRST_SHIFT;
    copies = once & (1 << number) ? copies + 1 : 1;
    once |= 1 << number;
    again |= againBit(number, copies);
  }
  moves[at] = once;
  moves[at + 1] = again;
  moves[at + 2] = move;
}

function storeAllMoves(): void {
  prepareHands();
  const movesOfHand: Int32Array[] = [Int32Array.of(0)];
  for (let hand = 1; hand < HANDS; hand++) {
    const dice = diceOfHand[hand];
    const lightestFirst = movesWithDie(movesOfHand[handOf(dice.slice(0, -1))], dice[dice.length - 1]);
    movesOfHand.push(lightestFirst);
    firstMove[hand + 1] = firstMove[hand] + FIELDS * lightestFirst.length;
    for (let i = 0; i < lightestFirst.length; i++)
      storeMove(lightestFirst[i] & MOVE_MASK, firstMove[hand + 1] - FIELDS * (i + 1));
  }
}

/** `words` has the `once` and `again` with which each stock starts the games to come. */
export function prepareHeaviestMoves(words: readonly number[]): void {
  if (firstMove[HANDS] === 0) storeAllMoves();
  for (let stock = 0; stock < STOCKS; stock++) {
    const opening = words.slice(2 * stock, 2 * stock + 2);
    if (listEnds[stock] > 0 && opening.every((word, i) => word === openings[2 * stock + i])) continue;
    openings.set(opening, 2 * stock);
    shortLists.fill(0, stock * HANDS, (stock + 1) * HANDS);
    listEnds[stock] = (1 + stock) * MOVES * FIELDS;
  }
}

/** A seat's is cut from the helper's, which serves a deal at every player count. */
function makeShortList(hand: number, stock: number): number {
  const start = listEnds[stock];
  const closed = ~openings[2 * stock];
  const single = ~openings[2 * stock + 1];
  let at = stock === HELPER ? firstMove[hand] : shortLists[HELPER * HANDS + hand] || makeShortList(hand, HELPER);
  for (let move = -1; move !== 0; at += FIELDS) {
    move = moves[at + 2];
    if (((moves[at] & closed) | (moves[at + 1] & single)) !== 0) continue;
    for (let field = 0; field < FIELDS; field++) moves[listEnds[stock]++] = moves[at + field];
  }
  shortLists[stock * HANDS + hand] = start;
  return start;
}

/** The search always ends, since every list closes with the empty move, 0. */
export function heaviestMove(hand: number, stock: number, once: number, again: number): number {
  let at = shortLists[stock * HANDS + hand] || makeShortList(hand, stock);
  while (((moves[at] & ~once) | (moves[at + 1] & ~again)) !== 0) at += FIELDS;
  return moves[at + 2];
}
