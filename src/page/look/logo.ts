// Reads a designer's logo, or the picture for a cover.

import { DicepressError } from '../../core/errors.js';
import { files, host } from '../../core/host.js';
import { LIMITS } from '../../core/limits.js';
import type { Bitmap } from './template.js';

// 300 dots an inch at the size of a cover's logo, and across the cover of an A4 book.
const [LOGO_SIDE, COVER_SIDE] = [900, 2300];

async function loadArtwork(path: string, what: string, longestSide: number, grey: boolean): Promise<Bitmap> {
  const bytes = await files().read(path, LIMITS.imageBytes);
  const images = await host().images();
  try {
    return await images.pngOfFile(bytes, '#ffffff', longestSide, grey);
  } catch {
    throw new DicepressError(`${path}: this ${what} cannot be read; use a PNG, JPEG or SVG of up to 250 megapixels.`);
  }
}

export function loadLogo(path: string, grey: boolean): Promise<Bitmap> {
  return loadArtwork(path, 'logo', LOGO_SIDE, grey);
}

export function loadCoverImage(path: string, grey: boolean): Promise<Bitmap> {
  files().neverOverwrite(path);
  return loadArtwork(path, 'cover picture', COVER_SIDE, grey);
}
