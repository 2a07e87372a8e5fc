// Where the parts of a scorecard stand: one arrangement for upright slots and one for wide ones.

import { clamp } from '../../../core/arithmetic.js';
import { notice } from '../../../core/notice.js';
import { doesNotFit, type Room, roomAt, smallestType } from '../../../page/fit.js';
import type { Look } from '../../../page/look/look.js';
import { fittedParagraph, paragraph, shrunkToFit } from '../../../page/paragraph.js';
import { type Block, square, stacked } from '../../../page/shapes.js';
import type { Box, Size } from '../../../raster/box.js';
import { LINE_LENGTH, POINTS } from '../card.js';
import type { CardKind, CardStyle } from '../cards.js';

/** The points of the game, as the blanks of its wording. */
export const POINT_BLANKS = {
  square: POINTS.runSquare,
  bonus: POINTS.bonusSquare,
  three: POINTS.reserveThree,
  four: POINTS.reserveFour,
  highlighted: POINTS.highlighted,
  smallBox: POINTS.smallBox,
};

const CREDIT_LEADING = 1.2;

/** The whole game, as three paragraphs at most: what is rolled first, how it is played, and what scores. */
export function rulesOnCard(look: Look, { advanced, reserveRule }: CardStyle, kind: CardKind): string[] {
  const say = (...keys: string[]): string => keys.map((key) => look.say(key, POINT_BLANKS)).join(' ');
  return [
    ...(kind === 'blank' ? [say('card.setup', ...(advanced ? ['card.setup.advanced'] : []))] : []),
    say(kind === 'challenge' ? 'challenge.play' : 'card.play'),
    say(
      'card.reminder.runs',
      `card.reminder.${reserveRule}`,
      ...(advanced ? ['card.reminder.highlighted', 'card.reminder.smallBoxes'] : []),
    ),
  ];
}

/** Type that is too large for `height` shrinks, and if it must goes under the floor. */
export function textOnCard(look: Look, texts: string[], width: number, size: number, height = Infinity): Block {
  const set = (text: string, size: number): Block =>
    paragraph(look.withSmallestType(0), text, width, { emphasis: true, leading: 1.22, size });
  return shrunkToFit(look.size(size), height, (smaller) =>
    stacked(
      texts.map((text) => set(text, smaller)),
      size * 0.08,
    ),
  );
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
  { heading: 10, small: 8.3, credit: 7.3 },
];
/** Of all that stands above the reminder, on an upright card at its designed size. */
const UPRIGHT_PARTS = 109.8;
/** As wide as any card's id. */
const WIDE_ID = 'WWWWWW';
/** Keeps the outer half of a line within the room. */
const EDGE = 0.3;

type Places = Omit<CardPlan, 'room' | 'wide' | 'type' | 'credit'>;

function uprightPlan(room: Room, credit: Box, texts: string[]): Places {
  const width = room.width - 2 * EDGE;
  const free = credit.y - 0.7 - textOnCard(room.look, texts, width, UPRIGHT_TYPE.small).height - UPRIGHT_PARTS;
  const spare = clamp(free, 0, 16);
  // The tracker and the Score table make way for the rules. The squares do too, but only where those may not shrink.
  const lack = clamp(-free, 0, 12);
  const stillLacking = room.look.floors.type > UPRIGHT_TYPE.small * 0.8 ? clamp(-free - lack, 0, 15) : 0;
  const gap = 4.9 + spare * 0.07 - lack * 0.07;
  const header = { x: EDGE, y: 0, width, height: 11.5 + spare * 0.08 - lack * 0.08 };
  const tracker = { x: EDGE, y: header.height + gap, width, height: 14 + spare * 0.14 - lack * 0.33 };
  const side = 12 + spare * 0.1 - stillLacking / LINE_LENGTH;
  const playArea = square(EDGE, tracker.y + tracker.height + gap + 2.8, LINE_LENGTH * side);
  const reserve = { x: playArea.x + playArea.width + 3.5, y: playArea.y, width: side, height: playArea.height };
  const totalsX = reserve.x + side + 4;
  const totals = { x: totalsX, y: playArea.y - 6, width: EDGE + width - totalsX, height: playArea.height + 6 };
  const scoreTable = {
    x: EDGE,
    y: playArea.y + playArea.height + gap,
    width,
    height: 17.5 + spare * 0.14 - lack * 0.38,
  };
  const reminderY = scoreTable.y + scoreTable.height + 1.3;
  const reminder = { x: EDGE, y: reminderY, width, height: credit.y - 0.5 - reminderY };
  return { header, tracker, playArea, columnNumbers: 2.8, reserve, scoreTable, totals, reminder };
}

function widePlan(room: Room, credit: Box, texts: string[]): Places {
  const spare = Math.min(14, credit.y + 3.2 - WIDE.height);
  const gap = 7 + spare * 0.1;
  const header = { x: EDGE, y: 0, width: room.width - 2 * EDGE, height: 13 };
  const side = 18 + spare * (spare < 0 ? 0.2 : 0.14);
  const playArea = square(EDGE, header.height + gap + 4, LINE_LENGTH * side);
  const reserve = { x: EDGE, y: playArea.y + playArea.height + gap - 1, width: playArea.width, height: side };
  const x = playArea.x + playArea.width + 8;
  const width = room.width - EDGE - x;
  const foot = reserve.y + side + 1;
  // Above the rules stand the tracker, the Score table and the totals, which are as tall as those leave room for.
  const words = textOnCard(room.look, texts, width, WIDE_TYPE.small).height;
  const scale = clamp((foot - words - header.height - 2 * gap - 7) / 58, 0.66, 1.1);
  const tracker = { x, y: header.height + gap - 1, width, height: 19 * scale };
  const scoreTable = { x, y: tracker.y + tracker.height + gap - 1, width, height: 26 * scale };
  const totals = { x, y: scoreTable.y + scoreTable.height + 1.5, width, height: 4 + 13 * scale };
  const reminderY = totals.y + totals.height + 2.5;
  const reminder = { x, y: reminderY, width, height: foot - reminderY };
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

export function planCard(look: Look, area: Size, style: CardStyle, kind: CardKind): CardPlan {
  if (!cardFits(area)) throw doesNotFit(notice('page.card'), area);
  const { wide, scale } = scaleIn(area);
  const longest = wide ? WIDE.height + 14 : UPRIGHT.height + 24;
  const whole = roomAt(look, area, scale, wide ? 1.7 : 0.85);
  const room = { ...whole, height: Math.min(whole.height, longest) };
  const [type, width] = [wide ? WIDE_TYPE : UPRIGHT_TYPE, room.width - 2 * EDGE];
  const { height } = creditBlock(room.look, style, type.credit, width, kind === 'challenge' ? WIDE_ID : undefined);
  const credit = { x: EDGE, y: room.height - height, width, height };
  return {
    room,
    wide,
    type,
    credit,
    ...(wide ? widePlan : uprightPlan)(room, credit, rulesOnCard(room.look, style, kind)),
  };
}
