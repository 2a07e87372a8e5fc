// What is round a sheet's grid: a mat, which holds the headers, and the picture frame.

import { GRID } from '../../../core/mask.js';
import { frameAround } from '../../../page/frame.js';
import type { Look } from '../../../page/look/look.js';
import { EVERYDAY_FRAMES } from '../../../page/look/template.js';
import { MM_PER_POINT, type Shape } from '../../../page/page.js';
import { gridLines, inset, lines, rect, square } from '../../../page/shapes.js';
import type { Box } from '../../../raster/box.js';
import { type Puzzle, SIDES, type Side } from '../puzzle.js';
import type { Grid } from './number-grid.js';
import { ownerColour, SIDE_TURNS, towards } from './ownership.js';
import { dottedLines } from './patch-lines.js';

/** The usual width of a frame's moulding. */
export const RIM = 5;

export interface FramedGrid extends Grid {
  mat: number;
  /** 0 where there is no frame. */
  rim: number;
}

/** It holds a header of two digits. */
export function matWidth(look: Look): number {
  return Math.max(6.7, look.floors.type * MM_PER_POINT * 1.42);
}

export function gridBox({ x, y, cell }: Grid): Box {
  return square(x, y, GRID * cell);
}

/** The grid in a frame that is `side` wide. */
export function framedGrid(look: Look, x: number, y: number, side: number, rim = RIM): FramedGrid {
  const mat = matWidth(look);
  return { x: x + mat + rim, y: y + mat + rim, cell: (side - 2 * (mat + rim)) / GRID, mat, rim };
}

/** The point that is so far outside the middle of one of the grid's sides. */
export function outside({ x, y, cell }: Grid, side: Side, by: number): [x: number, y: number] {
  const [[dx, dy], half] = [towards(side), (GRID * cell) / 2];
  return [x + half + dx * (half + by), y + half + dy * (half + by)];
}

/** Which of the everyday frames a sheet and its answer have. Those of a pack take turns. */
export function frameVariant({ seed }: Puzzle, number?: number): number {
  const turn = number ? number - 1 : [...seed].reduce((sum, character) => sum + character.charCodeAt(0), 0);
  return turn % EVERYDAY_FRAMES.length;
}

/** Each side of the mat in the colour of its numbers, where the template has such colours. */
export function sideTints(look: Look, { x, y, cell, mat, rim }: FramedGrid): Shape[] {
  const half = (GRID * cell) / 2;
  const end = rim ? half : half + mat;
  return SIDES.flatMap((side, i): Shape[] => {
    const colour = ownerColour(look, i);
    if (!colour) return [];
    const band = [-half, half, half, half, end, half + mat - 0.2, -end, half + mat - 0.2];
    const shapes: Shape[] = [{ kind: 'polygon', points: band, fill: look.tint(colour, 1.5) }];
    return [{ kind: 'group', shapes, x: x + half, y: y + half, turn: SIDE_TURNS[side] }];
  });
}

export function pictureFrame(look: Look, grid: FramedGrid, variant = 0): Shape[] {
  const { accent } = look.colours;
  const mat = inset(gridBox(grid), -grid.mat);
  const frame = frameAround(look, inset(mat, -grid.rim), grid.rim, variant);
  return frame.length > 0 ? frame : [rect(mat, { stroke: accent, lineWidth: 0.5 }, 1.5)];
}

/** The grid's outline, and lines by which a row or a column can be followed from its header. */
export function gridRuling(
  look: Look,
  grid: FramedGrid,
  { patches, headers }: { patches: boolean; headers: boolean },
): Shape[] {
  const { accent, ink, line } = look.colours;
  const box = gridBox(grid);
  // The plus sign says how the headers are used. In a frame, a drawing has its corner.
  const [x, y, arm] = [grid.x - grid.mat / 2, grid.y - grid.mat / 2, 1.3];
  return [
    ...(headers && !grid.rim ? [lines([x - arm, y, x + arm, y, x, y - arm, x, y + arm], accent, 0.5)] : []),
    ...(patches ? [] : [gridLines(box, GRID, GRID, line, 0.2)]),
    ...(patches && headers ? [dottedLines(look, grid, GRID, GRID)] : []),
    rect(box, { stroke: ink, lineWidth: patches ? 0.6 : 0.5 }),
  ];
}
