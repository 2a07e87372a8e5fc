// The words at the foot of a sheet: how to play, and lines for the guess and the score.

import { playfulColour } from '../../../page/dice.js';
import type { Look } from '../../../page/look/look.js';
import { type Shape, WHITE } from '../../../page/page.js';
import { paragraph } from '../../../page/paragraph.js';
import { type Block, circle, lines, moved } from '../../../page/shapes.js';
import { label, line, measure, widthOf } from '../../../page/text.js';

const STEPS = ['sheet.step1', 'sheet.step2', 'sheet.step3'];
const [STEP_GAP, STEP_HEADING] = [5, 5.8];

export function howToPlay(look: Look, width: number): Block {
  const column = (width - 2 * STEP_GAP) / STEPS.length;
  const texts = STEPS.map((key) => paragraph(look, look.say(key), column, { size: 9, leading: 1.3, emphasis: true }));
  const shapes = STEPS.map((key, i) => {
    const colour = playfulColour(look, i);
    const nameStyle = { size: 11, weight: 'heavy', colour, align: 'left', maxWidth: column - 7 } as const;
    return moved(i * (column + STEP_GAP), 0, [
      circle(2.5, 2.5, 2.5, { fill: colour }),
      label(look, i + 1, 2.5, 2.5, { size: 9, weight: 'heavy', colour: WHITE }),
      label(look, look.say(`${key}.name`), 6.5, 2.5, nameStyle),
      moved(0, STEP_HEADING, texts[i].shapes),
    ]);
  });
  return { shapes, height: STEP_HEADING + Math.max(...texts.map((text) => text.height)) };
}

export const SCORE_LINE_HEIGHT = 6;
const [BLANK, BLANK_PADDING, SHORTEST_GUESS] = [10, 1.2, 28];

export function scoreLine(look: Look, width: number): Shape[] {
  const guess = look.say('sheet.guess');
  const parts = look.say('sheet.score').split('{blank}');
  const wordsWidth = (size: number): number =>
    [guess, ...parts].reduce((sum, part) => sum + measure(look, part.trim(), { size, weight: 'bold' }), 0);
  const forWords = width - SHORTEST_GUESS - (parts.length - 1) * BLANK;
  const size = 9.5 * Math.min(1, Math.max(forWords, 1) / wordsWidth(9.5));
  const guessWidth = width - wordsWidth(size) - (parts.length - 1) * BLANK;
  const baseline = SCORE_LINE_HEIGHT - 1;
  const shapes: Shape[] = [];
  let x = 0;
  const write = (words: string, blank: number, after = BLANK_PADDING): void => {
    const text = line(look, words, x, baseline, { size, weight: 'bold' });
    x += widthOf(text);
    shapes.push(text);
    const y = baseline + 0.4;
    if (blank) shapes.push(lines([x + BLANK_PADDING, y, x + blank - after, y], look.colours.muted, 0.25));
    x += blank;
  };
  write(guess, guessWidth, 5);
  for (const [i, part] of parts.entries()) write(part, i < parts.length - 1 ? BLANK : 0);
  return shapes;
}
