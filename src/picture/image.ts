// From the bytes of an image to its masks.

import { DicepressError, naming } from '../core/errors.js';
import type { ImageSource } from '../core/images.js';
import { GRID, MOST_TILES, ONE_TILE } from '../core/mask.js';
import { notice } from '../core/notice.js';
import { longerSide, placedIn, widened } from '../raster/box.js';
import type { Raster } from '../raster/raster.js';
import { openImage, regionOf, WORKING_SIDE } from './1-source/image-source.js';
import { findPixelArt, type PixelArt } from './2-pixel-art/pixel-art.js';
import { SEARCH_SIDE } from './3-cut-out/1-foreground/search.js';
import { findInSnugCrop } from './3-cut-out/snug-crop.js';
import { type FoundSubject, findSubject } from './3-cut-out/subject.js';
import { withPhotoWarning } from './4-reduce/5-choose/warnings.js';
import { drawerFor } from './draw.js';
import type { DrawingOptions } from './options.js';
import { isMural } from './options.js';
import type { Crop, Drawing, Style } from './types.js';

export interface ReadImage {
  /** The whole upright source, uncropped and shrunk, for previews. */
  raster: Raster;
  /** Upright source pixels, in which a crop counts. */
  width: number;
  height: number;
  /** The subject's bounds, in source pixels. */
  box: Crop;
  /** Whether it is pixel art, kept cell for cell. */
  exact: boolean;
  draw(style: Style | 'auto'): Omit<Drawing, 'style'> & { style: Style | 'exact' };
}

/** With its box in source pixels. */
type Finding = PixelArt | FoundSubject;

// A subject smaller than this share of the picture is looked at again, with this much round it.
const SMALL_SUBJECT = 0.4;
const CLOSE_UP_MARGIN = 0.25;
// A close-up shows the same thing if that is at least this share of its size at first sight.
const LEAST_CLOSE_UP_SIZE = 0.7;
// Keeps rounding error from adding a pixel to a box.
const HAIRS_BREADTH = 1e-6;
const ONLY_A_SPECK = notice('only-a-speck');

/** Pixels along a mural's subject, where the usual size would give a cell fewer than six. */
const LARGE_SUBJECT = { fromTiles: 4, side: 448 };

function subjectSide({ tiles = ONE_TILE }: DrawingOptions): number | undefined {
  const isLarge = tiles !== 'auto' && Math.max(tiles.columns, tiles.rows) >= LARGE_SUBJECT.fromTiles;
  return isLarge ? LARGE_SUBJECT.side : undefined;
}

function pixelArtIn(raster: Raster, region: Crop, options: DrawingOptions): PixelArt | undefined {
  const { tiles = ONE_TILE } = options;
  const { columns, rows } = tiles === 'auto' ? { columns: MOST_TILES, rows: MOST_TILES } : tiles;
  const art = findPixelArt(raster, options, { columns: GRID * columns, rows: GRID * rows });
  return art && { ...art, box: placedIn(region, raster, art.box) };
}

function subjectIn(raster: Raster, region: Crop, name: string, options: DrawingOptions): FoundSubject {
  try {
    const found = findSubject(raster, options, subjectSide(options));
    return { ...found, box: placedIn(region, raster, found.box) };
  } catch (error) {
    throw naming(name, error);
  }
}

/** A small subject has lost its thin parts to shrinking. A second look counts only if it finds the same thing. */
async function closeUp(
  source: ImageSource,
  region: Crop,
  first: FoundSubject,
  name: string,
  options: DrawingOptions,
): Promise<Finding> {
  const size = longerSide(first.box);
  const hasMoreDetail = source.scalable || longerSide(region) > SEARCH_SIDE;
  if (!hasMoreDetail || size > SMALL_SUBJECT * longerSide(region)) return first;
  const near = widened(first.box, CLOSE_UP_MARGIN * size + longerSide(region) / 100, region);
  const raster = await source.render(near, WORKING_SIDE);
  let second: Finding;
  try {
    second = pixelArtIn(raster, near, options) ?? subjectIn(raster, near, name, options);
  } catch (error) {
    if (error instanceof DicepressError) return first;
    throw error;
  }
  if ('mask' in second) return second;
  const isSame = second.ground === first.ground && longerSide(second.box) > LEAST_CLOSE_UP_SIZE * size;
  return isSame ? { ...second, advice: first.advice } : first;
}

async function drawingOf(found: Finding, options: DrawingOptions, isSpeck: boolean): Promise<ReadImage['draw']> {
  if ('mask' in found) {
    const isPlain = !options.colour && !isMural(options.tiles);
    const cells = isPlain ? { mask: found.mask } : (await import('./kept.js')).spriteCells(found, options);
    return () => ({ ...cells, style: 'exact', advice: [] });
  }
  const draw = await drawerFor(options);
  const isPhoto = !isSpeck && found.isPhoto;
  return (style) => {
    const drawing = draw(found, style);
    const ofMask = isPhoto ? withPhotoWarning(drawing.advice, options) : drawing.advice;
    return { ...drawing, advice: [...(isSpeck ? [ONLY_A_SPECK] : found.advice), ...ofMask] };
  };
}

export async function readImage(bytes: Uint8Array, name: string, options: DrawingOptions = {}): Promise<ReadImage> {
  const source = await openImage(bytes, name);
  const region = regionOf(source, name, options.crop);
  const raster = await source.render(regionOf(source, name), WORKING_SIDE);
  const seen = options.crop ? await source.render(region, WORKING_SIDE) : raster;
  const found =
    pixelArtIn(seen, region, options) ??
    (await findInSnugCrop(source, region, options, subjectSide(options))) ??
    (await closeUp(source, region, subjectIn(seen, region, name, options), name, options));
  const isSpeck = !source.scalable && longerSide(found.box) < GRID;
  const draw = await drawingOf(found, options, isSpeck);
  return {
    raster,
    width: source.width,
    height: source.height,
    box: widened(found.box, -HAIRS_BREADTH, region),
    exact: 'mask' in found,
    draw(style) {
      const drawing = draw(style);
      return { ...drawing, advice: [...(source.advice ?? []), ...drawing.advice] };
    },
  };
}
