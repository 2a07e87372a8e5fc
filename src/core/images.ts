// What a host does with images, and the values that pass between it and the engine.
import type { Box } from '../raster/box.js';
import type { Raster } from '../raster/raster.js';
import type { Notice } from './notice.js';

/** The formats that a host decodes. The engine reads the others itself. */
export type CodedFormat = 'PNG' | 'JPEG' | 'GIF' | 'WebP' | 'TIFF' | 'AVIF' | 'HEIC';

/** An opaque PNG and its size in pixels. */
export interface Bitmap {
  png: Uint8Array;
  width: number;
  height: number;
}

/** An opened image, whatever its format and whoever decodes it. */
export interface ImageSource {
  /** Upright, in the pixels that a crop counts in. */
  width: number;
  height: number;
  /** Whether it has no pixels of its own, and so gains detail at any size. */
  scalable: boolean;
  /** That region, shrunk to at most `longestSide` pixels. */
  render(region: Box, longestSide: number): Promise<Raster>;
  /** For an animation or several pages, of which this is the first. */
  frames?: { count: number; open(index: number): Promise<ImageSource> };
  /** What of the file is not shown. */
  advice?: Notice[];
}

/** Decodes and encodes pixels. A `backdrop` is the colour put behind what is see-through. */
export interface Images {
  /** It may fail in any way: the engine, which has checked the size in the header, finds the words. */
  open(bytes: Uint8Array, format: CodedFormat): Promise<ImageSource>;
  openPixels(pixels: Raster): ImageSource;
  /** At the size that it states. A user's comes with a limit, past which it is given up with a `TimeoutError`. */
  drawSvg(svg: string, milliseconds?: number): Promise<Raster>;
  pngOfSvg(svg: string, backdrop: string, dotsPerInch?: number): Promise<Bitmap>;
  /** Each pixel becomes a square of `times` by `times`. */
  pngOfPixels(pixels: Raster, backdrop: string | undefined, times: number, grey?: boolean): Promise<Bitmap>;
  /** An image file, upright and no larger than `longestSide`. */
  pngOfFile(bytes: Uint8Array, backdrop: string, longestSide: number, grey: boolean, name: string): Promise<Bitmap>;
}
