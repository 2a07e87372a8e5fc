// Subjects drawn from simple shapes on a square of 100 units, and ways to look at their masks.

import type { Mask } from '../../../src/core/mask.js';
import type { Subject } from '../../../src/picture/types.js';
import { stencilFrom } from '../../../src/raster/stencil.js';

export type Shape = (x: number, y: number) => boolean;
type Layer = [shape: Shape, colour: number[]];

export const BLACK = [0, 0, 0];
export const WHITE = [255, 255, 255];
export const RED = [200, 30, 40];
export const YELLOW = [250, 210, 60];

export const disc =
  (cx: number, cy: number, r: number): Shape =>
  (x, y) =>
    Math.hypot(x - cx, y - cy) <= r;
export const box =
  (left: number, top: number, right: number, bottom: number): Shape =>
  (x, y) =>
    x >= left && x < right && y >= top && y < bottom;
export const union =
  (...shapes: Shape[]): Shape =>
  (x, y) =>
    shapes.some((shape) => shape(x, y));
export const minus =
  (shape: Shape, hole: Shape): Shape =>
  (x, y) =>
    shape(x, y) && !hole(x, y);
export const mirrored =
  (shape: Shape): Shape =>
  (x, y) =>
    shape(x, y) || shape(100 - x, y);
export const line =
  (x0: number, y0: number, x1: number, y1: number, width: number): Shape =>
  (x, y) => {
    const along = ((x - x0) * (x1 - x0) + (y - y0) * (y1 - y0)) / ((x1 - x0) ** 2 + (y1 - y0) ** 2 || 1);
    const t = Math.min(1, Math.max(0, along));
    return Math.hypot(x - x0 - t * (x1 - x0), y - y0 - t * (y1 - y0)) <= width / 2;
  };

/** Later layers lie on top. The result is cropped, as a found subject is. */
export function painted(layers: Layer[], size = 160, strokes?: Shape): Subject {
  const at = (i: number) => ((i + 0.5) * 100) / size;
  const colourAt = (x: number, y: number) => layers.findLast(([shape]) => shape(at(x), at(y)))?.[1];
  const all = Array.from({ length: size }, (_, i) => i);
  const span = (used: number[]) => all.slice(used[0], Math.max(...used) + 1);
  const xs = span(all.filter((x) => all.some((y) => colourAt(x, y))));
  const ys = span(all.filter((y) => all.some((x) => colourAt(x, y))));
  const colours = ys.flatMap((y) => xs.map((x) => colourAt(x, y)));
  return {
    width: xs.length,
    height: ys.length,
    data: Uint8Array.from(colours.flatMap((colour) => (colour ? [...colour, 255] : [0, 0, 0, 0]))),
    silhouette: stencilFrom(xs.length, ys.length, (x, y) => colours[y * xs.length + x]),
    strokes: strokes && stencilFrom(xs.length, ys.length, (x, y) => strokes(at(xs[x]), at(ys[y]))),
  };
}

export const solid = (shape: Shape, size?: number) => painted([[shape, RED]], size);
export const lineArt = (paper: Shape, strokes: Shape) =>
  painted(
    [
      [paper, WHITE],
      [strokes, BLACK],
    ],
    160,
    strokes,
  );

export function cropped(mask: Mask): string[] {
  const used = mask.flatMap((row, y) => (row.includes('#') ? [y] : []));
  const left = Math.min(...used.map((y) => mask[y].indexOf('#')));
  const right = Math.max(...used.map((y) => mask[y].lastIndexOf('#')));
  return mask.slice(used[0], Math.max(...used) + 1).map((row) => row.slice(left, right + 1));
}

export const runs = (row: string) => row.match(/#+/g) ?? [];

function groupSizes(mask: Mask, sign: string, byCorners: boolean): number[] {
  const cells = ['', ...mask, ''].map((row) => [...`.${row}`.padEnd(14, '.')]);
  const take = (y: number, x: number): number => {
    if (cells[y]?.[x] !== sign) return 0;
    cells[y][x] = ' ';
    const sides = take(y - 1, x) + take(y + 1, x) + take(y, x - 1) + take(y, x + 1);
    return (
      1 + sides + (byCorners ? take(y - 1, x - 1) + take(y - 1, x + 1) + take(y + 1, x - 1) + take(y + 1, x + 1) : 0)
    );
  };
  return cells.flatMap((row, y) => row.map((_, x) => take(y, x))).filter(Boolean);
}

/** The sizes of the groups of paint spaces that touch. */
export const islands = (mask: Mask) => groupSizes(mask, '#', true);
/** The sizes of the enclosed empty areas. */
export const holes = (mask: Mask) => groupSizes(mask, '.', false).slice(1);
