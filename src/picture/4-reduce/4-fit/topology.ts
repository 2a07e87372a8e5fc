// Keeps a painting in one piece where its figure is.
import { AROUND, type Board, CELLS, STRIDE } from './board.js';

const groupOf = new Uint8Array(CELLS);
const queue = new Uint8Array(CELLS);

/** Numbers the islands of paint in `groupOf`, from 1. Returns their sizes by number. */
function findIslands({ painted }: Board): number[] {
  const sizes = [0];
  groupOf.fill(0);
  for (let seed = 0; seed < CELLS; seed++) {
    if (!painted[seed] || groupOf[seed]) continue;
    let end = 0;
    queue[end++] = seed;
    groupOf[seed] = sizes.length;
    for (let next = 0; next < end; next++) {
      for (let k = 0; k < 8; k++) {
        const cell = queue[next] + AROUND[k];
        if (!painted[cell] || groupOf[cell]) continue;
        groupOf[cell] = sizes.length;
        queue[end++] = cell;
      }
    }
    sizes.push(end);
  }
  return sizes;
}

/** The cheapest cell that joins two islands of one piece, or 0. */
function cheapestBridge(board: Board, pieces: number[]): number {
  let best = 0;
  let least = Number.POSITIVE_INFINITY;
  for (let cell = STRIDE; cell < CELLS; cell++) {
    if (!board.usable[cell] || board.painted[cell] || !joinsIslands(cell, pieces)) continue;
    const cost = board.change(cell);
    if (cost < least) [best, least] = [cell, cost];
  }
  return best;
}

const SMALLEST_ISLAND = 2;
const MOST_REPAIRS = 12;

/**
 * Makes each piece of the figure one island. A part that came loose is joined on again by one cell; where that is
 * not enough it is rubbed out, as are stray cells.
 */
export function joinUp(board: Board): void {
  for (let repair = 0; repair <= MOST_REPAIRS; repair++) {
    const sizes = findIslands(board);
    if (sizes.length <= 2) return;
    const pieces = sizes.map((_, island) => (island ? mainPiece(board, island) : -1));
    const bridge = repair < MOST_REPAIRS && cheapestBridge(board, pieces);
    if (bridge) {
      board.flip(bridge);
      continue;
    }
    // An outline's inner lines still read when they stand free.
    const solid = board.target.figure.style !== 'outline';
    const loose = sizes.map(
      (size, island) =>
        size < SMALLEST_ISLAND || (solid && sizes.some((other, k) => other > size && pieces[k] === pieces[island])),
    );
    for (let cell = STRIDE; cell < CELLS; cell++) if (board.painted[cell] && loose[groupOf[cell]]) board.flip(cell);
    return;
  }
}

/** The piece that most of an island draws, by Boyer and Moore's majority vote. */
function mainPiece(board: Board, island: number): number {
  let leader = 0;
  let lead = 0;
  for (let cell = groupOf.indexOf(island); cell >= 0; cell = groupOf.indexOf(island, cell + 1)) {
    const piece = board.target.pieces[board.pixelAt(cell)];
    if (lead === 0) leader = piece;
    lead += piece === leader ? 1 : -1;
  }
  return leader;
}

function joinsIslands(cell: number, pieces: number[]): boolean {
  for (let a = 0; a < 8; a++) {
    const one = groupOf[cell + AROUND[a]];
    for (let b = a + 1; one && b < 8; b++) {
      const other = groupOf[cell + AROUND[b]];
      if (other !== one && pieces[other] === pieces[one]) return true;
    }
  }
  return false;
}
