// The shapes of dicepress's own values, for when a program hands them back. A puzzle may have one and break a rule.

import { CRAYON_LETTERS } from '../core/crayons.js';
import { isFields } from '../core/fields.js';
import { LIMITS } from '../core/limits.js';
import { GRID, isMask } from '../core/mask.js';
import { oneOf } from '../core/option-kinds.js';
import type { Option } from '../core/options.js';
import { FACES } from '../games/paint/dice.js';
import { DIFFICULTIES, MAX_REROLLS, MAX_TURNS, NO_SIDE, PLAYER_COUNTS, SIDES } from '../games/paint/puzzle.js';
import { REMEMBERED_OPTIONS } from '../games/paint/remembered.js';
import { DICE_PER_CARD, DIE_FACES, LINE_LENGTH, RESERVE_RULES } from '../games/tens/card.js';
import { Look } from '../page/look/look.js';
import { anything, between, callback, is, list, natural, ofKind, optional, record, text, whole } from './arguments.js';
import type { Argument } from './checked.js';

const exactly = (count: number, things: string, item: Argument): Argument =>
  list(`a list of ${count} ${things}`, item, count, count);

export const mask = is('a mask: 12 strings of 12 cells, each "#" or "."', isMask);
export const dice = list('a list of dice', whole(1, FACES));
export const sums = list('a list of numbers', natural);
export const playerCount = ofKind(oneOf(PLAYER_COUNTS));

const byPlayerCount =
  (item: Argument): Argument =>
  (value, call) => {
    const isKeyed = isFields(value) && Object.keys(value).every((key) => playerCount(Number(key), call));
    if (!isKeyed) return call.wrong('an object with a key for each player count', value);
    for (const each of Object.values(value)) optional(item)(each, call);
    return value;
  };

const numberRow = exactly(GRID, 'numbers', natural);
const letterRows = (letters: readonly string[]): Argument => {
  const fits = (row: unknown): boolean =>
    typeof row === 'string' && row.length === GRID && [...row].every((letter) => letters.includes(letter));
  return exactly(GRID, 'rows', is(`${GRID} of the letters ${letters.join('')}`, fits));
};

const A_PUZZLE = 'a puzzle, such as makePuzzle(picture).puzzle';
const plainGrid = record(A_PUZZLE, { numbers: exactly(GRID, 'rows', numberRow), facing: letterRows(SIDES) });
const numberOrNull: Argument = (value, call) => (value === null ? value : natural(value, call));
const gridInPatches = record(A_PUZZLE, {
  numbers: exactly(GRID, 'rows', exactly(GRID, 'numbers', numberOrNull)),
  facing: letterRows([...SIDES, NO_SIDE]),
  patches: exactly(GRID, 'rows', numberRow),
});

const restOfPuzzle = record(A_PUZZLE, {
  numbers: anything,
  colours: optional(letterRows(CRAYON_LETTERS)),
  tile: optional(record('a place in a mural', { row: natural, column: natural, rows: natural, columns: natural })),
  measured: optional(text),
  rowHeaders: numberRow,
  columnHeaders: numberRow,
  title: text,
  answer: text,
  seed: text,
  credit: optional(text),
  difficulty: ofKind(oneOf(DIFFICULTIES)),
  rerolls: whole(0, MAX_REROLLS),
  ...Object.fromEntries(
    Object.entries<Option>(REMEMBERED_OPTIONS).map(([name, { kind }]) => [name, optional(ofKind(kind))]),
  ),
  turns: byPlayerCount(whole(1, MAX_TURNS)),
  odds: byPlayerCount(between(0, 1)),
});
export const puzzle: Argument = (value, call) =>
  restOfPuzzle((isFields(value) && value.patches ? gridInPatches : plainGrid)(value, call), call);
export const puzzles = list('a list of puzzles', puzzle);

const die = whole(1, DIE_FACES);
const line = exactly(LINE_LENGTH, 'dice', die);
const positions = optional(list('a list of positions', exactly(2, 'numbers, row and column', whole(1, LINE_LENGTH))));
const reserveRule = ofKind(oneOf(RESERVE_RULES));
const setup = { bonus: die, highlighted: positions, smallBoxes: positions };
const style = record('the style of the cards', { reserveRule });

export const scorecard = record('a filled scorecard', {
  playArea: exactly(LINE_LENGTH, 'rows', line),
  reserve: line,
  reserveRule: optional(reserveRule),
  ...setup,
});
export const challenge = record('a challenge', {
  dice: exactly(DICE_PER_CARD, 'dice', die),
  solution: scorecard,
});
export const scorecards = record('what makeScorecards gives', {
  setups: list('a list of set-ups', record('a set-up', setup)),
  style,
  count: whole(0, LIMITS.sheets),
});
export const challenges = record('what makeChallenges gives', {
  challenges: list('a list of at least one challenge', challenge, 1),
  style,
});

const length = is('a length above 0', (value) => Number.isFinite(value) && Number(value) > 0);
const size = { width: length, height: length };

export const look = is("a layout's look", (value) => value instanceof Look);
export const layout = record('a layout, from loadLayout', { look, paper: record('a size', size) });
export const page = record("a page, from a document's pages()", {
  shapes: list('a list of shapes', is('a shape', isFields)),
  ...size,
});
export const document = record('a document, such as printout.documents[0].document', {
  pages: callback,
  pageCount: natural,
  title: text,
});
export const printout = record('a printout', {
  documents: list('a list of documents', record('an object with a document', { document })),
  name: text,
});
