// What a mural's sheet has beyond any other: a line to cut along, and its place, written where it survives the cutting.
import { CRAYONS, crayonAt } from '../../../core/crayons.js';
import { GRID } from '../../../core/mask.js';
import { inkShare } from '../../../page/floors.js';
import type { Look } from '../../../page/look/look.js';
import { type Shape, WHITE } from '../../../page/page.js';
import { paragraph } from '../../../page/paragraph.js';
import { type Block, circle, lines, range, rect } from '../../../page/shapes.js';
import { label, points } from '../../../page/text.js';
import { placeCode, type TilePuzzle } from '../mural.js';
import { type Cell, finishedPicture, NO_SIDE } from '../puzzle.js';
import type { Grid } from './number-grid.js';
import { type FramedGrid, gridBox } from './picture-frame.js';

const DASHES_A_CELL = 3;

/** It takes the place of the grid's outline, so that the pieces meet with no edge between them. */
export function cutLine(look: Look, grid: FramedGrid): Shape[] {
  const box = gridBox(grid);
  const [right, bottom, step] = [box.x + box.width, box.y + box.height, grid.cell / DASHES_A_CELL];
  const dashes = range(GRID * DASHES_A_CELL).flatMap((i) => {
    const [from, to] = [(i + 0.22) * step, (i + 0.78) * step];
    return [
      ...[box.y, bottom].flatMap((y) => [box.x + from, y, box.x + to, y]),
      ...[box.x, right].flatMap((x) => [x, box.y + from, x, box.y + to]),
    ];
  });
  // Scissors on the mat, that open along the bottom edge.
  const [x, y, colour] = [right - 4.5, bottom + grid.mat / 2, look.colours.ink];
  const scissors = [1, -1].flatMap((up) => [
    lines([x - 2.3, y + up * 1.1, x + 1.5, y - up * 0.75], colour, 0.45),
    circle(x + 2.25, y - up * 1.15, 0.8, { stroke: colour, lineWidth: 0.4 }),
  ]);
  return [rect(box, { stroke: WHITE, lineWidth: 0.9 }), lines(dashes, look.colours.ink, 0.6), ...scissors];
}

/** The first square that has no number and stays bare. On a full sheet, it is the one under the palest crayon. */
function squareForCode(puzzle: TilePuzzle): Cell {
  const picture = finishedPicture(puzzle);
  const hiding = ({ row, column }: Cell): number => {
    if (puzzle.facing[row][column] !== NO_SIDE) return Infinity;
    const crayon = crayonAt(picture, row, column);
    return crayon ? inkShare(CRAYONS[crayon].printed) : Number(picture[row][column] !== '.');
  };
  return range(GRID * GRID)
    .map((i) => ({ row: Math.floor(i / GRID), column: i % GRID }))
    .reduce((best, square) => (hiding(square) < hiding(best) ? square : best));
}

/** Under an arrow that points to the top. */
export function placeMark(look: Look, code: string, x: number, y: number, size: number): Shape[] {
  const colour = look.colours.accent;
  const style = { size: points(size * 0.36), weight: 'heavy', colour, maxWidth: size * 0.86 } as const;
  const arrow = [0, -0.34, 0.21, -0.17, -0.21, -0.17].map((at, i) => (i % 2 ? y : x) + at * size);
  return [{ kind: 'polygon', points: arrow, fill: colour }, label(look, code, x, y + size * 0.11, style)];
}

export function placeInGrid(look: Look, { x, y, cell }: Grid, puzzle: TilePuzzle): Shape[] {
  const { row, column } = squareForCode(puzzle);
  return placeMark(look, placeCode(puzzle.tile), x + (column + 0.5) * cell, y + (row + 0.5) * cell, cell);
}

export function cuttingNote(look: Look, width: number, place: string): Block {
  const style = { size: 9, weight: 'bold', colour: look.colours.muted, align: 'centre', leading: 1.2 } as const;
  return paragraph(look, look.say('mural.cut', { place }), width, style);
}
