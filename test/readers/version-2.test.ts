// The files in test/fixtures/v2 are a promise to users: every release opens them. Never edit them to pass a test.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as dicepress from '../../src/index.js';
import { fixture } from '../support/cli.js';
import { readPdf } from '../support/read-pdf.js';

const textOf = (name) => readFileSync(fixture(`v2/${name}`), 'utf8');
const linesOf = (name) => textOf(name).trim().split('\n');
const opened = async (name) => (await dicepress.readPuzzles(fixture(`v2/${name}`))).map(({ puzzle }) => puzzle);
const pagesOf = async ({ documents }) => (await readPdf(await dicepress.renderPdf(documents[0].document))).pages;

test('the colour mask', async () => {
  const { colours } = await dicepress.loadPicture(fixture('v2/colour-mask.txt'));
  expect(colours).toEqual(linesOf('colour-mask.txt'));
});

test.each(['colour.json', 'junior.json', 'easy.json'])('%s is still the game that was saved', async (name) => {
  const saved = JSON.parse(textOf(name));
  const [puzzle] = await opened(name);
  expect(puzzle).toEqual(saved);
  expect(dicepress.brokenRules(puzzle)).toEqual([]);
  expect(dicepress.hasStaleOdds(puzzle)).toBe(false);

  const measured = dicepress.withFreshOdds(puzzle);
  expect(measured.turns).toEqual(saved.turns);
  for (const players of dicepress.playerCountsOf(puzzle)) {
    expect(Math.abs(measured.odds[players] - saved.odds[players])).toBeLessThan(0.04);
  }

  const layout = await dicepress.loadLayout({ paper: 'a4', lang: 'en' });
  const [sheet] = await pagesOf(dicepress.puzzlePrintout([puzzle], layout, { answers: 'none' }));
  expect(sheet.text).toMatch(/\b(5|five) dice/i);
});

test('the mural', async () => {
  expect(await opened('mural.jsonl')).toEqual(linesOf('mural.jsonl').map((line) => JSON.parse(line)));
});

test('the chapters', async () => {
  const { booklet, problems } = await dicepress.makePack([fixture('v2/chapters.yaml')]);
  expect(problems).toEqual([]);
  expect(booklet.puzzles.map(({ answer }) => answer).sort()).toEqual(['hen', 'night bird', 'owl']);
  const text = (await pagesOf(booklet.printout)).map((page) => page.text).join(' ');
  for (const words of ['Version Two Pack', 'The Farmyard', 'Start here.', 'The Night']) expect(text).toContain(words);
});

test('the class list', async () => {
  const { booklet, problems } = await dicepress.makePack([], { roster: fixture('v2/class.csv'), seed: 'v2' });
  expect(problems).toEqual([]);
  expect(booklet.puzzles.map(dicepress.playerCountsOf)).toEqual([[2], [2]]);
  const pages = await pagesOf(booklet.printout);
  const together = (...names) => pages.some(({ text }) => names.every((name) => text.includes(name)));
  expect([together('Ada', 'Ben'), together('Chloé', 'Dev')]).toEqual([true, true]);
});
