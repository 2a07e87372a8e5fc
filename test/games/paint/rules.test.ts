import { describe, expect, test } from 'vitest';
import { canPaint, diceFor, sumsOf } from '../../../src/games/paint/dice.js';
import { Game } from '../../../src/games/paint/game.js';
import { ESTIMATES } from '../../../src/games/paint/numbering/estimate.js';
import { scoreGame } from '../../../src/games/paint/score.js';
import { sharedSide, sidesOf } from '../../../src/games/paint/seating.js';
import { note } from './helpers.js';
import { diceOfThrow } from './plain-game.js';

describe('the published examples', () => {
  test('3 3 5 5 5 makes exactly eleven numbers', () => {
    expect(sumsOf([3, 3, 5, 5, 5])).toEqual([3, 5, 6, 8, 10, 11, 13, 15, 16, 18, 21]);
  });

  test.each([[[14]], [[16]], [[22]], [[6, 6]], [[14, 6]], [[]]])('2 4 5 5 6 can paint %j', (numbers) => {
    expect(canPaint([2, 4, 5, 5, 6], numbers)).toBe(true);
  });

  test('9 and 14 together take 3 4 5 5 6, not 2 4 5 5 6', () => {
    expect(canPaint([2, 4, 5, 5, 6], [9, 14])).toBe(false);
    expect(diceFor([3, 4, 5, 5, 6], [9, 14])).toEqual([
      [3, 6],
      [4, 5, 5],
    ]);
  });

  test('the chance of making each number', () => {
    const counts = Array(31).fill(0);
    for (let i = 0; i < 7776; i++) for (const sum of sumsOf(diceOfThrow(i))) counts[sum]++;
    const percent = counts.map((count) => Math.round(count / 7.776) / 10);
    expect([6, 12, 16, 20, 24].map((sum) => percent[sum])).toEqual([97.4, 89.9, 55.8, 18.4, 3]);
    const makeable = (level: 'junior' | 'normal') =>
      Array.from(ESTIMATES[level].rollsPerSpace, (rolls) => Math.round(1000 / rolls) / 10);
    const byThree = Array.from({ length: 216 }, (_, i) => sumsOf(diceOfThrow(i, 3))).flat();
    expect(makeable('normal')).toEqual(percent.slice(1, 25));
    expect(makeable('junior')).toEqual(
      Array.from({ length: 16 }, (_, i) => Math.round(byThree.filter((sum) => sum === i + 1).length / 0.216) / 10),
    );
  });
});

test.each([[[0]], [[-1]], [[1.5]], [[Number.NaN]], [[3, 0]], [[1, 1, 1, 1, 1, 1]]])('no dice paint %j', (numbers) => {
  expect(diceFor([1, 1, 1, 1, 2], numbers)).toBeUndefined();
});

test('who owns what', () => {
  expect(sidesOf(1, 0)).toEqual(['B', 'L', 'T', 'R']);
  expect([0, 1].map((seat) => sidesOf(2, seat).join(''))).toEqual(['BL', 'TR']);
  expect([0, 1, 2].flatMap((seat) => sidesOf(3, seat))).toEqual(['B', 'L', 'R']);
  expect([0, 1, 2, 3].flatMap((seat) => sidesOf(4, seat))).toEqual(['B', 'L', 'T', 'R']);
  expect(([1, 2, 3, 4] as const).map(sharedSide)).toEqual([undefined, undefined, 'T', undefined]);
  expect(() => sidesOf(2, 2)).toThrow('no seat 2');
});

test.each([
  [17, 2, { won: true, points: 13 }],
  [20, 0, { won: true, points: 5 }],
  [21, 3, { won: false, points: 8 }],
])('%i of 20 turns with %i re-rolls open', (turnsUsed, rerollsOpen, score) => {
  expect(scoreGame({ budget: 20, turnsUsed, rerollsOpen })).toEqual(score);
});

describe('a game', () => {
  const right9 = { row: 1, column: 6 };
  const top10 = { row: 2, column: 6 };
  const bottom11 = { row: 2, column: 7 };
  const left11 = { row: 3, column: 6 };
  const rolled = (players: 1 | 2 | 3 | 4, dice: number[], puzzle = note()) => {
    const game = new Game(puzzle, players);
    game.roll(dice);
    return game;
  };

  test.each([
    [4, [], 1],
    [4, [bottom11], 1],
    [4, [bottom11, left11], 2],
    [4, [top10, left11], 2],
    [3, [top10, bottom11], 1],
    [3, [left11], 2],
    [2, [bottom11, left11], 1],
    [2, [top10], 2],
    [1, [top10, left11], 1],
  ] as const)('with %i players, the bottom paints %j for %i turn spaces', (players, cells, turns) => {
    const game = rolled(players, [5, 5, 5, 6, 6]);
    game.paint(cells);
    expect([game.turnsUsed, game.openSpaces.length, game.seat]).toEqual([turns, 20 - cells.length, 1 % players]);
  });

  test('a refused move changes nothing', () => {
    const game = rolled(4, [1, 1, 1, 5, 6]);
    expect(() => game.paint([bottom11, left11])).toThrow('cannot paint 11 and 11');
    expect(() => game.paint([bottom11, bottom11])).toThrow('row 3, column 8 is not an open paint space');
    expect(() => game.paint([{ row: 0, column: 1 }])).toThrow('40 is too big');
    expect(() => game.roll([1, 1, 1, 1, 1])).toThrow('already rolled');
    expect(() => game.reroll([5, 5], [1, 2, 3])).toThrow('no 5 left to keep');
    expect(() => game.reroll([5], [1, 2, 3])).toThrow('give 4');
    expect(() => game.reroll([1, 1, 1, 5, 6], [])).toThrow('at least one');
    expect(() => game.score()).toThrow('still open');
    expect([game.turnsUsed, game.rerollsOpen, game.openSpaces.length, game.seat]).toEqual([1, 4, 20, 0]);
    game.paint([bottom11]);
    expect(() => game.paint([])).toThrow('roll first');
    expect(() => game.roll([0, 1, 2, 3, 7])).toThrow('1 to 6');
  });

  test('re-rolls are shared, and kept dice may be re-rolled later', () => {
    const game = rolled(2, [1, 1, 1, 1, 1], note({ rerolls: 2 }));
    game.reroll([1], [2, 2, 2, 2]);
    game.reroll([2, 2, 2, 2], [3]);
    expect(game.dice).toEqual([2, 2, 2, 2, 3]);
    game.paint([right9]);
    game.roll([1, 1, 1, 1, 1]);
    expect(() => game.reroll([], [2, 2, 2, 2, 2])).toThrow('no re-roll space');
  });

  test.each([
    [21, { won: true, points: 11 }],
    [20, { won: true, points: 9 }],
    [19, { won: false, points: 9 }],
  ])('one space a turn against a budget of %i', (budget, score) => {
    const game = new Game(note({ turns: { 1: budget } }), 1);
    for (const space of game.openSpaces) {
      game.roll([0, 1, 2, 3, 4].map((i) => Math.floor((space.number + i) / 5)));
      game.paint([space]);
    }
    expect(game.score()).toEqual(score);
    expect(() => game.roll([1, 1, 1, 1, 1])).toThrow('finished');
  });

  test('needs a finish mark for its players', () => {
    expect(() => new Game(note({ turns: { 2: 20 } }), 3)).toThrow('no finish mark for 3 players');
  });
});
