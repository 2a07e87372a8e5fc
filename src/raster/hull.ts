// How nearly convex a shape is.

import type { Point } from './box.js';
import { areaOf, forEachRun, type Stencil } from './stencil.js';

/** One side of the hull of points that run from top to bottom, or back (Andrew's monotone chain). */
function chainOf(points: Point[]): Point[] {
  const chain: Point[] = [];
  for (const point of points) {
    while (chain.length > 1) {
      const [a, b] = chain.slice(-2);
      if ((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x) > 0) break;
      chain.pop();
    }
    chain.push(point);
  }
  return chain;
}

/** The corners of the convex hull of the pixels' middles, clockwise. */
export function hullOf(shape: Stencil): Point[] {
  const [lefts, rights]: Point[][] = [[], []];
  forEachRun(shape, 1, (start, end) => {
    const y = Math.floor(start / shape.width);
    if (lefts.at(-1)?.y === y) rights.pop();
    else lefts.push({ x: start % shape.width, y });
    rights.push({ x: (end - 1) % shape.width, y });
  });
  return [...chainOf(rights), ...chainOf(lefts.reverse())];
}

const commonFactor = (a: number, b: number): number => (b === 0 ? a : commonFactor(b, a % b));

/** From 0 to 1: the share of the pixels in its convex hull that it holds. Pick's theorem counts those. */
export function solidityOf(shape: Stencil): number {
  const hull = hullOf(shape);
  let twice = 2;
  hull.forEach((a, i) => {
    const b = hull[(i + 1) % hull.length];
    twice += a.x * b.y - b.x * a.y + commonFactor(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
  });
  return (2 * areaOf(shape)) / twice;
}
