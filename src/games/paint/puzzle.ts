// A Mystery Picture: everything that is needed to print and play one.

import { type Mask, maskFrom } from '../../core/mask.js';
import { shortCode } from '../../core/random.js';
import type { RememberedOptions } from './options.js';

/** In the order in which the pen passes. */
export const SIDES = ['B', 'L', 'T', 'R'] as const;
export type Side = (typeof SIDES)[number];

export const PLAYER_COUNTS = [1, 2, 3, 4] as const;
export type PlayerCount = (typeof PLAYER_COUNTS)[number];
export type ByPlayerCount<T> = Partial<Record<PlayerCount, T>>;

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Numbers below it are paint spaces and numbers above it are decoys. It never appears itself. */
export const DIVIDING_NUMBER = 30;
/** Four rows of twelve, less two spaces of overtime. */
export const MAX_TURNS = 46;
export const MAX_REROLLS = 12;
/** The most characters of an answer, a seed or a credit. */
export const LONGEST_NOTE = 1000;
/** A puzzle with this title is printed with the title of the page's language. */
export const DEFAULT_TITLE = 'Mystery Picture';

export interface Puzzle extends RememberedOptions {
  format: 'dicepress-puzzle';
  version: 1;
  title: string;
  answer: string;
  seed: string;
  difficulty: Difficulty;
  rowHeaders: number[];
  columnHeaders: number[];
  /** Twelve rows of twelve. Only this file and the saved format look inside it. */
  numbers: number[][];
  /** Twelve strings of twelve sides: the one from which each number reads upright. */
  facing: string[];
  rerolls: number;
  /** White turn spaces, including `extraTurns`. */
  turns: ByPlayerCount<number>;
  /** The share of simulated games won within `turns`. */
  odds: ByPlayerCount<number>;
  /** Who made the picture. It is printed with the answer, never on the sheet. */
  credit?: string;
}

/** Rows and columns count from 0. */
export interface Cell {
  row: number;
  column: number;
}

export interface NumberedSquare extends Cell {
  number: number;
  /** The one from which the number reads upright. */
  side: Side;
}

export type NumberGrid = Pick<Puzzle, 'numbers' | 'facing'>;

/** Paint spaces and decoys alike, row by row. */
export function numberedSquares({ numbers, facing }: NumberGrid): NumberedSquare[] {
  const squares: NumberedSquare[] = [];
  for (let row = 0; row < numbers.length; row++) {
    for (let column = 0; column < numbers[row].length; column++) {
      squares.push({ row, column, number: numbers[row][column], side: facing[row][column] as Side });
    }
  }
  return squares;
}

/** Row by row. */
export function paintSpaces(grid: NumberGrid): NumberedSquare[] {
  return numberedSquares(grid).filter(({ number }) => number < DIVIDING_NUMBER);
}

export function maskOf(puzzle: Puzzle): Mask {
  return maskFrom((row, column) => puzzle.numbers[row][column] < DIVIDING_NUMBER);
}

/** The numbers of the paint spaces, row by row. */
export function paintNumbers(puzzle: Puzzle): number[] {
  const found: number[] = [];
  for (const row of puzzle.numbers) for (const number of row) if (number < DIVIDING_NUMBER) found.push(number);
  return found;
}

export function playerCountsOf(puzzle: Puzzle): PlayerCount[] {
  return PLAYER_COUNTS.filter((players) => puzzle.turns[players] !== undefined);
}

/** The short id that a sheet shares with its answer. */
export function puzzleId(puzzle: Puzzle): string {
  return shortCode(`${puzzle.numbers}${puzzle.facing}`, 5).toUpperCase();
}

/** The id of one puzzle, or a code for many. The first and last tell runs apart well enough, at no cost. */
export function idOfAll(puzzles: readonly Puzzle[]): string {
  if (puzzles.length === 1) return puzzleId(puzzles[0]);
  const ends = [puzzles[0], puzzles.at(-1)].map((puzzle) => puzzle && puzzleId(puzzle));
  return shortCode(`${ends} ${puzzles.length}`, 5).toUpperCase();
}
