// Thickens thin lines and darkens pale fills on a finished page, so that no drawing need know what a press can hold.
import { channelsOfHex } from '../raster/colour.js';
import type { Floors } from './look/look.js';
import { type Colour, colourOf } from './look/template.js';
import { MM_PER_POINT, type Rect, type Shape } from './page.js';

/** A PDF rounds its lengths, and must not round one to under the floor. */
const ROUNDING = 1.04;

function inksOf(colour: Colour): number[] {
  return channelsOfHex(colour).map((channel) => 255 - channel);
}

/** A colour's share of black when it is printed in grey. */
export function inkShare(colour: Colour): number {
  const [cyan, magenta, yellow] = inksOf(colour);
  return (0.299 * cyan + 0.587 * magenta + 0.114 * yellow) / 255;
}

/** The same hue, with at least that share of black. White is no ink, and stays. */
function darkened(colour: Colour, least: number): Colour {
  const [inks, grey] = [inksOf(colour), inkShare(colour)];
  if (grey === 0 || grey >= least) return colour;
  return colourOf(inks.map((ink) => Math.max(0, Math.floor(255 - (ink * least) / grey))));
}

/** A thin box, such as an underline, grows about its middle. */
function thickened(bar: Rect, least: number): Rect {
  const [width, height] = [Math.max(least, bar.width), Math.max(least, bar.height)];
  return { ...bar, x: bar.x - (width - bar.width) / 2, y: bar.y - (height - bar.height) / 2, width, height };
}

/** Returns a function, so that shapes which recur from page to page still do. */
export function inkRaiser({ line, tint }: Floors): (shapes: Shape[]) => Shape[] {
  if (line === 0 && tint === 0) return (shapes) => shapes;
  const recurring = new WeakMap<Shape[], Map<number, Shape[]>>();
  const raisedOnce = (shapes: Shape[], least: number): Shape[] => {
    const byWidth = recurring.get(shapes) ?? new Map<number, Shape[]>();
    const raised = byWidth.get(least) ?? raisedAll(shapes, least);
    recurring.set(shapes, byWidth.set(least, raised));
    return raised;
  };
  const raisedAll = (shapes: Shape[], least: number): Shape[] =>
    shapes.map((shape) => {
      switch (shape.kind) {
        case 'group':
          return {
            ...shape,
            shapes: (shape.recurs ? raisedOnce : raisedAll)(shape.shapes, least / (shape.scale ?? 1)),
          };
        case 'text':
        case 'image':
          return shape;
        default:
          return {
            ...(shape.kind === 'rect' && !shape.stroke ? thickened(shape, least) : shape),
            ...(shape.stroke && {
              stroke: darkened(shape.stroke, tint),
              lineWidth: Math.max(least, shape.lineWidth ?? 0),
            }),
            ...('fill' in shape && shape.fill && { fill: darkened(shape.fill, tint) }),
          };
      }
    });
  return (shapes) => raisedAll(shapes, line * MM_PER_POINT * ROUNDING);
}
