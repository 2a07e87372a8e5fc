// From the bytes of an image to its masks.
import { naming } from '../core/errors.js';
import type { Mask } from '../core/mask.js';
import { openImage, regionOf, WORKING_SIDE } from './decode/decode.js';
import { drawSubject } from './draw/draw.js';
import { findSubject } from './subject/subject.js';
import type { Crop, PictureOptions, Raster, Style } from './types.js';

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
  draw(style: Style | 'auto'): { mask: Mask; style: Style | 'exact'; warnings: string[] };
}

export async function readImage(bytes: Uint8Array, name: string, options: PictureOptions = {}): Promise<ReadImage> {
  const source = await openImage(bytes, name);
  const region = regionOf(source, name, options.crop);
  const raster = await source.render(regionOf(source, name), WORKING_SIDE);
  try {
    const subject = findSubject(options.crop ? await source.render(region, WORKING_SIDE) : raster, options);
    const draw: ReadImage['draw'] = (style) => drawSubject(subject, { style, maxSpaces: options.maxSpaces });
    return { raster, width: source.width, height: source.height, box: region, exact: false, draw };
  } catch (error) {
    throw naming(name, error);
  }
}
