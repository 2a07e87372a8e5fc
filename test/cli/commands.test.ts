import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { scoreCard } from '../../src/index.js';
import { fixture, jsonLines, projectPath, workspace } from '../support/cli.js';
import { NOTE_MASK, notePuzzle } from '../support/puzzles.js';
import { readPdf } from '../support/read-pdf.js';

const edited = (edit) => {
  const puzzle = notePuzzle();
  edit(puzzle);
  return JSON.stringify(puzzle);
};

describe('dicepress preview', () => {
  it('expands wildcards and Windows paths itself, and prints one object for each picture', async () => {
    const space = workspace({ 'my masks (é)/10.txt': NOTE_MASK, 'my masks (é)/9.txt': NOTE_MASK });
    const { stdout } = await space.run('preview', 'my masks (é)\\*.txt', 'my masks (é)\\9.txt', 'text:?', '--json');
    const results = jsonLines(stdout);
    expect(results.map(({ source }) => source)).toEqual([
      'my masks (é)/9.txt',
      'my masks (é)/10.txt',
      'my masks (é)\\9.txt',
      'text:?',
    ]);
    expect(results[0]).toEqual({
      source: 'my masks (é)/9.txt',
      mask: NOTE_MASK.trim().split('\n'),
      spaces: 20,
      style: 'exact',
      warnings: [],
    });
  });

  it('draws the source beside three styles, and saves a mask that reads back the same', async () => {
    const space = workspace({ 'cat.png': readFileSync(projectPath('images/examples/cat.png')) });
    const first = await space.run('preview', 'cat.png', '-o', 'look.svg', '--save', 'cat.txt');
    expect(`${space.read('look.svg')}`).toMatch(/<image.*>Source<.*>fill.*>\d+ spaces<.*>outline.*>detail/s);
    space.write('pasted.txt', first.stdout.split('\n').slice(0, 13).join('\n'));
    const masks = jsonLines(
      (await space.run('preview', 'cat.png', 'cat.txt', 'pasted.txt', '--json', '-o', 'look.png')).stdout,
    ).map(({ mask }) => mask);
    expect(masks).toEqual([masks[0], masks[0], masks[0]]);
    expect((await sharp(space.read('look-1.png')).metadata()).width).toBeGreaterThan(2000);
  });
});

describe('dicepress check', () => {
  it('names every broken rule by row and column, and print refuses the same file', async () => {
    const space = workspace({
      'p.json': edited(({ numbers }) => {
        numbers[0][4] = 30;
        numbers[8][5] = 19;
      }),
    });
    for (const command of ['check', 'print']) {
      const { code, stderr } = await space.run(command, 'p.json');
      expect(code).toBe(1);
      expect(stderr).toMatch(/p.json: row 1, column 5.*\n.*p.json: row 9, column 6/);
    }
    expect(space.files()).toEqual(['p.json']);
  });

  it('only warns of odd decoys and stale odds, and saves fresh budgets', async () => {
    const space = workspace({
      'p.json': edited((puzzle) => {
        puzzle.numbers[0][0] = 65;
        puzzle.turns[1] = 17;
      }),
    });
    const { code, stdout, stderr } = await space.run('check', 'p.json', '--json');
    expect(code).toBe(0);
    expect(stderr).toMatch(/warning: p.json: .*65/);
    expect(stderr).toMatch(/warning: p.json: .*stale/);
    expect(jsonLines(stdout)[0].odds[1]).toBeCloseTo(0.28, 1);
    await space.run('check', 'p.json', '--save', 'fresh.json');
    expect(JSON.parse(`${space.read('fresh.json')}`).turns).toEqual({ 1: 18, 2: 20, 3: 20, 4: 20 });
  });
});

describe('dicepress tens and score', () => {
  it('scores the reference card, with its reasons or as JSON', async () => {
    const space = workspace();
    expect((await space.run('score', fixture('tens-card.json'))).stdout).toMatch(
      /Row 1, columns 1-2 +4 \+ 6.*\nTotal +48\n$/s,
    );
    expect(jsonLines((await space.run('score', fixture('tens-card.json'), '--json')).stdout)).toEqual([
      { total: 48, playArea: 32, reserve: 5, highlighted: 5, smallBoxes: 6 },
    ]);
  });

  it('prints challenges whose solutions score their best, with answers apart', async () => {
    const space = workspace();
    const cards = jsonLines(
      (await space.run('tens', '--challenge', '--advanced', '--count', '3', '--json', '-o', 'c.pdf')).stdout,
    );
    expect(cards).toHaveLength(3);
    for (const { best, proven, solution } of cards) expect([scoreCard(solution).total, proven]).toEqual([best, true]);
    expect(space.files()).toEqual(['c-answers.pdf', 'c.pdf']);
  });

  it('gives a table of advanced cards the same small-box columns', async () => {
    const cards = jsonLines(
      (await workspace().run('tens', '--advanced', '--count', '5', '--seed', 't', '--json')).stdout,
    );
    expect(new Set(cards.map(({ smallBoxColumns }) => `${smallBoxColumns}`)).size).toBe(1);
    expect(new Set(cards.map(({ highlighted }) => `${highlighted}`)).size).toBeGreaterThan(1);
  });
});

describe('dicepress pictures', () => {
  it('lists the gallery, finds icons by word too, and draws a catalogue', async () => {
    const space = workspace();
    expect((await space.run('pictures')).stdout).toMatch(/^animals \(\d+\)\n.*\bcat\b/s);
    const found = jsonLines((await space.run('pictures', 'rocket', '--json', '-o', 'c.pdf')).stdout);
    expect(Object.keys(found[0])).toEqual(['name', 'mask', 'spaces', 'tags', 'themes']);
    expect(found.slice(0, 2).map(({ name }) => name)).toEqual(['rocket', 'icon:rocket']);
    expect((await readPdf(space.read('c.pdf'))).pages[0].text).toContain(`rocket ${found[0].spaces} spaces`);
  });
});
