// The sections from which every document is bound: sheets, answers, cards and rules.

import { answerDrawer } from '../games/paint/pages/answer.js';
import { sheetDrawer } from '../games/paint/pages/sheet.js';
import type { Puzzle } from '../games/paint/puzzle.js';
import type { Setup } from '../games/tens/card.js';
import type { Challenge } from '../games/tens/challenge.js';
import { type CardStyle, challengeDrawer, scorecardDrawer } from '../games/tens/pages/card.js';
import { cardFits } from '../games/tens/pages/card-plan.js';
import { type Section, section } from '../page/document.js';
import { type Layout, type PerPage, slotsOf } from '../page/imposition.js';
import { type GameName, rulesPanels } from '../page/rules.js';

/** With `firstNumber`, the sheets are numbered from it, as in a pack. */
export function sheetSection(layout: Layout, puzzles: readonly Puzzle[], firstNumber?: number): Section {
  return section(layout, layout.perPage ?? 1, true, (area) => {
    const draw = sheetDrawer(layout.look, area);
    return { panelCount: puzzles.length, draw: (i) => draw(puzzles[i], firstNumber && firstNumber + i) };
  });
}

export function answerSection(layout: Layout, puzzles: readonly Puzzle[]): Section {
  return section(layout, layout.perPage ?? 1, true, (area) => {
    const draw = answerDrawer(layout.look, area);
    return { panelCount: puzzles.length, draw: (i) => draw(puzzles[i]) };
  });
}

function cardsPerPage(layout: Layout): PerPage {
  return layout.perPage ?? (cardFits(slotsOf(layout, 2)[0]) ? 2 : 1);
}

/** Cards without a set-up are blank. */
export function scorecardSection(
  layout: Layout,
  style: CardStyle,
  count: number,
  setups: readonly Setup[] = [],
): Section {
  return section(layout, cardsPerPage(layout), false, (area) => {
    const draw = scorecardDrawer(layout.look, area, style);
    return { panelCount: count, draw: (i) => draw(setups[i]) };
  });
}

export function challengeSection(
  layout: Layout,
  style: CardStyle,
  challenges: readonly Challenge[],
  solved = false,
): Section {
  return section(layout, cardsPerPage(layout), false, (area) => {
    const draw = challengeDrawer(layout.look, area, style, solved);
    return { panelCount: challenges.length, draw: (i) => draw(challenges[i], i + 1) };
  });
}

export function rulesSection(layout: Layout, game: GameName, perPage: PerPage = 1): Section {
  return section(layout, perPage, true, (area) => rulesPanels(layout.look, area, game));
}

export function bookmarked(part: Section, title: string): Section {
  return { ...part, bookmarks: (panel) => [...(panel === 0 ? [{ title }] : []), ...(part.bookmarks?.(panel) ?? [])] };
}
