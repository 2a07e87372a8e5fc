// A Mystery Picture: everything that is needed to print and play one.

import { GRID, type Mask, maskFrom } from '../../core/mask.js';
import { shortCode } from '../../core/random.js';

/** In the order in which the pen passes. */
export const SIDES = ['B', 'L', 'T', 'R'] as const;
export type Side = (typeof SIDES)[number];

export const PLAYER_COUNTS = [1, 2, 3, 4] as const;
export type PlayerCount = (typeof PLAYER_COUNTS)[number];
export type ByPlayerCount<T> = Partial<Record<PlayerCount, T>>;

/** The easiest first. */
export const DIFFICULTIES = ['junior', 'easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const REFERENCE_PLAYERS = ['steady', 'casual'] as const;
export type ReferencePlayer = (typeof REFERENCE_PLAYERS)[number];

/** How many are rolled: by everyone, or by each seat. */
export type Dice = number | readonly number[];
/** The scores for two stars, and for three. A win is one. */
export type Stars = readonly [two: number, three: number];

/** Numbers below it are paint spaces and numbers above it are decoys. It never appears itself. */
export const DIVIDING_NUMBER = 30;
/** Four rows of twelve, less two spaces of overtime. */
export const MAX_TURNS = 46;
export const MAX_REROLLS = 12;
/** The most characters of an answer, a seed or a credit. */
export const LONGEST_NOTE = 1000;
export const LONGEST_CLUE = 160;
/** In squares. */
export const LARGEST_PATCH = { usual: 6, mural: 8, junior: 12 } as const;
/** A puzzle with this title is printed with the title of the page's language. */
export const DEFAULT_TITLE = 'Mystery Picture';

/** The options that a puzzle was made with, where they are not the usual ones. */
export interface RememberedOptions {
  /** Only in puzzles of earlier releases: a game of five dice, laid out for a young child. */
  junior?: boolean;
  upright?: boolean;
  extraTurns?: number;
  numbering?: 'auto' | 'classic' | 'tuned';
  minNumber?: number;
  maxNumber?: number;
  /** The options `turns` and `odds`, whose names are taken. */
  mostTurns?: number;
  aimedOdds?: number;
  /** Its headers were given, not chosen. */
  ownHeaders?: boolean;
}

export interface Puzzle extends RememberedOptions {
  format: 'dicepress-puzzle';
  /** 3 if it has `dice` or `seats`, or else 2 if it has `patches` or `colours`. */
  version: 1 | 2 | 3;
  title: string;
  /** A line for the players, under the title. */
  clue?: string;
  answer: string;
  seed: string;
  /** With `seats`, the easiest of them. */
  difficulty: Difficulty;
  /** A level for each player, as the pen passes. */
  seats?: readonly Difficulty[];
  /** Five if left out. `diceAt` reads it. */
  dice?: Dice;
  /** In a class set: the children by seat, and their table. */
  names?: readonly string[];
  table?: string;
  /** Of a sheet that was saved from a pack: its number there, and the theme whose frame it had. */
  number?: number;
  frame?: string;
  rowHeaders: number[];
  columnHeaders: number[];
  /** Twelve rows of twelve. Squares with the same entry form a patch. Without it, each square is one. */
  patches?: number[][];
  /** Twelve rows of twelve. With `patches`, squares that hold no number have `null`. */
  numbers: (number | null)[][];
  /** Twelve strings of twelve sides: the one from which each number reads upright, or `.` where there is none. */
  facing: string[];
  /** Twelve strings of twelve crayon letters, decoys included. */
  colours?: string[];
  /** Its place in a mural. */
  tile?: Tile;
  rerolls: number;
  /** White turn spaces, including `extraTurns`. */
  turns: ByPlayerCount<number>;
  /** Whose games `odds` counts. `playerOf` reads it. */
  player?: ReferencePlayer;
  /** The share of simulated games won within `turns`. */
  odds: ByPlayerCount<number>;
  /** The same for the other reference player. */
  otherOdds?: ByPlayerCount<number>;
  stars?: Stars;
  /** A code of the game that `odds` were measured on, by which a later edit shows. */
  measured?: string;
  /** Who made the picture. It is printed with the answer, never on the sheet. */
  credit?: string;
}

/** All count from 1. */
export interface Tile {
  row: number;
  column: number;
  rows: number;
  columns: number;
}

/** Rows and columns count from 0. */
export interface Cell {
  row: number;
  column: number;
}

export const isSameCell = (one: Cell, other: Cell): boolean => one.row === other.row && one.column === other.column;

export interface NumberedSquare extends Cell {
  number: number;
  /** The one from which the number reads upright. */
  side: Side;
}

export type NumberGrid = Pick<Puzzle, 'patches' | 'numbers' | 'facing'>;

/** In `facing`, for a square without a number. */
export const NO_SIDE = '.';

export function versionFor(keys: Pick<Puzzle, 'patches' | 'colours' | 'dice' | 'seats'>): Puzzle['version'] {
  return keys.dice || keys.seats ? 3 : keys.patches || keys.colours ? 2 : 1;
}

export function otherPlayer(player: ReferencePlayer): ReferencePlayer {
  return player === 'steady' ? 'casual' : 'steady';
}

/** Whether juniors alone play it. Such a sheet has few numbers, and prints no headers and no score. */
export function isForJuniors({ difficulty, seats = [difficulty] }: Pick<Puzzle, 'difficulty' | 'seats'>): boolean {
  return seats.every((level) => level === 'junior');
}

export function largestPatchOf(sheet: Pick<Puzzle, 'difficulty' | 'seats' | 'tile'>): number {
  return LARGEST_PATCH[isForJuniors(sheet) ? 'junior' : sheet.tile ? 'mural' : 'usual'];
}

/** The same for all the squares of a patch, and for no others. */
export function patchAt({ patches }: NumberGrid, row: number, column: number): number {
  return patches ? patches[row][column] : row * GRID + column;
}

/** The squares of each patch, row by row, under what `patchAt` gives for them. */
export function squaresByPatch(grid: NumberGrid): Map<number, Cell[]> {
  const byPatch = new Map<number, Cell[]>();
  for (let row = 0; row < grid.numbers.length; row++) {
    for (let column = 0; column < grid.numbers[row].length; column++) {
      const patch = patchAt(grid, row, column);
      if (!byPatch.get(patch)?.push({ row, column })) byPatch.set(patch, [{ row, column }]);
    }
  }
  return byPatch;
}

/** The squares that are painted together with this one, itself included. */
export function squaresOf(grid: NumberGrid, { row, column }: Cell): Cell[] {
  return squaresByPatch(grid).get(patchAt(grid, row, column)) ?? [];
}

/** Paint spaces and decoys alike, row by row. */
export function numberedSquares({ numbers, facing }: NumberGrid): NumberedSquare[] {
  const squares: NumberedSquare[] = [];
  for (let row = 0; row < numbers.length; row++) {
    for (let column = 0; column < numbers[row].length; column++) {
      const number = numbers[row][column];
      if (number !== null) squares.push({ row, column, number, side: facing[row][column] as Side });
    }
  }
  return squares;
}

/** Row by row. */
export function paintSpaces(grid: NumberGrid): NumberedSquare[] {
  return numberedSquares(grid).filter(({ number }) => number < DIVIDING_NUMBER);
}

export function maskOf(puzzle: Puzzle): Mask {
  const painted = new Set(paintSpaces(puzzle).map(({ row, column }) => patchAt(puzzle, row, column)));
  return maskFrom((row, column) => painted.has(patchAt(puzzle, row, column)));
}

/** The painted picture: strings like those of its mask, with a crayon letter for each `#`. */
export function colouredMaskOf(puzzle: Puzzle): string[] | undefined {
  const { colours } = puzzle;
  return colours && maskOf(puzzle).map((line, row) => line.replace(/#/g, (_, column) => colours[row][column]));
}

/** In its colours, or else as its mask. */
export function finishedPicture(puzzle: Puzzle): Mask {
  return colouredMaskOf(puzzle) ?? maskOf(puzzle);
}

/** Whether every number is printed upright, with a mark for its owner, as it is by default wherever a junior plays. */
export function isUpright({ upright, junior, difficulty }: Pick<Puzzle, 'upright' | 'junior' | 'difficulty'>): boolean {
  return upright ?? (junior || difficulty === 'junior');
}

/** The numbers of the paint spaces, row by row. */
export function paintNumbers(puzzle: Puzzle): number[] {
  const found: number[] = [];
  for (const row of puzzle.numbers) {
    for (const number of row) if (number !== null && number < DIVIDING_NUMBER) found.push(number);
  }
  return found;
}

export function playerCountsOf(puzzle: Puzzle): PlayerCount[] {
  return PLAYER_COUNTS.filter((players) => puzzle.turns[players] !== undefined);
}

/** What its chances are drawn from. The sheets of a mural share their seed, but not their dice. */
export function ownSeed({ seed, tile }: Pick<Puzzle, 'seed' | 'tile'>): string {
  return tile ? shortCode(`${seed} ${tile.row} ${tile.column}`, 8) : seed;
}

/** The short id that a sheet shares with its answer. */
export function puzzleId(puzzle: Puzzle): string {
  // Joining lists that hold null takes twice as long.
  let numbers = '';
  for (const row of puzzle.numbers) for (const number of row) numbers += number === null ? ',' : `,${number}`;
  return shortCode(`${numbers.slice(1)}${puzzle.facing}`, 5).toUpperCase();
}

/** Empty, unless they all have the same. */
export const sharedFrame = (puzzles: readonly Puzzle[]): string =>
  (puzzles.every(({ frame }) => frame === puzzles[0].frame) && puzzles[0]?.frame) || '';

/** The id of one puzzle, or a code for many. The first and last tell runs apart well enough, at no cost. */
export function idOfAll(puzzles: readonly Puzzle[]): string {
  if (puzzles.length === 1) return puzzleId(puzzles[0]);
  const ends = [puzzles[0], puzzles.at(-1)].map((puzzle) => puzzle && puzzleId(puzzle));
  return shortCode(`${ends} ${puzzles.length}`, 5).toUpperCase();
}
