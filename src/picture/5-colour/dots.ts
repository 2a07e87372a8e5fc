// Finds eyes, noses, buttons and seeds: small round marks that are far darker or lighter than all round them.
import { type Box, longerSide, type Point, type Size } from '../../raster/box.js';
import { withoutDarkMarks } from '../../raster/morphology.js';
import { centreOf, pixelsIn, regionsOf } from '../../raster/regions.js';
import { quantile, shareOf } from '../../raster/statistics.js';
import { stencilOf } from '../../raster/stencil.js';
import type { Tones } from './1-tones.js';
import { toneAt, vividness, WHITE_LIGHTNESS } from './tone.js';

export interface Dot extends Point {
  box: Box;
  /** Where it stands out most. */
  pixel: number;
  /** Black is drawn black, whatever its colour. Faint is dark, but only just, and is never drawn black. */
  shade: 'black' | 'dark' | 'faint' | 'light';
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
/** The narrow neck of a larger part is no dot: over this share of what is round it is nearly as deep. */
const MOST_JOINED = 0.22;
const ALIKE_DEPTH = 0.35;
/** Of what is round it. A tiger's stripe may reach the edge. */
const MOST_OUTSIDE = { dark: 0.35, faint: 0.2, light: 0.1 };
/** A red nose stays red. */
const MOST_VIVID_BLACK = 50;
/** A light mark is as often a gleam as a feature. */
const LIGHT_WORTH = 0.7;
/** In cells: the dark ground that it needs all round, or a white paw within its outline would be a dot. */
const LIGHT_RING = 0.4;
const LEAST_STRENGTH = 0.42;
/** As a share of the strongest dot's. */
const ALIKE_STRENGTH = 0.55;
const MOST_DOTS = 12;
/** More than this many are a texture, of which only those count that are this many times as long as most. */
const TEXTURE = { count: 30, longer: 1.6 };
/** Faint marks count this many times their depth, where there are so many that they are a pattern, as on a pineapple. */
const PATTERN = { gain: 3.5, fewest: 5, mostCells: 16 };

const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** The strongest first. `cell` is in pixels. The gleam in an eye, or the white round it, is no dot of its own. */
export function dotsOf(tones: Tones, cell: number): Dot[] {
  const dark = marksOf(tones, cell, 'dark');
  const light = marksOf(tones, cell, 'light').filter(({ box }) => !dark.some((dot) => overlap(dot.box, box)));
  const dots = [...withoutTexture(dark), ...withoutTexture(light)].sort((a, b) => b.strength - a.strength);
  if (dark.length + light.length > 0) {
    return dots.filter(({ strength }) => strength > ALIKE_STRENGTH * dots[0].strength).slice(0, MOST_DOTS);
  }
  const pattern = marksOf(tones, Math.max(cell, longerSide(tones.body) / PATTERN.mostCells), 'faint');
  return pattern.length >= PATTERN.fewest && pattern.length <= TEXTURE.count ? pattern : [];
}

function withoutTexture(dots: Dot[]): Dot[] {
  const lengths = dots.map(({ box }) => longerSide(box));
  const usual = quantile(lengths, 0.5);
  return dots.length > TEXTURE.count ? dots.filter((_, i) => lengths[i] > TEXTURE.longer * usual) : dots;
}

function marksOf(tones: Tones, cell: number, wanted: Exclude<Dot['shade'], 'black'>): Dot[] {
  const { body } = tones;
  // The background counts as a mark's colour, so an outline or a tip is none.
  const levels = body.bits.map((bit, pixel) => {
    const light = (100 * tones.tones[3 * pixel]) / WHITE_LIGHTNESS;
    return bit && Math.max(0, wanted === 'light' ? 100 - light : light);
  });
  const ground = withoutDarkMarks(levels, body, Math.ceil((WIDEST * cell) / 2));
  const gain = wanted === 'faint' ? PATTERN.gain : 1;
  const depthAt = (pixel: number): number => gain * body.bits[pixel] * (ground[pixel] - levels[pixel]);
  const worth = wanted === 'light' ? LIGHT_WORTH : 1;
  const ring = wanted === 'light' ? Math.max(RING, LIGHT_RING * cell) : RING;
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
      const { around } = placeOf(box, body, ring);
      const alike = levels[pixel] + ALIKE_DEPTH * (ground[pixel] - levels[pixel]);
      const joined = shareOf(around, (other) => body.bits[other] && levels[other] < alike);
      const outside = shareOf(around, (other) => !body.bits[other]);
      if (joined > MOST_JOINED || outside > MOST_OUTSIDE[wanted]) continue;
      const isBlack =
        wanted === 'dark' && levels[pixel] < LIGHTEST_BLACK && vividness(toneAt(tones.tones, pixel)) < MOST_VIVID_BLACK;
      dots.push({ ...centreOf(mark, body), box, pixel, shade: isBlack ? 'black' : wanted, strength });
    }
  }
  return dots;
}

// In pixels: how far a dot's blurred edge reaches beyond its box, and how wide a ring beyond that shows its ground.
const BLUR = 1.5;
const RING = 2;

/** The pixels of the oval that holds a dot, and of a ring round that. One beyond the picture is -1. */
export function placeOf(box: Box, { width, height }: Size, ring = RING): { within: number[]; around: number[] } {
  const [across, down] = [box.width / 2, box.height / 2];
  const reach = Math.ceil(BLUR + ring);
  const place = { within: [] as number[], around: [] as number[] };
  for (let y = box.y - reach; y < box.y + box.height + reach; y++) {
    for (let x = box.x - reach; x < box.x + box.width + reach; x++) {
      const isWithin = (margin: number): boolean =>
        Math.hypot((x + 0.5 - box.x - across) / (across + margin), (y + 0.5 - box.y - down) / (down + margin)) <= 1;
      const pixel = x < 0 || y < 0 || x >= width || y >= height ? -1 : y * width + x;
      if (pixel >= 0 && isWithin(BLUR)) place.within.push(pixel);
      else if (isWithin(BLUR + ring)) place.around.push(pixel);
    }
  }
  return place;
}
