// What makes a figure recognisable: the centre lines of its thin parts and narrow gaps, and the slopes of its edges.

import { type Nearest, nearestIn } from '../../raster/distance.js';
import { inverse, type Stencil } from '../../raster/stencil.js';
import { CELL, PIXELS, SIDE } from './1-canvas/size.js';

/** A short stretch of centre line or edge. */
export interface Trait {
  kind: 'part' | 'gap' | 'edge';
  x: number;
  y: number;
  /** The way a centre line runs, or from an edge into the ink, in sixteenths of a turn from the x axis to the y axis. */
  direction: number;
  /** The cost of losing it, in cells of wrongly painted area. */
  weight: number;
}

export const DIRECTIONS = 16;
/** The weight of one cell's length of each kind. */
type Weights = Record<Trait['kind'], number>;
export const TELLING: Weights = { part: 2.6, gap: 2.7, edge: 0.6 };
export const TRUE_TO_SHAPE: Weights = { part: 2, gap: 1.4, edge: 0.2 };
const BIN = CELL / 2;
const EDGE_BIN = 5;
const BINS = SIDE / BIN;
const WIDEST = 1.4 * CELL;
const STEPS = Int32Array.of(1, -1, SIDE, -SIDE);

export function traitsOf(figure: Stencil, weights: Weights): Trait[] {
  return [...centreLines(figure), ...edgesOf(figure)].map((trait) => ({
    ...trait,
    weight: trait.weight * weights[trait.kind],
  }));
}

// In cells.
const SHORTEST_EDGE = 0.2;

function edgesOf({ bits }: Stencil): Trait[] {
  // For each bin: the number of pixels, x, y, and the sums of the steps into the ink.
  const sums = new Float64Array(BINS * BINS * 5);
  for (let i = 0; i < PIXELS - SIDE - 1; i++) {
    const falling = bits[i + SIDE + 1] - bits[i];
    const rising = bits[i + 1] - bits[i + SIDE];
    if (!falling && !rising) continue;
    const x = (i % SIDE) + 1;
    const y = Math.floor(i / SIDE) + 1;
    const at = 5 * (Math.floor(y / EDGE_BIN) * BINS + Math.floor(x / EDGE_BIN));
    sums[at]++;
    sums[at + 1] += x;
    sums[at + 2] += y;
    sums[at + 3] += (falling + rising) / 2;
    sums[at + 4] += (falling - rising) / 2;
  }
  const edges: Trait[] = [];
  for (let at = 0; at < sums.length; at += 5) {
    const length = sums[at] && Math.hypot(sums[at + 3], sums[at + 4]) / CELL;
    if (length < SHORTEST_EDGE) continue;
    const direction =
      Math.round((Math.atan2(sums[at + 4], sums[at + 3]) / (2 * Math.PI) + 1) * DIRECTIONS) % DIRECTIONS;
    edges.push({
      kind: 'edge',
      x: sums[at + 1] / sums[at],
      y: sums[at + 2] / sums[at],
      direction,
      weight: length,
    });
  }
  return edges;
}

/**
 * A pixel lies on a centre line when it and a neighbour are nearest to edges on opposite sides. The more squarely
 * those edges face each other, the more it counts: a leg fully, the tip of an ear less, a blunt corner hardly at all.
 */
function centreLines(figure: Stencil): Trait[] {
  const empty = inverse(figure);
  return [...linesWithin(figure, nearestIn(empty), 'part'), ...linesWithin(empty, nearestIn(figure), 'gap')];
}

const LIGHTEST_LINE = 0.04;

function linesWithin({ bits }: Stencil, edges: Nearest, kind: 'part' | 'gap'): Trait[] {
  // For each bin: weight, x, y, the direction as a doubled angle's cosine and sine, and the number of pixels.
  const sums = new Float64Array(BINS * BINS * 6);
  for (let i = SIDE; i < PIXELS - SIDE; i++) {
    if (bits[i] && edges.squared[i] < WIDEST * WIDEST) addPixel(i, edges, sums);
  }
  const lines: Trait[] = [];
  for (let at = 0; at < sums.length; at += 6) {
    const total = sums[at];
    const weight = (total * Math.min(1, (BIN + 1) / sums[at + 5])) / CELL;
    if (weight < LIGHTEST_LINE) continue;
    const turn = Math.atan2(sums[at + 4], sums[at + 3]) / (2 * Math.PI);
    const direction = Math.round(((turn + 1) * DIRECTIONS) / 2) % (DIRECTIONS / 2);
    lines.push({ kind, x: sums[at + 1] / total, y: sums[at + 2] / total, direction, weight });
  }
  return lines;
}

// What edges at a right angle count for, and what opposite ones add to it.
const FACING_SQUARE = 0.25;
const FACING_OPPOSITE = 0.75;
// A line's weight grows from a hairline's with its radius, and fades again towards the widest.
const HAIRLINE_WEIGHT = 0.45;
const RADIUS_SCALE = 5;
const FADE_WIDTH = 0.6 * CELL;

function addPixel(i: number, { pixel, squared }: Nearest, sums: Float64Array): void {
  const x = i % SIDE;
  const y = (i - x) / SIDE;
  const ax = (pixel[i] % SIDE) - x;
  const ay = Math.floor(pixel[i] / SIDE) - y;
  for (let k = 0; k < 4; k++) {
    const j = i + STEPS[k];
    if (squared[j] > squared[i] || (squared[j] === squared[i] && j < i)) continue;
    const bx = (pixel[j] % SIDE) - x;
    const by = Math.floor(pixel[j] / SIDE) - y;
    const dot = ax * bx + ay * by;
    if (dot > 0 || (dot === 0 && squared[i] < 5)) continue;
    const facing = FACING_SQUARE - (FACING_OPPOSITE * dot) / Math.sqrt(squared[i] * (bx * bx + by * by));
    const radius = Math.sqrt(squared[i]);
    const weight = facing * Math.min(1, HAIRLINE_WEIGHT + radius / RADIUS_SCALE, (WIDEST - radius) / FADE_WIDTH);
    const shift = squared[j] === squared[i] ? 0.5 : 0;
    const dx = ax - bx;
    const dy = ay - by;
    const at = 6 * (Math.floor(y / BIN) * BINS + Math.floor(x / BIN));
    sums[at] += weight;
    sums[at + 1] += weight * (x + 0.5 + (k === 0 ? shift : 0));
    sums[at + 2] += weight * (y + 0.5 + (k === 2 ? shift : 0));
    sums[at + 3] += (weight * (dy * dy - dx * dx)) / (dx * dx + dy * dy);
    sums[at + 4] -= (weight * 2 * dx * dy) / (dx * dx + dy * dy);
    sums[at + 5]++;
    return;
  }
}
