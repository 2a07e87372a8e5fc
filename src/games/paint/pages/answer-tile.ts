// A Mystery Picture's answer in small, for the back of a pack.
import { frameAround } from '../../../page/frame.js';
import type { Look } from '../../../page/look/look.js';
import type { Shape } from '../../../page/page.js';
import { thumbnail } from '../../../page/painted-mask.js';
import { recurring, remembered, square } from '../../../page/shapes.js';
import type { Tile } from '../../../page/tiles.js';
import { pictureOf, placeCode, type WholeMural } from '../mural.js';
import { finishedPicture, puzzleId } from '../puzzle.js';
import { answerName, sumsByOwner } from './answer.js';
import { frameVariant } from './picture-frame.js';
import type { Sheet } from './sheet.js';
import { muralTitle, tableName } from './sheet-heading.js';

const frames = new WeakMap<Look, (side: number) => (variant: number) => Shape[]>();

/** Thousands of tiles have the same few. */
function framesFor(look: Look): (side: number) => (variant: number) => Shape[] {
  const drawer =
    frames.get(look) ??
    remembered((side: number) =>
      remembered((variant: number) => frameAround(look, square(0.2, 0.2, side - 0.4), side * 0.055, variant)),
    );
  frames.set(look, drawer);
  return drawer;
}

export function answerTile(look: Look, { puzzle, number }: Sheet): Tile {
  const table = tableName(look, puzzle);
  return {
    draw(side, within) {
      const frame = framesFor(within)(side)(frameVariant(puzzle, number));
      const margin = frame.length > 0 ? side * 0.125 : 0;
      return [recurring(frame), ...thumbnail(within, finishedPicture(puzzle), margin, margin, side - 2 * margin)];
    },
    alt: look.say('answer.picture', { answer: puzzle.answer }),
    name: `${number}. ${answerName(puzzle)}${puzzle.tile ? ` · ${placeCode(puzzle.tile)}` : ''}`,
    notes: [look.say('sheet.id', { id: puzzleId(puzzle) }), ...(table ? [table] : []), ...sumsByOwner(look, puzzle)],
  };
}

export function muralAnswerTile(look: Look, mural: WholeMural): Tile {
  const { rows, columns, sheets } = mural;
  const margin = (side: number, count: number): number => (side * (1 - count / Math.max(rows, columns))) / 2;
  return {
    draw: (side, within) => thumbnail(within, pictureOf(mural), margin(side, columns), margin(side, rows), side),
    alt: look.say('answer.picture', { answer: sheets[0].answer }),
    name: answerName(sheets[0]),
    notes: [muralTitle(look, sheets[0])],
  };
}
