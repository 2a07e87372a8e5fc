// The top of a page: a small line, a title, and dice.

import { die, playfulColour } from './dice.js';
import { drawing } from './drawing.js';
import { frameStyle } from './frame.js';
import type { Look } from './look/look.js';
import { type Group, MM_PER_POINT, type Shape } from './page.js';
import { fittedParagraph, paragraph } from './paragraph.js';
import { type Block, moved, range, recurring, remembered, tagged } from './shapes.js';
import { line, measure } from './text.js';

export const MASTHEAD_HEIGHT = 18;
const [TITLE_TOP, DIE_SIDE, DIE_STEP, DRAWING_STEP] = [5, 6, 7.2, 11.5];

export interface Heading {
  above: string;
  title: string;
  /** At the right, beside `above`. */
  note?: string;
  /** It follows `above`, if there is room. */
  story?: string;
}

/** What stands at the right of a title, from the origin to the right and down. */
export interface Aside {
  shapes: Shape[];
  width: number;
}

/** Dice, or the drawings of a theme's frame. */
function ornament(look: Look, dice: number): Aside {
  const style = frameStyle(look);
  if (!style?.accent) {
    const face = (i: number): number => (dice === 2 ? 4 + 2 * i : i + 1);
    const shapes = range(dice).flatMap((i) => die(face(i), i * DIE_STEP, 3.2, DIE_SIDE, playfulColour(look, i)));
    return { shapes, width: dice * DIE_STEP - DIE_STEP + DIE_SIDE + 0.2 };
  }
  const names = [...new Set(style.corners)].slice(-3);
  const shapes = names.flatMap((name, i) => drawing(look, name, (i + 0.5) * DRAWING_STEP, 6.5, DRAWING_STEP - 1));
  return { shapes, width: names.length * DRAWING_STEP };
}

/** Returns a function, so that many pages share what stands beside the title: so many dice, or something else. */
export function mastheadDrawer(look: Look, width: number, beside: number | Aside = 5): (heading: Heading) => Group[] {
  const { accent, muted } = look.colours;
  const aside = typeof beside === 'number' ? ornament(look, beside) : beside;
  const decoration = recurring(aside.shapes, width - aside.width, TITLE_TOP);
  const titleRoom = { width: width - aside.width - 4, height: MASTHEAD_HEIGHT - TITLE_TOP };
  const baseline = Math.max(3.6, look.size(11) * MM_PER_POINT * 0.86);
  // Under a floor on type, the tails of the small line reach further down.
  const titleTop = TITLE_TOP + (baseline - 3.6) * 1.4;
  // The words are JSON, so that pages whose titles alone differ share their shapes.
  const smallLine = remembered((words: string): { left: Shape; rest: Group[] } => {
    const [above, note, story]: string[] = JSON.parse(words);
    const noteStyle = { size: 9.5, weight: 'bold', colour: muted, align: 'right' } as const;
    const aboveStyle = { size: 11, weight: 'heavy', colour: accent } as const;
    // Where the two do not fit side by side, each gives way by the same share.
    const [left, right] = [measure(look, above, aboveStyle), note ? measure(look, note, noteStyle) : 0];
    const share = (width - (note ? 4 : 0)) / (left + right);
    const storyStyle = { size: 9.5, weight: 'bold', colour: look.colours.ink } as const;
    const told = story && left + measure(look, story, storyStyle) + right + 7 <= width;
    const notes = [
      ...(told ? [line(look, story, left + 3, baseline, storyStyle)] : []),
      ...(note ? [line(look, note, width, baseline, { ...noteStyle, maxWidth: right * share })] : []),
    ];
    return {
      left: line(look, above, 0, baseline, { ...aboveStyle, maxWidth: left * share }),
      rest: notes.length > 0 ? [tagged('P', [recurring(notes)])] : [],
    };
  });
  return ({ above, title, note = '', story = '' }) => {
    const block = fittedParagraph(look, title, titleRoom, { size: 27, weight: 'heading', leading: 1.25 });
    const { left, rest } = smallLine(JSON.stringify([above, note, story]));
    return [
      decoration,
      tagged('H1', [left, moved(0, titleTop + (titleRoom.height - block.height) / 2, block.shapes)]),
      ...rest,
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
