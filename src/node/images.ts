// The engine's images, by way of sharp.

import type { Bitmap, Images } from '../core/images.js';
import { pngOfImageFile } from '../picture/bitmap.js';
import { drawSvg, openCoded, openPixels } from './decode/decode.js';
import { type Sharp, sharp } from './sharp.js';

async function pngOf(image: Sharp, background?: string): Promise<Bitmap> {
  const { data, info } = await image
    .flatten(background ? { background } : false)
    .png()
    .toBuffer({ resolveWithObject: true });
  return { png: data, width: info.width, height: info.height };
}

export const images: Images = {
  open: openCoded,
  openPixels,
  drawSvg,
  pngOfFile: pngOfImageFile,

  pngOfSvg(svg, backdrop, dotsPerInch) {
    const image = sharp(Buffer.from(svg));
    return pngOf(dotsPerInch === undefined ? image : image.withDensity(dotsPerInch), backdrop);
  },

  pngOfPixels({ data, width, height }, backdrop, times, grey) {
    const image = sharp(data, { raw: { width, height, channels: 4 } });
    if (grey) image.toColourspace('b-w');
    return pngOf(image.resize(width * times, height * times, { kernel: 'nearest' }), backdrop);
  },
};
