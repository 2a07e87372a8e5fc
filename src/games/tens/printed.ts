// Sums of Ten, as a booklet sees it.

import { sumOf } from '../../core/arithmetic.js';
import { createRandom, type Random } from '../../core/random.js';
import type { Layout } from '../../page/imposition.js';
import type { Look } from '../../page/look/look.js';
import type { Shape } from '../../page/page.js';
import { range, square } from '../../page/shapes.js';
import { label, points } from '../../page/text.js';
import type { Tile } from '../../page/tiles.js';
import type { Size } from '../../raster/box.js';
import type { PlayPages, PrintedGame } from '../printed-game.js';
import { DIE_FACES, LINE_LENGTH, type Scorecard } from './card.js';
import { type Challenges, challengeId, kindOf, type Scorecards } from './cards.js';
import type { Challenge } from './challenge.js';
import { challengeName, challengeSection, scorecardSection } from './pages/card.js';
import { bestName } from './pages/card-parts.js';
import { type CardsInHand, tensRules } from './pages/rules.js';
import { describeSolution, filledPlayArea, playArea, runRings } from './pages/squares.js';
import { linesOf, runsInLine, scoreCard } from './score.js';

/** Of a tile's side. Beside the Play Area, and below it, stand the points of each row and column. */
const AREA_SHARE = 0.84;

function solved(look: Look, card: Scorecard, side: number): Shape[] {
  const area = square(0, 0, side * AREA_SHARE);
  const [cell, edge] = [area.width / LINE_LENGTH, (area.width + side) / 2];
  const style = {
    size: points(cell * 0.34),
    weight: 'bold',
    colour: look.colours.accent,
    maxWidth: side - area.width,
  } as const;
  const scored = (['row', 'column'] as const).flatMap((along) =>
    linesOf(card, along).map((numbers, i) => {
      const worth = `+${sumOf(runsInLine(numbers, card.bonus).map((run) => run.points))}`;
      return along === 'row'
        ? label(look, worth, edge, (i + 0.5) * cell, style)
        : label(look, worth, (i + 0.5) * cell, edge, style);
    }),
  );
  // The numbers of small boxes would be too small to read.
  const squares = playArea(look, area, false, { ...card, smallBoxes: [] });
  return [...squares, ...filledPlayArea(look, area, card), ...scored];
}

/** A challenge card's answer in small, for the back of a pack. */
function answerTile(look: Look, challenge: Challenge, number: number): Tile {
  const { solution, best } = challenge;
  const { playArea: runs, reserve, highlighted, smallBoxes } = scoreCard(solution);
  const parts = solution.highlighted ? [runs, reserve, highlighted, smallBoxes] : [runs, reserve];
  return {
    draw: (side, inRoom) => solved(inRoom, solution, side),
    alt: describeSolution(look, solution),
    name: challengeName(look, number),
    notes: [
      look.say('challenge.id', { id: challengeId(challenge) }),
      `${look.say('card.bonus')} ${solution.bonus} · ${look.say('card.reserve')}: ${solution.reserve.join('\u00a0')}`,
      `${bestName(look, challenge)}: ${[parts.join('\u00a0+\u00a0'), best].join('\u00a0=\u00a0')}`,
    ],
  };
}

const [RUNS, SHARE_OF_SIDE] = [5, 0.74];

function playedCard(random: Random): Scorecard {
  const line = (): number[] => range(LINE_LENGTH).map(() => 1 + random.below(DIE_FACES));
  for (;;) {
    const card = { bonus: 1, playArea: range(LINE_LENGTH).map(line), reserve: line() };
    if (scoreCard(card).runs.length === RUNS) return card;
  }
}

/** For a pack that holds only cards. Its dice are its own, so it answers no challenge. */
function coverPicture(look: Look, { width, height }: Size, seed: string): Shape[] {
  const card = playedCard(createRandom(seed, 'cover'));
  const side = Math.min(width, height) * SHARE_OF_SIDE;
  const area = square((width - side) / 2, (height - side) / 3, side);
  return [...playArea(look, area, false), ...runRings(look, area, card), ...filledPlayArea(look, area, card)];
}

export interface TensContent {
  scorecards: Scorecards;
  challenges: Challenges;
}

function scorecardPages(scorecards: Scorecards, layout: Layout): PlayPages {
  const { look } = layout;
  return {
    name: 'scorecards',
    title: look.say('card.title'),
    holds: look.say('pack.cards', { count: scorecards.count }),
    section: scorecardSection(layout, scorecards),
  };
}

function challengePages(cards: Challenges, layout: Layout): PlayPages {
  const { look } = layout;
  return {
    name: 'challenges',
    title: look.say('challenge.title'),
    holds: look.say('pack.challenges', { count: cards.challenges.length }),
    section: challengeSection(layout, cards),
    answer: (i) => answerTile(look, cards.challenges[i], i + 1),
  };
}

function cardsIn({ scorecards, challenges }: TensContent): CardsInHand {
  return [
    ...(scorecards.count > 0 ? [{ ...scorecards.style, kind: kindOf(scorecards) }] : []),
    ...(challenges.challenges.length > 0 ? [{ ...challenges.style, kind: 'challenge' as const }] : []),
  ];
}

export const tens: PrintedGame<TensContent, 'tens'> = {
  name: 'tens',
  title: (look) => look.say('tens.name'),
  rules: (look, content) => tensRules(look, content && cardsIn(content)),
  credit: (look) => look.say('credits.tens'),
  additions: ({ scorecards, challenges }) => [
    ...(scorecards.count > 0 ? ['credits.added.targets'] : []),
    ...(challenges.challenges.length > 0 ? ['credits.added.challenges'] : []),
  ],
  playPages: ({ scorecards, challenges }, layout) => [
    ...(scorecards.count > 0 ? [scorecardPages(scorecards, layout)] : []),
    ...(challenges.challenges.length > 0 ? [challengePages(challenges, layout)] : []),
  ],
  coverPicture,
};
