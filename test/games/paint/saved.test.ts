import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DicepressError } from '../../../src/core/errors.js';
import { parsePuzzle } from '../../../src/games/paint/format.js';
import { winCurves, withFreshBudgets } from '../../../src/games/paint/measure.js';
import type { Puzzle } from '../../../src/games/paint/puzzle.js';
import { formatPuzzles } from '../../../src/games/paint/serialise.js';
import { brokenRules, departures, measurePuzzle } from '../../../src/index.js';
import { attempt, editedNote, note, noteText, refusalOf } from './helpers.js';

const saying = (...words: string[]) => words.map((part) => expect.stringContaining(part));

describe('the format', () => {
  test('version 1 opens, and is written back byte for byte', () => {
    expect(formatPuzzles([parsePuzzle(JSON.parse(noteText))])).toBe(noteText);
  });

  test('several puzzles are JSON Lines', () => {
    const puzzles = [
      note(),
      note({ title: 'a "b"\n\\', names: ['A, "B"'], table: '2', clue: 'Hm', credit: 'Ü', extraTurns: 2 }),
    ];
    const lines = formatPuzzles(puzzles).trimEnd().split('\n');
    expect(lines.map((line) => parsePuzzle(JSON.parse(line)))).toStrictEqual(puzzles);
    expect(JSON.parse(formatPuzzles([puzzles[1]]))).toEqual(puzzles[1]);
  });

  test('takes what an editor plainly meant', () => {
    const edited = {
      ...editedNote([2, 7, '09']),
      facing: note().facing.map((row, i) => [row.toLowerCase(), [...row], [...row].join(' ')][i % 3]),
      difficulty: 'Normal',
      seed: 2024,
      rerolls: '4',
      turns: { 2: '20' },
      odds: undefined,
      credit: null,
      file: 'out/sheet.pdf',
    };
    expect(parsePuzzle(edited)).toStrictEqual(note({ seed: '2024', turns: { 2: 20 }, odds: {} }));
  });

  test('counts a title in characters', () => {
    expect(parsePuzzle(note({ title: '🎲'.repeat(80) })).title).toHaveLength(160);
  });

  test.each([
    [[], 'it is not a puzzle'],
    [{ dice: [] }, 'it is not a puzzle'],
    [note({ version: 4, numbers: 'new' }), 'version 4 puzzle, and this dicepress reads up to version 3; upgrade'],
    [editedNote([3, 8, 'x']), '"numbers" row 3, column 8 is "x" but must be a whole number from 0 to 99.'],
    [editedNote([12, 1, 100]), 'row 12, column 1 is 100'],
    [editedNote([1, 2, 4.5]), 'row 1, column 2 is 4.5'],
    [editedNote([5, 13, 40]), '"numbers" row 5 needs 12 numbers but has 13.'],
    [note({ numbers: undefined }), '"numbers" is missing'],
    [note({ columnHeaders: note().columnHeaders.with(2, -1) }), '"columnHeaders" column 3 is -1'],
    [note({ facing: note().facing.with(1, 'BBBBXBBBBBBB') }), '"facing" row 2, column 5 is "X"'],
    [note({ facing: note().facing.with(1, 'BB') }), '"facing" row 2 needs 12 letters but has 2.'],
    [note({ title: 'x'.repeat(81) }), 'at most 80 characters'],
    [note({ turns: {} }), '"turns" has no budget'],
    [note({ turns: { 5: 20 } }), '"turns" has the key "5"'],
    [note({ turns: { 2: 47 } }), '"turns.2" is 47 but must be at most 46.'],
    [note({ odds: { 1: 82 } }), '"odds.1" is 82'],
    [note({ dice: 6 }), '"dice" is 6 but must be a whole number from 1 to 5'],
    [note({ dice: [3, 5] }), '"dice" is a list of 2, one for each player, but "turns" has budgets for 1, 2, 3 and 4'],
    [note({ seats: ['junior'], turns: { 2: 20 } }), '"seats" is a list of 1'],
    [note({ seats: ['junior', 'brutal'], turns: { 2: 20 } }), 'one to four of junior, easy, normal or hard'],
    [note({ stars: [18, 14] }), 'then a higher one for three'],
    [note({ player: 'keen' }), '"player" is "keen"'],
    [note({ difficulty: 'brutal' }), '"difficulty" is "brutal"'],
  ])('names the fault (%#)', (value, words) => {
    expect(refusalOf(() => parsePuzzle(value)).message).toContain(words);
  });
});

describe('checking', () => {
  test('finds nothing in the note', () => {
    const { odds, warnings } = measurePuzzle(note());
    expect([...brokenRules(note()), ...departures(note()), ...warnings]).toEqual([]);
    for (const players of [1, 2, 3, 4] as const) expect(odds[players]).toBeCloseTo(note().odds[players] as number, 1);
  });

  test('names every broken rule by row and column', () => {
    expect(brokenRules(editedNote([1, 4, 30], [2, 7, 8], [12, 1, 0], [12, 2, 14]))).toEqual(
      saying('row 1, column 4 is 30', 'row 2, column 7 is 8, but', 'row 12, column 1 is 0'),
    );
  });

  test('refuses 0 and 30 even where the headers add up to them', () => {
    const headers = { rowHeaders: note().rowHeaders.with(0, 0), columnHeaders: [0, 30, ...note().rowHeaders.slice(2)] };
    expect(brokenRules({ ...editedNote([1, 1, 0], [1, 2, 30]), ...headers })).toEqual(
      saying('is 0, which no dice can make', 'is 30, which is neither'),
    );
  });

  test('wants four paint spaces', () => {
    expect(brokenRules(note({ numbers: Array(12).fill(Array(12).fill(40)) }))).toEqual(saying('this has 0'));
  });

  test.each([
    [editedNote([1, 2, 65]), ['row 1, column 2 is a decoy of 65']],
    [editedNote([12, 12, 27]), ['row 12, column 12 is 27']],
    [note({ rowHeaders: note().rowHeaders.with(11, 3) }), ['row 12 falls from 11 to 3']],
    [note({ facing: Array(12).fill('L'.repeat(12)) }), ['bottom 0, left 20', 'sums from 16 up', 'decoys face']],
    [note({ turns: { 1: 18, 2: 20, 3: 20 } }), ['odds for 4 players but no budget']],
  ])('warns of a departure (%#)', (puzzle, words) => {
    expect(departures(puzzle)).toEqual(saying(...words));
  });

  test.each([
    [{ turns: { 1: 18 }, odds: { 1: 0.9 } }, ['stale: the file says 90%']],
    [{ turns: { 1: 18 }, odds: {} }, ['missing']],
    [{ turns: { 4: 19 }, odds: { 4: 0.13 } }, ['short of the 75% of level normal; it takes about 20 turns']],
    [{ turns: { 1: 18 }, rerolls: 0 }, ['stale', 'short of']],
  ])('warns of the odds of %j, until they are renewed', (changes, words) => {
    expect(measurePuzzle(note(changes)).warnings).toEqual(saying(...words));
    expect(measurePuzzle(withFreshBudgets(note(changes))).warnings).toEqual([]);
  });

  test('renews the budgets to those known for the note', () => {
    expect(withFreshBudgets(note({ turns: { 1: 5, 2: 5, 3: 40, 4: 40 } })).turns).toEqual(note().turns);
    expect(() => withFreshBudgets(note({ extraTurns: 40 }))).toThrow('lower "extraTurns" to 26');
  });

  test.each([0, 29])('comes to an end with a paint space of %i', (number) => {
    const puzzle = { ...editedNote([1, 1, number]), turns: { 3: 20 } };
    expect(measurePuzzle(puzzle).warnings).toEqual(saying('stale', 'no track of up to 46 turns is enough'));
    expect(() => withFreshBudgets(puzzle)).toThrow('use fewer or easier paint spaces');
    expect(winCurves(puzzle)[3]?.at(-1)).toBeLessThan(0.5);
  });
});

test('a mangled puzzle gives a valid value or our own error', () => {
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.integer({ min: -1, max: 31 }),
    fc.constantFrom(undefined, '07'),
  );
  const edit = fc.tuple(
    fc.constantFrom(
      ...Object.keys(note()),
      'extraTurns',
      'credit',
      'dice',
      'seats',
      'player',
      'stars',
      'otherOdds',
      'names',
    ),
    fc.array(fc.nat(12), { maxLength: 2 }),
    junk,
  );
  const replaced = (value: unknown, [key, ...rest]: (string | number)[], leaf: unknown): unknown => {
    if (key === undefined || typeof value !== 'object' || value === null) return leaf;
    const inner = replaced((value as Record<string, unknown>)[key], rest, leaf);
    return Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: inner });
  };
  const playable = new Map<string, Puzzle>();
  const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
    const start: unknown = note({ turns: { 3: 20 } });
    const mangled = edits.reduce((value, [key, path, leaf]) => replaced(value, [key, ...path], leaf), start);
    const puzzle = attempt(() => parsePuzzle(mangled));
    if (puzzle instanceof DicepressError) return void expect(puzzle.message).toMatch(/^[^\n]+[.?]$/);
    expect(JSON.stringify(parsePuzzle(JSON.parse(formatPuzzles([puzzle]))))).toBe(JSON.stringify(puzzle));
    for (const sentence of [...brokenRules(puzzle), ...departures(puzzle)])
      expect(sentence).not.toMatch(/undefined|NaN/);
    playable.set(`${puzzle.numbers}${puzzle.rerolls}${JSON.stringify(puzzle.turns)}`, puzzle);
  });
  fc.assert(property, { seed: 7, numRuns: 3000 });

  expect(playable.size).toBeGreaterThan(20);
  for (const puzzle of [...playable.values()].slice(0, 25)) {
    const { odds, warnings } = measurePuzzle(puzzle);
    expect(Object.values(odds).every((share) => share >= 0 && share <= 1)).toBe(true);
    expect(warnings.join()).not.toMatch(/undefined|NaN|Infinity/);
    const fresh = attempt(() => withFreshBudgets(puzzle));
    if (!(fresh instanceof DicepressError)) expect(parsePuzzle(fresh)).toEqual(fresh);
  }
});
