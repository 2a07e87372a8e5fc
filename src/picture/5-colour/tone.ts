// Colours as a crayon sees them: hue counts most, while shade and vividness count little.
import { type Rgb, writeLab } from '../../raster/colour.js';

/** Lightness, redness and yellowness, scaled so that plain distance tells how unlike two colours are. */
export type Tone = readonly [light: number, redness: number, yellowness: number];

export const WHITE_LIGHTNESS = 65;
// The most vivid colour lies this far from grey, and one with this chroma in L*a*b* half as far.
const MOST_VIVID = 80;
const MIDDLING_CHROMA = 35;

/** Writes an sRGB colour into `tones`, starting at `at`. */
export function writeTone(red: number, green: number, blue: number, tones: Float32Array, at: number): void {
  writeLab(red, green, blue, tones, at);
  const squeeze = MOST_VIVID / (Math.sqrt(tones[at + 1] ** 2 + tones[at + 2] ** 2) + MIDDLING_CHROMA);
  tones[at] *= WHITE_LIGHTNESS / 100;
  tones[at + 1] *= squeeze;
  tones[at + 2] *= squeeze;
}

export function toneAt(tones: ArrayLike<number>, pixel: number): Tone {
  return [tones[3 * pixel], tones[3 * pixel + 1], tones[3 * pixel + 2]];
}

export function toneOf([red, green, blue]: Rgb): Tone {
  const tones = new Float32Array(3);
  writeTone(red, green, blue, tones, 0);
  return toneAt(tones, 0);
}

export function meanOf(tones: readonly Tone[]): Tone {
  const mean = (c: number): number => tones.reduce((sum, tone) => sum + tone[c], 0) / tones.length;
  return [mean(0), mean(1), mean(2)];
}

/** How far it is from grey. */
export const vividness = ([, red, yellow]: Tone): number => Math.sqrt(red * red + yellow * yellow);

export function toneGap(a: Tone, b: Tone): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2);
}

/** As `toneGap`, between two pixels. */
export function gapBetween(tones: Float32Array, one: number, other: number): number {
  const light = tones[3 * one] - tones[3 * other];
  const red = tones[3 * one + 1] - tones[3 * other + 1];
  const yellow = tones[3 * one + 2] - tones[3 * other + 2];
  return Math.sqrt(light * light + red * red + yellow * yellow);
}
