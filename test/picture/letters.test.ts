import { describe, expect, it } from 'vitest';
import { countSpaces, type Mask } from '../../src/core/mask.js';
import { lettersPicture } from '../../src/picture/1-source/letters/letters.js';

const ALPHABET = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789'];
const maskOf = async (text: string) => (await lettersPicture(text)).mask;
const countersIn = (text: string) =>
  [...text].reduce(
    (sum, character) => sum + ('B8Φ'.includes(character) ? 2 : Number('ADOPQRabdegopq0469ΔДЯЮ'.includes(character))),
    0,
  );

/** Floods the paper from outside; each patch that stays dry is a counter. */
function counters(mask: Mask): number {
  const paper = new Set<string>();
  for (let row = -1; row <= 12; row++)
    for (let column = -1; column <= 12; column++) if (mask[row]?.[column] !== '#') paper.add(`${row},${column}`);
  const flood = (row: number, column: number) => {
    if (!paper.delete(`${row},${column}`)) return;
    for (const step of [-1, 1]) {
      flood(row + step, column);
      flood(row, column + step);
    }
  };
  let patches = 0;
  for (const cell of paper) {
    patches++;
    flood(...(cell.split(',').map(Number) as [number, number]));
  }
  return patches - 1;
}

const runs = (inked: boolean[]) => inked.filter((ink, i) => ink && !inked[i - 1]).length;
const columnRuns = (mask: Mask) => runs(mask.map((_, column) => mask.some((row) => row[column] === '#')));
const rowRuns = (mask: Mask) => runs(mask.map((row) => row.includes('#')));

describe('one character', () => {
  it('draws each letter and digit differently, large, and with its counters open', async () => {
    const seen = new Set<string>();
    const characters = [...ALPHABET, ...'ΔΦΩΣДЖЯЮ'];
    for (const character of characters) {
      const { mask, advice } = await lettersPicture(character);
      seen.add(mask.join());
      expect(advice, character).toEqual([]);
      expect(counters(mask), character).toBe(countersIn(character));
      expect(countSpaces(mask), character).toBeLessThanOrEqual(64);
      expect(mask.filter((row) => row.includes('#')).length, character).toBeGreaterThanOrEqual(7);
    }
    expect(seen.size).toBe(characters.length);
  });

  it('draws an L the right way round', async () => {
    expect(await lettersPicture('L')).toEqual({
      source: 'text:L',
      name: 'L',
      mask: [...Array(10).fill('..##........'), '..########..', '..########..'],
      style: 'fill',
      advice: [],
    });
  });

  it('keeps accents apart from their letter and from each other', async () => {
    const masks = await Promise.all([...'ÉÈÊËĒĚÑÅéüЙά'].map(maskOf));
    expect(masks.map(rowRuns)).toEqual(masks.map(() => 2));
    expect(new Set(masks.map(String)).size).toBe(masks.length);
  });

  it('reads an accent typed apart, and drops blanks', async () => {
    expect(await lettersPicture(' E\u0301 ')).toMatchObject({ name: 'É', mask: await maskOf('É') });
  });

  it('thins its strokes for the outline style, or to fit the spaces', async () => {
    expect((await lettersPicture('H', { style: 'outline' })).mask[0]).toMatch(/^\.*#\.+#\.*$/);
    const { mask } = await lettersPicture('8', { maxSpaces: 24 });
    expect(countSpaces(mask)).toBeLessThanOrEqual(24);
    expect(counters(mask)).toBe(2);
  });
});

describe('two characters', () => {
  const pairs = ALPHABET.map((character, i) => character + ALPHABET[(i * 7 + 3) % ALPHABET.length]);

  it.each([...pairs, 'Jo', '10', '88', 'WW', 'mm', 'ЮЯ', 'ΦΩ'])(
    '%s stand apart, with their counters open',
    async (pair) => {
      const { mask, advice } = await lettersPicture(pair);
      expect(advice).toEqual([]);
      expect(columnRuns(mask)).toBe(2);
      expect(counters(mask)).toBe(countersIn(pair));
      expect(countSpaces(mask)).toBeLessThanOrEqual(64);
    },
  );

  it('stand in order on one baseline', async () => {
    expect((await maskOf('Jo')).filter((row) => row.includes('#'))).toEqual([
      '...#........',
      '...#........',
      '...#...###..',
      '...#..#...#.',
      '...#..#...#.',
      '#..#..#...#.',
      '.##....###..',
    ]);
  });
});

describe('what cannot be drawn', () => {
  it.each([
    ['', /^text: needs one or two characters/],
    ['\u200B ', /^text: needs one or two characters/],
    ['Zoé', /^text:Zoé: 3 characters do not fit one sheet; .*"dicepress mural text:Zoé".*text:Zo\.$/],
    ['猫', /^text:猫: the font has no "猫"; /],
    ['A🎂', /the font has no "🎂"/],
    ['👨\u200D👩\u200D👧', /the font has no/],
  ])('explains %j', async (text, message) => {
    await expect(lettersPicture(text)).rejects.toMatchObject({
      name: 'DicepressError',
      message: expect.stringMatching(message),
    });
  });

  it('names the fewest spaces that will do', async () => {
    const message = await lettersPicture('88', { maxSpaces: 10 }).catch((error) => error.message);
    const maxSpaces = Number(/--max-spaces (\d+) or more/.exec(message)?.[1]);
    expect(countSpaces((await lettersPicture('88', { maxSpaces })).mask)).toBe(maxSpaces);
    await expect(lettersPicture('88', { maxSpaces: maxSpaces - 1 })).rejects.toThrow('cannot be read');
  });
});
