// The answer page of a Mystery Picture: the painted picture, its name and the odds.

import { CRAYONS, crayonAt, crayonsIn } from '../../../core/crayons.js';
import { notice } from '../../../core/notice.js';
import { doesNotFit, type Room, roomsIn } from '../../../page/fit.js';
import { inkShare } from '../../../page/floors.js';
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
  stacked,
  tagged,
} from '../../../page/shapes.js';
import { label, measure, points } from '../../../page/text.js';
import type { Size } from '../../../raster/box.js';
import { finishedPicture, isUpright, type Puzzle, paintNumbers, paintSpaces, playerCountsOf } from '../puzzle.js';
import { statedOdds } from '../stated-odds.js';
import { crayonKey, legend } from './crayon-key.js';
import { type Grid, numberText } from './number-grid.js';
import { framedGrid, frameHeaders, pictureFrame } from './picture-frame.js';
import { sheetTitle, smallPrintDrawer, smallPrintHeight } from './sheet-heading.js';

const [NAME_HEIGHT, TABLE_ROW, GAP] = [15, 8, 4];
const [LARGEST_FRAME, SMALLEST_FRAME] = [150, 75];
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

function chanceText(look: Look, odds?: number): string {
  return odds === undefined ? '–' : look.say('answer.percent', { percent: oddsPercent(odds) });
}

/** Odds that no longer belong to the puzzle are left out. */
function oddsTable(look: Look, puzzle: Puzzle, roomWidth: number): Block {
  const { accent, line } = look.colours;
  const [counts, odds] = [playerCountsOf(puzzle), statedOdds(puzzle)];
  const rows = [
    { key: 'answer.players', values: counts },
    { key: 'answer.turns', values: counts.map((players) => `${puzzle.turns[players]}`) },
    { key: 'answer.odds', values: counts.map((players) => chanceText(look, odds[players])) },
  ].slice(0, Object.keys(odds).length > 0 ? 3 : 2);
  const column = 19;
  const longest = measure(look, look.say('answer.odds'), { size: 11, weight: 'bold' });
  const nameWidth = Math.min(Math.max(42, longest + 4), roomWidth - counts.length * column);
  const width = nameWidth + counts.length * column;
  const left = (roomWidth - width) / 2;
  const rules = [0, 1, 2, 3]
    .slice(0, rows.length + 1)
    .flatMap((i) => [left, i * TABLE_ROW, left + width, i * TABLE_ROW]);
  const shapes = [
    rect({ x: left, y: 0, width, height: TABLE_ROW }, { fill: look.tint(accent) }),
    lines(rules, line, 0.25),
    ...rows.flatMap(({ key, values }, row) => {
      const y = (row + 0.5) * TABLE_ROW;
      const style = row
        ? ({ size: 11, weight: 'bold' } as const)
        : ({ size: 11, weight: 'heavy', colour: accent } as const);
      return [
        label(look, look.say(key), left + 3, y, { ...style, align: 'left', maxWidth: nameWidth - 3 }),
        ...values.map((value, i) =>
          label(look, value, left + nameWidth + (i + 0.5) * column, y, { ...style, maxWidth: column - 1 }),
        ),
      ];
    }),
  ];
  return { shapes, height: rows.length * TABLE_ROW };
}

function factsOf(look: Look, puzzle: Puzzle): string {
  const sums = paintNumbers(puzzle);
  const [least, most] = [Math.min(...sums), Math.max(...sums)];
  const facts = look.say('answer.facts', { spaces: sums.length, least, most, rerolls: puzzle.rerolls });
  return `${look.say(`level.${puzzle.difficulty}`)} · ${facts}`;
}

export function nameBlock(look: Look, puzzle: Puzzle, width: number): Block {
  const style = { size: 30, weight: 'heavy', leading: 1.25, align: 'centre' } as const;
  const { shapes, height } = fittedParagraph(look, answerName(puzzle), { width, height: NAME_HEIGHT }, style);
  return { shapes: [tagged('H2', [moved(0, (NAME_HEIGHT - height) / 2, shapes)])], height: NAME_HEIGHT };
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
  const { shapes, height } = legend(look, crayonKey(look, crayonsIn(picture)), width);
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

function drawerIn(room: Room): (puzzle: Puzzle, number?: number) => Shape[] | undefined {
  const { look, width } = room;
  const masthead = mastheadDrawer(look, width);
  const smallPrint = smallPrintDrawer(look, room);
  const method = noteBlock(look, look.say('answer.method'), width);
  const height = room.height - MASTHEAD_HEIGHT - smallPrintHeight(look, width) - 3 * GAP;
  const framed = remembered((side: number) => {
    const grid = framedGrid((width - side) / 2, 0, side);
    return { grid, frame: recurring(pictureFrame(look, grid)), headers: frameHeaders(look, grid) };
  });
  return (puzzle, number) => {
    const picture = finishedPicture(puzzle);
    const table = oddsTable(look, puzzle, width);
    const blocks = [
      ...keyBlocks(look, picture, width),
      nameBlock(look, puzzle, width),
      noteBlock(look, factsOf(look, puzzle), width, 10.5),
      { ...table, shapes: [tagged('P', table.shapes)] },
      ...(Object.keys(statedOdds(puzzle)).length > 0 ? [method] : []),
      ...creditBlocks(look, puzzle, width),
    ];
    const below = stacked(blocks, GAP / 2);
    const side = Math.min(LARGEST_FRAME, width - 10, height - below.height);
    if (side < SMALLEST_FRAME) return undefined;
    const top = MASTHEAD_HEIGHT + GAP + Math.min(12, (height - below.height - side) / 2);
    const { grid, frame, headers } = framed(side);
    const above = `${look.say('paint.name')} · ${look.say('answer.heading')}`;
    const painted = [
      frame,
      ...headers(puzzle.rowHeaders, puzzle.columnHeaders),
      ...paintedCells(look, picture, grid.x, grid.y, grid.cell),
      ...seams(grid, puzzle, picture),
      ...sumsOn(look, grid, puzzle),
    ];
    return room.place([
      ...masthead({ above, title: sheetTitle(look, puzzle, number) }),
      figure(look.say('answer.picture', { answer: puzzle.answer }), [moved(0, top, painted)]),
      moved(0, top + side + GAP, below.shapes),
      smallPrint(puzzle),
    ]);
  };
}

export function answerDrawer(look: Look, area: Size): (puzzle: Puzzle, number?: number) => Shape[] {
  // Under a floor on type, a larger room would only take from the picture.
  const rooms = roomsIn(look, area, notice('page.answer'), 0.8);
  const start = Math.max(0, look.template.smallestType ? rooms.findIndex((room) => room.look.floors.type > 13) : 0);
  const drawers = remembered(drawerIn);
  return (puzzle, number) => {
    for (const room of rooms.slice(start)) {
      const shapes = drawers(room)(puzzle, number);
      if (shapes) return shapes;
    }
    throw doesNotFit(notice('page.answer'), area);
  };
}
