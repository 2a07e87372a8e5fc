// Turns a one-colour SVG, such as an icon or a glyph, into a bitmap of its ink.
import type { Subject } from '../../types.js';

/** One byte a pixel, row by row: 1 for ink. */
export interface Ink {
  width: number;
  height: number;
  pixels: Uint8Array;
}

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

const HALF_OPAQUE = 128;

/** Renders at the size that the SVG states. */
export async function renderInk(svg: string): Promise<Ink> {
  const { default: sharp } = await import('sharp');
  const { data, info } = await sharp(Buffer.from(svg))
    .extractChannel('alpha')
    .raw()
    .toBuffer({ resolveWithObject: true });
  return {
    width: info.width,
    height: info.height,
    pixels: Uint8Array.from(data, (alpha) => Number(alpha >= HALF_OPAQUE)),
  };
}

/** The smallest box round the ink, if there is any. */
export function inkBox({ width, height, pixels }: Ink): Box | undefined {
  let [left, top, right, bottom] = [width, height, -1, -1];
  pixels.forEach((ink, i) => {
    if (!ink) return;
    left = Math.min(left, i % width);
    right = Math.max(right, i % width);
    bottom = Math.floor(i / width);
    top = Math.min(top, bottom);
  });
  return right < 0 ? undefined : { left, top, width: right - left + 1, height: bottom - top + 1 };
}

export function inkFrom(width: number, height: number, inked: (x: number, y: number) => boolean): Ink {
  const pixels = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) pixels[y * width + x] = Number(inked(x, y));
  return { width, height, pixels };
}

export function hasInk({ width, height, pixels }: Ink, x: number, y: number): boolean {
  return x >= 0 && x < width && y >= 0 && y < height && pixels[y * width + x] === 1;
}

export function cropInk(ink: Ink, { left, top, width, height }: Box): Ink {
  return inkFrom(width, height, (x, y) => hasInk(ink, left + x, top + y));
}

/** Black where there is ink, and see-through elsewhere. */
export function inkSubject(ink: Ink): Subject {
  const { width, height, pixels } = cropInk(ink, inkBox(ink) ?? { left: 0, top: 0, ...ink });
  const data = new Uint8Array(width * height * 4);
  pixels.forEach((inked, i) => {
    data[i * 4 + 3] = inked * 255;
  });
  return { width, height, data, silhouette: pixels };
}
