// Looks past what only carries a picture: a badge of any shape, or a sticker's border.

import { distance, longerSide } from '../../../raster/box.js';
import { colourAt, colourGap, medianColour, type Rgb } from '../../../raster/colour.js';
import { hullOf, solidityOf } from '../../../raster/hull.js';
import { eroded, grown } from '../../../raster/morphology.js';
import { isOpaqueAt, type Raster } from '../../../raster/raster.js';
import { centreOf, filled, largestFirst, type Region, regionsOf, unionOf } from '../../../raster/regions.js';
import { shareOf } from '../../../raster/statistics.js';
import { areaOf, boundsOf, pixelsOf, type Stencil, without } from '../../../raster/stencil.js';

import { isPenWork } from '../3-body/body.js';
import type { Foreground } from './foreground.js';

/** A shape with a rim of one colour. Whether it carries a picture depends on what is found inside it. */
export interface Carrier {
  /** All of it but its blended edge. */
  inside: Stencil;
  colour: Rgb;
  /** `even` is convex, or the same all round, as a shield or a star is. Only a sticker's border is `uneven`. */
  shape: 'round' | 'even' | 'uneven';
  /** Whether the background shows through it, as it does through a bold outline. */
  isHollow: boolean;
}

// How far a disc may be from a square box, and from filling a circle's share of it.
const ROUND_PROPORTION_TOLERANCE = 0.05;
const ROUND_AREA_TOLERANCE = 0.02;
const ROUND_SOLIDITY = 0.97;

function isRound({ area, box }: Region, solidity: number): boolean {
  return (
    solidity > ROUND_SOLIDITY &&
    Math.abs(box.width / box.height - 1) < ROUND_PROPORTION_TOLERANCE &&
    Math.abs(area / (box.width * box.height) - Math.PI / 4) < ROUND_AREA_TOLERANCE
  );
}

const CONVEX = 0.9;
// The tips of a star or a rosette reach equally far, to within this share, and it has at least this solidity.
const TIP_TOLERANCE = 0.06;
const LEAST_STAR_SOLIDITY = 0.5;

function shapeOf(solid: Stencil, region: Region): Carrier['shape'] {
  const solidity = solidityOf(solid);
  if (isRound(region, solidity)) return 'round';
  if (solidity > CONVEX) return 'even';
  const centre = centreOf(region, solid);
  const reaches = hullOf(solid).map((corner) => distance(corner, centre));
  const isStar = solidity > LEAST_STAR_SOLIDITY && Math.min(...reaches) > (1 - TIP_TOLERANCE) * Math.max(...reaches);
  return isStar ? 'even' : 'uneven';
}

// The share of the picture that a carrier covers.
const LEAST_CARRIER_SHARE = 0.08;
// How deep the blended edge or a cutting line may reach, as shares of the carrier's size.
const SKINS = [0.012, 0.022];
// A gap in colour, and the share of the rim that must lie within it.
const SAME_RIM_COLOUR = 12;
const LEAST_EVEN_RIM = 0.9;
const LEAST_MARKED_SHARE = 0.05;
const BORDER_WHITE = 225;
const HOLLOW_SHARE = 0.1;

export const isWhite = (colour: Rgb): boolean => Math.min(...colour) > BORDER_WHITE;
const rimOf = (shape: Stencil): number[] => pixelsOf(without(shape, eroded(shape, 2)), 300);

export function carrierIn(foreground: Foreground, view: Raster): Carrier | undefined {
  if (foreground.ground === 'scene') return undefined;
  const [largest] = largestFirst(regionsOf(filled(foreground)));
  if (!largest || largest.area < LEAST_CARRIER_SHARE * foreground.bits.length) return undefined;
  const solid = unionOf(foreground, [largest]);
  for (const skin of foreground.ground === 'transparent' ? SKINS.slice(0, 1) : SKINS) {
    const inside = eroded(solid, skin * longerSide(largest.box));
    const rim = rimOf(inside);
    const colour = medianColour(view, rim);
    // JPEG tints a narrow white border with the colours on both sides of it.
    const tolerance = isWhite(colour) ? 2 * SAME_RIM_COLOUR : SAME_RIM_COLOUR;
    const isPlain = (pixel: number): boolean =>
      isOpaqueAt(view, pixel) && colourGap(colourAt(view, pixel), colour) < tolerance;
    if (shareOf(rim, isPlain) <= LEAST_EVEN_RIM) continue;
    if (shareOf(pixelsOf(inside, 300), isPlain) > 1 - LEAST_MARKED_SHARE) return undefined;
    const shape = shapeOf(solid, largest);
    if (shape === 'uneven' && !isWhite(colour)) return undefined;
    if (shape !== 'round' && isPenWork(foreground)) return undefined;
    const holes = without(solid, foreground);
    // A sticker's border runs round its holes too.
    const hasHoles = isWhite(colour) && foreground.ground !== 'white' && foreground.ground !== 'paper';
    return {
      inside: hasHoles ? without(inside, grown(holes, skin * longerSide(largest.box))) : inside,
      colour,
      shape,
      isHollow: areaOf(holes) > HOLLOW_SHARE * largest.area,
    };
  }
  return undefined;
}

// The widest border, as a share of the carrier's size.
const WIDEST_BORDER = 0.1;
// Shares of a sticker's rim, and of its area.
const LEAST_RIM_NEAR_PICTURE = 0.95;
const LEAST_PICTURE_SHARE = 0.25;

// An emblem's main part holds this much of what is on the badge. The next three are shares of the badge.
const EMBLEM_UNITY = 0.85;
const LEAST_EMBLEM_AREA = 0.11;
const MOST_EMBLEM_OFFSET = 0.12;
const LEAST_EMBLEM_SIDE = 0.25;
// What spans more of it both ways is the thing's own seams, as on a fridge.
const MOST_EMBLEM_SPAN = 0.92;
// Parts of an emblem that are twice this share of the badge apart count as one.
const EMBLEM_SEAM = 0.01;
// A thin emblem, such as a key, may have less area if it is this long.
const THIN_EMBLEM = { area: 0.05, length: 0.4 };
const RECTANGLE_FILL = 0.92;

/** One large shape in the middle, which is neither round nor a rectangle, as a face, a ball or a screen would have. */
function hasEmblem({ inside, shape }: Carrier, picture: Stencil): boolean {
  const [badge] = largestFirst(regionsOf(inside));
  const joined = grown(picture, EMBLEM_SEAM * longerSide(boundsOf(inside)));
  const [main] = largestFirst(regionsOf(joined));
  if (!main || !badge || main.area < EMBLEM_UNITY * areaOf(joined)) return false;
  const { x, y, width, height } = main.box;
  const centre = centreOf(badge, inside);
  const isLong = longerSide(main.box) > THIN_EMBLEM.length * longerSide(badge.box);
  return (
    main.area > (isLong ? THIN_EMBLEM.area : LEAST_EMBLEM_AREA) * badge.area &&
    Math.hypot(x + width / 2 - centre.x, y + height / 2 - centre.y) < MOST_EMBLEM_OFFSET * longerSide(badge.box) &&
    Math.min(width, height) > LEAST_EMBLEM_SIDE * Math.sqrt(badge.area) &&
    Math.min(width / badge.box.width, height / badge.box.height) < MOST_EMBLEM_SPAN &&
    !isRound(main, solidityOf(unionOf(picture, [main]))) &&
    (shape === 'round' || main.area < RECTANGLE_FILL * width * height)
  );
}

// The share of its rim that may run close to the emblem, on a solid badge and on a hollow one.
const MOST_RIM_NEAR_EMBLEM = 0.75;
const MOST_RIM_NEAR_HOLLOW = 0.4;

/** The share of the carrier's rim that runs close to the picture. */
function rimFollowing({ inside }: Carrier, picture: Stencil): number {
  const near = grown(picture, WIDEST_BORDER * longerSide(boundsOf(inside)));
  return shareOf(rimOf(inside), (pixel) => near.bits[pixel]);
}

/** A badge takes no notice of the shape of what is `found` on it. A rim that follows that is the thing's own outline. */
export function isBadge(carrier: Carrier, found: Stencil): boolean {
  const { shape, isHollow } = carrier;
  const picture = filled(found);
  const most = isHollow ? MOST_RIM_NEAR_HOLLOW : MOST_RIM_NEAR_EMBLEM;
  const standsApart = shape === 'round' || (shape === 'even' && rimFollowing(carrier, picture) < most);
  return standsApart && hasEmblem(carrier, picture);
}

/** For a white carrier. A border follows its picture all round. A white thing, such as a fridge, has no `body` on it. */
export function isSticker(carrier: Carrier, found: Stencil, body: Stencil): boolean {
  return (
    rimFollowing(carrier, filled(found)) > LEAST_RIM_NEAR_PICTURE &&
    areaOf(filled(body)) > LEAST_PICTURE_SHARE * areaOf(carrier.inside)
  );
}
