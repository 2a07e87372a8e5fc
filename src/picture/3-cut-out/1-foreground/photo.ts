// Tells a thing from the floor, grass or room behind it.

import { ringOf, wholeOf } from '../../../raster/box.js';
import { pixelGap } from '../../../raster/colour.js';
import { nearestIn, roughDistancesTo } from '../../../raster/distance.js';
import { eroded, grown } from '../../../raster/morphology.js';
import type { Raster } from '../../../raster/raster.js';
import { filled, holesOf, pixelsIn, type Region, regionsOf, unionOf } from '../../../raster/regions.js';
import { rescaled, shrunk } from '../../../raster/resample.js';
import { bestSplit, shareOf } from '../../../raster/statistics.js';
import {
  areaOf,
  either,
  emptyLike,
  inverse,
  pixelsOf,
  type Stencil,
  stencilOf,
  without,
} from '../../../raster/stencil.js';

import { type Colours, colourShares, coloursOf, withShadows } from './colour-model.js';
import type { Foreground } from './foreground.js';
import { grainOdds } from './grain-model.js';
import { cheapestCut, NEIGHBOURS } from './graph-cut.js';

const SIDE = 176;
const ROUNDS = 3;
// The band along the edge that shows what the background looks like, as a share of the picture.
const EDGE_BAND = 0.06;
// A share of pixels below which a colour is as good as unseen.
const RARE = 2e-5;
// Costs are whole numbers, and this is one unit of log odds.
const UNIT = 32;
const [WEAKEST_TIE, STRONGEST_TIE] = [0.2 * UNIT, 5 * UNIT];
const [PER_SALIENCE, PER_PIXEL_AWAY, AT_EDGE] = [UNIT / 100, UNIT / 20, 4 * UNIT];
const SURE = 2 * UNIT;
const UNREACHED = 2;
// A colour this many times commoner in the middle than along the edge is the subject's.
const SUBJECT_EXCESS = 1.5;
// It takes this many times where the colour lies at both sides, as the sea or a hedge does.
const EXCESS_OVER_SIDES = 4;
// Against 1 for colour.
const GRAIN_WEIGHT = 0.7;

interface CutOut {
  subject: Stencil;
  doubtful: boolean;
}

interface Surroundings {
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
function surroundingsOf(raster: Raster, colours: Colours): Surroundings[] {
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
const NEAR_ZERO = 1e-6;
// What the commonest colour still counts for, and how fast salience falls away from the middle.
const BASE_RARITY = 0.3;
const CENTRE_PULL = 3;

/** From 0 to 255: walled off from the edge, of a colour that is rare along the edge, and near the middle. */
function salienceOf(raster: Raster, colours: Colours, { edge, shares: atEdge }: Surroundings): Uint8Array {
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

/** Neighbours hold together unless they differ by more than is usual in this photo. */
function tiesOf({ width, height }: Raster, { axes: [light, redness, yellowness] }: Colours): Int32Array {
  const gaps = new Float32Array(8 * width * height).fill(-1);
  let total = NEAR_ZERO;
  for (let d = 0; d < 8; d += 2) {
    const [dx, dy] = NEIGHBOURS[d];
    for (let y = 0; y < height - dy; y++) {
      for (let x = Math.max(0, -dx); x < Math.min(width, width - dx); x++) {
        const a = y * width + x;
        const b = a + dy * width + dx;
        const gap = (light[a] - light[b]) ** 2 + (redness[a] - redness[b]) ** 2 + (yellowness[a] - yellowness[b]) ** 2;
        gaps[8 * a + d] = gap;
        total += gap;
      }
    }
  }
  const usual = (2 * total) / (4 * width * height);
  const ties = new Int32Array(gaps.length);
  for (let link = 0; link < gaps.length; link += 2) {
    if (gaps[link] < 0) continue;
    const dx = NEIGHBOURS[link & 7][0];
    const dy = NEIGHBOURS[link & 7][1];
    const tie = (WEAKEST_TIE + STRONGEST_TIE * Math.exp(-gaps[link] / usual)) / (dx && dy ? Math.SQRT2 : 1);
    ties[link] = tie;
    ties[8 * ((link >> 3) + dy * width + dx) + (link & 7) + 1] = tie;
  }
  return ties;
}

// As a share of the weight of the part that stands out most.
const LEAST_PART_WEIGHT = 0.3;

/** The part that stands out most, and others that come close to it. */
function mainParts(shape: Stencil, salience: Uint8Array): Stencil {
  const parts = regionsOf(shape).map((part) => ({
    part,
    weight: pixelsIn(part).reduce((sum, pixel) => sum + salience[pixel], 0),
  }));
  const most = parts.reduce((best, { weight }) => Math.max(best, weight), 0);
  return unionOf(
    shape,
    parts.filter(({ weight }) => weight > LEAST_PART_WEIGHT * most).map(({ part }) => part),
  );
}

/** How strongly each pixel leans to the subject, given the last guess at it. */
function leaningsOf(
  guess: Stencil,
  colours: Colours,
  standingOut: Int16Array,
  { edge, trust }: Surroundings,
): Int32Array {
  const far = roughDistancesTo(filled(guess));
  const inside = colourShares(colours, guess.bits);
  // The pixels next to the subject are left out, as they may be parts of it that were missed.
  const background = far.map((away, pixel) => (away > 3 ? trust[pixel] : 0));
  const outside = withShadows(colourShares(colours, background));
  const byGrain = grainOdds(colours.grains, guess.bits, background);
  const leaning = new Int32Array(far.length);
  for (const pixel of edge) leaning[pixel] = -AT_EDGE;
  for (let pixel = 0; pixel < leaning.length; pixel++) {
    const bin = colours.bins[pixel];
    const byColour = Math.log((inside[bin] + RARE) / (outside[bin] + RARE));
    const byLooks = byColour + GRAIN_WEIGHT * byGrain[colours.grains[pixel]];
    leaning[pixel] += UNIT * byLooks + PER_SALIENCE * standingOut[pixel] - PER_PIXEL_AWAY * far[pixel];
  }
  return leaning;
}

// As a share of the subject's area, as are the next two.
const SMALLEST_HOLE = 0.01;
const LEAST_CLEARNESS = 0.8;
const MOST_CLUTTER = 0.2;

/**
 * Starts from what stands out, then in turn learns the colours of subject and background and cuts the picture where
 * that costs least, as GrabCut does. It knows no objects: a part in the background's own colour is lost, and a
 * bright thing that touches the subject is taken with it.
 */
function cutOut(raster: Raster, colours: Colours, ties: Int32Array, surroundings: Surroundings): CutOut {
  const salience = salienceOf(raster, colours, surroundings);
  const split = bestSplit(salience);
  const standingOut = new Int16Array(salience).map((level) => level - split);
  const salient = stencilOf(raster, (pixel) => salience[pixel] > split);

  let subject = mainParts(salient, salience);
  let leaning: Int32Array;
  for (let round = 0; round < ROUNDS; round++) {
    leaning = leaningsOf(subject, colours, standingOut, surroundings);
    subject = mainParts({ ...subject, bits: cheapestCut(raster.width, leaning, ties) }, salience);
  }
  const area = areaOf(subject);
  const showsBackground = (hole: Region): boolean =>
    hole.area > SMALLEST_HOLE * area && shareOf(pixelsIn(hole), (pixel) => leaning[pixel] < -SURE) > 0.5;
  subject = either(
    subject,
    unionOf(
      subject,
      holesOf(subject).filter((hole) => !showsBackground(hole)),
    ),
  );
  const clearness = shareOf(pixelsOf(subject), (pixel) => leaning[pixel] > SURE);
  const clutter = areaOf(without(salient, subject)) / area;
  return { subject, doubtful: clearness < LEAST_CLEARNESS || clutter > MOST_CLUTTER };
}

const MOST_EDGE_COVERED = 0.06;

/** Whether a good stretch of it lies along the edge of the picture. */
export function runsOff(subject: Stencil): boolean {
  return shareOf(ringOf(subject, 2), (pixel) => subject.bits[pixel]) > MOST_EDGE_COVERED;
}

/** The subject is taken to run off the picture where it then really does, or where the other reading is doubtful. */
function likeliestCutOut(raster: Raster): CutOut {
  const colours = coloursOf(raster);
  const ties = tiesOf(raster, colours);
  const [allRound, broken] = surroundingsOf(raster, colours);
  const runningOff = broken && cutOut(raster, colours, ties, broken);
  if (runningOff && runsOff(runningOff.subject)) return runningOff;
  const clear = cutOut(raster, colours, ties, allRound);
  return clear.doubtful && runningOff ? runningOff : clear;
}

const CLUTTER_SIDE = 32;
const BOLD_CHANGE = 70;
const MOST_CHANGING_EDGE = 0.3;

/** Along the edge, one bold colour keeps giving way to another. Grain and gravel average out. */
function isCluttered(raster: Raster): boolean {
  const coarse = shrunk(raster, wholeOf(raster), CLUTTER_SIDE);
  const ring = ringOf(coarse, 1);
  return (
    shareOf([...ring.keys()], (i) => pixelGap(coarse, ring[i], ring[(i + 2) % ring.length]) > BOLD_CHANGE) >
    MOST_CHANGING_EDGE
  );
}

// In pixels.
const HALO = 2;

/** Pixels that blend subject and background are like neither, and fall to the subject. Those nearer the background go. */
function withoutHalo(subject: Stencil, picture: Raster): Stencil {
  const core = eroded(subject, HALO);
  const rim = without(grown(core, HALO + 1), core);
  const [inside, outside] = [nearestIn(core), nearestIn(inverse(grown(subject, 1)))];
  const isHalo = (pixel: number): boolean =>
    pixelGap(picture, pixel, outside.pixel[pixel]) < pixelGap(picture, pixel, inside.pixel[pixel]);
  return stencilOf(subject, (pixel) => subject.bits[pixel] && !(rim.bits[pixel] && isHalo(pixel)));
}

export function foregroundInScene(picture: Raster): Foreground {
  const raster = shrunk(picture, wholeOf(picture), SIDE);
  const { subject, doubtful } = likeliestCutOut(raster);
  return {
    ...withoutHalo(rescaled(subject, wholeOf(subject), picture.width, picture.height), picture),
    ground: 'scene',
    doubtful: doubtful || isCluttered(raster),
  };
}
