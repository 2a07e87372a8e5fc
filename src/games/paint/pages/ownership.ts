// How a number shows whose it is: by the side that it faces, or by the shape round it.
//
// Where the players are known, a player's numbers all have one look, whichever sides they stand for. Upright numbers
// are for players side by side, so they have shapes too. Shapes are outlines, so that none is taken for a crayon's mark.
import type { Look } from '../../../page/look/look.js';
import type { Colour } from '../../../page/look/template.js';
import { type Pen, type Shape, TURNS, type Turn } from '../../../page/page.js';
import { circle, range } from '../../../page/shapes.js';
import { type PlayerCount, SIDES, type Side } from '../puzzle.js';
import { ownerOf, sidesOf } from '../seating.js';

/** How text is turned to read upright from each side. */
export const SIDE_TURNS: Record<Side, Turn> = { B: 0, L: 90, T: 180, R: 270 };
const COLOUR_KEYS = ['bottom', 'left', 'top', 'right'] as const;

/** One step towards a side. */
export function towards(side: Side): [x: number, y: number] {
  const [cos, sin] = TURNS[SIDE_TURNS[side]];
  return [-sin, cos];
}

/** That of a side, in the order of `SIDES`, or of a player. Most templates have none. */
export function ownerColour(look: Look, owner: number): Colour | undefined {
  return look.colours[COLOUR_KEYS[owner]];
}

export interface Seating {
  counts: readonly PlayerCount[];
  upright: boolean;
  patches?: boolean;
}

export const PUBLISHED_SEATING: Seating = { counts: [1, 2, 3, 4], upright: false };

export function knownPlayers({ counts }: Seating): PlayerCount | undefined {
  return counts.length === 1 ? counts[0] : undefined;
}

export const isSolo = ({ counts }: Seating): boolean => counts.every((players) => players === 1);

/** A shape in every square would hide the numbers, so without patches those that face their player need none. */
export function hasShapes(seating: Seating): boolean {
  return !isSolo(seating) && (seating.upright || Boolean(knownPlayers(seating) && seating.patches));
}

/** Where a player sits. Two sit opposite each other. */
export function seatSide(players: PlayerCount, seat: number): Side {
  return sidesOf(players, seat)[0];
}

export interface Ownership {
  turn: Turn;
  /** Which shape and colour it has. What everyone owns has neither. */
  owner?: number;
}

export function ownershipOf(seating: Seating, side: Side): Ownership {
  const players = knownPlayers(seating);
  if (!players) return { turn: seating.upright ? 0 : SIDE_TURNS[side], owner: SIDES.indexOf(side) };
  const seat = ownerOf(players, side);
  if (players === 1) return { turn: 0 };
  if (seat === undefined) return { turn: hasShapes(seating) ? 0 : SIDE_TURNS[side] };
  return { turn: seating.upright ? 0 : SIDE_TURNS[seatSide(players, seat)], owner: seat };
}

/** Corners at even angles from the right, each so far from the middle. */
function roundOutline(corners: number, reach: (angle: number, corner: number) => number): number[] {
  return range(corners).flatMap((corner) => {
    const angle = (2 * Math.PI * corner) / corners;
    return [Math.cos(angle) * reach(angle, corner), Math.sin(angle) * reach(angle, corner)];
  });
}

/** A sun, a diamond and a hexagon. None has upright sides, or a child would take it for a patch and colour only that. */
const OUTLINES = [
  roundOutline(16, (_, corner) => (corner % 2 ? 0.55 : 0.435)),
  // Its sides bulge, to make room for two digits.
  roundOutline(
    32,
    (angle) => 0.512 / (Math.abs(Math.cos(angle)) ** 1.35 + Math.abs(Math.sin(angle)) ** 1.35) ** (1 / 1.35),
  ),
  [0.51, 0, 0.33, 0.4, -0.33, 0.4, -0.51, 0, -0.33, -0.4, 0.33, -0.4],
];

/** The first player's is a circle. It is about `size` wide, and centred on x, y. */
export function ownerShape(owner: number, x: number, y: number, size: number, pen: Pen): Shape {
  if (owner === 0) return circle(x, y, size / 2, pen);
  return { kind: 'polygon', points: OUTLINES[owner - 1].map((at, i) => (i % 2 ? y : x) + at * size), ...pen };
}
