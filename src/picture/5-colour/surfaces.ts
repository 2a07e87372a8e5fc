// Takes the light and shade out of a picture: joins its pixels into surfaces, each in the colour of its well-lit side.
//
// Shade changes slowly, and mostly in lightness; where one material meets another, the colour steps. So neighbouring
// pieces are joined, the most alike first, until only steps are left between them.

import { longerSide } from '../../raster/box.js';
import { pixelsIn, regionsOf } from '../../raster/regions.js';
import { type Stencil, stencilOf } from '../../raster/stencil.js';
import { inland, type Tones } from './1-tones.js';
import { paintsOf } from './2-paints.js';
import { meanOf, type Tone, toneAt, vividness, WHITE_LIGHTNESS } from './tone.js';

interface Border {
  length: number;
  /** The sum, along it, of the change of colour across it. */
  steps: number;
}

interface Surface {
  pixels: number[];
  tone: Tone;
  borders: Map<Surface, Border>;
}

/** What a change of lightness counts for, against one of hue: across a border, and between two whole surfaces. */
const LIGHT_WORTH = { step: 0.8, whole: 0.45 };
/** Of the difference between two surfaces; the rest is the gap between their mean colours. */
const STEP_SHARE = 0.65;
/** Surfaces that differ less than this are one. */
const ALIKE = 11;
/** In cells: a smaller surface must differ more to stay, and a step is measured this far to each side. */
const SMALL = 3;
const STEP_REACH = 0.3;

/** White, grey and black differ in nothing but lightness, so it counts this much more, fading out by that chroma. */
const AMONG_GREYS = { gain: 1, chroma: 25 };

const greyness = (tone: Tone): number => Math.max(0, 1 - vividness(tone) / AMONG_GREYS.chroma);

function shadeGap(a: Tone, b: Tone, lightWorth: number): number {
  const light = lightWorth * (1 + AMONG_GREYS.gain * Math.min(greyness(a), greyness(b))) * (a[0] - b[0]);
  return Math.sqrt(light ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2);
}

function addBorder(one: Surface, other: Surface, length: number, steps: number): void {
  const border = one.borders.get(other) ?? { length: 0, steps: 0 };
  border.length += length;
  border.steps += steps;
  one.borders.set(other, border);
  other.borders.set(one, border);
}

/** The connected parts of each paint, with their borders. */
function piecesOf({ body, tones }: Tones, reach: number): Surface[] {
  const { paints, paintAt } = paintsOf({ body, tones }, 0);
  const pieceAt: Surface[] = new Array(paintAt.length);
  const partsOf = (paint: number): Stencil => stencilOf(body, (pixel) => paintAt[pixel] === paint + 1);
  const pieces = paints
    .flatMap((_, paint) => regionsOf(partsOf(paint), 'sides').map(pixelsIn))
    .map((pixels): Surface => {
      const piece = { pixels, tone: meanOf(pixels.map((pixel) => toneAt(tones, pixel))), borders: new Map() };
      for (const pixel of pixels) pieceAt[pixel] = piece;
      return piece;
    });
  for (const step of [1, body.width]) {
    pieceAt.forEach((piece, pixel) => {
      const other = pieceAt[pixel + step];
      if (!other || other === piece || (step === 1 && (pixel + 1) % body.width === 0)) return;
      const [behind, ahead] = [pixel - reach * step, pixel + (reach + 1) * step];
      const [from, to] = pieceAt[behind] && pieceAt[ahead] ? [behind, ahead] : [pixel, pixel + step];
      addBorder(piece, other, 1, shadeGap(toneAt(tones, from), toneAt(tones, to), LIGHT_WORTH.step));
    });
  }
  return pieces;
}

function absorb(into: Surface, piece: Surface): void {
  const share = piece.pixels.length / (piece.pixels.length + into.pixels.length);
  const mixed = (c: number): number => into.tone[c] + share * (piece.tone[c] - into.tone[c]);
  into.tone = [mixed(0), mixed(1), mixed(2)];
  for (const pixel of piece.pixels.splice(0)) into.pixels.push(pixel);
  for (const [other, { length, steps }] of piece.borders) {
    other.borders.delete(piece);
    if (other !== into) addBorder(into, other, length, steps);
  }
  piece.borders.clear();
}

/** The limit rises in this many rounds, which costs less than finding the very best pair each time. */
const ROUNDS = 16;
const ROUNDS_AT_LIMIT = 2;

/** With a step below this there is no border at all, only a gradient, which is one surface up to this wide a range. */
const GRADIENT = { step: 4.5, range: 34 };

function joined(pieces: Surface[], smallArea: number, shaded: boolean): Surface[] {
  /** Below 1 for those that are one surface. */
  const unlikeness = (one: Surface, other: Surface, { length, steps }: Border): number => {
    const [step, whole] = [steps / length, shadeGap(one.tone, other.tone, LIGHT_WORTH.whole)];
    const asGradient = Math.max(step / GRADIENT.step, whole / GRADIENT.range);
    if (!shaded) return asGradient;
    const size = Math.min(1, Math.min(one.pixels.length, other.pixels.length) / smallArea) ** 0.5;
    return Math.min(asGradient, (size * (STEP_SHARE * step + (1 - STEP_SHARE) * whole)) / ALIKE);
  };
  let left = pieces;
  for (let round = 1; round <= ROUNDS + ROUNDS_AT_LIMIT; round++) {
    for (const piece of left.sort((a, b) => a.pixels.length - b.pixels.length)) {
      let [best, least] = [piece, Math.min(1, round / ROUNDS)];
      for (const [other, border] of piece.borders) {
        const gap = unlikeness(piece, other, border);
        if (gap < least) [best, least] = [other, gap];
      }
      if (best === piece) continue;
      if (best.pixels.length > piece.pixels.length) absorb(best, piece);
      else absorb(piece, best);
    }
    left = left.filter(({ pixels }) => pixels.length > 0);
  }
  return left;
}

/** As a share of the subject's size, the depth of the ground and shadow that cutting out may leave along its edge. */
const RIM = 0.055;
/** A rim lies along the subject, where a foot or an aerial stands out from it. */
const LEAST_RIM_CONTACT = 0.8;

function withoutRims(surfaces: Surface[], body: Stencil): Surface[] {
  const [core, inner] = [inland(body, RIM * longerSide(body)), inland(body, 1)];
  const isDeep = ({ pixels }: Surface): boolean => pixels.some((pixel) => core.bits[pixel]);
  for (const surface of surfaces.filter((each) => !isDeep(each))) {
    const coast = surface.pixels.filter((pixel) => !inner.bits[pixel]).length;
    const [[host, border] = []] = [...surface.borders].sort((a, b) => b[1].length - a[1].length);
    if (host && border && coast > 0 && border.length > LEAST_RIM_CONTACT * coast) absorb(host, surface);
  }
  return surfaces.filter(({ pixels }) => pixels.length > 0);
}

/** Of a surface's pixels from dark to light, those that show its colour: not in shade, and not a gleam. */
const WELL_LIT = { from: 0.35, to: 0.9 };

/** White in a photo is dimmer than paper. */
const WHITENING = 0.15;

/** Surfaces are told apart as on a grid of this many cells, so that a picture has the same ones at any size. */
const CELLS = 34;

/** In a drawing, only gradients are made flat. */
export function unshaded(given: Tones): Tones {
  const { body, shaded } = given;
  const cell = longerSide(body) / CELLS;
  const surfaces = joined(piecesOf(given, Math.round(STEP_REACH * cell)), SMALL * cell * cell, shaded);
  const tones = new Float32Array(given.tones.length);
  for (const { pixels } of shaded ? withoutRims(surfaces, body) : surfaces) {
    pixels.sort((a, b) => given.tones[3 * a] - given.tones[3 * b]);
    const lit = pixels.slice(Math.floor(WELL_LIT.from * pixels.length), Math.ceil(WELL_LIT.to * pixels.length));
    const tone = meanOf(lit.map((pixel) => toneAt(given.tones, pixel)));
    const flat = shaded ? tone.with(0, Math.min(WHITE_LIGHTNESS, tone[0] * (1 + WHITENING * greyness(tone)))) : tone;
    for (const pixel of pixels) tones.set(flat, 3 * pixel);
  }
  return { body, shaded, tones };
}
