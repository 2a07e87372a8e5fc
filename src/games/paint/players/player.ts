// What a simulated player decides. The rest of a turn is the same for all, and is the simulator's.
//
// A hand is a number from `hands.ts`, and `once` and `again` are the open numbers of `stock.ts`. Both choices are made
// millions of times a second, so they allocate nothing.
import type { Stream } from '../simulator/stream.js';

export interface Player {
  /** Fills the player's tables. It is called before each run of games, with the `once` and `again` of each stock. */
  prepare(openings: readonly number[]): void;
  /** The hand after a re-roll of one that can paint nothing. */
  reroll(hand: number, dice: number, once: number, stream: Stream): number;
  /** The move, as `stock.ts` packs it, for a hand that can paint something. */
  choose(hand: number, stock: number, once: number, again: number, stream: Stream): number;
}
