// The connected parts of a stencil, and what they enclose.

import type { Box, Point, Size } from './box.js';
import { either, emptyLike, forEachRun, inverse, type Stencil } from './stencil.js';

export interface Region {
  /** Stretches of a row, each from its first pixel to just past its last. */
  runs: [start: number, end: number][];
  area: number;
  box: Box;
}

function regionOf(runs: Region['runs'], width: number): Region {
  let [left, right, area] = [width, 0, 0];
  for (const [start, end] of runs) {
    left = Math.min(left, start % width);
    right = Math.max(right, (start % width) + end - start);
    area += end - start;
  }
  const [top, bottom] = [runs[0], runs[runs.length - 1]].map(([start]) => Math.floor(start / width));
  return { runs, area, box: { x: left, y: top, width: right - left, height: bottom - top + 1 } };
}

/** In reading order. Strokes join at `corners`; the spaces between them only along `sides`. */
export function regionsOf(stencil: Stencil, joinedAt: 'corners' | 'sides' = 'corners'): Region[] {
  const { width } = stencil;
  const slack = Number(joinedAt === 'corners');
  const runs: Region['runs'] = [];
  const leaders: number[] = [];
  const leaderOf = (run: number): number => {
    let leader = run;
    while (leaders[leader] !== leader) {
      leaders[leader] = leaders[leaders[leader]];
      leader = leaders[leader];
    }
    return leader;
  };
  let first = 0;
  forEachRun(stencil, 1, (start, end) => {
    const run = runs.push([start, end]) - 1;
    leaders.push(run);
    const row = start - (start % width);
    // The stretch of the row above that this one touches.
    const from = Math.max(row, start - slack) - width;
    const to = Math.min(row + width, end + slack) - width;
    while (runs[first][1] <= from) first++;
    for (let above = first; runs[above][0] < to; above++) leaders[leaderOf(above)] = leaderOf(run);
  });
  const groups = new Map<number, Region['runs']>();
  runs.forEach((run, i) => {
    const group = groups.get(leaderOf(i));
    if (group) group.push(run);
    else groups.set(leaderOf(i), [run]);
  });
  return [...groups.values()].map((group) => regionOf(group, width));
}

export const largestFirst = (regions: readonly Region[]): Region[] => regions.toSorted((a, b) => b.area - a.area);

/** Its centre of gravity, in a picture of that size. */
export function centreOf({ runs, area }: Region, { width }: Size): Point {
  let [sumX, sumY] = [0, 0];
  for (const [start, end] of runs) {
    sumX += (end - start) * ((start % width) + (end - start - 1) / 2);
    sumY += (end - start) * Math.floor(start / width);
  }
  return { x: sumX / area + 0.5, y: sumY / area + 0.5 };
}

export function pixelsIn({ runs }: Region): number[] {
  const pixels: number[] = [];
  for (const [start, end] of runs) for (let pixel = start; pixel < end; pixel++) pixels.push(pixel);
  return pixels;
}

export function unionOf(size: Size, regions: readonly Region[]): Stencil {
  const union = emptyLike(size);
  for (const { runs } of regions) for (const [start, end] of runs) union.bits.fill(1, start, end);
  return union;
}

/** For each pixel, the number of its region, counted from 1, or 0. A byte tells no more than 255 apart. */
export function labelsOf({ width, height }: Size, regions: readonly Region[]): Uint8Array {
  const labels = new Uint8Array(width * height);
  regions.forEach(({ runs }, k) => {
    for (const [start, end] of runs) labels.fill(k + 1, start, end);
  });
  return labels;
}

export function touchesEdge({ box }: Region, { width, height }: Size): boolean {
  return box.x === 0 || box.y === 0 || box.x + box.width === width || box.y + box.height === height;
}

/** The spaces that the set encloses. */
export function holesOf(stencil: Stencil): Region[] {
  return regionsOf(inverse(stencil), 'sides').filter((space) => !touchesEdge(space, stencil));
}

export const filled = (stencil: Stencil): Stencil => either(stencil, unionOf(stencil, holesOf(stencil)));

/** Those parts of `open` that hold any of `seeds`. */
export function reachedFrom(seeds: Stencil, open: Stencil, joinedAt: 'corners' | 'sides'): Stencil {
  const isSeeded = ({ runs }: Region): boolean =>
    runs.some(([start, end]) => seeds.bits.subarray(start, end).includes(1));
  return unionOf(open, regionsOf(open, joinedAt).filter(isSeeded));
}

/** Spreads each non-zero label sideways, up and down over the unlabelled pixels of `open`, nearest first. */
export function spread(labels: Uint8Array | Uint32Array, { width, bits: open }: Stencil): void {
  const queue = new Int32Array(labels.length);
  let end = 0;
  for (let pixel = 0; pixel < labels.length; pixel++) if (labels[pixel]) queue[end++] = pixel;
  for (let next = 0; next < end; next++) {
    const pixel = queue[next];
    const x = pixel % width;
    for (let side = 0; side < 4; side++) {
      if ((side === 0 && x === 0) || (side === 1 && x === width - 1)) continue;
      const other = side < 2 ? pixel + 2 * side - 1 : pixel + (2 * side - 5) * width;
      if (other < 0 || other >= labels.length || !open[other] || labels[other]) continue;
      labels[other] = labels[pixel];
      queue[end++] = other;
    }
  }
}
