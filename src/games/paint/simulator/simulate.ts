// Plays whole games as a reference player, by table look-ups and with no allocation in a turn.
//
// Each seat has a stock: the open numbers of its own sides and the shared one together. Which of a seat's two or four
// sides a space faces never changes a game, since a helper then has only one other player to help. Helping is rare,
// so the stock of all open spaces, and the weight of a seat's own, are worked out only when a helper needs them.
import { casual } from '../players/casual.js';
import type { Player } from '../players/player.js';
import { steady } from '../players/steady.js';
import { type Dice, MAX_REROLLS, type PlayerCount, type ReferencePlayer, SIDES } from '../puzzle.js';
import { diceAt, ownerOf } from '../seating.js';
import type { Deal } from '../spaces.js';
import * as hands from './hands.js';
import * as stocks from './stock.js';
import type { Stream } from './stream.js';

// An import is read anew at each use; a constant of this file is compiled into its loops.
const { prepareHands, rollAll, sumsOfHand } = hands;
const { againBit, FIRST_SHIFT, HELPER, MOVE_MASK, NUMBER_BITS, SPACE_WEIGHT } = stocks;

const PLAYERS: Record<ReferencePlayer, Player> = { casual, steady };

export interface Table {
  deal: Deal;
  players: PlayerCount;
  player: ReferencePlayer;
  rerolls: number;
  /** Five if left out. */
  dice?: Dice;
}

/** A game is given up after this many turns, twice the longest track, so that an unwinnable puzzle ends too. */
export const LONGEST_GAME = 96;

/** What some games came to. */
export class Tally {
  games = 0;
  /** How many ended on each turn. The last entry, after `LONGEST_GAME`, counts those that were given up. */
  readonly finishes = new Int32Array(LONGEST_GAME + 2);
  /** The same for each number of open re-rolls. */
  readonly ends = new Int32Array(this.finishes.length * (MAX_REROLLS + 1));
  /** The first rolls of all turns, and for each seat those that it made with nothing of its own left. */
  rolls = 0;
  readonly idleRolls = new Int32Array(4);

  endedWith(turns: number, rerollsOpen: number): number {
    return this.ends[turns * (MAX_REROLLS + 1) + rerollsOpen];
  }

  add(turns: number, rerollsOpen: number, rolls: number): void {
    this.games++;
    this.finishes[turns]++;
    this.ends[turns * (MAX_REROLLS + 1) + rerollsOpen]++;
    this.rolls += rolls;
  }
}

// A stock is a row of the state: the copies of each number from 0 to 29, then its two words.
const ROW = 32;
const ONCE = 30;
const AGAIN = 31;
/** After the rows of the seats. It counts only copies. */
const SHARED = 4 * ROW;

const opening = new Int32Array(SHARED + ROW);
const state = new Int32Array(opening.length);
const diceOfSeat = new Int32Array(4);
/** At `copies * ROW + number`: the bits that stand for that copy. A sheet has at most 144 copies. */
const onceBits = new Int32Array(145 * ROW);
const againBits = new Int32Array(145 * ROW);
for (let number = 0; number < ONCE; number++) {
  onceBits[ROW + number] = 1 << number;
  for (let copies = 2; copies <= 5; copies++) againBits[copies * ROW + number] = againBit(number, copies);
}

function layOut(table: Table): void {
  const { deal, players } = table;
  opening.fill(0);
  for (let seat = 0; seat < players; seat++) diceOfSeat[seat] = diceAt(table, seat);
  for (const [side, numbers] of deal.entries()) {
    const owner = ownerOf(players, SIDES[side]);
    for (const number of numbers) {
      if (owner === undefined) opening[SHARED + number]++;
      for (let seat = owner ?? 0; seat <= (owner ?? players - 1); seat++) {
        const copy = ++opening[seat * ROW + number] * ROW + number;
        opening[seat * ROW + ONCE] |= onceBits[copy];
        opening[seat * ROW + AGAIN] |= againBits[copy];
      }
    }
  }
}

function takeFromStock(stock: number, number: number): void {
  const copy = state[stock + number]-- * ROW + number;
  state[stock + ONCE] ^= onceBits[copy];
  state[stock + AGAIN] ^= againBits[copy];
}

/** A number that stands on both is taken from the seat's own sides, and not the shared one. */
function paint(move: number, stock: number): void {
  for (let rest = move; rest !== 0; rest = (rest << NUMBER_BITS) & MOVE_MASK) {
    const number = rest >> FIRST_SHIFT;
    if (state[stock + number] > state[SHARED + number]) takeFromStock(stock, number);
    else {
      state[SHARED + number]--;
      for (let other = 0; other < 3 * ROW; other += ROW) takeFromStock(other, number);
    }
  }
}

const lowestIn = (bits: number): number => 31 - Math.clz32(bits & -bits);
const allOpen = (): number => state[ONCE] | state[ROW + ONCE] | state[2 * ROW + ONCE] | state[3 * ROW + ONCE];

/** The stock with the most weight left among those that have the number; on a tie, the first. */
function neediestStock(number: number): number {
  let neediest = 0;
  let most = 0;
  for (let stock = 0; stock < SHARED; stock += ROW) {
    let weight = 0;
    for (let rest = state[stock + number] > 0 ? state[stock + ONCE] : 0; rest !== 0; rest &= rest - 1) {
      weight += state[stock + lowestIn(rest)] * (lowestIn(rest) + SPACE_WEIGHT);
    }
    if (weight <= most) continue;
    neediest = stock;
    most = weight;
  }
  return neediest;
}

/** For a hand that can paint something. The shared side is empty by now, or this seat would not be helping. */
function help(hand: number, player: Player, stream: Stream): void {
  const open = allOpen();
  let again = 0;
  for (let rest = open & sumsOfHand[hand]; rest !== 0; rest &= rest - 1) {
    const number = lowestIn(rest);
    const copies = state[number] + state[ROW + number] + state[2 * ROW + number] + state[3 * ROW + number];
    for (let copy = 2; copy <= copies; copy++) again |= againBits[copy * ROW + number];
  }
  for (
    let rest = player.choose(hand, HELPER, open, again, stream);
    rest !== 0;
    rest = (rest << NUMBER_BITS) & MOVE_MASK
  ) {
    takeFromStock(neediestStock(rest >> FIRST_SHIFT), rest >> FIRST_SHIFT);
  }
}

function playGame(players: number, player: Player, rerolls: number, stream: Stream, tally: Tally): void {
  state.set(opening);
  let rerollsOpen = rerolls;
  let turns = 0;
  let rolls = 0;
  for (let seat = stream.below(players); turns <= LONGEST_GAME; seat = seat + 1 === players ? 0 : seat + 1) {
    const open = state[seat * ROW + ONCE];
    if (open === 0 && allOpen() === 0) break;
    const dice = diceOfSeat[seat];
    let hand = rollAll(dice, stream);
    rolls++;
    turns++;
    if (open === 0) {
      tally.idleRolls[seat]++;
      if ((sumsOfHand[hand] & allOpen()) === 0) continue;
      turns++;
      help(hand, player, stream);
      continue;
    }
    for (; (sumsOfHand[hand] & open) === 0 && rerollsOpen > 0; rerollsOpen--) {
      hand = player.reroll(hand, dice, open, stream);
    }
    if ((sumsOfHand[hand] & open) !== 0)
      paint(player.choose(hand, seat, open, state[seat * ROW + AGAIN], stream), seat * ROW);
  }
  tally.add(Math.min(turns, LONGEST_GAME + 1), rerollsOpen, rolls);
}

/** Plays `games` games, and adds them to `tally` if that is given. */
export function simulate(table: Table, games: number, stream: Stream, tally: Tally = new Tally()): Tally {
  const player = PLAYERS[table.player];
  prepareHands();
  layOut(table);
  const ofSeats = [0, 1, 2, 3].flatMap((seat) => [opening[seat * ROW + ONCE], opening[seat * ROW + AGAIN]]);
  // A helper may meet any of the numbers, and any of them more than once.
  player.prepare([...ofSeats, table.deal.flat().reduce((once, number) => once | (1 << number), 0), -1]);
  for (let game = 0; game < games; game++) playGame(table.players, player, table.rerolls, stream, tally);
  return tally;
}
