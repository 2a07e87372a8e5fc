// Proposes the grids of cells that an image may have been enlarged from.

import { GRID } from '../../core/mask.js';
import { lightnessAt } from '../../raster/colour.js';
import type { Raster } from '../../raster/raster.js';

/** Cell edges along one axis lie at `start` and every `pitch` pixels on from there. */
export interface Spacing {
  start: number;
  pitch: number;
  /** From 0 to 1: how nearly the image's edges all lie on them. */
  fit: number;
  /** Set where every change of colour is known to have a cell edge of its own. */
  exact?: boolean;
}

export interface Lattice {
  across: Spacing;
  down: Spacing;
}

export const FEW_PIXELS = 3;
const SHIFTS = [0, 0.17, -0.17, 0.33, -0.33, 0.49, -0.49];
const ROUNDING = 0.58;
export const LEAST_STEP = 14;
const LEAST_FIT = 0.45;
const LEAST_PITCH = 1.8;
// Squared paper may have this many more cells along a side than the art on it, and a margin room for more still.
const SPARE_CELLS = 36;
const SPARE_CELLS_WITH_MARGIN = 88;
const TRIES_PER_CELL = 8;
const MOST_LATTICES = 8;
const MOST_LINES = 128;
const MIDDLE_GREY = 128;

/** How much edge lies before each pixel along an axis: as steps in colour, and as crossings of the middle grey. */
function edgesAlong(raster: Raster, axis: 'x' | 'y'): [steps: Float32Array, crossings: Float32Array] {
  const { width, height, data } = raster;
  const [length, lines, along, between] = axis === 'x' ? [width, height, 1, width] : [height, width, width, 1];
  const [steps, crossings] = [new Float32Array(length), new Float32Array(length)];
  for (let line = 0; line < lines; line += Math.ceil(lines / MOST_LINES)) {
    for (let i = 1, pixel = line * between + along; i < length; i++, pixel += along) {
      const at = 4 * pixel;
      const before = at - 4 * along;
      const step = Math.max(
        Math.abs(data[at] - data[before]),
        Math.abs(data[at + 1] - data[before + 1]),
        Math.abs(data[at + 2] - data[before + 2]),
      );
      if (step === 0) continue;
      if (step > LEAST_STEP) steps[i] += step;
      if (lightnessAt(raster, pixel) < MIDDLE_GREY !== lightnessAt(raster, pixel - along) < MIDDLE_GREY) crossings[i]++;
    }
  }
  return [steps, crossings];
}

/** Keeps a divisor from being 0. */
const NEAR_ZERO = 1e-9;

/** Wound round a circle of the right pitch, all edges point the same way, and that way gives the start. */
function spacingAt(edges: Float32Array, pitch: number): Spacing {
  const turnX = Math.cos((2 * Math.PI) / pitch);
  const turnY = Math.sin((2 * Math.PI) / pitch);
  let x = 1;
  let y = 0;
  let sumX = 0;
  let sumY = 0;
  let total = NEAR_ZERO;
  for (let i = 0; i < edges.length; i++) {
    sumX += edges[i] * x;
    sumY += edges[i] * y;
    total += edges[i];
    const turned = x * turnX - y * turnY;
    y = x * turnY + y * turnX;
    x = turned;
  }
  return { start: (Math.atan2(sumY, sumX) / (2 * Math.PI)) * pitch, pitch, fit: Math.hypot(sumX, sumY) / total };
}

// Just under one, so that a single cell can be a peak.
const FEWEST_CELLS = 0.75;

/** The pitches that fit better than those next to them, coarsest first. */
function spacingsOf(edges: Float32Array, most: number): Spacing[] {
  const span = edges.findLastIndex(Boolean) - edges.findIndex(Boolean);
  const tried: Spacing[] = [];
  for (
    let cells = FEWEST_CELLS;
    cells <= Math.min(most + SPARE_CELLS, span / LEAST_PITCH);
    cells += 1 / TRIES_PER_CELL
  ) {
    tried.push(spacingAt(edges, span / cells));
  }
  return tried.flatMap(({ fit, pitch }, i) => {
    if (!(fit > LEAST_FIT && fit > tried[i - 1]?.fit && fit >= tried[i + 1]?.fit)) return [];
    // The top of the parabola through the three.
    const shift = (tried[i - 1].fit - tried[i + 1].fit) / (2 * (tried[i - 1].fit - 2 * fit + tried[i + 1].fit));
    return [spacingAt(edges, span / (span / pitch + shift / TRIES_PER_CELL))];
  });
}

export const fitOf = ({ across, down }: Lattice): number => Math.min(across.fit, down.fit);

// The most that the logarithms of a square cell's sides differ.
const SQUARE_TOLERANCE = 0.06;
// As a fit, from 0 to 1.
const LEAST_OBLONG_FIT = 0.85;

function latticesOf(acrossEdges: Float32Array, downEdges: Float32Array, most: number): Lattice[] {
  const acrosses = spacingsOf(acrossEdges, most);
  const downs = spacingsOf(downEdges, most);
  const pairs = acrosses.flatMap((across) => downs.map((down) => ({ across, down })));
  const isSquare = ({ across, down }: Lattice): boolean =>
    Math.abs(Math.log(across.pitch / down.pitch)) < SQUARE_TOLERANCE;
  // Narrow art has too few edges across it to show their pitch, and borrows it from the other axis.
  const borrowed = [
    ...acrosses.map((across) => ({ across, down: spacingAt(downEdges, across.pitch) })),
    ...downs.map((down) => ({ across: spacingAt(acrossEdges, down.pitch), down })),
  ].filter((lattice) => fitOf(lattice) > LEAST_FIT / 2);
  borrowed.sort((a, b) => fitOf(b) - fitOf(a));
  // A spreadsheet's cells are oblong. With two pitches to choose freely, only a close fit means anything.
  const oblong = pairs.filter(
    (pair) =>
      fitOf(pair) > LEAST_OBLONG_FIT &&
      !isSquare(pair) &&
      pair.across.pitch > FEW_PIXELS &&
      pair.down.pitch > FEW_PIXELS,
  );
  return [...pairs.filter(isSquare).slice(0, MOST_LATTICES), ...borrowed.slice(0, 2), ...oblong.slice(0, 1)];
}

/** The spacing of that pitch, if there is one, in which every edge has a line of its own within rounding. */
function exactSpacing(places: number[], pitch: number, near: number): Spacing | undefined {
  const start = SHIFTS.map((shift) => near + shift).find((start) => {
    const lines = places.map((at) => Math.round((at - start) / pitch));
    return lines.every((line, i) => line !== lines[i - 1] && Math.abs(start + line * pitch - places[i]) < ROUNDING);
  });
  return start === undefined ? undefined : { start, pitch, fit: 1, exact: true };
}

/** Art with hard edges has so few of them that each count of cells can be tried, even at two pixels to a cell. */
function exactLattices(acrossEdges: Float32Array, downEdges: Float32Array, most: number): Lattice[] {
  const [xs, ys] = [acrossEdges, downEdges].map((edges) => [...edges.keys()].filter((at) => edges[at] > 0));
  if ([xs, ys].some(({ length }) => length === 0 || length > most + 1)) return [];
  const span = Math.max(xs[xs.length - 1] - xs[0], ys[ys.length - 1] - ys[0]);
  const bySpan = Array.from({ length: most }, (_, i) => SHIFTS.map((stretch) => (span + 2 * stretch) / (i + 1)))
    .flat()
    .filter((pitch) => pitch >= LEAST_PITCH)
    .map((pitch) => [pitch, xs[0], ys[0]]);
  const asFullGrid = acrossEdges.length === downEdges.length ? [[acrossEdges.length / GRID, 0, 0]] : [];
  for (const [pitch, left, top] of [...asFullGrid, ...bySpan]) {
    const [across, down] = [exactSpacing(xs, pitch, left), exactSpacing(ys, pitch, top)];
    if (across && down) return [{ across, down }];
  }
  return [];
}

/** For art of up to `most` cells a side, likeliest first. They are only proposals: whether the cells are each of one colour decides. */
export function proposeLattices(raster: Raster, most: number): Lattice[] {
  const [across, down] = [edgesAlong(raster, 'x'), edgesAlong(raster, 'y')];
  const whole = (edges: Float32Array): Spacing => ({ ...spacingAt(edges, edges.length / GRID), start: 0 });
  const fullGrid = raster.width === raster.height ? [{ across: whole(across[0]), down: whole(down[0]) }] : [];
  // Smooth enlargement leaves no steps, but still crosses the middle grey between cells.
  const proposed = [
    ...exactLattices(across[0], down[0], most),
    ...fullGrid,
    ...latticesOf(across[0], down[0], most),
    ...latticesOf(across[1], down[1], most),
  ];
  return proposed.filter(
    ({ across, down }) =>
      across.exact ||
      (raster.width / across.pitch) * (raster.height / down.pitch) < (most + SPARE_CELLS_WITH_MARGIN) ** 2,
  );
}
