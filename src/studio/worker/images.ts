// The engine's images, by way of the browser's own decoders.

import { DicepressError } from '../../core/errors.js';
import type { CodedFormat, ImageSource, Images } from '../../core/images.js';
import { LIMITS } from '../../core/limits.js';
import { notice } from '../../core/notice.js';
import { WORKING_SIDE } from '../../picture/1-source/image-source.js';
import { END_OF_JPEG } from '../../picture/1-source/sniff.js';
import { pngOfImageFile } from '../../picture/bitmap.js';
import { wholeOf } from '../../raster/box.js';
import type { Raster } from '../../raster/raster.js';
import { shrunk } from '../../raster/resample.js';
import type { Decoded, PageDecoders } from '../worker-contract.js';
import { canvasOf, rasterOf } from './canvas.js';

/** Every browser reads these, so a failure is the file's. */
const READ_BY_ALL: CodedFormat[] = ['PNG', 'JPEG', 'GIF', 'WebP'];
const NOISE_BYTES = 10_000;

const cannotRead = (format: string): Error => new DicepressError(notice('browser-cannot-read', { format }));

/** Given an end, a browser shows a cut-off JPEG too. But only a whole one looks the same with noise before that end. */
async function withEndMarker(jpeg: Uint8Array, page: PageDecoders): Promise<ImageBitmap> {
  const body = jpeg.at(-1) === END_OF_JPEG[0] ? jpeg.subarray(0, -1) : jpeg;
  const noise = Uint8Array.from({ length: NOISE_BYTES }, (_, i) => (i * i) % 251);
  const [plain, noisy] = [await page.image([body, END_OF_JPEG]), await page.image([body, noise, END_OF_JPEG])];
  const [one, other] = [plain, noisy].map((bitmap) => rasterOf(bitmap, wholeOf(bitmap), WORKING_SIDE).data);
  if (one.some((level, i) => level !== other[i])) throw new RangeError('The JPEG ends early.');
  return plain;
}

function sourceOf(bitmap: ImageBitmap): ImageSource {
  const { width, height } = bitmap;
  return { width, height, scalable: false, render: async (region, side) => rasterOf(bitmap, region, side) };
}

/** Nothing for a still, or in a browser that gives only the first frame. */
async function framesOf(data: Uint8Array, format: CodedFormat): Promise<ImageSource['frames']> {
  if ((format !== 'GIF' && format !== 'WebP') || typeof ImageDecoder === 'undefined') return undefined;
  const decoder = new ImageDecoder({ data, type: `image/${format.toLowerCase()}` });
  await Promise.all([decoder.tracks.ready, decoder.completed]);
  const count = decoder.tracks.selectedTrack?.frameCount ?? 1;
  const open = async (frameIndex: number): Promise<ImageSource> => {
    const { image } = await decoder.decode({ frameIndex });
    return sourceOf(await createImageBitmap(image).finally(() => image.close()));
  };
  return count > 1 ? { count, open } : undefined;
}

function pixelsOf(decoded: Decoded, unreadable: Error): Raster {
  if (decoded === 'too-slow') throw new DOMException('Time is up.', 'TimeoutError');
  if (decoded === 'unreadable') throw unreadable;
  return 'data' in decoded ? decoded : rasterOf(decoded);
}

function openPixels(pixels: Raster): ImageSource {
  const { width, height } = pixels;
  return { width, height, scalable: false, render: async (region, side) => shrunk(pixels, region, side) };
}

export function browserImages(page: PageDecoders): Images {
  const drawSvg: Images['drawSvg'] = async (svg, milliseconds) =>
    pixelsOf(await page.svg(svg, milliseconds), cannotRead('SVG'));
  const pngOf: Images['pngOfPixels'] = async (...given) => {
    const canvas = canvasOf(...given);
    const png = new Uint8Array(await page.bytesOf(await canvas.convertToBlob()));
    return { png, width: canvas.width, height: canvas.height };
  };
  return {
    async open(bytes, format) {
      if (format === 'HEIC')
        return openPixels(pixelsOf(await page.heic(bytes, LIMITS.imageSeconds * 1000), new RangeError(format)));
      const bitmap = await page.image([bytes]).catch((error) => {
        if (format === 'JPEG') return withEndMarker(bytes, page);
        throw READ_BY_ALL.includes(format) ? error : cannotRead(format);
      });
      return { ...sourceOf(bitmap), frames: await framesOf(bytes, format) };
    },
    openPixels,
    drawSvg,
    pngOfSvg: async (svg, backdrop) => pngOf(await drawSvg(svg), backdrop, 1),
    pngOfPixels: pngOf,
    pngOfFile: pngOfImageFile,
  };
}
