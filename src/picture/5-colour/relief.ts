// Finds the lines, stripes and spots of a drawing that one crayon would swallow, to be drawn in a second.
import { longerSide } from '../../raster/box.js';
import { withoutDarkMarks } from '../../raster/morphology.js';
import { pixelsIn, regionsOf } from '../../raster/regions.js';
import { areaOf, stencilOf } from '../../raster/stencil.js';
import type { Kind, Tones } from './1-tones.js';
import type { Mark } from './artwork.js';
import type { Choice } from './swatches.js';
import { WHITE_LIGHTNESS } from './tone.js';

export interface Depths {
  /** From 0 to 100: each pixel's lightness, or for light marks its darkness. */
  levels: Uint8Array;
  /** The same, with the marks painted over. */
  ground: Uint8Array;
}

/** For marks up to `widest` pixels across. The background counts as a mark's colour, so an outline or a tip is none. */
export function depthsOf({ body, tones }: Tones, widest: number, dark: boolean): Depths {
  const levels = new Uint8Array(body.bits.length);
  for (let pixel = 0; pixel < levels.length; pixel++) {
    const light = (100 * tones[3 * pixel]) / WHITE_LIGHTNESS;
    if (body.bits[pixel]) levels[pixel] = Math.max(0, dark ? light : 100 - light);
  }
  return { levels, ground: withoutDarkMarks(levels, body, Math.ceil(widest / 2)) };
}

// In cells.
const WIDEST = 1.8;
const SHORTEST = 1.2;
/** In lightness from 0 to 100: how deep a mark is at its edge, and on average. Black needs a stronger cause. */
const FAINTEST = { flat: 7, plain: 6 };
const LEAST_MEAN = { flat: 8, plain: 7 };
const LEAST_BOLD = { flat: 19, plain: 13 };

/** Marks on more than this share of the subject would turn it black. */
const MOST_MARKED = 0.16;

/** The marks that have the same crayon as their ground, the largest first. `cell` is in pixels. */
export function hiddenMarks(
  tones: Tones,
  kind: Exclude<Kind, 'shaded'>,
  cell: number,
  choiceOf: readonly Choice[],
): Mark[] {
  const grounds = [...new Set(choiceOf)].filter(Boolean);
  const [dark, light] = [true, false].map((isDark) => depthsOf(tones, WIDEST * cell, isDark));
  return grounds
    .flatMap((on) => {
      const { levels, ground } = on === 'K' ? light : dark;
      const depthAt = (pixel: number): number => ground[pixel] - levels[pixel];
      const deep = stencilOf(tones.body, (pixel) => depthAt(pixel) > FAINTEST[kind] && choiceOf[pixel] === on);
      const isTexture = areaOf(deep) > MOST_MARKED * areaOf(tones.body);
      return regionsOf(deep)
        .filter(({ box }) => longerSide(box) > SHORTEST * cell)
        .map(pixelsIn)
        .flatMap((pixels): Mark[] => {
          const depth = pixels.reduce((sum, pixel) => sum + depthAt(pixel), 0) / pixels.length;
          const isHidden = isMostlyWithin(pixels, tones.body.width, (pixel) => choiceOf[pixel] === on);
          const weight = depth <= LEAST_BOLD[kind] ? 'faint' : isTexture ? 'texture' : 'bold';
          return isHidden && depth > LEAST_MEAN[kind] ? [{ pixels, on, weight }] : [];
        });
    })
    .sort((a, b) => b.pixels.length - a.pixels.length);
}

const LEAST_WITHIN = 0.7;

/** A part between two others is narrow and darker too, but shows already. */
function isMostlyWithin(pixels: number[], width: number, isGround: (pixel: number) => boolean): boolean {
  const own = new Set(pixels);
  const around = pixels.flatMap((i) => [i - 1, i + 1, i - width, i + width]).filter((i) => !own.has(i));
  return around.filter(isGround).length > LEAST_WITHIN * around.length;
}
