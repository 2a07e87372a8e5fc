// Chooses the cells to paint on one grid: the cheapest it can find, within the limit.
import { AROUND, type Board } from './board.js';

const WORTHWHILE = 1e-4;

function neighbours({ painted }: Board, cell: number): number {
  let bits = 0;
  for (let k = 0; k < 8; k++) bits |= painted[cell + AROUND[k]] << k;
  return bits;
}

/** By a cell's neighbours: whether it can change without parting, joining, opening or closing anything (Yokoi's number). */
const HARMLESS = Uint8Array.from({ length: 256 }, (_, bits) => {
  const empty = (k: number): number => 1 - ((bits >> (k % 8)) & 1);
  return Number([0, 2, 4, 6].reduce((sum, k) => sum + empty(k) * (1 - empty(k + 1) * empty(k + 2)), 0) === 1);
});

/** Changes single cells, and pairs side by side, while that lowers the cost. It stops at a local best. */
export function settle(board: Board): void {
  for (let round = 0; round < 4; round++) {
    const before = board.cost;
    for (let k = 0; k < board.leaderCount; k++) improveAt(board, board.leaders[k]);
    if (board.cost > before - WORTHWHILE) return;
  }
}

// A change that costs more is seldom won back by changing a neighbour too.
const MOST_WON_BACK = 0.9;

function improveAt(board: Board, cell: number): void {
  if (board.change(cell) > MOST_WON_BACK) return;
  const before = board.cost - WORTHWHILE;
  board.flip(cell);
  if (board.cost < before) return;
  for (let k = 0; k < 8; k += 2) {
    const other = cell + AROUND[k];
    if (!board.usable[other] || board.cost + board.change(other) >= before) continue;
    board.flip(other);
    if (board.cost < before) return;
    board.flip(other);
  }
  board.flip(cell);
}

/** Rubs out the cells that matter least and hold nothing together, until the limit is met or `ceiling` is reached. */
export function slim(board: Board, maxSpaces: number, ceiling: number): void {
  while (board.spaces > maxSpaces && board.cost < ceiling) {
    let best = 0;
    let least = Number.POSITIVE_INFINITY;
    for (let k = 0; k < board.leaderCount; k++) {
      const cell = board.leaders[k];
      if (!board.painted[cell]) continue;
      const cost = board.changeAlone(cell);
      if (cost >= least || !canRubOut(board, cell)) continue;
      least = cost;
      best = cell;
    }
    if (!best) return;
    board.flip(best);
  }
}

/** Whether an empty cell has a painted neighbour that touches nothing. */
function strands(board: Board, cell: number): boolean {
  for (let k = 0; k < 8; k++) if (board.painted[cell + AROUND[k]] && !neighbours(board, cell + AROUND[k])) return true;
  return false;
}

function canRubOut(board: Board, cell: number): boolean {
  const twin = board.twin[cell];
  const goesHarmlessly = (one: number): boolean => {
    board.painted[one] = 0;
    return HARMLESS[neighbours(board, one)] === 1 && !strands(board, one);
  };
  // Twins go one after the other, since two that touch may each rely on the other.
  const harmless = goesHarmlessly(cell) && (twin === cell || goesHarmlessly(twin));
  board.painted[cell] = board.painted[twin] = 1;
  return harmless;
}
