// A played sheet for a cover. Its picture is a question mark, so it gives nothing away.
import { GRID, isPainted, type Mask } from '../../../core/mask.js';
import { createRandom } from '../../../core/random.js';
import type { Look } from '../../../page/look/look.js';
import { type Shape, WHITE } from '../../../page/page.js';
import { paintedCells } from '../../../page/painted-mask.js';
import { range } from '../../../page/shapes.js';
import { DIVIDING_NUMBER, numberedSquares, SIDES } from '../puzzle.js';
import { headersDrawer, numbersDrawer } from './number-grid.js';
import { HEADER_BAND, HINT_BAND, pictureFrame } from './picture-frame.js';

const QUESTION_MARK: Mask = [
  '............',
  '....####....',
  '...######...',
  '..###..###..',
  '..##....##..',
  '.......###..',
  '......###...',
  '.....###....',
  '.....##.....',
  '............',
  '.....##.....',
  '.....##.....',
];

export function coverPicture(look: Look, x: number, y: number, side: number): Shape[] {
  const cell = (side - HEADER_BAND - HINT_BAND) / GRID;
  const grid = { x: x + HEADER_BAND, y: y + HEADER_BAND, cell };
  const random = createRandom('cover');
  const headers = range(GRID).map((i) => i + 1);
  const painted = (row: number, column: number): boolean => isPainted(QUESTION_MARK, row, column);
  const numbers = range(GRID).map((row) =>
    range(GRID).map((column) =>
      painted(row, column) ? headers[row] + headers[column] : DIVIDING_NUMBER + 1 + random.below(DIVIDING_NUMBER - 1),
    ),
  );
  const facing = numbers.map((row) => row.map(() => random.pick(SIDES)).join(''));
  const faint = look.colours.bottom ? undefined : look.colours.line;
  return [
    ...pictureFrame(look, grid),
    ...headersDrawer(look, grid, HEADER_BAND)(headers, headers),
    ...paintedCells(look, QUESTION_MARK, grid.x, grid.y, cell),
    ...numbersDrawer(
      look,
      grid,
      cell * 0.42,
    )(numberedSquares({ numbers, facing }), (row, column) => (painted(row, column) ? WHITE : faint)),
  ];
}
