// The rules of home printers and of print on demand, measured on finished PDFs.
import { expect, it } from 'vitest';
import { loadLayout, makeBooklet, renderPdf } from '../../src/index.js';
import { localPaper } from '../../src/node/locale.js';
import { readMarks } from '../support/pdf-marks.js';
import { notePuzzle } from '../support/puzzles.js';

const EVERY_PART = {
  seed: 'press',
  author: 'A. Maker',
  introduction: 'Enjoy.',
  tens: 1,
  challenges: 1,
  advanced: true,
};

async function printed(page, parts = {}, sheets = 1) {
  const layout = await loadLayout({ lang: 'en', ...page });
  const { printout, advice } = await makeBooklet(Array(sheets).fill(notePuzzle()), layout, { ...EVERY_PART, ...parts });
  const { pages, ...file } = await readMarks(await renderPdf(printout.documents[0].document));
  const least = (measure) => Math.min(...pages.map(measure));
  const clearAt = (...edges) => least(({ clear }) => Math.min(...edges.map((edge) => clear[edge])));
  const under = (size) => pages.filter(({ type }) => type < size).map(({ smallest }) => smallest);
  return { ...file, pages, least, clearAt, under, codes: advice.map(({ code, variant }) => variant ?? code) };
}

it.each([{ paper: 'a4' }, { paper: 'letter', perPage: 4 }])(
  '%o has no ink in the bottom 14.5 mm, and asks for actual size',
  async (page) => {
    const { clearAt, preferences } = await printed(page, { tens: 4 }, page.perPage);
    expect(clearAt('bottom')).toBeGreaterThanOrEqual(14.5);
    expect(clearAt('bottom')).toBeLessThan(16);
    expect(clearAt('left', 'right', 'top')).toBeGreaterThanOrEqual(6.5);
    expect(preferences.PrintScaling).toBe('None');
  },
);

it('a margin that is asked for holds at every edge', async () => {
  const { clearAt } = await printed({ paper: 'a4', margin: 20 });
  expect(clearAt('left', 'right', 'top', 'bottom')).toBeGreaterThanOrEqual(20);
});

it.each([
  ['a4', 'es'],
  ['letter', 'de'],
])('large print is 14 points throughout on %s, in %s', async (paper, lang) => {
  const { under, least } = await printed({ template: 'large-print', paper, lang });
  expect(under(14)).toEqual([]);
  expect(least(({ type }) => type)).toBeLessThan(15);
});

it('a book meets the rules of print on demand, which loose pages need not', async () => {
  const book = await printed({ paper: '6x9in', lang: 'fr', book: true }, {}, 9);
  expect([book.codes, book.pages.length, book.hasBookmarks, book.under(7)]).toEqual([['lulu'], 24, false, []]);
  expect(book.least(({ line }) => line)).toBeGreaterThanOrEqual(0.75);
  expect(book.least(({ tint }) => tint)).toBeGreaterThanOrEqual(0.0999);
  expect(book.clearAt('left', 'right', 'top', 'bottom')).toBeGreaterThanOrEqual(12.7);
  for (const [i, { clear }] of book.pages.entries()) expect(clear[i % 2 ? 'right' : 'left']).toBeGreaterThan(17.6);

  const loose = await printed({ paper: '6x9in' });
  expect(loose.hasBookmarks).toBe(true);
  expect(loose.least(({ type }) => type)).toBeLessThan(7);
  expect(loose.least(({ line }) => line)).toBeLessThan(0.75);
  expect(loose.least(({ tint }) => tint)).toBeLessThan(0.09);
});

it('a thicker book has a wider gutter, and a thin one is told so', async () => {
  const layout = await loadLayout({ paper: '6x9in', lang: 'en', book: true });
  const gutterOf = async (tens) => {
    const { printout, advice } = await makeBooklet([], layout, { seed: 'a', tens, cover: false, contents: false });
    const [{ document }] = printout.documents;
    const [first] = document.pages();
    const { pages } = await readMarks(await renderPdf({ ...document, pageCount: 1, pages: () => [first] }));
    return { gutter: pages[0].clear.left, codes: advice.map(({ code }) => code) };
  };
  const [thin, thick, thicker] = [await gutterOf(2), await gutterOf(301), await gutterOf(501)];
  expect([thin.codes, thick.codes]).toEqual([['too-few-pages'], []]);
  expect(thick.gutter - thin.gutter).toBeCloseTo(15.9 - 9.6, 0);
  expect(thicker.gutter - thin.gutter).toBeCloseTo(19.1 - 9.6, 0);
});

it.each(['105x148mm', '100x150mm'])('a pocket book of %s gives up its wide margins, and is told so', async (paper) => {
  const layout = await loadLayout({ paper, lang: 'en', book: true });
  const { printout, advice } = await makeBooklet([notePuzzle()], layout, { seed: 'a', tens: 1 });
  const { pages } = await readMarks(await renderPdf(printout.documents[0].document));
  expect(advice.map(({ code }) => code)).toContain('pocket-margin');
  for (const [i, { clear }] of pages.entries()) {
    expect(Math.min(clear.left, clear.right, clear.top, clear.bottom)).toBeGreaterThanOrEqual(6.5);
    expect(clear[i % 2 ? 'right' : 'left']).toBeGreaterThan(14);
  }
});

async function bookOfCards(paper, pages, options = {}) {
  const layout = await loadLayout({ paper, lang: 'en', book: true, perPage: 1 });
  const bare = { seed: 'a', cover: false, contents: false, rules: false, credits: false, title: 'Tens' };
  const { printout, advice } = await makeBooklet([], layout, { ...bare, tens: pages, ...options });
  return { printout, codes: advice.map(({ code }) => code) };
}

it.each([
  ['letter', 590],
  ['a4', 780],
  ['6x9in', 828],
])('a book on %s has at most %i pages', async (paper, most) => {
  expect((await bookOfCards(paper, most)).codes).toEqual([]);
  expect((await bookOfCards(paper, most + 2)).codes).toEqual(['too-many-pages']);
});

it('a book is no taller than A4', async () => {
  expect((await bookOfCards('legal', 32)).codes).toEqual(['page-too-tall']);
});

it.each([
  [32, 1.8, ['thin-spine']],
  [32, 6.5, ['unlikely-spine', 'thin-spine']],
  [80, 12, ['unlikely-spine', 'thin-spine']],
  [120, 6.9, ['thin-spine']],
  [200, 11.4, []],
])('%i pages with a spine of %d mm draw %j, and have words on it only where they may', async (pages, spine, told) => {
  const { printout, codes } = await bookOfCards('6x9in', pages, { spine });
  const [{ width, shapes }] = printout.documents[1].document.pages();
  const onSpine = shapes
    .flatMap((shape) => shape.shapes ?? [])
    .filter(({ kind, turn }) => kind === 'text' && turn === 90);
  expect(codes).toEqual(told);
  expect(onSpine.map(({ text }) => text)).toEqual(told.length > 0 ? [] : ['Tens']);
  for (const { x, size, font } of onSpine) {
    expect(x - 0.2 * size).toBeGreaterThanOrEqual((width - spine) / 2 + 3.175);
    expect(x + font.capHeight * size).toBeLessThanOrEqual((width + spine) / 2 - 3.175);
  }
});

it('Latin American Spanish gets Letter', () => {
  expect(['es_419.UTF-8', 'es-419', 'es_ES'].map((LANG) => localPaper({ LANG }))).toEqual(['letter', 'letter', 'a4']);
});
