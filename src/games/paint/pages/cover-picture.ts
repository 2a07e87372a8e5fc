// A played sheet for a cover. Its picture is an ornament, so it gives nothing away.
import { countSpaces, GRID, isPainted, type Mask, maskFrom } from '../../../core/mask.js';
import { createRandom, type Random } from '../../../core/random.js';
import type { Look } from '../../../page/look/look.js';
import { MM_PER_POINT, type Shape, WHITE } from '../../../page/page.js';
import { paintedCells } from '../../../page/painted-mask.js';
import { range } from '../../../page/shapes.js';
import { DIVIDING_NUMBER, numberedSquares, SIDES } from '../puzzle.js';
import { headersDrawer, numbersDrawer } from './number-grid.js';
import { framedGrid, gridRuling, pictureFrame } from './picture-frame.js';

const [LEAST_SPACES, MOST_SPACES] = [48, 76];
/** More edges than this between painted and bare squares look like noise, and fewer like a blot. */
const [LEAST_EDGES, MOST_EDGES] = [56, 96];

function isHandsome(mask: Mask): boolean {
  const painted = (row: number, column: number): boolean => row < GRID && isPainted(mask, row, column);
  let edges = 0;
  for (const row of range(GRID))
    for (const column of range(GRID)) {
      if (painted(row, column) !== painted(row + 1, column)) edges += 2;
      if (row === 0 && painted(row, column)) edges += 2;
    }
  const spaces = countSpaces(mask);
  return spaces >= LEAST_SPACES && spaces <= MOST_SPACES && edges >= LEAST_EDGES && edges <= MOST_EDGES;
}

/** An eighth of the grid is dealt and mirrored, as in a kaleidoscope. The corners stay bare, which makes a rosette. */
function ornament(random: Random): Mask {
  const half = GRID / 2;
  const fromEdge = (place: number): number => Math.min(place, GRID - 1 - place);
  for (;;) {
    const dealt = range(half * half).map(() => random.next() < 0.5);
    const mask = maskFrom((row, column) => {
      const [a, b] = [fromEdge(row), fromEdge(column)];
      return a + b > 1 && dealt[Math.min(a, b) * half + Math.max(a, b)];
    });
    if (isHandsome(mask)) return mask;
  }
}

export function coverPicture(look: Look, x: number, y: number, side: number, seed: string): Shape[] {
  const grid = framedGrid(look, x, y, side);
  const { cell } = grid;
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
  const em = Math.max(cell * 0.42, look.floors.type * MM_PER_POINT);
  return [
    ...pictureFrame(look, grid),
    ...gridRuling(look, grid, { patches: false, headers: true }),
    ...headersDrawer(look, grid, grid.mat)(headers, headers),
    ...paintedCells(look, mask, grid.x, grid.y, cell),
    ...numbersDrawer(look, grid, { em })(numberedSquares({ numbers, facing }), {
      colourAt: (row, column) => (painted(row, column) ? WHITE : faint),
    }),
  ];
}
