// Tells a thing from the floor, grass or room behind it.

import { ringOf, wholeOf } from '../../../raster/box.js';
import { pixelGap } from '../../../raster/colour.js';
import { distancesTo, nearestIn } from '../../../raster/distance.js';
import { eroded, grown } from '../../../raster/morphology.js';
import type { Raster } from '../../../raster/raster.js';
import { filled, holesOf, pixelsIn, type Region, regionsOf, unionOf } from '../../../raster/regions.js';
import { rescaled, shrunk } from '../../../raster/resample.js';
import { bestSplit, shareOf } from '../../../raster/statistics.js';
import { areaOf, either, inverse, pixelsOf, type Stencil, stencilOf, without } from '../../../raster/stencil.js';

import { type BinnedColours, colourShares, coloursOf, grainOdds, RARE, withShadows } from './colour-model.js';
import type { Foreground } from './foreground.js';
import { cheapestCut, NEIGHBOURS } from './graph-cut.js';
import { NEAR_ZERO, type Surroundings, salienceOf, surroundingsOf } from './salience.js';

const SIDE = 176;
const ROUNDS = 3;
// Costs are whole numbers, and this is one unit of log odds.
export const UNIT = 32;
const [WEAKEST_TIE, STRONGEST_TIE] = [0.2 * UNIT, 5 * UNIT];
const [PER_SALIENCE, PER_PIXEL_AWAY, AT_EDGE] = [UNIT / 100, UNIT / 20, 4 * UNIT];
const SURE = 2 * UNIT;
// Against 1 for colour.
const GRAIN_WEIGHT = 0.7;

interface CutOut {
  subject: Stencil;
  doubtful: boolean;
}

/** Neighbours hold together unless they differ by more than is usual in this photo. */
export function tiesOf({ width, height }: Raster, { axes: [light, redness, yellowness] }: BinnedColours): Int32Array {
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
  colours: BinnedColours,
  standingOut: Int16Array,
  { edge, trust }: Surroundings,
): Int32Array {
  const far = distancesTo(filled(guess));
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
function cutOut(raster: Raster, colours: BinnedColours, ties: Int32Array, surroundings: Surroundings): CutOut {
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
  const parts = holesOf(subject).filter((hole) => !showsBackground(hole));
  subject = either(subject, unionOf(subject, parts));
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
