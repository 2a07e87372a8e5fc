// Draws a grid's numbers, each with the sign of its owner, and the headers beside them.

import { type Crayon, crayonAt } from '../../../core/crayons.js';
import type { Look } from '../../../page/look/look.js';
import type { Colour } from '../../../page/look/template.js';
import { type Shape, type Turn, WHITE } from '../../../page/page.js';
import { circle, rect, recurring, remembered } from '../../../page/shapes.js';
import { label, points } from '../../../page/text.js';
import type { NumberedSquare, Side } from '../puzzle.js';
import { crayonMark } from './crayon-key.js';
import {
  hasShapes,
  isSolo,
  ownerColour,
  ownerShape,
  ownershipOf,
  PUBLISHED_SEATING,
  type Seating,
} from './ownership.js';

/** In ems. */
const [UNDERLINE_DROP, UNDERLINE_WIDTH] = [0.16, 0.07];
/** In cells. */
const [MARK, MARK_GAP, SHAPE] = [0.23, 0.055, 0.84];
/** Upside down, these read as other numbers. */
const MISREAD = { upright: /^[69]$/, turned: /^[01][69]$/ };

/** A number that may be turned has a leading zero, as on the published sheets. */
export function numberText(number: number, upright = false): string {
  return `${number}`.padStart(upright ? 1 : 2, '0');
}

export interface Grid {
  /** The top left corner of the first cell. */
  x: number;
  y: number;
  cell: number;
}

export interface NumbersStyle {
  /** The size of the numbers, in the grid's units. */
  em: number;
  seating?: Seating;
  /** Those that have marks. */
  crayons?: readonly Crayon[];
}

export type NumbersDrawer = (
  squares: readonly NumberedSquare[],
  more?: {
    colours?: readonly string[];
    /** A colour for single cells, in place of their owner's. */
    colourAt?(row: number, column: number): Colour | undefined;
  },
) => Shape[];

/** Each number and each mark is drawn once, about the origin, and then only moved to its cells. */
export function numbersDrawer(look: Look, { x, y, cell }: Grid, style: NumbersStyle): NumbersDrawer {
  const { em, seating = PUBLISHED_SEATING, crayons = [] } = style;
  const { ink, muted } = look.colours;
  const font = look.fontFor('0123456789', 'bold');
  const [marked, shaped, capitals] = [crayons.length > 1, hasShapes(seating), font.capHeight * em];
  const isLined = !shaped && !isSolo(seating);
  // The mark, the digits and the underline are centred together. In a shape, the mark sits on its outline.
  const stack = (marked ? (MARK + MARK_GAP) * cell : 0) + capitals - (isLined ? UNDERLINE_DROP * em : 0);
  const baseline = shaped ? capitals / 2 + (marked ? 0.045 * cell : 0) : stack / 2;
  const markAt = shaped ? -0.32 * cell : baseline - capitals - (MARK_GAP + MARK / 2) * cell;
  const turned = (turn: Turn, shapes: Shape[]): Shape[] => [{ kind: 'group', shapes, turn }];
  const drawNumber = (number: number, side: Side, colour?: Colour): Shape[] => {
    const { turn, owner } = ownershipOf(seating, side);
    const own = colour ?? (owner === undefined ? undefined : ownerColour(look, owner));
    const text = numberText(number, seating.upright);
    const width = font.shape(text).width * em;
    // A child would take a coloured number for its crayon.
    const fill = colour ?? (marked ? ink : (own ?? ink));
    const shapes: Shape[] = [{ kind: 'text', text, x: -width / 2, y: baseline, font, size: em, fill, turn: 0 }];
    if (isLined || (shaped && MISREAD[seating.upright ? 'upright' : 'turned'].test(text))) {
      const [length, drop] = isLined ? [em, UNDERLINE_DROP] : [Math.min(width, em * 0.7), UNDERLINE_DROP * 0.7];
      const box = { x: -length / 2, y: baseline + (drop - UNDERLINE_WIDTH / 2) * em, width: length };
      shapes.push(rect({ ...box, height: UNDERLINE_WIDTH * em }, { fill: own ?? ink }));
    }
    return turned(turn, shapes);
  };
  const drawMark = (crayon: Crayon, side: Side): Shape[] =>
    turned(ownershipOf(seating, side).turn, [
      ...(shaped ? [circle(0, markAt, 0.135 * cell, { fill: WHITE })] : []),
      crayonMark(crayon, 0, markAt, MARK * cell * (shaped ? 0.92 : 1), ink),
    ]);
  const drawShape = (side: Side): Shape[] | undefined => {
    const { turn, owner } = ownershipOf(seating, side);
    if (!shaped || owner === undefined) return undefined;
    const pen = { stroke: ownerColour(look, owner) ?? muted, lineWidth: cell * 0.022 };
    return turned(turn, [ownerShape(owner, 0, 0, SHAPE * cell, pen)]);
  };
  const facing = remembered((side: Side) => ({
    outline: drawShape(side),
    numbers: remembered((number: number) => drawNumber(number, side)),
    marks: remembered((crayon: Crayon) => drawMark(crayon, side)),
  }));
  return (squares, { colours, colourAt } = {}) => {
    const shapes: Shape[] = [];
    for (const { row, column, number, side } of squares) {
      const { outline, numbers, marks } = facing(side);
      const middleX = x + (column + 0.5) * cell;
      const middleY = y + (row + 0.5) * cell;
      const colour = colourAt?.(row, column);
      if (outline) shapes.push(recurring(outline, middleX, middleY));
      shapes.push(recurring(colour ? drawNumber(number, side, colour) : numbers(number), middleX, middleY));
      const crayon = marked && colours && crayonAt(colours, row, column);
      if (!crayon) continue;
      // Saved decoys may have crayons that the picture lacks, and so the key too.
      const listed = crayons.includes(crayon) ? crayon : crayons[crayon.charCodeAt(0) % crayons.length];
      shapes.push(recurring(marks(listed), middleX, middleY));
    }
    return shapes;
  };
}

/** Headers stand in a band of this width above the grid and to its left. Most sheets have the same ones. */
export function headersDrawer(
  look: Look,
  { x, y, cell }: Grid,
  band: number,
): (rowHeaders: readonly number[], columnHeaders: readonly number[]) => Shape[] {
  const size = points(Math.min(4.65, band * 0.68, cell * 0.55));
  const style = { size, weight: 'heavy', colour: look.colours.accent, maxWidth: band * 0.87 } as const;
  const edge = (place: (along: number) => [number, number]) =>
    remembered((headers: string) =>
      recurring(headers.split(',').map((header, i) => label(look, header, ...place((i + 0.5) * cell), style))),
    );
  const top = edge((along) => [x + along, y - band / 2]);
  const left = edge((along) => [x - band / 2 - 0.1, y + along]);
  return (rowHeaders, columnHeaders) => [top(columnHeaders.join()), left(rowHeaders.join())];
}
