// The words round a sheet's grid: how to play, and the lines to write on.

import { playfulColour } from '../../../page/dice.js';
import type { Look } from '../../../page/look/look.js';
import { MM_PER_POINT, type Shape, WHITE } from '../../../page/page.js';
import { paragraph } from '../../../page/paragraph.js';
import { type Block, circle, lines, moved, stacked } from '../../../page/shapes.js';
import { label, line, measure, widthOf } from '../../../page/text.js';
import type { SheetKind } from './sheet-kind.js';

const STEP_GAP = 5;

/** A young child, and a sheet with little room, get the brief wording. */
export function howToPlay(look: Look, width: number, { patches, solo, junior }: SheetKind, brief: boolean): Block {
  const names = ['sheet.step1', 'sheet.step2', solo ? 'sheet.win' : 'sheet.step3'];
  const keys = names.with(1, patches ? 'sheet.step2.patches' : names[1]);
  const column = (width - 2 * STEP_GAP) / names.length;
  const style = { size: junior && !brief ? 11 : 9, leading: 1.27, emphasis: true };
  const texts = keys.map((key) => paragraph(look, look.say(brief || junior ? `${key}.brief` : key), column, style));
  const radius = Math.max(2.5, look.size(9) * MM_PER_POINT * 0.58);
  const shapes = names.map((key, i) => {
    const colour = playfulColour(look, i);
    const nameStyle = { size: 11, weight: 'heavy', colour, align: 'left', maxWidth: column - 3 * radius } as const;
    return moved(i * (column + STEP_GAP), 0, [
      circle(radius, radius, radius, { fill: colour }),
      label(look, i + 1, radius, radius, { size: 9, weight: 'heavy', colour: WHITE }),
      label(look, look.say(`${key}.name`), 2 * radius + 1.5, radius, nameStyle),
      moved(0, 2 * radius + 0.6, texts[i].shapes),
    ]);
  });
  return { shapes, height: 2 * radius + 0.6 + Math.max(...texts.map((text) => text.height)) };
}

/** Words, and a line to write on after them. Lines that `grow` share what is left of their row, in those parts. */
interface Field {
  words: string;
  blank: number;
  grow?: number;
  /** It stands on the line already. */
  filled?: string;
}

const FIELD = { size: 9.5, weight: 'bold' } as const;
const [BLANK, BLANK_PADDING, SHORTEST_LINE, FIELD_GAP] = [10, 1.2, 32, 4];

function widthOfFields(look: Look, fields: readonly Field[]): number {
  return fields.reduce((sum, { words, blank }) => sum + measure(look, words, FIELD) + blank, 0);
}

function fieldRow(look: Look, fields: readonly Field[], width: number): Block {
  const height = Math.max(6, look.size(FIELD.size) * MM_PER_POINT * 1.3);
  const blanks = fields.reduce((sum, { blank }) => sum + blank, 0);
  const spare = width - widthOfFields(look, fields);
  const wordsShare = Math.min(1, Math.max(1, width - blanks) / (width - spare - blanks));
  const parts = fields.reduce((sum, { grow = 0 }) => sum + grow, 0);
  const baseline = height - look.size(FIELD.size) * MM_PER_POINT * 0.28;
  const shapes: Shape[] = [];
  let x = 0;
  for (const [i, { words, blank, grow = 0, filled }] of fields.entries()) {
    const text = line(look, words, x, baseline, { ...FIELD, maxWidth: measure(look, words, FIELD) * wordsShare });
    const start = x + widthOf(text) + BLANK_PADDING;
    x += widthOf(text) + blank + (grow && (Math.max(0, spare) * grow) / parts);
    const end = x - (grow && i < fields.length - 1 ? FIELD_GAP : BLANK_PADDING);
    if (words) shapes.push(text);
    if (blank) shapes.push(lines([start, baseline + 0.4, end, baseline + 0.4], look.colours.muted, 0.25));
    const style = { size: 12, weight: 'heavy', maxWidth: end - start - 1 } as const;
    if (filled) shapes.push(line(look, filled, start + 1, baseline - 0.5, style));
  }
  return { shapes, height };
}

/** A table's names stand at its seats, so it has only a date to write. */
export function nameAndDate(look: Look, width: number, names: readonly string[] = []): Block {
  const name =
    names.length > 1
      ? { words: '', blank: 0, grow: 8 }
      : { words: look.say('card.name'), blank: SHORTEST_LINE, grow: 4, filled: names[0] };
  return fieldRow(look, [name, { words: look.say('card.date'), blank: SHORTEST_LINE, grow: 1 }], width);
}

/** A young child has no score to work out. Where both do not fit on a row, `bare` leaves out the guess. */
export function guessAndScore(look: Look, width: number, { solo, junior }: SheetKind, bare: boolean): Block {
  const guess = { words: look.say(solo ? 'sheet.guess.solo' : 'sheet.guess'), blank: SHORTEST_LINE, grow: 1 };
  if (junior) return fieldRow(look, [guess], width);
  const parts = look.say('sheet.score').split('{blank}');
  const score = parts.map((words, i) => ({ words: words.trim(), blank: i < parts.length - 1 ? BLANK : 0 }));
  const together = [guess, ...score];
  const rows = widthOfFields(look, together) <= width ? [together] : bare ? [score] : [[guess], score];
  return stacked(
    rows.map((fields) => fieldRow(look, fields, width)),
    1,
  );
}
