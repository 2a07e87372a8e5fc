import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { makePack, renderPdf } from '../../src/index.js';
import { readClassList } from '../../src/make/class/list.js';
import { fixture, jsonLines, projectPath, workspace } from '../support/cli.js';
import { readPdf } from '../support/read-pdf.js';

const PAGE = { paper: 'a4', lang: 'en', seed: 'class', jobs: 1 };
const typed = (text) => ({ name: 'the list', text });

async function classSet(roster, sources = [], options = {}) {
  const pack = await makePack(sources, { ...PAGE, rules: false, credits: false, roster, ...options });
  const read = async ({ document }) => (await readPdf(await renderPdf(document))).pages;
  const [pages, answers] = await Promise.all(pack.booklet.printout.documents.map(read));
  return { ...pack, puzzles: pack.booklet.puzzles, pages, answers: answers.map(({ text }) => text).join(' ') };
}

const puzzlesFor = async (text, sources = []) =>
  (await makePack(sources, { ...PAGE, roster: typed(text) })).booklet.puzzles;

const seatsOn = ({ items }, names) =>
  names.map((name) =>
    [...new Set(items.filter(({ text }) => text.split(' ')[0] === name).map(({ facing }) => facing))].sort().join(''),
  );

it('prints the example class of 28 on 7 sheets, with names at their seats and in the answers', async () => {
  const file = projectPath('examples/class.csv');
  const rows = readFileSync(file, 'utf8').trim().split('\n').slice(1);
  const { puzzles, pages, answers, advice } = await classSet(file);
  expect(advice.filter(({ code }) => code !== 'class-read')).toEqual([]);
  const levels = puzzles.flatMap(({ seats, difficulty }) => seats ?? Array(4).fill(difficulty));
  expect(levels).toEqual(rows.map((row) => row.split(',')[2] || 'normal'));
  expect(new Set(puzzles.map(({ answer }) => answer)).size).toBe(7);
  expect(pages).toHaveLength(7);
  for (const [i, { turns, numbers, facing, difficulty }] of puzzles.entries()) {
    const names = rows.slice(4 * i, 4 * i + 4).map((row) => row.split(',')[0]);
    expect(Object.keys(turns)).toEqual(['4']);
    expect(seatsOn(pages[i], names)).toEqual([...(difficulty === 'junior' ? 'BBBB' : 'BLTR')]);
    expect(pages[i].text).toContain(`Table ${i + 1}`);
    expect(pages[i].text).not.toMatch(/easy|normal|hard|junior/i);
    const onTheLeft = numbers.flat().filter((number, at) => number < 30 && facing.join('')[at] === 'L');
    expect(answers).toContain(`${names[1]}: ${onTheLeft.sort((a, b) => a - b).join(', ')}`);
  }
});

it('parts a large table evenly, and gives a child with no table a sheet alone', async () => {
  const list = 'name;table\nAnn;Owls\nBo;Owls\nKit;\nCy;Owls\nDi;Owls\nEd;Owls';
  const { puzzles, pages, notices } = await classSet(typed(list), ['music-note', 'key']);
  expect(puzzles.map(({ turns }) => `${Object.keys(turns)}`)).toEqual(['3', '2', '1']);
  expect(seatsOn(pages[0], ['Ann', 'Bo', 'Cy'])).toEqual(['B', 'L', 'R']);
  expect(seatsOn(pages[1], ['Di', 'Ed'])).toEqual(['B', 'T']);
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

describe('taking an absent child off the list', () => {
  const without = (list, name) => list.replace(new RegExp(`${name}.*\n`), '');

  it.each([[[]], [['key', 'moon']]])('changes no other child’s sheet, with the pictures %j', async (sources) => {
    const list = 'Ann\nBo\nCy\nDi\nEd\n';
    const all = await puzzlesFor(list, sources);
    expect(await puzzlesFor(without(list, 'Bo'), sources)).toEqual(all.toSpliced(1, 1));
  });

  it.each([
    [['1', '2', '3'], []],
    [['Owls', 'Bats', 'Cats'], []],
    [
      ['1', '2', '3'],
      ['key', 'moon', 'star'],
    ],
  ])('changes no other of the tables %j, and leaves its own the picture, of %j', async ([a, b, c], sources) => {
    const list = `name,table\nAnn,${a}\nBo,${b}\nCy,${c}\nDi,${a}\nEd,${b}\nFay,${c}\n`;
    const [first, ...others] = await puzzlesFor(list, sources);
    const fewer = await puzzlesFor(without(list, 'Ann'), sources);
    expect(fewer.slice(0, 2)).toEqual(others);
    expect(fewer[2]).toMatchObject({ names: ['Di'], answer: first.answer });
  });
});

describe('a child who is marked absent, or unticked, changes no other sheet', () => {
  const THREE = ['key', 'moon', 'star'];

  it.each([
    ['alone, with a picture each', 'Ann\nBo\nCy', THREE],
    ['alone, with a mural', 'Ann\nBo\nCy', [fixture('v2/mural.jsonl')]],
    ['with a namesake', 'Ann\nAnn\nCy', []],
    ['as the last of a named table', 'name,table\nAnn,Bats\nBo,Owls\nCy,Cats', []],
    ['as the last of a table with its picture', 'name,table\nAnn,1\nBo,2\nCy,3', THREE],
  ])('%s', async (_, text, sources) => {
    const [, ...others] = await puzzlesFor(text, sources);
    expect(await puzzlesFor(text.replace('Ann', 'Ann (absent)'), sources)).toEqual(others);
    const ticks = { [readClassList(text, '').rows[0].key]: false };
    const { booklet, notices } = await makePack(sources, { ...PAGE, roster: { ...typed(text), ticks } });
    expect(booklet.puzzles).toEqual(others);
    expect(notices.join()).toContain('"Ann" is absent');
  });

  it('when the command is run again as it says', async () => {
    const space = workspace({ 'a.txt': 'Ann\nBo', 'b.txt': 'Ann (absent)\nBo' });
    const first = await space.run('pack', '--roster', 'a.txt', '--json');
    const [, seed] = /\(absent\).*--seed (\w+)/.exec(first.stderr);
    const again = await space.run('pack', '--roster', 'b.txt', '--seed', seed, '--json');
    expect(jsonLines(again.stdout)).toEqual(jsonLines(first.stdout).slice(1));
  });
});

it('a saved mural takes each table’s re-rolls, and says when there are more tables than tiles', async () => {
  const tiles = readFileSync(fixture('v2/mural.jsonl'), 'utf8').trim().split('\n').length;
  const levels = Array.from({ length: tiles + 1 }, (_, i) => ['easy', 'hard', 'normal'][i % 3]);
  const list = `name,level\n${levels.map((level, i) => `${'Abcdefg'[i]}a,${level}`).join('\n')}`;
  const { puzzles, notices } = await classSet(typed(list), [fixture('v2/mural.jsonl')]);
  expect(puzzles.map(({ rerolls }) => rerolls)).toEqual(
    levels.map((level) => ({ easy: 6, normal: 4, hard: 3 })[level]),
  );
  expect(notices.join()).toContain(`needs ${tiles + 1} sheets and the mural has ${tiles}, so A1 will be painted`);
  expect(notices.join()).not.toContain('lacks');
});

it('a name that the fonts cannot set gets a line to write on, and is saved whole', async () => {
  const { puzzles, pages, notices } = await classSet(typed('Ann\n明\nBo'), ['key']);
  expect([pages.length, puzzles[1].names]).toEqual([3, ['明']]);
  expect(notices.join()).toMatch(/cannot set 明.*line to write on.*--template/);
});

it('says why a table gets no sheet from the gallery', async () => {
  const list = 'name,table,level\nAnn,1,junior\nBo,1,hard\nCy,1,hard\nDi,1,\nEd,2,';
  const { problems, notices } = await makePack([], { ...PAGE, roster: typed(list), turns: 3, theme: 'space' });
  expect(notices.join()).toContain('No picture made a sheet for Ann, Bo, Cy, Di');
  expect(problems.map(({ code }) => code)).toEqual(['no-picture-fits']);
});

describe('refuses', () => {
  it.each([
    [{ count: 3 }, /--roster decides how many sheets/],
    [{ players: 2 }, /leave --players out/],
    [{ order: 'level' }, /keeps the order of its names/],
    [{ seats: ['easy', 'hard'] }, /leave --seats out/],
  ])('%o', async (options, message) => {
    await expect(makePack([], { ...PAGE, roster: typed('Ann'), ...options })).rejects.toThrow(message);
  });
});
