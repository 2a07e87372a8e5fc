// A figure, measured once so that many grids can be tried on it quickly.
import {
  type Bitmap,
  type Box,
  bitmapOf,
  boxOf,
  CELL,
  grown,
  holesOf,
  nearest,
  type Patch,
  PIXELS,
  patchesOf,
  SIDE,
} from './bitmap.js';
import type { Figure } from './figures.js';
import { type Mirror, mirrorsOf, symmetricSpots } from './mirror.js';
import { type Trait, traitsOf } from './traits.js';

export interface Target {
  figure: Figure;
  box: Box;
  traits: Trait[];
  mirrors: Mirror[];
  inkSums: Sums;
  /** For each mirror, the sums of its lopsided pixels. */
  lopsidedSums: (Sums | undefined)[];
  /** For each pixel, which connected piece of the figure is nearest. */
  pieces: Uint8Array;
  /** The pixels in or beside a hole of the figure. */
  nearHoles: Bitmap;
}

/** For each pixel corner, how many set pixels lie above and to the left of it. */
export type Sums = Int32Array;

export function toTarget(figure: Figure): Target {
  const patches = patchesOf(figure.ink);
  const box = boxOf(patches);
  const mirrors = mirrorsOf(figure.ink, box);
  return {
    figure: { ...figure, spots: symmetricSpots(figure.spots, mirrors) },
    box,
    mirrors,
    traits: traitsOf(figure.ink),
    inkSums: sumsOf(figure.ink),
    lopsidedSums: mirrors.map(({ lopsided }) => lopsided && sumsOf(lopsided)),
    nearHoles: grown(bitmapOf(holesOf(figure.ink)), CELL / 2),
    pieces: nearestPieces(figure.ink, patches),
  };
}

function nearestPieces(ink: Bitmap, patches: Patch[]): Uint8Array {
  const pieces = new Uint8Array(PIXELS);
  if (patches.length === 1) return pieces;
  patches.forEach(({ pixels }, piece) => {
    for (let i = 0; i < pixels.length; i++) pieces[pixels[i]] = piece;
  });
  const { pixel } = nearest(ink);
  for (let i = 0; i < PIXELS; i++) pieces[i] = pieces[pixel[i]];
  return pieces;
}

const CORNERS = SIDE + 1;

function sumsOf(bitmap: Bitmap): Sums {
  const sums = new Int32Array(CORNERS * CORNERS);
  for (let y = 0; y < SIDE; y++) {
    let inRow = 0;
    for (let x = 0; x < SIDE; x++) {
      inRow += bitmap[y * SIDE + x];
      sums[(y + 1) * CORNERS + x + 1] = sums[y * CORNERS + x + 1] + inRow;
    }
  }
  return sums;
}

/** The set area above and to the left of any point. */
export function sumAt(sums: Sums, x: number, y: number): number {
  const u = Math.min(Math.max(x, 0), SIDE - 1e-6);
  const v = Math.min(Math.max(y, 0), SIDE - 1e-6);
  const column = u | 0;
  const row = v | 0;
  const i = row * CORNERS + column;
  const above = sums[i] + (sums[i + 1] - sums[i]) * (u - column);
  const below = sums[i + CORNERS] + (sums[i + CORNERS + 1] - sums[i + CORNERS]) * (u - column);
  return above + (below - above) * (v - row);
}
