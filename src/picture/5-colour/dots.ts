// Finds eyes, noses, buttons and seeds: small round marks that are far darker or lighter than all round them.
import { type Box, longerSide, type Point, type Size } from '../../raster/box.js';
import { centreOf, pixelsIn, regionsOf } from '../../raster/regions.js';
import { shareOf } from '../../raster/statistics.js';
import { stencilOf } from '../../raster/stencil.js';
import { inland, type Tones } from './1-tones.js';
import { curvatureOf } from './curvature.js';
import { depthsOf } from './relief.js';
import { toneAt, vividness } from './tone.js';

export interface Dot extends Point {
  box: Box;
  /** Where it stands out most. */
  pixel: number;
  /** Whether it is dark enough to be drawn black, whatever its colour. */
  black: boolean;
  dark: boolean;
  strength: number;
}

// Lightness is from 0 to 100 here.
const FAINTEST = 16;
const FULL_DEPTH = 40;
const LIGHTEST_BLACK = 45;
// In cells.
const WIDEST = 2;
const LONGEST = 2.7;
const FULL_AREA = 0.2;
/** The share of a square on its longer side that a dot fills. */
const LEAST_ROUNDNESS = 0.36;
/** The narrow neck of a larger part is no dot: more than this share of what is round it is nearly as deep. */
const MOST_JOINED = 0.22;
const ALIKE_DEPTH = 0.35;
/** A red nose stays red. */
const MOST_VIVID_BLACK = 50;
/** A light mark is as often a gleam as a feature. */
const LIGHT_WORTH = 0.7;
const LEAST_STRENGTH = 0.42;
/** As a share of the strongest dot's. */
const ALIKE_STRENGTH = 0.55;
/** More than this many are a texture. */
const MOST_DOTS = 12;

const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** The strongest first. `cell` is in pixels. The gleam in an eye, or the white round it, is no dot of its own. */
export function dotsOf(tones: Tones, cell: number): Dot[] {
  if (tones.shaded) return spotsOf(tones, cell);
  const dark = marksOf(tones, cell, true);
  const light = marksOf(tones, cell, false).filter(({ box }) => !dark.some((dot) => overlap(dot.box, box)));
  const dots = [...dark, ...light].sort((a, b) => b.strength - a.strength);
  return dots.filter(({ strength }) => strength > ALIKE_STRENGTH * dots[0].strength).slice(0, MOST_DOTS);
}

/** In cells: the scale at which a photo's spots are judged, and how far they keep from its edge. */
const SPOT = { scale: 0.42, inset: 0.8 };
const LEAST_SPOT_CURVATURE = 0.04;
const MOST_SPOTS = 5;

/** A photo is full of dark pockets and gleams, so only its roundest, deepest dark marks count. */
function spotsOf(tones: Tones, cell: number): Dot[] {
  const { least } = curvatureOf(tones, SPOT.scale * cell);
  const inner = inland(tones.body, SPOT.inset * cell);
  return marksOf(tones, cell, true)
    .filter(({ pixel, black }) => black && inner.bits[pixel])
    .map((dot) => ({ ...dot, strength: Math.max(...placeOf(dot.box, inner).within.map((pixel) => least[pixel])) }))
    .filter(({ strength }) => strength > LEAST_SPOT_CURVATURE)
    .sort((a, b) => b.strength - a.strength)
    .slice(0, MOST_SPOTS);
}

function marksOf(tones: Tones, cell: number, dark: boolean): Dot[] {
  const { body } = tones;
  const { levels, ground } = depthsOf(tones, WIDEST * cell, dark);
  const depthAt = (pixel: number): number => body.bits[pixel] * (ground[pixel] - levels[pixel]);
  const worth = dark ? 1 : LIGHT_WORTH;
  const dots: Dot[] = [];
  // An eye may lie in a fainter patch or line, so deep marks are looked for first.
  for (const least of [2 * FAINTEST, FAINTEST]) {
    for (const mark of regionsOf(stencilOf(body, (pixel) => depthAt(pixel) > least))) {
      const { box, area } = mark;
      const size = longerSide(box);
      if (size > LONGEST * cell || area < LEAST_ROUNDNESS * size * size) continue;
      const pixels = pixelsIn(mark);
      if (dots.some(({ pixel }) => pixels.includes(pixel))) continue;
      const pixel = pixels.reduce((a, b) => (depthAt(b) > depthAt(a) ? b : a));
      const bulk = Math.min(1, area / (FULL_AREA * cell * cell)) ** 0.4;
      const strength = worth * bulk * Math.min(1, depthAt(pixel) / FULL_DEPTH);
      if (strength <= LEAST_STRENGTH) continue;
      const isLikeIt = (other: number): boolean =>
        body.bits[other] > 0 && levels[other] < levels[pixel] + ALIKE_DEPTH * depthAt(pixel);
      if (!tones.shaded && shareOf(placeOf(box, body).around, isLikeIt) > MOST_JOINED) continue;
      const black = dark && levels[pixel] < LIGHTEST_BLACK && vividness(toneAt(tones.tones, pixel)) < MOST_VIVID_BLACK;
      dots.push({ ...centreOf(mark, body), box, pixel, dark, black, strength });
    }
  }
  return dots;
}

// In pixels: how far a dot's blurred edge reaches beyond its box, and how wide a ring beyond that shows its ground.
const BLUR = 1.5;
const RING = 2;

/** The pixels of the oval that holds a dot, and of a ring round that. */
export function placeOf(box: Box, { width, height }: Size): { within: number[]; around: number[] } {
  const [across, down] = [box.width / 2, box.height / 2];
  const reach = Math.ceil(BLUR + RING);
  const place = { within: [] as number[], around: [] as number[] };
  for (let y = Math.max(0, box.y - reach); y < Math.min(height, box.y + box.height + reach); y++) {
    for (let x = Math.max(0, box.x - reach); x < Math.min(width, box.x + box.width + reach); x++) {
      const isWithin = (margin: number): boolean =>
        Math.hypot((x + 0.5 - box.x - across) / (across + margin), (y + 0.5 - box.y - down) / (down + margin)) <= 1;
      if (isWithin(BLUR + RING)) place[isWithin(BLUR) ? 'within' : 'around'].push(y * width + x);
    }
  }
  return place;
}
