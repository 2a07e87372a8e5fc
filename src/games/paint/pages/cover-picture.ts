// A played sheet for a cover. Its picture is an ornament, so it gives nothing away.
import { countSpaces, GRID, isPainted, type Mask, maskFrom } from '../../../core/mask.js';
import { createRandom, type Random } from '../../../core/random.js';
import type { Look } from '../../../page/look/look.js';
import { MM_PER_POINT, type Shape, WHITE } from '../../../page/page.js';
import { paintedCells } from '../../../page/painted-mask.js';
import { range } from '../../../page/shapes.js';
import { DIVIDING_NUMBER, numberedSquares, SIDES } from '../puzzle.js';
import { headersDrawer, numbersDrawer } from './number-grid.js';
import { HEADER_BAND, HINT_BAND, pictureFrame } from './picture-frame.js';

const [LEAST_SPACES, MOST_SPACES] = [48, 68];

/** An eighth of the grid is dealt and mirrored, as in a kaleidoscope. Deals that are sparse or heavy are passed over. */
function ornament(random: Random): Mask {
  const half = GRID / 2;
  const fromEdge = (place: number): number => Math.min(place, GRID - 1 - place);
  for (;;) {
    const dealt = range(half * half).map(() => random.next() < 0.4);
    const mask = maskFrom((row, column) => {
      const [a, b] = [fromEdge(row), fromEdge(column)];
      return dealt[Math.min(a, b) * half + Math.max(a, b)];
    });
    if (countSpaces(mask) >= LEAST_SPACES && countSpaces(mask) <= MOST_SPACES) return mask;
  }
}

export function coverPicture(look: Look, x: number, y: number, side: number, seed: string): Shape[] {
  const cell = (side - HEADER_BAND - HINT_BAND) / GRID;
  const grid = { x: x + HEADER_BAND, y: y + HEADER_BAND, cell };
  const random = createRandom(seed, 'cover');
  const mask = ornament(random);
  const headers = range(GRID).map((i) => i + 1);
  const painted = (row: number, column: number): boolean => isPainted(mask, row, column);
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
    ...paintedCells(look, mask, grid.x, grid.y, cell),
    ...numbersDrawer(
      look,
      grid,
      Math.max(cell * 0.42, look.floors.type * MM_PER_POINT),
    )(numberedSquares({ numbers, facing }), (row, column) => (painted(row, column) ? WHITE : faint)),
  ];
}
