// The top of a page: a small line, a title, and dice.

import type { Size } from '../raster/box.js';
import { die, playfulColour } from './dice.js';
import type { Look } from './look/look.js';
import type { Group, Text } from './page.js';
import { fittedParagraph } from './paragraph.js';
import { moved, range, recurring, tagged } from './shapes.js';
import { line } from './text.js';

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
  return ({ above, title, note }) => {
    const block = fittedParagraph(look, title, titleRoom, { size: 27, weight: 'heavy', leading: 1.25 });
    const half = width / 2 - 2;
    return [
      decoration,
      tagged('H1', [
        line(look, above, 0, 3.6, { size: 11, weight: 'heavy', colour: accent, maxWidth: note ? half : width }),
        moved(0, TITLE_TOP + (titleRoom.height - block.height) / 2, block.shapes),
      ]),
      ...(note
        ? [
            tagged('P', [
              line(look, note, width, 3.6, {
                size: 9.5,
                weight: 'bold',
                colour: muted,
                align: 'right',
                maxWidth: half,
              }),
            ]),
          ]
        : []),
    ];
  };
}

export const FOOTNOTE_HEIGHT = 3.2;

/** The small print that ends a page. */
export function footnote(look: Look, parts: string[], room: Size): Text {
  const style = { size: 7.5, colour: look.colours.muted, maxWidth: room.width * 0.6 };
  return line(look, parts.join(' · '), 0, room.height - 0.7, style);
}
