// A game's rules on one page, or on more where one would be cramped.

import { notice } from '../core/notice.js';
import type { Size } from '../raster/box.js';
import { type Panels, type Section, section } from './document.js';
import { doesNotFit, type Room, roomAt, roomsIn, smallestType } from './fit.js';
import type { Layout, PerPage } from './imposition.js';
import type { Look } from './look/look.js';
import { MASTHEAD_HEIGHT, mastheadDrawer, smallPrint } from './masthead.js';
import type { Shape } from './page.js';
import { BODY_SIZE, columnWidth, type FlowBlock, flow, Prose, withTopicsWhole } from './prose.js';
import { moved, remembered } from './shapes.js';

export interface Rules {
  title: string;
  /** Beside the title: who can play, with what, and for how long. */
  facts: string;
  /** The small print that says whose game it is. */
  credit: string;
  /** How many dice the masthead shows. */
  dice: number;
  blocks(prose: Prose): FlowBlock[];
}

const TOP = MASTHEAD_HEIGHT + 4;
/** To stay on one page, type shrinks by no more than this. */
const SNUG = 0.86;
/** Where there is room, type grows by this much to fill the page. */
const ROOMY = [1.2, 1.16, 1.12, 1.08, 1.04];
const [NARROWEST, NARROWEST_FOR_TWO_COLUMNS, WIDEST] = [120, 140, 1.5];

/** Large type, or small paper, may take this many pages. */
const MOST_PAGES = 6;
/** A topic is broken rather than leave a page emptier than this. */
const LEAST_FILLED = 0.4;

/** Returns a function, so that the words are set once for both ways of breaking them. */
function panelsIn(rules: Rules, room: Room): (topicsWhole: boolean) => Panels | undefined {
  const { look, width } = room;
  const columns = width < NARROWEST_FOR_TWO_COLUMNS ? 1 : 2;
  const credit = smallPrint(look, [rules.credit, look.say('madeWith')], width);
  const blocks = rules.blocks(new Prose(look, columnWidth(width, columns)));
  const heading = { above: look.say('rules.title'), title: rules.title, note: rules.facts };
  const size = { width, height: room.height - TOP - credit.height - 2 };
  return remembered((topicsWhole) => {
    const pages = flow(topicsWhole ? withTopicsWhole(blocks) : blocks, size, columns, true);
    if (!pages) return undefined;
    if (topicsWhole && pages.length > 1 && pages.some(({ height }) => height < size.height * LEAST_FILLED))
      return undefined;
    const draw = (page: number): Shape[] =>
      room.place([
        ...mastheadDrawer(look, width, rules.dice)(heading),
        moved(0, TOP, pages[page].shapes),
        moved(0, room.height - credit.height, credit.shapes),
      ]);
    return { panelCount: pages.length, draw };
  });
}

function rulesPanels(look: Look, area: Size, rules: Rules): Panels {
  // Text that met the floor only by being raised would dwarf its headings and drawings.
  const least = smallestType(look, area) / BODY_SIZE;
  const usual = roomsIn(look, area, notice('page.rules'), WIDEST).map(({ scale }) => scale);
  const first = Math.max(least, usual[0]);
  const roomy = ROOMY.map((times) => first * times).filter((scale) => area.width / scale >= NARROWEST);
  const scales = [...roomy, first, ...usual.filter((scale) => scale < first && scale >= least)];
  const panelsAt = remembered((scale: number) => panelsIn(rules, roomAt(look, area, scale, WIDEST)));
  for (let most = 1; most <= MOST_PAGES; most++) {
    // Topics are kept whole at the cost of larger type, but not of smaller type or of a page.
    for (const topicsWhole of [true, false]) {
      const smallest = topicsWhole ? first : most > 1 ? 0 : first * SNUG;
      for (const scale of scales.filter((each) => each >= smallest)) {
        const panels = panelsAt(scale)(topicsWhole);
        if (panels && panels.panelCount <= most) return panels;
      }
    }
  }
  throw doesNotFit(notice('page.rules'), area);
}

export function rulesSection(layout: Layout, rules: Rules, perPage: PerPage = 1): Section {
  return section(layout, perPage, true, (area) => rulesPanels(layout.look, area, rules));
}
