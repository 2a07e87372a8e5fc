// Rgb maths: sRGB for quick tests, L*a*b* to compare as the eye does, and hue apart from shade for photos.
import type { Raster } from './raster.js';
import { quantile } from './statistics.js';

export type Rgb = readonly [red: number, green: number, blue: number];

/** From 0 to 255: the luma of Rec. 601, with its weights rounded. */
export const lightness = (red: number, green: number, blue: number): number => 0.3 * red + 0.59 * green + 0.11 * blue;

/** How far a colour is from grey, from 0 to 255. */
export const chroma = (colour: Rgb): number => Math.max(...colour) - Math.min(...colour);

export function colourAt({ data }: Raster, pixel: number): Rgb {
  return [data[4 * pixel], data[4 * pixel + 1], data[4 * pixel + 2]];
}

export function lightnessAt({ data }: Raster, pixel: number): number {
  return lightness(data[4 * pixel], data[4 * pixel + 1], data[4 * pixel + 2]);
}

/** The largest difference in any channel. */
export function colourGap(a: Rgb, b: Rgb): number {
  return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]));
}

export function pixelGap({ data }: Raster, a: number, b: number): number {
  return Math.max(
    Math.abs(data[4 * a] - data[4 * b]),
    Math.abs(data[4 * a + 1] - data[4 * b + 1]),
    Math.abs(data[4 * a + 2] - data[4 * b + 2]),
  );
}

const MEDIAN_SAMPLES = 2000;

export function medianColour(raster: Raster, pixels: readonly number[]): Rgb {
  const stride = Math.ceil(pixels.length / MEDIAN_SAMPLES);
  const sample = pixels.filter((_, i) => i % stride === 0);
  const median = (channel: number): number =>
    quantile(
      sample.map((pixel) => raster.data[4 * pixel + channel]),
      0.5,
    );
  return [median(0), median(1), median(2)];
}

/** CIE L*a*b*, three numbers a pixel. Lightness runs from 0 to 100. */
export type Lab = Float32Array;

// The numbers from here to `perceived` are those that define sRGB and L*a*b*, under D65 white.
const LINEAR = Float32Array.from({ length: 256 }, (_, value) =>
  value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4,
);

/** Writes an sRGB colour into `lab`, starting at `at`. */
export function writeLab(red: number, green: number, blue: number, lab: Lab, at: number): void {
  const r = LINEAR[Math.round(red)];
  const g = LINEAR[Math.round(green)];
  const b = LINEAR[Math.round(blue)];
  const y = perceived(0.2126 * r + 0.7152 * g + 0.0722 * b);
  lab[at] = 116 * y - 16;
  lab[at + 1] = 500 * (perceived(0.4339 * r + 0.3762 * g + 0.1899 * b) - y);
  lab[at + 2] = 200 * (y - perceived(0.0177 * r + 0.1095 * g + 0.8728 * b));
}

function perceived(light: number): number {
  return light > 0.008856 ? Math.cbrt(light) : 7.787 * light + 16 / 116;
}

/** Hue counts for less than lightness, which is what shapes are seen by. */
const LAB_HUE_WEIGHT = 0.4;

/** How far apart two pixels' colours are. */
export function labGap(lab: Lab, one: number, other: number): number {
  const light = lab[3 * one] - lab[3 * other];
  const red = lab[3 * one + 1] - lab[3 * other + 1];
  const yellow = lab[3 * one + 2] - lab[3 * other + 2];
  return Math.sqrt(light * light + LAB_HUE_WEIGHT * (red * red + yellow * yellow));
}

/** One number a pixel in each, from 0 to 1. */
export type HueAxes = [light: Float32Array, redness: Float32Array, yellowness: Float32Array];

// The hue that lies halfway from grey to the end of its axis.
const MIDDLING_HUE = 0.22;
// Added to lightness, or the noise in near-black would read as strong colour.
const HAZE = 50;

/** Hue is taken relative to lightness, so shade changes it little, and is finest near grey, where floors and fur are. */
export function hueAxesOf({ width, height, data }: Raster): HueAxes {
  const [light, redness, yellowness] = [0, 1, 2].map(() => new Float32Array(width * height));
  const squeezed = (hue: number): number => 0.5 + (0.5 * hue) / (Math.abs(hue) + MIDDLING_HUE);
  for (let pixel = 0; pixel < light.length; pixel++) {
    const red = data[4 * pixel];
    const green = data[4 * pixel + 1];
    const blue = data[4 * pixel + 2];
    const total = (red + green + blue) / 3 + HAZE;
    light[pixel] = lightness(red, green, blue) / 256;
    redness[pixel] = squeezed((red - green) / total);
    yellowness[pixel] = squeezed(((red + green) / 2 - blue) / total);
  }
  return [light, redness, yellowness];
}

/** The red, green and blue of `#rrggbb`, from 0 to 255. */
export function channelsOfHex(hex: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
}
