import { describe, expect, it } from 'vitest';
import { DicepressError } from '../../../src/core/errors.js';
import { createRandom, type Random } from '../../../src/core/random.js';
import { RESERVE_RULES, type Setup } from '../../../src/games/tens/card.js';
import { rollDie, rollSetup, rollSmallBoxColumns } from '../../../src/games/tens/setup.js';
import { type Solved, solve } from '../../../src/games/tens/solver.js';
import { searchRandomly } from './players.js';
import { digits, referenceTotal, squaresOf } from './reference.js';

const rollDice = (random: Random) => Array.from({ length: 20 }, () => rollDie(random));
const rollAdvanced = (random: Random) => rollSetup(rollSmallBoxColumns(random), random);

function forEachOrder(dice: number[], visit: (squares: number[]) => void, squares: number[] = []) {
  if (dice.length === 0) visit(squares);
  for (const die of new Set(dice)) forEachOrder(dice.toSpliced(dice.indexOf(die), 1), visit, [...squares, die]);
}

function expectHonest({ best, solution }: Solved, dice: number[], setup: Setup, rule = 'ordered') {
  expect(squaresOf(solution).toSorted()).toEqual(dice.toSorted());
  expect(solution).toMatchObject(setup);
  expect(solution.reserveRule ?? 'ordered').toBe(rule);
  expect(referenceTotal(squaresOf(solution), setup, rule)).toBe(best);
}

describe('the solver', () => {
  it.each([
    '11111 11111 11111 11111',
    '55555 55555 55555 55555',
    '44444 44444 44444 66666',
    '22222 22222 22222 33333',
    '11111 11111 11111 15555',
    '33333 33333 33333 34411',
    '22222 22222 22222 24466',
    '55555 55555 55555 55146',
    '11111 11111 11111 11234',
    '66666 66666 66666 66134',
  ])('matches brute force on %s', (text) => {
    const dice = digits(text);
    const random = createRandom('brute force', text);
    const games = RESERVE_RULES.flatMap((reserveRule) =>
      [{}, rollAdvanced(random), rollAdvanced(random)].map((parts) => ({
        setup: { ...parts, bonus: random.pick([...new Set(dice)]) },
        reserveRule,
        best: 0,
      })),
    );
    forEachOrder(dice, (squares) => {
      for (const game of games) game.best = Math.max(game.best, referenceTotal(squares, game.setup, game.reserveRule));
    });
    for (const { setup, reserveRule, best } of games) {
      const solved = solve(dice, setup, { reserveRule });
      expect(solved).toMatchObject({ best, proven: true });
      expectHonest(solved, dice, setup, reserveRule);
    }
  });

  it('is never beaten by a random search that is strong enough to equal it often', () => {
    let equalled = 0;
    for (let card = 0; card < 16; card++) {
      const random = createRandom('random search', card);
      const [dice, reserveRule] = [rollDice(random), RESERVE_RULES[card % 2]];
      const setup = card % 4 < 2 ? { bonus: rollDie(random) } : rollAdvanced(random);
      const score = (squares: number[]) => referenceTotal(squares, setup, reserveRule);
      const found = score(searchRandomly(dice, score, random, 150_000));
      const { best } = solve(dice, setup, { reserveRule });
      expect(found).toBeLessThanOrEqual(best);
      if (found === best) equalled++;
    }
    expect(equalled).toBeGreaterThanOrEqual(8);
  });

  it('finds the same best when the set-up is turned or mirrored', () => {
    const moves = [([row, column]) => [column, row], ([row, column]) => [5 - row, column]];
    for (let card = 0; card < 30; card++) {
      const random = createRandom('mirrors', card);
      const [dice, setup] = [rollDice(random), rollAdvanced(random)];
      const solved = solve(dice, setup);
      expectHonest(solved, dice, setup);
      for (const move of moves) {
        const moved = { ...setup, highlighted: setup.highlighted.map(move), smallBoxes: setup.smallBoxes.map(move) };
        expect(solve(dice, moved).best).toBe(solved.best);
      }
    }
  });

  it('gives the same solution whatever the order of the dice', () => {
    const random = createRandom('order');
    const [dice, setup] = [rollDice(random), rollAdvanced(random)];
    expect(solve(random.shuffled(dice), setup)).toEqual(solve(dice, setup));
  });

  it.each([0, 1000, 20_000])('gives up honestly, and always at the same point, after %i work', (workLimit) => {
    const dice = digits('11122 22334 44555 55666');
    for (const setup of [{ bonus: 1 }, rollAdvanced(createRandom('giving up'))]) {
      const solved = solve(dice, setup, { workLimit });
      expect(solved.proven).toBe(false);
      expect(solved.work).toBeLessThan(workLimit + 1500);
      expect(solved.best).toBeLessThanOrEqual(solve(dice, setup).best);
      expectHonest(solved, dice, setup);
      expect(solve(dice, setup, { workLimit })).toEqual(solved);
    }
  });

  it.each([[Array(19).fill(1)], [Array(20).fill(7)], [Array(20).fill(1.5)]])('refuses wrong dice', (dice) => {
    expect(() => solve(dice, { bonus: 1 })).toThrow(DicepressError);
  });
});
