// Chooses the part of a photo that fills the grid: a head on one sheet, head and shoulders on a mural, or all of it.

import { clamp } from '../../core/arithmetic.js';
import { GRID } from '../../core/mask.js';
import { type Box, distance, longerSide, type Point, type Size, wholeOf } from '../../raster/box.js';
import { grown, opened } from '../../raster/morphology.js';
import { filled, largestFirst, reachedFrom, regionsOf, unionOf } from '../../raster/regions.js';
import { areaOf, both, boundsOf, cropped, isSet, type Stencil, stencilFrom } from '../../raster/stencil.js';
import type { Subject } from '../types.js';
import { type Face, onFace } from './face.js';
import type { Spot } from './spots.js';

/** A subject, or a part of it, with the spots that must show. */
export interface View extends Subject {
  spots: Spot[];
}

/** The box has its corner in the subject, and its size in the view. `step` leads from a pixel of that to the next. */
function viewOf(subject: View, box: Box, step: Point = { x: 1, y: 0 }): View {
  const { width, height } = box;
  const data = new Uint8Array(4 * width * height);
  const silhouette = stencilFrom(width, height, (u, v) => {
    const x = box.x + (u + 0.5) * step.x - (v + 0.5) * step.y;
    const y = box.y + (u + 0.5) * step.y + (v + 0.5) * step.x;
    const at = 4 * (clamp(y | 0, 0, subject.height - 1) * subject.width + clamp(x | 0, 0, subject.width - 1));
    data.set(subject.data.subarray(at, at + 4), 4 * (v * width + u));
    return isSet(subject.silhouette, x, y);
  });
  const scale = Math.hypot(step.x, step.y);
  const spots = subject.spots.map(({ x, y, radius, depth }) => ({
    x: ((x - box.x) * step.x + (y - box.y) * step.y) / scale ** 2,
    y: ((y - box.y) * step.x - (x - box.x) * step.y) / scale ** 2,
    radius: radius / scale,
    depth,
  }));
  return { width, height, data, silhouette, spots };
}

/** What it has in that box, without margins. */
export function closeOn(subject: View, box = wholeOf(subject)): View {
  const inner = boundsOf(cropped(subject.silhouette, box));
  return viewOf(subject, { ...inner, x: box.x + inner.x, y: box.y + inner.y });
}

/** In pixels. */
const CELL = 10;
/** In the distance between the eyes: the most that a head reaches, how far ears lean out, and the chin below the nose. */
const HEAD = { ears: 2.3, side: 1.9, cheek: 1.6, flare: 0.25, nose: 0.7, jaw: 0.9 };
/** In cells. */
const EYES_APART = { least: 3, most: 5 };
/** In the distance between the eyes: a subject as small as this is drawn whole. */
const ALL_HEAD = 4.6;
const SAMPLES = 10;

/** Upright, with each eye in the middle of a cell, and rounded off at the chin. `scale` is 1 to fill a sheet. */
export function headOf(subject: View, { eyes, nose }: Face, scale: number): View {
  const isInside = (across: number, down: number): boolean => {
    const { x, y } = onFace(eyes, across / SAMPLES, down / SAMPLES);
    return isSet(subject.silhouette, x, y);
  };
  // What only one side has is as likely to be the ground.
  const upper = boundsOf(
    stencilFrom(HEAD.side * SAMPLES, HEAD.ears * SAMPLES, (u, v) => isInside(u, -v) && isInside(-u, -v)),
  );
  const [half, top] = [upper.width / SAMPLES, upper.height / SAMPLES];
  const chin = HEAD.jaw + (nose ? distance(nose, onFace(eyes, 0, 0)) / distance(...eyes) : HEAD.nose);
  const size = longerSide(subject) / distance(...eyes);
  const isAllHead = size < ALL_HEAD;
  const apart =
    scale * clamp(GRID / (isAllHead ? size : Math.max(2 * half, top + chin)), EYES_APART.least, EYES_APART.most);
  const gap = Math.round(apart);
  const middle = {
    x: (GRID - 1 + (gap % 2)) / 2,
    y: clamp(Math.round(top * apart - 0.5), GRID / 4, GRID / 2 + Number(isAllHead) * 2) + 0.5,
  };
  const step = { x: (eyes[1].x - eyes[0].x) / apart / CELL, y: (eyes[1].y - eyes[0].y) / apart / CELL };
  const corner = onFace(eyes, -middle.x / apart, -middle.y / apart);
  const view = viewOf(subject, { ...corner, width: GRID * CELL, height: GRID * CELL }, step);
  const cheek = Math.min(half, HEAD.cheek);
  const silhouette = stencilFrom(view.width, view.height, (x, y) => {
    const [across, down] = [((x + 0.5) / CELL - middle.x) / apart, ((y + 0.5) / CELL - middle.y) / apart];
    const isHead =
      down < 0 ? Math.abs(across) < cheek - HEAD.flare * down : Math.hypot(across / cheek, down / chin) < 1;
    return (isHead || isAllHead) && isSet(view.silhouette, x, y);
  });
  const spots = view.spots.map((spot, i) => ({ ...spot, x: CELL * (middle.x + [-gap / 2, gap / 2, 0][i]) }));
  return { ...view, silhouette, spots };
}

/** So many cells lie between the eyes, unless the mural would then span fewer than `span` times that. */
const BUST = { cells: 6, span: 4.2 };

export function bustOf(subject: View, { eyes }: Face, cells: Size): View {
  const apart = distance(...eyes);
  const cell = apart * Math.max(1 / BUST.cells, BUST.span / Math.min(cells.width, cells.height));
  const width = Math.min(subject.width, Math.round(cell * cells.width));
  const height = Math.min(subject.height, Math.round(cell * cells.height));
  const middle = onFace(eyes, 0, 0);
  const x = Math.round(clamp(middle.x - width / 2, 0, subject.width - width));
  const y = Math.round(clamp(middle.y - HEAD.ears * apart, 0, subject.height - height));
  return closeOn(subject, { x, y, width, height });
}

/** As shares of a subject's size, the radius of a thin part and how far it may stick out. The core has most of the area. */
const TWIG = { radius: 0.035, length: 0.13, leastCore: 0.75 };

/** Without the branches and edges of the floor that come in from the side. Ears and beaks are short, and stay. */
export function pruned(silhouette: Stencil): Stencil {
  const size = longerSide(boundsOf(silhouette));
  const core = unionOf(silhouette, largestFirst(regionsOf(opened(filled(silhouette), TWIG.radius * size))).slice(0, 1));
  if (areaOf(core) < TWIG.leastCore * areaOf(silhouette)) return silhouette;
  return reachedFrom(core, both(silhouette, grown(core, TWIG.length * size)), 'corners');
}

/** A table's level edge has this share of the width, within this share of the height. What stands on it is no sliver. */
const TABLE = { edge: 0.25, rise: 0.05, leastAbove: 0.07 };

/** What stands on a long level edge, or else all of it. */
export function offTable(silhouette: Stencil): Stencil {
  const { width, height } = silhouette;
  const rise = Math.ceil(TABLE.rise * height);
  for (let y = rise; y < height; y++) {
    const above = cropped(silhouette, { x: 0, y: 0, width, height: y });
    const edge = areaOf(cropped(silhouette, { x: 0, y: y + rise, width, height: 1 })) - boundsOf(above).width;
    const isTable = edge > TABLE.edge * width && areaOf(above) > TABLE.leastAbove * areaOf(silhouette);
    if (!isTable) continue;
    const { x, width: span } = boundsOf(pruned(cropped(above, { x: 0, y: 0, width, height: y - rise })));
    return stencilFrom(width, height, (u, v) => u >= x && u < x + span && isSet(above, u, v));
  }
  return silhouette;
}
