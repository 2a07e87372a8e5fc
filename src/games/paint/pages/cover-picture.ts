// A booklet's cover: a gallery in which one painting is half restored, and others wait.
import { frameAround } from '../../../page/frame.js';
import type { Look } from '../../../page/look/look.js';
import { MM_PER_POINT, type Shape } from '../../../page/page.js';
import { paintedCells } from '../../../page/painted-mask.js';
import { range, square } from '../../../page/shapes.js';
import { label, points } from '../../../page/text.js';
import type { Size } from '../../../raster/box.js';
import { finishedPicture, numberedSquares, type Puzzle, paintSpaces, patchAt } from '../puzzle.js';
import { CEILING, exhibition, FLOOR } from './exhibition.js';
import { headersDrawer, numbersDrawer } from './number-grid.js';
import { patchBorders } from './patch-lines.js';
import { type FramedGrid, framedGrid, gridRuling, pictureFrame } from './picture-frame.js';
import { kindOf } from './sheet-kind.js';

/** Enough to tell the picture, and to see that the rest is still to be played for. */
const PAINTED_SHARE = 0.86;
const [SHARE_OF_WIDTH, SMALL_FRAME, SMALLEST_FRAME] = [0.68, 27, 14];

function halfPainted(look: Look, grid: FramedGrid, puzzle: Puzzle): Shape[] {
  const kind = kindOf(puzzle);
  const spaces = paintSpaces(puzzle).sort((a, b) => 2 * a.row + a.column - 2 * b.row - b.column);
  const done = new Set(
    spaces.slice(0, spaces.length * PAINTED_SHARE).map(({ row, column }) => patchAt(puzzle, row, column)),
  );
  const isDone = (row: number, column: number): boolean => done.has(patchAt(puzzle, row, column));
  const painted = finishedPicture(puzzle).map((line, row) =>
    line.replace(/[^.]/g, (cell, column) => (isDone(row, column) ? cell : '.')),
  );
  const em = Math.max(grid.cell * (kind.junior ? 0.55 : 0.42), look.floors.type * MM_PER_POINT);
  const open = numberedSquares(puzzle).filter(({ row, column }) => !isDone(row, column));
  return [
    ...pictureFrame(look, grid),
    ...gridRuling(look, grid, kind),
    ...paintedCells(look, painted, grid.x, grid.y, grid.cell),
    ...(puzzle.patches ? [patchBorders(look, grid, puzzle.patches)] : []),
    ...(kind.headers ? headersDrawer(look, grid, grid.mat)(puzzle.rowHeaders, puzzle.columnHeaders) : []),
    ...numbersDrawer(look, grid, { em, seating: kind, crayons: kind.crayons })(open, { colours: puzzle.colours }),
  ];
}

/** `sample` is none of the booklet's own puzzles. */
export function coverPicture(look: Look, { width, height }: Size, sample: Puzzle): Shape[] {
  const side = Math.min(width * SHARE_OF_WIDTH, height - CEILING - FLOOR);
  const painting = square((width - side) / 2, CEILING, side);
  const small = Math.min(SMALL_FRAME, painting.x - 6, side / 3);
  const waiting = range(small < SMALLEST_FRAME ? 0 : 4).flatMap((i) => {
    const x = i % 2 ? width - painting.x / 2 : painting.x / 2;
    const y = CEILING + side * (0.2 + 0.4 * Math.floor(i / 2) + 0.12 * (i % 2));
    const mark = { size: points(small * 0.5), weight: 'heavy', colour: look.colours.accent } as const;
    const frame = frameAround(look, square(x - small / 2, y - small / 2, small), small * 0.12, i + 1);
    return frame.length > 0 ? [...frame, label(look, '?', x, y, mark)] : [];
  });
  const grid = framedGrid(look, painting.x, painting.y, side);
  return [...exhibition(look, painting, width), ...waiting, ...halfPainted(look, grid, sample)];
}
