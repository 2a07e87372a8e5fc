// Whoever shows a picture on tiles shows what its sheets will paint.
import { DicepressError } from '../../core/errors.js';
import type { DrawingOptions } from '../../picture/options.js';
import { type OpenPicture, openPicture } from '../../picture/source.js';

/** The code for murals is loaded only for a picture that was opened with `tiles`. */
export async function onItsTiles(picture: OpenPicture, options: DrawingOptions): Promise<OpenPicture> {
  if (options.tiles === undefined) return picture;
  const { playable } = await import('./playable.js');
  return { ...picture, draw: async (style) => playable(await picture.draw(style), options) };
}

/** A mask that was saved from a mural says by its size how many tiles it has. */
export async function openToPreview(source: string, options: DrawingOptions): Promise<OpenPicture> {
  try {
    return await onItsTiles(await openPicture(source, options), options);
  } catch (error) {
    const isOfMural = error instanceof DicepressError && error.code === 'mask-of-mural';
    if (!isOfMural || options.tiles !== undefined) throw error;
    return openToPreview(source, { ...options, tiles: 'auto' });
  }
}
