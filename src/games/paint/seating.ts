// Who owns which sides of the sheet.

import { DicepressError } from '../../core/errors.js';
import { notice } from '../../core/notice.js';
import type { PlayerCount, Side } from './puzzle.js';

const SEATS: Record<PlayerCount, readonly string[]> = {
  1: ['BLTR'],
  2: ['BL', 'TR'],
  3: ['B', 'L', 'R'],
  4: ['B', 'L', 'T', 'R'],
};

/** A player's own sides, without the shared one. Seats count from 0 at the bottom, in the order in which the pen passes. */
export function sidesOf(players: PlayerCount, seat: number): Side[] {
  const sides = SEATS[players]?.[seat];
  if (!sides) {
    throw new DicepressError(notice('no-such-seat', { seat, players }), 'usage');
  }
  return [...sides] as Side[];
}

/** The side that anyone may paint at no extra cost. */
export function sharedSide(players: PlayerCount): Side | undefined {
  return players === 3 ? 'T' : undefined;
}
