// Tells a subject from a plain backdrop, and from the shadow that it casts there.

import { longerSide } from '../../../raster/box.js';
import { lightness } from '../../../raster/colour.js';
import { ALL_ROUND, grown, localMaxima, thickParts } from '../../../raster/morphology.js';
import type { Raster } from '../../../raster/raster.js';
import { filled, reachedFrom } from '../../../raster/regions.js';
import { areaOf, both, either, inverse, pixelsOf, type Stencil, stencilOf, without } from '../../../raster/stencil.js';

import type { Backdrop } from './backdrop.js';
import type { Foreground } from './foreground.js';

const LEAST_CONTRAST = 7;
// JPEG smears colour further than lightness, so colour counts for less.
const HUE_WEIGHT = 0.6;
const [DARKEST_SHADOW, BRIGHTEST_GLOW] = [0.35, 1.25];
// In pictures this small, a single pixel is a feature and not noise.
const TINY_SIDE = 80;

interface Contrast {
  /** From the backdrop, 0 to 255. */
  levels: Uint8Array;
  lightnesses: Uint8Array;
  /** Where the colour is the backdrop's, only darker or a little lighter. */
  shaded: Stencil;
}

// A shadow's colour may stray this far from the backdrop's, and further the deeper it is.
const SHADOW_TINT = 10;
const TINT_PER_SHADE = 25;

function contrastOf({ width, height, data }: Raster, { colours, swing }: Backdrop): Contrast {
  const [levels, lightnesses, bits] = [0, 1, 2].map(() => new Uint8Array(width * height));
  for (let pixel = 0; pixel < levels.length; pixel++) {
    const red = data[4 * pixel];
    const green = data[4 * pixel + 1];
    const blue = data[4 * pixel + 2];
    const at = 3 * pixel;
    const light = lightness(red, green, blue);
    const groundLight = lightness(colours[at], colours[at + 1], colours[at + 2]);
    const lighter = light - groundLight;
    const hue = Math.max(Math.abs(red - colours[at] - lighter), Math.abs(blue - colours[at + 2] - lighter));
    levels[pixel] = Math.min(255, Math.max(Math.abs(lighter) - swing, HUE_WEIGHT * hue));
    lightnesses[pixel] = light;
    const shade = light / (groundLight + 1);
    const tint = Math.max(Math.abs(red - shade * colours[at]), Math.abs(blue - shade * colours[at + 2]));
    if (shade > DARKEST_SHADOW && shade < BRIGHTEST_GLOW && tint < SHADOW_TINT + TINT_PER_SHADE * Math.abs(1 - shade))
      bits[pixel] = 1;
  }
  return { levels, lightnesses, shaded: { width, height, bits } };
}

const SHARPEST_SHADOW_BEND = 5;

/**
 * A shadow fades into the backdrop, while even a pale subject begins with an edge. So the backdrop is spread inwards
 * over shaded pixels for as long as lightness runs on without a bend. A shadow with a hard edge stays.
 */
function softShadow(foreground: Stencil, { lightnesses: light, shaded }: Contrast, noise: number): Stencil {
  const { width } = foreground;
  const mostBend = SHARPEST_SHADOW_BEND + noise;
  const smooth = stencilOf(foreground, (pixel) => {
    if (!shaded.bits[pixel]) return false;
    const twice = 2 * light[pixel];
    const across = light[pixel - 1] + light[pixel + 1] - twice;
    const down = light[pixel - width] + light[pixel + width] - twice;
    return !(Math.abs(across) > mostBend || Math.abs(down) > mostBend);
  });
  const outside = inverse(either(filled(foreground), grown(foreground, ALL_ROUND)));
  // Thick parts only, or it would seep through the one spot where an edge is weak.
  const reached = reachedFrom(outside, thickParts(smooth, ALL_ROUND), 'sides');
  const shadow = both(thickParts(both(reached, foreground), 1), foreground);
  return both(grown(shadow, 3), shaded);
}

const NOISE_MARGIN = 1.5;
const WHITE_LEVEL = 215;
// A ripple has less than this share of the contrast beside it.
const RIPPLE_SHARE = 0.3;
// As a share of the foreground's summed contrast.
const LEAST_LEFT_BY_SHADOW = 0.6;

export function foregroundOnBackdrop(raster: Raster, backdrop: Backdrop): Foreground {
  const contrast = contrastOf(raster, backdrop);
  const { levels } = contrast;
  const least = LEAST_CONTRAST + NOISE_MARGIN * backdrop.noise;
  const middle = 3 * (Math.floor(raster.height / 2) * raster.width + Math.floor(raster.width / 2));
  const ground =
    Math.min(...backdrop.colours.subarray(middle, middle + 3)) + backdrop.swing > WHITE_LEVEL ? 'white' : 'colour';
  const differing = stencilOf(raster, (pixel) => levels[pixel] > least);
  if (longerSide(raster) < TINY_SIDE) return { ...differing, ground };

  // Blur and JPEG ripples are thin, and faint beside the edge that causes them. A pale part is faint but broad.
  const nearby = localMaxima(levels, raster, 3);
  const crisp = stencilOf(raster, (pixel) => levels[pixel] > least && levels[pixel] > RIPPLE_SHARE * nearby[pixel]);
  const pale = thickParts(without(differing, crisp), 1);
  const foreground = either(crisp, both(grown(pale, ALL_ROUND), differing));
  const lit = without(foreground, softShadow(foreground, contrast, backdrop.noise));
  // Where most of it would go, it is a grey or blurred subject and no shadow.
  const weightOf = (shape: Stencil): number => {
    const sample = pixelsOf(shape, 1000);
    return (areaOf(shape) * sample.reduce((sum, pixel) => sum + levels[pixel], 0)) / sample.length;
  };
  const kept = weightOf(lit) > LEAST_LEFT_BY_SHADOW * weightOf(foreground) ? lit : foreground;
  return { ...kept, ground };
}
