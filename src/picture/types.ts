// What the stages between an image and a mask hand to each other.

import type { Colours } from '../core/crayons.js';
import type { Mask } from '../core/mask.js';
import type { Notice } from '../core/notice.js';
import type { Box, Point } from '../raster/box.js';
import type { Raster } from '../raster/raster.js';
import type { Stencil } from '../raster/stencil.js';

/** Those that one pen can draw. */
export const PEN_STYLES = ['fill', 'outline', 'detail'] as const;
export type PenStyle = (typeof PEN_STYLES)[number];
export const STYLES = [...PEN_STYLES, 'photo'] as const;
export type Style = (typeof STYLES)[number];

export const DEFAULT_MAX_SPACES = 64;
/** In colour, what would be holes is painted too, and a bulky thing needs room for its inner parts. */
export const MAX_SPACES_IN_COLOUR = 96;
export const MAX_SPACES_IN_PHOTO = 112;

/** Pixels of the upright source image. */
export type Crop = Box;

/** A stroke on an image that says "keep this" or "not this" to the cut-out, in the pixels that a crop counts. */
export interface Hint {
  keep: boolean;
  points: Point[];
  radius: number;
}

/** The thing in a picture, cut out: its raster is cropped to the silhouette, in true proportions. */
export interface Subject extends Raster {
  /** The whole figure, with its white parts and without its real holes. */
  silhouette: Stencil;
  /** For line art only: the strokes and solid inked parts. */
  strokes?: Stencil;
  /** Whether it was photographed, and not drawn. */
  isPhoto?: boolean;
  /** For one that was cut out of a scene: what may be wrong with that, and the points that hints ask for. */
  cut?: { isDoubtful?: boolean; reachesSide?: boolean; mustKeep?: Point[] };
}

/** One way to draw a subject. */
export interface Drawing {
  mask: Mask;
  colours?: Colours;
  style: Style;
  advice: Notice[];
}

export interface Picture {
  /** The path or name as it was given. */
  source: string;
  /** What the picture shows, as far as its source tells: the default answer. */
  name: string;
  mask: Mask;
  /** A crayon's letter for each `#` of the mask, if the picture is in colour. */
  colours?: Colours;
  /** `exact` for what is kept cell for cell: text masks, the gallery and pixel art. */
  style: Style | 'exact';
  advice: Notice[];
  credit?: string;
}
