// Recognises a plain backdrop from the edge of a picture: one colour, a smooth gradient, or a chequerboard.

import { ringOf } from '../../../raster/box.js';
import { chroma, colourAt, colourGap, lightnessAt, medianColour, type Rgb } from '../../../raster/colour.js';
import type { Raster } from '../../../raster/raster.js';
import { quantile, shareOf } from '../../../raster/statistics.js';

export interface Backdrop {
  /** What would be at each pixel without the subject: red, green and blue. */
  colours: Float32Array;
  /** How much lighter or darker than that a chequerboard's squares are. */
  swing: number;
  /** How far the backdrop itself strays from all that. */
  noise: number;
}

const SAME_COLOUR = 4;
const TERMS = 6;

function uniform(raster: Raster, colour: Rgb): Float32Array {
  const colours = new Float32Array(3 * raster.width * raster.height);
  for (let at = 0; at < colours.length; at++) colours[at] = colour[at % 3];
  return colours;
}

const NOISE_QUANTILE = 0.8;

function noiseOf(gaps: number[]): number {
  return quantile(
    gaps.filter((gap) => gap <= 2 * SAME_COLOUR),
    NOISE_QUANTILE,
  );
}

// Near misses count against the matches; the matches are shares of the picture's edge.
const MOST_NEAR_MISSES = 0.2;
const FLAT_SHARE = 0.6;
const FLAT_SHARE_WITH_CORNERS = 0.25;

/** A subject may run off the picture on every side, so the corners have a say beside the edge as a whole. */
function flatBackdrop(raster: Raster, ring: number[]): Backdrop | undefined {
  const { width, height } = raster;
  const corners = [0, width - 1, (height - 1) * width, height * width - 1].map((pixel) => colourAt(raster, pixel));
  const [best] = [medianColour(raster, ring), ...corners]
    .map((colour) => {
      const gaps = ring.map((pixel) => colourGap(colourAt(raster, pixel), colour));
      const atCorners = shareOf(corners, (corner) => colourGap(corner, colour) <= SAME_COLOUR);
      const share = shareOf(gaps, (gap) => gap <= SAME_COLOUR);
      // A gradient or a lit wall passes through every shade next to its own, and a flat colour does not.
      const nearMisses = shareOf(gaps, (gap) => gap > SAME_COLOUR && gap <= 4 * SAME_COLOUR);
      const isFlat =
        nearMisses < MOST_NEAR_MISSES * share &&
        (share > FLAT_SHARE || (share > FLAT_SHARE_WITH_CORNERS && atCorners >= 0.5));
      return { colour, gaps, score: isFlat ? share + atCorners / 2 : 0 };
    })
    .sort((a, b) => b.score - a.score);
  return best.score ? { colours: uniform(raster, best.colour), swing: 0, noise: noiseOf(best.gaps) } : undefined;
}

const DARK_SQUARE_QUANTILE = 0.2;
const LIGHT_SQUARE_QUANTILE = 0.8;
const LEAST_GREY_SHARE = 0.8;
const WIDEST_SWING = 45;
const FEWEST_SQUARES = 12;
const LEAST_EVEN_SQUARES = 0.75;
const LEAST_WITHIN_SWING = 0.85;

/** Pictures saved from the web often have the grey squares that stand for transparency painted in. */
function chequeredBackdrop(raster: Raster, ring: number[]): Backdrop | undefined {
  const greys = ring
    .filter((pixel) => chroma(colourAt(raster, pixel)) <= 2 * SAME_COLOUR)
    .map((pixel) => lightnessAt(raster, pixel));
  const [dark, light] = [quantile(greys, DARK_SQUARE_QUANTILE), quantile(greys, LIGHT_SQUARE_QUANTILE)];
  const [middle, swing] = [(dark + light) / 2, (light - dark) / 2];
  if (greys.length < LEAST_GREY_SHARE * ring.length || swing < SAME_COLOUR || swing > WIDEST_SWING) return undefined;
  const changes = greys.flatMap((grey, i) => (i > 0 && grey < middle !== greys[i - 1] < middle ? [i] : []));
  const runs = changes.slice(1).map((at, i) => at - changes[i]);
  const square = quantile(runs, 0.5);
  const isRegular =
    runs.length >= FEWEST_SQUARES &&
    square >= 2 &&
    shareOf(runs, (run) => Math.abs(run - square) <= 1) > LEAST_EVEN_SQUARES;
  if (!isRegular || shareOf(greys, (grey) => Math.abs(grey - middle) <= swing + SAME_COLOUR) < LEAST_WITHIN_SWING)
    return undefined;
  return { colours: uniform(raster, [middle, middle, middle]), swing, noise: SAME_COLOUR };
}

/** Solves least squares from its normal equations, each row ending in its three right-hand sides. */
function solve(rows: number[][]): number[][] {
  rows.forEach((pivotRow, i) => {
    for (const row of rows) {
      const factor = row === pivotRow ? 0 : row[i] / pivotRow[i];
      for (let column = i; column < row.length; column++) row[column] -= factor * pivotRow[column];
    }
  });
  return [0, 1, 2].map((channel) => rows.map((row, i) => row[TERMS + channel] / row[i]));
}

const INLIER_QUANTILE = 0.75;
// Keeps the equations solvable when the samples lie in a line.
const RIDGE = 1e-4;
// The share of the samples that the surface must match.
const LEAST_ON_GRADIENT = 0.8;

/** A quadratic surface in each channel fits straight and round gradients. Refitting without outliers drops the subject. */
function gradientBackdrop(raster: Raster, ring: number[]): Backdrop | undefined {
  const { width, height } = raster;
  const samples = [...ring, ...ringOf(raster, Math.floor(Math.min(width, height) / 16))]
    .filter((_, i) => i % 4 === 0)
    .map((pixel) => {
      const [x, y] = [(pixel % width) / width - 0.5, Math.floor(pixel / width) / height - 0.5];
      return { x, y, colour: colourAt(raster, pixel) };
    });
  let fit: number[][] = [];
  const fitted = (channel: number, x: number, y: number): number => {
    const k = fit[channel];
    return k[0] + x * (k[1] + k[3] * x + k[4] * y) + y * (k[2] + k[5] * y);
  };
  let gaps = samples.map(() => 0);
  for (let round = 0; round < 4; round++) {
    const limit = Math.max(SAME_COLOUR, quantile(gaps, INLIER_QUANTILE));
    const rows = Array.from({ length: TERMS }, (_, i) =>
      Array.from({ length: TERMS + 3 }, (_, j) => (i === j ? RIDGE : 0)),
    );
    samples.forEach(({ x, y, colour }, s) => {
      if (gaps[s] > limit) return;
      const terms = [1, x, y, x * x, x * y, y * y, ...colour];
      for (let i = 0; i < TERMS; i++) for (let j = 0; j < terms.length; j++) rows[i][j] += terms[i] * terms[j];
    });
    fit = solve(rows);
    gaps = samples.map(({ x, y, colour }) => colourGap(colour, [fitted(0, x, y), fitted(1, x, y), fitted(2, x, y)]));
  }
  if (shareOf(gaps, (gap) => gap <= SAME_COLOUR) < LEAST_ON_GRADIENT) return undefined;
  const colours = new Float32Array(3 * width * height);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      for (let c = 0; c < 3; c++) colours[at++] = Math.min(255, fitted(c, x / width - 0.5, y / height - 0.5));
    }
  }
  return { colours, swing: 0, noise: noiseOf(gaps) + 2 };
}

export function findBackdrop(raster: Raster): Backdrop | undefined {
  const ring = ringOf(raster);
  // An edge that runs between two rows of squares shows neither.
  const chequered = chequeredBackdrop(raster, ring) ?? chequeredBackdrop(raster, ringOf(raster, 2));
  return chequered ?? flatBackdrop(raster, ring) ?? gradientBackdrop(raster, ring);
}
