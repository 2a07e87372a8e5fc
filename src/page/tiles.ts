// Pages of small pictures with captions: a pack's answers, and the catalogue.

import { notice } from '../core/notice.js';
import type { Size } from '../raster/box.js';
import type { Foot, Footed, Panels } from './document.js';
import { roomsIn } from './fit.js';
import type { Look } from './look/look.js';
import { type Heading, MASTHEAD_HEIGHT, mastheadDrawer } from './masthead.js';
import { MM_PER_POINT, type Shape } from './page.js';
import { type ParagraphStyle, paragraph } from './paragraph.js';
import { type Block, figure, moved, range, remembered, stacked, tagged } from './shapes.js';
import { label, measure } from './text.js';

export interface Tile {
  /** Draws within a square of that side, at the origin. */
  draw(side: number, look: Look): Shape[];
  alt: string;
  name: string;
  /** Small lines under the name. */
  notes: string[];
}

interface Row {
  /** The index of its first tile. */
  first: number;
  height: number;
}

const TOP = MASTHEAD_HEIGHT + 5;
const [GAP, ROW_GAP, CAPTION_GAP, LARGEST, NOTE_SIZE, LEADING] = [5, 3.5, 1.2, 62, 8.5, 1.22];
/** To save a page, pictures shrink to these shares of their column, but not under that share of their least size. */
const [SQUEEZES, SMALLEST_SHARE] = [[1, 0.92, 0.85, 0.8, 0.75], 0.7];
/** Up to this many pages, saving one is worth another column and its narrower captions. */
const FEW_PAGES = 4;

/** Most captions recur, or are one line, so wrapping is spared where it can be. */
function captionDrawer(look: Look, side: number): (tile: Tile) => Block {
  const setter = (style: ParagraphStyle) => (words: string) => {
    const height = look.size(style.size) * MM_PER_POINT * LEADING;
    return measure(look, words, style) <= side
      ? { shapes: [label(look, words, side / 2, height / 2, style)], height }
      : paragraph(look, words, side, { ...style, align: 'centre', leading: LEADING });
  };
  const name = setter({ size: Math.min(11, side * 0.38), weight: 'heavy' });
  const note = remembered(setter({ size: NOTE_SIZE, colour: look.colours.muted }));
  return remembered((tile) => stacked([name(tile.name), ...tile.notes.map(note)], 0));
}

function heightOf(rows: Row[]): number {
  return rows.reduce((sum, { height }) => sum + height + ROW_GAP, -ROW_GAP);
}

/** The last page leaves room for `reserved`, and takes rows from the one before until it holds more than one tile. */
function pagesOf(rows: Row[], tileCount: number, height: number, reserved: number): Row[][] {
  const pages: Row[][] = [[]];
  for (const row of rows) {
    const page = pages[pages.length - 1];
    if (page.length > 0 && heightOf([...page, row]) > height) pages.push([row]);
    else page.push(row);
  }
  const full = pages[pages.length - 1];
  if (full.length > 1 && heightOf(full) + reserved > height) pages.push(full.splice(-1));
  const [before = [], last] = [pages.at(-2), pages[pages.length - 1]];
  const isAlone = last[0]?.first === tileCount - 1;
  if (isAlone && before.length > 1 && heightOf([...before.slice(-1), ...last]) <= height)
    last.unshift(...before.splice(-1));
  return pages;
}

/** Tiles are about `smallest` wide, and grow when there are few. `foot` ends the last page, if that has room. */
export function tilePanels(
  outer: Look,
  area: Size,
  heading: Heading,
  tiles: readonly Tile[],
  smallest: number,
  foot?: Foot,
): Panels & Footed {
  const [room] = roomsIn(outer, area, notice('page.small-pictures'));
  const { look } = room;
  const [width, height] = [room.width - 1, room.height - TOP];
  const below = foot?.(look, room.width);
  const reserved = below && below.height < height / 2 ? below.height + GAP : 0;
  const widthOf = (columns: number): number => Math.min((width + GAP) / columns - GAP, height / 2);
  const captionsIn = remembered((columns: number) => captionDrawer(look, widthOf(columns)));
  const gridOf = (columns: number, share = 1) => {
    const [side, captionOf] = [widthOf(columns) * share, captionsIn(columns)];
    const rows = range(Math.ceil(tiles.length / columns)).map((row) => {
      const first = row * columns;
      const captions = tiles.slice(first, first + columns).map((tile) => captionOf(tile).height);
      return { first, height: side + CAPTION_GAP + Math.max(...captions) };
    });
    const pages = pagesOf(rows, tiles.length, height, reserved);
    const footed = below !== undefined && heightOf(pages[pages.length - 1]) + GAP + below.height <= height;
    // A foot that finds no room takes a page of its own.
    return { columns, side, captionOf, pages, footed, cost: pages.length + (below && !footed ? 1 : 0) };
  };
  const least = smallest * Math.sqrt(look.size(NOTE_SIZE) / NOTE_SIZE);
  const usual = Math.max(2, Math.floor((width + GAP) / (least + GAP)));
  let grid = gridOf(usual);
  for (const columns of grid.cost <= FEW_PAGES ? [usual, usual + 1] : [usual]) {
    for (const share of SQUEEZES) {
      if (grid.cost === 1 || widthOf(columns) * share < least * SMALLEST_SHARE) break;
      const tighter = gridOf(columns, share);
      if (tighter.cost < grid.cost) grid = tighter;
    }
  }
  while (grid.cost === 1 && grid.columns > 2 && widthOf(grid.columns - 1) <= LARGEST) {
    const larger = gridOf(grid.columns - 1);
    if (larger.cost > 1) break;
    grid = larger;
  }
  const { columns, side, captionOf, pages, footed } = grid;
  const column = widthOf(columns);
  const masthead = mastheadDrawer(look, room.width);
  const draw = (panel: number): Shape[] => {
    const shapes: Shape[] = masthead(heading);
    let y = TOP;
    for (const { first, height: rowHeight } of pages[panel]) {
      for (const [i, tile] of tiles.slice(first, first + columns).entries()) {
        const caption = tagged('P', [moved(0, side + CAPTION_GAP, captionOf(tile).shapes)]);
        const picture = moved((column - side) / 2, 0, [figure(tile.alt, tile.draw(side, look))]);
        shapes.push(moved(0.5 + i * (column + GAP), y, [picture, caption]));
      }
      y += rowHeight + ROW_GAP;
    }
    if (below && footed && panel === pages.length - 1) shapes.push(moved(0, room.height - below.height, below.shapes));
    return room.place(shapes);
  };
  return { panelCount: pages.length, draw, footed };
}
