// Reads a designer's logo.
import sharp from 'sharp';
import { DicepressError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { readBytes } from '../files/read.js';
import type { Bitmap } from './template.js';

// 300 dots an inch at the size of a cover's logo.
const LONGEST_SIDE = 900;

export async function loadLogo(path: string): Promise<Bitmap> {
  // Given as bytes, an SVG has no folder from which to pull in other files.
  const bytes = await readBytes(path, LIMITS.imageBytes);
  try {
    const image = sharp(bytes, { failOn: 'error', limitInputPixels: LIMITS.imagePixels, autoOrient: true });
    const withoutEnlargement = (await image.metadata()).format !== 'svg';
    const { data, info } = await image
      .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement })
      .flatten({ background: '#ffffff' })
      .png()
      .toBuffer({ resolveWithObject: true });
    return { png: data, width: info.width, height: info.height };
  } catch {
    throw new DicepressError(`${path}: this logo cannot be read; use a PNG, JPEG or SVG of up to 250 megapixels.`);
  }
}
