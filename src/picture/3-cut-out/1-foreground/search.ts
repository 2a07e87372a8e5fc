// Chooses how to tell a subject from its background, and looks inside frames and sheets for it.

import { type Box, longerSide, placedIn, ringOf, ringsOf, wholeOf, widened } from '../../../raster/box.js';
import { pixelGap } from '../../../raster/colour.js';
import { flattened, type Raster } from '../../../raster/raster.js';
import { filled, largestFirst, regionsOf } from '../../../raster/regions.js';
import { shrunk } from '../../../raster/resample.js';
import { shareOf } from '../../../raster/statistics.js';
import { areaOf, boundsOf, pixelsOf, type Stencil } from '../../../raster/stencil.js';

import { chooseParts } from '../2-parts/parts.js';
import { isPenWork } from '../3-body/body.js';
import { findBackdrop } from './backdrop.js';
import type { Foreground } from './foreground.js';
import { discIn, insideBorders, isRound, rectangleIn, sheetIn, withoutSurroundings } from './frame.js';
import { foregroundOnPaper } from './paper.js';
import { foregroundInScene } from './photo.js';
import { foregroundOnBackdrop } from './plain.js';
import { foregroundByTransparency } from './transparent.js';

/** The picture is searched at this size. */
export const SEARCH_SIDE = 256;
const MOST_FRAMES = 3;
const SMALLEST_INSIDE = 32;

/** The foreground in a region of the raster, and that region at the size that it was searched at. */
export interface Search {
  region: Box;
  view: Raster;
  foreground: Foreground;
}

const MOST_EDGE_CROSSINGS = 14;

/** Ruled lines and patterns cross the edge again and again, where a subject only touches it. */
function isPatterned(foreground: Stencil): boolean {
  return (
    ringOf(foreground).filter((pixel, i, ring) => foreground.bits[pixel] > foreground.bits[ring[i - 1]]).length >
    MOST_EDGE_CROSSINGS
  );
}

// The low edge begins this far down the picture, and the ground covers this much of it.
const LOW_EDGE_FROM = 0.92;
const GROUND_COVER = 0.97;

/** A clear sky or a bare wall is plain too, but then the ground fills the lower corners. */
function hasHorizon(foreground: Stencil): boolean {
  const { width, height } = foreground;
  const lowEdge = ringOf(foreground).filter((pixel) => pixel >= LOW_EDGE_FROM * height * width);
  return shareOf(lowEdge, (pixel) => foreground.bits[pixel]) > GROUND_COVER && !rectangleIn(foreground);
}

function foregroundOfOpaque(view: Raster): Foreground {
  const backdrop = findBackdrop(view);
  const plain = backdrop && foregroundOnBackdrop(view, backdrop);
  if (!plain || isPatterned(plain) || hasHorizon(plain)) return foregroundOnPaper(view) ?? foregroundInScene(view);
  // Evenly lit paper passes for a backdrop, but has grain, and its faint lines need the finer test.
  const hasGrain = backdrop.noise > 1 && !backdrop.swing;
  const drawing = hasGrain ? foregroundOnPaper(view) : undefined;
  return drawing && isPenWork(drawing) ? drawing : plain;
}

const GRAIN_RINGS = [0.1, 0.2, 0.3];
const LEAST_GRAINY_SHARE = 0.7;

/** Drawn colours are flat, and photographed ones vary from pixel to pixel. */
function isPhotograph(view: Raster): boolean {
  const rings = ringsOf(view, GRAIN_RINGS);
  return shareOf(rings, (pixel) => pixelGap(view, pixel, pixel + view.width + 1) > 0) > LEAST_GRAINY_SHARE;
}

// As a share of the frame's shorter side.
const SMALLEST_FRAMED = 0.25;
// A frame is large by either of these shares of the picture.
const LARGE_FRAME_AREA = 0.4;
const LARGE_FRAME_SIDE = 0.95;

/** A rectangle is a frame, and not a book or an envelope, where something sizeable stands free inside it. */
function isFramed(outer: Search, frame: Box, inner: Search): boolean {
  const box = boundsOf(chooseParts(inner.foreground, inner.view).kept);
  const { width, height, ground, doubtful } = inner.foreground;
  if (longerSide(box) < SMALLEST_FRAMED * Math.min(width, height)) return false;
  const sidesTouched = [box.x, box.y, width - box.x - box.width, height - box.y - box.height].filter((gap) => gap < 1);
  // A pale envelope or window passes for paper, but its lines run into its edges, and it has no grain.
  if (ground === 'paper') return sidesTouched.length < 2 || isPhotograph(inner.view);
  if (ground === 'scene' && outer.foreground.ground !== 'scene') return !doubtful && isPhotograph(inner.view);
  // The white inside a bold outline fills most of it, and is no subject on a dark card.
  if (outer.foreground.ground === 'white' && ground === 'colour' && areaOf(inner.foreground) > 0.5 * width * height)
    return false;
  const isLarge =
    frame.width * frame.height > LARGE_FRAME_AREA * outer.foreground.bits.length ||
    longerSide(frame) > LARGE_FRAME_SIDE * longerSide(outer.foreground);
  return sidesTouched.length < 2 && isLarge;
}

// An emblem's main part holds this much of the foreground. The other three are shares of the badge.
const EMBLEM_UNITY = 0.85;
const LEAST_EMBLEM_AREA = 0.08;
const MOST_EMBLEM_OFFSET = 0.1;
const LEAST_EMBLEM_SIDE = 0.25;

/** A disc is a badge, and not a face, a ball or a clock, where one large shape that is not round stands in its middle. */
function isEmblem({ foreground }: Search): boolean {
  const solid = filled(foreground);
  const [main] = largestFirst(regionsOf(solid));
  if (
    foreground.ground === 'scene' ||
    !main ||
    isRound(main) ||
    main.area < EMBLEM_UNITY * areaOf(solid) ||
    main.area < LEAST_EMBLEM_AREA * foreground.bits.length
  )
    return false;
  const { x, y, width, height } = main.box;
  const offCentre = Math.hypot(x + width / 2 - foreground.width / 2, y + height / 2 - foreground.height / 2);
  return (
    offCentre < MOST_EMBLEM_OFFSET * foreground.width && Math.min(width, height) > LEAST_EMBLEM_SIDE * foreground.width
  );
}

interface InnerPicture {
  picture: Raster;
  inside: Box;
  isDisc?: boolean;
}

// Shares of a frame's or the picture's size: the blended edge, and how far in borders are looked for.
const FRAME_RIM = 0.015;
const FRAME_BORDER_REACH = 0.06;
const PICTURE_BORDER_REACH = 0.02;

/** Where to look again, if the foreground is a frame, a badge or a sheet, or has taken in a strip along the edge. */
function innerPicture(raster: Raster, { region, view, foreground }: Search): InnerPicture | undefined {
  const rectangle = rectangleIn(foreground);
  if (rectangle) {
    const clearOfEdge = widened(rectangle, -Math.ceil(FRAME_RIM * longerSide(rectangle)), rectangle);
    return { picture: raster, inside: insideBorders(view, clearOfEdge, FRAME_BORDER_REACH) };
  }
  const badge = foreground.ground === 'scene' ? undefined : discIn(foreground, view);
  if (badge)
    return {
      picture: withoutSurroundings(raster, region, badge.disc, badge.colour),
      inside: boundsOf(badge.disc),
      isDisc: true,
    };
  if (foreground.ground === 'transparent') return undefined;
  const sheet = sheetIn(foreground, view);
  if (sheet) return { picture: withoutSurroundings(raster, region, sheet), inside: boundsOf(sheet) };
  const inside = insideBorders(view, wholeOf(view), PICTURE_BORDER_REACH);
  if (inside.width * inside.height === foreground.bits.length) return undefined;
  const inStrip = pixelsOf(foreground).filter((pixel) => {
    const [x, y] = [(pixel % foreground.width) - inside.x, Math.floor(pixel / foreground.width) - inside.y];
    return x < 0 || y < 0 || x >= inside.width || y >= inside.height;
  });
  const isAffected = inStrip.length > inside.width / 2 || foreground.ground === 'scene' || areaOf(foreground) === 0;
  return isAffected ? { picture: raster, inside } : undefined;
}

export function search(raster: Raster, region = wholeOf(raster), frames = 0): Search {
  const seen = shrunk(raster, region, SEARCH_SIDE);
  const transparent = foregroundByTransparency(seen);
  const view = transparent ? seen : flattened(seen, 255);
  const found = { region, view, foreground: transparent ?? foregroundOfOpaque(view) };
  const within = frames < MOST_FRAMES ? innerPicture(raster, found) : undefined;
  if (!within || Math.min(within.inside.width, within.inside.height) < SMALLEST_INSIDE) return found;
  const inner = search(
    within.picture,
    widened(placedIn(region, view, within.inside), 0, region),
    within.isDisc ? MOST_FRAMES : frames + 1,
  );
  return (within.isDisc ? isEmblem(inner) : isFramed(found, within.inside, inner)) ? inner : found;
}
