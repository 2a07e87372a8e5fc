// The words round a sheet's grid: how to play, and the lines to write on.

import { sumOf } from '../../../core/arithmetic.js';
import { die, playfulColour } from '../../../page/dice.js';
import { emptyStars } from '../../../page/drawing.js';
import type { Look } from '../../../page/look/look.js';
import type { Aside } from '../../../page/masthead.js';
import { MM_PER_POINT, type Shape, WHITE } from '../../../page/page.js';
import { fittedParagraph, paragraph } from '../../../page/paragraph.js';
import { type Block, circle, lines, moved, stacked } from '../../../page/shapes.js';
import { label, line, measure, widthOf } from '../../../page/text.js';
import type { Box } from '../../../raster/box.js';
import { labelPlate } from './counters.js';
import { hasShapes, isSolo, knownPlayers } from './ownership.js';
import type { SheetKind } from './sheet-kind.js';
import { type Strip, strip } from './strip.js';
import { trackEnd } from './turn-track.js';

const STEP_GAP = 4.5;

/** How much a sheet says of how to play. A `bare` one has nothing but what the game needs. */
export type Telling = 'full' | 'brief' | 'least' | 'none' | 'bare';

function diceRolled(look: Look, { dice }: SheetKind): string {
  return dice.length > 1 ? look.say('sheet.seatDice') : look.say('sheet.dice', { count: dice[0] });
}

/** The name of each step and its words. A sheet with little room gets the brief ones. */
function stepsOf(look: Look, kind: SheetKind, brief: boolean): [name: string, words: string][] {
  const { patches, junior, headers } = kind;
  const say = (key: string): string =>
    look.say(brief || junior ? `${key}.brief` : key, { dice: diceRolled(look, kind) });
  const more = {
    'sheet.step2.junior': junior,
    'sheet.step2.shapes': hasShapes(kind) && !brief,
    'sheet.hint.facing': !hasShapes(kind) && (knownPlayers(kind) ?? 1) > 1 && !brief,
    'sheet.step2.headers': headers && !brief && !junior,
  };
  const paint = [
    say(patches ? 'sheet.step2.patches' : 'sheet.step2'),
    ...Object.entries(more).flatMap(([key, applies]) => (applies ? look.say(key) : [])),
  ];
  const last = isSolo(kind) ? 'sheet.win' : 'sheet.step3';
  return [
    [look.say('sheet.step1.name'), say('sheet.step1')],
    [look.say('sheet.step2.name'), paint.join(' ')],
    [look.say(`${last}.name`), say(last)],
  ];
}

/** Two dice and their sum, which shows a child who cannot read what to do. */
function sumExample(look: Look, { junior }: SheetKind): Strip {
  const faces = junior ? [2, 3] : [3, 5];
  const [first, second] = faces.map((face) => ({ shapes: die(face, 0, -2.1, 4.2, look.colours.ink), width: 4.2 }));
  return strip(look, [first, '+', second, `= ${faces[0] + faces[1]}`], { size: 10, weight: 'heavy' });
}

/** Three columns, each about as wide as its words need to make them equally high, or in brief one paragraph. */
export function howToPlay(look: Look, width: number, kind: SheetKind, telling: Telling): Block {
  if (telling === 'none' || telling === 'bare') return { shapes: [], height: 0 };
  const brief = telling !== 'full';
  const steps = stepsOf(look, kind, brief);
  const style = { size: kind.junior && !brief ? 9.5 : 8.7, leading: 1.2, emphasis: true };
  if (telling === 'least') {
    const turn = look.say('sheet.least', { dice: diceRolled(look, kind) });
    return paragraph(look, isSolo(kind) ? turn : `${turn} ${look.say('sheet.least.help')}`, width, style);
  }
  if (brief) return paragraph(look, steps.map(([name, words]) => `*${name}:* ${words}`).join(' '), width, style);
  const weights = steps.map(([, words]) => words.length + 12);
  const perWeight = (width - 2 * STEP_GAP) / sumOf(weights);
  const radius = Math.max(2.3, look.size(9) * MM_PER_POINT * 0.58);
  let [next, height] = [0, 0];
  const shapes = steps.map(([name, words], i) => {
    const [x, column, colour] = [next, weights[i] * perWeight, playfulColour(look, i)];
    const text = paragraph(look, words, column, style);
    const badge = [
      circle(radius, 0, radius, { fill: colour }),
      label(look, i + 1, radius, 0, { size: 9, weight: 'heavy', colour: WHITE }),
    ];
    const example = i === 1 ? [{ shapes: [], width: 1 }, sumExample(look, kind)] : [];
    const heading = strip(
      look,
      [{ shapes: badge, width: 2 * radius }, name, ...example],
      { size: 11, weight: 'heading', colour },
      column + 3,
    );
    next += column + STEP_GAP;
    height = Math.max(height, text.height);
    return moved(x, radius, [...heading.shapes, moved(0, radius + 0.5, text.shapes)]);
  });
  return { shapes, height: 2 * radius + 0.5 + height };
}

/** Over the track: how the game is won. */
export function goal(look: Look, width: number, kind: SheetKind): Block {
  const { museum, late } = trackEnd(look, width);
  const numbers = look.say(kind.junior ? 'sheet.goal.small' : 'sheet.goal.under30');
  const key = knownPlayers(kind) ? 'sheet.goal.door' : 'sheet.goal.flag';
  const style = { size: 9, weight: 'bold', colour: look.colours.accent, leading: 1.2, emphasis: true } as const;
  const room = width - late - museum * 0.6;
  const full = `*${look.say('sheet.turns.museum')}* ${look.say(key, { numbers })}`;
  const brief = `*${look.say('sheet.turns')}.* ${look.say(`${key}.brief`, { numbers })}`;
  const { shapes, height } = paragraph(look, measure(look, full, style) <= room ? full : brief, room, style);
  return { shapes, height: height + 0.6 };
}

const CLUE = { size: 12, weight: 'bold', leading: 1.2 } as const;

/** One line or two, as a clue of that length is likely to need. */
export function clueHeight(look: Look, width: number, { clue }: SheetKind): number {
  const em = look.size(CLUE.size) * MM_PER_POINT;
  return Math.min(2, Math.ceil((clue * em * 0.5) / width)) * em * CLUE.leading;
}

export function clueBlock(look: Look, clue: string, width: number, height: number): Block {
  return fittedParagraph(look, clue, { width, height: height + 0.01 }, { ...CLUE, colour: look.colours.accent });
}

/** Words, and a line to write on after them. Lines that `grow` share what is left of their row, in those parts. */
interface Field {
  words: string;
  blank: number;
  grow?: number;
}

const FIELD = { size: 9.5, weight: 'bold' } as const;
const [BLANK, BLANK_PADDING, SHORTEST_LINE, FIELD_GAP] = [9, 1.2, 16, 4];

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
  for (const [i, { words, blank, grow = 0 }] of fields.entries()) {
    const text = line(look, words, x, baseline, { ...FIELD, maxWidth: measure(look, words, FIELD) * wordsShare });
    const start = x + widthOf(text) + BLANK_PADDING;
    x += widthOf(text) + blank + (grow && (Math.max(0, spare) * grow) / parts);
    const end = x - (grow && i < fields.length - 1 ? FIELD_GAP : BLANK_PADDING);
    if (words) shapes.push(text);
    if (blank) shapes.push(lines([start, baseline + 0.4, end, baseline + 0.4], look.colours.muted, 0.25));
  }
  return { shapes, height };
}

/** Beside the title. A child who plays alone is named here, and those of a table on the frame. */
export function nameAndDate(look: Look, width: number, names: readonly string[] = []): Aside {
  const asideWidth = width * 0.36;
  const row = (key: string): Block =>
    fieldRow(look, [{ words: look.say(key), blank: SHORTEST_LINE, grow: 1 }], asideWidth + BLANK_PADDING);
  const date = row('card.date');
  const style = { size: 13, weight: 'heavy', align: 'right', maxWidth: asideWidth } as const;
  const filled =
    names.length === 1 && names[0] ? [line(look, names[0], asideWidth, date.height - 0.2, style)] : undefined;
  const name = filled || names.length > 1 ? { ...date, shapes: filled ?? [] } : row('card.name');
  return { shapes: stacked([name, date], 0).shapes, width: asideWidth };
}

/** The painting's label, on which the players write what they found. A count of spaces may end it. */
export function paintingLabel(look: Look, box: Box, kind: SheetKind, spaces?: number): Shape[] {
  const guess = {
    words: look.say(isSolo(kind) ? 'sheet.guess.solo' : 'sheet.guess'),
    blank: SHORTEST_LINE,
    grow: 1,
  };
  const count = spaces ? [{ words: look.say('sheet.spacesToPaint', { count: spaces }), blank: 0 }] : [];
  const { shapes, height } = fieldRow(look, [guess, ...count], box.width - 9);
  return [...labelPlate(look, box), moved(box.x + 4.5, box.y + box.height - height - 0.9, shapes)];
}

/** One star for a win, and the scores for two and for three. */
export function starsStrip(look: Look, stars: readonly number[]): Strip {
  const size = 5;
  const empty = (count: number): Strip => ({
    shapes: emptyStars(look, count, count > 1 ? 2 : 0, -0.2, size),
    width: count * size + (count > 1 ? 1.4 : -0.6),
  });
  const scores = stars.flatMap((score, i) => [empty(i + 2), look.say('sheet.stars.from', { score })]);
  return strip(look, [empty(1), look.say('sheet.stars.win'), ...scores], FIELD);
}

function scoreFields(look: Look): Field[] {
  const parts = look.say('sheet.score').split('{blank}');
  return parts.map((words, i) => ({ words: words.trim(), blank: i < parts.length - 1 ? BLANK : 0 }));
}

export const starsWidth = (look: Look): number => starsStrip(look, [88, 88]).width;

export function starsFitByScore(look: Look, width: number): boolean {
  return widthOfFields(look, scoreFields(look)) + starsWidth(look) + 1 <= width;
}

/** Its blanks are written in the gap above it. */
export function scoreLine(look: Look, width: number): Block {
  const { shapes, height } = fieldRow(look, scoreFields(look), width);
  const lift = height - look.size(FIELD.size) * MM_PER_POINT * 1.3;
  return { shapes: [moved(0, -lift, shapes)], height: height - lift };
}
