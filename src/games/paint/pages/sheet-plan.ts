// Shares out a sheet's height: the grid gets the cells that it needs, and the words give way until it has them.

import { CRAYON_LETTERS, MOST_CRAYONS } from '../../../core/crayons.js';
import { GRID } from '../../../core/mask.js';
import { notice } from '../../../core/notice.js';
import { doesNotFit, FULL_SIZE_RATIO, paperRatio, type Room, roomsIn } from '../../../page/fit.js';
import type { Look } from '../../../page/look/look.js';
import { MASTHEAD_HEIGHT } from '../../../page/masthead.js';
import { MM_PER_POINT } from '../../../page/page.js';
import { type Block, stacked } from '../../../page/shapes.js';
import type { Box, Size } from '../../../raster/box.js';
import { MAX_TURNS } from '../puzzle.js';
import { countWidth } from './counters.js';
import { crayonKey, legend } from './crayon-key.js';
import { cuttingNote } from './mural-marks.js';
import type { Grid } from './number-grid.js';
import { BAND } from './picture-frame.js';
import { hintStrip, nameStrip, sidesKey } from './seats.js';
import { smallPrintHeight } from './sheet-heading.js';
import type { SheetKind } from './sheet-kind.js';
import { guessAndScore, howToPlay, nameAndDate } from './sheet-text.js';
import { captionHeight, lowestTrackRow, trackRows } from './turn-track.js';

/** What a sheet has if there is room. */
export interface Extras {
  nameLine: boolean;
  steps: 'full' | 'brief' | 'none';
  /** Nothing but what the game needs. */
  bare: boolean;
}

export interface SheetPlan {
  room: Room;
  extras: Extras;
  grid: Grid;
  rerolls: Box;
  /** Its height is that of one row. */
  track: Box;
  count: Box;
  /** Where the blocks of words start. */
  tops: { nameLine: number; keys: number; cutting: number; steps: number; score: number };
}

/** In millimetres: on A4 and Letter, and the least on any paper. */
const [COMFORTABLE_CELL, SMALLEST_CELL] = [11.5, 4.6];
/** The size of a number as a share of its cell. Past the largest, it would touch its borders or its arrow. */
const [USUAL_NUMBER, JUNIOR_NUMBER, JUNIOR_WITH_MARK, SNUG_NUMBER] = [0.47, 0.56, 0.52, 0.7];
const [LARGEST_NUMBER, LARGEST_WITH_MARK, LARGEST_WITH_ARROW] = [0.74, 0.68, 0.62];
/** A template's numbers may come out smaller than it asks, until they would be this share of a cell. */
const OVERFULL = 0.95;
const [REROLL_COLUMN, REROLL_ROW, SMALL_GAP, HIGHEST_TRACK_ROW, MOST_EXTRA_GAP] = [13, 9, 1.6, 10.5, 5];
/** The frame and the masthead hold type up to this size, in a room's own points. */
const LARGEST_FLOOR = 14.5;
const WIDEST = 0.8;

/** From the most to the least, each with the share of its usual size to which type may shrink to keep it. */
const LADDER: [Extras, number][] = [
  [{ nameLine: true, steps: 'full', bare: false }, 0.88],
  [{ nameLine: false, steps: 'full', bare: false }, 0.8],
  [{ nameLine: false, steps: 'brief', bare: false }, 0],
  [{ nameLine: true, steps: 'none', bare: false }, 0],
  [{ nameLine: false, steps: 'none', bare: false }, 0],
  [{ nameLine: false, steps: 'none', bare: true }, 0],
];

/** In millimetres, with a little over, so that rounding never takes a number below its size. */
function leastNumberEm(look: Look): number {
  return Math.max(look.template.numberSize, look.floors.type) * MM_PER_POINT + 0.02;
}

function largestNumber({ owners, crayons }: SheetKind): number {
  if (owners === 'arrows') return LARGEST_WITH_ARROW;
  return crayons.length > 0 ? LARGEST_WITH_MARK : LARGEST_NUMBER;
}

/** In the room's units. */
export function numberEm(look: Look, { grid, room }: SheetPlan, kind: SheetKind): number {
  const usual = !kind.junior ? USUAL_NUMBER : kind.crayons.length > 0 ? JUNIOR_WITH_MARK : JUNIOR_NUMBER;
  const least = Math.max(leastNumberEm(look) / room.scale, room.look.floors.type * MM_PER_POINT);
  return Math.min(grid.cell * largestNumber(kind), Math.max(grid.cell * usual, least));
}

export function keysOf(look: Look, width: number, { solo, crayons }: SheetKind, { bare }: Extras): Block {
  const keys = [solo || bare ? [] : sidesKey(look), crayonKey(look, crayons)].filter((items) => items.length > 0);
  return stacked(
    keys.map((items) => legend(look, items, width)),
    SMALL_GAP,
  );
}

/** With room for every one of the kinds. `fixedCell` is the most that a cell may be, in millimetres. */
function planIn(room: Room, kinds: readonly SheetKind[], extras: Extras, rerollsBelow: boolean, fixedCell: number) {
  const { look, width } = room;
  const most = (height: (kind: SheetKind) => number | false): number =>
    Math.max(...kinds.map((kind) => height(kind) || 0));
  const rows = most((kind) => kind.rows);
  const names = most(({ named, solo }) => named && !solo && nameStrip(look));
  const [over, under] = [
    Math.max(
      names,
      most(({ solo }) => !solo && hintStrip(look)),
    ),
    most(({ named }) => named && nameStrip(look)),
  ];
  const heights = {
    nameLine: extras.nameLine ? nameAndDate(look, width).height : 0,
    frame: over + 2 * BAND + under,
    keys: most((kind) => keysOf(look, width, kind, extras).height),
    cutting: most(({ mural }) => mural && !extras.bare && cuttingNote(look, width, 'W0').height),
    rerolls: most(({ rerolls }) => rerollsBelow && rerolls > 0 && REROLL_ROW),
    track: captionHeight(look) + rows * lowestTrackRow(look),
    steps: most((kind) => extras.steps !== 'none' && howToPlay(look, width, kind, extras.steps === 'brief').height),
    score: most((kind) => guessAndScore(look, width, kind, extras.bare).height),
  };
  const present = Object.values(heights).filter(Boolean);
  const taken = present.reduce((sum, height) => sum + height + SMALL_GAP, 0);
  const forGrid = room.height - MASTHEAD_HEIGHT - smallPrintHeight(look, width) - taken;
  const beside = 2 * (BAND + names) + (rerollsBelow ? 0 : REROLL_COLUMN);
  const side = Math.min(forGrid, width - beside - 0.5, (GRID * fixedCell) / room.scale);

  const rowGrowth = Math.max(0, Math.min(HIGHEST_TRACK_ROW - lowestTrackRow(look), ((forGrid - side) * 0.4) / rows));
  const gap = SMALL_GAP + Math.min(MOST_EXTRA_GAP, (forGrid - side - rows * rowGrowth) / present.length);
  const grown = { ...heights, frame: heights.frame + side, track: heights.track + rows * rowGrowth };
  const tops = { ...grown };
  let y = MASTHEAD_HEIGHT + (gap - SMALL_GAP) / 2;
  for (const [name, height] of Object.entries(grown) as [keyof typeof grown, number][]) {
    tops[name] = y;
    if (height) y += height + gap;
  }
  const grid = { x: (width - beside - side) / 2 + names + BAND, y: tops.frame + over + BAND, cell: side / GRID };
  const rowHeight = lowestTrackRow(look) + rowGrowth;
  const track = {
    x: 0.25,
    y: tops.track + captionHeight(look),
    width: width - countWidth(look) - 3.5,
    height: rowHeight,
  };
  const plan: SheetPlan = {
    room,
    extras,
    grid,
    rerolls: rerollsBelow
      ? { x: 0, y: tops.rerolls, width, height: REROLL_ROW }
      : { x: grid.x + side + BAND + names + 1.5, y: grid.y, width: REROLL_COLUMN - 1.5, height: side },
    track,
    count: { ...track, x: width - countWidth(look) - 0.25, width: countWidth(look) },
    tops,
  };
  return plan;
}

/** In millimetres on the paper. */
export function cellOf({ grid, room }: SheetPlan): number {
  return grid.cell * room.scale;
}

/** The most that a mural's sheet can need. Its grid depends on nothing else, so a lost sheet prints at the same size. */
function fullest(kind: SheetKind): SheetKind {
  const crayons = CRAYON_LETTERS.slice(0, kind.crayons.length && MOST_CRAYONS);
  return { ...kind, rows: Math.max(kind.rows, trackRows(MAX_TURNS) - 1), crayons, rerolls: 1, solo: false };
}

/** One plan for all the kinds, so that their grids are of one size. */
export function planSheet(look: Look, area: Size, kinds: readonly SheetKind[]): SheetPlan {
  const all = roomsIn(look, area, notice('page.sheet'), WIDEST);
  const rooms = all.filter((room, i) => i === 0 || room.look.floors.type <= LARGEST_FLOOR);
  const barest = (these: readonly SheetKind[]): number => {
    const [room, [extras]] = [rooms[rooms.length - 1], LADDER[LADDER.length - 1]];
    return Math.max(...[false, true].map((below) => cellOf(planIn(room, these, extras, below, Infinity))));
  };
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
  const comfortable = COMFORTABLE_CELL * (ratio < FULL_SIZE_RATIO ? ratio * 1.02 : Math.max(1, ratio)) + 0.005;
  const forNumbers = leastNumberEm(look) / Math.min(SNUG_NUMBER, ...kinds.map(largestNumber));
  const wanted = Math.min(largest, Math.max(comfortable, forNumbers));
  for (const [extras, share] of LADDER) {
    // A floor on type keeps it legible, however small the room's units.
    const fit = rooms.filter((room) => room.scale >= share * rooms[0].scale || room.look.floors.type >= 9);
    for (const rerollsBelow of [false, true]) {
      // Words are slow to lay out, so rooms too narrow for the grid are passed over.
      const beside = 2 * BAND + (rerollsBelow ? 0 : REROLL_COLUMN);
      for (const room of fit.filter(({ width, scale }) => (width - beside) * scale >= GRID * wanted)) {
        const plan = planIn(room, kinds, extras, rerollsBelow, mural ? wanted : Infinity);
        if (cellOf(plan) >= wanted - 1e-6) return plan;
      }
    }
  }
  throw doesNotFit(notice('page.sheet'), area);
}
