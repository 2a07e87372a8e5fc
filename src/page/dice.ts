// Draws dice faces.
import type { Look } from './look/look.js';
import type { Colour } from './look/template.js';
import { type Shape, WHITE } from './page.js';
import { circle, rect, square } from './shapes.js';

/** For each face, its pips' places on a 3×3 grid, read row by row. */
export const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function die(face: number, x: number, y: number, side: number, colour: Colour): Shape[] {
  const along = (place: number): number => side * (0.27 + 0.23 * place);
  return [
    rect(square(x, y, side), { fill: WHITE, stroke: colour, lineWidth: side * 0.055 }, side * 0.2),
    ...PIPS[face - 1].map((pip) =>
      circle(x + along(pip % 3), y + along(Math.floor(pip / 3)), side * 0.088, { fill: colour }),
    ),
  ];
}

/** The accent and the four sides' colours in turn, or the accent alone where sides have none. */
export function playfulColour({ colours }: Look, index: number): Colour {
  return [colours.bottom, colours.left, colours.top, colours.right][index % 5] ?? colours.accent;
}
