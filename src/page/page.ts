// The page description from which PDF, SVG and PNG are all drawn: millimetres from the top left, y down.
import type { Bitmap } from '../core/images.js';
import type { Notice } from '../core/notice.js';
import type { Box, Size } from '../raster/box.js';
import type { Font } from './look/font.js';
import type { Colour } from './look/template.js';

export const MM_PER_POINT = 25.4 / 72;
export const WHITE: Colour = '#ffffff';

/** Degrees, clockwise. */
export type Turn = 0 | 90 | 180 | 270;

/** The cosine and sine of each turn. */
export const TURNS: Record<Turn, readonly [number, number]> = { 0: [1, 0], 90: [0, 1], 180: [-1, 0], 270: [0, -1] };

/** How a shape is filled and outlined. Lines have round ends and corners. */
export interface Pen {
  fill?: Colour;
  stroke?: Colour;
  lineWidth?: number;
}

export interface Rect extends Box, Pen {
  kind: 'rect';
  radius?: number;
}

export interface Polygon extends Pen {
  kind: 'polygon';
  /** x and y in turn. */
  points: number[];
}

/** Lines and curves, as in SVG. */
export interface Path extends Pen {
  kind: 'path';
  /** A letter for each: M and L take one of the points, C three and Z none. */
  steps: string;
  /** x and y in turn. */
  points: number[];
}

export const POINTS_OF_STEP: Record<string, number> = { M: 1, L: 1, C: 3, Z: 0 };

export interface Lines {
  kind: 'lines';
  /** Four numbers a line: from x, y to x, y. */
  ends: number[];
  /** All ends are corners of this grid's cells, by which a PDF writes them in half the bytes. */
  grid?: { x: number; y: number; cell: number };
  stroke: Colour;
  lineWidth: number;
}

/** Text in one font and one direction, in the order in which it is read. */
export interface Run {
  text: string;
  font: Font;
  rightToLeft?: boolean;
}

/** One line of text. Its baseline starts at x, y. */
export interface Text {
  kind: 'text';
  text: string;
  x: number;
  y: number;
  font: Font;
  /** From left to right. Left out where all of the text runs that way in `font`. */
  runs?: Run[];
  size: number;
  fill: Colour;
  turn: Turn;
}

export interface Image extends Box {
  kind: 'image';
  bitmap: Bitmap;
}

/** What a group is to a screen reader. Whatever is in no tagged group is decoration. */
export type Tag = 'H1' | 'H2' | 'P' | 'Figure';

/** Its shapes are scaled, then turned, then moved to x, y. */
export interface Group {
  kind: 'group';
  shapes: Shape[];
  x?: number;
  y?: number;
  scale?: number;
  turn?: Turn;
  tag?: Tag;
  /** What a `Figure` shows. */
  alt?: string;
  /** This very list of shapes recurs on other pages, so that a PDF may store it once. */
  recurs?: boolean;
}

export type Shape = Rect | Polygon | Path | Lines | Text | Image | Group;

export interface Bookmark {
  title: string;
  /** It belongs under the last bookmark that is not nested. */
  nested?: boolean;
}

export interface Page extends Size {
  shapes: Shape[];
  bookmarks: Bookmark[];
}

export interface Document {
  title: string;
  language: string;
  /** Tells documents with one title apart, in a PDF's metadata. */
  id: string;
  pageCount: number;
  /** Pages are laid out as they are asked for, so a long document takes little memory. */
  pages(): Iterable<Page>;
  /** What has come up in drawing the pages and is yet to be told. */
  advice?(): Notice[];
}
