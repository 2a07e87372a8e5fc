import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { countSpaces } from '../../src/core/mask.js';
import { EVERYDAY_WORDS, findIcon } from '../../src/picture/1-source/icon-names.js';
import { ICON_CREDIT, iconPicture, iconSvg, searchIcons } from '../../src/picture/1-source/icons.js';

const entries: { name: string; tags: string[]; deprecated: boolean }[] = JSON.parse(
  readFileSync(new URL('../../node_modules/@mdi/svg/meta.json', import.meta.url), 'utf8'),
);

describe('the icon for a word', () => {
  it.each([
    ['rocket', 'rocket'],
    ['Rockets', 'rocket'],
    ['mdi:rocket', 'rocket'],
    ['rocket-outline', 'rocket-outline'],
    ['Ice Cream', 'ice-cream'],
    ['house', 'home'],
    ['bunny', 'rabbit'],
    ['lorry', 'truck'],
    ['pear', 'fruit-pear'],
    ['apple', 'food-apple'],
    ...Object.entries(EVERYDAY_WORDS),
  ])('%s is %s', async (word, name) => {
    expect(await iconSvg(word)).toContain(`id="mdi-${name}"`);
  });

  it('reaches every icon by its own name, and no logo', async () => {
    const wrong: string[] = [];
    for (const { name, tags, deprecated } of entries) {
      const logo = tags.includes('Brand / Logo') || deprecated;
      if (((await findIcon(name))?.name === name) === logo) wrong.push(name);
    }
    expect(entries.length).toBeGreaterThan(7000);
    expect(wrong).toEqual([]);
  });

  it.each([
    ['', /^icon: needs a word/],
    ['rockte', /^icon:rockte: there is no icon of that name; try icon:rocket/],
    ['police', /try icon:police-badge/],
    ['facebook', /^icon:facebook: brand logos are left out; /],
    ['qqqqqq', /dicepress pictures WORD/],
    ['../package', /no icon of that name/],
  ])('explains %j', async (word, message) => {
    await expect(iconPicture(word)).rejects.toMatchObject({
      name: 'DicepressError',
      message: expect.stringMatching(message),
    });
  });
});

describe('searching icons', () => {
  it('puts the plain icon first, and leaves out its outlined twin', async () => {
    expect(await searchIcons('rocket')).toEqual(['rocket', 'rocket-launch', 'firework']);
    expect((await searchIcons('house'))[0]).toBe('home');
  });

  it('finds categories and unfinished words', async () => {
    expect(await searchIcons('animals', 100)).toEqual(expect.arrayContaining(['cat', 'owl', 'elephant']));
    expect(await searchIcons('eleph')).toEqual(['elephant']);
    expect(await searchIcons(' ')).toEqual([]);
  });

  it('gives as many as asked for, each under a name that finds it', async () => {
    const names = await searchIcons('car', 30);
    expect(new Set(names).size).toBe(30);
    for (const name of names) expect((await findIcon(name))?.name).toBe(name);
  });
});

describe('an icon as a picture', () => {
  it('has a plain name and a credit', async () => {
    expect(await iconPicture('house')).toMatchObject({
      source: 'icon:house',
      name: 'house',
      style: 'fill',
      credit: ICON_CREDIT,
    });
    expect((await iconPicture('food-apple-outline')).name).toBe('apple');
    expect((await iconPicture('teddy-bear')).name).toBe('teddy bear');
  });

  it('draws a heart with two lobes above one point', async () => {
    const rows = (await iconPicture('heart')).mask.filter((row) => row.includes('#'));
    expect(rows[0]).toMatch(/^\.*#+\.+#+\.*$/);
    expect(rows.at(-1)).toMatch(/^\.{4,}#{1,2}\.{4,}$/);
  });

  it('honours the style and the limit on spaces', async () => {
    const outline = await iconPicture('heart', { style: 'outline' });
    expect(outline.style).toBe('outline');
    expect(outline.mask[5].slice(4, 8)).toBe('....');
    for (const maxSpaces of [8, 24, 50]) {
      const spaces = countSpaces((await iconPicture('rocket', { maxSpaces })).mask);
      expect(spaces).toBeLessThanOrEqual(maxSpaces);
      expect(spaces).toBeGreaterThanOrEqual(maxSpaces / 2);
    }
  });
});
