// Short ways to write shapes.
import type { Bitmap } from '../core/images.js';
import type { Box, Size } from '../raster/box.js';
import type { Colour } from './look/template.js';
import type { Group, Image, Lines, Pen, Rect, Shape, Tag } from './page.js';

/** Shapes drawn from the origin down, and how far they reach. */
export interface Block {
  shapes: Shape[];
  height: number;
}

export function range(count: number): number[] {
  return Array.from({ length: count }, (_, i) => i);
}

export function rect(box: Box, pen: Pen, radius = 0): Rect {
  return { kind: 'rect', x: box.x, y: box.y, width: box.width, height: box.height, radius, ...pen };
}

export function square(x: number, y: number, side: number): Box {
  return { x, y, width: side, height: side };
}

export function inset({ x, y, width, height }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

export function circle(x: number, y: number, radius: number, pen: Pen): Rect {
  return rect(square(x - radius, y - radius, 2 * radius), pen, radius);
}

export function lines(ends: number[], stroke: Colour, lineWidth: number): Lines {
  return { kind: 'lines', ends, stroke, lineWidth };
}

/** The lines between the cells of a table, without its outline. */
export function gridLines(box: Box, rows: number, columns: number, stroke: Colour, lineWidth: number): Lines {
  const { x, y, width, height } = box;
  const ys = range(rows - 1).map((i) => y + (height * (i + 1)) / rows);
  const xs = range(columns - 1).map((i) => x + (width * (i + 1)) / columns);
  const ends = [...ys.flatMap((at) => [x, at, x + width, at]), ...xs.flatMap((at) => [at, y, at, y + height])];
  return lines(ends, stroke, lineWidth);
}

/** The largest size of a bitmap that fits `room` and keeps its proportions. */
export function fittedSize(bitmap: Bitmap, room: Size): Size {
  const scale = Math.min(room.width / bitmap.width, room.height / bitmap.height);
  return { width: bitmap.width * scale, height: bitmap.height * scale };
}

export function centredImage(bitmap: Bitmap, box: Box): Image {
  const size = fittedSize(bitmap, box);
  const [x, y] = [box.x + (box.width - size.width) / 2, box.y + (box.height - size.height) / 2];
  return { kind: 'image', bitmap, x, y, ...size };
}

export function moved(x: number, y: number, shapes: Shape[], scale = 1): Group {
  return { kind: 'group', shapes, x, y, scale };
}

export function tagged(tag: Exclude<Tag, 'Figure'>, shapes: Shape[]): Group {
  return { kind: 'group', shapes, tag };
}

export function figure(alt: string, shapes: Shape[]): Group {
  return { kind: 'group', shapes, tag: 'Figure', alt };
}

export function recurring(shapes: Shape[], x = 0, y = 0): Group {
  return { kind: 'group', shapes, x, y, recurs: true };
}

/** Blocks one under another. */
export function stacked(blocks: Block[], gap: number): Block {
  let y = 0;
  const shapes = blocks.map((block) => {
    const group = moved(0, y, block.shapes);
    y += block.height + gap;
    return group;
  });
  return { shapes, height: Math.max(0, y - gap) };
}

/** Remembers what `make` gave for each key, so that the same shapes recur from page to page. */
export function remembered<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    const known = made.get(key);
    if (known !== undefined || made.has(key)) return known as Value;
    const value = make(key);
    made.set(key, value);
    return value;
  };
}
