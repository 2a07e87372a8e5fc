// A picture frame, in one of the styles of templates/art/frames.json.
import type { Box } from '../raster/box.js';
import { artColour, drawing } from './drawing.js';
import type { Look } from './look/look.js';
import { EVERYDAY_FRAMES, FRAME_STYLES, type FrameStyle, NO_FRAME } from './look/template.js';
import { type Shape, type Turn, WHITE } from './page.js';
import { inset, range, rect } from './shapes.js';

/** A corner's drawing is this many times as large as the frame is wide, so it reaches in over the picture's mat. */
const CORNER = 2.25;

/** The template's own, or else the everyday frames in turn. */
export function frameStyle({ template }: Look, variant = 0): FrameStyle | undefined {
  if (template.frame === NO_FRAME) return undefined;
  return FRAME_STYLES[template.frame ?? EVERYDAY_FRAMES[variant % EVERYDAY_FRAMES.length]];
}

/** Its moulding is `width` wide, inside `outer`. What it encloses is whitened, so draw it before the picture. */
export function frameAround(look: Look, outer: Box, width: number, variant = 0): Shape[] {
  const style = frameStyle(look, variant);
  if (!style || width === 0) return [];
  const stroke = artColour(look, style.edge, look.colours.ink);
  const motifs = style.rail.map((name) => drawing(look, name, 0, 0, width * 0.84, stroke));
  const [middle, corner] = [inset(outer, width / 2), width * CORNER];
  const rail = (length: number, place: (along: number) => [number, number], turn: Turn): Shape[] => {
    const free = length - 2 * corner;
    // An odd number, so that a rail of two motifs ends as it began.
    const count = Math.round((free / (width * style.pitch) - 1) / 2) * 2 + 1;
    return range(Math.max(0, count)).map((i) => {
      const [x, y] = place(corner + ((i + 0.5) * free) / count);
      return { kind: 'group', shapes: motifs[i % motifs.length], x, y, turn: style.along ? turn : 0 };
    });
  };
  const corners = inset(outer, corner / 2 - width * 0.04);
  return [
    rect(outer, { fill: artColour(look, style.ground), stroke, lineWidth: Math.min(0.45, width * 0.12) }, width * 0.5),
    rect(inset(outer, width), { fill: WHITE, stroke, lineWidth: Math.min(0.3, width * 0.08) }),
    ...rail(outer.width, (along) => [outer.x + along, middle.y], 0),
    ...rail(outer.height, (along) => [middle.x + middle.width, outer.y + along], 90),
    ...rail(outer.width, (along) => [outer.x + along, middle.y + middle.height], 180),
    ...rail(outer.height, (along) => [middle.x, outer.y + along], 270),
    ...range(4).flatMap((i) => {
      const [x, y] = [corners.x + (i % 2) * corners.width, corners.y + Math.floor(i / 2) * corners.height];
      return drawing(look, style.corners[i % style.corners.length], x, y, corner, stroke);
    }),
  ];
}
