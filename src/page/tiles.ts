// Pages of small pictures with captions: a pack's answers, and the catalogue.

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
/** Tiles shrink to this share of their least size to save a page that would hold one row. */
const SQUEEZE = 0.75;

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
  const [room] = roomsIn(outer, area, 'A page of small pictures');
  const { look } = room;
  const [width, height] = [room.width - 1, room.height - TOP];
  const below = foot?.(look, room.width);
  const reserved = below && below.height < height / 2 ? below.height + GAP : 0;
  const sideOf = (columns: number): number => Math.min((width + GAP) / columns - GAP, height / 2);
  const gridOf = (columns: number) => {
    const side = sideOf(columns);
    const captionOf = captionDrawer(look, side);
    const rows = range(Math.ceil(tiles.length / columns)).map((row) => {
      const first = row * columns;
      const captions = tiles.slice(first, first + columns).map((tile) => captionOf(tile).height);
      return { first, height: side + CAPTION_GAP + Math.max(...captions) };
    });
    return { columns, side, captionOf, pages: pagesOf(rows, tiles.length, height, reserved) };
  };
  const least = (smallest * look.size(NOTE_SIZE)) / NOTE_SIZE;
  let grid = gridOf(Math.max(2, Math.floor((width + GAP) / (least + GAP))));
  const { length: pageCount } = grid.pages;
  if (
    pageCount > 1 &&
    pageCount < 5 &&
    grid.pages[pageCount - 1].length <= 2 &&
    sideOf(grid.columns + 1) >= least * SQUEEZE
  ) {
    const tighter = gridOf(grid.columns + 1);
    if (tighter.pages.length < pageCount) grid = tighter;
  }
  while (pageCount === 1 && grid.columns > 2 && sideOf(grid.columns - 1) <= LARGEST) {
    const larger = gridOf(grid.columns - 1);
    if (larger.pages.length > 1) break;
    grid = larger;
  }
  const { columns, side, captionOf, pages } = grid;
  const footed = below !== undefined && heightOf(pages[pages.length - 1]) + GAP + below.height <= height;
  const masthead = mastheadDrawer(look, room.width);
  const draw = (panel: number): Shape[] => {
    const shapes: Shape[] = masthead(heading);
    let y = TOP;
    for (const { first, height: rowHeight } of pages[panel]) {
      for (const [column, tile] of tiles.slice(first, first + columns).entries()) {
        const caption = tagged('P', [moved(0, side + CAPTION_GAP, captionOf(tile).shapes)]);
        shapes.push(moved(0.5 + column * (side + GAP), y, [figure(tile.alt, tile.draw(side, look)), caption]));
      }
      y += rowHeight + ROW_GAP;
    }
    if (footed && panel === pages.length - 1) shapes.push(moved(0, room.height - below.height, below.shapes));
    return room.place(shapes);
  };
  return { panelCount: pages.length, draw, footed };
}
