import { describe, expect, it } from 'vitest';
import { createRandom } from '../../../src/core/random.js';
import { RESERVE_RULES } from '../../../src/games/tens/card.js';
import { challengeId } from '../../../src/games/tens/cards.js';
import { makeChallenge, medalTargets } from '../../../src/games/tens/challenge.js';
import { parseScorecard } from '../../../src/games/tens/format.js';
import { improveBySwaps, playGreedily } from './players.js';
import { referenceTotal, squaresOf } from './reference.js';

const KINDS = [false, true].flatMap((advanced) => RESERVE_RULES.map((reserveRule) => ({ advanced, reserveRule })));

describe('challenge cards', () => {
  it.each(KINDS)('are proven, use exactly their dice and score what they claim: %o', (options) => {
    for (let index = 0; index < 25; index++) {
      const challenge = makeChallenge('honest', index, options);
      const { dice, best, proven, solution, targets } = challenge;
      expect(proven).toBe(true);
      expect(squaresOf(solution).toSorted()).toEqual(dice.toSorted());
      expect(referenceTotal(squaresOf(solution), solution, options.reserveRule)).toBe(best);
      expect(['highlighted' in solution, 'smallBoxes' in solution]).toEqual([options.advanced, options.advanced]);
      expect(solution.reserveRule ?? 'ordered').toBe(options.reserveRule);
      expect(targets).toEqual(medalTargets(best));
      expect(parseScorecard(JSON.parse(JSON.stringify(challenge)))).toEqual(solution);
    }
  });

  it('are decided by the seed', () => {
    const challenge = makeChallenge('demo', 0, { advanced: true });
    expect(`${challengeId(challenge)} ${challenge.dice.join('')} ${challenge.best}`).toMatchInlineSnapshot(
      `"GVHQS 56656456616545124411 69"`,
    );
    expect(makeChallenge('demo', 0, { advanced: true })).toEqual(challenge);
    expect(makeChallenge('demo', 1).dice).not.toEqual(challenge.dice);
  });

  it('keep their dice and Bonus # under every option, and change their id', () => {
    const challenges = KINDS.map((options) => makeChallenge('demo', 0, options));
    expect(new Set(challenges.map(({ dice, solution }) => `${dice} ${solution.bonus}`)).size).toBe(1);
    expect(new Set(challenges.map(challengeId)).size).toBe(KINDS.length);
  });
});

describe('medal targets', () => {
  it('are rounded down', () => {
    expect(medalTargets(61)).toEqual({ bronze: 30, silver: 42, gold: 54 });
  });

  // Twenty dice always hold four of a kind, worth 10; no card passes 96 + 10 + 5 + 8.
  it('rise strictly for every best that a card can have', () => {
    for (let best = 10; best <= 119; best++) {
      const { bronze, silver, gold } = medalTargets(best);
      expect(0 < bronze && bronze < silver && silver < gold && gold < best, `best ${best}`).toBe(true);
    }
  });

  // docs/sums-of-ten.md quotes these figures.
  it('part luck from care, and care from search', () => {
    const lines = [false, true].flatMap((advanced) => {
      const games = Array.from({ length: 200 }, (_, index) => {
        const { dice, solution, targets } = makeChallenge('medals', index, { advanced });
        const random = createRandom('players', index);
        const score = (squares: number[]) => referenceTotal(squares, solution);
        const greedy = playGreedily(dice, score, random);
        return { targets, scores: [random.shuffled(dice), greedy, improveBySwaps(greedy, score)].map(score) };
      });
      return ['random', 'greedy', 'swapping'].map((player, i) => {
        const wins = (medal: string) => games.filter(({ scores, targets }) => scores[i] >= targets[medal]).length;
        return `${advanced ? 'advanced' : 'basic'}, ${player}: ${['bronze', 'silver', 'gold'].map(wins).join(' ')}`;
      });
    });
    expect(lines).toMatchInlineSnapshot(`
      [
        "basic, random: 4 0 0",
        "basic, greedy: 128 10 0",
        "basic, swapping: 200 188 37",
        "advanced, random: 3 0 0",
        "advanced, greedy: 161 32 1",
        "advanced, swapping: 200 194 47",
      ]
    `);
  });
});
