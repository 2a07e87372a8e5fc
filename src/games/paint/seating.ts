// Who owns which sides of the sheet, and what each player rolls.
// Seats count from 0 at the bottom, in the order in which the pen passes.
import { DicepressError } from '../../core/errors.js';
import { notice } from '../../core/notice.js';
import { DICE } from './dice.js';
import { type NumberGrid, type PlayerCount, type Puzzle, paintSpaces, type Side } from './puzzle.js';

const SEATS: Record<PlayerCount, readonly string[]> = {
  1: ['BLTR'],
  2: ['BL', 'TR'],
  3: ['B', 'L', 'R'],
  4: ['B', 'L', 'T', 'R'],
};

/** A player's own sides, without the shared one. */
export function sidesOf(players: PlayerCount, seat: number): Side[] {
  const sides = SEATS[players]?.[seat];
  if (!sides) throw new DicepressError(notice('no-such-seat', { seat, players }), 'usage');
  return [...sides] as Side[];
}

/** The side that anyone may paint at no extra cost. */
export function sharedSide(players: PlayerCount): Side | undefined {
  return players === 3 ? 'T' : undefined;
}

/** The seat that owns a side, or nothing for the shared one. */
export function ownerOf(players: PlayerCount, side: Side): number | undefined {
  const seat = SEATS[players].findIndex((sides) => sides.includes(side));
  return seat < 0 ? undefined : seat;
}

/** How many paint spaces each seat owns, and how many are everyone's. */
export function spaceCounts(grid: NumberGrid, players: PlayerCount): { bySeat: number[]; shared: number } {
  const owners = paintSpaces(grid).map(({ side }) => ownerOf(players, side));
  const countFor = (seat?: number): number => owners.filter((owner) => owner === seat).length;
  return { bySeat: SEATS[players].map((_, seat) => countFor(seat)), shared: countFor(undefined) };
}

/** How many dice a seat rolls, also when it helps. */
export function diceAt({ dice = DICE }: Pick<Puzzle, 'dice'>, seat: number): number {
  return typeof dice === 'number' ? dice : dice[seat];
}
