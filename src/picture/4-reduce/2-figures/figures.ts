// The black-and-white figures that a subject can be drawn as, still at the canvas's resolution.

import { boxAround, longerSide, type Point } from '../../../raster/box.js';
import { edgeOf, eroded, grown, thickParts } from '../../../raster/morphology.js';
import { centreOf, holesOf, type Region, regionsOf, unionOf } from '../../../raster/regions.js';
import { areaOf, both, either, isSet, type Stencil, without } from '../../../raster/stencil.js';
import { DEFAULT_MAX_SPACES, type PenStyle } from '../../types.js';
import type { Canvas } from '../1-canvas/canvas.js';
import { CANVAS, CELL } from '../1-canvas/size.js';
import { caricature } from './caricature.js';
import { type Dot, type Marks, marksOf } from './marks.js';
import { hasPartner, type Mirror, mirrorOf } from './mirror.js';
import { lightParts, seamsOf, windowsOf, type Zones, zonesOf } from './zones.js';

/** A single cell that stands clear: a hole in the paint, or a painted cell in a hollow. */
export interface Spot extends Point {
  ink: 0 | 1;
  /** The cost of leaving it out. */
  weight: number;
}

export interface Figure {
  style: PenStyle;
  ink: Stencil;
  spots: Spot[];
  /** The mirror of the subject's silhouette. */
  mirror?: Mirror;
  /** The length, in cells, of the edges that it shows inside the silhouette. */
  innerEdges: number;
  /** How near the silhouette is to a disc, from 0 to 1, by its area and the length of its edge. */
  plainness: number;
  /** How much better than its rivals it must be drawn to be chosen, in the units of a fit's cost. */
  handicap: number;
  /** Whether its true shape matters more than its traits. */
  faithful?: boolean;
}

const RIM = 0.8 * CELL;
const MOST_SPOTS = 7;
/** Strokes wider than this are drawn as they are. Finer ones are mostly shading, so only the long ones are kept. */
const BOLD = 0.45 * CELL;
const SMALL_WINDOW = 7 * CELL * CELL;
const SMALLEST_HOLE = 0.7 * CELL;
const HOLE_WEIGHT = 7;
/** Small loops of stroke are wheels and rings when there are few, and texture when there are many. */
const MOST_LOOPS = 2;
const LOOP_WEIGHT = 3.5;
const DOT_WEIGHT = 4.5;
/** Solid shapes are easier to name than lines, unless the lines are the artist's own. `uncut` is detail without any. */
const HANDICAPS = {
  uncut: 40,
  dots: 0,
  windows: 1,
  light: 3,
  grooves: 13,
  lines: 21,
  rim: 22,
  boldRim: 6,
  strokes: -12,
};

// About the square of a disc's count of edge pixels over its area, with room for nearly round shapes.
const DISC_RATIO = 14;
// The least radii of what is left white: of a window, and of the inside of an outline.
const THINNEST_OPENING = 1.5;
const THINNEST_HOLLOW = 0.35 * CELL;
// How far panes and inner lines keep from the rim.
const PANE_CLEARANCE = 0.7 * CELL;
const LINE_CLEARANCE = 0.3 * CELL;
// As a contrast, from 0 to 1.
const FAINTEST_SEAM = 0.3;
// In pixels.
const LINE_GROWTH = 1.5;

/** Makes the figures of one subject, doing each piece of work once and only when a style needs it. */
export class Figures {
  private readonly body: Stencil;
  private readonly mirror?: Mirror;
  private readonly plainness: number;
  private readonly pinholes: Spot[];
  private readonly lean = once(() => caricature(this.body, this.canvas.strokeWidth / 4));
  private readonly deepInside = once(() => eroded(this.body, RIM + 3));
  private readonly dots = once(() => tellingDots(this.inside().dots, this.mirror));
  private readonly inside = once((): Zones & Marks => {
    const zones = zonesOf(this.canvas);
    return { ...zones, ...marksOf(this.canvas, zones) };
  });

  constructor(private readonly canvas: Canvas) {
    const holes = holesOf(canvas.body);
    this.body = either(
      canvas.body,
      unionOf(
        CANVAS,
        holes.filter((hole) => longerSide(hole.box) < SMALLEST_HOLE),
      ),
    );
    this.mirror = mirrorOf(this.body);
    this.plainness = Math.min(1, (DISC_RATIO * areaOf(this.body)) / areaOf(edgeOf(this.body)) ** 2);
    this.pinholes = pinholesAmong(holes, HOLE_WEIGHT);
  }

  /** Given more than the usual spaces, and enough for the silhouette at full size, nothing need be exaggerated. */
  hasRoom(maxSpaces: number): boolean {
    return maxSpaces > DEFAULT_MAX_SPACES && areaOf(this.body) / (CELL * CELL) < maxSpaces;
  }

  fill(faithful: boolean): Figure[] {
    const { mirror, plainness } = this;
    const ink = faithful ? this.body : this.lean();
    const spots = this.pinholes.slice(0, MOST_SPOTS);
    return [{ style: 'fill', ink, mirror, spots, innerEdges: 0, plainness, handicap: 0, faithful }];
  }

  /** With only its dots cut out; with its windows; with its light parts; and with its lines and seams. */
  detail(): Figure[] {
    const inside = this.inside();
    const lean = this.lean();
    const inland = eroded(lean, RIM);
    const bars = grown(inside.lines, 1);
    const opening = (parts: Stencil): Stencil => thickParts(without(both(parts, inland), bars), THINNEST_OPENING);
    const windows = opening(windowsOf(inside));
    const grooves = without(either(bars, grown(seamsOf(inside, 0), 1)), grown(windows, RIM));
    return this.distinct('detail', [
      [lean, this.dots().length ? HANDICAPS.dots : HANDICAPS.uncut],
      [without(lean, windows), HANDICAPS.windows],
      [without(lean, opening(lightParts(inside))), HANDICAPS.light],
      [without(lean, either(windows, both(grooves, inland))), HANDICAPS.grooves],
    ]);
  }

  /** With its inner lines, and without them in case they crowd it. Parts too thin to hollow stay solid. */
  outline(): Figure[] {
    const inside = this.inside();
    const { body } = this;
    const { strokes, strokeWidth } = this.canvas;
    const hollow = thickParts(eroded(body, RIM), THINNEST_HOLLOW);
    const rim = without(body, hollow);
    if (strokes && strokeWidth > BOLD) {
      const loops = pinholesAmong(holesOf(strokes), LOOP_WEIGHT);
      return this.distinct('outline', [
        [without(strokes, unionOf(CANVAS, inside.dots)), HANDICAPS.strokes, loops.length <= MOST_LOOPS ? loops : []],
        [rim, HANDICAPS.boldRim],
      ]);
    }
    // A window too small to draw round is painted whole, clear of the rim.
    const windows = regionsOf(windowsOf(inside)).filter(({ area }) => area < SMALL_WINDOW);
    const panes = both(unionOf(CANVAS, windows), eroded(hollow, PANE_CLEARANCE));
    const seams = without(seamsOf(inside, FAINTEST_SEAM), grown(unionOf(CANVAS, windows), 2));
    const lines = both(either(inside.lines, seams), eroded(hollow, LINE_CLEARANCE));
    return this.distinct('outline', [
      [either(either(rim, panes), both(body, grown(lines, LINE_GROWTH))), HANDICAPS.lines],
      [rim, HANDICAPS.rim],
    ]);
  }

  private distinct(style: PenStyle, inks: [ink: Stencil, handicap: number, pinholes?: Spot[]][]): Figure[] {
    const { mirror, plainness } = this;
    const differs = (a: Stencil, b: Stencil): boolean =>
      areaOf(without(a, b)) + areaOf(without(b, a)) > (CELL * CELL) / 2;
    return inks
      .filter(([ink], k) => ink.bits.includes(1) && inks.slice(0, k).every(([earlier]) => differs(ink, earlier)))
      .map(([ink, handicap, pinholes = this.pinholes]) => {
        const spots = [...pinholes, ...spotsOn(ink, this.dots())].slice(0, MOST_SPOTS);
        const innerEdges = areaOf(both(edgeOf(ink), this.deepInside())) / CELL;
        return { style, ink, mirror, spots, innerEdges, plainness, handicap };
      });
  }
}

const LEAST_DOT_STRENGTH = 0.5;

function spotsOn(ink: Stencil, dots: Dot[]): Spot[] {
  return dots.map(({ x, y, strength }) => {
    const weight = (DOT_WEIGHT * Math.max(LEAST_DOT_STRENGTH, strength)) / Math.sqrt(dots.length);
    return { x, y, ink: isSet(ink, x, y) ? 0 : 1, weight };
  });
}

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

// Roundness is the share of a square on its longer side that a hole fills.
const SMALLEST_PINHOLE = 0.2 * CELL * CELL;
const LEAST_ROUNDNESS = 0.45;
// In pixels of area.
const LARGEST_PINHOLE = 3.5 * CELL * CELL;

/** The round holes small enough to be lost, as in a key or an anchor. */
function pinholesAmong(holes: Region[], weight: number): Spot[] {
  return holes
    .filter((hole) => hole.area >= Math.max(SMALLEST_PINHOLE, LEAST_ROUNDNESS * longerSide(hole.box) ** 2))
    .filter(({ area }) => area < LARGEST_PINHOLE)
    .map((hole) => ({ ...centreOf(hole, CANVAS), ink: 0, weight }));
}

// As a share of the strongest dot's.
const ALIKE_STRENGTH = 0.6;
// The span of dots that form a pattern, in pixels.
const SMALLEST_PATTERN = 4.5 * CELL;
// Strengths, from 0 to 1.
const FAINTEST_PAIRED = 0.4;
const FAINTEST_ALONE = 0.7;

/** The strongest dots. Faint ones count only as a pattern, like seeds; a lone one on a symmetric thing is a highlight. */
function tellingDots(dots: Dot[], mirror?: Mirror): Dot[] {
  const strongest = Math.max(...dots.map(({ strength }) => strength));
  const alike = dots.filter(({ strength }) => strength > ALIKE_STRENGTH * strongest);
  const isPattern = alike.length > 4 && longerSide(boxAround(alike.map(({ box }) => box))) > SMALLEST_PATTERN;
  const paired = alike.filter((dot) => !mirror || hasPartner(dot, alike, mirror));
  return (paired.length > 1 && !isPattern ? paired : alike)
    .filter((dot) => isPattern || dot.strength > (paired.includes(dot) ? FAINTEST_PAIRED : FAINTEST_ALONE))
    .sort((a, b) => b.strength - a.strength);
}
