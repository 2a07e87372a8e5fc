// The credits of a pack.

import type { Panels } from '../../page/document.js';
import { doesNotFit, roomsIn } from '../../page/fit.js';
import { type FlowBlock, flow } from '../../page/flow.js';
import { builtInFont } from '../../page/look/font.js';
import type { Look } from '../../page/look/look.js';
import { MASTHEAD_HEIGHT, mastheadDrawer } from '../../page/masthead.js';
import { Prose } from '../../page/prose.js';
import { moved } from '../../page/shapes.js';
import type { Size } from '../../raster/box.js';

export interface Credits {
  packTitle: string;
  /** A sentence for each game. */
  games: string[];
  seed: string;
  /** Whether any picture is from the gallery, and whether any is the user's own and names no maker. */
  gallery: boolean;
  uncredited: boolean;
  /** The makers that pictures and icons name. */
  makers: string[];
}

const TOP = MASTHEAD_HEIGHT + 6;
const WIDEST_TEXT = 135;

function blocksOf(prose: Prose, { games, seed, gallery, uncredited, makers }: Credits): FlowBlock[] {
  const { look } = prose;
  const font = look.template.font('regular');
  const isOwnFont = font !== builtInFont('nunito', 'regular') && font !== builtInFont('noto-sans', 'regular');
  const pictures = [
    ...(gallery ? [prose.text('credits.pictures.gallery')] : []),
    ...makers.map((maker) => prose.plain(maker)),
    ...(uncredited ? [prose.text('credits.pictures.own')] : []),
  ];
  return [
    prose.heading('credits.games.name'),
    prose.text('credits.games', { games: games.join(' ') }),
    ...(pictures.length ? [prose.heading('credits.pictures.name'), ...pictures] : []),
    prose.heading('credits.fonts.name'),
    ...(isOwnFont ? [prose.plain(look.say('credits.fonts.own', { font: font.family }))] : []),
    prose.text('credits.fonts'),
    prose.heading('credits.making.name'),
    prose.plain(look.say('credits.making', { seed })),
    prose.text('translation'),
  ];
}

export function creditsPanels(look: Look, area: Size, credits: Credits): Panels {
  const [room] = roomsIn(look, area, 'The credits', 0.9);
  const width = Math.min(room.width, WIDEST_TEXT);
  const pages = flow(blocksOf(new Prose(look, width), credits), { width, height: room.height - TOP }, 1);
  if (!pages) throw doesNotFit('The credits', area);
  const heading = mastheadDrawer(look, room.width)({ above: credits.packTitle, title: look.say('credits.title') });
  return { panelCount: pages.length, draw: (page) => room.place([...heading, moved(0, TOP, pages[page])]) };
}
