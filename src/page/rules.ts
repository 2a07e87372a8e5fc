// A game's rules on one page, or on two where one would be cramped.

import type { Size } from '../raster/box.js';
import { type Panels, type Section, section } from './document.js';
import { doesNotFit, type Room, roomAt, roomsIn } from './fit.js';
import { columnWidth, type FlowBlock, flow } from './flow.js';
import type { Layout, PerPage } from './imposition.js';
import type { Look } from './look/look.js';
import { FOOTNOTE_HEIGHT, footnote, MASTHEAD_HEIGHT, mastheadDrawer } from './masthead.js';
import type { Shape } from './page.js';
import { Prose } from './prose.js';
import { moved, tagged } from './shapes.js';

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
const [NARROWEST_FOR_TWO_COLUMNS, WIDEST] = [140, 1.5];

function pagesIn(look: Look, rules: Rules, room: Room): Shape[][] | undefined {
  const columns = room.width < NARROWEST_FOR_TWO_COLUMNS ? 1 : 2;
  const blocks = rules.blocks(new Prose(look, columnWidth(room.width, columns)));
  return flow(blocks, { width: room.width, height: room.height - TOP - FOOTNOTE_HEIGHT - 2 }, columns, true);
}

function rulesPanels(look: Look, area: Size, rules: Rules): Panels {
  const rooms = roomsIn(look, area, 'The rules', WIDEST);
  const all = [...ROOMY.map((times) => roomAt(look, area, rooms[0].scale * times, WIDEST)), ...rooms];
  const tries = [
    ...all.filter((room) => room.scale >= rooms[0].scale * SNUG).map((room) => ({ room, most: 1 })),
    ...all.map((room) => ({ room, most: 2 })),
  ];
  for (const { room, most } of tries) {
    const pages = pagesIn(look, rules, room);
    if (!pages || pages.length > most) continue;
    const masthead = mastheadDrawer(look, room.width, rules.dice);
    const heading = { above: look.say('rules.title'), title: rules.title, note: rules.facts };
    const credit = tagged('P', [footnote(look, [rules.credit, look.say('madeWith')], room)]);
    return {
      panelCount: pages.length,
      draw: (page) => room.place([...masthead(heading), moved(0, TOP, pages[page]), credit]),
    };
  }
  throw doesNotFit('The rules', area);
}

export function rulesSection(layout: Layout, rules: Rules, perPage: PerPage = 1): Section {
  return section(layout, perPage, true, (area) => rulesPanels(layout.look, area, rules));
}
