// The centre lines of a glyph's strokes, and how they are laid on cells so that the glyph keeps its shape.

import { longerSide, type Point } from '../../../raster/box.js';
import { BESIDE, thinned } from '../../../raster/morphology.js';
import { holesOf, regionsOf } from '../../../raster/regions.js';
import { areaOf, isSet, pixelsOf, type Stencil, stencilFrom } from '../../../raster/stencil.js';

export interface CentreLine {
  /** From 0 to 1 both ways, across the box round the centre lines. */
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
  cells: Stencil;
  /** Whether it has the glyph's pieces and counters, with its strokes apart. */
  faithful: boolean;
}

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

function topologyOf(glyph: Stencil): Topology {
  return { pieces: regionsOf(glyph).length, counters: holesOf(glyph).length };
}

function overlaps(ink: Stencil, twin: (x: number, y: number) => boolean): boolean {
  let [inked, shared] = [0, 0];
  ink.bits.forEach((pixel, i) => {
    inked += pixel;
    shared += pixel * Number(twin(i % ink.width, Math.floor(i / ink.width)));
  });
  return shared >= inked * MIRROR_OVERLAP;
}

/** Thinning rounds corners off, and a B with round corners is an 8. */
function squareCorners(ink: Stencil): Point[] {
  const inset = Math.round(longerSide(ink) * CORNER_INSET);
  const corners = [0, 1].flatMap((x) => [0, 1].map((y) => ({ x, y })));
  return corners.filter(({ x, y }) =>
    isSet(ink, x ? ink.width - 1 - inset : inset, y ? ink.height - 1 - inset : inset),
  );
}

/** `ink` is cropped to the glyph. */
export function centreLineOf(ink: Stencil): CentreLine {
  const found = pixelsOf(thinned(ink)).map((i) => ({ x: i % ink.width, y: Math.floor(i / ink.width) }));
  const scaleOf = (axis: keyof Point): ((point: Point) => number) => {
    const values = found.map((point) => point[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return (point) => (point[axis] - least) / Math.max(1, most - least);
  };
  const [across, down] = [scaleOf('x'), scaleOf('y')];
  return {
    points: [...found.map((point) => ({ x: across(point), y: down(point) })), ...squareCorners(ink)],
    shape: topologyOf(ink),
    mirrorsAcross: overlaps(ink, (x, y) => isSet(ink, ink.width - 1 - x, y)),
    mirrorsDown: overlaps(ink, (x, y) => isSet(ink, x, ink.height - 1 - y)),
  };
}

/** From 0 to 1 onto the centres of `cells` cells. The ends stay put; a mirrored glyph's halves slide opposite ways. */
function slid(at: number, cells: number, slide: number, mirrored: boolean): number {
  return cells === 1 ? 0 : at * (cells - 1) + slide * Math.sin(at * Math.PI * (mirrored ? 2 : 1));
}

/** Whether the cell only fills the elbow between two that touch at their corners anyway. */
function isElbow(cells: Stencil, x: number, y: number): boolean {
  const [north, east, south, west] = BESIDE.map(([dx, dy]) => isSet(cells, x + dx, y + dy));
  return north !== south && east !== west && !isSet(cells, x + (east ? -1 : 1), y + (south ? -1 : 1));
}

const ON_THE_LINE = 1e-6;

/** The cells whose diamonds the lines enter, which makes lines one cell thick, less the elbows that a curve cuts. */
function cellsCrossed(points: Point[], columns: number, rows: number): Stencil {
  const misses = new Array<number>(columns * rows).fill(Infinity);
  for (const { x, y } of points) {
    const [column, row] = [Math.round(x), Math.round(y)];
    if (column < 0 || column >= columns || row < 0 || row >= rows) continue;
    const i = row * columns + column;
    misses[i] = Math.min(misses[i], Math.abs(x - column) + Math.abs(y - row));
  }
  const cells = stencilFrom(columns, rows, (x, y) => misses[y * columns + x] <= 0.5);
  // The box's square corners are points of the line, so any miss there is a curve.
  const corners = [0, columns - 1, (rows - 1) * columns, rows * columns - 1];
  const grazed = [...misses.keys()].filter(
    (i) => cells.bits[i] && misses[i] > (corners.includes(i) ? ON_THE_LINE : SHARP_CORNER),
  );
  for (const i of grazed.sort((a, b) => misses[b] - misses[a])) {
    if (isElbow(cells, i % columns, Math.floor(i / columns))) cells.bits[i] = 0;
  }
  return cells;
}

function countCells({ width, height }: Stencil, test: (x: number, y: number) => boolean): number {
  return areaOf(stencilFrom(width, height, test));
}

/** Solid squares of 2×2, where a line is thicker than it need be. */
function countBlots(cells: Stencil): number {
  return countCells(cells, (x, y) => [0, 1].every((dy) => isSet(cells, x, y + dy) && isSet(cells, x + 1, y + dy)));
}

function countNarrowGaps(cells: Stencil): number {
  return countCells(cells, (x, y) => {
    const [north, east, south, west] = BESIDE.map(([dx, dy]) => isSet(cells, x + dx, y + dy));
    return !isSet(cells, x, y) && ((north && south) || (east && west));
  });
}

function trace(
  line: CentreLine,
  columns: number,
  rows: number,
  slideX: number,
  slideY: number,
): { cells: Stencil; cost: number } {
  const points = line.points.map(({ x, y }) => ({
    x: slid(x, columns, slideX, line.mirrorsAcross),
    y: slid(y, rows, slideY, line.mirrorsDown),
  }));
  const hit = cellsCrossed(points, columns, rows);
  let cost = 0;
  const cells = stencilFrom(columns, rows, (x, y) =>
    isSet(hit, line.mirrorsAcross ? Math.min(x, columns - 1 - x) : x, line.mirrorsDown ? Math.min(y, rows - 1 - y) : y),
  );
  for (const { x, y } of points) {
    let nearest = COSTS.lostStroke;
    for (let row = Math.floor(y); row <= y + 1; row++) {
      for (let column = Math.floor(x); column <= x + 1; column++) {
        if (isSet(cells, column, row)) nearest = Math.min(nearest, (x - column) ** 2 + (y - row) ** 2);
      }
    }
    cost += nearest / points.length;
  }
  return { cells, cost: cost + COSTS.blot * countBlots(cells) + COSTS.slide * (slideX ** 2 + slideY ** 2) };
}

function withPen(cells: Stencil, pen: number): Stencil {
  if (pen === 1) return cells;
  return stencilFrom(
    cells.width + 1,
    cells.height + 1,
    (x, y) => isSet(cells, x, y) || isSet(cells, x - 1, y) || isSet(cells, x, y - 1) || isSet(cells, x - 1, y - 1),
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
    const { pieces, counters } = topologyOf(withPen(cells, pen));
    return pieces === line.shape.pieces && counters === line.shape.counters;
  });
  return { cells: withPen(faithful ?? tries[0], pen), faithful: faithful !== undefined };
}
