// The gallery in which an answer hangs: lamps above the painting, and below it a rope and two visitors.
import { artColour, drawing } from '../../../page/drawing.js';
import type { Look } from '../../../page/look/look.js';
import type { Shape } from '../../../page/page.js';
import { circle, lines } from '../../../page/shapes.js';
import type { Box } from '../../../raster/box.js';

/** The room that it takes above the painting and below it. */
export const [CEILING, FLOOR] = [19, 33];
const [LIGHT, ROPE] = ['#fff5c2', '#d9483f'];

/** The ceiling is at y = 0. It is drawn before the painting. */
export function exhibition(look: Look, painting: Box, width: number): Shape[] {
  const { ink, line } = look.colours;
  const [middle, floor] = [width / 2, painting.y + painting.height + FLOOR - 0.5];
  const [post, visitor] = [width * 0.3, width * 0.41];
  const lamp = (side: number): Shape[] => {
    const x = middle + side * painting.width * 0.31;
    const beam = [x - 4.5, 9.3, x + 4.5, 9.3, x + 15, painting.y, x - 15, painting.y];
    return [{ kind: 'polygon', points: beam, fill: artColour(look, LIGHT) }, ...drawing(look, 'lamp', x, 6.3, 12)];
  };
  const [ropeTop, sag] = [floor - 15, floor - 1.5];
  const rope = [middle - post, ropeTop, middle - post * 0.7, sag, middle + post * 0.7, sag, middle + post, ropeTop];
  return [
    ...[-1, 1].flatMap(lamp),
    lines([0.3, 0.3, width - 0.3, 0.3, 0.3, floor, width - 0.3, floor], line, 0.4),
    lines(
      [-1, 1].flatMap((side) => [middle, 5, middle + side * painting.width * 0.17, painting.y]),
      ink,
      0.3,
    ),
    circle(middle, 5, 0.9, { fill: ink }),
    { kind: 'path', steps: 'MC', points: rope, stroke: artColour(look, ROPE, ink), lineWidth: 1 },
    ...[-1, 1].flatMap((side) => drawing(look, 'post', middle + side * post, floor - 10, 20)),
    ...drawing(look, 'boy', middle - visitor, floor - 14, 28),
    ...drawing(look, 'girl', middle + visitor, floor - 13, 26),
  ];
}
