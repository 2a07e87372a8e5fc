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
import { type Clause, clauses, type Notice, notice } from '../../core/notice.js';
import { asNumber } from '../../core/numbers.js';
import { given, type Option } from '../../core/options.js';
import { complaintAbout, matchSchema, mustBe, problemNotice, wanting } from '../../core/schema-problem.js';
import { describeValue } from '../../core/text.js';
import { DICE } from './dice.js';
import { easiestOf } from './levels.js';
import { GAME_OPTIONS } from './options.js';
import {
  DEFAULT_TITLE,
  DIFFICULTIES,
  LONGEST_CLUE,
  LONGEST_NOTE,
  MAX_REROLLS,
  MAX_TURNS,
  NO_SIDE,
  PLAYER_COUNTS,
  type Puzzle,
  REFERENCE_PLAYERS,
  type RememberedOptions,
  SIDES,
  type Tile,
  versionFor,
} from './puzzle.js';
import { REMEMBERED_OPTIONS, worthKeeping } from './remembered.js';
import { cellName } from './spaces.js';

const FORMAT = 'dicepress-puzzle';
const LATEST_VERSION = 3;
const LARGEST_NUMBER = 99;
const PLAYER_KEYS = PLAYER_COUNTS.map(String);
const LARGEST_SCORE = 999;
const LARGEST_PATCH_NUMBER = 9999;

const whole = (least: number, most: number): z.ZodNumber => z.int().min(least).max(most);
const text = (most: number): z.ZodString =>
  z
    .string()
    .refine(
      (value) => value.length <= most || (value.length <= 2 * most && [...value].length <= most),
      wanting(notice('characters-at-most', { most })),
    );

/** zod compiles the check of an object, and not that of a record. */
const perPlayerCount = (value: z.ZodNumber) =>
  z.object({ 1: value.exactOptional(), 2: value.exactOptional(), 3: value.exactOptional(), 4: value.exactOptional() });
const shares = perPlayerCount(z.number().min(0).max(1));

const settingsSchema = z.object({
  version: z.literal([1, 2, LATEST_VERSION]),
  title: text(LIMITS.titleCharacters).default(DEFAULT_TITLE),
  answer: text(LONGEST_NOTE).default(''),
  seed: text(LONGEST_NOTE).default(''),
  credit: text(LONGEST_NOTE).default(''),
  measured: text(LONGEST_NOTE).default(''),
  difficulty: z.enum(DIFFICULTIES),
  rerolls: whole(0, MAX_REROLLS),
  turns: perPlayerCount(whole(1, MAX_TURNS)),
  odds: shares,
  otherOdds: shares.optional(),
  player: z.enum(REFERENCE_PLAYERS).optional(),
  stars: z
    .array(whole(1, LARGEST_SCORE))
    .length(2)
    .refine(([two, three]) => two < three, wanting(notice('rising-stars')))
    .optional(),
  clue: text(LONGEST_CLUE).optional(),
  names: z.array(text(LONGEST_NOTE)).max(PLAYER_COUNTS.length).optional(),
  table: text(LONGEST_NOTE).optional(),
  number: whole(1, LIMITS.sheets).optional(),
  frame: text(LONGEST_NOTE).optional(),
});

function asText(value: unknown): unknown {
  return typeof value === 'number' ? `${value}` : (value ?? undefined);
}

function asName(value: unknown): unknown {
  return typeof value === 'string' ? value.trim().toLowerCase() : value;
}

function refuseValue(place: Clause, value: unknown, wanted: Clause): never {
  throw new DicepressError(complaintAbout(place, mustBe(value, wanted)));
}

function checkLength(list: { length: number }, place: Clause, things: 'numbers' | 'rows' | 'letters'): void {
  if (list.length !== GRID) throw new DicepressError(notice(`not-twelve.${things}`, { place, length: list.length }));
}

function twelve(list: unknown, place: Clause, things: 'numbers' | 'rows'): unknown[] {
  if (!Array.isArray(list)) refuseValue(place, list, notice(`twelve.${things}`));
  checkLength(list, place, things);
  return [...list];
}

const within = (key: string, part: Notice): Notice => notice('part-of-key', { key, part });
const isGiven = (value: unknown): boolean => value !== undefined && value !== null;

function readWhole(entry: unknown, place: () => Clause, least: number, most: number): number {
  const number = asNumber(entry);
  if (typeof number === 'number' && Number.isInteger(number) && number >= least && number <= most) return number;
  return refuseValue(place(), entry, notice('whole-number-from', { least, most }));
}

function readHeaders(fields: Fields, edge: 'row' | 'column'): number[] {
  const key = `${edge}Headers`;
  return twelve(fields[key], `"${key}"`, 'numbers').map((entry, i) =>
    readWhole(entry, () => within(key, notice(edge, { number: i + 1 })), 0, LARGEST_NUMBER),
  );
}

const isBlank = (entry: unknown): boolean => entry === null || entry === '' || entry === NO_SIDE;

/** With `blanks`, a square may be without a number. */
function readNumbers(fields: Fields, key: string, most: number, blanks = false): number[][] {
  const isTidy = (entry: unknown): boolean =>
    typeof entry === 'number' ? Number.isInteger(entry) && entry >= 0 && entry <= most : blanks && entry === null;
  return twelve(fields[key], `"${key}"`, 'rows').map((line, row) => {
    const tidy = Array.isArray(line) ? [...line] : [];
    if (tidy.length === GRID && tidy.every(isTidy)) return tidy;
    const entries = twelve(line, within(key, notice('row', { number: row + 1 })), 'numbers');
    return entries.map((entry, column) =>
      blanks && isBlank(entry) ? null : readWhole(entry, () => within(key, cellName({ row, column })), 0, most),
    );
  }) as number[][];
}

function readLetters(fields: Fields, key: string, allowed: readonly string[]): string[] {
  const tidy = new RegExp(`^[${allowed.join('')}]{${GRID}}$`);
  return twelve(fields[key], `"${key}"`, 'rows').map((line, row) => {
    if (typeof line === 'string' && tidy.test(line)) return line;
    const place = within(key, notice('row', { number: row + 1 }));
    if (typeof line !== 'string' && !Array.isArray(line)) {
      refuseValue(place, line, notice('twelve.letters', { count: GRID, letters: clauses(allowed, 'and') }));
    }
    // An editor may have made one sign of three dots.
    const letters = typeof line === 'string' ? line.replace(/[\s,]+/g, '').replaceAll('…', '...') : line;
    checkLength(letters, place, 'letters');
    return Array.from(letters, (letter, column) =>
      typeof letter === 'string' && allowed.includes(letter.toUpperCase())
        ? letter.toUpperCase()
        : refuseValue(within(key, cellName({ row, column })), letter, clauses(allowed, 'or')),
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
    grid.numbers[row].some((number, column) => number === null && line[column] !== NO_SIDE)
      ? line.replace(/\w/g, (side, column) => (grid.numbers[row][column] === null ? NO_SIDE : side))
      : line,
  );
  return { ...grid, facing };
}

function readTile(tile: unknown): Tile {
  if (!isFields(tile)) refuseValue('"tile"', tile, notice('a-tile'));
  const part = (key: string, most: number): number =>
    readWhole(tile[key], () => notice('key-of-tile', { key }), 1, most);
  const [rows, columns] = [part('rows', LARGEST_NUMBER), part('columns', LARGEST_NUMBER)];
  return { row: part('row', rows), column: part('column', columns), rows, columns };
}

function byPlayerCount(value: unknown, key: string): unknown {
  if (!isFields(value)) return value;
  const tidy: Fields = {};
  for (const players of Object.keys(value)) {
    if (!PLAYER_KEYS.includes(players)) {
      throw new DicepressError(notice('bad-player-count', { key, typed: describeValue(players) }));
    }
    const isLeftOut = key === 'turns' ? value[players] === undefined : !isGiven(value[players]);
    if (!isLeftOut) tidy[players] = asNumber(value[players]);
  }
  return tidy;
}

/** A key that holds an option may be written as it is typed. */
function readOption(saved: Fields, name: string, { kind }: Pick<Option, 'kind'>): unknown {
  const typed = saved[name] ?? undefined;
  const value = typeof typed === 'string' || (name === 'seats' && Array.isArray(typed)) ? kind.read(`${typed}`) : typed;
  return typed === undefined || kind.accepts(value) ? value : refuseValue(`"${name}"`, typed, kind.wanted);
}

function readRemembered(saved: Fields, difficulty: Puzzle['difficulty']): RememberedOptions {
  const held = Object.entries<Option>(REMEMBERED_OPTIONS).filter(([name]) => name in saved);
  if (held.length === 0) return {};
  const read = held.map(([name, option]) => [name, readOption(saved, name, option)]);
  return worthKeeping({ ...Object.fromEntries(read), difficulty });
}

/** What is given for each seat needs the budget for just so many players. */
function readSeats(saved: Fields, turns: Puzzle['turns']): Pick<Puzzle, 'seats' | 'dice'> {
  const count = (entry: unknown): number => readWhole(entry, () => '"dice"', 1, DICE);
  const dice = Array.isArray(saved.dice)
    ? Array.from(saved.dice, count)
    : isGiven(saved.dice)
      ? count(saved.dice)
      : undefined;
  const seats = readOption(saved, 'seats', GAME_OPTIONS.seats) as Puzzle['seats'];
  for (const [key, list] of Object.entries({ seats, dice })) {
    if (!Array.isArray(list) || `${Object.keys(turns)}` === `${list.length}`) continue;
    throw new DicepressError(
      notice('seats-and-budgets', { key, length: list.length, counts: clauses(Object.keys(turns), 'and') }),
    );
  }
  return given({ seats, dice });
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
    throw new DicepressError(notice('later-version', { version, latest: LATEST_VERSION }));
  }
  const { data, problems } = matchSchema(settingsSchema, {
    version,
    title: asText(value.title),
    answer: asText(value.answer),
    seed: asText(value.seed),
    credit: asText(value.credit),
    measured: asText(value.measured),
    clue: asText(value.clue),
    names: Array.isArray(value.names) ? value.names.map(asText) : (value.names ?? undefined),
    table: asText(value.table),
    number: asNumber(value.number ?? undefined),
    frame: asName(value.frame ?? undefined),
    difficulty: asName(value.difficulty),
    player: asName(value.player ?? undefined),
    stars: Array.isArray(value.stars) ? value.stars.map(asNumber) : (value.stars ?? undefined),
    rerolls: asNumber(value.rerolls),
    turns: byPlayerCount(value.turns, 'turns'),
    odds: byPlayerCount(value.odds ?? {}, 'odds'),
    otherOdds: byPlayerCount(value.otherOdds ?? undefined, 'otherOdds'),
  });
  if (problems) throw new DicepressError(problemNotice(problems[0]));
  const { title, answer, seed, credit, measured, rerolls, turns, odds, otherOdds, player, stars, clue, names, table } =
    data;
  if (Object.keys(turns).length === 0) {
    throw new DicepressError(notice('no-budget'));
  }
  const grid = readGrid(value);
  const seating = readSeats(value, turns);
  const difficulty = seating.seats ? easiestOf(seating.seats) : data.difficulty;
  const puzzle: Puzzle = {
    format: FORMAT,
    version: versionFor({ ...grid, ...seating }),
    title,
    answer,
    seed,
    difficulty,
    ...seating,
    ...grid,
    rerolls,
    turns,
    odds,
    ...given({ player, otherOdds, names, number: data.number, frame: data.frame }),
    ...readRemembered(value, difficulty),
  };
  if (stars) puzzle.stars = [stars[0], stars[1]];
  if (clue) puzzle.clue = clue;
  if (table) puzzle.table = table;
  if (credit) puzzle.credit = credit;
  if (measured) puzzle.measured = measured;
  if (isGiven(value.tile)) puzzle.tile = readTile(value.tile);
  return puzzle;
}
