// Reads a puzzle from parsed JSON. It checks the shape only: the game's rules are in check.ts.
//
// It takes what an editor plainly meant: "05" for 5, `b l t r` for `BLTR`, 2024 for "2024", null for nothing.
// The grid is read without zod, which is slow over its 168 numbers and knows no rows or columns.

import { z } from 'zod';
import { DicepressError } from '../../core/errors.js';
import { type Fields, isFields } from '../../core/fields.js';
import { LIMITS } from '../../core/limits.js';
import { GRID } from '../../core/mask.js';
import { notice } from '../../core/notice.js';
import { asNumber } from '../../core/numbers.js';
import type { Option } from '../../core/options.js';
import { matchSchema, problemSentence } from '../../core/schema-problem.js';
import { describeValue } from '../../core/text.js';
import { REMEMBERED_OPTIONS, type RememberedOptions, toRemember } from './options.js';

import {
  DEFAULT_TITLE,
  DIFFICULTIES,
  LONGEST_NOTE,
  MAX_REROLLS,
  MAX_TURNS,
  PLAYER_COUNTS,
  type Puzzle,
} from './puzzle.js';
import { cellName } from './spaces.js';

const FORMAT = 'dicepress-puzzle';
const VERSION = 1;
const LARGEST_NUMBER = 99;

const whole = (least: number, most: number): z.ZodNumber => z.int().min(least).max(most);
const text = (most: number): z.ZodString =>
  z.string().refine((value) => value.length <= most || (value.length <= 2 * most && [...value].length <= most), {
    error: `at most ${most} characters long`,
  });

const settingsSchema = z.object({
  version: z.literal(VERSION),
  title: text(LIMITS.titleCharacters).default(DEFAULT_TITLE),
  answer: text(LONGEST_NOTE).default(''),
  seed: text(LONGEST_NOTE).default(''),
  credit: text(LONGEST_NOTE).default(''),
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

function readNumbers(list: unknown, place: string, entryPlace: (index: number) => string): number[] {
  const numbers: number[] = [];
  for (const entry of twelve(list, place, 'numbers')) {
    const number = asNumber(entry);
    if (typeof number !== 'number' || !Number.isInteger(number) || number < 0 || number > LARGEST_NUMBER) {
      mustBe(entryPlace(numbers.length), entry, `a whole number from 0 to ${LARGEST_NUMBER}`);
    }
    numbers.push(number);
  }
  return numbers;
}

function readSides(line: unknown, row: number): string {
  if (typeof line === 'string' && /^[BLTR]{12}$/.test(line)) return line;
  const place = `"facing" row ${row + 1}`;
  if (typeof line !== 'string' && !Array.isArray(line)) mustBe(place, line, `${GRID} of the letters B, L, T and R`);
  const letters = typeof line === 'string' ? line.replace(/[\s,]+/g, '') : line;
  if (letters.length !== GRID) throw new DicepressError(`${place} needs ${GRID} letters but has ${letters.length}.`);
  return Array.from(letters, (letter, column) =>
    typeof letter === 'string' && /^[bltr]$/i.test(letter)
      ? letter.toUpperCase()
      : mustBe(`"facing" ${cellName({ row, column })}`, letter, 'B, L, T or R'),
  ).join('');
}

function readGrid(fields: Fields): Pick<Puzzle, 'rowHeaders' | 'columnHeaders' | 'numbers' | 'facing'> {
  return {
    rowHeaders: readNumbers(fields.rowHeaders, '"rowHeaders"', (row) => `"rowHeaders" row ${row + 1}`),
    columnHeaders: readNumbers(fields.columnHeaders, '"columnHeaders"', (i) => `"columnHeaders" column ${i + 1}`),
    numbers: Array.from(twelve(fields.numbers, '"numbers"', 'rows'), (line, row) =>
      readNumbers(line, `"numbers" row ${row + 1}`, (column) => `"numbers" ${cellName({ row, column })}`),
    ),
    facing: Array.from(twelve(fields.facing, '"facing"', 'rows'), readSides),
  };
}

function byPlayerCount(value: unknown, key: string): unknown {
  if (!isFields(value)) return value;
  const tidy: Fields = {};
  for (const players of Object.keys(value)) {
    if (!PLAYER_COUNTS.some((count) => `${count}` === players)) {
      throw new DicepressError(`"${key}" has the key ${describeValue(players)}; use only the player counts 1 to 4.`);
    }
    if (value[players] !== undefined) tidy[players] = asNumber(value[players]);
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
  return toRemember(read);
}

/** Keys that the format does not know are dropped. */
export function parsePuzzle(value: unknown): Puzzle {
  if (!isFields(value) || value.format !== FORMAT) {
    throw new DicepressError(
      notice('not-a-puzzle', 'it is not a puzzle, which has "format": "{format}"; use a file that dicepress saved.', {
        format: FORMAT,
      }),
    );
  }
  const version = asNumber(value.version);
  if (typeof version === 'number' && version > VERSION) {
    throw new DicepressError(
      `it is a version ${version} puzzle, and this dicepress reads version ${VERSION}; upgrade dicepress.`,
    );
  }
  const { data, problems } = matchSchema(settingsSchema, {
    version,
    title: asText(value.title),
    answer: asText(value.answer),
    seed: asText(value.seed),
    credit: asText(value.credit),
    difficulty: typeof value.difficulty === 'string' ? value.difficulty.trim().toLowerCase() : value.difficulty,
    rerolls: asNumber(value.rerolls),
    turns: byPlayerCount(value.turns, 'turns'),
    odds: byPlayerCount(value.odds ?? {}, 'odds'),
  });
  if (problems) throw new DicepressError(problemSentence(problems[0]));
  const { title, answer, seed, credit, difficulty, rerolls, turns, odds } = data;
  if (Object.keys(turns).length === 0) {
    throw new DicepressError('"turns" has no budget; give one for at least one player count, such as {"2": 20}.');
  }
  const grid = readGrid(value);
  const puzzle: Puzzle = {
    format: FORMAT,
    version: VERSION,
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
  return puzzle;
}
