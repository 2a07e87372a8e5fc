// A Mystery Picture's answer in small, for the back of a pack.
import type { Look } from '../../../page/look/look.js';
import { thumbnail } from '../../../page/painted-mask.js';
import type { Tile } from '../../../page/tiles.js';
import { pictureOf, placeCode, type WholeMural } from '../mural.js';
import { finishedPicture, type PlayerCount, type Puzzle, paintSpaces, puzzleId, type Side } from '../puzzle.js';
import { sharedSide, sidesOf } from '../seating.js';
import { answerName } from './answer.js';
import type { Sheet } from './sheet.js';
import { muralTitle, tableName } from './sheet-heading.js';
import type { SheetLabel } from './sheet-kind.js';

/** For a teacher: what each child has to paint. */
function sumsByOwner(look: Look, puzzle: Puzzle, { names }: SheetLabel): string[] {
  const players = names.length as PlayerCount;
  const spaces = paintSpaces(puzzle).sort((a, b) => a.number - b.number);
  const listed = (owner: string, sides: Side[]): string => {
    const sums = spaces.filter(({ side }) => sides.includes(side)).map(({ number }) => number);
    return look.say('answer.sums', { owner, sums: sums.join(', ') || '–' });
  };
  const shared = sharedSide(players);
  return [
    ...names.map((name, seat) => listed(name, sidesOf(players, seat))),
    ...(shared ? [listed(look.say('answer.sums.shared'), [shared])] : []),
  ];
}

export function answerTile(look: Look, { puzzle, number, label }: Sheet): Tile {
  const id = look.say('sheet.id', { id: puzzleId(puzzle) });
  const table = label && tableName(look, label);
  return {
    draw: (side, within) => thumbnail(within, finishedPicture(puzzle), 0, 0, side),
    alt: look.say('answer.picture', { answer: puzzle.answer }),
    name: `${number}. ${answerName(puzzle)}${puzzle.tile ? ` · ${placeCode(puzzle.tile)}` : ''}`,
    notes: [id, ...(table ? [table] : []), ...(label ? sumsByOwner(look, puzzle, label) : [])],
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
