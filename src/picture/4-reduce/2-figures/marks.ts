// Finds the lines and dots that lie on a subject's zones of colour.

import { longerSide, type Point } from '../../../raster/box.js';
import { type Lab, labGap } from '../../../raster/colour.js';
import { eroded } from '../../../raster/morphology.js';
import { centreOf, pixelsIn, type Region, regionsOf, unionOf } from '../../../raster/regions.js';
import { both, emptyLike, type Stencil, without } from '../../../raster/stencil.js';
import type { Canvas } from '../1-canvas/canvas.js';
import { CANVAS, CELL, PIXELS, SIDE } from '../1-canvas/size.js';
import { FAINTEST, FULL_CONTRAST, SHADING, type Zones } from './zones.js';

/** Something about the size of a cell that stands out: an eye, a seed, a hub. */
export interface Dot extends Region, Point {
  /** From 0 to 1. */
  strength: number;
}

export interface Marks {
  /** Drawn lines, other than the one round the edge. */
  lines: Stencil;
  dots: Dot[];
}

const LARGEST_DOT = 2 * CELL;
const SHORTEST_LINE = 1.6 * CELL;
const FAINTEST_LINE = 0.3;

// In pixels: how far marks keep from the line round the edge, or from a bare edge.
const STROKE_CLEARANCE = 1.5;
const EDGE_CLEARANCE = 2.5;
// The gap in colour at which a mark has full strength, and the share of that left to a light one.
const BOLDEST_MARK = 1.5 * FULL_CONTRAST;
const LIGHT_MARK_WORTH = 0.75;
// A dot has half its strength for being there, and gains the rest by half this many pixels.
const DOT_AREA_SCALE = 30;

/** A mark differs from the zone it lies on, and is no blend of that and the next. Small ones are dots, long ones lines. */
export function marksOf({ body, strokes, strokeWidth, colours }: Canvas, found: Zones): Marks {
  const { zones, zoneAt } = found;
  const inside = eroded(body, strokes ? strokeWidth + STROKE_CLEARANCE : EDGE_CLEARANCE);
  const standOut = new Float32Array(PIXELS);
  const marked = emptyLike(CANVAS);
  for (let i = 0; i < PIXELS; i++) {
    if (!zoneAt[i] || !(inside.bits[i] || strokes?.bits[i])) continue;
    const { swatch, lightness } = zones[zoneAt[i] - 1];
    const distance = labGap(colours, i, swatch);
    if (distance <= FAINTEST || isBlend(i, found, colours)) continue;
    marked.bits[i] = 1;
    // A light mark is as often a gleam as a feature.
    standOut[i] = Math.min(1, distance / BOLDEST_MARK) * (colours[3 * i] < lightness ? 1 : LIGHT_MARK_WORTH);
  }
  const strength = (mark: Region): number => pixelsIn(mark).reduce((most, i) => Math.max(most, standOut[i]), 0);
  const dots = regionsOf(marked)
    .filter((mark) => isDot(mark, inside))
    .map((mark) => ({
      ...mark,
      ...centreOf(mark, CANVAS),
      strength: strength(mark) * Math.min(1, 0.5 + mark.area / DOT_AREA_SCALE),
    }));
  const lines = regionsOf(both(without(marked, unionOf(CANVAS, dots)), inside)).filter(
    (mark) => longerSide(mark.box) > SHORTEST_LINE && strength(mark) > FAINTEST_LINE,
  );
  return { lines: unionOf(CANVAS, lines), dots };
}

const LEAST_INSIDE_SHARE = 0.4;

function isDot(mark: Region, inside: Stencil): boolean {
  const size = mark.area;
  if (longerSide(mark.box) > LARGEST_DOT || size < Math.max(4, longerSide(mark.box) ** 2 / 4)) return false;
  return pixelsIn(mark).filter((i) => inside.bits[i]).length > LEAST_INSIDE_SHARE * size;
}

const NEARBY = [2, -2, 2 * SIDE, -2 * SIDE];

function isBlend(i: number, { zones, zoneAt }: Zones, colours: Lab): boolean {
  const own = zones[zoneAt[i] - 1].swatch;
  return NEARBY.some((step) => {
    const other = zoneAt[i + step] ? zones[zoneAt[i + step] - 1].swatch : own;
    const byWayOfPixel = labGap(colours, i, own) + labGap(colours, i, other);
    return other !== own && byWayOfPixel < labGap(colours, own, other) + SHADING;
  });
}
