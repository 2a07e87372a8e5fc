// Finds the murals among puzzles, and puts their pictures together again.
import { joinedTiles, type Tiles } from '../../core/mask.js';
import { range } from '../../page/shapes.js';
import { finishedPicture, type Puzzle, type Tile } from './puzzle.js';

export type TilePuzzle = Puzzle & { tile: Tile };

/** The sheets of one mural that are at hand. */
export interface MuralSheets extends Tiles {
  /** Row by row, with a gap for each that is missing. */
  sheets: (TilePuzzle | undefined)[];
}

/** A letter for the row and a number for the column, as in B3. */
export function placeCode({ row, column }: Pick<Tile, 'row' | 'column'>): string {
  return `${String.fromCharCode(64 + row)}${column}`;
}

/** Row by row. */
export function placesOf({ rows, columns }: Tiles): Tile[] {
  return range(rows * columns).map((i) => ({
    row: Math.floor(i / columns) + 1,
    column: (i % columns) + 1,
    rows,
    columns,
  }));
}

/**
 * The sheets of a mural share their answer and size, but not their seed once they have had fresh numbers.
 * A second sheet for one place starts another mural.
 */
export function muralsIn(puzzles: readonly Puzzle[]): MuralSheets[] {
  const murals: MuralSheets[] = [];
  const latest = new Map<string, MuralSheets>();
  for (const puzzle of puzzles) {
    if (!puzzle.tile) continue;
    const { row, column, rows, columns } = puzzle.tile;
    const [key, at] = [JSON.stringify([puzzle.answer, rows, columns]), (row - 1) * columns + column - 1];
    let mural = latest.get(key);
    if (!mural || mural.sheets[at]) {
      mural = { rows, columns, sheets: Array(rows * columns).fill(undefined) };
      murals.push(mural);
      latest.set(key, mural);
    }
    mural.sheets[at] = puzzle as TilePuzzle;
  }
  return murals;
}

/** The place codes of the sheets that it lacks. */
export function missingFrom(mural: MuralSheets): string[] {
  return placesOf(mural).flatMap((place, i) => (mural.sheets[i] ? [] : placeCode(place)));
}

export interface WholeMural extends Tiles {
  sheets: TilePuzzle[];
}

export function wholeMuralsIn(puzzles: readonly Puzzle[]): WholeMural[] {
  return muralsIn(puzzles).filter((mural): mural is WholeMural => mural.sheets.every(Boolean));
}

/** The finished picture: its colours, or else its mask. */
export function pictureOf({ rows, columns, sheets }: WholeMural): string[] {
  const tiles = sheets.map(finishedPicture);
  return joinedTiles(range(rows).map((row) => tiles.slice(row * columns, (row + 1) * columns)));
}
