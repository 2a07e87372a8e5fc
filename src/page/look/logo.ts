// Reads a designer's logo, or a picture as large as a page.

import { files, host } from '../../core/host.js';
import type { Bitmap } from '../../core/images.js';
import { LIMITS } from '../../core/limits.js';

// 300 dots an inch at the size of a cover's logo, and across the cover of an A4 book.
const [LOGO_SIDE, COVER_SIDE] = [900, 2300];

async function loadArtwork(path: string, longestSide: number, grey: boolean): Promise<Bitmap> {
  const bytes = await files().read(path, LIMITS.imageBytes);
  return (await host().images()).pngOfFile(bytes, '#ffffff', longestSide, grey, path);
}

export function loadLogo(path: string, grey: boolean): Promise<Bitmap> {
  return loadArtwork(path, LOGO_SIDE, grey);
}

export function loadCoverImage(path: string, grey: boolean): Promise<Bitmap> {
  files().neverOverwrite(path);
  return loadArtwork(path, COVER_SIDE, grey);
}
