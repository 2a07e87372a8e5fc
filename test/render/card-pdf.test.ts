import { describe, expect, it } from 'vitest';
import {
  challengePrintout,
  loadLayout,
  makeChallenges,
  makePack,
  makeScorecards,
  renderPdf,
  rulesPrintout,
  scoreCard,
  scorecardPrintout,
} from '../../src/index.js';
import { inkOf } from '../page/ink.js';
import { readPdf } from '../support/read-pdf.js';

const layoutFor = (options = {}) => loadLayout({ paper: 'a4', lang: 'en', ...options });
const pagesOf = async (printout, index = 0) =>
  (await readPdf(await renderPdf(printout.documents[index].document))).pages;
const times = (text, part) => text.split(part).length - 1;

/** The squares of the Play Area lie under its column numbers, which stand one square apart. */
function playAreaOf(page) {
  const heading = page.items.find(({ text }) => text === 'Play Area');
  const columns = page.items.filter(
    ({ x, y, text }) => /^[1-4]$/.test(text) && y > heading.y + 2 && y < heading.y + 6 && x < 90,
  );
  const side = (columns[3].x - columns[0].x) / 3;
  const [left, top] = [columns[0].x - side / 2, columns[0].y + side * 0.13];
  const inside = page.items.filter(({ x, y }) => x > left && x < left + 4 * side && y > top && y < top + 4 * side);
  const positioned = inside.map((item) => ({
    ...item,
    at: [Math.ceil((item.y - top) / side), Math.ceil((item.x - left) / side)],
  }));
  return { side, left, top, items: positioned };
}

describe('a scorecard, read back', () => {
  for (const paper of ['a4', 'letter']) {
    it.each([1, 2, 4])(`has every part, %i to a page on ${paper}`, async (perPage) => {
      const pages = await pagesOf(scorecardPrintout(makeScorecards(4, 'a'), await layoutFor({ paper, perPage })));
      expect(pages).toHaveLength(4 / perPage);
      expect(pages[0].width).toBeCloseTo(paper === 'a4' ? 210 : 215.9, 1);
      const scoreTable = Array.from({ length: 96 }, (_, i) => i + 1).join(' ');
      const parts = [
        'Name',
        'Dice Roll Tracker 1 2 3 4 5 6 7 8 9 10',
        'Play Area 1 2 3 4 Reserve',
        scoreTable,
        'Small boxes:',
        'Total',
        'Each rolls one die: that is their',
        'outline any square',
        'Roll two dice, once for everyone',
        'the highest total wins',
        'Alone, aim for 41 49 58',
        'Q4ia.com',
      ];
      for (const part of parts) expect([part, times(pages[0].text, part)]).toEqual([part, perPage]);
      expect(pages[0].items.filter(({ text }) => text === 'Bonus #')).toHaveLength(perPage);
    });
  }

  it('teaches no set-up that is printed on it, and asks for no name in a book', async () => {
    const cards = makeScorecards(1, 'a', { advanced: true });
    const [page] = await pagesOf(scorecardPrintout(cards, await layoutFor({ book: true })));
    expect(page.text).toContain('Roll two dice, once for everyone');
    expect(page.text).not.toMatch(/Roll one die|outline|Name/);
  });

  it('keeps squares of 12 mm at four to a Letter page', async () => {
    const [page] = await pagesOf(
      scorecardPrintout(makeScorecards(1, 'a'), await layoutFor({ paper: 'letter', perPage: 4 })),
    );
    const columns = page.items.slice(page.items.findIndex(({ text }) => text === 'Play Area') + 1);
    expect(columns[1].x - columns[0].x).toBeGreaterThanOrEqual(12);
  });

  it('leaves the advanced parts off a basic card, and states the easier Reserve rule', async () => {
    const [page] = await pagesOf(
      scorecardPrintout(makeScorecards(1, 'a', { basic: true, reserve: 'any-order' }), await layoutFor()),
    );
    expect(page.text).not.toMatch(/Highlighted|Small box/);
    expect(page.text).toContain('any order');
  });

  it('shows a rolled set-up in the right squares', async () => {
    const cards = makeScorecards(1, 'lopsided', { advanced: true });
    const printout = scorecardPrintout(cards, await layoutFor());
    const [page] = await pagesOf(printout);
    const { items, side, left, top } = playAreaOf(page);
    const [{ smallBoxes, highlighted, bonus }] = cards.setups;
    expect(items.map(({ text, at }) => [Number(text), at])).toEqual(smallBoxes.map((at, i) => [i + 1, at]));
    expect(page.items.find(({ x, y, size }) => x > 185 && y < 25 && size > 15).text).toBe(`${bonus}`);
    const outlines = inkOf([...printout.documents[0].document.pages()][0]).filter(({ shape }) => shape.lineWidth > 1);
    const squareOf = (mark) => [
      Math.ceil(((mark.top + mark.bottom) / 2 - top) / side),
      Math.ceil(((mark.left + mark.right) / 2 - left) / side),
    ];
    expect(outlines.map(squareOf)).toEqual(highlighted);
  });
});

describe('a challenge card, read back', () => {
  it('shows its dice and targets, and its answer scores what it claims', async () => {
    const cards = await makeChallenges(1, 'read-back', { advanced: true });
    const [{ dice, best, targets, solution }] = cards.challenges;
    const printout = challengePrintout(cards, await layoutFor());
    const [[card], [answer]] = [await pagesOf(printout), await pagesOf(printout, 1)];
    expect(card.text).toContain(
      `Bronze ${targets.bronze} Silver ${targets.silver} Gold ${targets.gold} Best possible ${best}`,
    );
    expect(playAreaOf(card).items).toHaveLength(4);

    const marks = inkOf([...printout.documents[0].document.pages()][0]).filter(
      ({ shape }) => shape.radius && shape.width === shape.height,
    );
    const faces = marks.filter(({ shape }) => shape.stroke === '#1c2430');
    const pipsOn = (face) =>
      marks.filter(
        (pip) => pip.left > face.left && pip.right < face.right && pip.top > face.top && pip.bottom < face.bottom,
      );
    expect(faces.map((face) => pipsOn(face).length)).toEqual(dice);

    const written = answer.items
      .filter(({ size, x }) => size > 22 && x < 100)
      .slice(-20)
      .map(({ text }) => Number(text));
    const playArea = [0, 4, 8, 12].map((start) => written.slice(start, start + 4));
    expect(written.toSorted()).toEqual(dice.toSorted());
    expect(scoreCard({ ...solution, playArea, reserve: written.slice(16) }).total).toBe(best);
  });

  it('says "best known" when the best is not proven', async () => {
    const cards = await makeChallenges(1, 'unproven');
    cards.challenges[0].proven = false;
    const [card] = await pagesOf(challengePrintout(cards, await layoutFor()));
    expect(card.text).toContain('Best known');
    expect(card.text).not.toContain('possible');
  });
});

describe('the rules pages', () => {
  it('work their examples out as a player would by hand', async () => {
    const [paint, tens, ...more] = await pagesOf(rulesPrintout(await layoutFor()));
    expect(more).toEqual([]);
    for (const worked of [
      '4 + 6 = 10',
      '2 + 6 = 8',
      'cannot paint both 10 and 7',
      '5 + 6 + 2 = 13 points',
      'Candy Weber',
    ]) {
      expect(paint.text.replaceAll('\u00a0', ' ')).toContain(worked);
    }
    for (const worked of ['4 + 2 = 6', '10 points', '0 points', '3 ringed runs score 12', '28 in all', 'Q4ia.com']) {
      expect(tens.text.replaceAll('\u00a0', ' ')).toContain(worked);
    }
  });
});

it("a challenge's answer lists every run, and their points add up to its Play Area", async () => {
  const cards = await makeChallenges(1, 'check', { advanced: true });
  const [{ text }] = await pagesOf(challengePrintout(cards, await layoutFor(), 'separate'), 1);
  const lines = [...text.matchAll(/(?:Row|Column) \d: ([\d+,\s]+?)\s·\s(\d+)\spoints/g)];
  const runs = lines.flatMap(([, sums]) => sums.split(',').map((run) => run.split('+').map(Number)));
  const { solution } = cards.challenges[0];
  const total = (numbers) => numbers.reduce((a, b) => a + b, 0);
  expect(runs.map(total)).toEqual(scoreCard(solution).runs.map(() => 10));
  const counted = runs.flat().length + runs.flat().filter((number) => number === solution.bonus).length;
  expect([counted, total(lines.map((line) => Number(line[2])))]).toEqual(Array(2).fill(scoreCard(solution).playArea));
});

it.each([
  [{ tens: 2, basic: true }, /rolls one die/, /ighlighted|small box|easier|Challenge/],
  [{ tens: 2, advanced: true }, /are printed on it/, /rolls one die|re-rolling|Challenge/],
  [{ tens: 2, reserve: 'any-order' }, /may stand in any order/, /steps up or down/],
  [{ tens: 0, challenges: 1 }, /Challenges are an addition by dicepress/, /Ten rounds|Tracker|ighlighted/],
])('the rules of a pack with %j say only what applies', async (options, said, unsaid) => {
  const { booklet } = await makePack([], {
    sheets: false,
    cover: false,
    contents: false,
    lang: 'en',
    paper: 'a4',
    ...options,
  });
  const [{ text }] = await pagesOf(booklet.printout);
  expect(text).toMatch(said);
  expect(text).not.toMatch(unsaid);
});
