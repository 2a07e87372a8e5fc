// What print-on-demand services ask of a book. docs/printing.md says where each rule comes from.
import type { Floors } from './look/look.js';

export const BOOK_FLOORS: Floors = { type: 7, line: 0.75, tint: 0.1 };
/** In millimetres. */
export const [BOOK_MARGIN, BLEED] = [12.7, 3.175];
export const [FEWEST_PAGES, MOST_PAGES] = [24, 828];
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
