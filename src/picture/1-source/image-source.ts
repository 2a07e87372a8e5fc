// An opened image, whatever its format and whoever decodes it, and the checks that all share.

import { imageSize } from 'image-size';
import { badInput, DicepressError } from '../../core/errors.js';
import { host } from '../../core/host.js';
import type { ImageSource } from '../../core/images.js';
import { LIMITS } from '../../core/limits.js';
import { type Clause, notice, placed } from '../../core/notice.js';
import { tooLarge } from '../../formats/text.js';
import type { Size } from '../../raster/box.js';
import type { Crop } from '../types.js';
import { type ImageFormat, imageFormatOf } from './sniff.js';

export const WORKING_SIDE = 512;
const MEGAPIXEL = 1_000_000;

function checkSize({ width, height }: Size): void {
  if (width * height > LIMITS.imagePixels) {
    throw new DicepressError(notice('image-too-large', { width, height, most: LIMITS.imagePixels / MEGAPIXEL }));
  }
  if (Math.max(width, height) > LIMITS.imageSide) {
    throw new DicepressError(notice('image-too-large.side', { width, height, most: LIMITS.imageSide }));
  }
}

/** Decoders call an absurd size damage, or set memory aside for it. What is wrong with a header is for them to find. */
function claimedSize(bytes: Uint8Array): Size {
  try {
    return imageSize(bytes);
  } catch {
    return { width: 0, height: 0 };
  }
}

/** A frame may be larger than the header of its file said. */
function withCheckedSize(source: ImageSource): ImageSource {
  checkSize(source);
  const { frames } = source;
  return frames
    ? { ...source, frames: { ...frames, open: (index) => frames.open(index).then(withCheckedSize) } }
    : source;
}

async function openFormat(bytes: Uint8Array, format: ImageFormat): Promise<ImageSource> {
  if (format === 'SVG') {
    const { openSvg } = await import('./decode/svg.js');
    return openSvg(bytes, (embedded) => openImage(embedded, notice('embedded-image')));
  }
  const images = await host().images();
  if (format === 'BMP') return images.openPixels((await import('./decode/bmp.js')).decodeBmp(bytes, checkSize));
  if (format === 'Netpbm')
    return images.openPixels(await (await import('./decode/netpbm.js')).decodeNetpbm(bytes, checkSize));
  const raw = format === 'TIFF' && (await (await import('./decode/unreadable.js')).cameraRawIn(bytes));
  if (raw) throw new DicepressError(raw);
  checkSize(claimedSize(bytes));
  const source = withCheckedSize(await images.open(bytes, format));
  return source.frames ? (await import('./decode/frames.js')).showingFrame(source) : source;
}

/** Decoders word their failures for programmers. */
async function explained(error: unknown, bytes: Uint8Array, format: ImageFormat, name: Clause): Promise<unknown> {
  if (error instanceof DicepressError) return new DicepressError(placed(name, error.notice));
  const kind = (error as Error | undefined)?.name;
  if (kind === 'AbortError') return error;
  if (kind === 'TimeoutError') {
    return format === 'SVG'
      ? badInput(name, 'image-too-slow.svg', { most: LIMITS.svgSeconds })
      : badInput(name, 'image-too-slow', { format, most: LIMITS.imageSeconds });
  }
  const rare = (await import('./decode/unreadable.js')).rareFormOf(bytes, format);
  return new DicepressError(placed(name, rare ?? notice('image-damaged', { format })));
}

/** The refusal of a file that is plainly of another kind, such as a PDF, if this is one. */
export async function refusalOfKind(bytes: Uint8Array, name: Clause): Promise<DicepressError | undefined> {
  const kind = await (await import('./decode/unreadable.js')).otherKindOf(bytes);
  return kind && new DicepressError(placed(name, kind));
}

/** Checks the limits and reads the size. Damage further into the file only shows when it is rendered. */
export async function openImage(bytes: Uint8Array, name: Clause): Promise<ImageSource> {
  if (bytes.length > LIMITS.imageBytes) throw tooLarge(name, LIMITS.imageBytes);
  if (bytes.length === 0) throw badInput(name, 'empty-file.image');
  const format = imageFormatOf(bytes);
  if (!format) throw (await refusalOfKind(bytes, name)) ?? badInput(name, 'not-a-picture');
  const refuse = async (error: unknown): Promise<never> => {
    throw await explained(error, bytes, format, name);
  };
  const source = await openFormat(bytes, format).catch(refuse);
  return { ...source, render: async (region, longestSide) => source.render(region, longestSide).catch(refuse) };
}

/** The whole pixels of `crop` that lie in the image; all of the image without one. */
export function regionOf(source: ImageSource, name: string, crop?: Crop): Crop {
  const { width, height } = source;
  if (!crop) return { x: 0, y: 0, width, height };
  const [x, y] = [Math.max(0, Math.floor(crop.x)), Math.max(0, Math.floor(crop.y))];
  const right = Math.min(width, Math.ceil(crop.x + crop.width));
  const bottom = Math.min(height, Math.ceil(crop.y + crop.height));
  if (right > x && bottom > y) return { x, y, width: right - x, height: bottom - y };
  throw new DicepressError(
    placed(
      name,
      notice(
        'crop-outside',
        { crop: [crop.x, crop.y, crop.width, crop.height].join(), width, height },
        { option: 'crop' },
      ),
    ),
  );
}
