// Finds the thing in a picture and cuts it out.
import { DicepressError } from '../../core/errors.js';
import type { Crop, PictureOptions, Raster, Subject } from '../types.js';

export interface FoundSubject extends Subject {
  /** Where it lies in the raster that it was found in. */
  box: Crop;
  warnings: string[];
}

export function findSubject(raster: Raster, options: PictureOptions = {}): FoundSubject {
  const { width, height, data } = raster;
  const transparent = data.some((value, i) => i % 4 === 3 && value < 128);
  const inside = (i: number): boolean =>
    (transparent ? data[4 * i + 3] >= 128 : [0, 1, 2].some((c) => Math.abs(data[4 * i + c] - data[c]) > 24)) !==
    Boolean(options.invert);
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let i = 0; i < width * height; i++) {
    if (!inside(i)) continue;
    const [x, y] = [i % width, Math.floor(i / width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  if (right < 0) throw new DicepressError('the image is blank; use one that shows something.');
  const box = { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
  const scale = 224 / Math.max(box.width, box.height);
  const [w, h] = [Math.ceil(box.width * scale), Math.ceil(box.height * scale)];
  const cut = { width: w, height: h, data: new Uint8Array(w * h * 4), silhouette: new Uint8Array(w * h) };
  for (let i = 0; i < w * h; i++) {
    const from = (top + Math.floor(Math.floor(i / w) / scale)) * width + left + Math.floor((i % w) / scale);
    cut.data.set(data.subarray(4 * from, 4 * from + 4), 4 * i);
    cut.silhouette[i] = Number(inside(from));
  }
  return { ...cut, box, warnings: [] };
}
