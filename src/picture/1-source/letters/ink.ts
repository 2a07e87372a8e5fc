// Turns a one-colour SVG, such as an icon or a glyph, into a stencil of its ink.
import { host } from '../../../core/host.js';
import { boundsOf, cropped, pixelsOf, type Stencil } from '../../../raster/stencil.js';
import type { Subject } from '../../types.js';

const HALF_OPAQUE = 128;

/** Renders at the size that the SVG states. */
export async function renderInk(svg: string): Promise<Stencil> {
  const { width, height, data } = await (await host().images()).drawSvg(svg);
  const bits = new Uint8Array(width * height).map((_, i) => Number(data[4 * i + 3] >= HALF_OPAQUE));
  return { width, height, bits };
}

/** Black where there is ink, and see-through elsewhere. */
export function inkSubject(ink: Stencil): Subject {
  const silhouette = ink.bits.includes(1) ? cropped(ink, boundsOf(ink)) : ink;
  const { width, height } = silhouette;
  const data = new Uint8Array(4 * width * height);
  for (const pixel of pixelsOf(silhouette)) data[4 * pixel + 3] = 255;
  return { width, height, data, silhouette };
}
