// The cover of a pack, which is the title page of a book.

import type { Bitmap } from '../../core/images.js';
import { createRandom } from '../../core/random.js';
import { die, playfulColour } from '../../page/dice.js';
import { type Room, roomAt } from '../../page/fit.js';
import type { Look } from '../../page/look/look.js';
import { type Shape, WHITE } from '../../page/page.js';
import { fittedParagraph, type ParagraphStyle } from '../../page/paragraph.js';
import { type Block, centredImage, figure, inset, moved, rect, stacked, tagged } from '../../page/shapes.js';
import type { Box, Size } from '../../raster/box.js';

const DESIGN: Size = { width: 186, height: 260 };
const [TALLEST_ARTWORK, PLATE_PADDING] = [185, 5];
const [DIE_SIDE, DIE_STEP, GAP] = [13, 17, 6];

export interface Cover {
  title: string;
  subtitle: string;
  author?: string;
  /** A short introduction that has no other place. */
  blurb?: string;
  /** What the pack holds, such as "6 Mystery Pictures". */
  holds: string[];
  games: string[];
  /** What the picture and the dice vary with. */
  seed: string;
  /** The user's own, in place of `picture` and the dice. */
  image?: Bitmap;
  /** The image fills the page, and the words stand on plates over it. */
  fills?: boolean;
  picture(look: Look, area: Size): Shape[];
}

export function rowOfDice(look: Look, seed: string, width: number, y: number): Shape[] {
  const faces = createRandom(seed, 'cover dice').shuffled([1, 2, 3, 4, 5, 6]).slice(1);
  const left = (width - (faces.length - 1) * DIE_STEP - DIE_SIDE) / 2;
  return faces.flatMap((face, i) => die(face, left + i * DIE_STEP, y + (i % 2) * 3, DIE_SIDE, playfulColour(look, i)));
}

function artwork(look: Look, { image, picture, seed }: Cover, { width, height }: Size): Shape {
  if (image) return figure(look.say('pack.coverImage'), [centredImage(image, { x: 0, y: 0, width, height })]);
  const dice = rowOfDice(look, seed, width, height - DIE_SIDE - 3.5);
  return figure(look.say('pack.coverPicture'), [...picture(look, { width, height: height - DIE_SIDE / 2 }), ...dice]);
}

/** The words above the picture and those under it. `largest` is the title's size. */
function wordsOf(look: Look, width: number, cover: Cover, largest: number): { head: Block; foot: Block } {
  const { accent, muted } = look.colours;
  const { logo } = look.template;
  const centred = (tag: 'H1' | 'P', words: string | undefined, most: number, style: ParagraphStyle): Block[] => {
    if (!words?.trim()) return [];
    const centre = { leading: 1.2, ...style, align: 'centre' } as const;
    const { shapes, height } = fittedParagraph(look, words, { width, height: most }, centre);
    return [{ shapes: [tagged(tag, shapes)], height }];
  };
  const head = [
    ...centred('P', cover.games.join(' · '), 14, { size: 15, weight: 'heavy', colour: accent }),
    ...centred('H1', cover.title, largest * 0.66, { size: largest, weight: 'heading', leading: 1.12 }),
    ...centred('P', cover.subtitle, 15, { size: 17, weight: 'bold', colour: muted }),
  ];
  const foot = [
    ...centred('P', cover.blurb, 24, { size: 13 }),
    ...centred('P', cover.author, 15, { size: largest * 0.37, weight: 'heading' }),
    ...centred('P', cover.holds.join(' · '), 13, { size: 14, weight: 'heavy', colour: accent }),
    ...(logo ? [{ shapes: [centredImage(logo, { x: width / 2 - 35, y: 1, width: 70, height: 15 })], height: 16 }] : []),
  ];
  return { head: stacked(head, 1.5), foot: stacked(foot, 2) };
}

const roomIn = (look: Look, area: Size): Room =>
  roomAt(look, area, Math.min(area.width / DESIGN.width, area.height / DESIGN.height));

export function coverPanel(outer: Look, area: Size, cover: Cover): Shape[] {
  const room = roomIn(outer, area);
  const { look, width } = room;
  const { head, foot } = wordsOf(look, width, cover, 64);
  const between = Math.min(room.height - head.height - foot.height - 2 * GAP - 2, TALLEST_ARTWORK);
  const top = (room.height - head.height - foot.height - between - 2 * GAP) / 2;
  return room.place([
    moved(0, top, head.shapes),
    moved(0, top + head.height + GAP, [artwork(look, cover, { width, height: between })]),
    moved(0, top + head.height + between + 2 * GAP, foot.shapes),
  ]);
}

/** It covers all of the box, and reaches past two of its sides unless it has the same shape. */
export function fillingImage(look: Look, bitmap: Bitmap, box: Box): Shape {
  const scale = Math.max(box.width / bitmap.width, box.height / bitmap.height);
  const [width, height] = [bitmap.width * scale, bitmap.height * scale];
  const [x, y] = [box.x + (box.width - width) / 2, box.y + (box.height - height) / 2];
  return figure(look.say('pack.coverImage'), [{ kind: 'image', bitmap, x, y, width, height }]);
}

/** The words on white plates at the top and the foot, where they can be read over any picture. */
export function coverPlates(outer: Look, area: Size, cover: Cover): Shape[] {
  const room = roomIn(outer, area);
  const { look } = room;
  const wide = Math.min(room.width, DESIGN.width) - 4 * PLATE_PADDING;
  const narrow = cover.blurb ? wide : wide * 0.55;
  const [{ head }, { foot }] = [wordsOf(look, wide, cover, 46), wordsOf(look, narrow, cover, 46)];
  const plate = ({ shapes, height }: Block, width: number, y: number): Shape[] => {
    const x = (room.width - width) / 2;
    const box = inset({ x, y, width, height }, -PLATE_PADDING);
    const rim = rect(inset(box, 1.6), { stroke: look.colours.accent, lineWidth: 0.7 }, 3.6);
    return height > 0 ? [rect(box, { fill: WHITE }, 5), rim, moved(x, y, shapes)] : [];
  };
  return room.place([
    ...plate(head, wide, 2 * PLATE_PADDING),
    ...plate(foot, narrow, room.height - foot.height - PLATE_PADDING),
  ]);
}
