// Draws a grid's numbers, each with the sign of its owner, and the headers beside them.

import { type Colours, type Crayon, crayonAt } from '../../../core/crayons.js';
import type { Look } from '../../../page/look/look.js';
import type { Colour } from '../../../page/look/template.js';
import { type Polygon, type Shape, TURNS, type Turn } from '../../../page/page.js';
import { rect, recurring, remembered } from '../../../page/shapes.js';
import { label, points } from '../../../page/text.js';
import type { Box } from '../../../raster/box.js';
import type { NumberedSquare, Side } from '../puzzle.js';
import { crayonMark } from './crayon-key.js';

/** How text is turned to read upright from each side. */
export const SIDE_TURNS: Record<Side, Turn> = { B: 0, L: 90, T: 180, R: 270 };
const COLOUR_KEYS = { B: 'bottom', L: 'left', T: 'top', R: 'right' } as const;
/** In ems. */
const [UNDERLINE_DROP, UNDERLINE_WIDTH] = [0.16, 0.07];
/** In cells. An arrow's tip stops short of the border. */
const [MARK, MARK_GAP, ARROW_WIDTH, ARROW_TIP] = [0.23, 0.055, 0.3, 0.435];
const ARROW_DEPTH = 0.4;

export function sideColour(look: Look, side: Side): Colour | undefined {
  return look.colours[COLOUR_KEYS[side]];
}

/** One step towards a side. */
export function towards(side: Side): [x: number, y: number] {
  const [cos, sin] = TURNS[SIDE_TURNS[side]];
  return [-sin, cos];
}

/** Its tip is at x, y. */
export function arrowTo(side: Side, x: number, y: number, width: number, fill: Colour): Polygon {
  const [dx, dy] = towards(side);
  const [baseX, baseY, half] = [x - dx * width * ARROW_DEPTH, y - dy * width * ARROW_DEPTH, width / 2];
  const corners = [baseX + dy * half, baseY + dx * half, baseX - dy * half, baseY - dx * half];
  return { kind: 'polygon', points: [x, y, ...corners], fill };
}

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

/** Numbers are turned and underlined, or upright with an arrow. One player, who owns them all, needs no arrows. */
export type Owners = 'lines' | 'arrows' | 'unmarked';

/** How a number that faces one side is drawn. All is placed from the middle of its cell. */
interface Way {
  turn: Turn;
  /** The middle of the number's baseline. */
  foot: [x: number, y: number];
  mark: [x: number, y: number];
  underline?: Box;
  arrowTip?: [x: number, y: number];
}

/** The mark, the digits and the underline are centred together. */
function turnedWay(side: Side, capitals: number, em: number, mark: number, gap: number): Way {
  const [dx, dy] = towards(side);
  const baseline = (mark + gap + capitals - UNDERLINE_DROP * em) / 2;
  const [over, under] = [baseline - capitals - gap - mark / 2, baseline + UNDERLINE_DROP * em];
  const [width, height] = dy ? [em, UNDERLINE_WIDTH * em] : [UNDERLINE_WIDTH * em, em];
  return {
    turn: SIDE_TURNS[side],
    foot: [dx * baseline, dy * baseline],
    mark: [dx * over, dy * over],
    underline: { x: dx * under - width / 2, y: dy * under - height / 2, width, height },
  };
}

/** The number makes way for its arrow, and the mark keeps to the far side of it. */
function uprightWay(side: Side | undefined, capitals: number, cell: number, mark: number, gap: number): Way {
  const [dx, dy] = side ? towards(side) : [0, 0];
  const giveWay = (cell * ARROW_WIDTH * ARROW_DEPTH) / 2 + cell * 0.02;
  const [x, y, markBelow] = [-dx * giveWay, -dy * giveWay, side === 'T' ? 1 : -1];
  return {
    turn: 0,
    foot: [x, y + (capitals - markBelow * (mark + gap)) / 2],
    mark: [x, y + (markBelow * (capitals + gap)) / 2],
    arrowTip: side && [dx * ARROW_TIP * cell, dy * ARROW_TIP * cell],
  };
}

export interface NumbersStyle {
  /** The size of the numbers, in the grid's units. */
  em: number;
  owners?: Owners;
  /** Each number has the mark of a crayon. */
  marked?: boolean;
}

export type NumbersDrawer = (
  squares: readonly NumberedSquare[],
  more?: {
    crayons?: Colours;
    /** A colour for single cells, in place of their side's. */
    colourAt?(row: number, column: number): Colour | undefined;
  },
) => Shape[];

/** Each number and each mark is drawn once, about the origin, and then only moved to its cells. */
export function numbersDrawer(look: Look, { x, y, cell }: Grid, style: NumbersStyle): NumbersDrawer {
  const { em, owners = 'lines', marked } = style;
  const { ink } = look.colours;
  const font = look.fontFor('0123456789', 'bold');
  const [capitals, markSize, gap] = [font.capHeight * em, marked ? MARK * cell : 0, marked ? MARK_GAP * cell : 0];
  const drawNumber = (number: number, side: Side, way: Way, fill = sideColour(look, side) ?? ink): Shape[] => {
    const { turn, foot, underline, arrowTip } = way;
    const text = numberText(number, owners !== 'lines');
    const [x, y] = TURNS[turn].map((part, axis) => foot[axis] - (part * font.shape(text).width * em) / 2);
    // A child would take a coloured number for its crayon.
    const shapes: Shape[] = [{ kind: 'text', text, x, y, font, size: em, fill: marked ? ink : fill, turn }];
    if (underline) shapes.push(rect(underline, { fill }));
    if (arrowTip) shapes.push(arrowTo(side, ...arrowTip, ARROW_WIDTH * cell, fill));
    return shapes;
  };
  const facing = remembered((side: Side) => {
    const way =
      owners === 'lines'
        ? turnedWay(side, capitals, em, markSize, gap)
        : uprightWay(owners === 'arrows' ? side : undefined, capitals, cell, markSize, gap);
    return {
      way,
      numbers: remembered((number: number) => drawNumber(number, side, way)),
      marks: remembered((crayon: Crayon) => [crayonMark(crayon, ...way.mark, markSize, ink)]),
    };
  });
  return (squares, { crayons, colourAt } = {}) => {
    const shapes: Shape[] = [];
    for (const { row, column, number, side } of squares) {
      const { way, numbers, marks } = facing(side);
      const middleX = x + (column + 0.5) * cell;
      const middleY = y + (row + 0.5) * cell;
      const fill = colourAt?.(row, column);
      shapes.push(recurring(fill ? drawNumber(number, side, way, fill) : numbers(number), middleX, middleY));
      const crayon = crayons && crayonAt(crayons, row, column);
      if (crayon) shapes.push(recurring(marks(crayon), middleX, middleY));
    }
    return shapes;
  };
}

/** Headers stand in a band of this width above the grid and to its left. Most sheets have the same ones. */
export function headersDrawer(
  look: Look,
  { x, y, cell }: Grid,
  band: number,
  [rowColour, columnColour] = [look.colours.accent, look.colours.accent],
): (rowHeaders: readonly number[], columnHeaders: readonly number[]) => Shape[] {
  const style = { size: points(Math.min(band * 0.62, cell * 0.55)), weight: 'heavy', maxWidth: band * 0.87 } as const;
  const edge = (colour: Colour, place: (along: number) => [number, number]) =>
    remembered((headers: string) =>
      recurring(
        headers.split(',').map((header, i) => label(look, header, ...place((i + 0.5) * cell), { ...style, colour })),
      ),
    );
  const top = edge(columnColour, (along) => [x + along, y - band / 2]);
  const left = edge(rowColour, (along) => [x - band / 2, y + along]);
  return (rowHeaders, columnHeaders) => [top(columnHeaders.join()), left(rowHeaders.join())];
}
