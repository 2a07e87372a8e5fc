// The cover of a pack, which is the title page of a book.

import type { Bitmap } from '../../core/images.js';
import { createRandom } from '../../core/random.js';
import type { PrintedGame } from '../../games/printed-game.js';
import { die, playfulColour } from '../../page/dice.js';
import { roomAt } from '../../page/fit.js';
import type { Look } from '../../page/look/look.js';
import type { Shape } from '../../page/page.js';
import { fittedParagraph, type ParagraphStyle } from '../../page/paragraph.js';
import { type Block, centredImage, figure, moved, stacked, tagged } from '../../page/shapes.js';
import type { Size } from '../../raster/box.js';

const DESIGN: Size = { width: 186, height: 260 };
const [LARGEST_PICTURE, DIE_SIDE, DIE_STEP, DICE_HEIGHT, GAP] = [150, 15, 20, 24, 7];

export interface Cover {
  title: string;
  subtitle: string;
  author?: string;
  /** What the pack holds, such as "6 Mystery Pictures". */
  holds: string[];
  games: string[];
  /** What the picture and the dice vary with. */
  seed: string;
  /** The user's own, in place of `picture` and the dice. */
  image?: Bitmap;
  picture?: PrintedGame<unknown>['coverPicture'];
}

export function rowOfDice(look: Look, seed: string, width: number, y: number): Shape[] {
  const faces = createRandom(seed, 'cover dice').shuffled([1, 2, 3, 4, 5, 6]).slice(1);
  const left = (width - (faces.length - 1) * DIE_STEP - DIE_SIDE) / 2;
  return faces.flatMap((face, i) => die(face, left + i * DIE_STEP, y + (i % 2) * 3, DIE_SIDE, playfulColour(look, i)));
}

function artwork(look: Look, { image, picture, seed }: Cover, { width, height }: Size): Shape {
  if (image) return figure(look.say('pack.coverImage'), [centredImage(image, { x: 0, y: 0, width, height })]);
  const side = Math.min(LARGEST_PICTURE, height - DICE_HEIGHT);
  const top = (height - side - DICE_HEIGHT) / 2;
  return figure(look.say('pack.coverPicture'), [
    ...(picture?.(look, (width - side) / 2, top, side, seed) ?? []),
    ...rowOfDice(look, seed, width, top + side + 6),
  ]);
}

export function coverPanel(outer: Look, area: Size, cover: Cover): Shape[] {
  const room = roomAt(outer, area, Math.min(area.width / DESIGN.width, area.height / DESIGN.height));
  const { look, width } = room;
  const { accent, muted } = look.colours;
  const { logo } = look.template;
  const centred = (tag: 'H1' | 'P', words: string | undefined, most: number, style: ParagraphStyle): Block[] => {
    if (!words?.trim()) return [];
    const centre = { leading: 1.2, ...style, align: 'centre' } as const;
    const { shapes, height } = fittedParagraph(look, words, { width, height: most }, centre);
    return [{ shapes: [tagged(tag, shapes)], height }];
  };
  const head = stacked(
    [
      ...centred('P', cover.games.join(' · '), 14, { size: 15, weight: 'heavy', colour: accent }),
      ...centred('H1', cover.title, 42, { size: 64, weight: 'heavy', leading: 1.12 }),
      ...centred('P', cover.subtitle, 15, { size: 17, weight: 'bold', colour: muted }),
    ],
    1.5,
  );
  const foot = stacked(
    [
      ...centred('P', cover.author, 15, { size: 24, weight: 'heavy' }),
      ...centred('P', cover.holds.join(' · '), 13, { size: 14, weight: 'heavy', colour: accent }),
      ...(logo
        ? [{ shapes: [centredImage(logo, { x: width / 2 - 35, y: 1, width: 70, height: 15 })], height: 16 }]
        : []),
    ],
    2,
  );
  const between = Math.min(room.height - head.height - foot.height - 2 * GAP - 2, LARGEST_PICTURE + DICE_HEIGHT);
  const top = (room.height - head.height - foot.height - between - 2 * GAP) / 2;
  return room.place([
    moved(0, top, head.shapes),
    moved(0, top + head.height + GAP, [artwork(look, cover, { width, height: between })]),
    moved(0, top + head.height + between + 2 * GAP, foot.shapes),
  ]);
}
