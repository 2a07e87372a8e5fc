// What the stages between an image and a mask hand to each other.
import type { Mask } from '../core/mask.js';

export const STYLES = ['fill', 'outline', 'detail'] as const;
export type Style = (typeof STYLES)[number];

export const DEFAULT_MAX_SPACES = 64;

/** Pixels of the upright source image. */
export interface Crop {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface PictureOptions {
  style?: Style | 'auto';
  maxSpaces?: number;
  /** Swaps subject and background. */
  invert?: boolean;
  /** From 0 to 255: what is darker is the subject. Left out, the subject is found against its background. */
  threshold?: number;
  crop?: Crop;
}

/** sRGB with straight alpha, four bytes a pixel, row by row. */
export interface Raster {
  width: number;
  height: number;
  data: Uint8Array;
}

/** The thing in a picture, cut out: its raster is cropped to the silhouette, in true proportions. */
export interface Subject extends Raster {
  /** One byte a pixel: 1 within the figure, its white parts included; 0 outside it and in real holes. */
  silhouette: Uint8Array;
  /** For line art only, one byte a pixel: 1 on the strokes and solid inked parts. */
  strokes?: Uint8Array;
}

/** One way to draw a subject. */
export interface Drawing {
  mask: Mask;
  style: Style;
  warnings: string[];
}

export interface Picture {
  /** The path or name as it was given. */
  source: string;
  /** What the picture shows, as far as its source tells: the default answer. */
  name: string;
  mask: Mask;
  /** `exact` for what is kept cell for cell: text masks, the gallery and pixel art. */
  style: Style | 'exact';
  warnings: string[];
  credit?: string;
}
