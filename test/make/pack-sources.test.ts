import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { host, setHost } from '../../src/core/host.js';
import { sentenceOf } from '../../src/core/terms.js';
import { makePack } from '../../src/index.js';
import { gatherSources } from '../../src/make/pack/sources.js';
import { DUCK, photographed, png } from '../picture/cut-out/drawing.js';
import { fixture, jsonLines, workspace } from '../support/cli.js';
import { runHere } from '../support/in-process.js';

const RING = '###\n#.#\n###\n';
const sample = (name) => readFileSync(fixture(name));

test('nonograms and emoji count as masks in a folder, and other XML does not', async () => {
  const names = ['emoji-green.txt', 'tree.non', 'tree.xml', 'two-colours.csv', 'wahr.csv'];
  const { folder, path } = workspace({
    ...Object.fromEntries(names.map((name) => [name, sample(`masks/${name}`)])),
    'other.xml': '<list><item/></list>',
  });
  expect((await gatherSources([folder])).requests.map(({ picture: { source } }) => source)).toEqual(names.map(path));
});

test('too many masks are refused before any is opened', async () => {
  const real = host();
  const names = Array.from({ length: 20_001 }, (_, i) => `many/${i}.txt`);
  const opened = [];
  const files = {
    ...real.files,
    kindOf: (path) => (path === 'many' ? 'folder' : path.includes('*') ? undefined : 'file'),
    list: async () => names,
    matches: async () => names,
    peek: async (path) => void opened.push(path),
  };
  setHost({ ...real, files });
  try {
    for (const source of ['many', 'many/*']) await expect(gatherSources([source])).rejects.toThrow('limit of 20,000');
  } finally {
    setHost(real);
  }
  expect(opened).toEqual([]);
});

test('twins in two folders get two sheets, and a pack’s advice names no flag that it lacks', async () => {
  const { folder } = workspace({ 'a/IMG_1234.txt': RING, 'b/IMG_1234.txt': RING });
  const { booklet, notices } = await makePack([folder], { seed: 's', jobs: 1 });
  const [first, second] = booklet.puzzles;
  expect(first.numbers).not.toEqual(second.numbers);
  expect([first.answer, second.answer]).toEqual(['', '']);
  expect(notices).toEqual(Array(2).fill(expect.stringContaining('give it one with "answer" in a manifest.')));
});

test('a folder from a camera gets each notice once', async () => {
  const photo = await png(photographed(`<path d="${DUCK}"/>`));
  const { folder } = workspace(Object.fromEntries([1, 2, 3, 4].map((i) => [`IMG_100${i}.png`, photo])));
  const { notices } = await makePack([folder], { seed: 's', jobs: 1 });
  expect(notices.filter((told) => told.includes('IMG_'))).toEqual([
    expect.stringMatching(/^4 pictures have no answer/),
  ]);
});

test('paint points to --answer where a file has no name, unless it is given', async () => {
  const { folder } = workspace({ 'IMG_1234.txt': RING });
  const paint = (...more) => runHere(['paint', 'IMG_1234.txt', '-o', 'a.svg', '--json', ...more], folder);
  expect((await paint()).stderr).toContain('give it one with --answer.');
  expect((await paint('--answer', 'ring')).stderr).not.toContain('--answer');
});

test('text that YAML cuts at a # is mentioned, and a comment is not', async () => {
  const { path } = workspace({
    'hash.yaml': sample('hash.yaml'),
    'plain.yaml':
      '#top\ntitle: "Book #2" #cover\nsubtitle: Fun # for now\ntens: 2 #few\npictures:\n  #- dog\n  - cat\n',
    'list.yaml': 'subtitle: Book # 2\r\npictures:\r\n  - cat #2.png\r\n',
  });
  const told = async (name) => (await gatherSources([path(name)])).advice.map(sentenceOf);
  expect(await told('hash.yaml')).toEqual([
    expect.stringMatching(/hash.yaml, line 1: .*write title: "Puzzle Book #2"$/),
    expect.stringMatching(/hash.yaml, line 4: .*write title: "#1 fan"$/),
  ]);
  expect(await told('plain.yaml')).toEqual([]);
  expect((await told('list.yaml')).map((text) => text.split('write ')[1])).toEqual([
    'subtitle: "Book # 2"',
    '- "cat #2.png"',
  ]);
});

test('--save says so when a pack has nothing to save', async () => {
  const { folder } = workspace();
  const only = ['--no-sheets', '--no-rules', '--no-cover', '--tens', '1'];
  const { stderr } = await runHere(['pack', ...only, '--save', 'p.json'], folder);
  expect(stderr).toContain('p.json: nothing was saved');
});

test('--json escapes the controls that a terminal would obey', async () => {
  const name = 'a\u009b2J\u007f.txt';
  const { stdout } = await runHere(['preview', name, '--json'], workspace({ [name]: RING }).folder);
  expect([/[\u007f-\u009f]/.test(stdout), jsonLines(stdout)[0].source]).toEqual([false, name]);
});

test.each([[[]], [['--advanced']], [['--challenge']]])('tens %j holds to the limit on seeds', async (more) => {
  const { code, stderr } = await runHere(['tens', ...more, '--seed', 'a'.repeat(81)], workspace().folder);
  expect([code, stderr]).toEqual([2, expect.stringContaining('over the limit of 80')]);
});
