// A template is the look of the pages, as data. The built-in ones are in templates/.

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
  logo?: Bitmap;
  footer?: string;
  /** Phrases that replace those of the language. */
  wording?: Wording;
}

/** Black, white and greys alone. */
export function isColourless(colours: Palette): boolean {
  return Object.values(colours).every((colour) => /^#(..)\1\1$/.test(colour));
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
  const data = JSON.parse(assetText(`templates/${name}.json`));
  const { colours, shade, hatch, numberSize, smallestType, textScale, font } = data;
  return { colours, shade, hatch, numberSize, smallestType, textScale, font: (weight) => builtInFont(font, weight) };
}
