// Plays whole games as a reference player, by table look-ups and with no allocation in a turn.
//
// Spaces lie in piles: one for each seat's own sides, and one for the shared side. Which of a seat's two or four sides
// a space faces never changes a game, since a helper then has only one other player to help. Each seat also has a
// stock, of its own pile and the shared one together, and helpers choose from the stock of all open spaces.
import { casual } from '../players/casual.js';
import type { Player } from '../players/player.js';
import { steady } from '../players/steady.js';
import { type PlayerCount, type ReferencePlayer, SIDES } from '../puzzle.js';
import { sidesOf } from '../seating.js';
import type { Deal } from '../spaces.js';
import * as hands from './hands.js';
import * as stocks from './stock.js';
import type { Stream } from './stream.js';

// An import is read anew at each use; a constant of this file is compiled into its loops.
const { prepareHands, rollAll, sumsOfHand } = hands;
const { againBit, FIRST_SHIFT, MOVE_MASK, NUMBER_BITS, SPACE_WEIGHT } = stocks;

const PLAYERS: Record<ReferencePlayer, Player> = { casual, steady };

export interface Table {
  deal: Deal;
  players: PlayerCount;
  player: ReferencePlayer;
  rerolls: number;
}

/** A game is given up after this many turns, twice the longest track, so that an unwinnable puzzle ends too. */
export const LONGEST_GAME = 96;

// A pile or stock is a row of the state: the copies of each number from 0 to 29, then its two words.
const ROW = 32;
const ONCE = 30;
const AGAIN = 31;
/** A pile has its weight where a stock has `once`. */
const WEIGHT = 30;
const ALL = 4 * ROW;
const PILES = 5 * ROW;
const SHARED_SEAT = 3;

const opening = new Int32Array(PILES + 4 * ROW);
const state = new Int32Array(opening.length);
/** At `copies * ROW + number`: the bits that stand for that copy. A sheet has at most 144 copies. */
const onceBits = new Int32Array(145 * ROW);
const againBits = new Int32Array(145 * ROW);
for (let number = 0; number < ONCE; number++) {
  onceBits[ROW + number] = 1 << number;
  for (let copies = 2; copies <= 5; copies++) againBits[copies * ROW + number] = againBit(number, copies);
}

function addToStock(stock: number, number: number): void {
  const copy = ++opening[stock + number] * ROW + number;
  opening[stock + ONCE] |= onceBits[copy];
  opening[stock + AGAIN] |= againBits[copy];
}

function layOut(deal: Deal, players: PlayerCount): void {
  opening.fill(0);
  const seats = Array.from({ length: players }, (_, seat) => seat);
  for (const [side, numbers] of deal.entries()) {
    const owner = seats.find((seat) => sidesOf(players, seat).includes(SIDES[side]));
    const pile = PILES + (owner ?? SHARED_SEAT) * ROW;
    const painters = owner === undefined ? seats : [owner];
    for (const number of numbers) {
      opening[pile + number]++;
      opening[pile + WEIGHT] += number + SPACE_WEIGHT;
      addToStock(ALL, number);
      for (const seat of painters) addToStock(seat * ROW, number);
    }
  }
}

function takeFromStock(stock: number, number: number): void {
  const copy = state[stock + number]-- * ROW + number;
  state[stock + ONCE] ^= onceBits[copy];
  state[stock + AGAIN] ^= againBits[copy];
}

/** The row of the seat with the most weight left among those that have the number; on a tie, the first. */
function neediestSeat(number: number, players: number): number {
  let neediest = 0;
  let most = 0;
  for (let seat = 0; seat < players * ROW; seat += ROW) {
    if (state[PILES + seat + number] > 0 && state[PILES + seat + WEIGHT] > most) {
      neediest = seat;
      most = state[PILES + seat + WEIGHT];
    }
  }
  return neediest;
}

function paint(move: number, stock: number, players: number): void {
  for (let rest = move; rest !== 0; rest = (rest << NUMBER_BITS) & MOVE_MASK) {
    const number = rest >> FIRST_SHIFT;
    let seat = stock === ALL ? neediestSeat(number, players) : stock;
    if (state[PILES + seat + number] > 0) takeFromStock(seat, number);
    else {
      seat = SHARED_SEAT * ROW;
      for (let other = 0; other < seat; other += ROW) takeFromStock(other, number);
    }
    state[PILES + seat + number]--;
    state[PILES + seat + WEIGHT] -= number + SPACE_WEIGHT;
    takeFromStock(ALL, number);
  }
}

function playGame(players: number, player: Player, rerolls: number, stream: Stream): number {
  state.set(opening);
  let rerollsOpen = rerolls;
  let turns = 0;
  let seat = stream.below(players);
  while (state[ALL + ONCE] !== 0 && turns <= LONGEST_GAME) {
    const helping = state[seat * ROW + ONCE] === 0;
    const stock = helping ? ALL : seat * ROW;
    const open = state[stock + ONCE];
    let hand = rollAll(stream);
    for (; (sumsOfHand[hand] & open) === 0 && !helping && rerollsOpen > 0; rerollsOpen--) {
      hand = player.reroll(hand, open, stream);
    }
    turns++;
    if ((sumsOfHand[hand] & open) !== 0) {
      if (helping) turns++;
      paint(player.choose(hand, open, state[stock + AGAIN], stream), stock, players);
    }
    seat = seat + 1 === players ? 0 : seat + 1;
  }
  return Math.min(turns, LONGEST_GAME + 1);
}

/** How many games ended on each turn. The last entry, after `LONGEST_GAME`, counts those that were given up. */
export type Finishes = Int32Array;

/** Plays `games` games, and adds them to `finishes` if that is given. */
export function simulate(
  { deal, players, player: name, rerolls }: Table,
  games: number,
  stream: Stream,
  finishes: Finishes = new Int32Array(LONGEST_GAME + 2),
): Finishes {
  const player = PLAYERS[name];
  prepareHands();
  player.prepare();
  layOut(deal, players);
  for (let game = 0; game < games; game++) finishes[playGame(players, player, rerolls, stream)]++;
  return finishes;
}
