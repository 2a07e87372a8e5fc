// Finds the small dark spots of a photo, of which eyes and noses are the deepest.
import { blurredWithin } from '../../raster/blur.js';
import { distance, longerSide, type Point } from '../../raster/box.js';
import { lightnessAt } from '../../raster/colour.js';
import { COMPASS, inland } from '../../raster/morphology.js';
import { quantile } from '../../raster/statistics.js';
import { fullLike, pixelsOf } from '../../raster/stencil.js';
import type { Subject } from '../types.js';

export interface Spot extends Point {
  radius: number;
  /** How much darker it is than what lies round it, as the logarithm of a ratio. */
  depth: number;
}

/** As shares of the subject's size. */
const RADII = [0.008, 0.012, 0.018, 0.027, 0.04];
/** In radii. */
const RING = 2;
const FAINTEST = 0.12;
const MOST_SPOTS = 40;
/** This share of the usual lightness is added to all, or the noise in near-black would be deep. */
const HAZE = 0.25;

/** The logarithm of lightness, whose differences are the same in light and in shade. */
export function lightOf(subject: Subject, blur: number): Float32Array {
  const levels = pixelsOf(subject.silhouette, 1000).map((pixel) => lightnessAt(subject, pixel));
  const haze = 1 + HAZE * quantile(levels, 0.5);
  const logs = Float32Array.from(subject.silhouette.bits, (_, pixel) => Math.log(lightnessAt(subject, pixel) + haze));
  return blurredWithin(logs, fullLike(subject), blur);
}

/** The deepest first. A spot is judged by the darker half of a ring round it, so a line or an edge is none. */
export function spotsOf(subject: Subject): Spot[] {
  const { width } = subject;
  const found = RADII.flatMap((share) => {
    const radius = share * longerSide(subject);
    const light = lightOf(subject, radius / 2);
    const ring = COMPASS.map(([dx, dy]) => {
      const reach = (RING * radius) / Math.hypot(dx, dy);
      return Math.round(dy * reach) * width + Math.round(dx * reach);
    });
    return pixelsOf(inland(subject.silhouette, 1.5 * radius)).flatMap((pixel) => {
      if (COMPASS.some(([dx, dy]) => light[pixel + dy * width + dx] < light[pixel])) return [];
      const rises = ring.map((step) => light[pixel + step] - light[pixel] || 0).sort((a, b) => a - b);
      const depth = (rises[0] + rises[1] + rises[2] + rises[3]) / 4;
      return depth > FAINTEST ? { x: (pixel % width) + 0.5, y: Math.floor(pixel / width) + 0.5, radius, depth } : [];
    });
  });
  const spots: Spot[] = [];
  for (const spot of found.sort((a, b) => b.depth - a.depth)) {
    const isNew = spots.every((other) => distance(other, spot) > other.radius + spot.radius);
    if (isNew && spots.length < MOST_SPOTS) spots.push(spot);
  }
  return spots;
}
