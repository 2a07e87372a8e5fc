import { describe, expect, it } from 'vitest';
import {
  cataloguePrintout,
  challengePrintout,
  LANGUAGES,
  listPictures,
  loadLayout,
  makeBooklet,
  makeChallenges,
  makeScorecards,
  puzzlePrintout,
  rulesPrintout,
  scorecardPrintout,
  TEMPLATES,
} from '../../src/index.js';
import { projectPath } from '../support/cli.js';
import { notePuzzle } from '../support/puzzles.js';
import { faultsOf, inkOf } from './ink.js';

const WIDEST = 'W'.repeat(80);
const WORDY = 'Ångström’s gigantic jiggly Égyptian puppy quietly jumps by Žofia’s Ünique piggy!';
const longest = notePuzzle({
  title: WIDEST,
  answer: WORDY,
  seed: WIDEST,
  credit: WORDY,
  rerolls: 12,
  turns: { 1: 43, 2: 44, 3: 45, 4: 46 },
});
const crowded = notePuzzle({ title: WORDY, answer: WIDEST, turns: { 1: 12, 2: 25, 3: 12, 4: 12 } });
const solo = notePuzzle({ turns: { 1: 9 }, odds: { 1: 0.8 }, rerolls: 0 });
const puzzles = [longest, crowded, solo];
const challenges = await makeChallenges(2, WIDEST, { advanced: true, reserve: 'any-order' });
const gallery = (await listPictures()).slice(0, 20);

const pagesOf = (...printouts) =>
  printouts.flatMap(({ documents }) => documents.flatMap(({ document }) => [...document.pages()]));
const cardPages = (layout) =>
  pagesOf(
    scorecardPrintout(makeScorecards(2, 'a', { basic: true }), layout),
    scorecardPrintout(makeScorecards(4, WIDEST, { advanced: true, reserve: 'any-order' }), layout),
    challengePrintout(challenges, layout),
  );

async function everyKindOfPage(layout) {
  const booklet = await makeBooklet(puzzles, layout, {
    title: WIDEST,
    subtitle: WORDY,
    seed: WIDEST,
    tens: 0,
    challenges: 1,
  });
  return [
    ...pagesOf(booklet.printout, puzzlePrintout(puzzles, layout), cataloguePrintout(gallery, layout)),
    ...cardPages(layout),
  ];
}

const faultsIn = (pages) => [...new Set(pages.flatMap(faultsOf))];
const gridNumbersOf = (page) => inkOf(page).filter(({ text, turn }) => /^[3-5]\d$/.test(text ?? '') && turn === 180);

describe('every kind of page keeps within the margins and overlaps no text', () => {
  const papers = [['a4'], ['letter'], ['a5'], ['legal'], ['6x9in', true]];
  for (const template of TEMPLATES) {
    for (const lang of LANGUAGES) {
      it.each(papers)(`${template}, ${lang}, %s`, async (paper, book) => {
        expect(faultsIn(await everyKindOfPage(await loadLayout({ template, lang, paper, book })))).toEqual([]);
      });
    }
  }

  it.each(['a4', 'a5', '8.5x11in', '297x210mm', '297x420mm', '210x210mm', '120x300mm'])(
    'with a logo and a footer, as a book on %s',
    async (paper) => {
      const layout = await loadLayout({ template: projectPath('examples/club.json'), lang: 'de', paper, book: true });
      expect(faultsIn(await everyKindOfPage(layout))).toEqual([]);
    },
  );

  for (const paper of ['a4', 'letter', 'legal']) {
    it.each([1, 2, 4])(`%i to a page on ${paper}`, async (perPage) => {
      for (const lang of LANGUAGES) {
        const layout = await loadLayout({ paper, perPage, lang, template: 'black' });
        expect(faultsIn([...pagesOf(puzzlePrintout([...puzzles, solo], layout)), ...cardPages(layout)])).toEqual([]);
      }
    });
  }

  it('for rules two to a page', async () => {
    expect(faultsIn(pagesOf(rulesPrintout(await loadLayout({ paper: 'a4', perPage: 2, lang: 'de' }))))).toEqual([]);
  });

  it('and the check notices both faults', async () => {
    const [page] = pagesOf(puzzlePrintout([solo], await loadLayout({ paper: 'a4', lang: 'en' })));
    const shifted = (x) => ({ kind: 'group', shapes: page.shapes, x });
    expect(faultsOf({ ...page, shapes: [shifted(-6)] }).join()).toContain('outside the margins');
    expect(faultsOf({ ...page, shapes: [shifted(0), shifted(1)] }).join()).toContain('overlaps');
  });
});

describe('paper that is too small is refused', () => {
  it.each([
    [{ paper: 'a5', perPage: 4 }, (layout) => cardPages(layout), /scorecard cannot fit/],
    [{ paper: '90x90mm', perPage: 4 }, (layout) => pagesOf(puzzlePrintout(puzzles, layout)), /cannot fit/],
    [
      { paper: 'a4', perPage: 4, template: 'large-print' },
      (layout) => pagesOf(puzzlePrintout(puzzles, layout, { answers: 'none' })),
      /20-point/,
    ],
    [{ paper: '90x90mm', perPage: 2 }, (layout) => pagesOf(rulesPrintout(layout)), /rules cannot fit/],
  ])('%o', async (options, lay, message) => {
    const layout = await loadLayout(options);
    expect(() => lay(layout)).toThrow(message);
  });
});

describe('templates', () => {
  // A small book's margins leave cells that numbers of 20 points would touch.
  it.each([
    ['a4', true, 20],
    ['letter', true, 20],
    ['legal', true, 20],
    ['a5', false, 20],
    ['6x9in', false, 20],
    ['a5', true, 18],
    ['6x9in', true, 19],
  ])('large-print numbers on %s, as a book: %s, are %i points or more', async (paper, book, least) => {
    const layout = await loadLayout({ template: 'large-print', paper, book });
    const numbers = pagesOf(puzzlePrintout(puzzles, layout, { answers: 'none' })).flatMap(gridNumbersOf);
    expect(numbers.length).toBeGreaterThan(50);
    expect(Math.min(...numbers.map(({ points }) => points))).toBeGreaterThanOrEqual(least);
  });

  it('black uses no colour and no grey on any page', async () => {
    const marks = (await everyKindOfPage(await loadLayout({ template: 'black' }))).flatMap(inkOf);
    const colours = new Set(marks.flatMap(({ shape }) => [shape.fill ?? [], shape.stroke ?? []].flat()));
    expect([...colours].sort()).toEqual(['#000000', '#ffffff']);
  });

  it('colourful gives each side one colour of its own', async () => {
    const [page] = pagesOf(puzzlePrintout([notePuzzle()], await loadLayout({ template: 'colourful' })));
    const numbers = inkOf(page).filter(({ text, points }) => /^\d\d$/.test(text ?? '') && points > 14 && points < 20);
    expect(numbers).toHaveLength(144);
    expect(new Set(numbers.map(({ turn, shape }) => `${turn} ${shape.fill}`)).size).toBe(4);
    expect(new Set(numbers.map(({ shape }) => shape.fill)).size).toBe(4);
  });
});

describe('a book', () => {
  it('has an even page count and a gutter that changes sides', async () => {
    const layout = await loadLayout({ paper: '6x9in', book: true });
    const parts = { cover: false, contents: false, rules: false, credits: false, answers: 'none', tens: 0 };
    const pages = pagesOf((await makeBooklet([solo, solo, solo], layout, parts)).printout);
    const [first, second] = pages.slice(0, 2).map((page) => {
      const marks = inkOf(page);
      return {
        left: Math.min(...marks.map(({ left }) => left)),
        right: page.width - Math.max(...marks.map(({ right }) => right)),
      };
    });
    expect(pages).toHaveLength(4);
    expect(first.left).toBeGreaterThan(12.7);
    expect(second.right).toBeGreaterThan(12.7);
    expect(first.left - second.left).toBeCloseTo(second.right - first.right, 0);
    expect(first.left - second.left).toBeGreaterThan(4);
  });
});
