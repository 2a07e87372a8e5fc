// Pages of small pictures with captions: a pack's answers, and the catalogue.

import type { Size } from '../raster/box.js';
import type { Panels } from './document.js';
import { roomsIn } from './fit.js';
import type { Look } from './look/look.js';
import { type Heading, MASTHEAD_HEIGHT, mastheadDrawer } from './masthead.js';
import type { Shape } from './page.js';
import { fittedParagraph } from './paragraph.js';
import { figure, moved, tagged } from './shapes.js';

export interface Tile {
  /** Draws within a square of that side, at the origin. */
  draw(side: number): Shape[];
  alt: string;
  name: string;
  /** Small lines under the name. */
  notes: string[];
}

export interface Tiles {
  count: number;
  at(index: number): Tile;
  /** The most `notes` that a tile has. */
  noteLines: number;
  /** Tiles are at least this wide, and grow when there are few. */
  smallest: number;
}

const TOP = MASTHEAD_HEIGHT + 5;
const [NAME_HEIGHT, NOTE_HEIGHT, GAP, LARGEST] = [5.4, 3.6, 5, 62];

function tileShapes(look: Look, tile: Tile, side: number): Shape[] {
  const centred = (words: string, y: number, height: number, size: number, name = false): Shape => {
    const style = name ? ({ weight: 'heavy' } as const) : { colour: look.colours.muted };
    const block = fittedParagraph(
      look,
      words,
      { width: side, height },
      { ...style, size, align: 'centre', leading: 1.22 },
    );
    return moved(0, side + 0.8 + y + (height - block.height) / 2, block.shapes);
  };
  return [
    figure(tile.alt, tile.draw(side)),
    tagged('P', [
      centred(tile.name, 0, NAME_HEIGHT, Math.min(11, side * 0.38), true),
      ...tile.notes.map((note, i) => centred(note, NAME_HEIGHT + i * NOTE_HEIGHT, NOTE_HEIGHT, 7.5)),
    ]),
  ];
}

export function tilePanels(look: Look, area: Size, heading: Heading, tiles: Tiles): Panels {
  const [room] = roomsIn(look, area, 'A page of small pictures');
  const caption = 0.8 + NAME_HEIGHT + tiles.noteLines * NOTE_HEIGHT;
  const [width, height] = [room.width - 1, room.height - TOP];
  const gridOf = (columns: number): { columns: number; side: number; perPanel: number } => {
    const side = Math.min((width + GAP) / columns - GAP, height - caption);
    return {
      columns,
      side,
      perPanel: columns * Math.max(1, Math.floor((height + GAP / 2) / (side + caption + GAP / 2))),
    };
  };
  let grid = gridOf(Math.max(1, Math.floor((width + GAP) / (tiles.smallest + GAP))));
  while (
    grid.columns > 2 &&
    gridOf(grid.columns - 1).side <= LARGEST &&
    gridOf(grid.columns - 1).perPanel >= tiles.count
  ) {
    grid = gridOf(grid.columns - 1);
  }
  const { columns, side, perPanel } = grid;
  const masthead = mastheadDrawer(look, room.width);
  const draw = (panel: number): Shape[] => {
    const shapes = masthead(heading);
    for (let i = 0; i < perPanel && panel * perPanel + i < tiles.count; i++) {
      const [x, y] = [0.5 + (i % columns) * (side + GAP), TOP + Math.floor(i / columns) * (side + caption + GAP / 2)];
      shapes.push(moved(x, y, tileShapes(look, tiles.at(panel * perPanel + i), side)));
    }
    return room.place(shapes);
  };
  return { panelCount: Math.ceil(tiles.count / perPanel), draw };
}
