import { describe, expect, it } from 'vitest';
import { tileAt, tilesOf } from '../../src/core/mask.js';
import { loadLayout, makeMural } from '../../src/index.js';
import { loadPicture } from '../../src/picture/source.js';

const banner = (text, tiles = 'auto', options = {}) => loadPicture(`text:${text}`, { tiles, ...options });
const inked = (tile) => tile.flatMap((row, i) => (row.includes('#') ? i : []));
const drawn = (tile) => tile.filter((row) => row.includes('#'));

describe('a banner', () => {
  it('has a letter to a sheet, in order', async () => {
    const { mask, name } = await banner('MAYA');
    const [m, a, y, again] = [0, 1, 2, 3].map((column) => tileAt(mask, 0, column));
    const backwards = (await banner('AYM')).mask;
    expect([name, tilesOf(mask)]).toEqual(['MAYA', { columns: 4, rows: 1 }]);
    expect(again).toEqual(a);
    expect([0, 1, 2].map((column) => tileAt(backwards, 0, column))).toEqual([a, y, m]);
    expect(new Set([m, a, y].map(String)).size).toBe(3);
  });

  it('keeps one baseline, with tails below it and accents above', async () => {
    const { mask } = await banner('Emyq');
    const rows = [0, 1, 2, 3].map((column) => inked(tileAt(mask, 0, column)));
    const [e, m, y, q] = rows.map((each) => each.at(-1));
    expect(m).toBe(e);
    expect(Math.min(y, q)).toBeGreaterThan(e);
    const accented = (await banner('ÉE')).mask;
    const [over, plain] = [0, 1].map((column) => inked(tileAt(accented, 0, column)));
    expect(over.at(-1)).toBe(plain.at(-1));
    expect(over[0]).toBeLessThan(plain[0] - 1);
  });

  // A bold stroke is two cells wide, so nearly every cell of it lies in a solid square of four.
  const boldShare = (tile) => {
    const at = (x, y) => tile[y]?.[x] === '#';
    const inSquare = (x, y) =>
      [-1, 1].some((dx) => [-1, 1].some((dy) => at(x + dx, y) && at(x, y + dy) && at(x + dx, y + dy)));
    const cells = tile.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === '#' ? [inSquare(x, y)] : [])));
    return cells.filter(Boolean).length / cells.length;
  };

  it.each(['Abigail', 'Diego', 'Maggie', 'Ángel', 'Ayşegül', 'Łucja', 'Nguyễn', 'Hồng'])(
    'keeps %s bold',
    async (name) => {
      const { mask, advice } = await banner(name);
      expect([tilesOf(mask).columns, advice]).toEqual([name.length, []]);
      for (let i = 0; i < name.length; i++) expect(boldShare(tileAt(mask, 0, i))).toBeGreaterThan(0.7);
    },
  );

  it('draws both accents of a Vietnamese letter', async () => {
    const { mask } = await banner('eêẽễ');
    const [plain, hat, tilde, both] = [0, 1, 2, 3].map((i) => tileAt(mask, 0, i).join('').replaceAll('.', '').length);
    expect(Math.min(hat, tilde)).toBeGreaterThan(plain);
    expect(both).toBe(hat + tilde - plain);
  });

  it('of one letter is one sheet, unless it is given more', async () => {
    expect(tilesOf((await banner('A')).mask)).toEqual({ columns: 1, rows: 1 });
    expect(tilesOf((await banner('A', { columns: 2, rows: 2 })).mask)).toEqual({ columns: 2, rows: 2 });
    expect((await makeMural('text:A', await loadLayout(), { seed: 'a' })).puzzles).toHaveLength(1);
  });

  it('runs past six sheets, with one for a space and a crayon for each letter', async () => {
    const { mask, colours } = await banner('ANNA LEA', 'auto', { colour: true });
    expect(tilesOf(mask)).toEqual({ columns: 8, rows: 1 });
    expect(drawn(tileAt(mask, 0, 4))).toEqual([]);
    const crayons = [0, 1, 2, 3].map((column) => [...new Set(tileAt(colours, 0, column).join('').replaceAll('.', ''))]);
    expect(new Set(crayons.flat()).size).toBe(4);
  });

  it('breaks between words on the tiles asked for', async () => {
    const { mask } = await banner('HI ANN', { columns: 3, rows: 2 });
    const filled = [0, 1].map((row) => [0, 1, 2].map((column) => drawn(tileAt(mask, row, column)).length > 0));
    expect(filled).toEqual([
      [true, true, false],
      [true, true, true],
    ]);
  });

  it('refuses too few tiles, and too many letters', async () => {
    await expect(banner('MAYA', { columns: 3, rows: 1 })).rejects.toThrow(/text:MAYA: .*use --tiles auto/);
    await expect(banner('A'.repeat(37))).rejects.toThrow(/at most 36/);
  });
});
