// Turns a one-colour SVG, such as an icon or a glyph, into a stencil of its ink.
import { boundsOf, cropped, pixelsOf, type Stencil } from '../../../raster/stencil.js';
import type { Subject } from '../../types.js';

const HALF_OPAQUE = 128;

/** Renders at the size that the SVG states. */
export async function renderInk(svg: string): Promise<Stencil> {
  const { default: sharp } = await import('sharp');
  const { data, info } = await sharp(Buffer.from(svg))
    .extractChannel('alpha')
    .raw()
    .toBuffer({ resolveWithObject: true });
  return {
    width: info.width,
    height: info.height,
    bits: Uint8Array.from(data, (alpha) => Number(alpha >= HALF_OPAQUE)),
  };
}

/** Black where there is ink, and see-through elsewhere. */
export function inkSubject(ink: Stencil): Subject {
  const silhouette = ink.bits.includes(1) ? cropped(ink, boundsOf(ink)) : ink;
  const { width, height } = silhouette;
  const data = new Uint8Array(4 * width * height);
  for (const pixel of pixelsOf(silhouette)) data[4 * pixel + 3] = 255;
  return { width, height, data, silhouette };
}
