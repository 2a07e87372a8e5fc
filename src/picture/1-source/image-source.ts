// An opened image, whatever its format and whoever decodes it, and the checks that all share.

import { DicepressError, naming } from '../../core/errors.js';
import { host } from '../../core/host.js';
import type { ImageSource } from '../../core/images.js';
import { LIMITS } from '../../core/limits.js';
import { notice, placed } from '../../core/notice.js';
import { counted } from '../../core/text.js';
import { tooLarge } from '../../formats/text.js';
import type { Size } from '../../raster/box.js';
import type { Crop } from '../types.js';
import { claimedSize } from './decode/claimed-size.js';
import { describeUnsupported, type ImageFormat, imageFormatOf, READABLE_FORMATS } from './sniff.js';

export const WORKING_SIDE = 512;
const MEGAPIXEL = 1_000_000;

function checkSize({ width, height }: Size): void {
  const hasTooMany = width * height > LIMITS.imagePixels;
  if (!hasTooMany && Math.max(width, height) <= LIMITS.imageSide) return;
  const limit = hasTooMany
    ? `${LIMITS.imagePixels / MEGAPIXEL} megapixels`
    : `${counted(LIMITS.imageSide, 'pixel')} a side`;
  throw new DicepressError(`the image is ${width}×${height} pixels, over the limit of ${limit}; use a smaller copy.`);
}

/** A frame may be larger than the header of its file said. */
function withCheckedSize(source: ImageSource): ImageSource {
  checkSize(source);
  const { frames } = source;
  return frames
    ? { ...source, frames: { ...frames, open: (index) => frames.open(index).then(withCheckedSize) } }
    : source;
}

async function openFormat(bytes: Uint8Array, format: ImageFormat, name: string): Promise<ImageSource> {
  const claimed = await claimedSize(bytes, format);
  if (claimed) checkSize(claimed);
  if (format === 'SVG') return (await import('./decode/svg.js')).openSvg(bytes, name);
  const images = await host().images();
  if (format === 'BMP') return images.openPixels((await import('./decode/bmp.js')).decodeBmp(bytes, checkSize));
  if (format === 'Netpbm')
    return images.openPixels(await (await import('./decode/netpbm.js')).decodeNetpbm(bytes, checkSize));
  const source = withCheckedSize(await images.open(bytes, format));
  return source.frames ? (await import('./decode/frames.js')).showingFrame(source) : source;
}

/** Decoders word their failures for programmers. */
async function explained(error: unknown, bytes: Uint8Array, format: ImageFormat, name: string): Promise<unknown> {
  if (error instanceof DicepressError) return error.message.startsWith(`${name}: `) ? error : naming(name, error);
  const kind = (error as Error | undefined)?.name;
  if (kind === 'AbortError') return error;
  const tooSlow =
    format === 'SVG'
      ? `the SVG is too slow to draw, over the limit of ${LIMITS.svgSeconds} seconds; remove its filters and effects, or export it as PNG`
      : `the ${format} file is too slow to read, over the limit of ${LIMITS.imageSeconds} seconds; use a smaller copy as PNG or JPEG`;
  const cause =
    kind === 'TimeoutError' ? tooSlow : (await import('./decode/rare-forms.js')).describeRareForm(bytes, format);
  return new DicepressError(
    `${name}: ${cause ?? `the ${format} file is damaged or cut off; download or export it again`}.`,
  );
}

/** Checks the limits and reads the size. Damage further into the file only shows when it is rendered. */
export async function openImage(bytes: Uint8Array, name: string): Promise<ImageSource> {
  if (bytes.length > LIMITS.imageBytes) throw tooLarge(name, LIMITS.imageBytes);
  if (bytes.length === 0) throw new DicepressError(`${name}: the file is empty; download or export it again.`);
  const format = imageFormatOf(bytes);
  if (!format) {
    throw new DicepressError(
      `${name}: ${describeUnsupported(bytes) ?? `this is not an image; use ${READABLE_FORMATS}`}.`,
    );
  }
  const refuse = async (error: unknown): Promise<never> => {
    throw await explained(error, bytes, format, name);
  };
  const source = await openFormat(bytes, format, name).catch(refuse);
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
