// Opens images and draws SVG with sharp. What is sure to be quick is done here, and the rest where it can be stopped.

import type { SharpOptions } from 'sharp';
import { joinBytes, latin1, utf8 } from '../../core/bytes.js';
import type { CodedFormat, ImageSource } from '../../core/images.js';
import { LIMITS } from '../../core/limits.js';
import { END_OF_JPEG } from '../../picture/1-source/sniff.js';
import { type Size, scaledTo } from '../../raster/box.js';
import type { Raster } from '../../raster/raster.js';
import { DECODE_PROCESS, sharp } from '../sharp.js';
import { type PixelJob, pixelsOf } from './pixels.js';

// GIF packs at most some 2,700 pixels into a byte, though a canvas of modest size may be larger than its frames.
const [MOST_GIF_PIXELS_PER_BYTE, MODEST_CANVAS] = [2800, 2048 ** 2];
/** A camera's photo is under this. Each frame before the one wanted counts, and each pass of a progressive JPEG. */
const QUICK_PIXELS = 64_000_000;
const [AVIF_COST, PASS_COST] = [8, 0.1];
const START_OF_PASS = Uint8Array.of(0xff, 0xda);
// Plain shapes take time in step with their number. Anything else can multiply the work, however short the file.
const QUICK_SVG = { characters: 20_000, tags: 400 };
const MULTIPLIES_WORK = /filter|dasharray|[\\&]|<(\w+:)?(use|pattern|mask|marker|clipPath|image|text|include)/i;
// Unless told otherwise, the XML parser refuses a value longer than this, such as an embedded photo.
const LONGEST_USUAL_VALUE = 10_000_000;

async function run(job: PixelJob, isQuick: boolean, milliseconds = LIMITS.imageSeconds * 1000): Promise<Raster> {
  return isQuick ? pixelsOf(job) : (await import('./apart.js')).pixelsApart(DECODE_PROCESS, job, milliseconds);
}

/** An SVG with a limit on its time is a user's. As it goes in as bytes, it can refer to no other file. */
export function drawSvg(svg: string, milliseconds?: number): Promise<Raster> {
  const isQuick =
    milliseconds === undefined ||
    (svg.length < QUICK_SVG.characters && svg.split('<').length < QUICK_SVG.tags && !MULTIPLIES_WORK.test(svg));
  const unlimited = svg.length > LONGEST_USUAL_VALUE && !svg.startsWith('<!DOCTYPE');
  return run({ bytes: utf8(svg), options: { unlimited } }, isQuick, milliseconds);
}

function sourceOf(
  { width, height }: Size,
  draw: (part: Pick<PixelJob, 'crop' | 'size'>) => Promise<Raster>,
): ImageSource {
  return {
    width,
    height,
    scalable: false,
    render: (region, longestSide) =>
      draw({
        // Without a crop, JPEG and WebP are shrunk as they load, which is many times quicker.
        crop: region.width < width || region.height < height ? region : undefined,
        size: Math.max(region.width, region.height) > longestSide ? scaledTo(region, longestSide) : undefined,
      }),
  };
}

export function openPixels({ width, height, data }: Raster): ImageSource {
  const options = { raw: { width, height, channels: 4 }, limitInputPixels: false } as const;
  return sourceOf({ width, height }, (part) => pixelsOf({ bytes: data, options, ...part }));
}

function passesOf(jpeg: Uint8Array): number {
  const file = Buffer.from(jpeg.buffer, jpeg.byteOffset, jpeg.length);
  let passes = 0;
  for (let at = file.indexOf(START_OF_PASS); at >= 0; at = file.indexOf(START_OF_PASS, at + 2)) passes++;
  return passes;
}

/** Without a `page`, the primary image: that is the first, except in AVIF. */
async function openPage(bytes: Uint8Array, format: CodedFormat, page?: number): Promise<ImageSource> {
  // The default, 'warning', turns away JPEGs with harmless stray bytes.
  const options: SharpOptions = { failOn: 'error', autoOrient: true, limitInputPixels: false, page };
  const { autoOrient: size, pages = 1, pagePrimary, isProgressive } = await sharp(bytes, options).metadata();
  if (pagePrimary && page === undefined) return openPage(bytes, format, pagePrimary);
  const pixels = size.width * size.height;
  // The decoder would fill a whole frame in memory, and say nothing of the pixels that are missing.
  if (format === 'GIF' && pixels > MODEST_CANVAS + MOST_GIF_PIXELS_PER_BYTE * bytes.length)
    throw new RangeError('The frame ends early.');
  const passes = format === 'JPEG' && isProgressive ? passesOf(bytes) : 0;
  const isQuick = pixels * ((format === 'AVIF' ? AVIF_COST : 1) + (page ?? 0) + passes * PASS_COST) < QUICK_PIXELS;
  const source = sourceOf(size, (part) =>
    run({ bytes, options, ...part }, isQuick).catch((error) => {
      if (format !== 'JPEG' || !/premature end/i.test(error.message)) throw error;
      // If only the end marker was missing, the file now reads without so much as a warning.
      return run(
        { bytes: joinBytes([bytes, END_OF_JPEG]), options: { ...options, failOn: 'warning' }, ...part },
        isQuick,
      );
    }),
  );
  if (pages === 1 || format === 'AVIF') return source;
  return { ...source, frames: { count: pages, open: (index) => openPage(bytes, format, index) } };
}

export async function openCoded(bytes: Uint8Array, format: CodedFormat): Promise<ImageSource> {
  if (format === 'HEIC') return openPixels(await (await import('./heic.js')).decodeHeic(bytes));
  // sharp goes by the brand. Under that of a still, an animation gives the still that it carries.
  const isMisbranded = format === 'AVIF' && latin1(bytes.subarray(8, 12)) !== 'avif';
  return openPage(isMisbranded ? joinBytes([bytes.subarray(0, 8), utf8('avif'), bytes.subarray(12)]) : bytes, format);
}
