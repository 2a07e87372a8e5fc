// Reads a designer's logo.
import sharp from 'sharp';
import { DicepressError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { readBytes } from '../../node/files/read.js';
import type { Bitmap } from './template.js';

// 300 dots an inch at the size of a cover's logo.
const LONGEST_SIDE = 900;
const MOST_SECONDS = 60;

export async function loadLogo(path: string): Promise<Bitmap> {
  // Given as bytes, an SVG has no folder from which to pull in other files.
  const bytes = await readBytes(path, LIMITS.imageBytes);
  try {
    // An SVG is drawn at the size that is asked for, whatever size it declares.
    const isSvg = (await sharp(bytes, { limitInputPixels: false }).metadata()).format === 'svg';
    const limitInputPixels = isSvg ? false : LIMITS.imagePixels;
    const { data, info } = await sharp(bytes, { failOn: 'error', limitInputPixels, autoOrient: true })
      .timeout({ seconds: MOST_SECONDS })
      .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: !isSvg })
      .flatten({ background: '#ffffff' })
      .png()
      .toBuffer({ resolveWithObject: true });
    return { png: data, width: info.width, height: info.height };
  } catch {
    throw new DicepressError(`${path}: this logo cannot be read; use a PNG, JPEG or SVG of up to 250 megapixels.`);
  }
}
