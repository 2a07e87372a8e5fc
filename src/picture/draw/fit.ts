// Searches over scale, offset and small shifts of the grid's lines for the best painting of one figure.
import { GRID } from '../../core/mask.js';
import { Board } from './board.js';
import { cellSize, distortion, evenGrids, type Grid, nudged } from './grid.js';
import { settle, slim } from './paint.js';
import { addSpots } from './spots.js';
import type { Target } from './target.js';
import { joinUp, openGaps } from './topology.js';

export const MIN_SPACES = 4;

export interface Fit {
  grid: Grid;
  /** By the board's cell numbers. */
  painted: Uint8Array;
  spaces: number;
  cost: number;
}

const T = ((globalThis as any).T ??= {});
const DISTORTION = T.dist ?? 4;
const SIZES_TRIED = 3;
const GRIDS_REFINED = T.ref ?? 2;
const NUDGES = [0.3, 0.15];

/** Nothing comes of a figure that cannot be drawn within the limit. */
export function fit(target: Target, maxSpaces: number): Fit | undefined {
  const board = new Board(target);
  const fits: Fit[] = [];
  for (let size = GRID, tried = 0; size >= 2 && tried < SIZES_TRIED; size--) {
    const grids = evenGrids(target.box, target.mirrors, size);
    board.lay(grids[0]);
    settle(board);
    if (board.spaces > 1.45 * maxSpaces + 4) continue;
    const found = grids.flatMap((grid) => paintOn(board, grid, maxSpaces, Number.POSITIVE_INFINITY) ?? []);
    if (found.length) tried++;
    // The best of each shape of grid goes on, so that the refined ones differ.
    const shape = ({ grid }: Fit): number => grid.xs.length * 100 + grid.ys.length;
    for (const one of found.sort(byCost)) if (!fits.some((other) => shape(other) === shape(one))) fits.push(one);
  }
  return fits
    .sort(byCost)
    .slice(0, GRIDS_REFINED)
    .map((start) => refine(board, start, maxSpaces))
    .sort(byCost)[0];
}

function byCost(a: Fit, b: Fit): number {
  return a.cost - b.cost;
}

function refine(board: Board, start: Fit, maxSpaces: number): Fit {
  let best = start;
  for (const step of NUDGES) {
    for (const axis of ['xs', 'ys'] as const) {
      for (let line = 0; line < best.grid[axis].length; line++) {
        for (const cells of [step, -step]) {
          const grid = nudged(best.grid, board.target.mirrors, axis, line, cells);
          const better = grid && paintOn(board, grid, maxSpaces, best.cost);
          if (!better) continue;
          best = better;
          break;
        }
      }
    }
  }
  return best;
}

/** Paints one grid, giving up as soon as it cannot beat the cost `toBeat`. */
function paintOn(board: Board, grid: Grid, maxSpaces: number, toBeat: number): Fit | undefined {
  const penalty =
    DISTORTION * distortion(grid) + ((T.coarse ?? 12) * Math.sqrt(cellSize(grid.xs) * cellSize(grid.ys))) / 8 - 10;
  const ceiling = toBeat - penalty;
  if (!(ceiling > 0)) return undefined;
  board.lay(grid);
  settle(board);
  if (board.cost >= ceiling) return undefined;
  openGaps(board);
  joinUp(board);
  slim(board, maxSpaces + board.target.figure.spots.length, ceiling);
  addSpots(board);
  slim(board, maxSpaces, ceiling);
  const { spaces, cost } = board;
  if (cost >= ceiling || spaces > maxSpaces || spaces < MIN_SPACES) return undefined;
  return { grid, painted: board.painted.slice(), spaces, cost: cost + penalty };
}
