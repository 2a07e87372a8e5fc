import { describe, expect, it } from 'vitest';
import { createRandom } from '../../../src/core/random.js';
import { rollSetup, rollTable } from '../../../src/games/tens/setup.js';

describe('set-ups', () => {
  const tables = Array.from({ length: 500 }, (_, seed) => rollTable(`${seed}`, 4));
  const setups = tables.flat();
  const shareOf = (items, test) => items.filter(test).length / items.length;

  it('are legal, with the small-box columns shared by the table', () => {
    for (const table of tables) {
      for (const { bonus, highlighted, smallBoxes, smallBoxColumns } of table) {
        expect(`${bonus} ${highlighted.join(' ')} ${smallBoxes.join(' ')}`).toMatch(/^[1-6]( [1-4],[1-4]){6}$/);
        expect(new Set(highlighted.map(String)).size).toBe(2);
        expect(new Set(smallBoxes.map(String)).size).toBe(4);
        expect(smallBoxColumns).toEqual(table[0].smallBoxColumns);
        for (const [i, [, column]] of smallBoxes.entries()) expect([column, 'any']).toContain(smallBoxColumns[i]);
      }
    }
  });

  it('fall as the dice would', () => {
    for (let bonus = 1; bonus <= 6; bonus++) {
      expect(shareOf(setups, (setup) => setup.bonus === bonus)).toBeCloseTo(1 / 6, 1);
    }
    expect(shareOf(setups, ({ highlighted: [a, b] }) => a[1] === b[1])).toBeCloseTo(1 / 4, 1);
    const columns = tables.flatMap(([first]) => first.smallBoxColumns);
    expect(shareOf(columns, (column) => column === 'any')).toBeCloseTo(1 / 3, 1);
  });

  it('fit all four small boxes in one column', () => {
    const { smallBoxes } = rollSetup([3, 3, 3, 3], createRandom('full column'));
    expect(smallBoxes.map(String).sort()).toEqual(['1,3', '2,3', '3,3', '4,3']);
  });

  it('keep the earlier cards when more are asked for', () => {
    expect(rollTable('7', 9).slice(0, 4)).toEqual(tables[7]);
  });
});
