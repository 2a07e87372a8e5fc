import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DicepressError } from '../../../src/core/errors.js';
import { explainScore } from '../../../src/games/tens/explain.js';
import { parseScorecard } from '../../../src/games/tens/format.js';
import { digits, FIXTURE } from './reference.js';

const rows = (text: string) => text.split(' ').map(digits);

function outcomeOf(value: unknown) {
  try {
    return parseScorecard(value);
  } catch (error) {
    if (error instanceof DicepressError) return error.message;
    throw error;
  }
}

describe('a scorecard file', () => {
  it.each([
    {},
    { name: 'Ada', bonus: ' ４ ', reserveRule: 'Ordered' },
    { playArea: ['4 6 4 1', '1,5,5,3', 2356, ['3 2 1 4']] },
    { playArea: '4 6 4 1\n1 5 5 3\n\n2 3 5 6\n3 2 1 4\n' },
    { playArea: '4641/1553/2356/3214' },
    { playArea: FIXTURE.playArea.flat() },
    { reserve: '2; 3; 4; 6' },
    { highlighted: ['1,2', '(4, 4)'] },
    { smallBoxes: { 1: [2, 1], 2: [4, 2], 3: [2, 4], 4: [3, 3] } },
  ])('may be typed with %j', (change) => {
    expect(parseScorecard({ ...FIXTURE, ...change })).toEqual(FIXTURE);
  });

  it('may leave the advanced parts blank, and name the easier rule', () => {
    const { bonus, playArea, reserve } = FIXTURE;
    const card = parseScorecard({ ...FIXTURE, highlighted: null, smallBoxes: [], reserveRule: 'any order' });
    expect(card).toStrictEqual({ bonus, playArea, reserve, reserveRule: 'any-order' });
  });

  it.each([
    [{ playArea: rows('4641 1573 2356 3214') }, 'Play Area row 2, column 3 is 7 but must be a number from 1 to 6.'],
    [{ playArea: rows('4641 1553 235 3214') }, 'Play Area row 3 has 3 entries but needs 4.'],
    [{ playArea: [4641, 1553, 235, 3214] }, 'Play Area row 3 is 235 but must be four numbers, such as [4, 6, 4, 1].'],
    [{ playArea: rows('4641 1553 2356') }, 'the Play Area ("playArea") has 3 entries but needs 4.'],
    [{ bonus: undefined }, 'the Bonus # ("bonus") is missing; add it as a number from 1 to 6.'],
    [{ bonus: true }, 'the Bonus # ("bonus") is true but must be a number from 1 to 6.'],
    [{ reserve: [2, 3, 4.5, 6] }, 'Reserve square 3 is 4.5 but must be a number from 1 to 6.'],
    [{ reserve: [2, null, 4, 6] }, 'Reserve square 2 is empty but must be a number from 1 to 6.'],
    [{ highlighted: rows('12 12') }, 'row 1, column 2 is highlighted twice; name two different squares.'],
    [{ highlighted: rows('12 40') }, 'the column of highlighted square 2 is 0 but must be a number from 1 to 4.'],
    [{ highlighted: rows('12') }, '"highlighted" has 1 entry but needs 2.'],
    [{ smallBoxes: rows('21 52 24 33') }, 'the row of small box 2 is 5 but must be a number from 1 to 4.'],
    [{ smallBoxes: rows('21 42 24 42') }, 'small boxes 2 and 4 are both in row 4, column 2; give each its own square.'],
    [{ reserveRule: 'easy' }, '"reserveRule" is "easy" but must be "ordered" or "any-order".'],
    [{ smallboxes: [] }, '"smallboxes" is not a known key; did you mean "smallBoxes"?'],
  ])('names the place of %j', (change, message) => {
    expect(outcomeOf({ ...FIXTURE, ...change })).toBe(message);
  });

  it.each([[null], [undefined], [[]], ['card'], [{ solution: 3 }]])('is not %j', (value) => {
    expect(outcomeOf(value)).toMatch(/^the scorecard is .* but must have the keys/);
  });

  it('is valid or refused in a sentence, however it is mangled', () => {
    const junk = fc.oneof(
      fc.integer({ min: 0, max: 7 }),
      fc.stringMatching(/^[0-7 ,/\n]{0,20}$/),
      fc.array(fc.integer({ min: 0, max: 6 }), { maxLength: 17 }),
      fc.double(),
      fc.jsonValue({ maxDepth: 2 }),
    );
    const edit = fc.tuple(fc.nat(), fc.constantFrom('replace', 'remove', 'add'), junk, fc.string());
    const slotsOf = (value) =>
      typeof value === 'object' && value !== null
        ? Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])])
        : [];
    const seen = { valid: 0, refused: 0 };
    const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
      const mangled = structuredClone({ ...FIXTURE, reserveRule: 'ordered' });
      for (const [pick, action, value, newKey] of edits) {
        const slots = slotsOf(mangled);
        const [parent, key] = slots[pick % slots.length];
        if (action === 'replace') parent[key] = structuredClone(value);
        else if (Array.isArray(parent)) parent.splice(key, ...(action === 'add' ? [0, structuredClone(value)] : [1]));
        else if (action === 'add') parent[newKey] = structuredClone(value);
        else delete parent[key];
      }
      const outcome = outcomeOf(mangled);
      if (typeof outcome === 'string') {
        seen.refused++;
        expect(outcome).toMatch(/^.{10,200}[.?]$/);
        expect(outcome).not.toMatch(/undefined|\[object|Invalid/);
        return;
      }
      seen.valid++;
      const { bonus, playArea, reserve, highlighted = rows('11 12'), smallBoxes = rows('11 12 13 14') } = outcome;
      expect(JSON.stringify([bonus, ...playArea, reserve])).toMatch(/^\[[1-6](,\[[1-6](,[1-6]){3}\]){5}\]$/);
      expect([...new Set(highlighted.map(String))].join(' ')).toMatch(/^[1-4],[1-4] [1-4],[1-4]$/);
      expect([...new Set(smallBoxes.map(String))].join(' ')).toMatch(/^([1-4],[1-4] ?){4}$/);
      expect(explainScore(outcome).at(-1)).toMatch(/^Total +\d+$/);
    });
    fc.assert(property, { seed: 10, numRuns: 3000 });
    expect(Math.min(seen.valid, seen.refused)).toBeGreaterThan(50);
  });
});
