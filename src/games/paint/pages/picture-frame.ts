// The frame round a sheet's grid, which holds the headers.

import { GRID } from '../../../core/mask.js';
import type { Look } from '../../../page/look/look.js';
import type { Colour } from '../../../page/look/template.js';
import { type Shape, WHITE } from '../../../page/page.js';
import { circle, gridLines, inset, lines, rect, square } from '../../../page/shapes.js';
import type { Box } from '../../../raster/box.js';
import { SIDES, type Side } from '../puzzle.js';
import { type Grid, headersDrawer, sideColour } from './number-grid.js';
import { dottedLines } from './patch-lines.js';

/** The width of the frame. */
export const BAND = 7.5;

export function gridBox({ x, y, cell }: Grid): Box {
  return square(x, y, GRID * cell);
}

export function frameBox(grid: Grid): Box {
  return inset(gridBox(grid), -BAND);
}

/** The grid of a frame that is `side` wide. */
export function framedGrid(x: number, y: number, side: number): Grid {
  return { x: x + BAND, y: y + BAND, cell: (side - 2 * BAND) / GRID };
}

/** Where a side has a colour, its band is as strong as its numbers, and what stands on it is white. */
export function onBand(look: Look, side: Side, usual: Colour): Colour {
  return sideColour(look, side) ? WHITE : usual;
}

export function frameHeaders(look: Look, grid: Grid): ReturnType<typeof headersDrawer> {
  const { accent } = look.colours;
  return headersDrawer(look, grid, BAND, [onBand(look, 'L', accent), onBand(look, 'T', accent)]);
}

export function pictureFrame(look: Look, grid: Grid, inPatches = false): Shape[] {
  const { accent, ink, line } = look.colours;
  const [inner, outer] = [gridBox(grid), frameBox(grid)];
  const edge = ({ x, y, width }: Box, side: Side): number[] => {
    const [right, bottom] = [x + width, y + width];
    const ends = {
      B: [x, bottom, right, bottom],
      L: [x, y, x, bottom],
      T: [x, y, right, y],
      R: [right, y, right, bottom],
    };
    return ends[side];
  };
  const bands = SIDES.map((side): Shape => {
    const [x1, y1, x2, y2] = edge(inner, side);
    const fill = sideColour(look, side) ?? look.tint(accent);
    return { kind: 'polygon', points: [...edge(outer, side), x2, y2, x1, y1], fill };
  });
  // The plus sign in the corner says how the headers are used.
  const [plusX, plusY, arm] = [grid.x - BAND / 2, grid.y - BAND / 2, 1.2];
  return [
    ...bands,
    rect(outer, { stroke: look.colours.bottom ? ink : accent, lineWidth: 0.5 }),
    circle(plusX, plusY, 2.5, { fill: WHITE, stroke: accent, lineWidth: 0.25 }),
    lines([plusX - arm, plusY, plusX + arm, plusY, plusX, plusY - arm, plusX, plusY + arm], accent, 0.5),
    inPatches ? dottedLines(look, grid, GRID, GRID) : gridLines(inner, GRID, GRID, line, 0.2),
    rect(inner, { stroke: ink, lineWidth: inPatches ? 0.6 : 0.5 }),
  ];
}
