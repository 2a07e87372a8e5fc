// From the bytes of an image to its masks.

import { DicepressError, naming } from '../core/errors.js';
import type { ImageSource } from '../core/images.js';
import { GRID, MOST_TILES, ONE_TILE } from '../core/mask.js';
import { notice } from '../core/notice.js';
import { longerSide, placedIn, seenIn, wholeOf, widened } from '../raster/box.js';
import { opaqueIn, type Raster } from '../raster/raster.js';
import { areaOf, boundsOf } from '../raster/stencil.js';
import { openImage, regionOf, WORKING_SIDE } from './1-source/image-source.js';
import { findPixelArt, type PixelArt } from './2-pixel-art/pixel-art.js';
import { SEARCH_SIDE } from './3-cut-out/1-foreground/search.js';
import { fillsFrame } from './3-cut-out/full-frame.js';
import { type FoundSubject, findSubject } from './3-cut-out/subject.js';
import { drawerFor } from './draw.js';
import { type DrawingOptions, isMural } from './options.js';
import { drawPhoto } from './photo/draw.js';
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

function subjectIn(raster: Raster, region: Crop, options: DrawingOptions, within?: Crop): FoundSubject {
  const hints = options.hints?.map(({ keep, points, radius }) => ({
    keep,
    points: points.map((point) => seenIn(region, raster, { ...point, width: 0, height: 0 })),
    radius: (radius * raster.width) / region.width,
  }));
  const found = findSubject(raster, { ...options, hints }, subjectSide(options), within);
  return { ...found, box: placedIn(region, raster, found.box) };
}

/** A look of a second kind may find nothing, which is no error. */
function ifAny<T>(find: () => T): T | undefined {
  try {
    return find();
  } catch (error) {
    if (error instanceof DicepressError) return undefined;
    throw error;
  }
}

// As a share of the crop's longer side: enough to show the background, but little of the clutter cropped away.
const ROOM = 0.1;
// A snug subject spans this much of its crop, both ways. What fills more than that of it is a page or a frame.
const LEAST_SPAN = 0.7;
const MOST_FILL = 0.95;

/**
 * The background is learnt from a picture's edge, which in a snug crop is largely the subject. The result lies within
 * the crop, with its box in source pixels. There is none where the crop is loose, or the image has no more to show.
 */
async function inSnugCrop(source: ImageSource, crop: Crop, options: DrawingOptions): Promise<FoundSubject | undefined> {
  const around = widened(crop, ROOM * longerSide(crop), wholeOf(source));
  if (options.threshold !== undefined || (around.width === crop.width && around.height === crop.height))
    return undefined;
  const raster = await source.render(around, WORKING_SIDE);
  const found = ifAny(() => subjectIn(raster, around, options, seenIn(around, raster, crop)));
  const spans = found && found.box.width > LEAST_SPAN * crop.width && found.box.height > LEAST_SPAN * crop.height;
  return spans && areaOf(found.silhouette) <= MOST_FILL * found.silhouette.bits.length ? found : undefined;
}

/** A small subject has lost its thin parts to shrinking. A second look counts only if it finds the same thing. */
async function closeUp(
  source: ImageSource,
  region: Crop,
  first: FoundSubject,
  options: DrawingOptions,
): Promise<Finding> {
  const size = longerSide(first.box);
  const hasMoreDetail = source.scalable || longerSide(region) > SEARCH_SIDE;
  if (!hasMoreDetail || options.hints?.length || size > SMALL_SUBJECT * longerSide(region)) return first;
  const near = widened(first.box, CLOSE_UP_MARGIN * size + longerSide(region) / 100, region);
  const raster = await source.render(near, WORKING_SIDE);
  const second = pixelArtIn(raster, near, options) ?? ifAny(() => subjectIn(raster, near, options));
  if (!second || 'mask' in second) return second ?? first;
  const isSame = second.ground === first.ground && longerSide(second.box) > LEAST_CLOSE_UP_SIZE * size;
  return isSame ? { ...second, advice: first.advice } : first;
}

/** Of its frame. A sprite that keeps less may be a flag that has lost its field. */
const NEARLY_WHOLE = 0.7;

function isNearlyWhole({ cells, box }: PixelArt, region: Crop): boolean {
  const figure = opaqueIn(cells);
  const { width, height } = boundsOf(figure);
  return (areaOf(figure) / (width * height)) * box.width * box.height >= NEARLY_WHOLE * region.width * region.height;
}

async function drawingOf(found: Finding, options: DrawingOptions, isSpeck: boolean): Promise<ReadImage['draw']> {
  if ('mask' in found) {
    const isPlain = !options.colour && !isMural(options.tiles) && found.mask.length === GRID;
    const cells = isPlain ? { mask: found.mask } : (await import('./kept.js')).spriteCells(found, options);
    return () => ({ advice: [], ...cells, style: 'exact' });
  }
  const draw = await drawerFor(options);
  return (style) => {
    const photo = (style === 'photo' || (style === 'auto' && found.isPhoto && !isSpeck)) && drawPhoto(found, options);
    // A photo is framed anew and shown to its maker, and doubt of its cut-out says little of how it reads.
    const advice = isSpeck ? [ONLY_A_SPECK] : found.advice.filter(({ code }) => !photo || code === 'several-things');
    const drawing = photo || draw(found, style);
    return { ...drawing, advice: [...advice, ...drawing.advice] };
  };
}

export async function readImage(bytes: Uint8Array, name: string, options: DrawingOptions = {}): Promise<ReadImage> {
  const source = await openImage(bytes, name);
  const region = regionOf(source, name, options.crop);
  const raster = await source.render(regionOf(source, name), WORKING_SIDE);
  const seen = options.crop ? await source.render(region, WORKING_SIDE) : raster;
  const atFirstSight = (): FoundSubject => {
    try {
      return subjectIn(seen, region, options);
    } catch (error) {
      throw naming(name, error);
    }
  };
  const read = (box: Crop, exact: boolean, draw: ReadImage['draw']): ReadImage => ({
    raster,
    width: source.width,
    height: source.height,
    box,
    exact,
    draw(style) {
      const drawing = draw(style);
      return { ...drawing, advice: [...(source.advice ?? []), ...drawing.advice] };
    },
  });
  const isSteered =
    options.threshold !== undefined || options.invert || options.hints?.length || options.style === 'photo';
  const art = pixelArtIn(seen, region, options);
  if (
    !isSteered &&
    !(art && isNearlyWhole(art, region)) &&
    fillsFrame(seen, options.colour === true && !options.crop)
  ) {
    const drawing = (await import('./5-colour/whole-frame.js')).drawWholeFrame(seen, options);
    return read(region, true, () => drawing);
  }
  const found =
    art ?? (await inSnugCrop(source, region, options)) ?? (await closeUp(source, region, atFirstSight(), options));
  const isSpeck = !source.scalable && longerSide(found.box) < GRID;
  return read(widened(found.box, -HAIRS_BREADTH, region), 'mask' in found, await drawingOf(found, options, isSpeck));
}
