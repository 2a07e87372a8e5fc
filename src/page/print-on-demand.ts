// What print-on-demand services ask of a book. docs/printing.md says where each rule comes from.
import type { Size } from '../raster/box.js';
import type { Floors } from './look/look.js';
import { PAPERS } from './look/paper.js';

export const BOOK_FLOORS: Floors = { type: 7, line: 0.75, tint: 0.1 };
/** In millimetres. */
export const [BOOK_MARGIN, BLEED] = [12.7, 3.175];
export const FEWEST_PAGES = { kdp: 24, lulu: 32 };
export const TALLEST_PAGE = 297;
/** A spine has words from so many pages, and keeps so many millimetres clear on each side of them. */
export const SPINE_WORDS = { pages: 81, clear: 3.175 };
/** In millimetres: what a page adds to a spine, on thin paper and on thick, and the most that its cover adds. */
export const SPINE = { thin: 0.05, usual: 0.057, thick: 0.075, cover: 1.6 };
export const LEAST_DPI = 300;

/** Up to so many pages, so many millimetres. */
const INNER_MARGINS = [
  [150, 9.6],
  [300, 12.7],
  [500, 15.9],
  [700, 19.1],
  [Infinity, 22.3],
];

export function leastInnerMargin(pageCount: number): number {
  return (INNER_MARGINS.find(([most]) => pageCount <= most) as number[])[1];
}

/** A size between two of the printer's own has the limit of the larger. */
export function mostPages({ width, height }: Size): number {
  if (width > PAPERS.a4.width + 1) return 590;
  return height > PAPERS.letter.height + 1 ? 780 : 828;
}
