// The answers at the back of a pack: a tile for everything that has one.
import type { PlayPages } from '../../games/printed-game.js';
import { type Foot, type Footed, type Section, section } from '../../page/document.js';
import type { Layout } from '../../page/imposition.js';
import type { Heading } from '../../page/masthead.js';
import { range } from '../../page/shapes.js';
import { type Tile, tilePanels } from '../../page/tiles.js';

/** The number of the page that a panel is on, unless it is in a file of its own. */
export type PageFinder = (pages: PlayPages, panel: number) => number | undefined;

const SMALLEST_TILE = 38;

/** Nothing if there is nothing to solve. */
export function answersSection(
  layout: Layout,
  heading: Heading,
  played: readonly PlayPages[],
  pageOf: PageFinder,
  foot?: Foot,
): (Section & Footed) | undefined {
  const { look } = layout;
  const tiles = played.flatMap((pages) => {
    const { answer } = pages;
    if (!answer) return [];
    return range(pages.section.panelCount).map((panel): Tile => {
      const [tile, page] = [answer(panel), pageOf(pages, panel)];
      return page
        ? { ...tile, notes: tile.notes.with(0, `${look.say('pack.page', { page })} · ${tile.notes[0]}`) }
        : tile;
    });
  });
  if (tiles.length === 0) return undefined;
  return section(layout, 1, true, (area) => tilePanels(look, area, heading, tiles, SMALLEST_TILE, foot));
}
