// Finds where a dark icon lies on its light square, so that its faint copy lines up with the cells.
import type { Box } from '../../../raster/box.js';

const SIDE = 96;
const MID_GREY = 128;

export async function inkBounds(url: string): Promise<Box | undefined> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE }).getContext('2d');
  if (!canvas) return undefined;
  canvas.drawImage(image, 0, 0, SIDE, SIDE);
  const { data } = canvas.getImageData(0, 0, SIDE, SIDE);
  const inked = Array.from({ length: SIDE * SIDE }, (_, i) => i).filter((i) => data[4 * i] < MID_GREY);
  if (inked.length === 0) return undefined;
  const span = (places: number[]): number[] => [Math.min(...places) / SIDE, (Math.max(...places) + 1) / SIDE];
  const [left, right] = span(inked.map((i) => i % SIDE));
  const [top, bottom] = span(inked.map((i) => Math.floor(i / SIDE)));
  return { x: left, y: top, width: right - left, height: bottom - top };
}
