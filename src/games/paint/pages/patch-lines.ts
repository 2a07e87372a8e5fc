// The lines of a grid in patches: bold borders, over dots by which a row or a column can be followed.
import type { Look } from '../../../page/look/look.js';
import type { Lines } from '../../../page/page.js';
import { bordersBetween } from '../../../page/painted-mask.js';
import { lines, range } from '../../../page/shapes.js';
import type { Grid } from './number-grid.js';

const DOTS_A_CELL = 8;

export function dottedLines(look: Look, { x, y, cell }: Grid, rows: number, columns: number): Lines {
  const [step, dot] = [cell / DOTS_A_CELL, cell / 40];
  const dots = (start: number, cells: number): number[] =>
    range(cells * DOTS_A_CELL).map((i) => start + (i + 0.5) * step - dot / 2);
  const between = (start: number, cells: number): number[] => range(cells - 1).map((i) => start + (i + 1) * cell);
  const across = between(y, rows).flatMap((at) => dots(x, columns).flatMap((from) => [from, at, from + dot, at]));
  const down = between(x, columns).flatMap((at) => dots(y, rows).flatMap((from) => [at, from, at, from + dot]));
  return lines([...across, ...down], look.colours.line, 0.2);
}

/** Within the grid: its outline is the frame's. */
export function patchBorders(look: Look, { x, y, cell }: Grid, patches: readonly number[][]): Lines {
  const within = (a?: number, b?: number): boolean => a !== b && a !== undefined && b !== undefined;
  const ends = bordersBetween(patches, x, y, cell, within);
  return {
    kind: 'lines',
    ends,
    grid: { x, y, cell },
    stroke: look.colours.ink,
    lineWidth: Math.min(0.6, cell * 0.055),
  };
}
