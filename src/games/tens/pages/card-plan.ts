// Where the parts of a scorecard stand: one arrangement for upright slots and one for wide ones.

import { doesNotFit, type Room, roomAt } from '../../../page/fit.js';
import type { Look } from '../../../page/look/look.js';
import { square } from '../../../page/shapes.js';
import type { Box, Size } from '../../../raster/box.js';
import { LINE_LENGTH } from '../card.js';

/** Each part's heading stands above its box. */
export interface CardPlan {
  room: Room;
  wide: boolean;
  /** In points: of headings, and of hints and the reminder. */
  type: { heading: number; small: number };
  header: Box;
  tracker: Box;
  /** Its column numbers stand between it and its heading. */
  playArea: Box;
  columnNumbers: number;
  reserve: Box;
  scoreTable: Box;
  totals: Box;
  reminder: Box;
}

/** A quarter and a half of a Letter page, which is shorter than A4. */
const [UPRIGHT, WIDE]: Size[] = [
  { width: 93.5, height: 125 },
  { width: 184, height: 124 },
];
/** Below this, a square is under 9 mm or the reminder under 5 points. */
const [LEAST_UPRIGHT_SCALE, LEAST_WIDE_SCALE] = [0.78, 0.62];
const CREDIT_HEIGHT = 3.2;
/** Keeps the outer half of a line within the room. */
const EDGE = 0.3;

function uprightPlan(room: Room): CardPlan {
  const width = room.width - 2 * EDGE;
  const spare = Math.min(16, room.height - UPRIGHT.height);
  const gap = 4.9 + spare * 0.07;
  const header = { x: EDGE, y: 0, width, height: 11.5 + spare * 0.08 };
  const tracker = { x: EDGE, y: header.height + gap, width, height: 14 + spare * 0.14 };
  const side = 12 + spare * 0.06;
  const playArea = square(EDGE, tracker.y + tracker.height + gap + 2.8, LINE_LENGTH * side);
  const reserve = { x: playArea.x + playArea.width + 3.5, y: playArea.y, width: side, height: playArea.height };
  const totalsX = reserve.x + side + 4;
  const totals = { x: totalsX, y: playArea.y - 6, width: EDGE + width - totalsX, height: playArea.height + 6 };
  const scoreTable = { x: EDGE, y: playArea.y + playArea.height + gap, width, height: 17.5 + spare * 0.14 };
  const reminderY = scoreTable.y + scoreTable.height + 1.3;
  const reminder = { x: EDGE, y: reminderY, width, height: room.height - CREDIT_HEIGHT - reminderY };
  const type = { heading: 7.5, small: 6.5 };
  return {
    room,
    wide: false,
    type,
    header,
    tracker,
    playArea,
    columnNumbers: 2.8,
    reserve,
    scoreTable,
    totals,
    reminder,
  };
}

function widePlan(room: Room): CardPlan {
  const spare = Math.min(14, room.height - WIDE.height);
  const gap = 7 + spare * 0.1;
  const header = { x: EDGE, y: 0, width: room.width - 2 * EDGE, height: 13 };
  const side = 18 + spare * 0.14;
  const playArea = square(EDGE, header.height + gap + 4, LINE_LENGTH * side);
  const reserve = { x: EDGE, y: playArea.y + playArea.height + gap - 1, width: playArea.width, height: side };
  const x = playArea.x + playArea.width + 8;
  const width = room.width - EDGE - x;
  const tracker = { x, y: header.height + gap, width, height: 19 + spare * 0.15 };
  const scoreTable = { x, y: tracker.y + tracker.height + gap, width, height: 26 + spare * 0.25 };
  const totals = { x, y: scoreTable.y + scoreTable.height + gap - 4, width, height: 16 };
  const reminderY = totals.y + totals.height + 3;
  const reminder = { x, y: reminderY, width, height: reserve.y + side - reminderY + 1 };
  const type = { heading: 10, small: 8.5 };
  return { room, wide: true, type, header, tracker, playArea, columnNumbers: 4, reserve, scoreTable, totals, reminder };
}

function scaleIn(area: Size): { wide: boolean; scale: number } {
  const wide = area.width > 1.1 * area.height;
  const design = wide ? WIDE : UPRIGHT;
  return { wide, scale: Math.min(area.width / design.width, area.height / design.height) };
}

export function cardFits(area: Size): boolean {
  const { wide, scale } = scaleIn(area);
  return scale >= (wide ? LEAST_WIDE_SCALE : LEAST_UPRIGHT_SCALE);
}

export function planCard(look: Look, area: Size): CardPlan {
  if (!cardFits(area)) throw doesNotFit('A scorecard', area);
  const { wide, scale } = scaleIn(area);
  const longest = wide ? WIDE.height + 14 : UPRIGHT.height + 20;
  const room = roomAt(look, area, scale, wide ? 1.7 : 0.85);
  return (wide ? widePlan : uprightPlan)({ ...room, height: Math.min(room.height, longest) });
}
