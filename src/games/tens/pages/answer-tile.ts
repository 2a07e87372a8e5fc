// A challenge card's answer in small, for the back of a pack.
import type { Look } from '../../../page/look/look.js';
import type { Tile } from '../../../page/tiles.js';
import type { Challenge } from '../challenge.js';
import { challengeId } from '../challenge-id.js';
import { challengeName } from './card.js';
import { bestName } from './medals.js';
import { describeSolution, SMALL_CARD_WIDTH, smallCard } from './squares.js';

export function answerTile(look: Look, challenge: Challenge, number: number): Tile {
  const { solution, best } = challenge;
  return {
    draw: (side) =>
      smallCard(look, solution, 0.3, (side - side / SMALL_CARD_WIDTH) * 0.9, (side - 0.6) / SMALL_CARD_WIDTH),
    alt: describeSolution(look, solution),
    name: challengeName(look, number),
    notes: [
      look.say('challenge.id', { id: challengeId(challenge) }),
      `${look.say('card.bonus')} ${solution.bonus} · ${bestName(look, challenge)} ${best}`,
    ],
  };
}
