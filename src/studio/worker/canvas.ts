// Pixels in and out of a browser's canvas.
import { longerSide, scaledTo, wholeOf } from '../../raster/box.js';
import type { Raster } from '../../raster/raster.js';
import { shrunk } from '../../raster/resample.js';

type Drawable = ImageBitmap | OffscreenCanvas;

/** Browsers shrink in their own ways, some roughly, so they go only this far and the engine averages the rest. */
const OVERSAMPLING = 4;

function blank(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const canvas = new OffscreenCanvas(width, height);
  return canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
}

/** That region, with at most `side` pixels on its longer side. */
export function rasterOf(image: Drawable, region = wholeOf(image), side = longerSide(region)): Raster {
  const [width, height] = scaledTo(region, Math.min(longerSide(region), OVERSAMPLING * side));
  const pen = blank(width, height);
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, region.x, region.y, region.width, region.height, 0, 0, width, height);
  const raster = { width, height, data: new Uint8Array(pen.getImageData(0, 0, width, height).data.buffer) };
  return shrunk(raster, wholeOf(raster), side);
}

/** Each pixel becomes a square of `times` by `times`. */
export function canvasOf({ width, height, data }: Raster, backdrop?: string, times = 1, grey = false): OffscreenCanvas {
  const pixels = blank(width, height);
  pixels.putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
  const size = { width: width * times, height: height * times };
  const pen = blank(size.width, size.height);
  if (grey) pen.filter = 'grayscale(1)';
  pen.fillStyle = backdrop ?? 'transparent';
  pen.fillRect(0, 0, size.width, size.height);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(pixels.canvas, 0, 0, size.width, size.height);
  return pen.canvas;
}
