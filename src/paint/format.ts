// Reads a puzzle from parsed JSON. It checks the shape only: the game's rules are in check.ts.
import { z } from 'zod';
import { DicepressError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { GRID } from '../core/mask.js';
import { describeValue, matchSchema, problemSentence, type SchemaProblem } from '../core/schema-problem.js';
import {
  DEFAULT_TITLE,
  DIFFICULTIES,
  LONGEST_NOTE,
  MAX_REROLLS,
  MAX_TURNS,
  PLAYER_COUNTS,
  type Puzzle,
} from './puzzle.js';

const FORMAT = 'dicepress-puzzle';
const VERSION = 1;
const LARGEST_NUMBER = 99;

const whole = (least: number, most: number): z.ZodNumber => z.int().min(least).max(most);
const text = (most: number): z.ZodString =>
  z.string().refine((value) => value.length <= most || (value.length <= 2 * most && [...value].length <= most), {
    error: `at most ${most} characters long`,
  });
const byPlayerCount = (value: z.ZodNumber): z.ZodType<Puzzle['turns']> =>
  z.strictObject(Object.fromEntries(PLAYER_COUNTS.map((players) => [players, value.optional()])));
const twelveNumbers = z.array(whole(0, LARGEST_NUMBER)).length(GRID);

const puzzleSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  title: text(LIMITS.titleCharacters).default(DEFAULT_TITLE),
  answer: text(LONGEST_NOTE).default(''),
  seed: text(LONGEST_NOTE).default(''),
  difficulty: z.enum(DIFFICULTIES),
  rowHeaders: twelveNumbers,
  columnHeaders: twelveNumbers,
  numbers: z.array(twelveNumbers).length(GRID),
  facing: z.array(z.string().regex(/^[BLTR]{12}$/, { error: 'twelve of the letters B, L, T and R' })).length(GRID),
  rerolls: whole(0, MAX_REROLLS),
  turns: byPlayerCount(whole(1, MAX_TURNS)),
  odds: byPlayerCount(z.number().min(0).max(1)).default(() => ({})),
  extraTurns: whole(0, MAX_TURNS - 1).optional(),
  credit: text(LONGEST_NOTE).optional(),
});

type Fields = Record<string, unknown>;

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** One entry too many is enough to refuse a list, however long it is. */
function eachOf(list: unknown, tidy: (entry: unknown) => unknown): unknown {
  if (!Array.isArray(list)) return list;
  return list.length > GRID ? list.slice(0, 100 * GRID).fill(null) : list.map(tidy);
}

function asNumber(value: unknown): unknown {
  return typeof value === 'string' && /^\s*\d{1,9}(\.\d+)?\s*$/.test(value) ? Number(value) : value;
}

function asNumbers(value: unknown): unknown {
  if (!isFields(value)) return eachOf(value, asNumber);
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, asNumber(inner)]));
}

function asText(value: unknown): unknown {
  return typeof value === 'number' ? `${value}` : (value ?? undefined);
}

function asSides(row: unknown): unknown {
  const joined = Array.isArray(row) && row.every((side) => typeof side === 'string') ? row.join('') : row;
  return typeof joined === 'string' ? joined.replace(/[\s,]/g, '').toUpperCase() : joined;
}

/** What an editor plainly meant: "05" for 5, `b l t r` for `BLTR`, 2024 for "2024", null for nothing. */
function tidied(fields: Fields): Fields {
  return {
    ...fields,
    version: asNumber(fields.version),
    title: asText(fields.title),
    answer: asText(fields.answer),
    seed: asText(fields.seed),
    credit: asText(fields.credit),
    difficulty: typeof fields.difficulty === 'string' ? fields.difficulty.trim().toLowerCase() : fields.difficulty,
    rowHeaders: asNumbers(fields.rowHeaders),
    columnHeaders: asNumbers(fields.columnHeaders),
    numbers: eachOf(fields.numbers, asNumbers),
    facing: eachOf(fields.facing, asSides),
    rerolls: asNumber(fields.rerolls),
    extraTurns: asNumber(fields.extraTurns ?? undefined),
    turns: asNumbers(fields.turns),
    odds: asNumbers(fields.odds ?? undefined),
  };
}

function sentenceFor(problem: SchemaProblem, fields: Fields): string {
  const [key, first, second] = problem.path;
  if (problem.complaint.startsWith('is not a known key')) {
    return `"${String(key)}" has the key ${describeValue(first)}; use only the player counts 1, 2, 3 and 4.`;
  }
  if (typeof first !== 'number') return problemSentence(problem);
  const place = `"${String(key)}" ${key === 'columnHeaders' ? 'column' : 'row'} ${first + 1}`;
  const sides = key === 'facing' ? (fields.facing as unknown[])[first] : undefined;
  if (typeof sides === 'string' && sides.length === GRID) {
    const column = sides.search(/[^BLTR]/);
    return `${place}, column ${column + 1} is ${describeValue(sides[column])} but must be B, L, T or R.`;
  }
  return `${place}${typeof second === 'number' ? `, column ${second + 1}` : ''} ${problem.complaint}.`;
}

/** Keys that the format does not know are dropped. */
export function parsePuzzle(value: unknown): Puzzle {
  if (!isFields(value) || value.format !== FORMAT) {
    throw new DicepressError(`it is not a puzzle, which has "format": "${FORMAT}"; make one with paint --save.`);
  }
  const fields = tidied(value);
  if (Number.isInteger(fields.version) && (fields.version as number) > VERSION) {
    throw new DicepressError(
      `it is a version ${fields.version} puzzle, and this dicepress reads version ${VERSION}; upgrade dicepress.`,
    );
  }
  const { data, problems } = matchSchema(puzzleSchema, fields);
  if (problems) {
    const [outermost] = problems.toSorted((a, b) => a.path.length - b.path.length);
    throw new DicepressError(sentenceFor(outermost, fields));
  }
  if (!PLAYER_COUNTS.some((players) => data.turns[players])) {
    throw new DicepressError('"turns" has no budget; give one for at least one player count, such as {"2": 20}.');
  }
  const { extraTurns, credit, ...puzzle } = data;
  return { ...puzzle, ...(extraTurns ? { extraTurns } : {}), ...(credit ? { credit } : {}) };
}
