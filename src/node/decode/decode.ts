// Turns the bytes of any supported image into an upright sRGB raster of working size.

import { DicepressError, naming } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { tooLarge } from '../../formats/text.js';
import { checkPixelLimit, type ImageSource } from '../../picture/1-source/image-source.js';
import type { ImageFormat } from '../../picture/1-source/sniff.js';
import { type Sharp, sharp } from '../sharp.js';
import { claimedSize } from './claimed-size.js';
import { pixelSource, rasterSource } from './source.js';

// GIF packs at most some 2,700 pixels into a byte, though a canvas of modest size may be larger than its frames.
const [MOST_GIF_PIXELS_PER_BYTE, MODEST_CANVAS] = [2800, 2048 ** 2];

async function openWithSharp(file: Buffer, format: ImageFormat): Promise<ImageSource> {
  // The default, 'warning', turns away JPEGs with harmless stray bytes.
  const open = (): Sharp => sharp(file, { failOn: 'error', autoOrient: true, limitInputPixels: false });
  const { width, height } = (await open().metadata()).autoOrient;
  checkPixelLimit(width, height);
  // The decoder would fill a whole frame in memory, and say nothing of the pixels that are missing.
  if (format === 'GIF' && width * height > MODEST_CANVAS + MOST_GIF_PIXELS_PER_BYTE * file.length)
    throw new RangeError('The frame ends early.');
  return pixelSource(width, height, open);
}

async function openFormat(file: Buffer, format: ImageFormat, name: string): Promise<ImageSource> {
  const claimed = claimedSize(file, format);
  if (claimed) checkPixelLimit(...claimed);
  if (format === 'SVG') return (await import('./svg.js')).openSvg(file, name);
  if (format === 'BMP') return rasterSource((await import('./bmp.js')).decodeBmp(file));
  if (format === 'HEIC') return rasterSource(await (await import('./heic.js')).decodeHeic(file));
  return openWithSharp(file, format);
}

/** Decoders word their failures for programmers, and nearly all of them mean the same. */
function explain(error: unknown, format: ImageFormat, name: string): unknown {
  if (error instanceof DicepressError) return error.message.startsWith(`${name}: `) ? error : naming(name, error);
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === 'ERR_BUFFER_TOO_LARGE') return tooLarge(name, LIMITS.imageBytes);
  if (code === 'ABORT_ERR' || message.includes('timeout')) {
    return new DicepressError(`${name}: the ${format} file takes too long to read; use a smaller copy as PNG or JPEG.`);
  }
  return new DicepressError(`${name}: the ${format} file is damaged or cut off; download or export it again.`);
}

export async function decodeImage(bytes: Uint8Array, format: ImageFormat, name: string): Promise<ImageSource> {
  const refuse = (error: unknown): never => {
    throw explain(error, format, name);
  };
  const source = await openFormat(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), format, name).catch(
    refuse,
  );
  return { ...source, render: async (region, longestSide) => source.render(region, longestSide).catch(refuse) };
}
