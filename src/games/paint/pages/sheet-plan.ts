// Shares out a sheet's height: the grid gets the cells that it needs, and the words give way until it has them.

import { CRAYON_LETTERS, MOST_CRAYONS } from '../../../core/crayons.js';
import { GRID } from '../../../core/mask.js';
import { notice } from '../../../core/notice.js';
import { doesNotFit, FULL_SIZE_RATIO, paperRatio, type Room, roomsIn } from '../../../page/fit.js';
import { frameStyle } from '../../../page/frame.js';
import type { Look } from '../../../page/look/look.js';
import { MASTHEAD_HEIGHT } from '../../../page/masthead.js';
import { MM_PER_POINT } from '../../../page/page.js';
import type { Box, Size } from '../../../raster/box.js';
import { MAX_TURNS, PLAYER_COUNTS } from '../puzzle.js';
import { labelBox, labelHeight } from './counters.js';
import { crayonKey } from './crayon-key.js';
import { cuttingNote } from './mural-marks.js';
import { hasShapes } from './ownership.js';
import { type FramedGrid, matWidth, RIM } from './picture-frame.js';
import { plaqueRoom } from './seats.js';
import { smallPrintHeight } from './sheet-heading.js';
import { hasMarks, type SheetKind } from './sheet-kind.js';
import { clueHeight, goal, howToPlay, scoreLine, starsFitByScore, starsWidth, type Telling } from './sheet-text.js';
import { lowestTrack, trackRows } from './turn-track.js';

export interface SheetPlan {
  room: Room;
  telling: Telling;
  grid: FramedGrid;
  /** Without its caption. */
  track: Box;
  label: Box;
  /** The y of the stars' middle. */
  starsAt: number;
  /** Where the blocks of words start. */
  tops: { clue: number; keys: number; cutting: number; steps: number; score: number };
}

/** In millimetres: on A4 and Letter, and the least on any paper. */
const [COMFORTABLE_CELL, SMALLEST_CELL] = [11.5, 4.6];
/** The size of a number as a share of its cell. Past the largest, it would touch its borders or its shape. */
const [USUAL_NUMBER, JUNIOR_NUMBER, SNUG_NUMBER] = [0.47, 0.66, 0.7];
const [LARGEST_NUMBER, LARGEST_WITH_MARK, LARGEST_IN_SHAPE, JUNIOR_IN_SHAPE] = [0.74, 0.68, 0.6, 0.55];
/** A template's numbers may come out smaller than it asks, until they would be this share of a cell. */
const OVERFULL = 0.95;
const [SMALL_GAP, MOST_ROW_GROWTH, MOST_EXTRA_GAP] = [1, 3, 5];
/** The frame and the masthead hold type up to this size, in a room's own points. */
const LARGEST_FLOOR = 14.5;
const WIDEST = 0.8;

/** From the most to the least: the words, the frame's width, and the share of its size to which type may shrink. */
const LADDER: [Telling, rim: number, share: number][] = [
  ['full', RIM, 0.8],
  ['brief', RIM, 0],
  ['full', 0, 0.8],
  ['brief', 0, 0],
  ['least', 0, 0],
  ['none', 0, 0],
  ['bare', 0, 0],
];

/** In millimetres, with a little over, so that rounding never takes a number below its size. */
function leastNumberEm(look: Look): number {
  return Math.max(look.template.numberSize, look.floors.type) * MM_PER_POINT + 0.02;
}

function largestNumber(kind: SheetKind): number {
  if (hasShapes(kind)) return LARGEST_IN_SHAPE;
  return hasMarks(kind) ? LARGEST_WITH_MARK : LARGEST_NUMBER;
}

/** In the room's units. */
export function numberEm(look: Look, { grid, room }: SheetPlan, kind: SheetKind): number {
  const usual = !kind.junior ? USUAL_NUMBER : hasShapes(kind) ? JUNIOR_IN_SHAPE : JUNIOR_NUMBER;
  const least = Math.max(leastNumberEm(look) / room.scale, room.look.floors.type * MM_PER_POINT);
  return Math.min(grid.cell * largestNumber(kind), Math.max(grid.cell * usual, least));
}

/** With room for every one of the kinds. `fixedCell` is the most that a cell may be, in millimetres. */
function planIn(room: Room, kinds: readonly SheetKind[], telling: Telling, rim: number, fixedCell: number): SheetPlan {
  const { look, width } = room;
  const most = (height: (kind: SheetKind) => number | false): number =>
    Math.max(...kinds.map((kind) => height(kind) || 0));
  const [rows, mat] = [most((kind) => kind.rows), matWidth(look)];
  const over =
    mat +
    Math.max(
      rim,
      most((kind) => plaqueRoom(look, kind).over),
    );
  const beside =
    mat +
    Math.max(
      rim,
      most((kind) => plaqueRoom(look, kind).beside),
    );
  const starsBelow = !starsFitByScore(look, width);
  const caption = most((kind) => goal(look, width, kind).height);
  const heights = {
    clue: most((kind) => clueHeight(look, width, kind)),
    frame: over + mat + (rim ? labelHeight(look) : 0),
    keys: most(({ crayons }) => crayonKey(look, crayons, width).height),
    cutting: most(({ mural }) => mural && telling !== 'bare' && cuttingNote(look, width, 'W0').height),
    track: caption + lowestTrack(look, rows),
    steps: most((kind) => howToPlay(look, width, kind, telling).height),
    score: most(({ junior }) => !junior && scoreLine(look, width).height + 0.5),
    // Without a frame to hang on, the label ends the sheet. Stars that the score has no room for stand here too.
    last: rim ? most(({ stars }) => stars && starsBelow && scoreLine(look, width).height) : labelHeight(look),
  };
  const present = Object.values(heights).filter(Boolean);
  const taken = present.reduce((sum, height) => sum + height + SMALL_GAP, 0);
  const forGrid = room.height - MASTHEAD_HEIGHT - smallPrintHeight(look, width) - taken;
  const side = Math.min(forGrid, width - 2 * beside - 0.5, (GRID * fixedCell) / room.scale);

  const growth = Math.min(MOST_ROW_GROWTH * rows, (forGrid - side) * 0.4);
  const gap = SMALL_GAP + Math.min(MOST_EXTRA_GAP, (forGrid - side - growth) / present.length);
  const grown = { ...heights, frame: heights.frame + side, track: heights.track + growth };
  const tops = { ...grown };
  let y = MASTHEAD_HEIGHT + (heights.clue ? 0 : gap / 2);
  for (const [name, height] of Object.entries(grown) as [keyof typeof grown, number][]) {
    tops[name] = y;
    if (height) y += height + gap;
  }
  const grid = { x: (width - side) / 2, y: tops.frame + over, cell: side / GRID, mat, rim };
  const labelWidth = width - 0.5 - most(({ stars }) => stars && starsBelow && starsWidth(look) + 1);
  return {
    room,
    telling,
    grid,
    track: { x: 0.25, y: tops.track + caption, width: width - 0.5, height: grown.track - caption },
    label: rim ? labelBox(look, grid) : { x: 0.25, y: tops.last, width: labelWidth, height: heights.last },
    starsAt: starsBelow ? tops.last + heights.last / 2 : tops.score + heights.score * 0.45,
    tops,
  };
}

/** In millimetres on the paper. */
export function cellOf({ grid, room }: SheetPlan): number {
  return grid.cell * room.scale;
}

/** The most that a mural's sheet can need. Its grid depends on nothing else, so a lost sheet prints at the same size. */
function fullest(kind: SheetKind): SheetKind {
  const crayons = CRAYON_LETTERS.slice(0, kind.crayons.length && MOST_CRAYONS);
  const rows = Math.max(kind.rows, trackRows(MAX_TURNS) - 1);
  return { ...kind, rows, crayons, counts: [...PLAYER_COUNTS], upright: true, junior: false, stars: true };
}

/** One plan for all the kinds, so that their grids are of one size. */
export function planSheet(look: Look, area: Size, kinds: readonly SheetKind[]): SheetPlan {
  const all = roomsIn(look, area, notice('page.sheet'), WIDEST);
  const rooms = all.filter((room, i) => i === 0 || room.look.floors.type <= LARGEST_FLOOR);
  const barest = (these: readonly SheetKind[]): number =>
    cellOf(planIn(rooms[rooms.length - 1], these, 'bare', 0, Infinity));
  const mural = kinds.some((kind) => kind.mural);
  const largest = barest(mural ? kinds.map(fullest) : kinds);
  if (largest < SMALLEST_CELL) throw doesNotFit(notice('page.sheet'), area);
  if (largest < leastNumberEm(look) / OVERFULL)
    throw doesNotFit(
      notice('page.grid', { numberSize: look.template.numberSize }),
      area,
      notice('or-another-template'),
    );

  const ratio = paperRatio(area);
  const comfortable =
    COMFORTABLE_CELL * (ratio < FULL_SIZE_RATIO ? ratio * (mural ? 1.02 : 1.05) : Math.max(1, ratio)) + 0.005;
  const forNumbers = leastNumberEm(look) / Math.min(SNUG_NUMBER, ...kinds.map(largestNumber));
  const wanted = Math.min(largest, Math.max(comfortable, forNumbers));
  for (const [telling, rim, share] of LADDER) {
    if (rim && !frameStyle(look)) continue;
    let best: SheetPlan | undefined;
    for (const room of rooms) {
      // A floor on type keeps it legible, however small the room's units.
      if (room.scale < share * rooms[0].scale && room.look.floors.type < 9) continue;
      // Words are slow to lay out, so rooms too narrow for the grid are passed over.
      if ((room.width - 2 * (matWidth(room.look) + rim)) * room.scale < GRID * wanted) continue;
      const plan = planIn(room, kinds, telling, rim, mural ? wanted : Infinity);
      if (cellOf(plan) >= (best ? cellOf(best) + 0.01 : wanted - 1e-6)) best = plan;
      // Type that is on a template's floor is as large in the next room, whose grid may be larger.
      if (best && !look.template.smallestType) break;
    }
    if (best) return best;
  }
  throw doesNotFit(notice('page.sheet'), area);
}
