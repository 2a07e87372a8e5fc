// Keeps a painting in one piece where its figure is, and open where its figure is.
import { AROUND, type Board, CELLS, STRIDE } from './board.js';

const groupOf = new Uint8Array(CELLS);
const queue = new Uint8Array(CELLS);

/**
 * Numbers in `groupOf`, from 1, the islands of paint (joined by corners too) or the empty areas (joined by sides
 * only, the outside first). Returns their sizes by number.
 */
function findGroups({ painted }: Board, value: 0 | 1): number[] {
  const sizes = [0];
  groupOf.fill(0);
  for (let seed = 0; seed < CELLS; seed++) {
    if (painted[seed] !== value || groupOf[seed]) continue;
    let end = 0;
    queue[end++] = seed;
    groupOf[seed] = sizes.length;
    for (let next = 0; next < end; next++) {
      for (let k = 0; k < 8; k += 2 - value) {
        const cell = queue[next] + AROUND[k];
        if (cell < 0 || cell >= CELLS || painted[cell] !== value || groupOf[cell]) continue;
        groupOf[cell] = sizes.length;
        queue[end++] = cell;
      }
    }
    sizes.push(end);
  }
  return sizes;
}

function cellsOf(group: number): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < CELLS; cell++) if (groupOf[cell] === group) cells.push(cell);
  return cells;
}

function cheapest(board: Board, allowed: (cell: number) => boolean): number {
  let best = 0;
  let least = Number.POSITIVE_INFINITY;
  for (let cell = STRIDE; cell < CELLS; cell++) {
    if (!board.usable[cell] || !allowed(cell)) continue;
    const cost = board.change(cell);
    if (cost >= least) continue;
    least = cost;
    best = cell;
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
    const sizes = findGroups(board, 1);
    if (sizes.length <= 2) return;
    const pieces = sizes.map((_, island) => (island ? mainPiece(board, island) : -1));
    const bridge =
      repair < MOST_REPAIRS && cheapest(board, (cell) => !board.painted[cell] && joinsIslands(cell, pieces));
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
  for (const cell of cellsOf(island)) {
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

const OUTSIDE = 1;

/** A gap whose mouth has closed would read as an eye or a ring, so it is opened again or filled, whichever is cheaper. */
export function openGaps(board: Board): void {
  const sizes = findGroups(board, 0);
  for (let hole = OUTSIDE + 1; hole < sizes.length; hole++) {
    const cells = cellsOf(hole);
    if (cells.some((cell) => board.painted[cell] || board.target.nearHoles.bits[board.pixelAt(cell)])) continue;
    const mouth = cheapest(board, (cell) => isMouth(board, cell, hole));
    const toFill = cells.reduce((sum, cell) => sum + board.change(cell), 0);
    if (mouth && board.change(mouth) < toFill) board.flip(mouth);
    else if (cells.length <= 2) for (const cell of cells) if (!board.painted[cell]) board.flip(cell);
  }
}

function isMouth({ painted }: Board, cell: number, hole: number): boolean {
  if (!painted[cell]) return false;
  let [inner, outer] = [false, false];
  for (let k = 0; k < 8; k += 2) {
    inner ||= groupOf[cell + AROUND[k]] === hole;
    outer ||= groupOf[cell + AROUND[k]] === OUTSIDE;
  }
  return inner && outer;
}
