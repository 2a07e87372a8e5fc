// Reads a designer's logo, or a picture as large as a page.

import { files, host } from '../../core/host.js';
import type { Bitmap } from '../../core/images.js';
import { LIMITS } from '../../core/limits.js';

// 300 dots an inch at the size of a cover's logo, across the cover of an A4 book, and from its top to its foot.
const [LOGO_SIDE, COVER_SIDE, FULL_COVER_SIDE] = [900, 2300, 3700];

async function loadArtwork(path: string, longestSide: number, grey: boolean): Promise<Bitmap> {
  const bytes = await files().read(path, LIMITS.imageBytes);
  return (await host().images()).pngOfFile(bytes, '#ffffff', longestSide, grey, path);
}

export function loadLogo(path: string, grey: boolean): Promise<Bitmap> {
  return loadArtwork(path, LOGO_SIDE, grey);
}

export function loadCoverImage(path: string, grey: boolean, fills = false): Promise<Bitmap> {
  files().neverOverwrite(path);
  return loadArtwork(path, fills ? FULL_COVER_SIDE : COVER_SIDE, grey);
}
