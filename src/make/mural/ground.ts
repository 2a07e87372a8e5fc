// Gives a tile that the subject hardly touches enough to paint: a border round the mural, and sparkles.
import { type Crayon, crayonsIn, MOST_CRAYONS } from '../../core/crayons.js';
import { GRID } from '../../core/mask.js';
import { range } from '../../page/shapes.js';
import { distancesTo } from '../../raster/distance.js';
import { ALL_ROUND, edgeOf, grown } from '../../raster/morphology.js';
import { filled } from '../../raster/regions.js';
import {
  areaOf,
  both,
  copyOf,
  cropped,
  either,
  emptyLike,
  isSet,
  pixelsOf,
  type Stencil,
  stencilFrom,
  stencilOfRows,
} from '../../raster/stencil.js';

type Offsets = readonly (readonly [number, number])[];

/** The largest first. */
const SPARKLES: Offsets[] = [
  [
    [0, 0],
    [-1, 0],
    [1, 0],
    [0, -1],
    [0, 1],
  ],
  [[0, 0]],
];
/** The first that the picture does not use, as skies and frames are. */
const GROUND_CRAYONS: readonly Crayon[] = ['B', 'G', 'Y', 'V', 'P', 'O'];

/** A border with gaps, or one that touches a subject of its own colour, would be taken for a part of the picture. */
function borderRound(subject: Stencil, hasOwnCrayon: boolean): Stencil {
  const { width, height } = subject;
  const border = stencilFrom(width, height, (x, y) => x % (width - 1) === 0 || y % (height - 1) === 0);
  return hasOwnCrayon || areaOf(both(border, grown(subject, ALL_ROUND))) === 0 ? border : emptyLike(subject);
}

/** Where in the tile a sparkle is farthest from what is painted. The tile's edges count too, to spread them evenly. */
function freeSpot(painted: Stencil, left: number, top: number): number[] | undefined {
  const distances = distancesTo(painted);
  const inTile = (x: number, y: number): boolean => Math.min(x, y) >= 0 && Math.max(x, y) < GRID;
  for (const sparkle of SPARKLES) {
    const spots = range(GRID * GRID).flatMap((i) => {
      const [x, y] = [i % GRID, Math.floor(i / GRID)];
      if (!sparkle.every(([dx, dy]) => inTile(x + dx, y + dy))) return [];
      const cells = sparkle.map(([dx, dy]) => (top + y + dy) * painted.width + left + x + dx);
      const clearance = Math.min(...cells.map((cell) => distances[cell]));
      const fromEdge = Math.min(x, y, GRID - 1 - x, GRID - 1 - y);
      return clearance > ALL_ROUND ? { cells, room: Math.min(clearance, 2 * fromEdge + 1) + clearance / 100 } : [];
    });
    if (spots.length > 0) return spots.reduce((a, b) => (b.room > a.room ? b : a)).cells;
  }
  return undefined;
}

/** One that the picture lacks or, if it has all that it may have, the one that is least on its outline. */
function groundCrayon(cells: readonly string[], subject: Stencil, box?: Crayon[]): string {
  const used = crayonsIn(cells);
  if (used.length === 0) return '#';
  const spare = [...GROUND_CRAYONS, ...(box ?? [])].find(
    (crayon) => !used.includes(crayon) && (!box || box.includes(crayon)),
  );
  if (used.length < MOST_CRAYONS && spare) return spare;
  const all = cells.join('');
  const outline = pixelsOf(edgeOf(subject)).map((cell) => all[cell]);
  const cost = (crayon: Crayon): number =>
    outline.filter((each) => each === crayon).length + (crayon === 'K' ? GRID * GRID : 0);
  return used.reduce((a, b) => (cost(b) < cost(a) ? b : a));
}

export interface Ground {
  /** A tile with fewer squares than `below` is filled `upTo` so many. */
  below: number;
  upTo: number;
  /** A border runs through the other tiles too. */
  bordered: boolean;
  /** The only crayons that may be used. */
  box?: Crayon[];
}

/** Takes a mask or its colours. */
export function withGround(cells: readonly string[], { below, upTo, bordered, box }: Ground): string[] {
  const subject = stencilOfRows(cells);
  const corners = range(subject.height / GRID).flatMap((row) =>
    range(subject.width / GRID).map((column) => ({ x: GRID * column, y: GRID * row, width: GRID, height: GRID })),
  );
  const sparse = corners.filter((tile) => areaOf(cropped(subject, tile)) < below);
  if (sparse.length === 0) return [...cells];
  const crayon = groundCrayon(cells, subject, box);
  const hasOwnCrayon = !cells.some((row) => row.includes(crayon));
  const painted = bordered ? either(subject, borderRound(subject, hasOwnCrayon)) : copyOf(subject);
  const body = filled(subject);
  for (const tile of sparse) {
    while (areaOf(cropped(painted, tile)) < upTo) {
      // Within a hollow subject, a sparkle is the last resort.
      const spot = freeSpot(either(painted, body), tile.x, tile.y) ?? freeSpot(painted, tile.x, tile.y);
      if (!spot) break;
      for (const cell of spot) painted.bits[cell] = 1;
    }
  }
  return cells.map((row, y) => row.replace(/\./g, (bare, x) => (isSet(painted, x, y) ? crayon : bare)));
}
