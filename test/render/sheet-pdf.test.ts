import { describe, expect, it } from 'vitest';
import {
  loadLayout,
  loadPicture,
  makePuzzle,
  puzzleId,
  puzzlePrintout,
  renderPdf,
  TEMPLATES,
} from '../../src/index.js';
import { notePuzzle } from '../support/puzzles.js';
import { gridOf, readPdf } from '../support/read-pdf.js';

async function printed(puzzle, options = {}) {
  const { documents } = puzzlePrintout([puzzle], await loadLayout({ paper: 'a4', lang: 'en', ...options }));
  const [bytes, answerBytes] = await Promise.all(documents.map(({ document }) => renderPdf(document)));
  const [pdf, answers] = [await readPdf(bytes), await readPdf(answerBytes)];
  return { bytes, pdf, sheet: pdf.pages[0], answer: answers.pages[0] };
}

describe('the finished sheet, read back', () => {
  for (const paper of ['a4', 'letter']) {
    it.each(TEMPLATES)(
      `has all 144 numbers in their cells and facing their sides, in cells of 11.5 mm: %s on ${paper}`,
      async (template) => {
        const puzzle = notePuzzle({ turns: { 1: 43, 2: 44, 3: 45, 4: 46 } });
        const grid = gridOf((await printed(puzzle, { template, paper, lang: 'de' })).sheet);
        expect(grid.numbers).toEqual(puzzle.numbers);
        expect(grid.facing).toEqual(puzzle.facing);
        expect(grid.cell).toBeGreaterThanOrEqual(11.5);
      },
    );
  }

  it('has each header beside its row or above its column', async () => {
    const { puzzle } = makePuzzle(await loadPicture('giraffe'), {
      seed: 'headers',
      numbering: 'tuned',
      patches: false,
    });
    const { sheet } = await printed(puzzle);
    const { left, top, cell } = gridOf(sheet);
    const near = (x, y) => Number(sheet.items.find((item) => Math.hypot(item.x - x, item.y - y) < 3)?.text);
    expect(puzzle.rowHeaders).not.toEqual(puzzle.columnHeaders);
    expect(puzzle.rowHeaders.map((_, i) => near(left - 0.8 * cell, top + i * cell))).toEqual(puzzle.rowHeaders);
    expect(puzzle.columnHeaders.map((_, i) => near(left + i * cell, top - 0.8 * cell))).toEqual(puzzle.columnHeaders);
  });

  it('has each finish mark in the turn space of its budget, and four spaces of overtime', async () => {
    const { sheet } = await printed(notePuzzle({ turns: { 1: 17, 2: 20, 3: 20, 4: 23 } }));
    const turns = sheet.items.filter(({ text, size }) => /^\d+$/.test(text) && size < 7);
    const turnOf = (label) => {
      const mark = sheet.items.find(({ text, size }) => text === label && Math.round(size) === 8);
      return Number(turns.findLast(({ x, y }) => x < mark.x + 2 && y > mark.y && y < mark.y + 8).text);
    };
    expect(['1', '2–3', '4'].map(turnOf)).toEqual([17, 20, 23]);
    expect(turns).toHaveLength(27);
  });

  it('has no finish marks and only its own hints when it is for one player count', async () => {
    const { sheet } = await printed(notePuzzle({ turns: { 3: 20 }, odds: { 3: 0.82 } }));
    expect(sheet.text).toMatch(/Player 3.*Shared/);
    expect(sheet.text).not.toMatch(/flag|bottom and left/);
    expect(sheet.items.filter(({ text, size }) => text === '3' && Math.round(size) === 8)).toEqual([]);
  });

  it('has its other parts, and shares its id and seed with the answer', async () => {
    const puzzle = notePuzzle();
    const { sheet, answer } = await printed(puzzle);
    for (const part of [
      'Mystery Picture',
      'Re-rolls',
      '20 to paint',
      'Roll',
      'Help, then pass',
      'Score:',
      'Candy Weber',
      'bottom and left',
    ]) {
      expect(sheet.text).toContain(part);
    }
    for (const { text } of [sheet, answer]) expect(text).toContain(`Seed reference · Sheet ${puzzleId(puzzle)}`);
    expect(answer.text).toContain('Musical note');
    expect(answer.text).toContain('Turns Careful players win 1 18 8 games in 10 2 20 nearly always 3 20 8 games in 10');
  });

  it('gives the chances of both players in plain words', async () => {
    const odds = { player: 'casual', odds: { 1: 0.62, 2: 0.04 }, otherOdds: { 1: 0.96, 2: 0.1 } };
    const { answer } = await printed(notePuzzle({ turns: { 1: 18, 2: 20 }, measured: undefined, ...odds }));
    expect(answer.text).toContain('Casual players win Careful players win');
    expect(answer.text).toContain('1 18 6 games in 10 nearly always 2 20 hardly ever 1 game in 10');
    expect(answer.text).not.toContain('%');
  });

  it('is the same file whatever the answer and credit are, so it cannot give them away', async () => {
    const [first, second] = await Promise.all(
      [notePuzzle(), notePuzzle({ answer: 'Quaver', credit: 'Quavers by Us' })].map((puzzle) => printed(puzzle)),
    );
    expect(second.bytes.equals(first.bytes)).toBe(true);
    expect(second.answer.text).toContain('Quavers by Us');
  });

  it('is tagged, with a title, a language and embedded fonts', async () => {
    const { pdf, bytes } = await printed(notePuzzle(), { lang: 'fr' });
    expect(pdf.info).toMatchObject({ Title: 'Image mystère', Language: 'fr' });
    expect(pdf.tags.map(({ role }) => role)).toEqual(['H1', 'P', 'Figure', 'Figure', 'P']);
    expect(pdf.tags[2].alt).toContain('grille');
    expect(bytes.toString('latin1')).toContain('<pdfuaid:part>1</pdfuaid:part>');
  });
});

describe('titles', () => {
  it.each(['Zażółć gęślą jaźń', 'Καλημέρα κόσμε', 'Съешь ещё булок', 'Tiếng Việt', 'Rene\u0301e’s fine office'])(
    '%s prints as typed',
    async (title) => {
      const { sheet, pdf } = await printed(notePuzzle({ title }));
      expect(sheet.text).toContain(title.normalize('NFC'));
      expect(pdf.info.Title).toBe(title.normalize('NFC'));
    },
  );

  it('a character that no font has is an error that says how to supply one', async () => {
    await expect(printed(notePuzzle({ title: 'My 猫' }))).rejects.toThrow(/no "猫" \(U\+732B\).*--template/);
  });
});
