// Names the patches of an edited puzzle that break the rules.
import { CRAYONS, type Crayon } from '../../../core/crayons.js';
import { GRID } from '../../../core/mask.js';
import { listOf } from '../../../core/suggest.js';
import { type Cell, NO_SIDE, type Puzzle, SIDES, squaresByPatch } from '../puzzle.js';
import { cellName } from '../spaces.js';
import { columnOf, LARGEST_MURAL_PATCH, LARGEST_PATCH, rowOf, SQUARES } from './cut.js';
import { regionsOf } from './fewest.js';

const MOST_NAMED = 3;

function named(cells: readonly Cell[]): string {
  return `${cells.slice(0, MOST_NAMED).map(cellName).join('; ')}${cells.length > MOST_NAMED ? '; and more' : ''}`;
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

function faultsOf({ numbers, facing, colours, tile }: Puzzle, cells: readonly Cell[]): string[] {
  const largest = tile ? LARGEST_MURAL_PATCH : LARGEST_PATCH;
  const pieces = cells.length > 1 ? piecesOf(cells) : cells;
  const numbered = cells.filter(({ row, column }) => numbers[row][column] !== null);
  const unturned = numbered.filter(({ row, column }) => facing[row][column] === NO_SIDE);
  const crayons = [...new Set(cells.map(({ row, column }) => colours?.[row][column] as Crayon))];
  return [
    pieces.length > 1 &&
      `is in ${pieces.length} pieces (${named(pieces)}); join them side to side, or make each a patch.`,
    cells.length > largest && `has ${cells.length} squares, and the most is ${largest}; split it.`,
    numbered.length === 0 && 'has no number; give one of its squares a number and a side.',
    numbered.length > 1 && `has ${numbered.length} numbers (${named(numbered)}); keep one, and make the rest null.`,
    unturned.length > 0 && `has a number that faces no side (${named(unturned)}); write ${listOf(SIDES)} in "facing".`,
    crayons.length > 1 &&
      `is ${listOf(
        crayons.map((crayon) => CRAYONS[crayon].name),
        'and',
      )}; give all its squares one crayon.`,
  ].filter((fault) => fault !== false);
}

export function brokenPatches(puzzle: Puzzle): string[] {
  if (!puzzle.patches) return [];
  return [...squaresByPatch(puzzle)].flatMap(([patch, cells]) =>
    faultsOf(puzzle, cells).map((fault) => `patch ${patch}, at ${cellName(cells[0])}, ${fault}`),
  );
}
