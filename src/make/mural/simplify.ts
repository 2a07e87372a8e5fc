// Simplifies a tile that has too many pieces for one game.
//
// Each piece of one crayon needs a patch of its own. So pieces are joined or given up, always by the change that shows
// least for each piece that it saves, until the tile can be cut into few enough. Every step saves a piece, so it ends.
import { isCrayon } from '../../core/crayons.js';
import { GRID } from '../../core/mask.js';
import { fewestPatches } from '../../games/paint/patches/fewest.js';
import { range } from '../../page/shapes.js';
import { BARE, type Choice, lookOf } from '../../picture/5-colour/swatches.js';
import { toneGap } from '../../picture/5-colour/tone.js';
import { BESIDE } from '../../raster/morphology.js';
import { pixelsIn, regionsOf } from '../../raster/regions.js';
import { stencilOf } from '../../raster/stencil.js';

interface Change {
  squares: number[];
  to: string;
}

const TILE = { width: GRID, height: GRID };
/** A change to the outline shows more than one within it, and an eye is missed most of all. */
const [OUTLINE_WEIGHT, EYE_WEIGHT, LARGEST_EYE] = [1.5, 3, 4];

const NEIGHBOURS = range(GRID * GRID).map((square) =>
  BESIDE.flatMap(([dx, dy]) => {
    const [x, y] = [(square % GRID) + dx, Math.floor(square / GRID) + dy];
    return Math.min(x, y) >= 0 && Math.max(x, y) < GRID ? y * GRID + x : [];
  }),
);

function piecesOf(cells: string[], kinds: Iterable<string> = new Set(cells)): number[][] {
  return [...kinds].flatMap((kind) =>
    regionsOf(
      stencilOf(TILE, (square) => cells[square] === kind),
      'sides',
    ).map(pixelsIn),
  );
}

/** A whole piece may take after a neighbour, and one square may bridge two pieces of one crayon. */
function changesTo(cells: string[], pieces: number[][]): Change[] {
  const pieceAt = new Map(pieces.flatMap((piece) => piece.map((square) => [square, piece])));
  const besides = (squares: number[]): Change[] => {
    const kinds = new Set(squares.flatMap((square) => NEIGHBOURS[square].map((other) => cells[other])));
    return [...kinds].filter((to) => to !== cells[squares[0]]).map((to) => ({ squares, to }));
  };
  const isBridge = ({ squares: [square], to }: Change): boolean =>
    to !== BARE &&
    new Set(NEIGHBOURS[square].filter((other) => cells[other] === to).map((other) => pieceAt.get(other))).size > 1;
  return [...pieces.flatMap(besides), ...range(cells.length).flatMap((square) => besides([square]).filter(isBridge))];
}

function lossOf({ squares, to }: Change, cells: string[]): number {
  const from = cells[squares[0]];
  const [before, after] = [from, to].map((kind) => lookOf((isCrayon(kind) || kind === BARE ? kind : 'K') as Choice));
  const isEye = from === 'K' && squares.length <= LARGEST_EYE;
  const weight = isEye ? EYE_WEIGHT : from === BARE || to === BARE ? OUTLINE_WEIGHT : 1;
  return squares.length * toneGap(before, after) * weight;
}

const changed = (cells: string[], { squares, to }: Change): string[] =>
  cells.map((kind, square) => (squares.includes(square) ? to : kind));

function bestChange(cells: string[]): Change | undefined {
  const changes = changesTo(cells, piecesOf(cells)).map((change) => ({ change, loss: lossOf(change, cells) }));
  let best: { change: Change; price: number } | undefined;
  for (const { change, loss } of changes.sort((a, b) => a.loss - b.loss)) {
    // A change seldom saves more pieces than a square has sides.
    if (best && loss / BESIDE.length >= best.price) break;
    const kinds = [cells[change.squares[0]], change.to].filter((kind) => kind !== BARE);
    const saved = piecesOf(cells, kinds).length - piecesOf(changed(cells, change), kinds).length;
    if (saved > 0 && (!best || loss / saved < best.price)) best = { change, price: loss / saved };
  }
  return best?.change;
}

/** Takes one tile of a mask or its colours. */
export function simplified(tile: readonly string[], mostPatches: number): readonly string[] {
  let rows = tile;
  while (fewestPatches(rows) > mostPatches) {
    const cells = [...rows.join('')];
    const change = bestChange(cells);
    if (!change) break;
    const next = changed(cells, change).join('');
    rows = range(GRID).map((row) => next.slice(row * GRID, (row + 1) * GRID));
  }
  return rows;
}
