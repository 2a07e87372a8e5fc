// Splits the inside of a subject into zones of one colour, and decides which to leave white so that one pen shows them.

import { longerSide } from '../../../raster/box.js';
import { type Lab, labGap } from '../../../raster/colour.js';
import { nearestIn } from '../../../raster/distance.js';
import { eroded, grown } from '../../../raster/morphology.js';
import { labelsOf, regionsOf, unionOf } from '../../../raster/regions.js';
import { either, emptyLike, inverse, type Stencil, without } from '../../../raster/stencil.js';
import type { Canvas } from '../1-canvas/canvas.js';
import { CANVAS, CELL, PIXELS, SIDE } from '../1-canvas/size.js';

export interface Zone {
  /** A pixel that has the zone's colour. */
  swatch: number;
  lightness: number;
  /** The pixels well inside it. */
  size: number;
  /** Pixels of border with the background. */
  coast: number;
  /** Pixels of border with each zone. */
  borders: number[];
  /** How it stands out from each zone, from 0 to 1. */
  contrasts: number[];
}

export interface Zones {
  zones: Zone[];
  /** For each pixel, its zone counted from 1; 0 outside the body. */
  zoneAt: Uint8Array;
}

/** Colours nearer than this may be one colour in different light. */
export const SHADING = 11;
/** Colours this far apart stand out from each other fully. */
export const FULL_CONTRAST = 40;

const MOST_COLOURS = 8;
const MOST_ZONES = 255;
/** Anything smaller is a dot. */
const SMALLEST_CORE = 1.2 * CELL;
/** The smallest difference of colour that is meant. */
export const FAINTEST = 6.5;

export function zonesOf({ body, strokes, colours }: Canvas): Zones {
  const palette = paletteOf(colours, body);
  const paints = nearestPaints(colours, body, palette);
  const cores = regionsOf(coresOf(paints, strokes), 'sides')
    .filter((core) => longerSide(core.box) > SMALLEST_CORE)
    .slice(0, MOST_ZONES);
  const swatches = cores.map(({ runs: [[first]] }) => palette[paints[first] - 1]);
  const zones = swatches.map((swatch, k) => ({
    swatch,
    lightness: colours[3 * swatch],
    size: cores[k].area,
    coast: 0,
    borders: swatches.map(() => 0),
    contrasts: swatches.map((other) => contrast(labGap(colours, swatch, other))),
  }));
  const zoneAt = labelsOf(CANVAS, cores);
  const { pixel } = nearestIn(unionOf(CANVAS, cores));
  for (let i = 0; i < PIXELS; i++) if (body.bits[i]) zoneAt[i] = zoneAt[pixel[i]];
  measureBorders(zones, zoneAt);
  return { zones, zoneAt };
}

const UNSEEN = 0.7 * SHADING;

function contrast(distance: number): number {
  return Math.min(1, Math.max(0, (distance - UNSEEN) / (FULL_CONTRAST - UNSEEN)));
}

const BLEND_COUNT = 0.05;

/** A pixel of each of the commonest colours that differ from each other. Blends along edges hardly count. */
function paletteOf(colours: Lab, body: Stencil): number[] {
  const bins = new Map<number, { swatch: number; count: number }>();
  for (let i = SIDE; i < PIXELS - SIDE; i += 3) {
    if (!body.bits[i]) continue;
    const even = labGap(colours, i, i + 1) + labGap(colours, i, i + SIDE) < SHADING;
    const key =
      (colours[3 * i] >> 2) + 32 * ((colours[3 * i + 1] + 128) >> 3) + 1024 * ((colours[3 * i + 2] + 128) >> 3);
    const bin = bins.get(key) ?? { swatch: i, count: 0 };
    if (even && bin.count < 1) bin.swatch = i;
    bin.count += even ? 1 : BLEND_COUNT;
    bins.set(key, bin);
  }
  const palette: number[] = [];
  for (const { swatch, count } of [...bins.values()].sort((a, b) => b.count - a.count)) {
    if (palette.length === MOST_COLOURS || (palette.length && count < 4)) break;
    if (palette.every((other) => labGap(colours, swatch, other) > FAINTEST)) palette.push(swatch);
  }
  return palette;
}

/** Each pixel's nearest colour in the palette, counted from 1. */
function nearestPaints(colours: Lab, body: Stencil, palette: number[]): Uint8Array {
  const paints = new Uint8Array(PIXELS);
  for (let i = 0; i < PIXELS; i++) {
    let least = Number.POSITIVE_INFINITY;
    for (let k = 0; body.bits[i] && k < palette.length; k++) {
      const distance = labGap(colours, i, palette[k]);
      if (distance >= least) continue;
      least = distance;
      paints[i] = k + 1;
    }
  }
  return paints;
}

// A stroke with more than this radius is a solid part.
const SOLID_RADIUS = 0.8 * CELL;

/** The pixels well inside one colour. Lines have none; nor have the strokes of line art, however bold. */
function coresOf(paints: Uint8Array, strokes?: Stencil): Stencil {
  const edges = emptyLike(CANVAS);
  for (let i = SIDE; i < PIXELS - SIDE; i++) {
    const own = paints[i];
    if (own !== paints[i - 1] || own !== paints[i + 1] || own !== paints[i - SIDE] || own !== paints[i + SIDE])
      edges.bits[i] = 1;
  }
  const margins = strokes ? either(edges, without(strokes, eroded(strokes, SOLID_RADIUS))) : grown(edges, 1);
  const cores = inverse(margins);
  for (let i = 0; i < PIXELS; i++) if (!paints[i]) cores.bits[i] = 0;
  return cores;
}

function measureBorders(zones: Zone[], zoneAt: Uint8Array): void {
  const meet = (own: number, other: number): void => {
    if (own && other) zones[own - 1].borders[other - 1]++;
    else if (own) zones[own - 1].coast++;
  };
  eachBorder(zoneAt, (one, other) => {
    meet(zoneAt[one], zoneAt[other]);
    meet(zoneAt[other], zoneAt[one]);
  });
}

interface Taste {
  /** The cost of each pixel of a white zone's border with the background, where a rim must be drawn. */
  coast: number;
  /** What a border is worth when its darker side is the white one, as a share of the other way round. */
  darkAsWhite: number;
  /** The largest zone that may be white, in pixels. */
  largest: number;
}

const FOR_WINDOWS: Taste = { coast: 1.2, darkAsWhite: 0.7, largest: 16 * CELL * CELL };
const FOR_LIGHT_PARTS: Taste = { coast: 0.15, darkAsWhite: -0.3, largest: PIXELS };
/** Borders of less contrast than this are better hidden than shown. */
const WORTH_SHOWING = 0.3;
const SMALLEST_PARTED = 2 * CELL * CELL;

/** Small enclosed zones of any colour: windows, spots, a mouth. */
export function windowsOf(zones: Zones): Stencil {
  return leftWhite(zones, FOR_WINDOWS);
}

/** The zones that are lighter than their neighbours, however large: a belly, a wall, a face. */
export function lightParts(zones: Zones): Stencil {
  return leftWhite(zones, FOR_LIGHT_PARTS);
}

/** A border shows when one side is white and the other painted. This maximum cut is found greedily, a zone at a time. */
function leftWhite({ zones, zoneAt }: Zones, taste: Taste): Stencil {
  const white = zones.map(() => false);
  for (let round = 0; round < 2 * zones.length; round++) {
    const gains = zones.map((zone, k) => (white[k] ? -1 : 1) * worthAsWhite(zone, zones, white, taste));
    const best = gains.indexOf(Math.max(...gains));
    if (gains[best] <= 0) break;
    white[best] = !white[best];
  }
  const stencil = emptyLike(CANVAS);
  for (let i = 0; i < PIXELS; i++) if (zoneAt[i] && white[zoneAt[i] - 1]) stencil.bits[i] = 1;
  return stencil;
}

function worthAsWhite(zone: Zone, zones: Zone[], white: boolean[], taste: Taste): number {
  if (zone.size > taste.largest) return -1;
  return zone.borders.reduce(
    (sum, length, k) => {
      const shown = zone.contrasts[k] - WORTH_SHOWING;
      if (white[k]) return sum - length * shown;
      return sum + length * shown * (shown < 0 || zone.lightness > zones[k].lightness ? 1 : taste.darkAsWhite);
    },
    -taste.coast * zone.coast - CELL,
  );
}

/** The borders between large zones that differ by more than this contrast. */
export function seamsOf({ zones, zoneAt }: Zones, contrast: number): Stencil {
  const seams = emptyLike(CANVAS);
  eachBorder(zoneAt, (one, other) => {
    if (!zoneAt[one] || !zoneAt[other]) return;
    const [a, b] = [zones[zoneAt[one] - 1], zones[zoneAt[other] - 1]];
    if (Math.min(a.size, b.size) < SMALLEST_PARTED || a.contrasts[zoneAt[other] - 1] <= contrast) return;
    seams.bits[one] = 1;
    seams.bits[other] = 1;
  });
  return seams;
}

/** Visits each pair of pixels that share a side but not a zone. */
function eachBorder(zoneAt: Uint8Array, visit: (one: number, other: number) => void): void {
  for (let i = 0; i < PIXELS - SIDE; i++) {
    if (zoneAt[i] !== zoneAt[i + 1]) visit(i, i + 1);
    if (zoneAt[i] !== zoneAt[i + SIDE]) visit(i, i + SIDE);
  }
}
