// A challenge card's answer in small, for the back of a pack.
import type { Look } from '../../../page/look/look.js';
import type { Shape } from '../../../page/page.js';
import { inset, rect, square } from '../../../page/shapes.js';
import type { Tile } from '../../../page/tiles.js';
import { LINE_LENGTH, type Scorecard } from '../card.js';
import type { Challenge } from '../challenge.js';
import { challengeId } from '../challenge-id.js';
import { challengeName } from './card.js';
import { bestName } from './medals.js';
import { describeSolution, filledPlayArea, runRings, squareAt } from './squares.js';

/** Smaller than on a card, to stand clear of the many rings. */
const NUMBER_SHARE = 0.38;

/** The Play Area with its runs ringed, as large as the pictures beside it. */
function solved(look: Look, card: Scorecard, side: number): Shape[] {
  const cell = side / LINE_LENGTH;
  const area = square(0, 0, side);
  const { accent, ink } = look.colours;
  const highlight = look.template.shade > 0 ? { fill: look.tint(accent, 2.5) } : { stroke: ink, lineWidth: 0.5 };
  return [
    ...(card.highlighted ?? []).map((at) => rect(inset(squareAt(area, at), cell * 0.06), highlight)),
    // Lines between the squares would tangle with the rings, and small boxes would be too small to read.
    rect(area, { stroke: ink, lineWidth: 0.5 }),
    ...runRings(look, area, card),
    ...filledPlayArea(look, area, card, NUMBER_SHARE),
  ];
}

export function answerTile(look: Look, challenge: Challenge, number: number): Tile {
  const { solution, best } = challenge;
  return {
    draw: (side, inRoom) => solved(inRoom, solution, side),
    alt: describeSolution(look, solution),
    name: challengeName(look, number),
    notes: [
      look.say('challenge.id', { id: challengeId(challenge) }),
      `${look.say('card.reserve')}: ${solution.reserve.join('\u00a0')}`,
      `${bestName(look, challenge)}: ${best}`,
    ],
  };
}
