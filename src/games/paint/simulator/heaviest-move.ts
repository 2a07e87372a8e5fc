// The heaviest set of open numbers that a roll can paint.
//
// Each roll has a list of all its moves, best first, so the answer is the first that is open. To get there without
// reading a hundred moves, four slices of six bits are cut from the stock. For each value of each slice, a sieve has
// a bit for every move that the slice allows. Moves that pass all four sieves are then checked in full.
import { DICE } from '../dice.js';
import * as hands from './hands.js';
import * as stocks from './stock.js';

// An import is read anew at each use; a constant of this file is compiled into its loops.
const { diceOfHand, HANDS, handOf, prepareHands } = hands;
const { againBit, FIRST_SHIFT, MOVE_MASK, NUMBER_BITS, NUMBER_MASK, SPACE_WEIGHT } = stocks;

const SLICES = 4;
const SLICE_VALUES = 64;
const SIEVES = SLICES * SLICE_VALUES;
/** Moves are held in blocks of 32, a word of each sieve. All the rolls together fill fewer blocks than this. */
const BLOCKS = 1280;
const FIELDS = 3;

const firstBlock = new Int32Array(HANDS + 1);
/** For each move: the `once` and `again` bits that it needs, and its numbers. */
const moves = new Int32Array(BLOCKS * 32 * FIELDS);
/** A roll's words of one sieve lie together, so that a turn reads four cache lines. */
const sieves = new Int32Array(BLOCKS * SIEVES);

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

/** Stores a move, and marks it in the sieve of each slice's value that holds exactly what the move needs. */
function storeMove(move: number, rank: number, block: number, blocks: number): void {
  let once = 0;
  let again = 0;
  let copies = 0;
  for (let rest = move; rest; rest = (rest << NUMBER_BITS) & MOVE_MASK) {
    const number = rest >> FIRST_SHIFT;
    copies = once & (1 << number) ? copies + 1 : 1;
    once |= 1 << number;
    again |= againBit(number, copies);
  }
  const at = (block * 32 + rank) * FIELDS;
  moves[at] = once;
  moves[at + 1] = again;
  moves[at + 2] = move;
  for (let slice = 0; slice < SLICES; slice++) {
    const value = (slice === 3 ? again : once >> (1 + 6 * slice)) & 63;
    sieves[block * SIEVES + (slice * SLICE_VALUES + value) * blocks + (rank >> 5)] |= 1 << (31 - (rank & 31));
  }
}

/** A value of a slice also allows whatever is allowed with one bit fewer. */
function widenSieves(block: number, blocks: number): void {
  const end = (block + blocks) * SIEVES;
  for (let run = blocks; run < SLICE_VALUES * blocks; run *= 2) {
    for (let start = block * SIEVES; start < end; start += 2 * run) {
      for (let i = start; i < start + run; i++) sieves[i + run] |= sieves[i];
    }
  }
}

export function prepareHeaviestMoves(): void {
  if (firstBlock[HANDS] > 0) return;
  prepareHands();
  const movesOfHand: Int32Array[] = [Int32Array.of(0)];
  for (let hand = 1; hand < HANDS; hand++) {
    const dice = diceOfHand[hand];
    movesOfHand.push(movesWithDie(movesOfHand[handOf(dice.slice(0, -1))], dice[dice.length - 1]));
  }
  for (let roll = 0; roll < HANDS; roll++) {
    const lightestFirst = movesOfHand[roll];
    const count = lightestFirst.length;
    const blocks = Math.ceil(count / 32);
    for (let rank = 0; rank < count; rank++) {
      storeMove(lightestFirst[count - 1 - rank] & MOVE_MASK, rank, firstBlock[roll], blocks);
    }
    widenSieves(firstBlock[roll], blocks);
    firstBlock[roll + 1] = firstBlock[roll] + blocks;
  }
}

/** The search always ends, since every list closes with the empty move, 0. */
export function heaviestMove(hand: number, once: number, again: number): number {
  const block = firstBlock[hand];
  const blocks = firstBlock[hand + 1] - block;
  const base = block * SIEVES;
  const low = base + ((once >> 1) & 63) * blocks;
  const middle = base + (SLICE_VALUES + ((once >> 7) & 63)) * blocks;
  const high = base + (2 * SLICE_VALUES + ((once >> 13) & 63)) * blocks;
  const twice = base + (3 * SLICE_VALUES + (again & 63)) * blocks;
  for (let word = 0; ; word++) {
    let passed = sieves[low + word] & sieves[middle + word] & sieves[high + word] & sieves[twice + word];
    while (passed !== 0) {
      const rank = Math.clz32(passed);
      const at = ((block + word) * 32 + rank) * FIELDS;
      if (((moves[at] & ~once) | (moves[at + 1] & ~again)) === 0) return moves[at + 2];
      passed ^= 1 << (31 - rank);
    }
  }
}
