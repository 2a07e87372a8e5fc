// Sums of Ten, as a booklet sees it.

import { createRandom, type Random } from '../../core/random.js';
import type { Layout } from '../../page/imposition.js';
import type { Look } from '../../page/look/look.js';
import type { Shape } from '../../page/page.js';
import { inset, range, rect, square } from '../../page/shapes.js';
import type { Tile } from '../../page/tiles.js';
import type { PlayPages, PrintedGame } from '../printed-game.js';
import { DIE_FACES, LINE_LENGTH, type Scorecard } from './card.js';
import { type Challenges, challengeId, type Scorecards } from './cards.js';
import type { Challenge } from './challenge.js';
import { challengeName, challengeSection, scorecardSection } from './pages/card.js';
import { bestName } from './pages/card-parts.js';
import { tensRules } from './pages/rules.js';
import { describeSolution, filledPlayArea, playArea, runRings, squareAt } from './pages/squares.js';
import { scoreCard } from './score.js';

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

/** A challenge card's answer in small, for the back of a pack. */
function answerTile(look: Look, challenge: Challenge, number: number): Tile {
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

const [RUNS, SHARE_OF_SIDE] = [5, 0.86];

function playedCard(random: Random): Scorecard {
  const line = (): number[] => range(LINE_LENGTH).map(() => 1 + random.below(DIE_FACES));
  for (;;) {
    const card = { bonus: 1, playArea: range(LINE_LENGTH).map(line), reserve: line() };
    if (scoreCard(card).runs.length === RUNS) return card;
  }
}

/** For a pack that holds only cards. Its dice are its own, so it answers no challenge. */
function coverPicture(look: Look, x: number, y: number, side: number, seed: string): Shape[] {
  const card = playedCard(createRandom(seed, 'cover'));
  const edge = (side * (1 - SHARE_OF_SIDE)) / 2;
  const area = square(x + edge, y + edge, side * SHARE_OF_SIDE);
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

export const tens: PrintedGame<TensContent, 'tens'> = {
  name: 'tens',
  title: (look) => look.say('tens.name'),
  rules: (look, content) => tensRules(look, !content || content.challenges.challenges.length > 0),
  credit: (look) => look.say('credits.tens'),
  playPages: ({ scorecards, challenges }, layout) => [
    ...(scorecards.count > 0 ? [scorecardPages(scorecards, layout)] : []),
    ...(challenges.challenges.length > 0 ? [challengePages(challenges, layout)] : []),
  ],
  coverPicture,
};
