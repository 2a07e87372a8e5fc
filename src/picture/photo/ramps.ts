// How well each crayon suits each cell of a photo: as the colour of what is there, or as its light or its shade.
//
// Broad shade tells nothing on so few cells, and fine shade is what shows an eye or a paw. So the one is flattened and
// the other sharpened, and a cell then steps along the ramp of its colour to the crayon that is about as light.

import { clamp, sumOf } from '../../core/arithmetic.js';
import { blurredWithin } from '../../raster/blur.js';
import { longerSide } from '../../raster/box.js';
import { colourAt, type Rgb } from '../../raster/colour.js';
import { inland, opened } from '../../raster/morphology.js';
import { commonest, quantile } from '../../raster/statistics.js';
import { either, pixelsOf, type Stencil, stencilOf, without } from '../../raster/stencil.js';
import type { Votes } from '../5-colour/4-votes.js';
import { BARE, CHOICES, type Choice, lookOf, mismatch } from '../5-colour/swatches.js';
import { meanOf, type Tone, toneOf, vividness } from '../5-colour/tone.js';
import type { Overlay } from '../overlay.js';
import type { Subject } from '../types.js';

/** For each colour, the crayons of its shade and its light. The lightest is the paper. */
const RAMPS: Record<Choice, string> = {
  K: 'A',
  A: 'K.',
  [BARE]: 'A',
  N: 'KO.',
  O: 'N.',
  P: 'N.',
  Y: 'O',
  R: 'K',
  G: 'K',
  B: 'K.',
  V: 'K.',
};
const GREYS: readonly Choice[] = ['K', 'A', BARE];

// Lightness and gaps are those of a tone, in which white is 65.

const BRIGHT = { share: 0.95, level: 240, mostGain: 1.35, leastWhiteness: 0.8, castRemoved: 0.8 };
/** A subject that is duller than `from` would be mottled with grey, so it is made greyer; any other at least `to` vivid. */
const VIVID = { from: 17, to: 30, duller: 0.85 };

/** The brightest parts are brought up to full light and, if they are nearly white, towards white. */
function wellLit(colours: Rgb[]): Tone[] {
  const channels = [0, 1, 2].map((c) => colours.map((colour) => colour[c]));
  const bright = channels.map((levels) => 1 + quantile(levels, BRIGHT.share));
  const top = Math.max(...bright);
  const exposure = clamp(BRIGHT.level / top, 1, BRIGHT.mostGain);
  const balance = Math.min(...bright) / top > BRIGHT.leastWhiteness ? BRIGHT.castRemoved : 0;
  const lit = (colour: Rgb, c: number): number => Math.min(255, colour[c] * exposure * (top / bright[c]) ** balance);
  const tones = colours.map((colour) => toneOf([lit(colour, 0), lit(colour, 1), lit(colour, 2)]));
  const usual = quantile(tones.map(vividness), 0.5);
  // White fur in the shade is bluish, and must not become blue.
  const yellows = tones.map(([, , yellow]) => yellow);
  const gain = usual > VIVID.from && quantile(yellows, 0.4) > 0 ? Math.max(1, VIVID.to / usual) : VIVID.duller;
  return tones.map(([light, red, yellow]) => [light, gain * red, gain * yellow]);
}

const CONTRAST = { range: 32, mostGain: 1.6 };
/** A dark subject is lifted this share of the way to `dark`, so that its eyes show, and a `pale` one nearer the paper. */
const LIFT = { dark: 40, pale: 45, share: 0.6 };
/** What is lighter than the usual by more than this does not darken what lies beside it. */
const GLARE = 10;
/** As shares of the picture. */
const [FINE, BROAD] = [0.05, 0.18];

/** The lightness to draw each cell with. */
function relit(own: Float32Array, seen: Stencil, shading: number): Float32Array {
  const levels = pixelsOf(seen).map((cell) => own[cell]);
  const [low, middle, high] = [0.05, 0.5, 0.95].map((share) => quantile(levels, share));
  const gain = clamp(CONTRAST.range / (high - low), 1, CONTRAST.mostGain);
  const centre = middle + LIFT.share * (Math.max(0, LIFT.dark - middle) + Math.max(0, middle - LIFT.pale));
  // Or there would be a black ring round a white muzzle.
  const dimmed = own.map((level) => Math.min(level, middle + GLARE));
  const fine = blurredWithin(dimmed, seen, Math.max(1.2, FINE * longerSide(seen)));
  const broad = blurredWithin(dimmed, seen, BROAD * longerSide(seen));
  return own.map((level, cell) => {
    const detail = shading * (dimmed[cell] - fine[cell]) - (1 - shading / 2) * (broad[cell] - middle);
    return centre + gain * (level - middle + detail);
  });
}

const SAMPLES_PER_CELL = 12;
/** As a share of the picture. */
const FRINGE = 0.012;
/** A colour that is this much further from a crayon is e times less likely to be called by it. */
const SOFTNESS = 3;
/** The subject's main crayon is taken to be this much nearer. Pale fur is near pink and yellow, so those are further. */
const BIAS: Partial<Record<Choice | 'main', number>> = { main: -4, P: 1.5, Y: 1.5 };
/** The share of a change of light that counts when a colour is named. */
const RELIT_SHARE = 0.6;
/** A colour that has less than this share of the subject, as a beak or a tongue has, counts up to this much more. */
const RARE = { share: 0.3, gain: 0.8 };
/** Against a vote of 1 for a cell that is all of one colour: for a step along a ramp, and for each unit of lightness missed. */
const PRICE = { step: 0.3, light: 0.05 };
/** Beyond these, all is black or paper. */
const [DARKEST, LIGHTEST] = [10, 61];

const inRange = (light: number): number => clamp(light, DARKEST, LIGHTEST);

/** `shading` runs from 0, for flat colours, to 1. The `rim` is never bare. */
export function votesOf(
  view: Subject,
  overlay: Overlay,
  shading: number,
  rim: Stencil,
  box?: readonly Choice[],
): Votes {
  // The very edge has some of the ground's colour.
  const clear = either(
    inland(view.silhouette, FRINGE * longerSide(view)),
    without(view.silhouette, opened(view.silhouette, 2 * FRINGE * longerSide(view))),
  );
  const pixels = pixelsOf(clear, SAMPLES_PER_CELL * overlay.width * overlay.height);
  const tones = wellLit(pixels.map((pixel) => colourAt(view, pixel)));
  const inCell = Array.from({ length: overlay.width * overlay.height }, (): Tone[] => []);
  for (const [i, pixel] of pixels.entries()) inCell[overlay.cellOf(pixel)].push(tones[i]);
  const seen = stencilOf(overlay, (cell) => inCell[cell].length);
  const means = inCell.map((some): Tone => (some.length ? meanOf(some) : [0, 0, 0]));
  const light = relit(
    Float32Array.from(means, ([level]) => level),
    seen,
    shading,
  );

  const middle = quantile(
    tones.map(([level]) => level),
    0.5,
  );
  const called = (tone: Tone): Choice => CHOICES.reduce((a, b) => (mismatch(tone, b) < mismatch(tone, a) ? b : a));
  const main = commonest(means.filter(([level]) => level >= middle).map(called));
  const biases = CHOICES.map(
    (choice) => (BIAS[choice] ?? 0) + ((choice === main && !GREYS.includes(choice) && BIAS.main) || 0),
  );
  const shares = CHOICES.map(() => new Float32Array(light.length));
  inCell.forEach((some, cell) => {
    for (const [level, red, yellow] of some) {
      const tone: Tone = [level + RELIT_SHARE * (light[cell] - means[cell][0]), red, yellow];
      const fits = CHOICES.map((choice, k) =>
        Math.exp(
          -(mismatch(tone, choice) + (choice === 'P' && red > 2 * yellow && red > 18 ? -5 : biases[k])) / SOFTNESS,
        ),
      );
      const all = sumOf(fits) * some.length;
      for (const [k, fit] of fits.entries()) shares[k][cell] += fit / all;
    }
  });

  const area = pixelsOf(seen).length;
  const weighted = shares.map((share, k) => {
    const rarity = GREYS.includes(CHOICES[k]) ? 0 : Math.max(0, 1 - sumOf(share) / area / RARE.share);
    return share.map((part) => Math.min(1, part * (1 + RARE.gain * rarity)));
  });
  // A colour that is not in the box takes any crayon that is as light as itself.
  const isAtHand = (choice: Choice): boolean => !box || choice === BARE || box.includes(choice);
  return new Map(
    CHOICES.filter(isAtHand).map((choice) => {
      const k = CHOICES.indexOf(choice);
      const bases = weighted.filter(
        (_, base) => base === k || !isAtHand(CHOICES[base]) || RAMPS[CHOICES[base]].includes(choice),
      );
      const vote = (level: number, cell: number): number =>
        Math.max(weighted[k][cell], Math.min(1, sumOf(bases.map((base) => base[cell]))) - PRICE.step / shading) -
        PRICE.light * shading * Math.abs(inRange(level) - inRange(lookOf(choice)[0]));
      const atRim = (level: number, cell: number): number =>
        choice === BARE ? -Infinity : vote(Math.min(level, lookOf('A')[0]), cell);
      return [choice, light.map((level, cell) => (rim.bits[cell] ? atRim : vote)(level, cell))];
    }),
  );
}
