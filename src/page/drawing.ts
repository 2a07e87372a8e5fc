// The small drawings of templates/art/drawings.json, such as a pumpkin or the museum.
//
// A drawing is a list of outlined parts, from back to front. Each is a fill and then an SVG path of M, L, C and Z,
// within 10 of the origin. The fill is a colour, `none`, `ink` for that of the outline, or `tint` for a pale accent.
import drawings from '../../templates/art/drawings.json' with { type: 'json' };
import type { Look } from './look/look.js';
import { type Colour, isColourless } from './look/template.js';
import { type Path, type Pen, type Shape, WHITE } from './page.js';
import { range } from './shapes.js';

const DRAWINGS: Record<string, string[]> = drawings;
const SIDE = 20;

/** An SVG path of absolute M, L, C and Z, scaled and then moved to x, y. */
export function path(data: string, pen: Pen, x = 0, y = 0, scale = 1): Path {
  const points = (data.match(/-?[\d.]+/g) ?? []).map((number, i) => (i % 2 ? y : x) + Number(number) * scale);
  return { kind: 'path', steps: data.replace(/[^MLCZ]/g, ''), points, ...pen };
}

/** On a page without colour, art is in outline, as in a colouring book. */
export function artColour(look: Look, colour: Colour, without: Colour = WHITE): Colour {
  return isColourless(look.colours) ? without : colour;
}

/** In a square of that size, centred on x, y. */
export function drawing(
  look: Look,
  name: string,
  x: number,
  y: number,
  size: number,
  stroke = look.colours.ink,
): Path[] {
  const named: Record<string, Colour | undefined> = {
    none: undefined,
    ink: stroke,
    tint: look.tint(look.colours.accent, 2),
  };
  const lineWidth = Math.min(0.4, 0.11 + size * 0.011);
  return DRAWINGS[name].map((part) => {
    const [paint] = part.split(' ', 1);
    const fill = paint in named ? named[paint] : artColour(look, paint);
    return path(part.slice(paint.length), { fill, stroke, lineWidth }, x, y, size / SIDE);
  });
}

/** Stars to colour in, from x to the right, with their middles at y. */
export function emptyStars(look: Look, count: number, x: number, y: number, size: number): Shape[] {
  return range(count).map((i) => {
    const [star] = drawing(look, 'star', x + (i + 0.5) * size, y, size * 0.9);
    return { ...star, fill: WHITE, lineWidth: 0.25 };
  });
}
