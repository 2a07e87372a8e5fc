// Collects the bytes of a PDF content stream. Writing digits straight into a buffer is much faster than joining text.
import { type Lines, type Path, POINTS_OF_STEP, type Polygon, type Rect } from '../page/page.js';

/** To the millimetre. Whole hundredths are short to write and compress well. */
export const UNITS = 100;

const [SPACE, MINUS, ZERO] = [32, 45, 48];
const LONGEST_NUMBER = 18;

export class Operators {
  #buffer = new Uint8Array(16_384);
  #used = 0;

  /** ASCII only. */
  write(syntax: string): this {
    this.#reserve(syntax.length);
    const buffer = this.#buffer;
    let at = this.#used;
    for (let i = 0; i < syntax.length; i++) buffer[at++] = syntax.charCodeAt(i);
    this.#used = at;
    return this;
  }

  point(x: number, y: number): this {
    return this.length(x).length(y);
  }

  /** In whole units, and then a space. */
  length(millimetres: number): this {
    this.#reserve(LONGEST_NUMBER);
    const buffer = this.#buffer;
    let rest = Math.round(millimetres * UNITS) | 0;
    if (rest < 0) {
      buffer[this.#used++] = MINUS;
      rest = -rest;
    }
    let end = this.#used + 1;
    for (let power = 10; power <= rest; power *= 10) end++;
    for (let at = end - 1; at >= this.#used; at--) {
      buffer[at] = ZERO + (rest % 10);
      rest = (rest / 10) | 0;
    }
    buffer[end] = SPACE;
    this.#used = end + 1;
    return this;
  }

  /** What was written, which is valid until the next write. Starts afresh. */
  take(): Uint8Array {
    const bytes = this.#buffer.subarray(0, this.#used);
    this.#used = 0;
    return bytes;
  }

  #reserve(bytes: number): void {
    if (this.#used + bytes <= this.#buffer.length) return;
    const larger = new Uint8Array(2 * (this.#used + bytes));
    larger.set(this.#buffer.subarray(0, this.#used));
    this.#buffer = larger;
  }
}

/** How far along its tangents a Bézier curve's handles lie, to draw a quarter circle. */
const ROUNDNESS = 0.5523;

function writeRect(out: Operators, { x, y, width, height, radius }: Rect): void {
  if (!radius) {
    out.point(x, y).point(width, height).write('re ');
    return;
  }
  const [right, bottom, handle] = [x + width, y + height, radius * (1 - ROUNDNESS)];
  // Each corner, and the way in which the outline comes up to it.
  const corners = [
    [right, y, 1, 0],
    [right, bottom, 0, 1],
    [x, bottom, -1, 0],
    [x, y, 0, -1],
  ];
  for (const [i, [cx, cy, dx, dy]] of corners.entries()) {
    out.point(cx - dx * radius, cy - dy * radius).write(i ? 'l ' : 'm ');
    out.point(cx - dx * handle, cy - dy * handle).point(cx - dy * handle, cy + dx * handle);
    out.point(cx - dy * radius, cy + dx * radius).write('c ');
  }
  out.write('h ');
}

export function writePath(out: Operators, shape: Rect | Polygon | Path | Lines): void {
  if (shape.kind === 'rect') writeRect(out, shape);
  else if (shape.kind === 'lines') {
    const { ends } = shape;
    for (let i = 0; i < ends.length; i += 2) out.point(ends[i], ends[i + 1]).write(i % 4 ? 'l\n' : 'm ');
  } else if (shape.kind === 'path') {
    let at = 0;
    for (const step of shape.steps) {
      for (let left = POINTS_OF_STEP[step]; left > 0; left--) out.point(shape.points[at++], shape.points[at++]);
      out.write(step === 'Z' ? 'h ' : `${step.toLowerCase()} `);
    }
  } else {
    const { points } = shape;
    for (let i = 0; i < points.length; i += 2) out.point(points[i], points[i + 1]).write(i ? 'l ' : 'm ');
    out.write('h ');
  }
}

/** It scales the page to the grid's cells, and sets the line's width. */
export function writeOnGrid(
  out: Operators,
  { ends, lineWidth }: Lines,
  { x, y, cell }: NonNullable<Lines['grid']>,
): void {
  const scale = Math.round(cell * UNITS * 100) / 100;
  out
    .write(`${scale} 0 0 ${scale} `)
    .point(x, y)
    .write(`cm ${Math.round((lineWidth / cell) * 1e4) / 1e4} w\n`);
  const step = cell * UNITS;
  for (let i = 0; i < ends.length; i += 2)
    out.point((ends[i] - x) / step, (ends[i + 1] - y) / step).write(i % 4 ? 'l\n' : 'm ');
}
