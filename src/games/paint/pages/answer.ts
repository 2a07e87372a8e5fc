// The answer page of a Mystery Picture: the painted picture, its name and the odds.

import { GRID } from '../../../core/mask.js';
import { doesNotFit, roomsIn } from '../../../page/fit.js';
import type { Look } from '../../../page/look/look.js';
import { FOOTNOTE_HEIGHT, MASTHEAD_HEIGHT, mastheadDrawer } from '../../../page/masthead.js';
import { type Shape, WHITE } from '../../../page/page.js';
import { paintedCells } from '../../../page/painted-mask.js';
import { fittedParagraph } from '../../../page/paragraph.js';
import { figure, lines, moved, rect, recurring, tagged } from '../../../page/shapes.js';
import { label, points } from '../../../page/text.js';
import type { Size } from '../../../raster/box.js';
import { maskOf, type Puzzle, paintNumbers, paintSpaces, playerCountsOf } from '../puzzle.js';
import { headersDrawer, twoDigits } from './number-grid.js';
import { HEADER_BAND, HINT_BAND, pictureFrame } from './picture-frame.js';
import { sheetTitle, smallPrintDrawer } from './sheet.js';

const [NAME_HEIGHT, FACTS_HEIGHT, TABLE_ROW, NOTES_HEIGHT, GAP] = [17, 7, 8, 13, 5];
const BELOW_PICTURE = NAME_HEIGHT + FACTS_HEIGHT + 3 * TABLE_ROW + NOTES_HEIGHT + 3 * GAP + FOOTNOTE_HEIGHT;
const [LARGEST_FRAME, SMALLEST_FRAME] = [150, 75];

/** The answer as a heading: `musical note` becomes `Musical note`. */
export function answerName(puzzle: Puzzle): string {
  return puzzle.answer.replace(/^\p{Ll}(?=[\p{Ll}-]+(?: |$))/u, (first) => first.toUpperCase());
}

/** Never 100 for a game that can be lost, nor 0 for one that can be won. */
export function oddsPercent(odds: number): number {
  return odds > 0 && odds < 1 ? Math.min(99, Math.max(1, Math.round(odds * 100))) : Math.round(odds * 100);
}

function oddsTable(look: Look, puzzle: Puzzle, roomWidth: number): Shape[] {
  const { accent, line } = look.colours;
  const counts = playerCountsOf(puzzle);
  const [nameWidth, column] = [42, 19];
  const width = nameWidth + counts.length * column;
  const left = (roomWidth - width) / 2;
  const chance = (odds?: number): string =>
    odds === undefined ? '–' : look.say('answer.percent', { percent: oddsPercent(odds) });
  const rows = [
    { key: 'answer.players', values: counts },
    { key: 'answer.turns', values: counts.map((players) => `${puzzle.turns[players]}`) },
    { key: 'answer.odds', values: counts.map((players) => chance(puzzle.odds[players])) },
  ];
  return [
    rect({ x: left, y: 0, width, height: TABLE_ROW }, { fill: look.tint(accent) }),
    lines(
      [0, 1, 2, 3].flatMap((i) => [left, i * TABLE_ROW, left + width, i * TABLE_ROW]),
      line,
      0.25,
    ),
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
}

function factsOf(look: Look, puzzle: Puzzle): string {
  const sums = paintNumbers(puzzle);
  const [least, most] = [Math.min(...sums), Math.max(...sums)];
  const facts = look.say('answer.facts', { spaces: sums.length, least, most, rerolls: puzzle.rerolls });
  return `${look.say(`level.${puzzle.difficulty}`)} · ${facts}`;
}

export function answerDrawer(look: Look, area: Size): (puzzle: Puzzle, number?: number) => Shape[] {
  const frameIn = (room: Size): number =>
    Math.min(LARGEST_FRAME, room.width - 10, room.height - MASTHEAD_HEIGHT - GAP - BELOW_PICTURE);
  const room = roomsIn(look, area, 'An answer page', 0.8).find((tried) => frameIn(tried) >= SMALLEST_FRAME);
  if (!room) throw doesNotFit('An answer page', area);
  const { width } = room;
  const { muted } = look.colours;
  const side = frameIn(room);
  const top = MASTHEAD_HEIGHT + GAP + Math.min(12, (room.height - MASTHEAD_HEIGHT - GAP - BELOW_PICTURE - side) / 2);
  const cell = (side - HEADER_BAND - HINT_BAND) / GRID;
  const grid = { x: (width - side) / 2 + HEADER_BAND, y: top + HEADER_BAND, cell };
  const masthead = mastheadDrawer(look, width);
  const frame = recurring(pictureFrame(look, grid));
  const headers = headersDrawer(look, grid, HEADER_BAND);
  const nameY = top + side + GAP;
  const tableY = nameY + NAME_HEIGHT + FACTS_HEIGHT + GAP / 2;
  const centred = (words: string, y: number, height: number, size: number, name = false): Shape => {
    const style = name ? ({ weight: 'heavy', leading: 1.25 } as const) : { colour: muted };
    const block = fittedParagraph(look, words, { width, height }, { ...style, size, align: 'centre' });
    return moved(0, y + (height - block.height) / 2, block.shapes);
  };
  const notesY = tableY + 3 * TABLE_ROW + GAP / 2;
  const method = recurring([centred(look.say('answer.method'), notesY, NOTES_HEIGHT / 2, 8.5)]);
  const smallPrint = smallPrintDrawer(look, room);
  const numberStyle = { size: points(cell * 0.3), weight: 'bold', colour: WHITE } as const;

  return (puzzle, number) => {
    const sums = paintSpaces(puzzle).map(({ row, column, number: sum }) =>
      label(look, twoDigits(sum), grid.x + (column + 0.5) * cell, grid.y + (row + 0.5) * cell, numberStyle),
    );
    const credit = puzzle.credit ? look.say('answer.credit', { credit: puzzle.credit }) : '';
    const above = `${look.say('paint.name')} · ${look.say('answer.heading')}`;
    return room.place([
      ...masthead({ above, title: sheetTitle(look, puzzle, number) }),
      figure(look.say('answer.picture', { answer: puzzle.answer }), [
        frame,
        ...headers(puzzle.rowHeaders, puzzle.columnHeaders),
        ...paintedCells(look, maskOf(puzzle), grid.x, grid.y, cell),
        ...sums,
      ]),
      tagged('H2', [centred(answerName(puzzle), nameY, NAME_HEIGHT, 30, true)]),
      tagged('P', [centred(factsOf(look, puzzle), nameY + NAME_HEIGHT, FACTS_HEIGHT, 10.5)]),
      tagged('P', [moved(0, tableY, oddsTable(look, puzzle, width))]),
      tagged('P', [method, centred(credit, notesY + NOTES_HEIGHT / 2, NOTES_HEIGHT / 2, 8.5)]),
      smallPrint(puzzle),
    ]);
  };
}
