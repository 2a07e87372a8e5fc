// Finds the picture inside frames, borders and the edges of a page.

import { type Box, distance, longerSide, type Point, ringOf, wholeOf } from '../../../raster/box.js';
import { medianColour, pixelGap, type Rgb } from '../../../raster/colour.js';
import { edgeOf, eroded } from '../../../raster/morphology.js';
import type { Raster } from '../../../raster/raster.js';
import { filled, largestFirst, regionsOf, spread } from '../../../raster/regions.js';
import { rescaled } from '../../../raster/resample.js';
import { shareOf } from '../../../raster/statistics.js';
import { areaOf, pixelsOf, type Stencil, without } from '../../../raster/stencil.js';

const EDGE_CONTRAST = 14;

// The share of a side that a border must run along.
const FULL_LENGTH = 0.85;

/** How many lines in from one side its last full-length edge lies, within `reach` of that side. */
function borderWidth(
  raster: Raster,
  first: number,
  along: number,
  length: number,
  inward: number,
  reach: number,
): number {
  for (let line = reach; line >= 0; line--) {
    let edged = 0;
    for (let i = 0; i < length; i++) {
      const pixel = first + line * inward + i * along;
      if (pixelGap(raster, pixel, pixel + 2 * inward) > EDGE_CONTRAST) edged++;
    }
    if (edged > FULL_LENGTH * length) return line + 3;
  }
  return 0;
}

const SMALLEST_BORDERED = 48;

/** The box without the ruled lines and strips that run along its sides, out to `share` of its size. */
export function insideBorders(raster: Raster, box: Box, share: number): Box {
  const { x, y, width, height } = box;
  if (Math.min(width, height) < SMALLEST_BORDERED) return box;
  const [across, down] = [Math.floor(share * width), Math.floor(share * height)];
  const corner = y * raster.width + x;
  const top = borderWidth(raster, corner, 1, width, raster.width, down);
  const bottom = borderWidth(raster, corner + (height - 1) * raster.width, 1, width, -raster.width, down);
  const left = borderWidth(raster, corner, raster.width, height, 1, across);
  const right = borderWidth(raster, corner + width - 1, raster.width, height, -1, across);
  return { x: x + left, y: y + top, width: width - left - right, height: height - top - bottom };
}

// The share of its box that a rectangle fills.
const RECTANGLE_FILL = 0.955;

/** The bounds of the largest part, where that part is an upright rectangle, with square or slightly rounded corners. */
export function rectangleIn(foreground: Stencil): Box | undefined {
  const [largest] = largestFirst(regionsOf(filled(foreground)));
  if (!largest) return undefined;
  const { area, box } = largest;
  return area > RECTANGLE_FILL * box.width * box.height ? box : undefined;
}

function distanceToLine({ x, y }: Point, a: Point, b: Point): number {
  return Math.abs((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x)) / distance(b, a);
}

// How far a point may lie from a straight side, as a share of the shape's size.
const SIDE_TOLERANCE = 0.03;
// The share of the rim that lies that near.
const LEAST_ON_SIDES = 0.75;

/** Whether a solid shape has four straight sides, as a sheet has from any angle. Its corners are its outermost points. */
export function isFourCornered(shape: Stencil): boolean {
  const { width, bits } = shape;
  const rim = [...pixelsOf(edgeOf(shape)), ...ringOf(shape).filter((pixel) => bits[pixel])].map(
    (pixel): Point => ({ x: pixel % width, y: Math.floor(pixel / width) }),
  );
  const size = Math.sqrt(areaOf(shape));
  return (
    rim.length > 0 &&
    [0, 1, 2].some((third) => {
      const corners = [0, 1, 2, 3].map((quarter) => {
        const angle = ((quarter + third / 3 + 0.5) * Math.PI) / 2;
        const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
        return rim.reduce((best, point) => (point.x * dx + point.y * dy > best.x * dx + best.y * dy ? point : best));
      });
      const sides = corners.map((corner, i) => [corner, corners[(i + 1) % 4]]);
      const isOnSide = (point: Point): boolean =>
        sides.some(([a, b]) => distanceToLine(point, a, b) < SIDE_TOLERANCE * size);
      return sides.every(([a, b]) => distance(a, b) > size / 2) && shareOf(rim, isOnSide) > LEAST_ON_SIDES;
    })
  );
}

// The share of the picture that a sheet covers.
const LEAST_SHEET_SHARE = 0.2;
// As a share of the picture's size.
const SHEET_RIM = 0.02;
// A sheet's weakest channel: its level, and its share of the strongest.
const DARKEST_SHEET = 100;
const LEAST_SHEET_GREYNESS = 0.75;

/** Where the foreground is a large, pale sheet lying askew: the part of it that is clear of its edges. */
export function sheetIn(foreground: Stencil, view: Raster): Stencil | undefined {
  if (areaOf(foreground) < LEAST_SHEET_SHARE * foreground.bits.length) return undefined;
  const sheet = filled(foreground);
  if (!isFourCornered(sheet)) return undefined;
  const inner = eroded(sheet, SHEET_RIM * longerSide(foreground));
  const rim = medianColour(view, pixelsOf(without(sheet, inner)));
  return Math.min(...rim) > Math.max(DARKEST_SHEET, LEAST_SHEET_GREYNESS * Math.max(...rim)) ? inner : undefined;
}

/** A copy in which a sheet, found in that region, runs on to the edges: in its own colours, or in the one given. */
export function withoutSurroundings(raster: Raster, region: Box, sheet: Stencil, colour?: Rgb): Raster {
  const { bits } = rescaled(sheet, wholeOf(sheet), region.width, region.height);
  const data = new Uint8Array(raster.data);
  const pixels = new Uint32Array(data.buffer);
  const [outside] = new Uint32Array(new Uint8Array(colour ? [...colour, 255] : [0, 0, 0, 0]).buffer);
  for (let pixel = 0; pixel < pixels.length; pixel++) {
    const x = (pixel % raster.width) - region.x;
    const y = Math.floor(pixel / raster.width) - region.y;
    if (x < 0 || x >= region.width || !bits[y * region.width + x]) pixels[pixel] = outside;
  }
  if (!colour) spread(pixels, { ...raster, bits: new Uint8Array(pixels.length).fill(1) });
  return { ...raster, data };
}
