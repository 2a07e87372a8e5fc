// The files in test/fixtures/v1 are a promise to users: every release opens them. Never edit them to pass a test.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as dicepress from '../../src/index.js';
import { fixture } from '../support/cli.js';
import { gridOf, readPdf } from '../support/read-pdf.js';

const textOf = (name) => readFileSync(fixture(`v1/${name}`), 'utf8');
const pagesOf = async ({ documents }) => (await readPdf(await dicepress.renderPdf(documents[0].document))).pages;

test('the mask', async () => {
  const { mask } = await dicepress.loadPicture(fixture('v1/mask.txt'));
  expect(mask).toEqual(textOf('mask.txt').trim().split('\n'));
});

test.each([
  ['puzzle.json', [JSON.parse(textOf('puzzle.json'))]],
  [
    'puzzles.jsonl',
    textOf('puzzles.jsonl')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ],
])('%s prints the same numbers, for the same owners', async (name, saved) => {
  const puzzles = (await dicepress.readPuzzles(fixture(`v1/${name}`))).map(({ puzzle }) => puzzle);
  expect(puzzles).toEqual(saved);
  const layout = await dicepress.loadLayout({ paper: 'a4', lang: 'en' });
  const pages = await pagesOf(dicepress.puzzlePrintout(puzzles, layout, { answers: 'none' }));
  // On a sheet for two alone, the numbers of both of a player's sides face that player.
  const facingOf = ({ facing, turns }) =>
    `${Object.keys(turns)}` === '2' ? facing.map((line) => line.replaceAll('L', 'B').replaceAll('R', 'T')) : facing;
  expect(pages.map(gridOf)).toMatchObject(
    saved.map((puzzle) => ({ numbers: puzzle.numbers, facing: facingOf(puzzle) })),
  );
});

test('the card', async () => {
  const score = dicepress.scoreCard(await dicepress.readScorecard(fixture('v1/card.json')));
  // Two runs of ten, of two and of four squares; four of a kind; 4 + 6 highlighted; three small boxes.
  expect(score).toMatchObject({ playArea: 6, reserve: 10, highlighted: 5, smallBoxes: 6, total: 27 });
});

test('the manifest and the template', async () => {
  const { booklet, problems } = await dicepress.makePack([fixture('v1/manifest.yaml')]);
  expect(problems).toEqual([]);
  expect(booklet.puzzles.map(({ answer }) => answer).sort()).toEqual(['flag', 'mask', 'wedge']);
  const pages = await pagesOf(booklet.printout);
  expect(pages[0].width).toBeCloseTo(215.9, 0);
  const text = pages.map((page) => page.text).join(' ');
  for (const words of ['Version One Pack', 'It must always open', 'A corner', 'Version One Club']) {
    expect(text).toContain(words);
  }
});
