// A played Play Area for the cover of a pack that holds only cards. Its dice are its own, so it answers no challenge.
import { createRandom, type Random } from '../../../core/random.js';
import type { Look } from '../../../page/look/look.js';
import type { Shape } from '../../../page/page.js';
import { range, square } from '../../../page/shapes.js';
import { DIE_FACES, LINE_LENGTH, type Scorecard } from '../card.js';
import { scoreCard } from '../score.js';
import { filledPlayArea, playArea, runRings } from './squares.js';

const [RUNS, SHARE_OF_SIDE] = [5, 0.86];

function playedCard(random: Random): Scorecard {
  const line = (): number[] => range(LINE_LENGTH).map(() => 1 + random.below(DIE_FACES));
  for (;;) {
    const card = { bonus: 1, playArea: range(LINE_LENGTH).map(line), reserve: line() };
    if (scoreCard(card).runs.length === RUNS) return card;
  }
}

export function coverPicture(look: Look, x: number, y: number, side: number, seed: string): Shape[] {
  const card = playedCard(createRandom(seed, 'cover'));
  const edge = (side * (1 - SHARE_OF_SIDE)) / 2;
  const area = square(x + edge, y + edge, side * SHARE_OF_SIDE);
  return [...playArea(look, area, false), ...runRings(look, area, card), ...filledPlayArea(look, area, card)];
}
