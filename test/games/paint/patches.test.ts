import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DicepressError } from '../../../src/core/errors.js';
import type { Mask } from '../../../src/core/mask.js';
import { createRandom } from '../../../src/core/random.js';
import { parsePuzzle } from '../../../src/games/paint/format.js';
import { Game } from '../../../src/games/paint/game.js';
import type { PuzzleOptions } from '../../../src/games/paint/generate.js';
import { playerOf } from '../../../src/games/paint/levels.js';
import { withFreshBudgets, withFreshOdds } from '../../../src/games/paint/measure.js';
import {
  colouredMaskOf,
  maskOf,
  type Puzzle,
  paintNumbers,
  paintSpaces,
  squaresOf,
} from '../../../src/games/paint/puzzle.js';
import { formatPuzzles } from '../../../src/games/paint/serialise.js';
import { Stream } from '../../../src/games/paint/simulator/stream.js';
import { withOwner } from '../../../src/games/paint/spaces.js';
import { hasStaleOdds } from '../../../src/games/paint/stated-odds.js';
import { brokenRules, departures, measurePuzzle } from '../../../src/index.js';
import { patchesPuzzle } from '../../support/puzzles.js';
import { attempt, blobMask, generated, note, scatteredMask } from './helpers.js';
import { playPlainGame } from './plain-game.js';

const make = (mask: Mask, options: Partial<PuzzleOptions> = {}) => generated(mask, { patches: true, ...options });
const ALL = Array.from({ length: 144 }, (_, i) => [Math.floor(i / 12), i % 12]);
const ONE_TO_TWELVE = note().rowHeaders;

/** The rules of patches, read off the saved form with none of the engine's helpers. */
function expectLawful(puzzle: Puzzle, mask: Mask, { minNumber = 1, maxNumber = 24 } = {}) {
  const { patches = [], numbers, facing, rowHeaders, columnHeaders } = puzzle;
  const faults = [...new Set(patches.flat())].filter((patch) => {
    const squares = ALL.filter(([r, c]) => patches[r][c] === patch);
    const reached = new Set([squares[0]]);
    for (const [r, c] of reached)
      for (const to of squares) if (Math.abs(to[0] - r) + Math.abs(to[1] - c) === 1) reached.add(to);
    const [[row, column], ...more] = squares.filter(([r, c]) => numbers[r][c] !== null);
    const [number, painted] = [numbers[row][column], mask[row][column] === '#'];
    const isRight = painted
      ? number === rowHeaders[row] + columnHeaders[column] && number >= minNumber && number <= maxNumber
      : number > 30 && number < 60 && number % 10 !== 0;
    const isWhole = reached.size === squares.length && squares.every(([r, c]) => mask[r][c] === mask[row][column]);
    return (
      !isRight ||
      !isWhole ||
      more.length > 0 ||
      squares.length > (puzzle.dice === 3 ? 12 : 6) ||
      facing[row][column] === '.'
    );
  });
  expect([puzzle.version, patches.length, faults]).toEqual([puzzle.dice ? 3 : 2, 12, []]);
  expect(maskOf(puzzle)).toEqual(mask);
  expect([...brokenRules(puzzle), ...departures(puzzle)]).toEqual([]);
  expect(parsePuzzle(JSON.parse(formatPuzzles([puzzle])))).toStrictEqual(puzzle);
}

test('over random masks and options, every rule of patches holds or the way out works', () => {
  const between = (min: number, max: number) => fc.noBias(fc.integer({ min, max }));
  const masks = fc.oneof(
    between(4, 144).map((spaces) => scatteredMask(spaces)),
    fc.tuple(between(4, 144), between(0, 11), between(0, 11)).map((parts) => blobMask(...parts)),
  );
  const optionSets = fc.record(
    {
      junior: fc.boolean(),
      turns: between(6, 30),
      numbering: fc.constantFrom('classic', 'tuned'),
      minNumber: between(1, 9),
      maxNumber: between(9, 24),
    },
    { requiredKeys: [] },
  );
  const property = fc.property(masks, optionSets, fc.constantFrom(1, 3, 4), (mask, some, players) => {
    const asked = { ...some, players } as Partial<PuzzleOptions>;
    const first = attempt(() => make(mask, asked));
    const options = first instanceof DicepressError ? { ...asked, ...first.notice.settings, seed: 'other' } : asked;
    const { puzzle } = first instanceof DicepressError ? make(mask, options) : first;
    expectLawful(puzzle, mask, options);
    expect(Math.max(...Object.values(puzzle.turns))).toBeLessThanOrEqual(options.turns ?? 46);
  });
  fc.assert(property, { seed: 3, numRuns: 25, endOnFailure: true });
});

describe('a sheet in patches', () => {
  test.each([30, 64, 100])('makes the published game of %i squares', (squares) => {
    const { puzzle, notices } = make(blobMask(squares));
    const sums = paintNumbers(puzzle);
    expect([puzzle.rowHeaders, puzzle.columnHeaders, notices]).toEqual([ONE_TO_TWELVE, ONE_TO_TWELVE, []]);
    expect(puzzle.turns[4]).toBeGreaterThanOrEqual(16);
    expect(puzzle.turns[4]).toBeLessThanOrEqual(22);
    expect(sums.filter((sum) => sum >= 7).length / sums.length).toBeGreaterThanOrEqual(0.75);
  });

  test('joins nothing in a small picture', () => {
    expect(paintNumbers(make(blobMask(20, 5, 5)).puzzle)).toHaveLength(20);
  });

  test.each([6, 8])('is a whole game with sums up to %i', (maxNumber) => {
    expect(make(blobMask(50), { maxNumber }).puzzle.turns[4]).toBeGreaterThanOrEqual(16);
  });

  test('in colour keeps its crayons, gives each patch one, and gives decoys no others', () => {
    const mask = blobMask(50);
    const colours = mask.map((line, row) => line.replaceAll('#', row < 5 ? 'R' : 'G'));
    const { puzzle } = make(mask, { colours, players: 1 });
    const marks = ALL.map(([r, c]) => ({ patch: puzzle.patches?.[r][c], crayon: puzzle.colours?.[r][c] }));
    expect(colouredMaskOf(puzzle)).toEqual(colours);
    expect(new Set(marks.map(({ crayon }) => crayon))).toEqual(new Set('RG'));
    expect(new Set(marks.map(({ patch, crayon }) => `${patch} ${crayon}`)).size).toBe(
      new Set(puzzle.patches?.flat()).size,
    );
    const decoys = marks.filter((_, i) => mask.join('')[i] === '.');
    for (const crayon of 'RG') expect(decoys.filter((mark) => mark.crayon === crayon).length).toBeGreaterThan(15);
  });
});

test.each([
  ['patches.json', () => patchesPuzzle(), 4],
  ['patches.json', () => patchesPuzzle(), 1],
  ['a new sheet', () => make(blobMask(60)).puzzle, 3],
  ['a junior sheet', () => make(blobMask(60), { junior: true }).puzzle, 2],
  ['a mixed sheet', () => make(blobMask(60), { seats: ['junior', 'hard'] }).puzzle, 2],
  ['a sheet with odds on request', () => make(blobMask(45), { odds: 50, players: 2 }).puzzle, 2],
] as const)('the plain player wins %s as often as it states', (_, puzzleOf, players) => {
  const [puzzle, games, stream] = [puzzleOf() as Puzzle, 250, new Stream(createRandom('plain'))];
  const [turns, stated] = [puzzle.turns[players] as number, puzzle.odds[players] as number];
  const player = playerOf(puzzle);
  const used = Array.from({ length: games }, () => playPlainGame(puzzle, players, player, stream, turns));
  const won = used.filter((count) => count <= turns).length / games;
  expect(Math.abs(won - stated)).toBeLessThan(3 * Math.sqrt(stated * (1 - stated) * (1 / games + 1 / 2000)));
});

describe('odds on request', () => {
  test.each([
    [{ odds: 40, players: 4 }, 0.03],
    [{ odds: 90, players: 1 }, 0.03],
    [{ odds: 60, players: 3, patches: false }, 0.03],
    [{ odds: 65 }, 0.08],
  ] as const)('come close for %j, and survive a check', (options, reach) => {
    const { puzzle } = make(blobMask(42), options);
    for (const won of Object.values(puzzle.odds)) expect(Math.abs(won - options.odds / 100)).toBeLessThan(reach + 1e-9);
    expect(measurePuzzle(puzzle).warnings).toEqual([]);
    expect(withFreshBudgets(puzzle)).toEqual(puzzle);
  });

  const fixed = { patches: false, numbering: 'classic', players: 1 } as const;

  test('say what they reached where there is nothing to choose', () => {
    const { puzzle, notices } = make(maskOf(note()), { ...fixed, odds: 60 });
    const reached = Math.round(100 * (puzzle.odds[1] as number));
    expect(notices).toEqual([expect.stringContaining(`comes to --odds 60 is ${reached}%`)]);
    expect(measurePuzzle(puzzle).warnings).toEqual([]);
  });

  test('a hard sheet is hard, or says that it is not', () => {
    expect(Math.max(...Object.values(make(blobMask(50), { difficulty: 'hard' }).puzzle.odds))).toBeLessThanOrEqual(0.7);
    const { puzzle, advice } = make(maskOf(note()), { ...fixed, difficulty: 'hard' });
    expect(puzzle.odds[1]).toBeGreaterThan(0.7);
    expect(advice?.map(({ code }) => code)).toEqual(['easy-for-hard']);
  });
});

describe('a saved puzzle in patches', () => {
  const puzzle: Puzzle = withFreshOdds(patchesPuzzle());
  const space = paintSpaces(puzzle).find((found) => squaresOf(puzzle, found).length > 1 && found.number <= 16);
  if (!space) throw new Error('patches.json has no joined paint space.');
  const [blank] = squaresOf(puzzle, space).filter(({ row, column }) => puzzle.numbers[row][column] === null);

  test('is painted a patch at a time, by any of its squares', () => {
    const game = new Game(puzzle, 1);
    const third = Math.floor(space.number / 3);
    game.roll([third, Math.floor((space.number + 1) / 3), Math.floor((space.number + 2) / 3), 1, 1]);
    expect(() => game.paint([blank, space])).toThrow('is not an open paint space');
    game.paint([blank]);
    expect(game.openSpaces).toEqual(
      paintSpaces(puzzle).filter((other) => other.row !== space.row || other.column !== space.column),
    );
  });

  test('has stale odds once a paint space changes hands, until they are renewed', () => {
    const side = space.side === 'B' ? 'T' : 'B';
    const turned = withOwner(puzzle, blank.row, blank.column, side);
    const renewed = withFreshOdds(turned);
    expect([turned.facing[space.row][space.column], turned.facing[blank.row][blank.column]]).toEqual([side, '.']);
    expect([puzzle, { ...puzzle, title: 'New' }, turned, renewed].map(hasStaleOdds)).toEqual([
      false,
      false,
      true,
      false,
    ]);
    expect(renewed.turns).toEqual(puzzle.turns);
  });

  test('may have its odds blanked', () => {
    expect(parsePuzzle(patchesPuzzle({ odds: { 1: null, 2: 0.5 } })).odds).toEqual({ 2: 0.5 });
  });

  test('has its broken patch named', () => {
    const patch = puzzle.patches?.[space.row][space.column];
    const [apart, twice] = [patchesPuzzle(), patchesPuzzle()];
    apart.patches[11][11] = patch;
    twice.numbers[blank.row][blank.column] = 45;
    expect(brokenRules(apart)).toContainEqual(expect.stringMatching(`^patch ${patch}, .*is in 2 pieces`));
    expect(brokenRules(twice)).toContainEqual(expect.stringMatching(`^patch ${patch}, .*has 2 numbers`));
  });
});
