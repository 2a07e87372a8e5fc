import { beforeAll, describe, expect, test } from 'vitest';
import { createRandom } from '../../../src/core/random.js';
import { canPaint, sumsOf } from '../../../src/games/paint/dice.js';
import { generatePuzzle } from '../../../src/games/paint/generate.js';
import { winCurve } from '../../../src/games/paint/odds.js';
import { playerCountsOf } from '../../../src/games/paint/puzzle.js';
import { bestKeep } from '../../../src/games/paint/simulator/best-keep.js';
import { diceOfHand, FIRST_HAND, handOf, rollAll, sumsOfHand } from '../../../src/games/paint/simulator/hands.js';
import { heaviestMove, prepareHeaviestMoves } from '../../../src/games/paint/simulator/heaviest-move.js';
import { simulate } from '../../../src/games/paint/simulator/simulate.js';
import { againBit } from '../../../src/games/paint/simulator/stock.js';
import { Stream } from '../../../src/games/paint/simulator/stream.js';
import { dealOf } from '../../../src/games/paint/spaces.js';
import { blobMask, editedNote, note } from './helpers.js';
import { diceOfThrow, plainSteadyKeep, plainSteadyMove, playPlainGame } from './plain-game.js';

const streamOf = (seed: string) => new Stream(createRandom(seed));
const bitsOf = (numbers: number[]) => numbers.reduce((bits, number) => bits | (1 << number), 0);

function tableMove(dice: number[], open: number[]) {
  const copies = Array(31).fill(0);
  const again = open.reduce((bits, number) => bits | againBit(number, ++copies[number]), 0);
  const move = heaviestMove(handOf(dice), 0, bitsOf(open), again);
  return [20, 15, 10, 5, 0].map((shift) => (move >> shift) & 31).filter(Boolean);
}

describe('the tables', () => {
  beforeAll(() => prepareHeaviestMoves(Array(10).fill(-1)));

  test('agree with brute force on all 7,776 rolls', () => {
    const random = createRandom('tables');
    const faults = [];
    for (let index = 0; index < 7776; index++) {
      const dice = diceOfThrow(index);
      const hand = rollAll(5, { below: () => index } as unknown as Stream);
      const largest = random.pick([3, 6, 12, 18, 29]);
      const open = Array.from({ length: random.below(25) }, () => 1 + random.below(largest));
      const found = [diceOfHand[hand], sumsOfHand[hand], tableMove(dice, open)];
      const wanted = [dice.toSorted(), bitsOf(sumsOf(dice)), plainSteadyMove(dice, open)];
      if (JSON.stringify(found) !== JSON.stringify(wanted)) faults.push({ dice, open, found, wanted });
    }
    expect(faults).toEqual([]);
  });

  test('hold every move of every roll', () => {
    const missing = [];
    for (const dice of diceOfHand.slice(FIRST_HAND[5])) {
      // Each die goes to one of five spaces or to none.
      const moves = new Map<string, number[]>();
      const place = (index: number, groups: number[]) => {
        if (index === 5) {
          const move = groups.toSorted((a, b) => b - a);
          moves.set(`${move}`, move);
          return;
        }
        place(index + 1, groups);
        place(index + 1, [...groups, dice[index]]);
        for (const [i, sum] of groups.entries()) place(index + 1, groups.with(i, sum + dice[index]));
      };
      place(0, []);
      for (const [key, move] of moves) {
        if (`${tableMove(dice, move)}` !== key || !canPaint(dice, move)) missing.push({ dice, move });
      }
    }
    expect(missing).toEqual([]);
  });

  test('keep the dice with the best chance', () => {
    const random = createRandom('keeps');
    for (const dice of diceOfHand.slice(FIRST_HAND[3])) {
      const unmakeable = Array.from({ length: 29 }, (_, i) => i + 1).filter((sum) => !sumsOf(dice).includes(sum));
      const open = random.shuffled(unmakeable).slice(0, 1 + random.below(3));
      expect(diceOfHand[bestKeep(handOf(dice), dice.length, bitsOf(open))]).toEqual(plainSteadyKeep(dice, open));
    }
  });

  test('keep the same dice after forgetting', () => {
    const hand = handOf([1, 1, 2, 2, 6]);
    const keeps = () => [13, 17, 23].map((number) => diceOfHand[bestKeep(hand, 5, 1 << number)]);
    const before = keeps();
    for (let open = 1; open < 20_000; open++) bestKeep(hand, 5, open << 14);
    expect(keeps()).toEqual(before);
  });
});

describe.each(['steady', 'casual'] as const)('the %s player', (player) => {
  test.each([
    ['large sums', () => note()],
    ['many small sums', () => generatePuzzle(blobMask(64), { seed: 'plain', turns: 24, patches: false }).puzzle],
    ['three dice', () => generatePuzzle(blobMask(50), { seed: 'plain', junior: true }).puzzle],
    ['two seats', () => generatePuzzle(blobMask(50), { seed: 'plain', seats: ['hard', 'junior'] }).puzzle],
    ['three seats', () => generatePuzzle(blobMask(50), { seed: 'plain', seats: ['easy', 'junior', 'hard'] }).puzzle],
    ['no re-rolls and uneven sides', () => note({ rerolls: 0, facing: Array(12).fill('BBBBBTTBLTTT') })],
  ])('plays the same games as the plain implementation: %s', (seed, makePuzzle) => {
    const puzzle = makePuzzle();
    for (const players of playerCountsOf(puzzle)) {
      const [fast, slow] = [streamOf(seed), streamOf(seed)];
      const table = { deal: dealOf(puzzle), players, player, rerolls: puzzle.rerolls, dice: puzzle.dice };
      const simulated = Array.from({ length: 40 }, () => simulate(table, 1, fast).finishes.indexOf(1));
      expect(simulated).toEqual(simulated.map(() => playPlainGame(puzzle, players, player, slow)));
    }
  });

  test('gives up on a space that no dice make', () => {
    const { finishes } = simulate(
      { deal: dealOf(editedNote([1, 1, 0])), players: 3, player, rerolls: 4 },
      9,
      streamOf(''),
    );
    expect(finishes.at(-1)).toBe(9);
  });
});

test.each([
  ['steady', 4, 1, [28, 82, 99, 100, 100, 100, 100]],
  ['steady', 4, 2, [3, 38, 63, 96, 98, 99, 99]],
  ['steady', 4, 3, [2, 17, 49, 82, 96, 99, 100]],
  ['steady', 4, 4, [0, 2, 13, 82, 91, 96, 97]],
  ['casual', 6, 1, [1, 15, 62, 94, 97, 98, 99]],
  ['casual', 6, 2, [0, 4, 19, 81, 84, 91, 94]],
  ['casual', 6, 3, [0, 2, 14, 45, 76, 89, 94]],
  ['casual', 6, 4, [0, 0, 4, 70, 75, 84, 88]],
] as const)('the note has its known odds: %s, %i re-rolls, %i players', (player, rerolls, players, percents) => {
  const curve = winCurve(simulate({ deal: dealOf(note()), players, player, rerolls }, 30_000, streamOf('odds')));
  for (const [i, percent] of percents.entries()) expect(Math.abs(100 * curve[17 + i] - percent)).toBeLessThan(2);
});

test('the stream is pinned, and its pairs of dice are even', () => {
  const stream = streamOf('pinned');
  expect(Array.from({ length: 5 }, () => stream.below(7776))).toMatchInlineSnapshot(`
    [
      4407,
      2908,
      251,
      3017,
      540,
    ]
  `);
  const pairs = Array(36).fill(0);
  for (let i = 0; i < 360_000; i++) pairs[stream.below(6) * 6 + stream.below(6)]++;
  // Chi-squared with 35 degrees of freedom passes 67 once in a thousand times.
  expect(pairs.reduce((sum, count) => sum + (count - 10_000) ** 2 / 10_000, 0)).toBeLessThan(67);
});

test('the stream scales its bits exactly, up to its largest bound', () => {
  for (const bound of [1, 6, 7776, 65_536]) {
    const stream = streamOf('scale');
    let state = createRandom('scale').below(2 ** 32);
    const plain = Array.from({ length: 2000 }, () => {
      state = (state + 0x9e3779b9) | 0;
      let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
      bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
      return Math.floor((((bits ^ (bits >>> 16)) >>> 0) * bound) / 2 ** 32);
    });
    expect(plain.map(() => stream.below(bound))).toEqual(plain);
  }
});
