import { readFileSync, symlinkSync } from 'node:fs';
import { relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseManifest } from '../../src/make/pack/manifest.js';
import { manifestJsonSchema, manifestSchema } from '../../src/make/pack/manifest-schema.js';
import { makePack } from '../../src/make/pack/pack.js';
import { gatherSources } from '../../src/make/pack/sources.js';
import { fixture, projectPath, workspace } from '../support/cli.js';

const MASK = readFileSync(fixture('v1/mask.txt'), 'utf8');
const PUZZLE = readFileSync(fixture('v1/puzzle.json'), 'utf8');
const parse = (text) => parseManifest(text, 'pack.yaml');

async function gathered(files, ...sources) {
  const { folder, path } = workspace(files);
  const { requests, problems } = await gatherSources(sources.map(path));
  return {
    sources: requests.map(({ picture: { source, builtIn } }) => (builtIn ? source : relative(folder, source))),
    problems: problems.map(({ message }) => message.replaceAll(`${folder}/`, '')),
  };
}

describe('a manifest', () => {
  test('takes values as they were meant', async () => {
    const text = `
      title: 1.10
      subtitle: true
      seed: 007
      tens: "2"
      cover: No
      reserve: Any order
      paper:
      defaults: {difficulty: EASY, crop: "1, 2, 30, 40", maxSpaces: 40.0}
      pictures:
        - icon: rocket
        - text:7
        - {source: " cat ", answer: 2027}`;
    const { options, pictures } = await parse(text);
    expect(options).toEqual({
      ...{ title: '1.10', subtitle: 'true', seed: '007', tens: 2, cover: false, reserve: 'any-order' },
      ...{ difficulty: 'easy', crop: { x: 1, y: 2, width: 30, height: 40 }, maxSpaces: 40 },
    });
    expect(pictures.map(({ picture, options }) => [picture.source, options])).toEqual([
      ['icon:rocket', {}],
      ['text:7', {}],
      ['cat', { answer: '2027' }],
    ]);
  });

  test.each([
    ['seed: a\ntitel: b', 'line 2: "titel" is not a known key; did you mean "title"?'],
    [
      'defaults:\n  style: fill\n  max-spaces: 40',
      'line 3: "defaults.max-spaces" is not a known key; did you mean "maxSpaces"?',
    ],
    [
      'pictures:\n  - cat\n  - anwser: x\n    source: dog',
      'line 3: "pictures[2].anwser" is not a known key; did you mean "answer"?',
    ],
    ['pictures:\n  - soruce: dog', 'line 2: "pictures[1].soruce" is not a known key; did you mean "source"?'],
    ['pictures:\n  - cat\n  - answer: dog', 'line 3: "pictures[2].source" is missing; add it as text.'],
    ['pictures:\n  - cat\n  -\n', '"pictures[2]" is empty but must be text'],
    ['seed: a\ndifficulty: easy', 'line 2: "difficulty" is not a known key; put it under "defaults".'],
    ['defaults:\n  paper: a4', 'line 2: "defaults.paper" is not a known key; put it at the top level.'],
    [
      'defaults:\n  difficulty: tough',
      'line 2: "defaults.difficulty" is "tough" but must be "junior", "easy", "normal" or "hard".',
    ],
    ['\ncount: 1e9', 'line 2: "count" is 1000000000 but must be at most 20000.'],
    ['\ntens: 1,000', 'line 2: "tens" is "1,000" but must be a number.'],
    ['\ncover: constructor', 'line 2: "cover" is "constructor" but must be true or false.'],
    [`\ntitle: ${'a'.repeat(81)}`, /line 2: "title" .* limit of 80 characters/],
    [
      '\nformat: dicepress-template\nlogo: a.png',
      'line 2: "format" is "dicepress-template" but must be "dicepress-pack".',
    ],
    ['newKey: 1\nversion: 2', 'line 2: "version" is 2 but must be 1; a later version needs a later dicepress.'],
    ['\npaper: a3', 'line 2: The paper "a3" is not known'],
    ['\nlang: xx', 'line 2: The language "xx" is not known'],
    ['\ntheme: zzz', /line 2: .*zzz/],
    ['\ntemplate: gone.json', 'line 2: gone.json: there is no such file'],
    ['\npictures: []', 'line 2: "pictures" is an empty list'],
    ['pictures: [cat]\ntheme: food', 'line 2: "theme" picks from the gallery'],
    [
      'defaults: {maxNumber: 5}\npictures:\n  - {source: cat, minNumber: 9}',
      'line 3: "minNumber" 9 is above "maxNumber" 5',
    ],
    [
      '{\n  "pictures": [\n    {"source": "cat",\n     "turns": 99}\n  ]\n}',
      'line 4: "pictures[1].turns" is 99 but must be at most 46.',
    ],
    ['- cat\n- dog', 'line 1: the content is a list but must be a set of keys and values.'],
  ])('reports %j with its line', (text, message) => expect(parse(text)).rejects.toThrow(message));

  test('has paths relative to itself, from Windows too, and wildcards that pass over stray files', async () => {
    const pictures = [
      'art\\tree.txt',
      '"art\\tree.txt"',
      '../up.txt',
      'more/*',
      'more\\?2.txt',
      'art',
      'cat',
      'gone.png',
    ];
    const files = {
      'my (pack)/pack.yaml': `pictures:\n${pictures.map((picture) => `  - ${picture}\n`).join('')}`,
      'my (pack)/more/Thumbs.db': '\0',
      'my (pack)/more/README.md': 'Pictures',
      ...Object.fromEntries(
        ['../up', 'art/tree', 'more/a10', 'more/a2'].map((name) => [`my (pack)/${name}.txt`, MASK]),
      ),
    };
    const [tree, a2, a10] = ['art/tree', 'more/a2', 'more/a10'].map((name) => `my (pack)/${name}.txt`);
    expect(await gathered(files, 'my (pack)/pack.yaml')).toEqual({
      sources: [tree, tree, 'up.txt', a2, a10, a2, tree, 'cat'],
      problems: [
        expect.stringMatching(/^my \(pack\)\/pack.yaml, line 9: my \(pack\)\/gone.png: there is no such file/),
      ],
    });
  });

  test('is not taken for a puzzle because of a name in it, and cannot name itself', async () => {
    const files = { 'p.yaml': 'pictures: [dicepress-puzzles/a.json, p.yaml]', 'dicepress-puzzles/a.json': PUZZLE };
    expect(await gathered(files, 'p.yaml')).toEqual({
      sources: ['dicepress-puzzles/a.json'],
      problems: [expect.stringContaining('a manifest cannot name another')],
    });
  });

  test.each([
    ['pack.json', '{"title": "A", "pictures": ["cat"'],
    ['pack.json', '{"titel": "A"}'],
    ['pack.json', ''],
    ['pack.yaml', 'title: [A'],
    ['pack.yaml', ''],
    ['pack.txt', 'pictures: [cat'],
  ])('makes no pack when %s is %j, whatever else is given', async (name, text) => {
    const { path } = workspace({ [name]: text });
    await expect(makePack(['cat', path(name)])).rejects.toThrow(name);
  });

  test('differs from a broken puzzle file, which is only reported', async () => {
    const files = { 'cut.json': PUZZLE.slice(0, 200), 'empty.jsonl': '', 'a.txt': MASK };
    const { sources, problems } = await gathered(files, 'cut.json', 'empty.jsonl', 'a.txt');
    expect([sources, problems.length]).toEqual([['a.txt'], 2]);
  });
});

describe('the JSON Schema', () => {
  const saved = JSON.parse(readFileSync(projectPath('schema/pack.schema.json'), 'utf8'));
  const picture = saved.properties.pictures.items.anyOf[1];

  test('is current: "node scripts/write-schema.mjs" writes it', () => expect(saved).toEqual(manifestJsonSchema()));

  test('describes every key, allows no other, and requires only a source', () => {
    const objects = [saved, saved.properties.defaults, picture];
    for (const { properties, additionalProperties } of objects) {
      expect(Object.keys(properties).filter((key) => !properties[key].description)).toEqual([]);
      expect(additionalProperties).toBe(false);
    }
    expect(objects.map(({ required }) => required)).toEqual([undefined, undefined, ['source']]);
  });

  test('has the bounds and choices that dicepress applies', () => {
    const places = [
      [saved, (fields) => fields],
      [picture, (fields) => ({ pictures: [{ source: 'cat', ...fields }] })],
    ];
    for (const [{ properties }, manifestWith] of places) {
      for (const [key, { minimum, maximum, enum: choices = [] }] of Object.entries(properties)) {
        const fits = (value) => manifestSchema.safeParse(manifestWith({ [key]: value })).success;
        expect(choices.every(fits), key).toBe(true);
        if (minimum === undefined) continue;
        expect([minimum - 1, minimum, maximum, maximum + 1].map(fits), key).toEqual([false, true, true, false]);
      }
    }
  });
});

describe('a folder', () => {
  const strays = {
    'in/.DS_Store': '\0\0\0\x01Bud1',
    'in/._a.png': '\0\x05',
    'in/Thumbs.db': '\0',
    'in/README.txt': '####\n####',
    'in/LICENSE': 'MIT',
    'in/notes.txt': '# Ideas\n- a cat\n- a dog',
    'in/class.csv': 'name,age\nSam,10',
    'in/pack.yaml': 'pictures: [dicepress-puzzles]',
    'in/old.pdf': '%PDF-1.7',
    'in/__MACOSX/a.png': '',
    'in/empty/.keep': '',
  };

  test('gives its pictures and puzzles in order, and passes over the rest', async () => {
    const sortedKeys = JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(PUZZLE)).sort()), null, 8);
    const files = { ...strays, 'in/10.txt': MASK, 'in/9': MASK, 'in/more/a.JSON': sortedKeys };
    expect(await gathered(files, 'in')).toEqual({ sources: ['in/9', 'in/10.txt', 'in/more/a.JSON'], problems: [] });
  });

  test('with nothing else is reported, and does not fall back on the gallery', async () => {
    const { booklet, problems } = await makePack([workspace(strays).path('in')]);
    expect([booklet, problems[0].message]).toEqual([undefined, expect.stringContaining('this folder has no pictures')]);
  });

  test('has its broken images, masks and puzzles reported, and the rest made', async () => {
    const { path } = workspace({
      ...strays,
      'in/a-cut.png': readFileSync(projectPath('images/examples/cat.png')).subarray(0, 200),
      'in/b-empty.jpg': '',
      'in/c-slip.txt': MASK.replace('#', '?'),
      'in/d-own-signs.txt': MASK.replaceAll('#', 'o'),
      'in/e-huge.txt': `.${'█'.repeat(60)}\n`.repeat(60),
      'in/f-cut.json': PUZZLE.slice(0, 300),
      'in/good.txt': MASK,
    });
    symlinkSync('nowhere.png', path('in/g-link.png'));
    symlinkSync('.', path('in/circle'));
    const { booklet, problems } = await makePack([path('in')], { seed: 'a', jobs: 1 });
    expect(booklet.puzzles.map(({ answer }) => answer)).toEqual(['good']);
    expect(problems.map(({ message }) => /in\/(.)-/.exec(message)[1]).sort()).toEqual([...'abcdefg']);
  });
});
