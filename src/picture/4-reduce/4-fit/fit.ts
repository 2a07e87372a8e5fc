// Searches over scale, offset and small shifts of the grid's lines for the best painting of one figure.
import { GRID } from '../../../core/mask.js';
import type { Board } from './board.js';
import { coarseness, distortion, evenGrids, type Grid, nudged } from './grid.js';
import { settle, slim } from './paint.js';
import { addSpots } from './spots.js';
import { joinUp } from './topology.js';

const MIN_SPACES = 4;

export interface Fit {
  grid: Grid;
  /** By the board's cell numbers. */
  painted: Uint8Array;
  /** The weight of the spots that found a place. */
  spotsShown: number;
  cost: number;
}

const DISTORTION = { usual: 5, faithful: 25 };
/** Large cells meet any trait halfway, so a small drawing pays for its coarseness. */
const COARSENESS = 18;
/** A figure is slimmed by at most this factor; beyond it, it is drawn smaller. */
const MOST_SLIMMED = 1.45;
/** A grid that costs this much more than the best so far is not worth refining. */
const HOPELESS = 4;
const GRIDS_REFINED = 2;
/** In cells. */
const NUDGES = [0.3, 0.15];

/** The best paintings on even grids, best first, each on a grid of another shape. There may be none within the limit. */
export function roughFits(board: Board, maxSpaces: number): Fit[] {
  const { box, mirror } = board.target;
  const best = new Map<string, Fit>();
  let least = Number.POSITIVE_INFINITY;
  for (let size = GRID; size >= 2; size--) {
    const grids = evenGrids(box, mirror, size);
    board.lay(grids[0]);
    settle(board);
    if (board.spaces > MOST_SLIMMED * maxSpaces + MIN_SPACES) continue;
    const before = least;
    for (const grid of grids) {
      const shape = `${grid.xs.length} ${grid.ys.length}`;
      const toBeat = Math.min(least + HOPELESS, best.get(shape)?.cost ?? Number.POSITIVE_INFINITY);
      const found = paintOn(board, grid, maxSpaces, toBeat);
      if (!found) continue;
      best.set(shape, found);
      least = Math.min(least, found.cost);
    }
    if (best.size && least === before) break;
  }
  return [...best.values()].filter(({ cost }) => cost < least + HOPELESS).sort(byCost);
}

/** The best that comes of shifting the lines of the first few rough fits. */
export function refinedFit(board: Board, rough: readonly Fit[], maxSpaces: number): Fit {
  return rough
    .slice(0, GRIDS_REFINED)
    .map((start) => refine(board, start, maxSpaces, NUDGES[0]))
    .sort(byCost)
    .slice(0, 1)
    .map((start) => refine(board, start, maxSpaces, NUDGES[1]))[0];
}

const byCost = (a: Fit, b: Fit): number => a.cost - b.cost;

function refine(board: Board, start: Fit, maxSpaces: number, step: number): Fit {
  let best = start;
  for (const axis of ['xs', 'ys'] as const) {
    for (let line = 0; line < best.grid[axis].length; line++) {
      const shifted = (cells: number): Fit | undefined => {
        const grid = nudged(best.grid, board.target.mirror, axis, line, cells);
        return grid && paintOn(board, grid, maxSpaces, best.cost);
      };
      best = shifted(step) ?? shifted(-step) ?? best;
    }
  }
  return best;
}

/** Paints one grid, giving up as soon as it cannot beat the cost `toBeat`. */
function paintOn(board: Board, grid: Grid, maxSpaces: number, toBeat: number): Fit | undefined {
  const penalty =
    DISTORTION[board.target.figure.faithful ? 'faithful' : 'usual'] * distortion(grid) +
    COARSENESS * (coarseness(grid) - 1);
  const ceiling = toBeat - penalty;
  if (!(ceiling > 0)) return undefined;
  board.lay(grid);
  settle(board);
  if (board.cost >= ceiling) return undefined;
  joinUp(board);
  slim(board, maxSpaces + board.target.figure.spots.length, ceiling);
  if (board.cost >= ceiling) return undefined;
  const spotsShown = addSpots(board);
  slim(board, maxSpaces, ceiling);
  const { spaces, cost } = board;
  if (cost >= ceiling || spaces > maxSpaces || spaces < MIN_SPACES) return undefined;
  return { grid, painted: board.painted.slice(), spotsShown, cost: cost + penalty };
}
