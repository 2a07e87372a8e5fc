// Sets a painting on the puzzle's grid.
import { centredMask, GRID, isPainted, type Mask, maskFrom } from '../../../core/mask.js';
import { cellAt, STRIDE } from '../4-fit/board.js';
import type { Fit } from '../4-fit/fit.js';
import { cellSize, type Grid } from '../4-fit/grid.js';

/** Headers 1 to 12 carry a picture of up to about this many spaces. */
const CLASSIC_SPACES = 24;
/** Five dice often make two such sums in one turn. */
const CLASSIC_MEAN_SUM = 10;

const LINES = Array.from({ length: GRID }, (_, i) => i);

/** The painted cells of a board, centred. */
export function centred(painted: Uint8Array): Mask {
  const rows = LINES.filter((row) => LINES.some((column) => painted[cellAt(row, column)]));
  const columns = LINES.filter((column) => LINES.some((row) => painted[cellAt(row, column)]));
  return centredMask(
    Math.max(...rows) - rows[0] + 1,
    Math.max(...columns) - columns[0] + 1,
    (row, column) => painted[cellAt(rows[0] + row, columns[0] + column)] === 1,
  );
}

/** Under a limit that classic numbering can carry, moves a mask up and left, where the sums are small, as far as it needs. */
export function placed(mask: Mask, maxSpaces: number): Mask {
  if (maxSpaces > CLASSIC_SPACES) return mask;
  const cells = LINES.flatMap((row) =>
    LINES.filter((column) => isPainted(mask, row, column)).map((column) => ({ row, column })),
  );
  const meanSum = cells.reduce((sum, { row, column }) => sum + row + column + 2, 0) / cells.length;
  const above = cells[0].row;
  const beside = Math.min(...cells.map(({ column }) => column));
  let [up, left] = [0, 0];
  while (meanSum - up - left > CLASSIC_MEAN_SUM && up + left < above + beside) {
    if (above - up > beside - left) up++;
    else left++;
  }
  return maskFrom((row, column) => isPainted(mask, row + up, column + left));
}

/** A fit's grid, carried on to all the lines of the mask on which its painting has been set. */
export function gridOfMask({ grid, painted }: Fit, mask: Mask): Grid {
  const [onBoard, onMask] = [painted.indexOf(1) - cellAt(0, 0), mask.join('').indexOf('#')];
  const carriedOn = (lines: number[], shift: number): number[] =>
    [...LINES, GRID].map((line) => {
      const nearest = Math.min(lines.length - 1, Math.max(0, line + shift));
      return lines[nearest] + (line + shift - nearest) * cellSize(lines);
    });
  return {
    xs: carriedOn(grid.xs, (onBoard % STRIDE) - (onMask % GRID)),
    ys: carriedOn(grid.ys, Math.floor(onBoard / STRIDE) - Math.floor(onMask / GRID)),
  };
}
