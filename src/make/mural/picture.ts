// Whoever shows a picture on tiles shows what its sheets will paint.
import type { OpenPicture } from '../../picture/source.js';
import type { DrawingOptions } from '../../picture/types.js';

/** The code for murals is loaded only for a picture that was opened with `tiles`. */
export async function onItsTiles(picture: OpenPicture, { tiles }: DrawingOptions): Promise<OpenPicture> {
  if (tiles === undefined) return picture;
  const { playable } = await import('./playable.js');
  return { ...picture, draw: async (style) => playable(await picture.draw(style)) };
}
