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
import { describeSolution, filledPlayArea, reserve, runRings, squareAt } from './squares.js';

/** Between the Play Area and the Reserve, in squares. */
const PARTING = 0.25;

/** The Play Area with its runs ringed, over the Reserve. Together they are as high as the pictures beside them. */
function solved(look: Look, card: Scorecard, side: number): Shape[] {
  const cell = side / (LINE_LENGTH + 1 + PARTING);
  const area = square((side - LINE_LENGTH * cell) / 2, 0, LINE_LENGTH * cell);
  const { accent, ink } = look.colours;
  const highlight = look.template.shade > 0 ? { fill: look.tint(accent, 2.5) } : { stroke: ink, lineWidth: 0.5 };
  return [
    ...(card.highlighted ?? []).map((at) => rect(inset(squareAt(area, at), cell * 0.06), highlight)),
    // Lines between the squares would tangle with the rings, and small boxes would be too small to read.
    rect(area, { stroke: ink, lineWidth: 0.5 }),
    ...runRings(look, area, card),
    ...filledPlayArea(look, area, card),
    ...reserve(look, { ...area, y: side - cell, height: cell }, card.reserve),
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
      `${look.say('card.bonus')} ${solution.bonus}`,
      `${bestName(look, challenge)}: ${best}`,
    ],
  };
}
