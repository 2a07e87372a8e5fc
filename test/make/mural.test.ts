import { describe, expect, it } from 'vitest';
import {
  brokenRules,
  formatPuzzles,
  loadLayout,
  loadPicture,
  makeMural,
  makePack,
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
    ['text:Iy', { tiles: 'auto' }, { odds: 50 }],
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

  const packed = async (options) => {
    const space = workspace({ 'mural.json': formatPuzzles(puzzles.toReversed()) });
    const page = { paper: 'a4', lang: 'en', seed: 'a', jobs: 1, tens: 0, rules: false, cover: false, contents: false };
    const { booklet, notices } = await makePack([space.path('mural.json')], { ...page, ...options });
    return { ...booklet, notices, ...(await readPdf(await renderPdf(booklet.printout.documents[0].document))) };
  };

  it('a pack keeps it in order, with its assembly page and whole answer, or names what it lacks', async () => {
    const whole = await packed({ order: 'level' });
    expect(whole.puzzles).toEqual(puzzles);
    expect(whole.pages[4].text).toContain('Where each sheet goes');
    expect(whole.pages[5].text).toContain('Page 5 · Mystery Mural');
    expect((await packed({ count: 3 })).notices.join()).toContain('The mural lacks A1');
  });

  it('a class list deals it out to the tables, on grids of one size', async () => {
    const text = 'name,table,level\nAnn,1,\nBo,1,\nCy,2,junior\nHal,2,\nDi,3,hard\nEd,3,hard\nFay,3,hard\nGus,4,';
    const set = await packed({ roster: { name: 'list', text } });
    expect(onTheWall(set.puzzles.toReversed())).toEqual(onTheWall(puzzles));
    expect(set.pages.slice(0, 4).map((page) => Math.round(12 * gridOn(page).cell))).toEqual([138, 138, 138, 138]);
    expect(set.pages[4].text).toContain('Where each sheet goes');
  });

  it('on both sides of the paper, the answer is not on the back of the assembly page', async () => {
    const duplex = await loadLayout({ paper: 'a4', lang: 'en', duplex: true });
    const [{ document }] = puzzlePrintout(puzzles, duplex, { answers: 'end' }).documents;
    expect([...document.pages()].slice(8, 11).map(({ shapes }) => shapes.length > 0)).toEqual([true, false, true]);
  });

  it('the plan of a long banner is drawn in stretches that can be read', async () => {
    const banner = Array.from({ length: 30 }, (_, i) => ({
      ...puzzles[0],
      tile: { row: 1, column: i + 1, rows: 1, columns: 30 },
    }));
    const [{ document }] = puzzlePrintout(banner, layout).documents;
    const last = { ...document, pageCount: 1, pages: () => [...document.pages()].slice(-1) };
    const codes = (await readPdf(await renderPdf(last))).pages[0].items.filter(({ text }) => /^A\d+$/.test(text));
    expect(codes.map(({ text }) => text)).toEqual(banner.map(({ tile }) => `A${tile.column}`));
    expect(new Set(codes.map(({ y }) => Math.round(y))).size).toBe(5);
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

it.each([
  ['cat', '3x2'],
  ['text:Matilda', 'auto'],
])('previews the saved mask of %s as it was, without --tiles', async (source, tiles) => {
  const space = workspace();
  const maskFrom = async (...args) =>
    jsonLines((await runHere(['preview', ...args, '--json'], space.folder)).stdout)[0].mask;
  const mask = await maskFrom(source, '--tiles', tiles, '--save', 'mask.txt');
  expect(await maskFrom('mask.txt')).toEqual(mask);
});

it('tells a programmer how an option of the command line is written in the API', async () => {
  await expect(makeMural('cat', layout, { tiles: '3x2' })).rejects.toThrow('must be {"columns":3,"rows":2}');
});
