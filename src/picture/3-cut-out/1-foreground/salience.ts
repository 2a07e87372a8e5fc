// A first guess at the subject of a photo: what its edge says of the background, and what stands out from that.

import { ringOf } from '../../../raster/box.js';
import { grown } from '../../../raster/morphology.js';
import type { Raster } from '../../../raster/raster.js';
import { shareOf } from '../../../raster/statistics.js';
import { emptyLike, stencilOf } from '../../../raster/stencil.js';
import { type BinnedColours, colourShares, RARE, withShadows } from './colour-model.js';

// The band along the edge that shows what the background looks like, as a share of the picture.
const EDGE_BAND = 0.06;
const UNREACHED = 2;
// A colour this many times commoner in the middle than along the edge is the subject's.
const SUBJECT_EXCESS = 1.5;
// It takes this many times where the colour lies at both sides, as the sea or a hedge does.
const EXCESS_OVER_SIDES = 4;

export interface Surroundings {
  /** The pixels of the picture's edge, but for where the subject runs off it. */
  edge: number[];
  /** The colours near those. */
  shares: Float32Array;
  /** How far each pixel may teach what the background looks like. */
  trust: Float32Array;
}

/** Squared, in shares of the picture. */
const offCentre = ({ width, height }: Raster, pixel: number): number =>
  ((pixel % width) / width - 0.5) ** 2 + (pixel / width / height - 0.5) ** 2;

/**
 * For each pixel, the least range of values that a path to it from the edge of the picture must cross (its minimum
 * barrier distance). Background is joined to the edge by paths that change little, however long they are.
 */
function barriersOf(values: Float32Array, width: number, edge: number[]): Float32Array {
  const barrier = new Float32Array(values.length).fill(UNREACHED);
  const [highest, lowest] = [new Float32Array(values), new Float32Array(values)];
  for (const pixel of edge) barrier[pixel] = 0;
  for (const step of [1, -1, 1]) {
    for (let i = 0; i < values.length; i++) {
      const pixel = step > 0 ? i : values.length - 1 - i;
      for (let way = 0; way < 2; way++) {
        if (way ? i < width : i % width === 0) continue;
        const from = pixel - (way ? step * width : step);
        if (barrier[from] === UNREACHED) continue;
        const high = Math.max(highest[from], values[pixel]);
        const low = Math.min(lowest[from], values[pixel]);
        if (high - low >= barrier[pixel]) continue;
        barrier[pixel] = high - low;
        highest[pixel] = high;
        lowest[pixel] = low;
      }
    }
  }
  return barrier;
}

// As a share of the picture.
const MIDDLE_RADIUS = 0.3;
// Between these shares of background along the edge, the subject may run off it.
const MOST_CLEAR_EDGE = 0.96;
const LEAST_CLEAR_EDGE = 0.5;
// Against 1 for the colours of the background.
const TRUST_IN_SUBJECT_COLOURS = 0.1;

/** As they are if the subject is clear of the edge; and if it may run off it, as they are then. */
export function surroundingsOf(raster: Raster, colours: BinnedColours): Surroundings[] {
  const { width, height } = raster;
  const { bins } = colours;
  const band = new Uint8Array(width * height);
  for (let inset = 0; inset < EDGE_BAND * Math.min(width, height); inset++)
    for (const pixel of ringOf(raster, inset)) band[pixel] = 1;
  const middle = stencilOf(raster, (pixel) => offCentre(raster, pixel) < MIDDLE_RADIUS ** 2);
  const [inBand, inMiddle] = [colourShares(colours, band), colourShares(colours, middle.bits)];
  // Subjects are most often cut off below, while a floor shows at the sides as well.
  const aboveBottom = colourShares(colours, band.slice().fill(0, Math.floor((1 - EDGE_BAND) * height) * width));
  const [atLeft, atRight] = [0, width - 1].map((side) => {
    const strip = stencilOf(raster, (pixel) => Math.abs((pixel % width) - side) < EDGE_BAND * Math.min(width, height));
    return colourShares(colours, strip.bits);
  });
  const isBackground = (pixel: number): boolean =>
    inMiddle[bins[pixel]] < EXCESS_OVER_SIDES * Math.min(atLeft[bins[pixel]], atRight[bins[pixel]]) ||
    inMiddle[bins[pixel]] < SUBJECT_EXCESS * Math.min(inBand[bins[pixel]], aboveBottom[bins[pixel]] + RARE);
  const ring = ringOf(raster);
  // A run of such pixels is a limb; a single one is chance.
  const edge = ring.filter(
    (_, i) => shareOf([-3, -2, -1, 0, 1, 2, 3], (by) => isBackground(ring.at((i + by) % ring.length) ?? 0)) > 0.5,
  );
  const trust = new Float32Array(bins.length).fill(1);
  const mayRunOff = edge.length < MOST_CLEAR_EDGE * ring.length && edge.length > LEAST_CLEAR_EDGE * ring.length;
  const allRound = { edge: ring, shares: withShadows(inBand), trust };
  if (!mayRunOff) return [allRound];
  const onEdge = emptyLike(raster);
  for (const pixel of edge) onEdge.bits[pixel] = 1;
  const near = grown(onEdge, EDGE_BAND * Math.min(width, height));
  const clear = stencilOf(raster, (pixel) => band[pixel] && isBackground(pixel) && near.bits[pixel]);
  return [
    allRound,
    {
      edge,
      shares: withShadows(colourShares(colours, clear.bits)),
      trust: trust.map((_, pixel) => (isBackground(pixel) ? 1 : TRUST_IN_SUBJECT_COLOURS)),
    },
  ];
}

// Keeps a divisor from being 0.
export const NEAR_ZERO = 1e-6;
// What the commonest colour still counts for, and how fast salience falls away from the middle.
const BASE_RARITY = 0.3;
const CENTRE_PULL = 3;

/** From 0 to 255: walled off from the edge, of a colour that is rare along the edge, and near the middle. */
export function salienceOf(raster: Raster, colours: BinnedColours, { edge, shares: atEdge }: Surroundings): Uint8Array {
  const [light, redness, yellowness] = colours.axes.map((axis) => barriersOf(axis, raster.width, edge));
  const overall = colourShares(colours, new Uint8Array(light.length).fill(1));
  const salience = new Float32Array(light.length);
  let most = NEAR_ZERO;
  for (let pixel = 0; pixel < salience.length; pixel++) {
    const bin = colours.bins[pixel];
    const rarity = Math.max(0, 1 - atEdge[bin] / overall[bin]);

    const barrier = light[pixel] + redness[pixel] + yellowness[pixel];
    salience[pixel] = Math.sqrt(barrier) * (rarity + BASE_RARITY) * Math.exp(-CENTRE_PULL * offCentre(raster, pixel));
    most = Math.max(most, salience[pixel]);
  }
  return new Uint8Array(salience.map((value) => (255 * value) / most));
}
