import { expect, it } from 'vitest';
import { createRandom } from '../../../src/core/random.js';
import { soloTargets } from '../../../src/games/tens/cards.js';
import { scoreCard } from '../../../src/games/tens/score.js';
import { rollDie, rollSetup, rollSmallBoxColumns } from '../../../src/games/tens/setup.js';
import { playRollByRoll } from './players.js';

const GAMES = 1500;

it.each([
  [false, 'ordered'],
  [false, 'any-order'],
  [true, 'ordered'],
  [true, 'any-order'],
])(
  'advanced: %s, %s: the medals for playing alone are won in nine games of ten, five and one',
  (advanced, reserveRule) => {
    const random = createRandom('alone', `${advanced}`, reserveRule);
    const totals = Array.from({ length: GAMES }, () => {
      const rolled = rollSetup(rollSmallBoxColumns(random), random);
      const setup = advanced ? rolled : { bonus: rolled.bonus };
      const squares = playRollByRoll(() => [rollDie(random), rollDie(random)], setup, reserveRule);
      const playArea = [0, 4, 8, 12].map((start) => squares.slice(start, start + 4));
      return scoreCard({ ...setup, playArea, reserve: squares.slice(16), reserveRule }).total;
    });
    const reached = (target) => totals.filter((total) => total >= target).length / GAMES;
    const { bronze, silver, gold } = soloTargets({ advanced });
    // One point is about six games in a hundred at silver.
    expect(Math.abs(reached(bronze) - 0.9)).toBeLessThan(0.04);
    expect(Math.abs(reached(silver) - 0.5)).toBeLessThan(0.06);
    expect(Math.abs(reached(gold) - 0.1)).toBeLessThan(0.04);
  },
);
