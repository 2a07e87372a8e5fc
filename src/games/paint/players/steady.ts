// The steady player paints the heaviest set of spaces, and keeps the dice that give a re-roll its best chance.
import * as bestKeeps from '../simulator/best-keep.js';
import * as hands from '../simulator/hands.js';
import * as heaviestMoves from '../simulator/heaviest-move.js';
import type { Stream } from '../simulator/stream.js';
import type { Player } from './player.js';

// An import is read anew at each use; a constant of this file is compiled into its loops.
const { bestKeep } = bestKeeps;
const { rollRest } = hands;
const { heaviestMove, prepareHeaviestMoves } = heaviestMoves;

export const steady: Player = {
  prepare: prepareHeaviestMoves,

  reroll(hand: number, dice: number, once: number, stream: Stream): number {
    return rollRest(bestKeep(hand, dice, once), dice, stream);
  },

  choose: heaviestMove,
};
