// What was saved prints again as it was: read back from the finished PDFs.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { loadLayout, maskOf, puzzleId, puzzlePrintout } from '../../src/index.js';
import { fixture, jsonLines, workspace } from '../support/cli.js';
import { notePuzzle } from '../support/puzzles.js';
import { readPdf } from '../support/read-pdf.js';

const LIST = 'name,table,level\nAda Berg,1,junior\nBen Cole,1,hard\nChloé Dean,2,easy\nAda Finch,3,\nEli Gray,3,\n';
const LEVEL = /\b(easy|normal|hard|junior)/i;
const textsOf = async (space, name) => (await readPdf(space.read(name))).pages.map(({ text }) => text);

async function savedClass() {
  const space = workspace({ 'class.csv': LIST });
  const args = ['--roster', 'class.csv', '--seed', 'a', '--title', 'Class 4B', '--save', 'set.jsonl', '-o', 'set.pdf'];
  return { space, puzzles: jsonLines((await space.run('pack', ...args, '--json')).stdout) };
}

it('a saved class set keeps its names, tables and title, and no page of it names a level', async () => {
  const { space, puzzles } = await savedClass();
  expect(puzzles.map(({ names, table }) => `${table}: ${names}`)).toEqual([
    '1: Ada Berg,Ben Cole',
    '2: Chloé Dean',
    '3: Ada Finch,Eli Gray',
  ]);
  await space.run('print', 'set.jsonl', '-o', 'again.pdf');
  const again = await textsOf(space, 'again.pdf');
  for (const [i, { names, table }] of puzzles.entries())
    for (const words of [...names, `Table ${table}`, `${i + 1}. Class 4B`]) expect(again[i]).toContain(words);
  for (const name of ['set.pdf', 'set-answers.pdf', 'again.pdf', 'again-answers.pdf'])
    expect((await textsOf(space, name)).join(' ')).not.toMatch(LEVEL);
});

it('a saved class set that is bound again keeps its answers out of what is handed out', async () => {
  const { space, puzzles } = await savedClass();
  await space.run('pack', 'set.jsonl', '--tens', '0', '-o', 'bound.pdf');
  const answer = new RegExp(`1\\. ${puzzles[0].answer}`, 'i');
  expect((await textsOf(space, 'bound.pdf')).join(' ')).not.toMatch(answer);
  expect((await textsOf(space, 'bound-answers.pdf')).join(' ')).toMatch(answer);
});

it('a saved class set gives another class its pictures, and not its levels', async () => {
  const { space, puzzles } = await savedClass();
  const { path } = workspace({ 'next.csv': 'name,table\nZed,1\nYan,2\nXi,3\n' });
  const next = jsonLines((await space.run('pack', 'set.jsonl', '--roster', path('next.csv'), '--json')).stdout);
  expect(next.map(maskOf)).toEqual(puzzles.map(maskOf));
  expect(next.map(({ difficulty, rerolls }) => `${difficulty} ${rerolls}`)).toEqual(Array(3).fill('normal 4'));
});

describe('print --only', () => {
  it('gives a sheet under its number, by number, id, name or table', async () => {
    const { space, puzzles } = await savedClass();
    const id = puzzleId(puzzles[1]);
    for (const only of ['2', id.toLowerCase(), 'chloe', 'Chloé Dean', 'table 2']) {
      await space.run('print', 'set.jsonl', '--only', only, '-o', 'one.pdf');
      expect(await textsOf(space, 'one.pdf')).toEqual([expect.stringMatching(new RegExp(`2\\. Class 4B.*${id}`))]);
      expect(await textsOf(space, 'one-answers.pdf')).toEqual([expect.stringContaining(id)]);
    }
    for (const only of ['Eli, Ben', '1 3', '3;1-1']) {
      await space.run('print', 'set.jsonl', '--only', only, '-o', 'two.pdf');
      expect((await textsOf(space, 'two.pdf')).map((text) => /(\d)\. Class/.exec(text)[1])).toEqual(['1', '3']);
    }
  });

  it('gives a sheet the frame and number of its pack, also from what is left of the file', async () => {
    const space = workspace();
    const args = ['--theme', 'halloween', '--count', '3', '--players', '1', '--seed', 'a', '--save', 'set.jsonl'];
    await space.run('pack', ...args, '-o', 'set.pdf');
    const [, ...rest] = `${space.read('set.jsonl')}`.split('\n');
    const left = workspace({
      'left.jsonl': rest.join('\n'),
      'bare.jsonl': rest.join('\n').replaceAll('"frame"', '"lost"'),
      'framed.json': '{"format": "dicepress-template", "version": 1, "frame": "halloween"}',
    });
    const printed = async (...more) => {
      await left.run('print', ...more, '--only', '2', '-o', 'one.svg');
      return `${left.read('one.svg')}`;
    };
    const again = await printed('left.jsonl');
    expect(again).toContain(puzzleId(JSON.parse(rest[0])));
    expect(again).toContain('Mystery Picture 2');
    expect(again).toBe(await printed('bare.jsonl', '--template', 'framed.json'));
    expect(again).not.toBe(await printed('bare.jsonl'));
  });

  it('counts a sheet that cannot be read, so that the others keep their numbers', async () => {
    const line = JSON.stringify(notePuzzle());
    const space = workspace({ 'set.jsonl': [line, line.replace('"rerolls"', '"lost"'), line].join('\n') });
    expect((await space.run('print', 'set.jsonl', '--only', '3', '-o', 'one.pdf')).code).toBe(1);
    expect(await textsOf(space, 'one.pdf')).toEqual([expect.stringContaining('Mystery Picture 3')]);
  });

  it.each([
    ['Ada', /may be Ada Berg or Ada Finch/],
    ['Ada Cole', /"Ada Cole", and the set has no such sheet/],
    ['Ben Kole', /use Ben Cole/],
    ['1,3', /"3".*from 1 to 2/],
    [' ', /no such sheet/],
  ])('does not guess at %j', async (only, message) => {
    const set = [['Ada Berg', 'Ben Cole'], ['Ada Finch']].map((names) =>
      notePuzzle({ names, turns: { [names.length]: 20 }, odds: {} }),
    );
    const layout = await loadLayout();
    expect(() => puzzlePrintout(set, layout, { only })).toThrow(message);
  });
});

it('preview gives back the masks of saved puzzles, and a mural whole', async () => {
  const space = workspace();
  const colour = JSON.parse(readFileSync(fixture('v2/colour.json'), 'utf8'));
  const { stdout } = await space.run('preview', fixture('v2/colour.json'), '--save', 'mask.txt', '--json');
  expect(jsonLines(stdout)).toMatchObject([{ mask: maskOf(colour) }]);
  const [repainted] = jsonLines((await space.run('preview', 'mask.txt', '--json')).stdout);
  expect(repainted.colours).toEqual(maskOf(colour).map((row, y) => row.replace(/#/g, (_, x) => colour.colours[y][x])));

  const tiles = jsonLines(readFileSync(fixture('v2/mural.jsonl'), 'utf8'));
  const murals = jsonLines((await space.run('preview', fixture('v2/mural.jsonl'), '--json')).stdout);
  expect(murals).toHaveLength(1);
  for (const puzzle of tiles) {
    const [top, left] = [12 * (puzzle.tile.row - 1), 12 * (puzzle.tile.column - 1)];
    expect(murals[0].mask.slice(top, top + 12).map((row) => row.slice(left, left + 12))).toEqual(maskOf(puzzle));
  }
});

it('check --save leaves an unedited mural as it is, also one that an earlier release saved', async () => {
  const space = workspace({ 'old.jsonl': readFileSync(fixture('v2/mural.jsonl')) });
  await space.run('mural', 'owl', '--tiles', '2x1', '--clue', 'It hoots', '--save', 'new.jsonl', '-o', 'm.pdf');
  await space.run('check', 'new.jsonl', '--save', 'checked.jsonl');
  expect(`${space.read('checked.jsonl')}`).toBe(`${space.read('new.jsonl')}`);
  expect((await textsOf(space, 'm.pdf')).slice(0, 2)).toEqual(Array(2).fill(expect.stringContaining('It hoots')));
  await space.run('check', 'old.jsonl', '--save', 'old-checked.jsonl');
  expect(jsonLines(`${space.read('old-checked.jsonl')}`)).toMatchObject(jsonLines(`${space.read('old.jsonl')}`));
});
