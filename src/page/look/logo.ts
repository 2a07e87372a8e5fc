// Reads a designer's logo.

import { DicepressError } from '../../core/errors.js';
import { files, host } from '../../core/host.js';
import { LIMITS } from '../../core/limits.js';
import type { Bitmap } from './template.js';

// 300 dots an inch at the size of a cover's logo.
const LONGEST_SIDE = 900;

export async function loadLogo(path: string): Promise<Bitmap> {
  const bytes = await files().read(path, LIMITS.imageBytes);
  const images = await host().images();
  try {
    return await images.pngOfFile(bytes, '#ffffff', LONGEST_SIDE);
  } catch {
    throw new DicepressError(`${path}: this logo cannot be read; use a PNG, JPEG or SVG of up to 250 megapixels.`);
  }
}
