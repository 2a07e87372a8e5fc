// Shares out a sheet's height: the grid gets the cells that it needs, and the type shrinks until it has them.

import { GRID } from '../../../core/mask.js';
import { doesNotFit, paperRatio, type Room, roomsIn } from '../../../page/fit.js';
import type { Look } from '../../../page/look/look.js';
import { FOOTNOTE_HEIGHT, MASTHEAD_HEIGHT } from '../../../page/masthead.js';
import { MM_PER_POINT } from '../../../page/page.js';
import type { Block } from '../../../page/shapes.js';
import type { Box, Size } from '../../../raster/box.js';
import type { Grid } from './number-grid.js';
import { HEADER_BAND, HINT_BAND, TOP_HINT_HEIGHT } from './picture-frame.js';
import { howToPlay, SCORE_LINE_HEIGHT } from './sheet-text.js';

export interface SheetPlan {
  room: Room;
  grid: Grid;
  /** The size of the grid's numbers, in the room's units. */
  numberEm: number;
  /** Right of the frame. */
  rerolls: Box;
  track: Box;
  count: Box;
  /** Left out where the paper is too small for it. */
  help?: Block & { y: number };
  scoreY: number;
}

export const TRACK_CAPTION_HEIGHT = 5;
/** In millimetres: on A4 and Letter, and the least on any paper. */
const [COMFORTABLE_CELL, SMALLEST_CELL] = [11.5, 4.8];
/** The size of a number as a share of its cell. */
const [USUAL_NUMBER, ROOMY_NUMBER, LARGEST_NUMBER] = [0.47, 0.57, 0.8];
const [REROLL_COLUMN, COUNT_WIDTH, SMALL_GAP] = [13, 21, 2];
const [LOWEST_TRACK_ROW, HIGHEST_TRACK_ROW, MOST_EXTRA_GAP] = [7, 10.5, 6];
const GAPS = 5;
const WIDEST = 0.8;

/** In millimetres, with a little over, so that rounding never takes a number below its size. */
function leastNumberEm(look: Look): number {
  return look.template.numberSize * MM_PER_POINT + 0.02;
}

function planIn(look: Look, room: Room, rows: number, withHelp: boolean): SheetPlan {
  const help = withHelp ? howToPlay(look, room.width) : undefined;
  const bands = HEADER_BAND + HINT_BAND;
  const texts = MASTHEAD_HEIGHT + TOP_HINT_HEIGHT + TRACK_CAPTION_HEIGHT + SCORE_LINE_HEIGHT + FOOTNOTE_HEIGHT;
  const forGrid = room.height - texts - (help?.height ?? 0) - bands - rows * LOWEST_TRACK_ROW - GAPS * SMALL_GAP;
  const side = Math.min(forGrid, room.width - bands - REROLL_COLUMN - 0.5);
  const cell = side / GRID;

  const rowHeight = Math.min(HIGHEST_TRACK_ROW, LOWEST_TRACK_ROW + ((forGrid - side) * 0.4) / rows);
  const spare = forGrid - side - rows * (rowHeight - LOWEST_TRACK_ROW);
  const gap = SMALL_GAP + Math.min(MOST_EXTRA_GAP, spare / GAPS);
  const left = (room.width - bands - side - REROLL_COLUMN) / 2;
  const grid = { x: left + HEADER_BAND, y: MASTHEAD_HEIGHT + gap - SMALL_GAP + TOP_HINT_HEIGHT + HEADER_BAND, cell };
  const trackY = grid.y + side + HINT_BAND + gap + TRACK_CAPTION_HEIGHT;
  const track = { x: 0.25, y: trackY, width: room.width - COUNT_WIDTH - 3.5, height: rows * rowHeight };
  const helpY = trackY + track.height + gap + SMALL_GAP;
  return {
    room,
    grid,
    numberEm: Math.max(cell * USUAL_NUMBER, leastNumberEm(look) / room.scale),
    rerolls: { x: grid.x + side + HINT_BAND + 1.5, y: grid.y, width: REROLL_COLUMN - 1.5, height: side },
    track,
    count: { ...track, x: room.width - COUNT_WIDTH - 0.25, width: COUNT_WIDTH },
    help: help && { ...help, y: helpY },
    scoreY: helpY + (help?.height ?? 0) + gap,
  };
}

export function planSheet(look: Look, area: Size, rows: number): SheetPlan {
  const ratio = paperRatio(area);
  const least = Math.max(SMALLEST_CELL, leastNumberEm(look) / LARGEST_NUMBER);
  const wanted = Math.max(least, COMFORTABLE_CELL * Math.min(ratio * 1.02, Math.max(1, ratio)));
  const rooms = roomsIn(look, area, 'A Mystery Picture', WIDEST);
  // From the best to the barest. Large numbers get larger cells first, while the other text stays enlarged too.
  const tries = [
    {
      rooms: rooms.filter(({ scale }) => scale > 1.05),
      help: true,
      cell: Math.max(wanted, leastNumberEm(look) / ROOMY_NUMBER),
    },
    { rooms, help: true, cell: wanted },
    { rooms, help: false, cell: wanted },
    { rooms: rooms.slice(-1), help: false, cell: least },
  ];
  for (const attempt of tries) {
    for (const room of attempt.rooms) {
      const plan = planIn(look, room, rows, attempt.help);
      if (plan.grid.cell * room.scale >= attempt.cell) return plan;
    }
  }
  if (least === SMALLEST_CELL) throw doesNotFit('A Mystery Picture', area);
  throw doesNotFit(`A grid of ${look.template.numberSize}-point numbers`, area, ', or another template');
}
