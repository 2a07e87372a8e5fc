// Draws a mask as the finished picture.
import { GRID, type Mask } from '../core/mask.js';
import type { Look } from './look/look.js';
import type { Shape } from './page.js';
import { gridLines, rect, square } from './shapes.js';

/** One rectangle for each stretch of a row. Its outline closes the hairline that viewers show between rows. */
export function paintedCells(look: Look, mask: Mask, x: number, y: number, cell: number): Shape[] {
  const { paint } = look.colours;
  return mask.flatMap((cells, row) =>
    [...cells.matchAll(/#+/g)].map(({ index, 0: stretch }) =>
      rect(
        { x: x + index * cell, y: y + row * cell, width: stretch.length * cell, height: cell },
        { fill: paint, stroke: paint, lineWidth: 0.15 },
      ),
    ),
  );
}

export function thumbnail(look: Look, mask: Mask, x: number, y: number, side: number): Shape[] {
  const { line, accent } = look.colours;
  const box = square(x, y, side);
  return [
    gridLines(box, GRID, GRID, look.tint(accent, 2), 0.12),
    ...paintedCells(look, mask, x, y, side / GRID),
    rect(box, { stroke: line, lineWidth: 0.3 }),
  ];
}
