// The re-roll circles on the mat, and the painting's label with the count of paint spaces.
import { GRID } from '../../../core/mask.js';
import type { Look } from '../../../page/look/look.js';
import { MM_PER_POINT, type Shape, WHITE } from '../../../page/page.js';
import { circle, inset, range, rect } from '../../../page/shapes.js';
import { label, measure } from '../../../page/text.js';
import type { Box } from '../../../raster/box.js';
import { type FramedGrid, outside } from './picture-frame.js';
import { CAPTION } from './turn-track.js';

/** Down the right of the mat. `free` is the length that they leave below them. */
export function rerollSpaces(look: Look, grid: FramedGrid, count: number): { shapes: Shape[]; free: number } {
  const side = GRID * grid.cell;
  if (count === 0) return { shapes: [], free: side - 4 };
  const { accent, ink } = look.colours;
  const [[x], words] = [outside(grid, 'R', grid.mat / 2 + 0.1), look.say('sheet.rerolls')];
  const style = { ...CAPTION, colour: accent, align: 'right', turn: 270, maxWidth: side / 4 } as const;
  const start = Math.min(style.maxWidth, measure(look, words, style)) + 3;
  const pitch = Math.min(grid.mat + 0.2, (side * 0.6 - start) / count);
  const pen = { fill: WHITE, stroke: ink, lineWidth: 0.35 };
  const circles = range(count).map((i) => circle(x, grid.y + start + (i + 0.5) * pitch, (pitch - 1.5) / 2, pen));
  return { shapes: [label(look, words, x, grid.y + 1.5, style), ...circles], free: side - start - count * pitch - 5 };
}

export function labelHeight(look: Look): number {
  return Math.max(8.2, look.size(CAPTION.size) * MM_PER_POINT * 1.55);
}

/** It hangs on the bottom of the frame. */
export function labelBox(look: Look, grid: FramedGrid): Box {
  const [x, y] = outside(grid, 'B', grid.mat + 0.1);
  const width = Math.min(GRID * grid.cell - 8, look.size(CAPTION.size) * 10.5);
  return { x: x - width / 2, y, width, height: labelHeight(look) };
}

/** A plate with a screw at each end, as beside a painting in a museum. */
export function labelPlate(look: Look, box: Box): Shape[] {
  const { accent } = look.colours;
  const screws = inset(box, 2.4);
  return [
    rect(box, { fill: WHITE, stroke: accent, lineWidth: 0.5 }, 1.8),
    ...[screws.x, screws.x + screws.width].map((x) => circle(x, box.y + box.height / 2, 0.6, { fill: accent })),
  ];
}
