// The squares of a scorecard: the Play Area and the Reserve, empty or filled in.

import type { Look } from '../../../page/look/look.js';
import { MM_PER_POINT, type Shape, WHITE } from '../../../page/page.js';
import { gridLines, inset, rect, square } from '../../../page/shapes.js';
import { label, points } from '../../../page/text.js';
import type { Box } from '../../../raster/box.js';
import { LINE_LENGTH, numberAt, POSITIONS, type Position, type Scorecard, type Setup } from '../card.js';
import { scoreCard } from '../score.js';

/** A small box as a share of its square, and its number as a share of the box. */
const [SMALL_BOX, SMALL_NUMBER] = [0.3, 0.85];

/** The least side of a Play Area whose small boxes hold their numbers at the floor. */
export function sideForSmallBoxes(look: Look): number {
  return (LINE_LENGTH * look.floors.type * MM_PER_POINT) / (SMALL_BOX * SMALL_NUMBER);
}

export function squareAt(area: Box, [row, column]: Position): Box {
  const side = area.width / LINE_LENGTH;
  return square(area.x + (column - 1) * side, area.y + (row - 1) * side, side);
}

export function squaresGrid(look: Look, box: Box, rows: number, columns: number): Shape[] {
  const { ink, muted } = look.colours;
  return [gridLines(box, rows, columns, muted, 0.25), rect(box, { stroke: ink, lineWidth: 0.5 })];
}

export function written(look: Look, number: number, box: Box): Shape {
  const style = { size: points(Math.min(box.width, box.height) * 0.46), weight: 'heavy' } as const;
  return label(look, number, box.x + box.width / 2, box.y + box.height / 2, style);
}

/** `smallBoxes` draws the box in every square; the set-up says which of them hold a number. */
export function playArea(look: Look, area: Box, smallBoxes: boolean, setup?: Setup): Shape[] {
  const { accent, line } = look.colours;
  const side = area.width / LINE_LENGTH;
  const smallBoxAt = (position: Position): Box => {
    const { x, y } = squareAt(area, position);
    return square(x, y, side * SMALL_BOX);
  };
  const highlighted = (setup?.highlighted ?? []).map((position) => squareAt(area, position));
  const numbered = (setup?.smallBoxes ?? []).flatMap((position, i): Shape[] => {
    const box = smallBoxAt(position);
    const style = { size: points(box.width * SMALL_NUMBER), weight: 'heavy', colour: WHITE } as const;
    return [rect(box, { fill: accent }), label(look, i + 1, box.x + box.width / 2, box.y + box.width / 2, style)];
  });
  return [
    ...highlighted.map((box) => rect(box, { fill: look.tint(accent, 1.6) })),
    ...(smallBoxes ? POSITIONS.map((at) => rect(smallBoxAt(at), { fill: WHITE, stroke: line, lineWidth: 0.2 })) : []),
    ...squaresGrid(look, area, LINE_LENGTH, LINE_LENGTH),
    ...highlighted.map((box) => rect(inset(box, side * 0.02), { stroke: accent, lineWidth: side * 0.07 })),
    ...numbered,
  ];
}

/** A ring from `first` to `last`. Rings that overlap in one line differ in `width`, and those that cross in colour. */
export function runRing(look: Look, first: Box, last: Box, width: number): Shape {
  const spanned = { ...first, width: last.x + last.width - first.x, height: last.y + last.height - first.y };
  const stroke = first.y === last.y ? look.colours.paint : look.colours.muted;
  const ink = { stroke, lineWidth: first.width * 0.024 };
  return rect(inset(spanned, (first.width * (1 - width)) / 2), ink, (first.width * width) / 2);
}

export const RING_WIDTHS = [0.5, 0.68];

/** A ring round every run of ten. */
export function runRings(look: Look, area: Box, card: Scorecard): Shape[] {
  return scoreCard(card).runs.map(({ squares }) => {
    const [first, last] = [squares[0], squares[squares.length - 1]];
    const start = first[0] === last[0] ? first[1] : first[0];
    return runRing(look, squareAt(area, first), squareAt(area, last), RING_WIDTHS[(start + 1) % 2]);
  });
}

export function filledPlayArea(look: Look, area: Box, card: Scorecard): Shape[] {
  return POSITIONS.map((at) => written(look, numberAt(card, at), squareAt(area, at)));
}

/** The line of four runs along the longer side of its box. */
export function reserve(look: Look, box: Box, numbers: readonly number[] = []): Shape[] {
  const upright = box.height > box.width;
  const side = Math.min(box.width, box.height);
  return [
    ...squaresGrid(look, box, upright ? LINE_LENGTH : 1, upright ? 1 : LINE_LENGTH),
    ...numbers.map((number, i) =>
      written(look, number, square(box.x + (upright ? 0 : i * side), box.y + (upright ? i * side : 0), side)),
    ),
  ];
}

/** How a filled card reads aloud. */
export function describeSolution(look: Look, card: Scorecard): string {
  const rows = card.playArea.map((row) => row.join(' ')).join(', ');
  return look.say('challenge.solution', { rows, reserve: card.reserve.join(' ') });
}
