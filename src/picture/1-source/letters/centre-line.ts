// The centre lines of a glyph's strokes, and how they are laid on cells so that the glyph keeps its shape.
import { hasInk, type Ink, inkFrom } from './ink.js';

/** Both from 0 to 1, across the box round the centre lines. */
interface Point {
  x: number;
  y: number;
}

export interface CentreLine {
  points: Point[];
  /** What cells must have too, to be the same glyph. */
  shape: Topology;
  mirrorsAcross: boolean;
  mirrorsDown: boolean;
}

export interface Topology {
  pieces: number;
  /** Closed spaces, as the two of a B. */
  counters: number;
}

export interface Fit {
  cells: Ink;
  /** Whether it has the glyph's pieces and counters, with its strokes apart. */
  faithful: boolean;
}

// Clockwise from north. Every second one shares an edge.
const AROUND = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
] as const;
const BESIDE = AROUND.filter((_, i) => i % 2 === 0);
/** How far, in cells, the inside of a glyph may slide to bring a bar or a stem onto a cell's centre. */
const SLIDES = [0, -0.2, 0.2, -0.4, 0.4, -0.6, 0.6, -0.8, 0.8];
const MIRROR_OVERLAP = 0.88;
/** In cells: a line that passes this near to a cell's centre turns a corner there, and is no curve. */
const SHARP_CORNER = 0.14;
/** A wide pen fills gaps of one cell. A few lie in the angles of any letter; more, and its strokes run together. */
const MOST_GAPS_FILLED = 3;
/** As a share of the glyph's longer side: ink this near to a corner of its box makes that corner square. */
const CORNER_INSET = 0.04;
/** Past this, a slide may count the right pieces and counters, but by breaking strokes. */
const MOST_EXTRA_COST = 0.08;
const COSTS = { slide: 0.03, blot: 0.03, lostStroke: 4 };

function countRegions(ink: Ink, value: number, steps: readonly (readonly [number, number])[]): number {
  const { width, height } = ink;
  const pixels = ink.pixels.slice();
  let regions = 0;
  for (let start = pixels.indexOf(value); start >= 0; start = pixels.indexOf(value, start)) {
    regions++;
    pixels[start] = 2;
    const reached = [start];
    for (const i of reached) {
      for (const [dx, dy] of steps) {
        const [x, y] = [(i % width) + dx, Math.floor(i / width) + dy];
        if (x < 0 || x >= width || y < 0 || y >= height || pixels[y * width + x] !== value) continue;
        pixels[y * width + x] = 2;
        reached.push(y * width + x);
      }
    }
  }
  return regions;
}

function topologyOf(ink: Ink): Topology {
  const framed = inkFrom(ink.width + 2, ink.height + 2, (x, y) => hasInk(ink, x - 1, y - 1));
  return { pieces: countRegions(framed, 1, AROUND), counters: countRegions(framed, 0, BESIDE) - 1 };
}

/** Guo and Hall's thinning: peels from two sides in turn, and never a pixel that ends a line or holds two together. */
function thinned(ink: Ink): Ink {
  let thin = ink;
  for (let pass = 0, idle = 0; idle < 2; pass++) {
    const before = thin;
    idle++;
    thin = inkFrom(ink.width, ink.height, (x, y) => {
      if (!hasInk(before, x, y)) return false;
      if (BESIDE.every(([dx, dy]) => hasInk(before, x + dx, y + dy))) return true;
      const ring = AROUND.map(([dx, dy]) => hasInk(before, x + dx, y + dy));
      const at = (step: number): boolean => ring[(step + pass * 4) % 8];
      const count = (test: (step: number) => boolean): number => [0, 2, 4, 6].filter(test).length;
      const arms = count((step) => !at(step) && (at(step + 1) || at(step + 2)));
      const reach = Math.min(
        count((step) => at(step) || at(step + 7)),
        count((step) => at(step) || at(step + 1)),
      );
      const shielded = (at(4) || at(5) || !at(7)) && at(6);
      const peeled = arms === 1 && reach >= 2 && reach <= 3 && !shielded;
      if (peeled) idle = 0;
      return !peeled;
    });
  }
  return thin;
}

function overlaps(ink: Ink, twin: (x: number, y: number) => boolean): boolean {
  let [inked, shared] = [0, 0];
  ink.pixels.forEach((pixel, i) => {
    inked += pixel;
    shared += pixel * Number(twin(i % ink.width, Math.floor(i / ink.width)));
  });
  return shared >= inked * MIRROR_OVERLAP;
}

/** Thinning rounds corners off, and a B with round corners is an 8. */
function squareCorners(ink: Ink): Point[] {
  const inset = Math.round(Math.max(ink.width, ink.height) * CORNER_INSET);
  const corners = [0, 1].flatMap((x) => [0, 1].map((y) => ({ x, y })));
  return corners.filter(({ x, y }) =>
    hasInk(ink, x ? ink.width - 1 - inset : inset, y ? ink.height - 1 - inset : inset),
  );
}

/** `ink` is cropped to the glyph. */
export function centreLineOf(ink: Ink): CentreLine {
  const found = [...thinned(ink).pixels].flatMap((pixel, i) =>
    pixel ? { x: i % ink.width, y: Math.floor(i / ink.width) } : [],
  );
  const scaleOf = (axis: keyof Point): ((point: Point) => number) => {
    const values = found.map((point) => point[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return (point) => (point[axis] - least) / Math.max(1, most - least);
  };
  const [across, down] = [scaleOf('x'), scaleOf('y')];
  return {
    points: [...found.map((point) => ({ x: across(point), y: down(point) })), ...squareCorners(ink)],
    shape: topologyOf(ink),
    mirrorsAcross: overlaps(ink, (x, y) => hasInk(ink, ink.width - 1 - x, y)),
    mirrorsDown: overlaps(ink, (x, y) => hasInk(ink, x, ink.height - 1 - y)),
  };
}

/** From 0 to 1 onto the centres of `cells` cells. The ends stay put; a mirrored glyph's halves slide opposite ways. */
function slid(at: number, cells: number, slide: number, mirrored: boolean): number {
  return cells === 1 ? 0 : at * (cells - 1) + slide * Math.sin(at * Math.PI * (mirrored ? 2 : 1));
}

/** Whether the cell only fills the elbow between two that touch at their corners anyway. */
function isElbow(cells: Ink, x: number, y: number): boolean {
  const [north, east, south, west] = BESIDE.map(([dx, dy]) => hasInk(cells, x + dx, y + dy));
  return north !== south && east !== west && !hasInk(cells, x + (east ? -1 : 1), y + (south ? -1 : 1));
}

/** The cells whose diamonds the lines enter, which makes lines one cell thick, less the elbows that a curve cuts. */
function cellsCrossed(points: Point[], columns: number, rows: number): Ink {
  const misses = new Array<number>(columns * rows).fill(Infinity);
  for (const { x, y } of points) {
    const [column, row] = [Math.round(x), Math.round(y)];
    if (column < 0 || column >= columns || row < 0 || row >= rows) continue;
    const i = row * columns + column;
    misses[i] = Math.min(misses[i], Math.abs(x - column) + Math.abs(y - row));
  }
  const cells = inkFrom(columns, rows, (x, y) => misses[y * columns + x] <= 0.5);
  // The box's square corners are points of the line, so any miss there is a curve.
  const corners = [0, columns - 1, (rows - 1) * columns, rows * columns - 1];
  const grazed = [...misses.keys()].filter(
    (i) => cells.pixels[i] && misses[i] > (corners.includes(i) ? 1e-6 : SHARP_CORNER),
  );
  for (const i of grazed.sort((a, b) => misses[b] - misses[a])) {
    if (isElbow(cells, i % columns, Math.floor(i / columns))) cells.pixels[i] = 0;
  }
  return cells;
}

function countCells({ width, height }: Ink, test: (x: number, y: number) => boolean): number {
  return inkFrom(width, height, test).pixels.reduce((sum, pixel) => sum + pixel, 0);
}

/** Solid squares of 2×2, where a line is thicker than it need be. */
function countBlots(cells: Ink): number {
  return countCells(cells, (x, y) => [0, 1].every((dy) => hasInk(cells, x, y + dy) && hasInk(cells, x + 1, y + dy)));
}

function countNarrowGaps(cells: Ink): number {
  return countCells(cells, (x, y) => {
    const [north, east, south, west] = BESIDE.map(([dx, dy]) => hasInk(cells, x + dx, y + dy));
    return !hasInk(cells, x, y) && ((north && south) || (east && west));
  });
}

function trace(
  line: CentreLine,
  columns: number,
  rows: number,
  slideX: number,
  slideY: number,
): { cells: Ink; cost: number } {
  const points = line.points.map(({ x, y }) => ({
    x: slid(x, columns, slideX, line.mirrorsAcross),
    y: slid(y, rows, slideY, line.mirrorsDown),
  }));
  const hit = cellsCrossed(points, columns, rows);
  let cost = 0;
  const cells = inkFrom(columns, rows, (x, y) =>
    hasInk(
      hit,
      line.mirrorsAcross ? Math.min(x, columns - 1 - x) : x,
      line.mirrorsDown ? Math.min(y, rows - 1 - y) : y,
    ),
  );
  for (const { x, y } of points) {
    let nearest = COSTS.lostStroke;
    for (let row = Math.floor(y); row <= y + 1; row++) {
      for (let column = Math.floor(x); column <= x + 1; column++) {
        if (hasInk(cells, column, row)) nearest = Math.min(nearest, (x - column) ** 2 + (y - row) ** 2);
      }
    }
    cost += nearest / points.length;
  }
  return { cells, cost: cost + COSTS.blot * countBlots(cells) + COSTS.slide * (slideX ** 2 + slideY ** 2) };
}

function widened(cells: Ink, pen: number): Ink {
  if (pen === 1) return cells;
  return inkFrom(
    cells.width + 1,
    cells.height + 1,
    (x, y) => hasInk(cells, x, y) || hasInk(cells, x - 1, y) || hasInk(cells, x, y - 1) || hasInk(cells, x - 1, y - 1),
  );
}

/**
 * Draws the lines in a box of cells with a square pen one or two cells wide. Shrinking a glyph's ink would thicken
 * some strokes and lose others; its centre lines have no thickness to lose, and stretching them to the outer cells'
 * centres puts the outer stems exactly on cells. Of all the slides, the one nearest to the lines wins among those
 * that keep every piece and counter. In too small a box none does, and the fit says so.
 */
export function fitToCells(line: CentreLine, width: number, height: number, pen: 1 | 2): Fit {
  const traces = SLIDES.flatMap((x) => SLIDES.map((y) => trace(line, width - pen + 1, height - pen + 1, x, y)));
  traces.sort((a, b) => a.cost - b.cost);
  const tries = traces.filter(({ cost }) => cost <= traces[0].cost + MOST_EXTRA_COST).map(({ cells }) => cells);
  const faithful = tries.find((cells) => {
    if (pen > 1 && countNarrowGaps(cells) > MOST_GAPS_FILLED) return false;
    const { pieces, counters } = topologyOf(widened(cells, pen));
    return pieces === line.shape.pieces && counters === line.shape.counters;
  });
  return { cells: widened(faithful ?? tries[0], pen), faithful: faithful !== undefined };
}
