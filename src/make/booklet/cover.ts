// The cover of a pack.

import { die, playfulColour } from '../../page/dice.js';
import { roomAt } from '../../page/fit.js';
import type { Look } from '../../page/look/look.js';
import type { Shape } from '../../page/page.js';
import { fittedParagraph, type ParagraphStyle } from '../../page/paragraph.js';
import { centredImage, figure, moved, tagged } from '../../page/shapes.js';
import type { Size } from '../../raster/box.js';

const DESIGN: Size = { width: 186, height: 260 };
const [FRAME, DIE_SIDE, DIE_STEP] = [128, 17, 22];
const FACES = [5, 2, 6, 3, 4];

export interface Cover {
  title: string;
  subtitle: string;
  /** What the pack holds, such as "6 Mystery Pictures". */
  holds: string[];
  games: string[];
  /** Draws within a square. */
  picture?(look: Look, x: number, y: number, side: number): Shape[];
}

export function coverPanel(look: Look, area: Size, { title, subtitle, holds, games, picture }: Cover): Shape[] {
  const room = roomAt(look, area, Math.min(area.width / DESIGN.width, area.height / DESIGN.height));
  const { accent, muted } = look.colours;
  const { logo } = look.template;
  const { width } = room;
  const top = (room.height - DESIGN.height) / 2 + (logo ? 0 : 7);
  const centred = (words: string, y: number, height: number, style: ParagraphStyle): Shape[] => {
    const block = fittedParagraph(look, words, { width, height }, { ...style, align: 'centre' });
    return [moved(0, top + y + (height - block.height) / 2, block.shapes)];
  };
  const diceLeft = (width - (FACES.length - 1) * DIE_STEP - DIE_SIDE) / 2;
  const dice = FACES.flatMap((face, i) =>
    die(face, diceLeft + i * DIE_STEP, top + 203 + (i % 2) * 3, DIE_SIDE, playfulColour(look, i)),
  );
  return room.place([
    tagged('P', centred(games.join(' · '), 0, 9, { size: 15, weight: 'heavy', colour: accent })),
    tagged('H1', centred(title, 9, 38, { size: 64, weight: 'heavy', leading: 1.15 })),
    tagged('P', centred(subtitle, 47, 14, { size: 16, weight: 'bold', colour: muted })),
    figure(look.say('pack.coverPicture'), [...(picture?.(look, (width - FRAME) / 2, top + 67, FRAME) ?? []), ...dice]),
    tagged('P', centred(holds.join(' · '), 229, 11, { size: 14, weight: 'heavy', colour: accent })),
    ...(logo ? [centredImage(logo, { x: width / 2 - 35, y: top + 242, width: 70, height: 18 })] : []),
  ]);
}
