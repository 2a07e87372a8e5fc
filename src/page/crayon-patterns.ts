// Stands in for the crayons on a page without colour. The paler a crayon, the less ink its pattern has.
import type { Crayon } from '../core/crayons.js';
import type { Box } from '../raster/box.js';
import type { Colour } from './look/template.js';
import type { Shape } from './page.js';
import { lines, range, rect } from './shapes.js';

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
export function patterned(crayon: Crayon, box: Box, ink: Colour): Shape[] {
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
