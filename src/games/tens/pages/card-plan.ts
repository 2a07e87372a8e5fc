// Where the parts of a scorecard stand: one arrangement for upright slots and one for wide ones.

import { notice } from '../../../core/notice.js';
import { doesNotFit, type Room, roomAt, smallestType } from '../../../page/fit.js';
import type { Look } from '../../../page/look/look.js';
import { fittedParagraph, paragraph } from '../../../page/paragraph.js';
import { type Block, square } from '../../../page/shapes.js';
import type { Box, Size } from '../../../raster/box.js';
import { LINE_LENGTH, POINTS } from '../card.js';
import type { CardStyle } from '../cards.js';

/** The points of the game, as the blanks of its wording. */
export const POINT_BLANKS = {
  square: POINTS.runSquare,
  bonus: POINTS.bonusSquare,
  three: POINTS.reserveThree,
  four: POINTS.reserveFour,
  highlighted: POINTS.highlighted,
  smallBox: POINTS.smallBox,
};

export const REMINDER_STYLE = { emphasis: true, leading: 1.27 };
const CREDIT_LEADING = 1.2;

/** Its paragraphs. */
export function reminderWords(look: Look, { advanced, reserveRule }: CardStyle): string[] {
  const say = (key: string): string => look.say(`card.reminder.${key}`, POINT_BLANKS);
  return [say('runs'), say(reserveRule), ...(advanced ? [`${say('highlighted')} ${say('smallBoxes')}`] : [])];
}

/** With `height`, it shrinks if it must. */
export function creditBlock(
  look: Look,
  style: CardStyle,
  size: number,
  width: number,
  id?: string,
  height?: number,
): Block {
  const { seed } = style;
  const parts = [look.say('tens.credit'), look.say('madeWith'), seed && look.say('seed', { seed })];
  // An id is read as one word.
  const words = [...parts, id && look.say('challenge.id', { id }).replaceAll(' ', '\u00a0')]
    .filter(Boolean)
    .join(' · ');
  const type = { size, colour: look.colours.muted, leading: CREDIT_LEADING };
  return height ? fittedParagraph(look, words, { width, height }, type) : paragraph(look, words, width, type);
}

/** Each part's heading stands above its box. */
export interface CardPlan {
  room: Room;
  wide: boolean;
  /** In points: of headings, of hints and the reminder, and of the small print. */
  type: { heading: number; small: number; credit: number };
  header: Box;
  tracker: Box;
  /** Its column numbers stand between it and its heading. */
  playArea: Box;
  columnNumbers: number;
  reserve: Box;
  scoreTable: Box;
  totals: Box;
  reminder: Box;
  credit: Box;
}

/** A quarter and a half of a Letter page, which is shorter than A4. */
const [UPRIGHT, WIDE]: Size[] = [
  { width: 93.5, height: 124 },
  { width: 184, height: 124 },
];
/** Below this, a square is under 9 mm or the reminder under 5 points. */
const [LEAST_UPRIGHT_SCALE, LEAST_WIDE_SCALE] = [0.78, 0.62];
const [UPRIGHT_TYPE, WIDE_TYPE] = [
  { heading: 7.5, small: 6.5, credit: 5.5 },
  { heading: 10, small: 8.5, credit: 7.3 },
];
/** Of all that stands above the reminder, on an upright card at its designed size. */
const UPRIGHT_PARTS = 109.8;
/** As wide as any card's id. */
const WIDE_ID = 'WWWWWW';
/** Keeps the outer half of a line within the room. */
const EDGE = 0.3;

type Places = Omit<CardPlan, 'room' | 'wide' | 'type' | 'credit'>;

function uprightPlan(room: Room, credit: Box, style: CardStyle): Places {
  const { look } = room;
  const type = UPRIGHT_TYPE;
  const width = room.width - 2 * EDGE;
  const words = paragraph(look, reminderWords(look, style).join(' '), width, { ...REMINDER_STYLE, size: type.small });
  const free = credit.y - 0.7 - words.height - UPRIGHT_PARTS;
  const spare = Math.max(0, Math.min(16, free));
  // Where the reminder may not shrink, the squares and the tracker make way for it.
  const lack = look.floors.type > type.small * 0.8 ? Math.max(0, Math.min(20, -free)) : 0;
  const gap = 4.9 + spare * 0.07;
  const header = { x: EDGE, y: 0, width, height: 11.5 + spare * 0.08 };
  const tracker = { x: EDGE, y: header.height + gap, width, height: 14 + spare * 0.14 - lack * 0.2 };
  const side = 12 + spare * 0.1 - lack * 0.2;
  const playArea = square(EDGE, tracker.y + tracker.height + gap + 2.8, LINE_LENGTH * side);
  const reserve = { x: playArea.x + playArea.width + 3.5, y: playArea.y, width: side, height: playArea.height };
  const totalsX = reserve.x + side + 4;
  const totals = { x: totalsX, y: playArea.y - 6, width: EDGE + width - totalsX, height: playArea.height + 6 };
  const scoreTable = { x: EDGE, y: playArea.y + playArea.height + gap, width, height: 17.5 + spare * 0.14 };
  const reminderY = scoreTable.y + scoreTable.height + 1.3;
  const reminder = { x: EDGE, y: reminderY, width, height: credit.y - 0.5 - reminderY };
  return { header, tracker, playArea, columnNumbers: 2.8, reserve, scoreTable, totals, reminder };
}

function widePlan(room: Room, credit: Box): Places {
  const spare = Math.min(14, credit.y + 3.2 - WIDE.height);
  const gap = 7 + spare * 0.1;
  const header = { x: EDGE, y: 0, width: room.width - 2 * EDGE, height: 13 };
  const side = 18 + spare * (spare < 0 ? 0.2 : 0.14);
  const playArea = square(EDGE, header.height + gap + 4, LINE_LENGTH * side);
  const reserve = { x: EDGE, y: playArea.y + playArea.height + gap - 1, width: playArea.width, height: side };
  const x = playArea.x + playArea.width + 8;
  const width = room.width - EDGE - x;
  const tracker = { x, y: header.height + gap, width, height: 19 + spare * 0.15 };
  const scoreTable = { x, y: tracker.y + tracker.height + gap, width, height: 26 + spare * 0.25 };
  const totals = { x, y: scoreTable.y + scoreTable.height + gap - 4, width, height: 16 };
  const reminderY = totals.y + totals.height + 3;
  const reminder = { x, y: reminderY, width, height: reserve.y + side - reminderY + 1 };
  return { header, tracker, playArea, columnNumbers: 4, reserve, scoreTable, totals, reminder };
}

function scaleIn(area: Size): { wide: boolean; scale: number } {
  const wide = area.width > 1.1 * area.height;
  const design = wide ? WIDE : UPRIGHT;
  return { wide, scale: Math.min(area.width / design.width, area.height / design.height) };
}

function cardFits(area: Size): boolean {
  const { wide, scale } = scaleIn(area);
  return scale >= (wide ? LEAST_WIDE_SCALE : LEAST_UPRIGHT_SCALE);
}

/** Whether a card in that part of the page keeps to the page's floor on type without being crowded. */
export function cardReads(look: Look, page: Size, area: Size): boolean {
  const { wide, scale } = scaleIn(area);
  return cardFits(area) && (wide ? WIDE_TYPE : UPRIGHT_TYPE).small * scale >= smallestType(look, page) * 1.1;
}

export function planCard(look: Look, area: Size, style: CardStyle, withId = false): CardPlan {
  if (!cardFits(area)) throw doesNotFit(notice('page.card'), area);
  const { wide, scale } = scaleIn(area);
  const longest = wide ? WIDE.height + 14 : UPRIGHT.height + 24;
  const whole = roomAt(look, area, scale, wide ? 1.7 : 0.85);
  const room = { ...whole, height: Math.min(whole.height, longest) };
  const [type, width] = [wide ? WIDE_TYPE : UPRIGHT_TYPE, room.width - 2 * EDGE];
  const { height } = creditBlock(room.look, style, type.credit, width, withId ? WIDE_ID : undefined);
  const credit = { x: EDGE, y: room.height - height, width, height };
  return { room, wide, type, credit, ...(wide ? widePlan : uprightPlan)(room, credit, style) };
}
