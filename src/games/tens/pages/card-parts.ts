// The parts of a card round its squares: header, tracker, Score table or medals, totals and reminder.

import { sumOf } from '../../../core/arithmetic.js';
import { die, playfulColour } from '../../../page/dice.js';
import type { Look } from '../../../page/look/look.js';
import { type Shape, type Text, WHITE } from '../../../page/page.js';
import { fittedParagraph } from '../../../page/paragraph.js';
import { circle, gridLines, lines, moved, range, rect } from '../../../page/shapes.js';
import { label, line, measure, points, widthOf } from '../../../page/text.js';
import type { Box, Size } from '../../../raster/box.js';
import { LINE_LENGTH, MAX_PLAY_AREA_POINTS, ROUNDS, type Scorecard } from '../card.js';
import { type Challenge, MEDAL_PERCENT, type MedalTargets } from '../challenge.js';
import { linesOf, runsInLine, type Score } from '../score.js';
import { type CardPlan, POINT_BLANKS, textOnCard } from './card-plan.js';
import { squaresGrid } from './squares.js';

/** A part's name above its box, and a hint beside the name. */
export function partHeading(look: Look, plan: CardPlan, box: Box, key: string, hint?: string): Shape[] {
  const { accent, muted } = look.colours;
  const baseline = box.y - plan.type.heading * 0.16;
  const maxWidth = hint ? box.width * 0.45 : box.width;
  const name = line(look, look.say(key), box.x, baseline, {
    size: plan.type.heading,
    weight: 'heavy',
    colour: accent,
    maxWidth,
  });
  if (!hint) return [name];
  const indent = widthOf(name) + 2;
  const style = { size: plan.type.small - 0.5, colour: muted, maxWidth: box.width - indent };
  return [name, line(look, hint, box.x + indent, baseline, style)];
}

function bonusSpot({ header }: CardPlan): { x: number; y: number; radius: number } {
  const radius = header.height / 2 - 0.3;
  return { x: header.x + header.width - radius, y: header.height / 2, radius };
}

/** On an upright scorecard, the title leaves this much to the medals for playing alone. */
const SOLO_WIDTH = 39;

/** The title, which is the game's name unless the cards have their own, and what kind of card this is. */
export function cardTitle(look: Look, plan: CardPlan, own?: string, challenge?: string): Shape[] {
  const { header, wide } = plan;
  const title = own ?? look.say('tens.name');
  const kind = challenge ?? (own && wide ? look.say('tens.name') : undefined);
  const style = { size: plan.type.heading + 1, weight: 'heavy', colour: look.colours.accent } as const;
  const set = (top: number, room: Size, size: number): Shape => {
    const block = fittedParagraph(look, title, room, { size, weight: 'heavy', leading: 1.16 });
    return moved(header.x, top + (room.height - block.height) / 2, block.shapes);
  };
  if (wide) {
    const width = header.width * 0.42;
    if (!kind) return [set(1, { width, height: 12 }, 24)];
    return [line(look, kind, header.x, 3.4, { ...style, maxWidth: width }), set(4.2, { width, height: 8.6 }, 20)];
  }
  const room = bonusSpot(plan).x - header.x - header.height / 2 - 2;
  const width = kind ? Math.max(room * 0.4, room - measure(look, kind, style) - 2) : room - SOLO_WIDTH;
  const shapes = [set(-0.2, { width, height: 6.2 }, 15)];
  if (!kind) return shapes;
  const indent = Math.min(width, measure(look, title, { size: 15, weight: 'heavy' })) + 2;
  return [...shapes, line(look, kind, header.x + indent, 4.6, { ...style, maxWidth: room - indent })];
}

function bonusCaption(look: Look, plan: CardPlan): Text {
  const { header, wide, type } = plan;
  const spot = bonusSpot(plan);
  const style = { size: type.heading, weight: 'heavy', colour: look.colours.accent, align: 'right' } as const;
  const y = wide ? spot.y + type.heading * 0.125 : header.height - 0.6;
  return line(look, look.say('card.bonus'), spot.x - spot.radius - 1.5, y, { ...style, maxWidth: header.width * 0.22 });
}

export function bonusRing(look: Look, plan: CardPlan): Shape[] {
  const { x, y, radius } = bonusSpot(plan);
  return [bonusCaption(look, plan), circle(x, y, radius, { stroke: look.colours.accent, lineWidth: 0.6 })];
}

const METALS = { bronze: '#b0692d', silver: '#7d8791', gold: '#d9a400' } as const;
const MEDALS = Object.keys(METALS) as (keyof MedalTargets)[];

function medal(look: Look, metal: keyof MedalTargets, x: number, y: number, radius: number): Shape {
  // A template without tints is meant for black ink alone.
  const colour = look.template.shade > 0 ? METALS[metal] : look.colours.accent;
  return circle(x, y, radius * 0.94, { fill: look.tint(colour, 2.5), stroke: colour, lineWidth: radius * 0.1 });
}

export function nameLine(look: Look, plan: CardPlan, beforeTargets: boolean): Shape[] {
  const { header, wide, type } = plan;
  const [left, right] = [wide ? plan.tracker.x : header.x, bonusCaption(look, plan).x - 3];
  const y = wide && beforeTargets ? 4 : header.height - 0.6;
  const name = line(look, look.say('card.name'), left, y, {
    size: type.heading,
    weight: 'heavy',
    colour: look.colours.accent,
  });
  return [name, lines([left + widthOf(name) + 1.5, y + 0.3, right, y + 0.3], look.colours.muted, 0.25)];
}

/** The medals for playing alone: under the name on a wide card, and beside the title on an upright one. */
export function soloMedals(look: Look, plan: CardPlan, targets: MedalTargets): Shape[] {
  const { header, wide, type } = plan;
  const [radius, y] = wide ? [3.4, header.height - 2] : [2.7, 4];
  const [width, right] = [2.1 * radius * MEDALS.length, bonusSpot(plan).x - header.height / 2 - 1.5];
  const style = {
    size: type.heading,
    weight: 'heavy',
    colour: look.colours.accent,
    maxWidth: wide ? 50 : SOLO_WIDTH - width - 1,
  } as const;
  const words = line(look, look.say('card.alone'), 0, y, style);
  const x = wide ? plan.tracker.x : right - width - widthOf(words) - 1;
  const discs = MEDALS.flatMap((metal, i) => {
    const middle = [x + widthOf(words) + 1 + (2.1 * i + 1.05) * radius, y - radius * 0.36] as const;
    return [
      medal(look, metal, ...middle, radius),
      label(look, targets[metal], ...middle, { size: points(radius * 1.05), weight: 'heavy' }),
    ];
  });
  return [{ ...words, x }, ...discs];
}

export function bonusNumber(look: Look, plan: CardPlan, bonus: number): Shape {
  const { x, y, radius } = bonusSpot(plan);
  return label(look, bonus, x, y, { size: points(radius * 1.3), weight: 'heavy' });
}

export function emptyTracker(look: Look, plan: CardPlan): Shape[] {
  const { tracker } = plan;
  const style = { size: plan.type.small - 1.5, weight: 'bold', colour: look.colours.muted, align: 'left' } as const;
  return [
    ...partHeading(look, plan, tracker, 'card.tracker'),
    ...squaresGrid(look, tracker, 2, ROUNDS),
    ...range(ROUNDS).map((i) =>
      label(
        look,
        i + 1,
        tracker.x + (i * tracker.width) / ROUNDS + 0.7,
        tracker.y + 0.7 + look.size(style.size) * 0.15,
        style,
      ),
    ),
  ];
}

/** One of a challenge card's dice, which stand where the tracker would, a roll to a column. */
export function rolledDie(look: Look, { tracker }: CardPlan, place: number, face: number): Shape[] {
  const [column, row, height] = [Math.floor(place / 2), place % 2, tracker.height / 2];
  const side = Math.min(tracker.width / ROUNDS, height) * 0.86;
  const x = tracker.x + (column * (tracker.width - side)) / (ROUNDS - 1);
  return die(face, x, tracker.y + row * height + (height - side) / 2, side, look.colours.ink);
}

export function columnNumbers(look: Look, plan: CardPlan): Shape[] {
  const { playArea, type } = plan;
  const side = playArea.width / LINE_LENGTH;
  return range(LINE_LENGTH).map((i) => {
    const style = { size: type.small + 0.5, weight: 'heavy', colour: playfulColour(look, i) } as const;
    return label(look, i + 1, playArea.x + (i + 0.5) * side, playArea.y - plan.columnNumbers * 0.62, style);
  });
}

const SCORE_COLUMNS = 20;

export function scoreTable(look: Look, plan: CardPlan): Shape[] {
  const { accent, line: rule } = look.colours;
  const box = plan.scoreTable;
  const rows = Math.ceil(MAX_PLAY_AREA_POINTS / SCORE_COLUMNS);
  const [width, height] = [box.width / SCORE_COLUMNS, box.height / rows];
  // No score reaches 100, so that is left out where it cannot shrink to fit.
  const fitsAll = measure(look, '100', { size: 0, weight: 'heavy' }) <= width * 0.86;
  const numbers = range(rows * SCORE_COLUMNS - (fitsAll ? 0 : 1)).map((i) => {
    const weight = (i + 1) % 10 ? 'regular' : 'heavy';
    const style = { size: Math.min(plan.type.small, points(width * 0.55)), weight, maxWidth: width * 0.86 } as const;
    const [row, column] = [Math.floor(i / SCORE_COLUMNS), i % SCORE_COLUMNS];
    return label(look, i + 1, box.x + (column + 0.5) * width, box.y + (row + 0.5) * height, style);
  });
  return [
    ...partHeading(look, plan, box, 'card.scoreTable', look.say('card.scoreTable.hint')),
    ...[9, 19].map((column) => rect({ ...box, x: box.x + column * width, width }, { fill: look.tint(accent, 1.4) })),
    gridLines(box, rows, 1, rule, 0.12),
    rect(box, { stroke: rule, lineWidth: 0.25 }),
    ...numbers,
  ];
}

/** Boxes for the Play Area, the end bonuses and the total: empty, or holding `score`. */
export function totals(look: Look, plan: CardPlan, advanced: boolean, score?: Score): Shape[] {
  const { accent, ink, muted } = look.colours;
  const { totals: box, wide, type } = plan;
  const parts = [
    'playArea',
    'reserve',
    ...(advanced ? (['highlighted', 'smallBoxes'] as const) : []),
    'total',
  ] as const;
  const [signWidth, captionHeight] = wide ? [5, 4] : [3.6, 3.9];
  const step = (wide ? box.width + signWidth : box.height) / parts.length;
  const width = (wide ? step : box.width) - signWidth;
  const captions = parts.map((part) => look.say(`card.${part}`));
  const captionRoom = wide ? width + 1 : box.width;
  const widest = Math.max(...captions.map((caption) => measure(look, caption, { size: type.small, weight: 'heavy' })));
  const size = type.small * Math.min(1, captionRoom / widest);
  return parts.flatMap((part, i): Shape[] => {
    const field = wide
      ? { x: box.x + i * step, y: box.y + captionHeight, width, height: box.height - captionHeight }
      : { x: box.x + signWidth, y: box.y + i * step + captionHeight, width, height: step - captionHeight };
    const [middleX, middleY] = [field.x + width / 2, field.y + field.height / 2];
    const isTotal = part === 'total';
    const border = isTotal ? { stroke: accent, lineWidth: 0.6 } : { stroke: muted, lineWidth: 0.25 };
    const signStyle = { size: type.heading + 1, weight: 'heavy', colour: muted } as const;
    const captionStyle = { size, weight: isTotal ? 'heavy' : 'bold', colour: isTotal ? accent : ink } as const;
    // A long caption starts over the sign.
    const overhang = wide ? 0 : Math.max(0, measure(look, captions[i], captionStyle) - width);
    return [
      line(look, captions[i], field.x - Math.min(overhang, signWidth), field.y - 0.9, {
        ...captionStyle,
        maxWidth: captionRoom,
      }),
      rect(field, { ...border, fill: isTotal ? look.tint(accent) : WHITE }, 1.2),
      ...(i > 0 ? [label(look, isTotal ? '=' : '+', field.x - signWidth / 2 - 0.1, middleY, signStyle)] : []),
      ...(score ? [label(look, score[part], middleX, middleY, { size: type.heading * 1.6, weight: 'heavy' })] : []),
    ];
  });
}

export function textIn(look: Look, plan: CardPlan, texts: string[], box = plan.reminder): Shape {
  return moved(box.x, box.y, textOnCard(look, texts, box.width, plan.type.small, box.height).shapes);
}

/** What each row scores, and each column: `Row 2: 4+6, 6+4 · 4 points`, with the Bonus # in bold. */
export function linesExplained(look: Look, plan: CardPlan, card: Scorecard): Shape[] {
  const numberOf = (number: number): string => (number === card.bonus ? `*${number}*` : `${number}`);
  const [rows, columns] = (['row', 'column'] as const).map((edge) =>
    linesOf(card, edge).map((numbers, i) => {
      const runs = runsInLine(numbers, card.bonus);
      const sums = runs.map(({ start, end }) => numbers.slice(start, end).map(numberOf).join('+')).join(', ');
      const points = look.say('rules.points', { count: sumOf(runs.map((run) => run.points)) }).replace(' ', '\u00a0');
      return look.say(`challenge.${edge}`, { number: i + 1, runs: sums ? `${sums} · ${points}` : '–' });
    }),
  );
  const box = plan.reminder;
  const half = { ...box, width: box.width / 2 - 1, height: box.height * 0.78 };
  const foot = { ...box, y: box.y + box.height * 0.8, height: box.height * 0.2 };
  return [
    textIn(look, plan, rows, half),
    textIn(look, plan, columns, { ...half, x: box.x + box.width / 2 }),
    textIn(look, plan, [look.say('challenge.key', POINT_BLANKS)], foot),
  ];
}

const STAR_POINTS = 12;

export function bestName(look: Look, { proven }: Challenge): string {
  return look.say(proven ? 'challenge.proven' : 'challenge.unproven');
}

/** The targets of a challenge card stand where a scorecard has its Score table. */
export function medals(look: Look, plan: CardPlan, challenge: Challenge): Shape[] {
  const { accent } = look.colours;
  const box = plan.scoreTable;
  const captionHeight = plan.type.heading * 0.55;
  const radius = (box.height - captionHeight) / 2 - 0.8;
  const step = box.width / 4;
  const y = box.y + 0.6 + radius;
  const target = (place: number, score: number, caption: string): Shape[] => {
    const x = box.x + (place + 0.5) * step;
    const style = { size: plan.type.heading, weight: 'bold', maxWidth: step - 1 } as const;
    return [
      label(look, caption, x, box.y + box.height - captionHeight / 2, style),
      label(look, score, x, y, { size: points(radius * 0.85), weight: 'heavy', maxWidth: radius * 1.2 }),
    ];
  };
  const discs = MEDALS.flatMap((metal, i) => [
    medal(look, metal, box.x + (i + 0.5) * step, y, radius),
    ...target(i, challenge.targets[metal], look.say(`challenge.${metal}`)),
  ]);
  const star = range(2 * STAR_POINTS).flatMap((i) => {
    const [angle, reach] = [(i * Math.PI) / STAR_POINTS, radius * (i % 2 ? 0.8 : 1)];
    return [box.x + 3.5 * step + reach * Math.sin(angle), y - reach * Math.cos(angle)];
  });
  return [
    ...partHeading(look, plan, box, 'challenge.targets', look.say('challenge.method', { ...MEDAL_PERCENT })),
    ...discs,
    { kind: 'polygon', points: star, fill: look.tint(accent, 1.5), stroke: accent, lineWidth: 0.45 },
    ...target(3, challenge.best, bestName(look, challenge)),
  ];
}
