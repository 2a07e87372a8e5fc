// Sums of Ten, as a booklet sees it.
import type { Layout } from '../../page/imposition.js';
import type { PlayPages, PrintedGame } from '../printed-game.js';
import type { Challenges, Scorecards } from './cards.js';
import { answerTile } from './pages/answer-tile.js';
import { coverPicture } from './pages/cover-picture.js';
import { tensRules } from './pages/rules.js';
import { challengeSection, scorecardSection } from './pages/sections.js';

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
