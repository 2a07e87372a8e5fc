// A challenge card's answer in small, for the back of a pack.
import type { Look } from '../../../page/look/look.js';
import type { Shape } from '../../../page/page.js';
import { square } from '../../../page/shapes.js';
import type { Tile } from '../../../page/tiles.js';
import { LINE_LENGTH, type Scorecard } from '../card.js';
import type { Challenge } from '../challenge.js';
import { challengeId } from '../challenge-id.js';
import { challengeName } from './card.js';
import { bestName } from './medals.js';
import { describeSolution, filledPlayArea, playArea, reserve, runRings } from './squares.js';

/** Between the Play Area and the Reserve, in squares. */
const PARTING = 0.25;

/** The Play Area with its runs ringed, over the Reserve. Together they are as high as the pictures beside them. */
function solved(look: Look, card: Scorecard, side: number): Shape[] {
  const cell = side / (LINE_LENGTH + 1 + PARTING);
  const area = square((side - LINE_LENGTH * cell) / 2, 0, LINE_LENGTH * cell);
  return [
    // The card itself shows the small boxes, whose numbers would be too small to read here.
    ...playArea(look, area, false, { ...card, smallBoxes: undefined }),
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
