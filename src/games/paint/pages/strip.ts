// Words and signs in one line, such as a player's name, dice and boxes to tick.
import type { Look } from '../../../page/look/look.js';
import type { Colour } from '../../../page/look/template.js';
import { type Shape, type Turn, WHITE } from '../../../page/page.js';
import { moved, rect } from '../../../page/shapes.js';
import { label, measure, type TextStyle } from '../../../page/text.js';

/** It runs from the origin to the right, with its middle at y = 0. */
export interface Strip {
  shapes: Shape[];
  width: number;
}

const [GAP, PADDING] = [1.6, 2];

export function stripWidth(look: Look, parts: readonly (string | Strip)[], style: TextStyle): number {
  return parts.reduce(
    (sum, part) => sum + GAP + (typeof part === 'string' ? measure(look, part, style) : part.width),
    -GAP,
  );
}

/** Where it would be wider than `maxWidth`, its words shrink. */
export function strip(look: Look, parts: readonly (string | Strip)[], style: TextStyle, maxWidth = Infinity): Strip {
  const words = parts.reduce((sum, part) => sum + (typeof part === 'string' ? measure(look, part, style) : 0), 0);
  const share = Math.max(0.1, 1 - Math.max(0, stripWidth(look, parts, style) - maxWidth) / (words || 1));
  let next = 0;
  const shapes = parts.map((part) => {
    const [x, width] = [next, typeof part === 'string' ? measure(look, part, style) * share : part.width];
    next += width + GAP;
    if (typeof part !== 'string') return moved(x, 0, part.shapes);
    return label(look, part, x, 0, { ...style, align: 'left', maxWidth: share < 1 ? width : undefined });
  });
  return { shapes, width: next - GAP };
}

/** On a white plate, centred on x, y. */
export function plaque(on: Strip, [x, y]: number[], height: number, turn: Turn, stroke?: Colour): Shape {
  const box = { x: -on.width / 2 - PADDING, y: -height / 2, width: on.width + 2 * PADDING, height };
  const plate = rect(box, { fill: WHITE, stroke, lineWidth: 0.3 }, 1.6);
  return { kind: 'group', x, y, turn, shapes: [plate, moved(-on.width / 2, 0, on.shapes)] };
}
