// The answer page of a Mystery Picture: the painting on show, its name and the chances of winning.

import { CRAYONS, crayonAt, crayonsIn } from '../../../core/crayons.js';
import { notice } from '../../../core/notice.js';
import { singleLine } from '../../../core/text.js';
import { doesNotFit, type Room, roomsIn } from '../../../page/fit.js';
import { inkShare } from '../../../page/floors.js';
import { frameStyle } from '../../../page/frame.js';
import type { Look } from '../../../page/look/look.js';
import { isColourless } from '../../../page/look/template.js';
import { MASTHEAD_HEIGHT, mastheadDrawer } from '../../../page/masthead.js';
import { MM_PER_POINT, type Shape, WHITE } from '../../../page/page.js';
import { bordersBetween, paintedCells } from '../../../page/painted-mask.js';
import { fittedParagraph, paragraph } from '../../../page/paragraph.js';
import {
  type Block,
  figure,
  lines,
  moved,
  rect,
  recurring,
  remembered,
  square,
  stacked,
  tagged,
} from '../../../page/shapes.js';
import { label, measure, points } from '../../../page/text.js';
import type { Size } from '../../../raster/box.js';
import {
  finishedPicture,
  isForJuniors,
  isUpright,
  type PlayerCount,
  type Puzzle,
  paintNumbers,
  paintSpaces,
  type Side,
} from '../puzzle.js';
import { sharedSide, sidesOf } from '../seating.js';
import { chancesTable } from './chances.js';
import { labelPlate } from './counters.js';
import { crayonKey } from './crayon-key.js';
import { CEILING, exhibition, FLOOR } from './exhibition.js';
import { type Grid, headersDrawer, numberText } from './number-grid.js';
import { framedGrid, frameVariant, gridRuling, pictureFrame, RIM } from './picture-frame.js';
import type { Sheet } from './sheet.js';
import { levelName, sheetTitle, smallPrintDrawer, smallPrintHeight, tableName } from './sheet-heading.js';

const [NAME_HEIGHT, GAP] = [15, 3];
/** A painting that would be smaller than `SMALLEST_ON_SHOW` hangs without the gallery round it. */
const [LARGEST_FRAME, SMALLEST_ON_SHOW, SMALLEST_FRAME] = [150, 100, 75];
/** A sum on a crayon with less black in it than this is printed in ink. */
const PALE = 0.45;

/** The answer as a heading: `musical note` becomes `Musical note`. */
export function answerName(puzzle: Puzzle): string {
  return puzzle.answer.replace(/^\p{Ll}(?=[\p{Ll}-]+(?: |$))/u, (first) => first.toUpperCase());
}

/** Never 100 for a game that can be lost, nor 0 for one that can be won. */
export function oddsPercent(odds: number): number {
  return odds > 0 && odds < 1 ? Math.min(99, Math.max(1, Math.round(odds * 100))) : Math.round(odds * 100);
}

function factsOf(look: Look, puzzle: Puzzle): string {
  const sums = paintNumbers(puzzle);
  const [least, most] = [Math.min(...sums), Math.max(...sums)];
  const facts = look.say('answer.facts', { spaces: sums.length, least, most, rerolls: puzzle.rerolls });
  return [tableName(look, puzzle), levelName(look, puzzle), facts].filter(Boolean).join(' · ');
}

/** For a teacher: what each child has to paint. Nothing, outside a class. */
export function sumsByOwner(look: Look, puzzle: Puzzle): string[] {
  const { names } = puzzle;
  if (!names) return [];
  const players = names.length as PlayerCount;
  const spaces = paintSpaces(puzzle).sort((a, b) => a.number - b.number);
  const listed = (owner: string, sides: Side[]): string => {
    const sums = spaces.filter(({ side }) => sides.includes(side)).map(({ number }) => number);
    return look.say('answer.sums', { owner, sums: sums.join(', ') || '–' });
  };
  const shared = sharedSide(players);
  return [
    ...names.map((name, seat) =>
      listed(name || look.say('sheet.player', { number: seat + 1 }), sidesOf(players, seat)),
    ),
    ...(shared ? [listed(look.say('answer.sums.shared'), [shared])] : []),
  ];
}

/** The painting's label, in the middle of `width`. It is at most `widest` wide. */
export function nameBlock(look: Look, puzzle: Puzzle, width: number, widest = width - 1): Block {
  const [name, padding] = [answerName(puzzle), 6];
  if (!name) return { shapes: [], height: 0 };
  const style = { size: 26, weight: 'heading', leading: 1.2, align: 'centre' } as const;
  const inner = Math.min(widest - 2 * padding, Math.max(30, measure(look, singleLine(name), style) + 4));
  const { shapes, height } = fittedParagraph(look, name, { width: inner, height: NAME_HEIGHT - 2 }, style);
  const x = (width - inner) / 2;
  const plate = labelPlate(look, { x: x - padding, y: 0, width: inner + 2 * padding, height: NAME_HEIGHT });
  return { shapes: [...plate, tagged('H2', [moved(x, (NAME_HEIGHT - height) / 2, shapes)])], height: NAME_HEIGHT };
}

function noteBlock(look: Look, words: string, width: number, size = 8.5): Block {
  const style = { size, colour: look.colours.muted, align: 'centre', leading: 1.25 } as const;
  // A credit can be of any length, and must leave the picture its room.
  const room = { width, height: look.size(size) * MM_PER_POINT * 1.25 * 3.1 };
  const set = paragraph(look, words, width, style);
  const { shapes, height } = set.height <= room.height ? set : fittedParagraph(look, words, room, style);
  return { shapes: [tagged('P', shapes)], height };
}

export function creditBlocks(look: Look, { credit }: Puzzle, width: number): Block[] {
  return credit ? [noteBlock(look, look.say('answer.credit', { credit }), width)] : [];
}

/** Nothing, for a picture in one colour. */
export function keyBlocks(look: Look, picture: readonly string[], width: number): Block[] {
  const { shapes, height } = crayonKey(look, crayonsIn(picture), width);
  return height ? [{ shapes: [tagged('P', shapes)], height }] : [];
}

/** Each sum stands in its own square, in what reads best on that crayon. */
function sumsOn(look: Look, { x, y, cell }: Grid, puzzle: Puzzle): Shape[] {
  const style = { size: points(cell * 0.34), weight: 'bold', maxWidth: cell * 0.86 } as const;
  const onPattern = puzzle.colours && isColourless(look.colours);
  return paintSpaces(puzzle).flatMap(({ row, column, number }) => {
    const [middleX, middleY] = [x + (column + 0.5) * cell, y + (row + 0.5) * cell];
    const crayon = puzzle.colours && crayonAt(puzzle.colours, row, column);
    const isPale = onPattern || (crayon && inkShare(CRAYONS[crayon].printed) < PALE);
    const words = numberText(number, isUpright(puzzle));
    const sum = label(look, words, middleX, middleY, { ...style, colour: isPale ? look.colours.ink : WHITE });
    const [width, height] = [Math.min(cell * 0.9, sum.size * 1.6), sum.size * 1.15];
    const plate = rect({ x: middleX - width / 2, y: middleY - height / 2, width, height }, { fill: WHITE }, 0.8);
    return onPattern ? [plate, sum] : [sum];
  });
}

/** Fine lines between painted patches of one crayon. The decoys' borders would only clutter the picture. */
function seams({ x, y, cell }: Grid, { patches }: Puzzle, picture: readonly string[]): Shape[] {
  if (!patches) return [];
  const squares = patches.map((line, row) => line.map((patch, column) => ({ patch, paint: picture[row][column] })));
  const ends = bordersBetween(squares, x, y, cell, (a, b) =>
    Boolean(a && b && a.paint !== '.' && a.paint === b.paint && a.patch !== b.patch),
  );
  return ends.length > 0 ? [lines(ends, WHITE, 0.2)] : [];
}

function drawerIn(room: Room): (sheet: Sheet) => Shape[] | undefined {
  const { look, width } = room;
  const masthead = mastheadDrawer(look, width);
  const smallPrint = smallPrintDrawer(look, room);
  const method = noteBlock(look, look.say('answer.method'), width);
  const height = room.height - MASTHEAD_HEIGHT - smallPrintHeight(look, width) - 3 * GAP;
  const hasFrame = frameStyle(look) !== undefined;
  const hung = remembered((side: number) => {
    const grid = framedGrid(look, (width - side) / 2, 0, side, hasFrame ? Math.max(RIM, side * 0.042) : 0);
    return {
      grid,
      frames: remembered((variant: number) => recurring(pictureFrame(look, grid, variant))),
      ruling: remembered((headers: boolean) => recurring(gridRuling(look, grid, { patches: false, headers }))),
      headers: headersDrawer(look, grid, grid.mat),
      gallery: recurring(exhibition(look, square((width - side) / 2, CEILING, side), width)),
    };
  });
  return ({ puzzle, number }) => {
    const picture = finishedPicture(puzzle);
    const table = chancesTable(look, puzzle, width);
    const blocks = [
      ...keyBlocks(look, picture, width),
      noteBlock(look, factsOf(look, puzzle), width, 10),
      ...sumsByOwner(look, puzzle).map((sums) => noteBlock(look, sums, width, 9)),
      table,
      ...(table.hasChances ? [method] : []),
      ...creditBlocks(look, puzzle, width),
    ];
    const below = stacked(blocks, GAP * 0.6);
    const isOnShow = hasFrame && height - below.height - CEILING - FLOOR >= SMALLEST_ON_SHOW;
    const [over, under] = isOnShow ? [CEILING, FLOOR] : [0, GAP + NAME_HEIGHT];
    const side = Math.min(LARGEST_FRAME, width * (isOnShow ? 0.82 : 0.95), height - below.height - over - under);
    if (side < SMALLEST_FRAME) return undefined;
    const top = MASTHEAD_HEIGHT + GAP + Math.min(8, (height - below.height - over - side - under) / 2);
    const { grid, frames, ruling, headers, gallery } = hung(side);
    const hasHeaders = !isForJuniors(puzzle);
    const painted = [
      frames(frameVariant(puzzle, number)),
      ruling(hasHeaders),
      ...(hasHeaders ? headers(puzzle.rowHeaders, puzzle.columnHeaders) : []),
      ...paintedCells(look, picture, grid.x, grid.y, grid.cell),
      ...seams(grid, puzzle, picture),
      ...sumsOn(look, grid, puzzle),
    ];
    const above = `${look.say('paint.name')} · ${look.say('answer.heading')}`;
    return room.place([
      ...masthead({ above, title: sheetTitle(look, puzzle, number) }),
      ...(isOnShow ? [moved(0, top, [gallery])] : []),
      figure(look.say('answer.picture', { answer: puzzle.answer }), [moved(0, top + over, painted)]),
      moved(0, top + over + side + GAP, nameBlock(look, puzzle, width, isOnShow ? width * 0.55 : undefined).shapes),
      moved(0, top + over + side + under + GAP, below.shapes),
      smallPrint(puzzle),
    ]);
  };
}

export function answerDrawer(look: Look, area: Size): (sheet: Sheet) => Shape[] {
  // Under a floor on type, a larger room would only take from the picture.
  const rooms = roomsIn(look, area, notice('page.answer'), 0.8);
  const start = Math.max(0, look.template.smallestType ? rooms.findIndex((room) => room.look.floors.type > 13) : 0);
  const drawers = remembered(drawerIn);
  return (sheet) => {
    for (const room of rooms.slice(start)) {
      const shapes = drawers(room)(sheet);
      if (shapes) return shapes;
    }
    throw doesNotFit(notice('page.answer'), area);
  };
}
