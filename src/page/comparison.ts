// A designer's look at a picture: its source beside each way of drawing it.

import type { Colours } from '../core/crayons.js';
import type { Bitmap } from '../core/images.js';
import { countSpaces, type Mask } from '../core/mask.js';
import type { Look } from './look/look.js';
import type { Page, Shape } from './page.js';
import { thumbnail } from './painted-mask.js';
import { centredImage, figure, inset, rect, square, tagged } from './shapes.js';
import { label } from './text.js';

export interface Comparison {
  source?: Bitmap;
  drawings: { style: string; mask: Mask; colours?: Colours; chosen: boolean }[];
}

const [SIDE, GAP, MARGIN, CAPTION] = [42, 5, 7, 10];

export function comparisonPage(look: Look, { source, drawings }: Comparison): Page {
  const { accent, ink, line, muted } = look.colours;
  const leftOf = (place: number): number => MARGIN + place * (SIDE + GAP);
  const captioned = (place: number, shapes: Shape[], name: string, note: string, colour = ink): Shape[] => {
    const [x, y, maxWidth] = [leftOf(place) + SIDE / 2, MARGIN + SIDE + 4, SIDE];
    const title = label(look, name, x, y, { size: 11, weight: 'heavy', colour, maxWidth });
    return [
      figure(name, shapes),
      tagged('P', [title, label(look, note, x, y + 4.6, { size: 9, colour: muted, maxWidth })]),
    ];
  };
  const frame = square(MARGIN, MARGIN, SIDE);
  const original = source && [centredImage(source, inset(frame, 0.5)), rect(frame, { stroke: line, lineWidth: 0.3 })];
  const first = original ? 1 : 0;
  const masks = drawings.flatMap(({ style, mask, colours, chosen }, i) => {
    const name = chosen && drawings.length > 1 ? look.say('comparison.default', { style }) : style;
    const picture = thumbnail(look, colours ?? mask, leftOf(first + i), MARGIN, SIDE);
    return captioned(
      first + i,
      picture,
      name,
      look.say('contents.spaces', { count: countSpaces(mask) }),
      chosen ? accent : ink,
    );
  });
  return {
    width: leftOf(first + drawings.length) - GAP + MARGIN,
    height: 2 * MARGIN + SIDE + CAPTION,
    shapes: [...(original ? captioned(0, original, look.say('comparison.source'), '') : []), ...masks],
    bookmarks: [],
  };
}
