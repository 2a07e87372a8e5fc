// Draws numbers turned to face their sides, each with its underline, and the headers beside them.

import type { Look } from '../../../page/look/look.js';
import type { Colour } from '../../../page/look/template.js';
import { type Bars, type Shape, TURNS, type Turn } from '../../../page/page.js';
import { range, remembered } from '../../../page/shapes.js';
import { label, points } from '../../../page/text.js';
import type { Box } from '../../../raster/box.js';
import { type NumberedSquare, SIDES, type Side } from '../puzzle.js';

/** How text is turned to read upright from each side. */
export const SIDE_TURNS: Record<Side, Turn> = { B: 0, L: 90, T: 180, R: 270 };
const COLOUR_KEYS = { B: 'bottom', L: 'left', T: 'top', R: 'right' } as const;
const [UNDERLINE_DROP, UNDERLINE_WIDTH] = [0.16, 0.07];

export function sideColour(look: Look, side: Side): Colour | undefined {
  return look.colours[COLOUR_KEYS[side]];
}

export function twoDigits(number: number): string {
  return `${number}`.padStart(2, '0');
}

export interface Grid {
  /** The top left corner of the first cell. */
  x: number;
  y: number;
  cell: number;
}

/** How a number that faces one side is drawn. Its underline is placed from the middle of its cell. */
interface Way {
  turn: Turn;
  cos: number;
  sin: number;
  underline: Box;
  colour: Colour;
}

export type NumbersDrawer = (
  squares: readonly NumberedSquare[],
  /** A colour for single cells, in place of their side's. */
  colourAt?: (row: number, column: number) => Colour | undefined,
) => Shape[];

/** `em` is the size of the numbers in the grid's units. This runs for every cell of every sheet, so it is kept lean. */
export function numbersDrawer(look: Look, { x, y, cell }: Grid, em: number): NumbersDrawer {
  const font = look.fontFor('0123456789', 'bold');
  const texts = range(100).map(twoDigits);
  const halves = texts.map((text) => (font.shape(text).width * em) / 2);
  // Digits and underline are centred together.
  const baseline = ((font.capHeight - UNDERLINE_DROP) * em) / 2;
  const under = baseline + UNDERLINE_DROP * em;
  const ways = new Map<string, Way>(
    SIDES.map((side) => {
      const turn = SIDE_TURNS[side];
      const [cos, sin] = TURNS[turn];
      const [width, height] = cos ? [em, UNDERLINE_WIDTH * em] : [UNDERLINE_WIDTH * em, em];
      const underline = { x: -under * sin - width / 2, y: under * cos - height / 2, width, height };
      return [side, { turn, cos, sin, underline, colour: sideColour(look, side) ?? look.colours.ink }];
    }),
  );
  return (squares, colourAt) => {
    const shapes: Shape[] = [];
    const underlines: Bars[] = [];
    for (const { row, column, number, side } of squares) {
      const { turn, cos, sin, underline, colour } = ways.get(side) as Way;
      const middleX = x + (column + 0.5) * cell;
      const middleY = y + (row + 0.5) * cell;
      const fill = colourAt?.(row, column) ?? colour;
      const startX = middleX - halves[number] * cos - baseline * sin;
      const startY = middleY - halves[number] * sin + baseline * cos;
      shapes.push({ kind: 'text', text: texts[number], x: startX, y: startY, font, size: em, fill, turn });
      let bars = underlines.find((found) => found.fill === fill);
      if (!bars) {
        bars = { kind: 'bars', boxes: [], fill };
        underlines.push(bars);
      }
      bars.boxes.push(middleX + underline.x, middleY + underline.y, underline.width, underline.height);
    }
    return shapes.concat(underlines);
  };
}

/** Headers stand in a band of this width above the grid and to its left. */
export function headersDrawer(
  look: Look,
  { x, y, cell }: Grid,
  band: number,
): (rowHeaders: readonly number[], columnHeaders: readonly number[]) => Shape[] {
  const size = points(Math.min(band * 0.62, cell * 0.55));
  const style = { size, weight: 'heavy', colour: look.colours.accent, maxWidth: band * 0.85 } as const;
  const atOrigin = remembered((header: number) => label(look, header, 0, 0, style));
  const at = (header: number, dx: number, dy: number): Shape => {
    const { text, x: left, y: baseline, font, size: em, fill, turn } = atOrigin(header);
    return { kind: 'text', text, x: left + dx, y: baseline + dy, font, size: em, fill, turn };
  };
  return (rowHeaders, columnHeaders) => [
    ...columnHeaders.map((header, i) => at(header, x + (i + 0.5) * cell, y - band / 2)),
    ...rowHeaders.map((header, i) => at(header, x - band / 2, y + (i + 0.5) * cell)),
  ];
}
