// A template is the look of the pages, as data. The built-in ones are in templates/.

import frames from '../../../templates/art/frames.json' with { type: 'json' };
import type { Wording } from '../../core/catalogue.js';
import { assetText, host } from '../../core/host.js';
import type { Bitmap } from '../../core/images.js';
import { builtInFont, type Font, type Weight } from './font.js';

/** `#rrggbb`. */
export type Colour = string;

export function colourOf(channels: readonly number[]): Colour {
  return `#${channels.map((channel) => Math.round(channel).toString(16).padStart(2, '0')).join('')}`;
}

export interface Palette {
  ink: Colour;
  accent: Colour;
  /** Hints and small print. */
  muted: Colour;
  /** Grid lines. */
  line: Colour;
  /** The painted picture of an answer. */
  paint: Colour;
  overtime: Colour;
  /** The numbers that face each side. Left out, they are in `ink`. */
  bottom?: Colour;
  left?: Colour;
  top?: Colour;
  right?: Colour;
}

export interface Template {
  colours: Palette;
  /** How strongly panels are tinted, from 0 for not at all to 1 for solid. */
  shade: number;
  /** Overtime spaces are hatched instead of filled. */
  hatch: boolean;
  /** The least size of the grid's numbers, in points. */
  numberSize: number;
  /** The least size of any text on A4 and Letter, in points. */
  smallestType?: number;
  /** Enlarges all other text, as far as the paper allows. */
  textScale: number;
  /** Loaded on first use. */
  font(weight: Weight): Font;
  /** One of `FRAMES`. Left out, it follows a pack's theme, or else changes from sheet to sheet. */
  frame?: string;
  /** It fills the margins of every page. */
  background?: Bitmap;
  logo?: Bitmap;
  footer?: string;
  /** Phrases that replace those of the language. */
  wording: Wording;
}

/** Black, white and greys alone. */
export function isColourless(colours: Palette): boolean {
  return Object.values(colours).every((colour) => /^#(..)\1\1$/.test(colour));
}

/** The drawings that it names are those of page/drawing.ts. */
export interface FrameStyle {
  edge: Colour;
  ground: Colour;
  /** Top left, top right, bottom left and bottom right, or one for all. */
  corners: string[];
  /** They repeat along the sides, so many widths of the frame apart. */
  rail: string[];
  pitch: number;
  /** The drawings of `rail` turn with their side. */
  along?: boolean;
  /** A theme's frame has an accent to go with it. */
  accent?: Colour;
}

export const FRAME_STYLES: Record<string, FrameStyle> = frames;
export const NO_FRAME = 'none';
export const FRAMES = [...Object.keys(FRAME_STYLES), NO_FRAME];
export const EVERYDAY_FRAMES = Object.keys(FRAME_STYLES).filter((name) => !FRAME_STYLES[name].accent);

/** The default accent gives way to that of a theme's frame. One that was chosen stays. */
export function framed(template: Template, frame: string): Template {
  const { colours } = template;
  const isUsual = colours.accent === builtInTemplate(DEFAULT_TEMPLATE).colours.accent;
  const accent = isUsual && FRAME_STYLES[frame]?.accent;
  if (!accent) return { ...template, frame };
  const paint = colours.paint === colours.accent ? accent : colours.paint;
  return { ...template, frame, colours: { ...colours, accent, paint } };
}

export const DEFAULT_TEMPLATE = 'default';

/** Those that ship with dicepress. */
export const TEMPLATES: readonly string[] = [DEFAULT_TEMPLATE, 'black', 'colourful', 'large-print'];

/** With any that were added to templates/. */
export function templatesAtHand(): string[] {
  const files = host().assets.list('templates');
  return [...new Set([...TEMPLATES, ...files.flatMap((file) => /^([a-z-]+)\.json$/.exec(file)?.[1] ?? [])])];
}

/** A test checks these files against the schema, which spares every run the time to load it. */
export function builtInTemplate(name: string): Template {
  const { format, version, description, font, ...data } = JSON.parse(assetText(`templates/${name}.json`));
  return { ...data, wording: {}, font: (weight) => builtInFont(font, weight) };
}
