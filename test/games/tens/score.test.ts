import { describe, expect, it } from 'vitest';
import { sumOf } from '../../../src/core/arithmetic.js';
import { createRandom } from '../../../src/core/random.js';
import { LINES } from '../../../src/games/tens/bounds.js';
import { MAX_PLAY_AREA_POINTS, RESERVE_RULES } from '../../../src/games/tens/card.js';
import { explainScore } from '../../../src/games/tens/explain.js';
import { RESERVE_POINTS, reserveAward, runsInLine, scoreCard } from '../../../src/games/tens/score.js';
import { rollDie, rollTable } from '../../../src/games/tens/setup.js';
import { cardOf, digits, FIXTURE, referenceReserve, referenceTotal } from './reference.js';

describe('scoring', () => {
  it('gives 5 for the published column of 4 1 2 3 with Bonus # 4', () => {
    const score = scoreCard(cardOf(digits('4111 1111 2111 3111 1356'), { bonus: 4 }));
    expect(score.total).toBe(5);
    expect(score.runs).toEqual([{ squares: [1, 2, 3, 4].map((row) => [row, 1]), bonusSquares: 1, points: 5 }]);
  });

  it('gives the published 46 for a Play Area of 30, a run of three, a 6 and 4, and three small boxes', () => {
    const score = scoreCard({ ...FIXTURE, bonus: 1 });
    expect(score).toMatchObject({ playArea: 30, reserve: 5, highlighted: 5, smallBoxes: 6, total: 46 });
    expect(score).toMatchObject({ reserveAward: 'run-of-three', matchedSmallBoxes: [1, 2, 3] });
  });

  it('gives 48 for the sample card', () => {
    expect(scoreCard(FIXTURE)).toMatchObject({ playArea: 32, reserve: 5, highlighted: 5, smallBoxes: 6, total: 48 });
  });

  it('counts a square, and its bonus, in each run that holds it', () => {
    expect(runsInLine([4, 6, 4, 1], 6).map((run) => run.points)).toEqual([3, 3]);
  });

  it('ignores diagonals and does not wrap round', () => {
    expect(scoreCard(cardOf(digits('5115 1511 1111 1111 1356'), { bonus: 5 })).total).toBe(0);
  });

  it('reaches the top of the Score table with sixteen 5s, and can never pass it', () => {
    expect(scoreCard(cardOf(Array(20).fill(5), { bonus: 5 })).playArea).toBe(MAX_PLAY_AREA_POINTS);
    const lines = LINES.flatMap((line) => digits('123456').map((bonus) => runsInLine(line, bonus)));
    expect(8 * Math.max(...lines.map((runs) => sumOf(runs.map((run) => run.points))))).toBe(MAX_PLAY_AREA_POINTS);
  });

  it.each(RESERVE_RULES)('agrees with a second reading on 2,000 random cards, Reserve %s', (reserveRule) => {
    const random = createRandom('cards', reserveRule);
    for (const setup of rollTable(reserveRule, 2000)) {
      const squares = Array.from({ length: 20 }, () => rollDie(random));
      const { total } = scoreCard({ ...cardOf(squares, setup), reserveRule });
      expect(total).toBe(referenceTotal(squares, setup, reserveRule));
    }
  });
});

describe('the Reserve', () => {
  it.each(RESERVE_RULES)('agrees with a second reading on all 1,296, %s', (rule) => {
    expect(new Set(LINES.map(String)).size).toBe(1296);
    for (const reserve of LINES) {
      expect(RESERVE_POINTS[reserveAward(reserve, rule)], `${reserve}`).toBe(referenceReserve([...reserve], rule));
    }
  });

  it.each([
    ['3333', 'four-of-a-kind', 'four-of-a-kind'],
    ['6543', 'run-of-four', 'run-of-four'],
    ['2341', 'run-of-three', 'run-of-four'],
    ['2522', 'three-of-a-kind', 'three-of-a-kind'],
    ['1263', 'none', 'run-of-three'],
    ['1223', 'none', 'run-of-three'],
    ['1212', 'none', 'none'],
    ['5612', 'none', 'none'],
  ])('reads %s as %s, and as %s in the easier game', (reserve, ordered, anyOrder) => {
    expect(RESERVE_RULES.map((rule) => reserveAward(digits(reserve), rule))).toEqual([ordered, anyOrder]);
  });
});

describe('the explanation', () => {
  const cellsOf = (card) => explainScore(card).map((line) => line.trim().split(/ {2,}/).join(' | '));

  it('accounts for every point of the sample card', () => {
    expect(cellsOf(FIXTURE)).toEqual([
      'Play Area | 10 runs of ten, Bonus # 4 | 32',
      'Row 1, columns 1-2 | 4 + 6, with 1 bonus square | 3',
      'Row 1, columns 2-3 | 6 + 4, with 1 bonus square | 3',
      'Row 2, columns 2-3 | 5 + 5 | 2',
      'Row 3, columns 1-3 | 2 + 3 + 5 | 3',
      'Row 4, columns 1-4 | 3 + 2 + 1 + 4, with 1 bonus square | 5',
      'Column 1, rows 1-4 | 4 + 1 + 2 + 3, with 1 bonus square | 5',
      'Column 2, rows 2-4 | 5 + 3 + 2 | 3',
      'Column 3, rows 2-3 | 5 + 5 | 2',
      'Column 4, rows 1-3 | 1 + 3 + 6 | 3',
      'Column 4, rows 3-4 | 6 + 4, with 1 bonus square | 3',
      'Reserve | 2 3 4 6: run of three | 5',
      'Highlighted squares | 6 + 4 = 10 | 5',
      'Small boxes | 3 of 4 matched | 6',
      'Small box 1 | row 2, column 1 holds 1 | 2',
      'Small box 2 | row 4, column 2 holds 2 | 2',
      'Small box 3 | row 2, column 4 holds 3 | 2',
      'Small box 4 | row 3, column 3 holds 5 | 0',
      'Total | 48',
    ]);
  });

  it('leaves the advanced parts off a basic card, and says when order cost points', () => {
    const card = cardOf(digits('1111 1111 1111 1111 1324'), { bonus: 2 });
    expect(cellsOf(card)).toEqual([
      'Play Area | no run of ten, Bonus # 2 | 0',
      'Reserve | 1 3 2 4: no award (the run of four is out of order) | 0',
      'Total | 0',
    ]);
    expect(cellsOf({ ...card, reserveRule: 'any-order' })).toContain(
      'Reserve | 1 3 2 4: run of four, in any order | 10',
    );
  });

  it('shows highlighted squares that miss ten', () => {
    const highlighted = [digits('11'), digits('21')];
    expect(cellsOf({ ...FIXTURE, highlighted })).toContain('Highlighted squares | 4 + 1 = 5, not 10 | 0');
  });
});
