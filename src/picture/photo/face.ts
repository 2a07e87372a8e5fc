// Finds a face that looks at the camera, of a pet, a toy or a person, by its layout alone.
//
// Each two dark spots are tried as eyes. They are likely if the picture is the same on both sides of them, a nose lies
// below them, and the silhouette has the crown of a head just above. A face in profile is not found.

import { averageOf, clamp } from '../../core/arithmetic.js';
import { distance, longerSide, type Point } from '../../raster/box.js';
import { colourAt } from '../../raster/colour.js';
import { shareOf } from '../../raster/statistics.js';
import { isSet } from '../../raster/stencil.js';
import { mismatch } from '../5-colour/swatches.js';
import { toneOf, vividness } from '../5-colour/tone.js';
import type { Subject } from '../types.js';
import { lightOf, type Spot } from './spots.js';

type Eyes = readonly [left: Spot, right: Spot];

export interface Face {
  eyes: Eyes;
  nose?: Spot;
  /** How like a face it is. Above 0, it is taken for one. */
  likeness: number;
}

/** A point of a face: `across` from between its eyes and `down` from their line, both in the distance between them. */
export function onFace([left, right]: Eyes, across: number, down: number): Point {
  const [dx, dy] = [right.x - left.x, right.y - left.y];
  return { x: left.x + (across + 0.5) * dx - down * dy, y: left.y + (across + 0.5) * dy + down * dx };
}

/** In the distance between the eyes; but `apart` is that as a share of the subject, and `height` the share above them. */
const USUAL = { crown: 1.1, width: 2.6, nose: 0.7, eye: 0.12, apart: 0.16, height: 0.3 };
const NOSE_SPREAD = 0.3;
const FAINTEST_NOSE = 0.25;
/** Eyes lie at least this share of the subject apart, and slope by no more than this. */
const [NEAREST, STEEPEST] = [0.06, 0.65];
/** The points of one half of a face, and some on its brow and cheeks. */
const HALF = Array.from({ length: 8 * 17 }, (_, i) => [0.15 + 0.1 * (i % 8), -0.5 + 0.1 * Math.floor(i / 8)]);
const SKIN = [-0.9, -0.45, 0, 0.45, 0.9].flatMap((across) => [-0.4, 0.4].map((down) => [across, down]));
/** Fur and skin are darker or duller than this, or this near to one of these. */
const FUR = { darkness: 20, vividness: 28, gap: 9, crayons: ['N', 'O', 'P'] } as const;

const strayFrom = (usual: number, value: number): number => Math.log(value / usual) ** 2;

function faceWith(eyes: Eyes, subject: Subject, spots: Spot[], light: Float32Array): Face {
  const { silhouette, width, height } = subject;
  const [left, right] = eyes;
  const apart = distance(left, right);
  const pixelAt = (across: number, down: number): number => {
    const { x, y } = onFace(eyes, across, down);
    return clamp(y | 0, 0, height - 1) * width + clamp(x | 0, 0, width - 1);
  };
  const reach = (across: number, down: number, far = 1 / apart): number => {
    const { x, y } = onFace(eyes, across * far, down * far);
    return isSet(silhouette, x, y) ? reach(across, down, far + 1 / apart) : far;
  };
  const [one, other] = [-1, 1].map((side) => {
    const levels = HALF.map(([across, down]) => light[pixelAt(side * across, down)]);
    const mean = averageOf(levels);
    return levels.map((level) => level - mean);
  });
  const match = one.reduce((sum, level, i) => sum + level * other[i], 0) / (Math.hypot(...one) * Math.hypot(...other));
  const contrast = Math.hypot(...one, ...other) / Math.sqrt(2 * HALF.length);
  const asNose = (spot: Spot): number =>
    Math.sqrt(spot.depth) * Math.exp(-((distance(spot, onFace(eyes, 0, USUAL.nose)) / apart / NOSE_SPREAD) ** 2) / 2);
  const nose = spots.reduce((a, b) => (asNose(b) > asNose(a) ? b : a));
  const fur = shareOf(SKIN, ([across, down]) => {
    const pixel = pixelAt(across, down);
    const tone = toneOf(colourAt(subject, pixel));
    return (
      !silhouette.bits[pixel] ||
      tone[0] < FUR.darkness ||
      vividness(tone) < FUR.vividness ||
      FUR.crayons.some((crayon) => mismatch(tone, crayon) < FUR.gap)
    );
  });
  // Stripes, spines and windows have pairs of spots too, but among many as deep.
  const faintest = Math.min(left.depth, right.depth);
  const others = spots.filter((spot) => spot !== nose && !eyes.includes(spot));
  const rivals = others.filter((spot) => distance(spot, onFace(eyes, 0, -0.1)) < apart && spot.depth > faintest / 2);
  const signs = [
    0.4 * Math.log(left.depth * right.depth) - 1.7 * Math.log(contrast + 0.1),
    8 * Math.log((1 + match) / 2),
    4 * asNose(nose),
    -5 * (1 - fur),
    1.8 * (light[pixelAt(0, 0)] - Math.max(light[pixelAt(-0.5, 0)], light[pixelAt(0.5, 0)])),
    -Math.log((1 + rivals.length) * (1 + others.filter(({ depth }) => depth > faintest).length)),
    -2.5 * strayFrom(USUAL.crown, reach(0, -1)),
    // Two ears that stand above the crown.
    4 * Math.min(0.4, Math.max(0, Math.min(reach(-0.8, -1), reach(0.8, -1)) - reach(0, -1))),
    -4 * strayFrom(USUAL.width, reach(-1, -0.3) + reach(1, -0.3)),
    -2 * strayFrom(USUAL.eye, Math.sqrt(left.radius * right.radius) / apart),
    -2 * strayFrom(USUAL.apart, apart / longerSide(subject)),
    -25 * Math.max(0, (left.y + right.y) / 2 / height - USUAL.height) ** 2,
    -11 * ((right.y - left.y) / apart) ** 2,
    // An animal that is longer than it is high is seen from the side, and is known by its body.
    -1.4 * Math.log(width / height),
  ];
  const likeness = signs.reduce((sum, sign) => sum + sign, 3.1);
  return { eyes, nose: asNose(nose) > FAINTEST_NOSE ? nose : undefined, likeness };
}

export function faceOf(subject: Subject, spots: Spot[]): Face | undefined {
  const size = longerSide(subject);
  const light = lightOf(subject, size / 100);
  const mayBeEyes = (left: Spot, right: Spot): boolean =>
    Math.abs(right.y - left.y) < STEEPEST * (right.x - left.x) && distance(left, right) > NEAREST * size;
  const pairs = spots.flatMap((left) =>
    spots.filter((right) => mayBeEyes(left, right)).map((right): Eyes => [left, right]),
  );
  const faces = pairs.map((eyes) => faceWith(eyes, subject, spots, light));
  return faces.filter(({ likeness }) => likeness > 0).sort((a, b) => b.likeness - a.likeness)[0];
}
