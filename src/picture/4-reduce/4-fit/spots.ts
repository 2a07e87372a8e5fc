// Adds eyes, hubs and small holes as single cells that stand clear of everything else.

import type { Spot } from '../2-figures/figures.js';
import { AROUND, type Board, cellAt, STRIDE } from './board.js';
import { inCells } from './grid.js';

/** Gives each spot the best cell near it, if any will do. Adds what is lost to the cost, and returns the weight shown. */
export function addSpots(board: Board): number {
  const added: number[] = [];
  let shown = 0;
  for (const spot of board.target.figure.spots) {
    const { cell, miss } = bestPlace(board, spot, added);
    board.cost += spot.weight * miss;
    shown += spot.weight * (1 - miss);
    if (!cell || added.includes(cell)) continue;
    for (let k = 0; k < 8 && !spot.ink; k += 2) if (!board.painted[cell + AROUND[k]]) board.flip(cell + AROUND[k]);
    const { cost } = board;
    if (board.painted[cell] !== spot.ink) board.flip(cell);
    board.cost = cost;
    added.push(cell, board.twin[cell]);
  }
  return shown;
}

// For the square of the distance, in cells, from where a spot should be.
const DISTANCE_MISS = 0.5;

function bestPlace(board: Board, spot: Spot, added: number[]): { cell: number; miss: number } {
  const { xs, ys } = board.grid;
  const u = inCells(xs, spot.x);
  const v = inCells(ys, spot.y);
  const best = { cell: 0, miss: 1 };
  let least = 1;
  for (let k = 0; k < 9; k++) {
    const column = Math.round(u) + (k % 3) - 1;
    const row = Math.round(v) + Math.floor(k / 3) - 1;
    const distance = DISTANCE_MISS * ((u - column) ** 2 + (v - row) ** 2);
    if (distance >= least || column < 1 || column > xs.length - 3 || row < 1 || row > ys.length - 3) continue;
    const cell = cellAt(row, column);
    const shared = added.includes(cell);
    const miss = distance + (shared ? Number(board.twin[cell] === cell) : crowding(board, cell, spot, added));
    const total = miss + (shared || spot.ink ? 0 : costToEnclose(board, cell) / spot.weight);
    if (total >= least) continue;
    least = total;
    best.cell = cell;
    best.miss = miss;
  }
  return best;
}

// For each neighbour of its own colour.
const CROWDING_BY_PAINT = 0.55;
const CROWDING_BY_GAP = 0.13;

/** From 0 where a spot would stand clear, to 1 or more where it would not read as a spot. */
function crowding(board: Board, cell: number, { ink }: Spot, added: number[]): number {
  const apart = Math.abs(board.twin[cell] - cell);
  if (apart === 1 || apart === STRIDE || (ink && !isSurrounded(board, cell))) return 1;
  let sum = 0;
  for (let k = 0; k < 8; k++) {
    const other = cell + AROUND[k];
    if (board.painted[other] !== ink) continue;
    if (added.includes(other) || (ink && k % 2 === 0)) return 1;
    sum += ink ? CROWDING_BY_PAINT : CROWDING_BY_GAP;
  }
  return sum;
}

/** Whether there is paint to be seen in at least three directions. Elsewhere a painted spot would be a stray cell. */
function isSurrounded({ painted, usable }: Board, cell: number): boolean {
  let seen = 0;
  for (let k = 0; k < 8; k += 2) {
    let other = cell + AROUND[k];
    while (usable[other] && !painted[other]) other += AROUND[k];
    seen += painted[other];
  }
  return seen >= 3;
}

const LEAST_COST_TO_ENCLOSE = 0.5;

/** A hole near the edge pushes the edge outwards, as an artist enlarges a head to fit its eye. */
function costToEnclose(board: Board, cell: number): number {
  let sum = 0;
  for (let k = 0; k < 8; k += 2)
    if (!board.painted[cell + AROUND[k]]) sum += Math.max(LEAST_COST_TO_ENCLOSE, board.change(cell + AROUND[k]));
  return sum;
}
