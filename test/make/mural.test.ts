import { describe, expect, it } from 'vitest';
import {
  brokenRules,
  loadLayout,
  loadPicture,
  makeMural,
  puzzleId,
  puzzlePrintout,
  renderPdf,
} from '../../src/index.js';
import { jsonLines, projectPath, workspace } from '../support/cli.js';
import { runHere } from '../support/in-process.js';
import { readPdf } from '../support/read-pdf.js';

const layout = await loadLayout({ paper: 'a4', lang: 'en' });
const CAT = projectPath('images/examples/cat.png');

/** What a class would have on the wall, read from the saved keys alone. */
function onTheWall(puzzles) {
  const wall = [];
  for (const { tile, patches, numbers, colours } of puzzles) {
    const painted = new Set(patches.flat().filter((_, i) => (numbers.flat()[i] ?? 99) < 30));
    for (const [y, row] of patches.entries()) {
      const at = (tile.row - 1) * 12 + y;
      wall[at] =
        (wall[at] ?? '') + row.map((patch, x) => (painted.has(patch) ? (colours?.[y][x] ?? '#') : '.')).join('');
    }
  }
  return wall;
}

function expectEvenGames(puzzles) {
  expect(puzzles.flatMap((puzzle) => brokenRules(puzzle))).toEqual([]);
  const budgets = puzzles.map(({ turns }) => turns[4]);
  expect(Math.max(...budgets) - Math.min(...budgets)).toBeLessThanOrEqual(4);
  for (const { odds } of puzzles) expect(odds[4]).toBeGreaterThan(0.3);
}

describe('the tiles, side by side, are the preview, and take about as long', () => {
  it.each([
    [CAT, { colour: true, tiles: { columns: 3, rows: 2 } }, {}],
    ['key', { tiles: { columns: 2, rows: 2 } }, { junior: true }],
    ['text:Ivy', { tiles: 'auto' }, { odds: 50 }],
  ])('%s %o %o', async (source, drawing, game) => {
    const preview = await loadPicture(source, drawing);
    const { puzzles } = await makeMural(source, layout, { ...drawing, ...game, seed: 'wall' });
    expect(onTheWall(puzzles)).toEqual(preview.colours ?? preview.mask);
    expectEvenGames(puzzles);
  });
});

it('keeps a text mask cell for cell, and gives a bare tile something to paint', async () => {
  const left = Array.from({ length: 12 }, (_, y) => `${'#'.repeat(1 + (y % 7))}.#`.padEnd(12, '.'));
  const space = workspace({ 'mine.txt': left.map((row) => `${row}${'.'.repeat(12)}`).join('\n') });
  const { puzzles, advice } = await makeMural(space.path('mine.txt'), layout, { seed: 'a' });
  expect(onTheWall(puzzles).map((row) => row.slice(0, 12))).toEqual(left);
  expect(advice.map(({ code }) => code)).toEqual(['ground-added']);
  expectEvenGames(puzzles);
});

describe('on paper', async () => {
  const { puzzles } = await makeMural('rocket', layout, { colour: true, tiles: { columns: 2, rows: 2 }, seed: 'a' });
  const CODES = ['A1', 'A2', 'B1', 'B2'];
  const read = async (some, where = layout) =>
    Promise.all(puzzlePrintout(some, where).documents.map(async ({ document }) => readPdf(await renderPdf(document))));
  /** From the column headers, which are the highest row of twelve numbers. */
  function gridOn({ items }) {
    const numbers = items.filter(({ text }) => /^\d+$/.test(text));
    const top = Math.min(...numbers.map(({ y }) => y));
    const xs = numbers.filter(({ y }) => y < top + 1).map(({ x }) => x);
    const cell = (Math.max(...xs) - Math.min(...xs)) / 11;
    return { cell, left: Math.min(...xs) - cell / 2, top };
  }

  it('each sheet has its code within the grid, and only the answers name the picture', async () => {
    const [sheets, answers] = await read(puzzles);
    for (const [i, code] of CODES.entries()) {
      const { cell, left, top } = gridOn(sheets.pages[i]);
      const inside = ({ x, y }) => x > left && x < left + 12 * cell && y > top + 4 && y < top + 12 * cell + 4;
      expect(sheets.pages[i].items.filter(inside).map(({ text }) => text)).toContain(code);
    }
    const assembly = sheets.pages[4];
    const inReadingOrder = assembly.items
      .toSorted((a, b) => Math.round(a.y - b.y) || a.x - b.x)
      .map(({ text }) => text);
    expect(inReadingOrder.filter((text) => /^[AB]\d$/.test(text))).toEqual(CODES);
    for (const puzzle of puzzles) expect(assembly.text).toContain(puzzleId(puzzle));
    expect(sheets.pages.map(({ text }) => text).join()).not.toMatch(/rocket/i);
    expect(answers.pages.map(({ text }) => /Rocket/.test(text))).toEqual(Array(5).fill(true));
  });

  it('a sheet printed alone, with a longer track or on Letter, has the same grid', async () => {
    const longer = { ...puzzles[1], turns: { ...puzzles[1].turns, 4: 30 } };
    const letter = await loadLayout({ paper: 'letter', lang: 'de', template: 'colourful' });
    for (const [{ pages }] of [await read([puzzles[0]]), await read([longer]), await read([puzzles[2]], letter)]) {
      expect(pages).toHaveLength(1);
      expect(12 * gridOn(pages[0]).cell).toBeCloseTo(138, 0);
    }
  });
});

it('is saved, checked and printed whole, and a lost sheet is printed alone', async () => {
  const space = workspace();
  const run = (...args) => runHere(args, space.folder);
  const pagesIn = async (name) => (await readPdf(space.read(name))).pages;
  const made = jsonLines((await run('mural', 'text:AB', '--save', 'm.json', '-o', 'm.pdf', '--json')).stdout);
  expect(made.map(({ tile }) => tile)).toEqual([1, 2].map((column) => ({ row: 1, column, rows: 1, columns: 2 })));
  expect(await run('check', 'm.json', '--save', 'checked.json')).toMatchObject({ code: 0, stderr: '' });
  await run('print', 'checked.json', '-o', 'again.pdf');
  expect((await pagesIn('again.pdf')).at(-1).text).toContain('Where each sheet goes');

  await run('print', 'm.json', '--tile', 'a2', '-o', 'lost.pdf');
  expect(await pagesIn('lost.pdf')).toEqual([(await pagesIn('m.pdf'))[1]]);
  expect(await run('print', 'm.json', '--tile', 'B7')).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/A1 or A2/),
  });
  space.write('half.json', JSON.stringify(made[0]));
  expect((await run('check', 'half.json')).stderr).toContain('The mural lacks A2');
});
