import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { makePack, renderPdf } from '../../src/index.js';
import { fixture, projectPath, workspace } from '../support/cli.js';
import { readPdf } from '../support/read-pdf.js';

const PAGE = { paper: 'a4', lang: 'en', seed: 'class', jobs: 1 };
const typed = (text) => ({ name: 'the list', text });

async function classSet(roster, sources = [], options = {}) {
  const pack = await makePack(sources, { ...PAGE, rules: false, credits: false, roster, ...options });
  const { pages } = await readPdf(await renderPdf(pack.booklet.printout.documents[0].document));
  return { ...pack, puzzles: pack.booklet.puzzles, pages };
}

const seatsOn = ({ items }, names) =>
  names.map((name) =>
    [...new Set(items.filter(({ text }) => text === name).map(({ facing }) => facing))].sort().join(''),
  );

it('prints the example class of 28 on 7 sheets, with names at their seats and in the answers', async () => {
  const file = projectPath('examples/class.csv');
  const rows = readFileSync(file, 'utf8').trim().split('\n').slice(1);
  const { puzzles, pages, notices } = await classSet(file, [], { patches: true });
  expect(notices).toEqual([]);
  expect(puzzles.map(({ junior, difficulty }) => (junior ? 'junior' : difficulty)).join()).toBe(
    'junior,easy,normal,normal,normal,hard,easy',
  );
  expect(new Set(puzzles.map(({ answer }) => answer)).size).toBe(7);
  const answers = pages
    .slice(7)
    .map(({ text }) => text)
    .join(' ');
  for (const [i, { turns, numbers, facing }] of puzzles.entries()) {
    const names = rows.slice(4 * i, 4 * i + 4).map((row) => row.split(',')[0]);
    expect(Object.keys(turns)).toEqual(['4']);
    expect(seatsOn(pages[i], names)).toEqual(['B', 'L', 'T', 'R']);
    expect(pages[i].text).toContain(`Table ${i + 1}`);
    expect(pages[i].text).not.toMatch(/easy|normal|hard|junior/i);
    const onTheLeft = numbers.flat().filter((number, at) => number < 30 && facing.join('')[at] === 'L');
    expect(answers).toContain(`${names[1]}: ${onTheLeft.sort((a, b) => a - b).join(', ')}`);
  }
});

it('parts a large table evenly, and gives a child with no table a sheet alone', async () => {
  const list = 'name;table\nAnn;Owls\nBo;Owls\nKit;\nCy;Owls\nDi;Owls\nEd;Owls';
  const { puzzles, pages, notices } = await classSet(typed(list), ['music-note', 'key']);
  expect(puzzles.map(({ turns, answer }) => `${Object.keys(turns)} ${answer}`)).toEqual([
    '3 music note',
    '2 key',
    '1 music note',
  ]);
  expect(seatsOn(pages[0], ['Ann', 'Bo', 'Cy'])).toEqual(['B', 'L', 'R']);
  expect(seatsOn(pages[1], ['Di', 'Ed'])).toEqual(['BL', 'RT']);
  expect(seatsOn(pages[2], ['Kit'])).toEqual(['B']);
  expect(notices.join()).toMatch(/no table for 1 child.*Kit/);
});

it('leaves no child without a sheet for a broken picture, and deals a saved puzzle again', async () => {
  const space = workspace({ 'broken.png': 'not a picture' });
  const { puzzles, problems } = await classSet(typed('Ann\nBo'), [space.path('broken.png'), fixture('note.json')]);
  expect(puzzles.map(({ turns }) => Object.keys(turns).join())).toEqual(['1', '1']);
  expect(puzzles[0].numbers).not.toEqual(puzzles[1].numbers);
  expect(problems).toHaveLength(1);
});

it('is found beside a manifest, and read from Mac Roman', async () => {
  const macRoman = Buffer.from('Chlo\x8e\nMar\x92a\nJ\x9frgen\n', 'latin1');
  const space = workspace({ 'term/set.yaml': 'roster: names.csv\npictures: [key]', 'term/names.csv': macRoman });
  const { pages, inputs } = await classSet(undefined, [space.path('term/set.yaml')]);
  expect(['Chloé', 'María', 'Jürgen'].map((name, i) => pages[i].text.includes(name))).toEqual([true, true, true]);
  expect(inputs).toContain(space.path('term/names.csv'));
});

it('counts lengthened sheets over the whole class, and advises no option that a list refuses', async () => {
  const list = typed('name,level\nAnn,easy\nBo,normal');
  const { notices } = await classSet(list, ['cat'], { book: true, patches: false, minNumber: 8 });
  expect(notices.filter((told) => /made room/.test(told))).toEqual([expect.stringContaining('2 of 2 sheets')]);
  expect(notices.at(-1)).toMatch(/needs 24; add cards with --tens/);
});

describe('refuses', () => {
  it.each([
    [{ count: 3 }, /--roster decides how many sheets/],
    [{ players: 2 }, /leave --players out/],
    [{ order: 'level' }, /keeps the order of its names/],
    [{ roster: typed('Ann\n明') }, /the list, line 2/],
    [{ roster: typed('name,table\nAnn,Owls\n明,Owls') }, /line 3: (?!.*Owls).*明/],
  ])('%o', async (options, message) => {
    await expect(makePack([], { ...PAGE, roster: typed('Ann'), ...options })).rejects.toThrow(message);
  });
});
