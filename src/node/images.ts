// The engine's images, by way of sharp.

import type { Images } from '../core/host.js';
import { LIMITS } from '../core/limits.js';
import type { Bitmap } from '../page/look/template.js';
import { decodeImage } from './decode/decode.js';
import { MOST_SECONDS, toRaster } from './decode/source.js';
import { type Sharp, sharp } from './sharp.js';

async function pngOf(image: Sharp, background: string): Promise<Bitmap> {
  const { data, info } = await image.flatten({ background }).png().toBuffer({ resolveWithObject: true });
  return { png: data, width: info.width, height: info.height };
}

export const images: Images = {
  open: decodeImage,

  drawSvg: (svg) => toRaster(sharp(Buffer.from(svg))),

  pngOfSvg(svg, backdrop, dotsPerInch) {
    const image = sharp(Buffer.from(svg));
    return pngOf(dotsPerInch === undefined ? image : image.withDensity(dotsPerInch), backdrop);
  },

  pngOfPixels({ data, width, height }, backdrop, times) {
    const image = sharp(data, { raw: { width, height, channels: 4 } });
    return pngOf(image.resize(width * times, height * times, { kernel: 'nearest' }), backdrop);
  },

  // Given as bytes, an SVG has no folder from which to pull in other files.
  async pngOfFile(bytes, backdrop, longestSide, grey = false) {
    // An SVG is drawn at the size that is asked for, whatever size it declares.
    const isSvg = (await sharp(bytes, { limitInputPixels: false }).metadata()).format === 'svg';
    const limitInputPixels = isSvg ? false : LIMITS.imagePixels;
    const image = sharp(bytes, { failOn: 'error', limitInputPixels, autoOrient: true })
      .timeout({ seconds: MOST_SECONDS })
      .resize(longestSide, longestSide, { fit: 'inside', withoutEnlargement: !isSvg });
    return pngOf(grey ? image.toColourspace('b-w') : image, backdrop);
  },
};
