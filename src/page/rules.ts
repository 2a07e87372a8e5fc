// A game's rules on one page, or on two where one would be cramped.

import { paintRules } from '../games/paint/pages/rules.js';
import { tensRules } from '../games/tens/pages/rules.js';
import type { Panels } from './document.js';
import { doesNotFit, type Room, roomAt, roomsIn } from './fit.js';
import { columnWidth, flow } from './flow.js';
import type { Look } from './look/look.js';
import type { Size } from './look/paper.js';
import { FOOTNOTE_HEIGHT, footnote, MASTHEAD_HEIGHT, mastheadDrawer } from './masthead.js';
import type { Shape } from './page.js';
import { Prose } from './prose.js';
import { moved, tagged } from './shapes.js';

export const GAMES = ['paint', 'tens'] as const;
export type GameName = (typeof GAMES)[number];

const CONTENT = { paint: { blocks: paintRules, dice: 5 }, tens: { blocks: tensRules, dice: 2 } };
const TOP = MASTHEAD_HEIGHT + 4;
/** To stay on one page, type shrinks by no more than this. */
const SNUG = 0.86;
/** Where there is room, type grows by this much to fill the page. */
const ROOMY = [1.2, 1.16, 1.12, 1.08, 1.04];
const [NARROWEST_FOR_TWO_COLUMNS, WIDEST] = [140, 1.5];

function pagesIn(look: Look, game: GameName, room: Room): Shape[][] | undefined {
  const columns = room.width < NARROWEST_FOR_TWO_COLUMNS ? 1 : 2;
  const blocks = CONTENT[game].blocks(new Prose(look, columnWidth(room.width, columns)));
  return flow(blocks, { width: room.width, height: room.height - TOP - FOOTNOTE_HEIGHT - 2 }, columns, true);
}

export function rulesPanels(look: Look, area: Size, game: GameName): Panels {
  const rooms = roomsIn(look, area, 'The rules', WIDEST);
  const all = [...ROOMY.map((times) => roomAt(area, rooms[0].scale * times, WIDEST)), ...rooms];
  const tries = [
    ...all.filter((room) => room.scale >= rooms[0].scale * SNUG).map((room) => ({ room, most: 1 })),
    ...all.map((room) => ({ room, most: 2 })),
  ];
  for (const { room, most } of tries) {
    const pages = pagesIn(look, game, room);
    if (!pages || pages.length > most) continue;
    const masthead = mastheadDrawer(look, room.width, CONTENT[game].dice);
    const heading = {
      above: look.say('rules.title'),
      title: look.say(`${game}.name`),
      note: look.say(`rules.${game}.facts`),
    };
    const credit = tagged('P', [footnote(look, [look.say(`${game}.credit`), look.say('madeWith')], room)]);
    return {
      panelCount: pages.length,
      draw: (page) => room.place([...masthead(heading), moved(0, TOP, pages[page]), credit]),
    };
  }
  throw doesNotFit('The rules', area);
}
