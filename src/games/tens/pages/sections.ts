// Scorecards and challenge cards, as sections of a document.
import { type Section, section } from '../../../page/document.js';
import { type Layout, type PerPage, printArea, slotsOf } from '../../../page/imposition.js';
import type { Challenges, Scorecards } from '../cards.js';
import { challengeDrawer, scorecardDrawer } from './card.js';
import { cardReads } from './card-plan.js';

function cardsPerPage(layout: Layout): PerPage {
  return layout.perPage ?? (cardReads(layout.look, printArea(layout), slotsOf(layout, 2)[0]) ? 2 : 1);
}

/** Cards without a set-up are blank. */
export function scorecardSection(layout: Layout, { style, count, setups }: Scorecards): Section {
  return section(layout, cardsPerPage(layout), false, (area) => {
    const draw = scorecardDrawer(layout.look, area, style);
    return { panelCount: count, writtenOn: true, draw: (i) => draw(setups[i]) };
  });
}

export function challengeSection(layout: Layout, { style, challenges }: Challenges, solved = false): Section {
  return section(layout, cardsPerPage(layout), false, (area) => {
    const draw = challengeDrawer(layout.look, area, style, solved);
    return { panelCount: challenges.length, writtenOn: !solved, draw: (i) => draw(challenges[i], i + 1) };
  });
}
