// Draws numbers turned to face their sides, each with its underline, and the headers beside them.
import { SIDES, type Side } from '../../paint/puzzle.js';
import type { Look } from '../../style/look.js';
import type { Colour } from '../../style/template.js';
import { type Shape, TURNS, type Turn } from '../page.js';
import { lines, remembered } from '../shapes.js';
import { label, points } from '../text.js';

/** How text is turned to read upright from each side. */
export const SIDE_TURNS: Record<Side, Turn> = { B: 0, L: 90, T: 180, R: 270 };
const COLOUR_KEYS = { B: 'bottom', L: 'left', T: 'top', R: 'right' } as const;
const [UNDERLINE_DROP, UNDERLINE_REACH, UNDERLINE_WIDTH] = [0.16, 0.5, 0.065];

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

export type NumbersDrawer = (
  numbers: readonly (readonly number[])[],
  facing: readonly string[],
  /** A colour for single cells, in place of their side's. */
  colourAt?: (row: number, column: number) => Colour | undefined,
) => Shape[];

/** `em` is the size of the numbers in the grid's units. */
export function numbersDrawer(look: Look, { x, y, cell }: Grid, em: number): NumbersDrawer {
  const font = look.fontFor('0123456789', 'bold');
  const digits = remembered((number: number) => {
    const text = twoDigits(number);
    return { text, half: (font.shape(text).width * em) / 2 };
  });
  // Digits and underline are centred together.
  const baseline = ((font.capHeight - UNDERLINE_DROP) * em) / 2;
  const [under, reach] = [baseline + UNDERLINE_DROP * em, UNDERLINE_REACH * em];
  const fills = Object.fromEntries(SIDES.map((side) => [side, sideColour(look, side) ?? look.colours.ink]));
  return (numbers, facing, colourAt) => {
    const shapes: Shape[] = [];
    const underlines = new Map<Colour, number[]>();
    numbers.forEach((values, row) => {
      values.forEach((number, column) => {
        const side = facing[row][column] as Side;
        const turn = SIDE_TURNS[side];
        const [cos, sin] = TURNS[turn];
        const [cx, cy] = [x + (column + 0.5) * cell, y + (row + 0.5) * cell];
        const { text, half } = digits(number);
        const fill = colourAt?.(row, column) ?? fills[side];
        const [startX, startY] = [cx - half * cos - baseline * sin, cy - half * sin + baseline * cos];
        shapes.push({ kind: 'text', text, x: startX, y: startY, font, size: em, fill, turn });
        const ends = underlines.get(fill) ?? [];
        if (ends.length === 0) underlines.set(fill, ends);
        const [ux, uy] = [cx - under * sin, cy + under * cos];
        ends.push(ux - reach * cos, uy - reach * sin, ux + reach * cos, uy + reach * sin);
      });
    });
    for (const [colour, ends] of underlines) shapes.push(lines(ends, colour, UNDERLINE_WIDTH * em));
    return shapes;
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
    const text = atOrigin(header);
    return { ...text, x: text.x + dx, y: text.y + dy };
  };
  return (rowHeaders, columnHeaders) => [
    ...columnHeaders.map((header, i) => at(header, x + (i + 0.5) * cell, y - band / 2)),
    ...rowHeaders.map((header, i) => at(header, x - band / 2, y + (i + 0.5) * cell)),
  ];
}
