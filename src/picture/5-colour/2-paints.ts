// Sorts a subject's pixels into a few paints, and measures how those meet each other and the background.

import { inland } from '../../raster/morphology.js';
import { pixelsIn, regionsOf } from '../../raster/regions.js';
import { shareOf } from '../../raster/statistics.js';
import { areaOf, pixelsOf, type Stencil, stencilOf, without } from '../../raster/stencil.js';
import type { Tones } from './1-tones.js';
import { gapBetween, meanOf, type Tone, toneAt, toneGap, WHITE_LIGHTNESS } from './tone.js';

export interface Paint {
  tone: Tone;
  /** Of the subject's area. */
  share: number;
  /** Pixels of border with the background. */
  coast: number;
  /** Pixels of border with each paint. */
  borders: number[];
  /** For each paint, the sum over that border of the change of colour across it. Shading changes slowly. */
  steps: number[];
}

export interface Paints {
  paints: Paint[];
  /** For each pixel, its paint counted from 1; 0 outside the body. */
  paintAt: Uint8Array;
}

/** `reach` is how many pixels to each side of a border its step is measured. */
export function paintsOf({ body, tones }: Tones, reach: number): Paints {
  const palette = paletteOf(pixelsOf(body, SAMPLES).map((pixel) => toneAt(tones, pixel)));
  const paintAt = body.bits.map((bit, pixel) => bit && 1 + nearest(palette, toneAt(tones, pixel)));
  setInlandWhitesApart(palette, paintAt, body);
  const none = (): number[] => palette.map(() => 0);
  const paints = palette.map((tone) => ({ tone, share: 0, coast: 0, borders: none(), steps: none() }));
  measure(paints, paintAt, body, tones, reach);
  return { paints, paintAt };
}

const SAMPLES = 2500;
const MOST_PAINTS = 12;
/** Nearer colours are one paint. */
const LEAST_GAP = 6;
const ROUNDS = 4;

function nearest(palette: readonly Tone[], tone: Tone): number {
  let best = 0;
  let least = Number.POSITIVE_INFINITY;
  for (let k = 0; k < palette.length; k++) {
    const gap = toneGap(palette[k], tone);
    if (gap >= least) continue;
    least = gap;
    best = k;
  }
  return best;
}

/** Lloyd's k-means, from the colours that are both common and unlike those taken so far, so a small beak has its own. */
function paletteOf(sample: Tone[]): Tone[] {
  const bins = new Map<string, Tone[]>();
  for (const tone of sample) {
    const key = tone.map((value) => Math.round(value / LEAST_GAP)).join();
    if (!bins.get(key)?.push(tone)) bins.set(key, [tone]);
  }
  const seeds = [...bins.values()].map((bin) => ({ tone: meanOf(bin), count: bin.length, gap: WHITE_LIGHTNESS }));
  let palette: Tone[] = [];
  while (palette.length < MOST_PAINTS) {
    const worth = seeds.map(({ count, gap }) => (gap > LEAST_GAP ? Math.sqrt(count) * gap : 0));
    if (Math.max(...worth) === 0) break;
    const { tone } = seeds[worth.indexOf(Math.max(...worth))];
    palette.push(tone);
    for (const seed of seeds) seed.gap = Math.min(seed.gap, toneGap(seed.tone, tone));
  }
  for (let round = 0; round < ROUNDS; round++) {
    const groups = palette.map((): Tone[] => []);
    for (const tone of sample) groups[nearest(palette, tone)].push(tone);
    palette = groups.filter((group) => group.length > 0).map(meanOf);
  }
  return palette;
}

const NEAR_WHITE = 24;
const MOST_COAST_INLAND = 0.15;

/** An eye's white can stay bare paper where a white tail cannot, so they are different paints. */
function setInlandWhitesApart(palette: Tone[], paintAt: Uint8Array, body: Stencil): void {
  const coast = without(body, inland(body, 1));
  for (const [k, tone] of [...palette.entries()]) {
    if (toneGap(tone, [WHITE_LIGHTNESS, 0, 0]) > NEAR_WHITE) continue;
    const white = stencilOf(body, (pixel) => paintAt[pixel] === k + 1);
    const inner = inland(white, 1);
    palette.push(tone);
    for (const pixels of regionsOf(white).map(pixelsIn)) {
      const edge = pixels.filter((pixel) => !inner.bits[pixel]);
      if (shareOf(edge, (pixel) => coast.bits[pixel]) > MOST_COAST_INLAND) continue;
      for (const pixel of pixels) paintAt[pixel] = palette.length;
    }
  }
}

function measure(paints: Paint[], paintAt: Uint8Array, body: Stencil, tones: Float32Array, reach: number): void {
  const { width } = body;
  const area = areaOf(body);
  const steps = [1, -1, width, -width];
  for (let pixel = 0; pixel < paintAt.length; pixel++) {
    if (!paintAt[pixel]) continue;
    const own = paints[paintAt[pixel] - 1];
    own.share += 1 / area;
    for (let side = 0; side < 4; side++) {
      const step = steps[side];
      const wraps = side < 2 && pixel % width === (side ? 0 : width - 1);
      const other = wraps ? 0 : paintAt[pixel + step];
      if (other === paintAt[pixel]) continue;
      if (!other) {
        own.coast++;
        continue;
      }
      const [behind, ahead] = [pixel - reach * step, pixel + (reach + 1) * step];
      const wide = paintAt[behind] && paintAt[ahead] ? gapBetween(tones, behind, ahead) : 0;
      own.borders[other - 1]++;
      own.steps[other - 1] += Math.max(wide, gapBetween(tones, pixel, pixel + step));
    }
  }
}
