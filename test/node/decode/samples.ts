// One lopsided picture in every format: red and green above, blue and white below.
import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect } from 'vitest';
import type { Raster } from '../../../src/raster/raster.js';
import { svg } from '../../picture/cut-out/drawing.js';
import { decodeImage } from '../../support/decode.js';

export const QUARTERS = [
  [255, 0, 0],
  [0, 160, 0],
  [0, 0, 255],
  [255, 255, 255],
];
export const SHAPES =
  '<path d="M0 0h48v32h-48z" fill="#f00"/><path d="M48 0h48v32h-48z" fill="#00a000"/><path d="M0 32h48v32h-48z" fill="#00f"/><path d="M48 32h48v32h-48z" fill="#fff"/>';
export const quarters = () => sharp(svg(SHAPES, 96, 64)).removeAlpha();

export function pixelAt({ width, height, data }: Raster, x: number, y: number) {
  const at = 4 * (Math.floor(y * height) * width + Math.floor(x * width));
  return [...data.subarray(at, at + 4)];
}

export function nearestQuarter([red, green, blue, alpha]: number[]) {
  const gaps = QUARTERS.map(([r, g, b]) => Math.hypot(red - r, green - g, blue - b));
  return alpha === 255 ? gaps.indexOf(Math.min(...gaps)) : undefined;
}

export async function expectQuarters(bytes: Uint8Array) {
  const raster = await decodeImage(bytes, 'a');
  expect(raster.width / raster.height).toBeCloseTo(1.5, 1);
  const seen = [0.25, 0.75].flatMap((y) => [0.25, 0.75].map((x) => nearestQuarter(pixelAt(raster, x, y))));
  expect(seen).toEqual([0, 1, 2, 3]);
}

/** Stored on its side, with the turn in its header, as phones do. It is a file because sharp cannot write HEIC. */
export const heic = readFileSync(new URL('quarters-turned.heic', import.meta.url));

export function bmp({ header = 40, depth = 24, topDown = false } = {}) {
  const entry = header === 12 ? 3 : 4;
  const bgr = (quarter: number) => QUARTERS[quarter].toReversed();
  const palette = depth === 8 ? Array.from({ length: 256 }, (_, i) => [...bgr(i % 4), 0].slice(0, entry)).flat() : [];
  const pixels = Array.from({ length: 96 * 64 }, (_, i) => {
    const quarter = Number(i % 96 >= 48) + 2 * Number(i < 96 * 32 !== topDown);
    return depth === 8 ? [quarter] : [...bgr(quarter), 0].slice(0, depth / 8);
  }).flat();
  const head = Buffer.alloc(14 + header);
  head.write('BM');
  head.writeUInt32LE(head.length + palette.length, 10);
  head.writeUInt32LE(header, 14);
  if (header === 12) head.set([96, 0, 64, 0, 1, 0, depth], 18);
  else {
    head.writeInt32LE(96, 18);
    head.writeInt32LE(topDown ? -64 : 64, 22);
    head.set([1, 0, depth], 26);
  }
  return Buffer.concat([head, Buffer.from(palette), Buffer.from(pixels)]);
}

export const SAMPLES = {
  PNG: await quarters().png().toBuffer(),
  JPEG: await quarters().jpeg().toBuffer(),
  GIF: await quarters().gif().toBuffer(),
  WebP: await quarters().webp().toBuffer(),
  TIFF: await quarters().tiff({ compression: 'lzw' }).toBuffer(),
  AVIF: await quarters().avif({ effort: 0 }).toBuffer(),
  BMP: bmp(),
  HEIC: heic,
  SVG: svg(SHAPES, 96, 64),
};
