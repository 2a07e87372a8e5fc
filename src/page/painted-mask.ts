// Draws a mask of any size as the finished picture. In a coloured one, crayon letters stand for `#`.
import { CRAYONS, type Crayon, isCrayon } from '../core/crayons.js';
import type { Mask } from '../core/mask.js';
import type { Box } from '../raster/box.js';
import type { Look } from './look/look.js';
import { type Colour, isColourless } from './look/template.js';
import type { Shape } from './page.js';
import { gridLines, lines, range, rect } from './shapes.js';

/** Lines within a square of side 1, which tile, and their width. A line of no length is a dot. */
interface Pattern {
  ends: number[];
  width: number;
}

const dot = (x: number, y: number): number[] => [x, y, x + 0.001, y];
const [ACROSS, DOWN, RISING, FALLING] = [
  [0, 0.5, 1, 0.5],
  [0.5, 0, 0.5, 1],
  [0, 1, 1, 0],
  [0, 0, 1, 1],
];

/** They stand in for the crayons on a page without colour. The paler a crayon, the less ink its pattern has. */
const PATTERNS: Record<Exclude<Crayon, 'K'>, Pattern> = {
  R: { ends: DOWN, width: 0.34 },
  O: { ends: RISING, width: 0.13 },
  Y: { ends: dot(0.5, 0.5), width: 0.22 },
  G: { ends: FALLING, width: 0.28 },
  B: { ends: ACROSS, width: 0.3 },
  V: { ends: [...ACROSS, ...DOWN], width: 0.22 },
  P: { ends: [0.28, 0.5, 0.72, 0.5, 0.5, 0.28, 0.5, 0.72], width: 0.11 },
  N: { ends: [...RISING, ...FALLING], width: 0.2 },
  A: { ends: [...dot(0.25, 0.25), ...dot(0.75, 0.75)], width: 0.36 },
};
/** A pattern repeats about this often, in millimetres. */
const PITCH = 2;

/** `box` is a row of squares. */
function patterned(crayon: Crayon, box: Box, ink: Colour): Shape[] {
  if (crayon === 'K') return [rect(box, { fill: ink, stroke: ink, lineWidth: 0.15 })];
  const { ends, width } = PATTERNS[crayon];
  const rows = Math.max(1, Math.round(box.height / PITCH));
  const pitch = box.height / rows;
  const repeated = range(rows).flatMap((row) =>
    range(Math.round(box.width / pitch)).flatMap((column) =>
      ends.map((share, i) => (i % 2 ? box.y + (row + share) * pitch : box.x + (column + share) * pitch)),
    ),
  );
  return [lines(repeated, ink, width * pitch)];
}

/** A stretch of whole squares in one crayon: its colour, or its pattern where the template has no colour. */
export function crayonFill(look: Look, crayon: Crayon, box: Box): Shape[] {
  if (isColourless(look.colours)) return patterned(crayon, box, look.colours.ink);
  const { printed } = CRAYONS[crayon];
  return [rect(box, { fill: printed, stroke: printed, lineWidth: 0.15 })];
}

/** The sides between squares that differ, joined into as few lines as can be. Outside the grid there is `undefined`. */
export function bordersBetween<Zone>(
  zones: readonly ArrayLike<Zone>[],
  x: number,
  y: number,
  cell: number,
  differ = (a?: Zone, b?: Zone): boolean => a !== b,
): number[] {
  const [rows, columns] = [zones.length, zones[0].length];
  const ends: number[] = [];
  const zoneAt = (row: number, column: number): Zone | undefined =>
    row >= 0 && row < rows && column >= 0 && column < columns ? zones[row][column] : undefined;
  const trace = (lineCount: number, length: number, across: boolean): void => {
    for (let at = 0; at <= lineCount; at++) {
      for (let step = 0, start = -1; step <= length; step++) {
        const isBorder =
          step < length &&
          (across ? differ(zoneAt(at - 1, step), zoneAt(at, step)) : differ(zoneAt(step, at - 1), zoneAt(step, at)));
        if (isBorder && start < 0) start = step;
        if (isBorder || start < 0) continue;
        if (across) ends.push(x + start * cell, y + at * cell, x + step * cell, y + at * cell);
        else ends.push(x + at * cell, y + start * cell, x + at * cell, y + step * cell);
        start = -1;
      }
    }
  };
  trace(rows, columns, true);
  trace(columns, rows, false);
  return ends;
}

/** One rectangle for each stretch of a row. Its outline closes the hairline that viewers show between rows. */
export function paintedCells(look: Look, mask: Mask, x: number, y: number, cell: number): Shape[] {
  const { paint, ink } = look.colours;
  const shapes = mask.flatMap((cells, row) =>
    [...cells.matchAll(/([^.])\1*/g)].flatMap(({ index, 0: stretch, 1: sign }) => {
      const box = { x: x + index * cell, y: y + row * cell, width: stretch.length * cell, height: cell };
      return isCrayon(sign) ? crayonFill(look, sign, box) : rect(box, { fill: paint, stroke: paint, lineWidth: 0.15 });
    }),
  );
  if (!isColourless(look.colours) || !mask.some((cells) => /[^.#]/.test(cells))) return shapes;
  // Patterns have no edge of their own.
  const outlines = bordersBetween(mask, x, y, cell, (a = '.', b = '.') => a !== b);
  return [...shapes, lines(outlines, ink, Math.min(0.4, cell * 0.09))];
}

/** Its longer side is `side` long. */
export function thumbnail(look: Look, mask: Mask, x: number, y: number, side: number): Shape[] {
  const { line, accent } = look.colours;
  const [rows, columns] = [mask.length, mask[0].length];
  const cell = side / Math.max(rows, columns);
  const box = { x, y, width: columns * cell, height: rows * cell };
  return [
    gridLines(box, rows, columns, look.tint(accent, 2), 0.12),
    ...paintedCells(look, mask, x, y, cell),
    rect(box, { stroke: line, lineWidth: 0.3 }),
  ];
}
