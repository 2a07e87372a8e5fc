// The top of a page: a small line, a title, and dice.

import { die, playfulColour } from './dice.js';
import type { Look } from './look/look.js';
import { type Group, MM_PER_POINT } from './page.js';
import { fittedParagraph, paragraph } from './paragraph.js';
import { type Block, moved, range, recurring, tagged } from './shapes.js';
import { line, measure } from './text.js';

export const MASTHEAD_HEIGHT = 18;
const [TITLE_TOP, DIE_SIDE, DIE_STEP] = [5, 6, 7.2];

export interface Heading {
  above: string;
  title: string;
  /** At the right, beside `above`. */
  note?: string;
}

/** Returns a function, so that many pages share the dice. */
export function mastheadDrawer(look: Look, width: number, dice = 5): (heading: Heading) => Group[] {
  const { accent, muted } = look.colours;
  const diceLeft = width - dice * DIE_STEP + DIE_STEP - DIE_SIDE - 0.2;
  const decoration = recurring(
    range(dice).flatMap((i) =>
      die(dice === 2 ? 4 + 2 * i : i + 1, diceLeft + i * DIE_STEP, 8.2, DIE_SIDE, playfulColour(look, i)),
    ),
  );
  const titleRoom = { width: diceLeft - 4, height: MASTHEAD_HEIGHT - TITLE_TOP };
  const baseline = Math.max(3.6, look.size(11) * MM_PER_POINT * 0.86);
  // Under a floor on type, the tails of the small line reach further down.
  const titleTop = TITLE_TOP + (baseline - 3.6) * 1.4;
  return ({ above, title, note }) => {
    const block = fittedParagraph(look, title, titleRoom, { size: 27, weight: 'heavy', leading: 1.25 });
    const noteStyle = { size: 9.5, weight: 'bold', colour: muted, align: 'right' } as const;
    const aboveStyle = { size: 11, weight: 'heavy', colour: accent } as const;
    // Where the two do not fit side by side, each gives way by the same share.
    const [left, right] = [measure(look, above, aboveStyle), note ? measure(look, note, noteStyle) : 0];
    const share = (width - (note ? 4 : 0)) / (left + right);
    return [
      decoration,
      tagged('H1', [
        line(look, above, 0, baseline, { ...aboveStyle, maxWidth: left * share }),
        moved(0, titleTop + (titleRoom.height - block.height) / 2, block.shapes),
      ]),
      ...(note ? [tagged('P', [line(look, note, width, baseline, { ...noteStyle, maxWidth: right * share })])] : []),
    ];
  };
}

export const SMALL_PRINT_SIZE = 7.5;

/** The small print that ends a page, on as many lines as it takes. */
export function smallPrint(look: Look, parts: string[], width: number): Block {
  const style = { size: SMALL_PRINT_SIZE, colour: look.colours.muted, leading: 1.25 };
  const { shapes, height } = paragraph(look, parts.join(' · '), width, style);
  return { shapes: [tagged('P', shapes)], height };
}

/** Of one line of small print. */
export function footnoteHeight(look: Look): number {
  return look.size(SMALL_PRINT_SIZE) * MM_PER_POINT * 1.21;
}
