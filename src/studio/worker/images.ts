// The engine's images, by way of the browser's own decoders.
import { DicepressError } from '../../core/errors.js';
import type { Images } from '../../core/host.js';
import { notice } from '../../core/notice.js';
import { pngOfImageFile } from '../../picture/bitmap.js';
import { shrunk } from '../../raster/resample.js';
import { pngOf, rasterOf } from './canvas.js';

/** Gives nothing for an SVG that the browser cannot draw. */
export type SvgDrawer = (svg: string) => Promise<ImageBitmap | undefined>;

const decode = (bytes: Uint8Array): Promise<ImageBitmap> => createImageBitmap(new Blob([bytes as BlobPart]));

export function browserImages(drawInPage: SvgDrawer): Images {
  const drawSvg: Images['drawSvg'] = async (svg) => {
    const bitmap = await drawInPage(svg);
    if (!bitmap) throw new SyntaxError('The browser could not draw the SVG.');
    return rasterOf(bitmap);
  };
  return {
    async open(bytes, format) {
      const bitmap = await decode(bytes).catch(() => {
        const template =
          'this browser cannot read this {format} file; save the picture as PNG or JPEG, and choose that.';
        throw new DicepressError(notice('browser-cannot-read', template, { format }));
      });
      const { width, height } = bitmap;
      return { width, height, scalable: false, render: async (region, side) => rasterOf(bitmap, region, side) };
    },
    openPixels: (pixels) => ({
      width: pixels.width,
      height: pixels.height,
      scalable: false,
      render: async (region, side) => shrunk(pixels, region, side),
    }),
    drawSvg,
    pngOfSvg: async (svg, backdrop) => pngOf(await drawSvg(svg), backdrop),
    pngOfPixels: pngOf,
    pngOfFile: pngOfImageFile,
  };
}
