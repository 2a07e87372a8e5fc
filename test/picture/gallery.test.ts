import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { crayonsIn } from '../../src/core/crayons.js';
import { countSpaces, formatMask, GRID, type Mask } from '../../src/core/mask.js';
import { assetPath } from '../../src/node/assets.js';
import {
  findInGallery,
  galleryCells,
  loadGallery,
  searchGallery,
  shuffledGallery,
  themesOf,
} from '../../src/picture/1-source/gallery.js';
import { readImage } from '../../src/picture/image.js';

const gallery = await loadGallery();
const namesOf = (pictures: { name: string }[]) => pictures.map(({ name }) => name);
const transposed = (mask: Mask) => mask.map((_, column) => mask.map((row) => row[column]).join(''));
const cellsApart = (a: Mask, b: Mask) =>
  [...a.join('')].filter((cell, i) => cell !== b[Math.floor(i / GRID)][i % GRID]).length;

describe('the gallery', () => {
  it('has at least 90 pictures, and a dozen in each theme', async () => {
    expect(gallery.length).toBeGreaterThanOrEqual(90);
    expect(themesOf(gallery).join(' ')).toBe(
      'animals christmas easter food halloween holidays nature sea space things vehicles',
    );
    for (const theme of themesOf(gallery)) expect((await searchGallery('', theme)).length).toBeGreaterThanOrEqual(12);
  });

  it('has no two pictures within five cells of each other', () => {
    const alike = gallery.flatMap((a, i) =>
      gallery
        .slice(i + 1)
        .filter((b) => cellsApart(a.mask, b.mask) <= 5)
        .map((b) => [a.name, b.name]),
    );
    expect(alike).toEqual([]);
  });

  it('has an entry in names.json for each picture and no other', () => {
    const entries = Object.keys(JSON.parse(readFileSync(assetPath('images/names.json'), 'utf8')));
    expect(entries.sort()).toEqual(namesOf(gallery));
  });

  it.each(gallery)('$name is a tidy, centred file of at most 64 spaces', ({ name, themes: [theme], mask }) => {
    expect(name).toMatch(/^[a-z]+(-[a-z]+)*$/);
    expect(readFileSync(assetPath(`images/${theme}/${name}.txt`), 'utf8')).toBe(formatMask(mask));
    expect(countSpaces(mask)).toBeLessThanOrEqual(64);
    for (const lines of [mask, transposed(mask)]) {
      const before = lines.findIndex((line) => line.includes('#'));
      const after = GRID - 1 - lines.findLastIndex((line) => line.includes('#'));
      expect(Math.abs(before - after)).toBeLessThanOrEqual(1);
    }
  });

  it('has eight animals of 24 spaces or fewer, in colour too', () => {
    const isSmall = (picture) => countSpaces(galleryCells(picture, true).mask) <= 24 && countSpaces(picture.mask) <= 24;
    expect(gallery.filter((picture) => picture.themes[0] === 'animals' && isSmall(picture))).toHaveLength(8);
  });

  it('has each picture in up to five crayons', () => {
    for (const { name, themes, colours } of gallery) {
      expect(readFileSync(assetPath(`images/${themes[0]}/${name}.colour.txt`), 'utf8')).toBe(formatMask(colours()));
      expect(crayonsIn(colours()).length, name).toBeLessThanOrEqual(5);
    }
  });

  it.each(gallery)('$name is translated, and found by its name and each synonym', async (picture) => {
    const word = expect.stringMatching(/^\p{L}/u);
    expect(picture.translations).toEqual({ de: word, fr: word, es: word });
    for (const known of [picture.name, ...picture.tags.slice(1)])
      expect((await findInGallery(known))?.name).toBe(picture.name);
  });
});

describe('finding a picture', () => {
  it.each([
    ['Ice Cream', 'ice-cream'],
    ['airplane', 'aeroplane'],
    ['truck', 'lorry'],
    ['ladybug', 'ladybird'],
    ['butterflies', 'butterfly'],
    ['glasses', 'glasses'],
    ['Kürbis', 'pumpkin'],
    ['etoile', 'star'],
    ['muñeco de nieve', 'snowman'],
  ])('%s is the %s', async (word, name) => {
    expect((await findInGallery(word))?.name).toBe(name);
  });

  it.each(['', 'ca', 'animals', 'examples', 'constructor', 'animals/cat', 'cat.png'])('%j is none', async (word) => {
    expect(await findInGallery(word)).toBeUndefined();
  });

  it('lists the named picture before the related ones', async () => {
    expect(namesOf(await searchGallery('tree'))).toEqual(['tree', 'christmas-tree', 'palm-tree']);
    expect(namesOf(await searchGallery('cars'))).toEqual(['car']);
    expect(namesOf(await searchGallery('halloween')).slice(0, 3)).toEqual(['pumpkin', 'bat', 'bone']);
    expect(await searchGallery('xylophone')).toEqual([]);
    expect(await searchGallery()).toEqual(gallery);
  });

  it('narrows to a theme, and names the themes when there is no such one', async () => {
    expect(namesOf(await searchGallery('tree', 'Holiday'))).toEqual(['christmas-tree']);
    await expect(searchGallery('', 'sport')).rejects.toMatchObject({
      kind: 'usage',
      message:
        'There is no theme "sport"; use animals, christmas, easter, food, halloween, holidays, nature, sea, space, things or vehicles.',
    });
  });

  it.each(['nature', 'space', 'Halloween'])('finds the moon under %s too', async (theme) => {
    expect(namesOf(await searchGallery('moon', theme))).toEqual(['moon']);
  });
});

describe('the secret pick', () => {
  it('orders every picture by the seed', async () => {
    const order = namesOf(await shuffledGallery('one'));
    expect(namesOf(await shuffledGallery('one'))).toEqual(order);
    expect(namesOf(await shuffledGallery('two'))).not.toEqual(order);
    expect(order.toSorted()).toEqual(namesOf(gallery));
  });

  it('can pick any picture of a theme, and no other', async () => {
    const picks = await Promise.all(
      Array.from({ length: 200 }, async (_, i) => (await shuffledGallery(`${i}`, 'vehicles'))[0]),
    );
    expect(new Set(picks)).toEqual(new Set(gallery.filter(({ themes }) => themes.includes('vehicles'))));
  });
});

describe('the example cat', () => {
  it.each(['cat.svg', 'cat.png'])('%s keeps its two ears and its tail', async (file) => {
    const { mask, advice } = (await readImage(readFileSync(assetPath(`images/examples/${file}`)), file)).draw('auto');
    const rows = mask.filter((row) => row.includes('#'));
    expect(advice).toEqual([]);
    expect(rows[0]).toMatch(/^\.*#+\.{2,}#+\.{3,}$/);
    expect(rows.at(-4)).toMatch(/#\.+#{1,2}\.?$/);
  });
});
