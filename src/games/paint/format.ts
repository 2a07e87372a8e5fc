// Reads a puzzle from parsed JSON. It checks the shape only: the game's rules are in check.ts.
//
// It takes what an editor plainly meant: "05" for 5, `b l t r` for `BLTR`, 2024 for "2024", null for nothing.
// The grid is read without zod, which is slow over its 168 numbers and knows no rows or columns.

import { z } from 'zod';
import { CRAYON_LETTERS } from '../../core/crayons.js';
import { DicepressError } from '../../core/errors.js';
import { type Fields, isFields } from '../../core/fields.js';
import { LIMITS } from '../../core/limits.js';
import { GRID } from '../../core/mask.js';
import { notice } from '../../core/notice.js';
import { asNumber } from '../../core/numbers.js';
import type { Option } from '../../core/options.js';
import { matchSchema, problemSentence } from '../../core/schema-problem.js';
import { listOf } from '../../core/suggest.js';
import { describeValue } from '../../core/text.js';
import {
  DEFAULT_TITLE,
  DIFFICULTIES,
  LONGEST_NOTE,
  MAX_REROLLS,
  MAX_TURNS,
  NO_SIDE,
  PLAYER_COUNTS,
  type Puzzle,
  SIDES,
  type Tile,
  versionFor,
} from './puzzle.js';
import { REMEMBERED_OPTIONS, type RememberedOptions, worthKeeping } from './remembered.js';
import { cellName } from './spaces.js';

const FORMAT = 'dicepress-puzzle';
const LATEST_VERSION = 2;
const LARGEST_NUMBER = 99;
const LARGEST_PATCH_NUMBER = 9999;

const whole = (least: number, most: number): z.ZodNumber => z.int().min(least).max(most);
const text = (most: number): z.ZodString =>
  z.string().refine((value) => value.length <= most || (value.length <= 2 * most && [...value].length <= most), {
    error: `at most ${most} characters long`,
  });

const settingsSchema = z.object({
  version: z.literal([1, LATEST_VERSION]),
  title: text(LIMITS.titleCharacters).default(DEFAULT_TITLE),
  answer: text(LONGEST_NOTE).default(''),
  seed: text(LONGEST_NOTE).default(''),
  credit: text(LONGEST_NOTE).default(''),
  measured: text(LONGEST_NOTE).default(''),
  difficulty: z.enum(DIFFICULTIES),
  rerolls: whole(0, MAX_REROLLS),
  turns: z.record(z.string(), whole(1, MAX_TURNS)),
  odds: z.record(z.string(), z.number().min(0).max(1)),
});

function asText(value: unknown): unknown {
  return typeof value === 'number' ? `${value}` : (value ?? undefined);
}

function mustBe(place: string, value: unknown, wanted: string): never {
  const fault = value === undefined ? 'is missing; add it as' : `is ${describeValue(value)} but must be`;
  throw new DicepressError(`${place} ${fault} ${wanted}.`);
}

function twelve(list: unknown, place: string, things: string): unknown[] {
  if (!Array.isArray(list)) mustBe(place, list, `a list of ${GRID} ${things}`);
  if (list.length !== GRID) throw new DicepressError(`${place} needs ${GRID} ${things} but has ${list.length}.`);
  return list;
}

const isGiven = (value: unknown): boolean => value !== undefined && value !== null;

function readWhole(entry: unknown, place: () => string, least: number, most: number): number {
  const number = asNumber(entry);
  if (typeof number === 'number' && Number.isInteger(number) && number >= least && number <= most) return number;
  return mustBe(place(), entry, `a whole number from ${least} to ${most}`);
}

function readHeaders(fields: Fields, edge: 'row' | 'column'): number[] {
  const key = `${edge}Headers`;
  return Array.from(twelve(fields[key], `"${key}"`, 'numbers'), (entry, i) =>
    readWhole(entry, () => `"${key}" ${edge} ${i + 1}`, 0, LARGEST_NUMBER),
  );
}

const isBlank = (entry: unknown): boolean => entry === null || entry === '' || entry === NO_SIDE;

/** With `blanks`, a square may be without a number. */
function readNumbers(fields: Fields, key: string, most: number, blanks = false): number[][] {
  const isTidy = (entry: unknown): boolean => Number.isInteger(entry) && Number(entry) >= 0 && Number(entry) <= most;
  return Array.from(twelve(fields[key], `"${key}"`, 'rows'), (line, row) => {
    const entries = [...twelve(line, `"${key}" row ${row + 1}`, 'numbers')];
    if (entries.every(isTidy)) return entries;
    return entries.map((entry, column) =>
      blanks && isBlank(entry) ? null : readWhole(entry, () => `"${key}" ${cellName({ row, column })}`, 0, most),
    );
  }) as number[][];
}

function readLetters(fields: Fields, key: string, allowed: readonly string[]): string[] {
  const tidy = new RegExp(`^[${allowed.join('')}]{${GRID}}$`);
  return Array.from(twelve(fields[key], `"${key}"`, 'rows'), (line, row) => {
    if (typeof line === 'string' && tidy.test(line)) return line;
    const place = `"${key}" row ${row + 1}`;
    if (typeof line !== 'string' && !Array.isArray(line)) {
      mustBe(place, line, `${GRID} of the letters ${listOf(allowed, 'and')}`);
    }
    // An editor may have made one sign of three dots.
    const letters = typeof line === 'string' ? line.replace(/[\s,]+/g, '').replaceAll('…', '...') : line;
    if (letters.length !== GRID) throw new DicepressError(`${place} needs ${GRID} letters but has ${letters.length}.`);
    return Array.from(letters, (letter, column) =>
      typeof letter === 'string' && allowed.includes(letter.toUpperCase())
        ? letter.toUpperCase()
        : mustBe(`"${key}" ${cellName({ row, column })}`, letter, listOf(allowed)),
    ).join('');
  });
}

type Grid = Pick<Puzzle, 'rowHeaders' | 'columnHeaders' | 'patches' | 'numbers' | 'facing' | 'colours'>;

function readGrid(fields: Fields): Grid {
  const inPatches = isGiven(fields.patches);
  const grid: Grid = {
    rowHeaders: readHeaders(fields, 'row'),
    columnHeaders: readHeaders(fields, 'column'),
    ...(inPatches && { patches: readNumbers(fields, 'patches', LARGEST_PATCH_NUMBER) }),
    numbers: readNumbers(fields, 'numbers', LARGEST_NUMBER, inPatches),
    facing: readLetters(fields, 'facing', inPatches ? [...SIDES, NO_SIDE] : SIDES),
    ...(isGiven(fields.colours) && { colours: readLetters(fields, 'colours', CRAYON_LETTERS) }),
  };
  if (!inPatches) return grid;
  // A side that was left behind when its number was moved means nothing.
  const facing = grid.facing.map((line, row) =>
    line.replace(/\w/g, (side, column) => (grid.numbers[row][column] === null ? NO_SIDE : side)),
  );
  return { ...grid, facing };
}

function readTile(tile: unknown): Tile {
  if (!isFields(tile)) mustBe('"tile"', tile, 'a place such as {"row": 1, "column": 2, "rows": 2, "columns": 3}');
  const part = (key: string, most: number): number => readWhole(tile[key], () => `"${key}" of "tile"`, 1, most);
  const [rows, columns] = [part('rows', LARGEST_NUMBER), part('columns', LARGEST_NUMBER)];
  return { row: part('row', rows), column: part('column', columns), rows, columns };
}

function byPlayerCount(value: unknown, key: string): unknown {
  if (!isFields(value)) return value;
  const tidy: Fields = {};
  for (const players of Object.keys(value)) {
    if (!PLAYER_COUNTS.some((count) => `${count}` === players)) {
      throw new DicepressError(`"${key}" has the key ${describeValue(players)}; use only the player counts 1 to 4.`);
    }
    const isLeftOut = key === 'odds' ? !isGiven(value[players]) : value[players] === undefined;
    if (!isLeftOut) tidy[players] = asNumber(value[players]);
  }
  return tidy;
}

function readRemembered(saved: Fields): RememberedOptions {
  const read: Fields = {};
  for (const [name, { kind }] of Object.entries<Option>(REMEMBERED_OPTIONS)) {
    const typed = saved[name] ?? undefined;
    read[name] = typeof typed === 'string' ? kind.read(typed) : typed;
    if (typed !== undefined && !kind.accepts(read[name])) mustBe(`"${name}"`, typed, kind.wanted);
  }
  return worthKeeping(read);
}

/** Keys that the format does not know are dropped. */
export function parsePuzzle(value: unknown): Puzzle {
  if (!isFields(value) || value.format !== FORMAT) {
    throw new DicepressError(
      notice('not-a-puzzle', {
        format: FORMAT,
      }),
    );
  }
  const version = asNumber(value.version);
  if (typeof version === 'number' && version > LATEST_VERSION) {
    throw new DicepressError(
      `it is a version ${version} puzzle, and this dicepress reads up to version ${LATEST_VERSION}; upgrade dicepress.`,
    );
  }
  const { data, problems } = matchSchema(settingsSchema, {
    version,
    title: asText(value.title),
    answer: asText(value.answer),
    seed: asText(value.seed),
    credit: asText(value.credit),
    measured: asText(value.measured),
    difficulty: typeof value.difficulty === 'string' ? value.difficulty.trim().toLowerCase() : value.difficulty,
    rerolls: asNumber(value.rerolls),
    turns: byPlayerCount(value.turns, 'turns'),
    odds: byPlayerCount(value.odds ?? {}, 'odds'),
  });
  if (problems) throw new DicepressError(problemSentence(problems[0]));
  const { title, answer, seed, credit, measured, difficulty, rerolls, turns, odds } = data;
  if (Object.keys(turns).length === 0) {
    throw new DicepressError('"turns" has no budget; give one for at least one player count, such as {"2": 20}.');
  }
  const grid = readGrid(value);
  const puzzle: Puzzle = {
    format: FORMAT,
    version: versionFor(grid),
    title,
    answer,
    seed,
    difficulty,
    ...grid,
    rerolls,
    turns,
    odds,
    ...readRemembered(value),
  };
  if (credit) puzzle.credit = credit;
  if (measured) puzzle.measured = measured;
  if (isGiven(value.tile)) puzzle.tile = readTile(value.tile);
  return puzzle;
}
