// Names the patches of an edited puzzle that break the rules.

import type { Crayon } from '../../../core/crayons.js';
import { GRID } from '../../../core/mask.js';
import { type Clause, clauses, type Notice, notice } from '../../../core/notice.js';
import { type Cell, largestPatchOf, NO_SIDE, type Puzzle, SIDES, squaresByPatch } from '../puzzle.js';
import { cellName } from '../spaces.js';
import { columnOf, rowOf, SQUARES } from './cut.js';
import { regionsOf } from './fewest.js';

const MOST_NAMED = 3;

function named(cells: readonly Cell[]): Clause {
  const names = [
    ...cells.slice(0, MOST_NAMED).map(cellName),
    ...(cells.length > MOST_NAMED ? [notice('and-more')] : []),
  ];
  return names.reduce<Clause>((a, b) => (a ? notice('semicolon', { a, b }) : b), '');
}

/** The first square of each piece. */
function piecesOf(cells: readonly Cell[]): Cell[] {
  const zones = new Uint8Array(SQUARES);
  for (const { row, column } of cells) zones[row * GRID + column] = 1;
  return regionsOf(zones)
    .map((squares) => Math.min(...squares))
    .sort((a, b) => a - b)
    .map((square) => ({ row: rowOf(square), column: columnOf(square) }));
}

function faultsOf({ numbers, facing, colours }: Puzzle, largest: number, cells: readonly Cell[]): Notice[] {
  const pieces = cells.length > 1 ? piecesOf(cells) : cells;
  const numbered = cells.filter(({ row, column }) => numbers[row][column] !== null);
  const unturned = numbered.filter(({ row, column }) => facing[row][column] === NO_SIDE);
  const crayons = [...new Set(cells.map(({ row, column }) => colours?.[row][column] as Crayon))];
  return [
    pieces.length > 1 && notice('patch-in-pieces', { count: pieces.length, squares: named(pieces) }),
    cells.length > largest && notice('patch-too-large', { count: cells.length, most: largest }),
    numbered.length === 0 && notice('patch-unnumbered'),
    numbered.length > 1 && notice('patch-overnumbered', { count: numbered.length, squares: named(numbered) }),
    unturned.length > 0 && notice('patch-unturned', { squares: named(unturned), sides: clauses(SIDES, 'or') }),
    crayons.length > 1 &&
      notice('patch-of-crayons', {
        crayons: clauses(
          crayons.map((crayon) => notice(`crayon.${crayon}`)),
          'and',
        ),
      }),
  ].filter((fault) => fault !== false);
}

/** Whether each number's patch, spread from it in its crayon, covers the grid. It spares a sound puzzle the search. */
function areSound({ numbers, facing, colours }: Puzzle, largest: number, patches: readonly number[][]): boolean {
  const reached = new Array<boolean>(SQUARES).fill(false);
  const spread = (row: number, column: number, patch: number, crayon?: string): number => {
    if (row < 0 || row >= GRID || column < 0 || column >= GRID || reached[row * GRID + column]) return 0;
    if (patches[row][column] !== patch || colours?.[row][column] !== crayon) return 0;
    reached[row * GRID + column] = true;
    const down = spread(row - 1, column, patch, crayon) + spread(row + 1, column, patch, crayon);
    return 1 + down + spread(row, column - 1, patch, crayon) + spread(row, column + 1, patch, crayon);
  };
  const numbered = new Set<number>();
  for (let row = 0; row < GRID; row++) {
    for (let column = 0; column < GRID; column++) {
      if (numbers[row][column] === null) continue;
      const patch = patches[row][column];
      if (numbered.has(patch) || facing[row][column] === NO_SIDE) return false;
      if (spread(row, column, patch, colours?.[row][column]) > largest) return false;
      numbered.add(patch);
    }
  }
  return !reached.includes(false);
}

export function brokenPatches(puzzle: Puzzle): Notice[] {
  const largest = largestPatchOf(puzzle);
  if (!puzzle.patches || areSound(puzzle, largest, puzzle.patches)) return [];
  return [...squaresByPatch(puzzle)].flatMap(([patch, cells]) =>
    faultsOf(puzzle, largest, cells).map((fault) =>
      notice('broken-rule.patch', { patch, square: cellName(cells[0]), fault }),
    ),
  );
}
