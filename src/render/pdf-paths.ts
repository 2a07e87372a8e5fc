// The outlines of shapes, as PDF path operators.
import type { Lines, Polygon, Rect } from '../page/page.js';
import type { Operators } from './pdf-operators.js';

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

export function writePath(out: Operators, shape: Rect | Polygon | Lines): void {
  if (shape.kind === 'rect') writeRect(out, shape);
  else if (shape.kind === 'lines') {
    const { ends } = shape;
    for (let i = 0; i < ends.length; i += 2) out.point(ends[i], ends[i + 1]).write(i % 4 ? 'l\n' : 'm ');
  } else {
    const { points } = shape;
    for (let i = 0; i < points.length; i += 2) out.point(points[i], points[i + 1]).write(i ? 'l ' : 'm ');
    out.write('h ');
  }
}
