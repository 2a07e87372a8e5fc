import { describe, expect, it } from 'vitest';
import { countSpaces } from '../../src/core/mask.js';
import { brokenRules } from '../../src/games/paint/check.js';
import { generatePuzzle } from '../../src/games/paint/generate.js';
import { maskOf } from '../../src/games/paint/puzzle.js';
import { loadGallery } from '../../src/picture/1-source/gallery.js';

const gallery = await loadGallery();
const ONE_TO_TWELVE = Array.from({ length: 12 }, (_, i) => i + 1);

describe.each([
  ['junior', 0.9],
  ['easy', 0.9],
  ['normal', 0.6],
  ['hard', 0.4],
] as const)('at %s', (difficulty, winShare) => {
  it.each(gallery)('$name makes a valid puzzle in the default form', ({ name, mask }) => {
    const { puzzle } = generatePuzzle(mask, { seed: name, difficulty });
    expect(brokenRules(puzzle)).toEqual([]);
    expect(maskOf(puzzle)).toEqual(mask);
    expect(puzzle.turns[4]).toBeLessThanOrEqual(22);
    for (const players of [1, 2, 3, 4] as const) expect(puzzle.odds[players]).toBeGreaterThanOrEqual(winShare);
  });
});

describe('the pictures of up to 21 spaces', () => {
  const small = gallery.filter(({ mask }) => countSpaces(mask) <= 21);

  it('are at least 15', () => {
    expect(small.length).toBeGreaterThanOrEqual(15);
  });

  it.each(small)('$name has the published form at normal', ({ mask }) => {
    for (const seed of ['a', 'b', 'c']) {
      expect(generatePuzzle(mask, { seed, difficulty: 'normal' })).toMatchObject({
        numbering: 'classic',
        puzzle: { version: 1, rowHeaders: ONE_TO_TWELVE, columnHeaders: ONE_TO_TWELVE },
      });
    }
  });
});
