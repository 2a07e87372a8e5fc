// The area of a stencil within any box, in four look-ups (a summed-area table).

import type { Size } from './box.js';
import type { Stencil } from './stencil.js';

export interface Sums extends Size {
  /** For each pixel corner, row by row, how many set pixels lie above and to the left of it. */
  totals: Int32Array;
}

export function areaSumsOf({ width, height, bits }: Stencil): Sums {
  const corners = width + 1;
  const totals = new Int32Array(corners * (height + 1));
  for (let y = 0; y < height; y++) {
    let inRow = 0;
    for (let x = 0; x < width; x++) {
      inRow += bits[y * width + x];
      totals[(y + 1) * corners + x + 1] = totals[y * corners + x + 1] + inRow;
    }
  }
  return { width, height, totals };
}

/** Keeps a point on the far edge within the last pixel. */
const HAIR = 1e-6;

/** The set area above and to the left of any point. */
export function sumAt({ width, height, totals }: Sums, x: number, y: number): number {
  const u = Math.min(Math.max(x, 0), width - HAIR);
  const v = Math.min(Math.max(y, 0), height - HAIR);
  const column = u | 0;
  const row = v | 0;
  const i = row * (width + 1) + column;
  const j = i + width + 1;
  const above = totals[i] + (totals[i + 1] - totals[i]) * (u - column);
  const below = totals[j] + (totals[j + 1] - totals[j]) * (u - column);
  return above + (below - above) * (v - row);
}
