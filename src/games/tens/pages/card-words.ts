// The running text of a card: its scoring reminder and its small print. The plan of a card makes room for both.
import type { Look } from '../../../page/look/look.js';
import { fittedParagraph, paragraph } from '../../../page/paragraph.js';
import type { Block } from '../../../page/shapes.js';
import { POINTS } from '../card.js';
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
