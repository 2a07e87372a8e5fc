import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { listPictures, maskOf, puzzleId } from '../../src/index.js';
import { finished, jsonLines, projectPath, workspace } from '../support/cli.js';
import { NOTE_MASK } from '../support/puzzles.js';
import { gridOf, readPdf } from '../support/read-pdf.js';

const CAT = readFileSync(projectPath('images/examples/cat.png'));

describe('dicepress paint', () => {
  it('turns an image into a sheet and an answer whose default names spoil nothing', async () => {
    const space = workspace({ 'tabby cat.png': CAT });
    const { code, stdout } = await space.runBuilt('tabby cat.png', '--no-patches', '--json');
    const [puzzle] = jsonLines(stdout);
    const name = `out/mystery-${puzzleId(puzzle)}`;
    expect(code).toBe(0);
    expect(puzzle).toMatchObject({
      format: 'dicepress-puzzle',
      answer: 'tabby cat',
      seed: expect.stringMatching(/^\w{6}$/),
    });
    expect(space.files()).toEqual([`${name}-answers.pdf`, `${name}.pdf`, 'tabby cat.png']);
    const sheet = await readPdf(space.read(`${name}.pdf`));
    expect(gridOf(sheet.pages[0])).toMatchObject({ numbers: puzzle.numbers, facing: puzzle.facing });
    expect(JSON.stringify(sheet)).not.toMatch(/tabby/i);
    expect((await readPdf(space.read(`${name}-answers.pdf`))).pages[0].text).toContain('Tabby cat');
  });

  it('gives the same bytes for the same seed, in a new file each time, and again from the saved puzzle', async () => {
    const space = workspace({ 'note.txt': NOTE_MASK });
    const { stdout } = await space.run('note.txt', '--seed', '007', '--save', 'note.json');
    await space.run('paint', '--seed=007', 'note.txt');
    await space.run('print', 'note.json', '-o', 'again/note.pdf');
    const name = `out/mystery-${puzzleId(JSON.parse(`${space.read('note.json')}`))}`;
    for (const copy of [`${name}-2`, 'again/note']) {
      for (const end of ['.pdf', '-answers.pdf'])
        expect(space.read(copy + end).equals(space.read(name + end))).toBe(true);
    }
    expect(stdout).toContain(`Wrote ${name}.pdf`);
    expect(stdout).toMatch(
      /20 paint spaces, sums 9 to 17 \(classic\), 4 re-rolls, seed 007\n +Players +1 +2 +3 +4\n +Turns .*\n +Chance to win( +\d+%){4}/,
    );
  });

  it('keeps a gallery picture of the theme secret when given none', async () => {
    const space = workspace();
    const { stdout, stderr } = await space.run(
      'paint',
      '--theme',
      'vehicles',
      '--seed',
      's',
      '--save',
      'p.json',
      '--answers',
      'none',
    );
    const puzzle = JSON.parse(`${space.read('p.json')}`);
    expect((await listPictures(undefined, { theme: 'vehicles' })).map(({ mask }) => mask)).toContainEqual(
      maskOf(puzzle),
    );
    const sheet = await readPdf(space.read(space.files()[0]));
    expect([stdout, stderr, space.files(), sheet.pages[0].text, sheet.info.Title].join()).not.toMatch(
      new RegExp(`\\b${puzzle.answer}\\b`, 'i'),
    );
  });

  it('prefers a file to the gallery picture of its name, and names the gallery in the language', async () => {
    const space = workspace({ cat: NOTE_MASK });
    const puzzles = jsonLines((await space.run('cat', 'dog', '--lang', 'de', '--json')).stdout);
    expect(maskOf(puzzles[0]).join('\n')).toBe(NOTE_MASK.trim());
    expect(puzzles[1].answer).toBe('Hund');
  });

  it('reports each bad input, does the rest, and exits 1', async () => {
    const space = workspace({
      'broken.png': CAT.subarray(0, 200),
      'tiny.txt': '##\n#.\n',
      'p.json': '{"format": "dicepress-puzzle"}',
    });
    const { code, stdout, stderr } = await space.run(
      'catt',
      'pics/cat.png',
      'star',
      'broken.png',
      'tiny.txt',
      'p.json',
      '-o',
      'a.pdf',
      '--json',
    );
    expect(code).toBe(1);
    expect(jsonLines(stdout).map(({ answer }) => answer)).toEqual(['star']);
    for (const sentence of [
      /catt: .*did you mean cat/,
      /pics\/cat.png: there is no such file/,
      /broken.png: /,
      /tiny.txt: .*at least 4/,
      /p.json: .*"version"/,
    ]) {
      expect(stderr).toMatch(sentence);
    }
    expect(stderr).not.toMatch(/\n\s+at /);
  });

  it('puts scorecards and answers in one file, or a numbered picture for each page', async () => {
    const space = workspace();
    await space.run('star', '--tens', '3', '--answers', 'end', '-o', 'a.pdf');
    await space.run('star', 'star', '--answers', 'none', '-o', 'b.svg');
    const { pages } = await readPdf(space.read('a.pdf'));
    expect(pages.map(({ text }) => /Paint by Numbers( · Answer)?|Sums of Ten/.exec(text)[0])).toEqual([
      'Paint by Numbers',
      'Sums of Ten',
      'Sums of Ten',
      'Paint by Numbers · Answer',
    ]);
    expect(space.files()).toEqual(['a.pdf', 'b-1.svg', 'b-2.svg']);
    expect(space.read('b-1.svg').equals(space.read('b-2.svg'))).toBe(false);
  });

  it('replaces a saved puzzle only with --force, and writes nothing otherwise', async () => {
    const space = workspace({ 'p.json': 'edited' });
    expect(await space.run('star', '--save', 'p.json')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('--force'),
    });
    expect(space.files()).toEqual(['p.json']);
    expect((await space.run('star', '--save', 'p.json', '--force')).code).toBe(0);
    expect(JSON.parse(`${space.read('p.json')}`).answer).toBe('star');
  });

  it('takes paper and language from the locale', async () => {
    const space = workspace();
    await finished(space.start(['star', '-o', 'a.pdf'], { LANG: 'es_MX.UTF-8' }));
    const { pages, info } = await readPdf(space.read('a.pdf'));
    expect([Math.round(pages[0].height), info.Language]).toEqual([279, 'es']);
  });

  it('prints a picture whose file name the font lacks, but refuses such an answer', async () => {
    const space = workspace({ 'my 猫.txt': NOTE_MASK });
    const named = await space.run('my 猫.txt', '--json');
    expect([named.code, jsonLines(named.stdout)[0].answer]).toEqual([0, 'my']);
    expect(await space.run('star', '--answer', '星')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('--template'),
    });
  });
});
