// Fits a sprite that is a little too large on one sheet. Shrinking all of it evenly would blend its eyes away, so whole
// rows and columns are taken out instead: those that most nearly repeat their neighbours.
import { maskOfColours } from '../../core/crayons.js';
import { countSpaces, GRID } from '../../core/mask.js';
import { pixelsIn, regionsOf } from '../../raster/regions.js';
import { shareOf } from '../../raster/statistics.js';
import { stencilFrom } from '../../raster/stencil.js';

type Cells = readonly string[];

/** For a part that would be gone altogether, such as an eye or a mouth. A stroke that only thins costs less than 1. */
const LOST_PART = 12;
/** For each cell whose removal joins two parts, or cuts a line. */
const LOST_LINE = 2;

/** The share of cells that match their mirror image in a sprite that faces front. */
const MIRRORED = 0.9;

const turned = (cells: Cells): string[] => [...cells[0]].map((_, x) => cells.map((row) => row[x]).join(''));
const without = (cells: Cells, rows: number[]): string[] => cells.filter((_, y) => !rows.includes(y));

function lossOf(cells: Cells, rows: number[]): number {
  const width = cells[0].length;
  let loss = 0;
  for (const sign of new Set(cells.join(''))) {
    for (const part of regionsOf(
      stencilFrom(width, cells.length, (x, y) => cells[y][x] === sign),
      'sides',
    )) {
      if (pixelsIn(part).every((cell) => rows.includes(Math.floor(cell / width)))) loss += LOST_PART;
    }
  }
  for (const column of turned(cells)) {
    for (const { 0: run, index } of column.matchAll(/(.)\1*/g)) {
      const taken = rows.filter((y) => y >= index && y < index + run.length).length;
      loss += taken === run.length ? LOST_LINE : (taken / run.length) ** 2;
    }
  }
  return loss / rows.length;
}

/** A sprite that mirrors stays so: its rows go in pairs, or from its middle. */
function lessOneRow(cells: Cells): string[] {
  const last = cells.length - 1;
  const matches = cells.flatMap((row, y) => [...row].map((sign, x) => sign === cells[last - y][x]));
  const mirrors = shareOf(matches, Boolean) > MIRRORED;
  const ways = cells.map((_, y) => (mirrors && Math.abs(last - 2 * y) > 1 ? [y, last - y] : [y]));
  const losses = ways.map((rows) => lossOf(cells, rows));
  return without(cells, ways[losses.indexOf(Math.min(...losses))]);
}

/** Takes a mask or its colours, without margins. */
export function squeezed(sprite: Cells, maxSpaces = GRID * GRID): Cells {
  let cells = sprite;
  while (Math.max(cells.length, cells[0].length) > GRID || countSpaces(maskOfColours(cells)) > maxSpaces) {
    cells = cells.length >= cells[0].length ? lessOneRow(cells) : turned(lessOneRow(turned(cells)));
  }
  return cells;
}
