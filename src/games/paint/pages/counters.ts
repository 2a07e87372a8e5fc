// The re-roll circles, and the box with the count of paint spaces.
import type { Look } from '../../../page/look/look.js';
import type { Shape } from '../../../page/page.js';
import { circle, range, rect } from '../../../page/shapes.js';
import { label, line, measure } from '../../../page/text.js';
import type { Box } from '../../../raster/box.js';
import { BAND } from './picture-frame.js';
import { CAPTION, CAPTION_LIFT } from './turn-track.js';

/** A caption that would be smaller than this across its column is turned on its side. */
const SMALLEST_ACROSS = 6.5;

/** In a column beside the grid, or in a row under it. */
export function rerollSpaces(look: Look, box: Box, cell: number, count: number): Shape[] {
  if (count === 0) return [];
  const { accent, ink } = look.colours;
  const words = look.say('sheet.rerolls');
  const style = { ...CAPTION, colour: accent };
  const inRow = box.width > box.height;
  const across = !inRow && measure(look, words, { ...style, size: SMALLEST_ACROSS }) <= box.width;
  const [length, breadth] = inRow ? [box.width, box.height] : [box.height, box.width];
  const start = across ? 0 : Math.min(length / 3, measure(look, words, style)) + 2;
  const pitch = Math.min(inRow ? breadth * 1.1 : cell, (length - start) / count);
  const radius = Math.min(breadth - (inRow ? 0.5 : 2), pitch * 0.85, cell * 0.8) / 2;
  const at = (along: number): [number, number] =>
    inRow ? [box.x + along, box.y + breadth / 2] : [box.x + breadth / 2, box.y + along];
  const caption = across
    ? label(look, words, ...at(-BAND / 2), { ...style, size: 8, maxWidth: breadth })
    : label(look, words, ...at(0), { ...style, align: 'left', turn: inRow ? 0 : 90, maxWidth: length / 3 });
  const pen = { stroke: ink, lineWidth: 0.35 };
  return [caption, ...range(count).map((i) => circle(...at(start + (i + 0.5) * pitch), radius, pen))];
}

export function countWidth(look: Look): number {
  return Math.min(30, Math.max(21, measure(look, look.say('sheet.toPaint'), CAPTION)));
}

export function countBox(look: Look, box: Box, spaces: number): Shape[] {
  const { accent } = look.colours;
  const middle = box.x + box.width / 2;
  const captionStyle = { ...CAPTION, colour: accent, align: 'centre', maxWidth: box.width } as const;
  return [
    line(look, look.say('sheet.toPaint'), middle, box.y - CAPTION_LIFT, captionStyle),
    rect(box, { fill: look.tint(accent), stroke: accent, lineWidth: 0.4 }, 2),
    label(look, spaces, middle, box.y + box.height / 2, { size: Math.min(26, box.height * 2.2), weight: 'heavy' }),
  ];
}
