import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { maskFrom } from '../../../src/core/mask.js';
import { createRandom } from '../../../src/core/random.js';
import { sentenceOf } from '../../../src/core/terms.js';
import { brokenRules, departures } from '../../../src/games/paint/check.js';
import { parsePuzzle } from '../../../src/games/paint/format.js';
import { Game } from '../../../src/games/paint/game.js';
import { measurePuzzle, withFreshBudgets } from '../../../src/games/paint/measure.js';
import {
  isForJuniors,
  isUpright,
  maskOf,
  numberedSquares,
  type PlayerCount,
  type Puzzle,
  paintNumbers,
  paintSpaces,
  playerCountsOf,
} from '../../../src/games/paint/puzzle.js';
import { layered, overRemembered } from '../../../src/games/paint/remembered.js';
import { spaceCounts } from '../../../src/games/paint/seating.js';
import { formatPuzzles } from '../../../src/games/paint/serialise.js';
import { Stream } from '../../../src/games/paint/simulator/stream.js';
import { chancesOf, hasStaleOdds } from '../../../src/games/paint/stated-odds.js';
import { blobMask, generated, note } from './helpers.js';
import { playTurn } from './plain-game.js';

const mean = (numbers: number[]) => numbers.reduce((a, b) => a + b) / numbers.length;
const saved = (name: string) => parsePuzzle(JSON.parse(readFileSync(`test/fixtures/${name}.json`, 'utf8')));
const MASKS = [blobMask(18), blobMask(50), blobMask(80), blobMask(40, 2, 2), blobMask(40, 9, 9)];

function expectSound(puzzle: Puzzle) {
  expect([...brokenRules(puzzle), ...departures(puzzle)]).toEqual([]);
  expect(parsePuzzle(JSON.parse(formatPuzzles([puzzle])))).toStrictEqual(puzzle);
  expect(withFreshBudgets(puzzle)).toEqual(puzzle);
}

/** Whole games of the plain player, each with the rolls that were made with nothing left. */
function plainGames(puzzle: Puzzle, players: PlayerCount, player: 'steady' | 'casual', count: number) {
  const stream = new Stream(createRandom('levels', players));
  return Array.from({ length: count }, () => {
    const game = new Game(puzzle, players, stream.below(players));
    const idle: boolean[] = [];
    for (; !game.finished; playTurn(game, player, stream)) idle.push(game.helping);
    return { game, idle };
  });
}

describe.each([
  ['junior', { dice: 3, rerolls: 6, player: 'casual', version: 3 }, 0.9, 16, [2, 10], [2, 10]],
  ['easy', { rerolls: 6, player: 'casual' }, 0.9, 22, [1, 14], [1, 10]],
  ['normal', { rerolls: 4, player: 'casual' }, 0.6, 22, [1, 24], [11, 13.5]],
  ['hard', { rerolls: 3, player: 'steady' }, 0.4, 22, [1, 24], [14, 24]],
] as const)('level %s', (difficulty, keys, share, turns, range, means) => {
  test.each(MASKS.map((mask) => [mask]))('has its own sums, in time (%#)', (mask) => {
    const { puzzle, notices } = generated(mask, { difficulty, patches: true });
    const sums = paintNumbers(puzzle);
    expect(puzzle).toMatchObject(keys);
    expect(notices.filter((told) => !told.includes('in name only'))).toEqual([]);
    expect(sums.filter((sum) => sum < range[0] || sum > range[1])).toEqual([]);
    expect(mean(sums)).toBeGreaterThanOrEqual(means[0]);
    expect(mean(sums)).toBeLessThanOrEqual(means[1]);
    expect(sums.filter((sum) => sum >= 18).length).toBeGreaterThanOrEqual(difficulty === 'hard' ? 2 : 0);
    expect(Math.max(...Object.values(puzzle.turns))).toBeLessThanOrEqual(turns);
    expect(Math.min(...Object.values(puzzle.odds))).toBeGreaterThanOrEqual(share);
    expect(numberedSquares(puzzle).length).toBeLessThanOrEqual(difficulty === 'junior' ? 45 : 144);
    expect(puzzle.stars === undefined).toBe(difficulty === 'junior');
    expectSound(puzzle);
  });
});

describe('the sums of a level', () => {
  test('move the headers by a step before they repeat any', () => {
    const { puzzle } = generated(blobMask(30, 3.5, 4), { difficulty: 'hard' });
    expect(puzzle.rowHeaders[0] + puzzle.columnHeaders[0]).toBeGreaterThan(2);
    expect([new Set(puzzle.rowHeaders).size, new Set(puzzle.columnHeaders).size]).toEqual([12, 12]);
  });

  test('yield to the published form only at normal', () => {
    const corner = blobMask(16, 1, 1);
    expect(generated(corner).puzzle).toMatchObject({ version: 1, rowHeaders: note().rowHeaders });
    expect(mean(paintNumbers(generated(corner, { difficulty: 'hard' }).puzzle))).toBeGreaterThanOrEqual(14);
  });

  test.each([
    [{ junior: true, maxNumber: 12, minNumber: 11 }, 11, 12],
    [{ difficulty: 'easy', minNumber: 15 }, 15, 24],
    [{ difficulty: 'hard', maxNumber: 9 }, 1, 9],
    [{ difficulty: 'easy', rowHeaders: Array(12).fill(8), columnHeaders: Array(12).fill(8) }, 16, 16],
  ] as const)('yield to %j', (options, least, most) => {
    const { puzzle, advice } = generated(blobMask(24), { players: 2, ...options });
    expect(paintNumbers(puzzle).filter((sum) => sum < least || sum > most)).toEqual([]);
    expect(advice.map(({ code }) => code)).not.toContain('level-missed');
  });

  test('yield to the time for a picture in many pieces, and say so', () => {
    const { puzzle, advice } = generated(
      maskFrom((row, column) => row < 6 && (row + column) % 2 === 0),
      { difficulty: 'hard', players: 4 },
    );
    expect(puzzle.turns[4]).toBeLessThanOrEqual(22);
    expect(advice.map(({ code }) => code)).toContain('level-missed');
  });
});

describe('seats', () => {
  const RANGES = { junior: [2, 10], easy: [5, 14], normal: [8, 24], hard: [12, 24] };

  test.each([
    [
      ['junior', 'hard'],
      ['BL', 'TR'],
      [3, 5],
    ],
    [['normal', 'easy'], ['BL', 'TR'], undefined],
    [
      ['hard', 'junior', 'normal'],
      ['B', 'L', 'R'],
      [5, 3, 5],
    ],
    [
      ['junior', 'easy', 'normal', 'hard'],
      ['B', 'L', 'T', 'R'],
      [3, 5, 5, 5],
    ],
    [['junior', 'junior'], ['BL', 'TR'], 3],
  ] as const)('%j have their own sums and dice, and run out together', (seats, sides, dice) => {
    const { puzzle, notices } = generated(blobMask(56), { seats });
    const easiest = (['junior', 'easy'] as const).find((level) => seats.some((seat) => seat === level));
    const levelAt = (side: string) => seats[sides.findIndex((own) => own.includes(side))] ?? easiest;
    const misfits = paintSpaces(puzzle).filter(
      ({ number, side }) => number < RANGES[levelAt(side)][0] || number > RANGES[levelAt(side)][1],
    );
    const large = paintSpaces(puzzle).filter(({ number, side }) => number >= 18 && levelAt(side) === 'hard');
    expect([misfits, notices, puzzle.dice, playerCountsOf(puzzle)]).toEqual([[], [], dice, [seats.length]]);
    expect(large.length >= 2).toBe(seats.some((seat) => seat === 'hard'));
    expect(puzzle).toMatchObject({ version: 3, seats, difficulty: easiest, rerolls: 6, player: 'casual' });
    expect(isForJuniors(puzzle)).toBe(dice === 3);
    const players = seats.length as PlayerCount;
    const rolls = plainGames(puzzle, players, 'casual', 150).flatMap(({ idle }) => idle);
    expect(mean(rolls.map(Number))).toBeLessThan(0.16);
    const { bySeat, shared } = spaceCounts(puzzle, players);
    expect([bySeat.reduce((a, b) => a + b, shared), shared > 0]).toEqual([paintNumbers(puzzle).length, players === 3]);
    expectSound(puzzle);
  });

  test('are not left without a space, unless the headers force it, and then it is said', () => {
    const [corner, seats] = [blobMask(6, 6, 6), ['junior', 'easy', 'junior', 'hard'] as const];
    expect(Math.min(...spaceCounts(generated(corner, { seats }).puzzle, 4).bySeat)).toBeGreaterThan(0);
    expect(generated(corner, { seats, numbering: 'classic' }).notices[0]).toMatch(/^Player [13] has no paint space/);
  });

  test('roll their own dice in a game, which says what is wrong with a move', () => {
    const { puzzle } = generated(blobMask(56), { seats: ['junior', 'hard'] });
    const game = new Game(puzzle, 2);
    const [decoy, large] = [30, 17].map((least) => numberedSquares(puzzle).filter(({ number }) => number > least));
    const faultIn = (cells: typeof decoy) => sentenceOf(game.faultIn(cells) ?? '');
    expect(() => game.roll([1, 2, 3, 4, 5])).toThrow('give 3 of the numbers');
    game.roll([1, 2, 3]);
    expect(faultIn([decoy[0]])).toContain('numbers over 30 are never painted');
    expect(faultIn(large.filter(({ number }) => number < 30))).toContain('none of these dice add up to it');
    game.paint([]);
    expect(game.diceToRoll).toBe(5);
  });
});

test('about half of the steady player’s wins earn two stars, and one in ten three', () => {
  const { puzzle } = generated(blobMask(56));
  const byCount = playerCountsOf(puzzle).map((players) =>
    plainGames(puzzle, players, 'steady', 120).map(({ game }) => game.stars),
  );
  const shareWith = (stars: number) =>
    mean(byCount.map((games) => games.filter((won) => won >= stars).length / games.filter(Boolean).length));
  expect(Math.abs(shareWith(2) - 0.5)).toBeLessThan(0.12);
  expect(Math.abs(shareWith(3) - 0.1)).toBeLessThan(0.07);
  for (const [i, games] of byCount.entries()) {
    const stated = chancesOf(puzzle).steady?.[(i + 1) as PlayerCount] as number;
    expect(Math.abs(mean(games.map((stars) => Math.min(stars, 1))) - stated)).toBeLessThan(0.08);
  }
  expect(chancesOf(puzzle).casual).toBe(puzzle.odds);
  expect([chancesOf({ ...puzzle, dice: 4 }), chancesOf({ ...puzzle, player: 'steady' })]).toEqual([{}, {}]);
});

test('a sheet that is only printed lacks nothing but the other player’s odds', () => {
  const [{ otherOdds, measured: _, ...kept }, printed] = [false, true].map(
    (printOnly) => generated(blobMask(56), { printOnly }).puzzle,
  );
  expect(printed).toEqual({ ...kept, measured: expect.any(String) });
  expect(Object.keys(otherOdds ?? {})).toHaveLength(4);
});

test.each(['junior', 'normal', 'seats'])(
  'the saved sheet v3/%s opens whole, and a check leaves it as it is',
  (name) => {
    const puzzle = saved(`v3/${name}`);
    expect(formatPuzzles([withFreshBudgets(puzzle)])).toBe(readFileSync(`test/fixtures/v3/${name}.json`, 'utf8'));
    expect(measurePuzzle(puzzle).advice).toEqual([]);
  },
);

describe('a puzzle of an earlier release', () => {
  test.each([
    ['v2/colour', 'steady'],
    ['v2/easy', 'casual'],
    ['v2/junior', 'casual'],
  ])('%s keeps its budgets, dice and the odds of the %s player through a check', (name, player) => {
    const puzzle = saved(name);
    expect([hasStaleOdds(puzzle), measurePuzzle(puzzle).advice, puzzle.version]).toEqual([false, [], 2]);
    expect(withFreshBudgets(puzzle)).toEqual(puzzle);
    expect(chancesOf(puzzle)).toEqual({ [player]: puzzle.odds });
    expect(new Game(puzzle, playerCountsOf(puzzle)[0]).diceToRoll).toBe(5);
  });

  test('for a junior stays as it was, and leads to sheets of the level', () => {
    const puzzle = saved('v2/junior');
    const next = generated(maskOf(puzzle), overRemembered(puzzle, {})).puzzle;
    expect([isForJuniors(puzzle), isUpright(puzzle)]).toEqual([false, true]);
    expect([next.difficulty, next.dice, next.junior, next.maxNumber]).toEqual(['junior', 3, undefined, undefined]);
  });
});

test.each([
  [[{ difficulty: 'hard' }, { junior: true }], { difficulty: 'junior' }],
  [[{ junior: true }, { difficulty: 'easy' }], { difficulty: 'easy' }],
  [[{ junior: true }, { junior: false }], {}],
  [
    [{ difficulty: 'hard', players: 4 }, { seats: ['easy', 'hard'] }],
    { difficulty: 'easy', players: 2, seats: ['easy', 'hard'] },
  ],
  [[{ seats: ['junior', 'hard'] }, { difficulty: 'normal' }], { difficulty: 'normal', players: 2 }],
  [[{ seats: ['junior', 'hard'] }, { players: 3 }], { difficulty: 'junior', players: 3 }],
] as const)('a later layer wins, however it names the level: %j', (layers, merged) => {
  expect(layered(...layers)).toEqual(merged);
});
