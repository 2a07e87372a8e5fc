// Chooses how to tell a subject from its background, and looks inside frames and sheets for it.

import { type Box, longerSide, placedIn, ringOf, seenIn, wholeOf, widened } from '../../../raster/box.js';
import { flattened, type Raster } from '../../../raster/raster.js';
import { rescaled, shrunk } from '../../../raster/resample.js';
import { shareOf } from '../../../raster/statistics.js';
import { areaOf, boundsOf, cropped, type Stencil, stencilOf } from '../../../raster/stencil.js';

import { chooseParts } from '../2-parts/parts.js';
import { bodyOf, isPenWork } from '../3-body/body.js';
import { isPhotographed } from '../photographed.js';
import { findBackdrop } from './backdrop.js';
import { type Carrier, carrierIn, isBadge, isSticker, isWhite } from './carrier.js';
import type { Foreground } from './foreground.js';
import { insideBorders, rectangleIn, sheetIn, withoutSurroundings } from './frame.js';
import { foregroundOnPaper } from './paper.js';
import { foregroundInScene } from './photo.js';
import { foregroundOnBackdrop } from './plain.js';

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

// Less is rounded corners or a stray row, on a picture that has a background of its own.
const LEAST_CLEAR_SHARE = 0.03;

/** Half as opaque as the most opaque pixel is in: that drops soft shadows and glows, and keeps a faint watermark. */
function foregroundByTransparency(raster: Raster): Foreground | undefined {
  const { width, height, data } = raster;
  let most = 0;
  for (let at = 3; at < data.length; at += 4) if (data[at] > most) most = data[at];
  const opaque = stencilOf(raster, (pixel) => 2 * data[4 * pixel + 3] > most);
  if (areaOf(opaque) > (1 - LEAST_CLEAR_SHARE) * width * height) return undefined;
  return { ...opaque, ground: 'transparent' };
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
  if (ground === 'paper') return sidesTouched.length < 2 || isPhotographed(inner.view, 'inScene');
  if (ground === 'scene' && outer.foreground.ground !== 'scene')
    return !doubtful && isPhotographed(inner.view, 'inScene');
  // The white inside a bold outline fills most of it, and is no subject on a dark card.
  if (outer.foreground.ground === 'white' && ground === 'colour' && areaOf(inner.foreground) > 0.5 * width * height)
    return false;
  const isLarge =
    frame.width * frame.height > LARGE_FRAME_AREA * outer.foreground.bits.length ||
    longerSide(frame) > LARGE_FRAME_SIDE * longerSide(outer.foreground);
  return sidesTouched.length < 2 && isLarge;
}

/** The search inside a carrier may have gone on inside another, so what it found is first put back in its place. */
function isCarried(outer: Search, carrier: Carrier, { region, view, foreground }: Search): boolean {
  if (foreground.ground === 'scene') return false;
  const box = widened(seenIn(outer.region, outer.view, region), 0, wholeOf(outer.view));
  const inPlace = (found: Stencil): Stencil =>
    cropped(rescaled(found, wholeOf(found), box.width, box.height), { ...wholeOf(outer.view), x: -box.x, y: -box.y });
  if (isBadge(carrier, inPlace(foreground))) return true;
  if (!isWhite(carrier.colour) || areaOf(foreground) === 0) return false;
  const { kept } = chooseParts(foreground, view);
  return isSticker(carrier, inPlace(foreground), inPlace(bodyOf({ ...foreground, ...kept }, view).silhouette));
}

interface InnerPicture {
  picture: Raster;
  inside: Box;
  carrier?: Carrier;
}

// Shares of a frame's size: the blended edge, and how far in borders are looked for.
const FRAME_RIM = 0.015;
const FRAME_BORDER_REACH = 0.06;
// A sticker leaves its picture little room, so it is looked at with this share of its size round it.
const CARRIER_ROOM = 0.08;

/** Where to look again, if the foreground is a frame, a carrier or a sheet. */
function* innerPictures(raster: Raster, { region, view, foreground }: Search): Generator<InnerPicture> {
  const rectangle = rectangleIn(foreground);
  if (rectangle) {
    const clearOfEdge = widened(rectangle, -Math.ceil(FRAME_RIM * longerSide(rectangle)), rectangle);
    yield { picture: raster, inside: insideBorders(view, clearOfEdge, FRAME_BORDER_REACH) };
  }
  const carrier = carrierIn(foreground, view);
  if (carrier) {
    const runOn = withoutSurroundings(raster, region, carrier.inside, carrier.colour);
    // Beside clear pixels, the colour that now runs to the edges would count as the subject.
    const picture = flattened(runOn, isWhite(carrier.colour) && carrier.isHollow ? 0 : 255);
    const bounds = boundsOf(carrier.inside);
    yield { picture, inside: widened(bounds, CARRIER_ROOM * longerSide(bounds), wholeOf(view)), carrier };
  }
  if (rectangle || foreground.ground === 'transparent') return;
  const sheet = sheetIn(foreground, view);
  if (sheet) yield { picture: withoutSurroundings(raster, region, sheet), inside: boundsOf(sheet) };
}

export function search(raster: Raster, region = wholeOf(raster), frames = 0): Search {
  const seen = shrunk(raster, region, SEARCH_SIDE);
  const transparent = foregroundByTransparency(seen);
  const view = transparent ? seen : flattened(seen, 255);
  const found = { region, view, foreground: transparent ?? foregroundOfOpaque(view) };
  for (const { picture, inside, carrier } of frames < MOST_FRAMES ? innerPictures(raster, found) : []) {
    if (Math.min(inside.width, inside.height) < SMALLEST_INSIDE) continue;
    const inner = search(picture, widened(placedIn(region, view, inside), 0, region), frames + 1);
    if (carrier ? isCarried(found, carrier, inner) : isFramed(found, inside, inner)) return inner;
  }
  return found;
}
