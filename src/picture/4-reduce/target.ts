// A figure, measured once so that many grids can be tried on it quickly.
import {
  type Bitmap,
  type Box,
  bitmapOf,
  boxOf,
  CELL,
  grown,
  holesOf,
  labelled,
  nearest,
  type Patch,
  PIXELS,
  patchesOf,
  type Sums,
  sumsOf,
} from './bitmap.js';
import type { Figure } from './figures.js';
import { type Mirror, mirrorsKept } from './mirror.js';
import { TELLING, TRUE_TO_SHAPE, type Trait, traitsOf } from './traits.js';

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

export function toTarget(figure: Figure): Target {
  const patches = patchesOf(figure.ink);
  const box = boxOf(patches);
  const mirrors = mirrorsKept(figure.ink, figure.spots, figure.mirrors);
  return {
    figure,
    box,
    mirrors,
    traits: traitsOf(figure.ink, figure.faithful ? TRUE_TO_SHAPE : TELLING),
    inkSums: sumsOf(figure.ink),
    lopsidedSums: mirrors.map(({ lopsided }) => lopsided && sumsOf(lopsided)),
    nearHoles: grown(bitmapOf(holesOf(figure.ink)), CELL / 2),
    pieces: nearestPieces(figure.ink, patches),
  };
}

function nearestPieces(ink: Bitmap, patches: Patch[]): Uint8Array {
  if (patches.length === 1) return new Uint8Array(PIXELS);
  const pieces = labelled(patches);
  const { pixel } = nearest(ink);
  for (let i = 0; i < PIXELS; i++) pieces[i] = pieces[pixel[i]];
  return pieces;
}
