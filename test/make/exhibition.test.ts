// A booklet's cover, gallery wall, credits and frame.
import { describe, expect, it } from 'vitest';
import { listPictures, makePack, renderPdf, renderSvg } from '../../src/index.js';
import { fixture, projectPath, workspace } from '../support/cli.js';
import { readPdf } from '../support/read-pdf.js';

const PLAIN = { seed: 'show', paper: 'a4', lang: 'en', tens: 0, players: 1, rules: false };
const packOf = (sources, options = {}) => makePack(sources, { ...PLAIN, ...options });
const documentOf = ({ booklet }, index = 0) => booklet.printout.documents[index].document;
const textsOf = async (pack, index = 0) =>
  (await readPdf(await renderPdf(documentOf(pack, index)))).pages.map(({ text }) => text);
const shapesIn = (shapes) => shapes.flatMap((shape) => (shape.kind === 'group' ? shapesIn(shape.shapes) : shape));
const CAT = projectPath('images/examples/cat.png');

describe('the credit of a picture', () => {
  it('goes with separate answers, and not into what is handed out', async () => {
    const pack = await packOf([fixture('credits.yaml')]);
    const [players, answers] = [(await textsOf(pack)).join(' '), (await textsOf(pack, 1)).join(' ')];
    expect(players).not.toMatch(/Whiskers|Barn owl|\bcat\b/i);
    expect(players).toContain('Candy Weber');
    expect(answers).toMatch(/Barn owl.*Photo of Whiskers the cat by Ann/);
  });

  it('does so in a split pack too, and ends a booklet that has no other file', async () => {
    const split = await packOf([fixture('credits.yaml')], { split: true });
    const naming = [];
    for (const [i, { suffix }] of split.booklet.printout.documents.entries())
      if (/Whiskers/.test(await textsOf(split, i))) naming.push(suffix);
    expect(naming).toEqual(['answers']);
    const texts = await textsOf(await packOf([fixture('credits.yaml')], { answers: 'end' }));
    expect(texts.findIndex((text) => text.includes('Whiskers'))).toBe(texts.length - 1);
  });

  it.each([{}, { split: true }, { contents: false }])('has a file to itself with no answers: %j', async (options) => {
    const pack = await packOf([fixture('credits.yaml')], { answers: 'none', ...options });
    const { documents } = pack.booklet.printout;
    const texts = await Promise.all(documents.map((_, i) => textsOf(pack, i)));
    expect([documents.at(-1).suffix, `${texts.pop()}`]).toEqual([
      'picture-credits',
      expect.stringContaining('Whiskers'),
    ]);
    expect(`${texts}`).toContain('named in a file of their own');
    expect(`${texts}`).not.toMatch(/Whiskers|Barn owl/);
  });
});

it('the credits name our additions, as far as the pack has them', async () => {
  const creditsOf = async (options) => (await textsOf(await packOf(['key'], options))).at(-1);
  const some = await creditsOf({ patches: true, colour: true, challenges: 1 });
  expect(some).toMatch(/Additions by dicepress.*patches.*crayons.*challenge cards/);
  expect(await creditsOf({ patches: false })).not.toMatch(/patches|crayons|challenge|supplied by/);
});

it('the credits do not take a built-in font for the maker’s', async () => {
  const text = `${await textsOf(await packOf(['key'], { lang: 'es', template: 'large-print' }))}`;
  expect(text).toContain('Nunito');
  expect(text).not.toContain('Nunito Black');
});

it('the gallery wall has a numbered frame for each picture, before the sheets', async () => {
  const saved = Array(30).fill(fixture('note.json'));
  const walls = (await textsOf(await packOf(saved, { contents: false }))).filter((text) => /Our gallery/.test(text));
  const numbers = walls.flatMap((text) => text.match(/\d+/g).slice(0, -1).map(Number));
  expect(walls).toHaveLength(2);
  expect(numbers).toEqual(saved.map((_, i) => i + 1));
  for (const options of [{ wall: false }, { cover: false }])
    expect((await textsOf(await packOf(saved.slice(0, 1), options))).join()).not.toContain('Our gallery');
});

it('the cover shows a sheet of the kind inside, and none of its pictures', async () => {
  const coverOf = (pack) => renderSvg([...documentOf(pack).pages()][0]);
  const [plain, colour] = [await packOf(['key'], { patches: false }), await packOf(['key'], { colour: true })];
  const numbersOn = async (pack) => (await textsOf(pack))[0].match(/\b[345]\d\b/g).length;
  expect(await numbersOn(plain)).toBeGreaterThan(await numbersOn(await packOf(['key'], { patches: true })));
  expect(coverOf(colour)).not.toBe(coverOf(plain));
});

it('a booklet for home gives no page to a short introduction or a chapter’s title, and a book does', async () => {
  const manifest = {
    introduction: 'Have fun.',
    chapters: [
      { title: 'Locks', introduction: 'Start here.', pictures: ['key'] },
      { title: 'Skies', pictures: ['moon'] },
    ],
  };
  const path = workspace({ 'p.json': JSON.stringify(manifest) }).path('p.json');
  const home = await textsOf(await packOf([path], { wall: false }));
  expect(home).toHaveLength(5);
  expect(home[1]).toMatch(/Have fun\..*Locks.*Start here\..*Skies/);
  expect([home[2].includes('Locks'), home[3].includes('Skies')]).toEqual([true, true]);
  expect((await textsOf(await packOf([path], { contents: false }))).join(' ')).toMatch(/Have fun\..*Start here\./);
  expect((await textsOf(await packOf([path], { book: true }))).join(' ')).toMatch(/Introduction Have fun.*Chapter 2/);
});

it('a pack of one theme has its frame, whether the theme is asked for or its pictures are listed', async () => {
  const names = (await listPictures(undefined, { theme: 'halloween' })).slice(0, 4).map(({ name }) => name);
  const { path } = workspace({ 'look.json': '{"frame": "halloween"}' });
  const sheetOf = async (sources, options = {}) =>
    renderSvg([...documentOf(await packOf(sources, { cover: false, contents: false, ...options })).pages()][0]);
  const framed = { template: path('look.json') };
  const themed = { theme: 'halloween', count: 1 };
  expect(await sheetOf([], themed)).toBe(await sheetOf([], { ...themed, ...framed }));
  expect(await sheetOf(names)).toBe(await sheetOf(names, framed));
  expect(await sheetOf([...names, 'truck'])).not.toBe(await sheetOf([...names, 'truck'], framed));
});

it('a full cover picture reaches every edge, and on a book the bleed of the front', async () => {
  const imageOn = (document) => shapesIn([...document.pages()][0].shapes).find(({ kind }) => kind === 'image');
  const options = { coverImage: CAT, coverStyle: 'full' };
  const home = imageOn(documentOf(await packOf(['key'], options)));
  expect([home.width >= 210, home.height >= 297]).toEqual([true, true]);
  const book = await packOf(['key'], { ...options, spine: 1 });
  const wrap = imageOn(documentOf(book, 1));
  expect([wrap.x <= 214.2, wrap.x + wrap.width >= 427.3, wrap.y <= 0, wrap.height >= 303.3]).toEqual(
    Array(4).fill(true),
  );
  expect(imageOn(documentOf(book)).width).toBeLessThan(210);
});

it('the example that is fit to sell has its font, background, clues and full cover, and draws no notice', async () => {
  const pack = await makePack([projectPath('examples/midnight-museum/pack.yaml')]);
  expect([...pack.problems, ...pack.notices]).toEqual([]);
  const texts = (await textsOf(pack)).join(' ');
  for (const { clue } of pack.booklet.puzzles) expect(texts).toContain(clue);
  expect(texts).toContain('Lilita One');
});
