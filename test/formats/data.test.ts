import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { parse, stringify } from 'yaml';
import { sentenceOf } from '../../src/core/terms.js';
import { parseEntries, parseValue, placesIn } from '../../src/formats/data.js';
import { decodeText } from '../../src/formats/text.js';
import { fixture } from '../support/cli.js';

const VALUE = { name: 'a // b, ]', list: [1, 2] };

describe('loosely written files', () => {
  test.each([
    ['comments', '// top\n{"name": "a // b, ]", /* a "quote */ "list": [1, 2]} // end'],
    ['trailing commas', '{"name": "a // b, ]", "list": [1, 2,\n],\n}'],
    ['curly quotes', '{“name”: “a // b, ]”, “list”: [1, 2]}'],
    ['single quotes and bare keys', "{name: 'a // b, ]', list: [1, 2]}"],
    ['no-break spaces', '{\n\u00a0\u00a0"name":\u00a0"a // b, ]",\n\u00a0\u00a0"list": [1, 2]\n}'],
    ['YAML with tabs', 'name: "a // b, ]"\nlist:\n\t- 1\n\t- 2\n'],
    ['YAML with no-break spaces', 'name:\u00a0"a // b, ]"\nlist:\n\u00a0\u00a0-\u00a01\n\u00a0\u00a0-\u00a02\n'],
    ['YAML with document marks', '%YAML 1.1\n---\nname: a // b, ]\nlist: [1, 2]\n---\n'],
  ])('%s', async (_, text) => expect(await parseValue(text, 'f')).toEqual(VALUE));

  test('one value whose lines are not indented is not JSON Lines', async () => {
    expect(await parseValue('{"list": [\n{"a": 1},\n{"a": 2}\n]}', 'f')).toEqual({ list: [{ a: 1 }, { a: 2 }] });
  });

  test.each([String.raw`{"path": "..\photos\new\Cat.png"}`, String.raw`path: "..\photos\new\Cat.png"`])(
    'a Windows path keeps its backslashes in %s',
    async (text) => expect(await parseValue(text, 'f')).toEqual({ path: String.raw`..\photos\new\Cat.png` }),
  );

  test('aliases and merges are followed, and own keys win', async () => {
    const text = 'a: &base {x: 1, y: 2}\nb: {y: 3, <<: *base}\nc: *base';
    expect(await parseValue(text, 'f')).toEqual({ a: { x: 1, y: 2 }, b: { x: 1, y: 3 }, c: { x: 1, y: 2 } });
  });

  test('well-formed JSON and YAML are read as their own parsers read them', async () => {
    const word = fc.string({ unit: fc.constantFrom(...'ab "\'\\/{}[],:#*é\n') });
    const value = fc.dictionary(
      word.map((key) => `k${key}`),
      fc.oneof(word, fc.integer(), fc.array(fc.oneof(word, fc.boolean()))),
      {
        minKeys: 1,
        noNullPrototype: true,
      },
    );
    await fc.assert(
      fc.asyncProperty(value, async (data) => {
        const texts = [JSON.stringify(data), `${JSON.stringify(data, null, 1)} // done`];
        for (const text of texts) expect(await parseValue(text, 'f')).toEqual(data);
        expect(await parseValue(stringify(data), 'f')).toEqual(parse(stringify(data)));
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});

describe('mistakes', () => {
  test.each([
    ['{\n"a": 1\n"b": 2\n}', /f, line [23]: this is not valid JSON/],
    ['{\n"a": [1, 2,\n', /f, line \d: this is not valid JSON/],
    ['a: 1\nb: [1\nc: 2', /f, line [23]: this is not valid YAML/],
    ['{\n"a": 1,\n"b": {"a": 1},\n"a": 2\n}', 'f, line 4: the key "a" appears twice'],
    ['a: 1\nb: 2\na: 3', 'f, line 3: the key "a" appears twice'],
    ['a:\n  - *.png', 'f, line 2: this alias (*name) has no anchor before it; put text that starts with * in quotes'],
    ['a: &loop [*loop]', 'has no anchor before it'],
    ['a: 1\n---\nb: 2', 'f, line 3: a second entry starts here'],
    ['# nothing', 'holds no data'],
    ['// nothing', 'holds no data'],
    [' \n', 'the file is empty'],
  ])('%j', (text, message) => expect(parseValue(text, 'f')).rejects.toThrow(message));

  test('a broken line of JSON Lines spoils no other', async () => {
    const entries = await parseEntries('{"a": [1,\n{"a": 2}\n\n{"a": x}\n{"a": "cut\n{"a": 5}\n', 'f');
    expect(entries.map(({ line, value, error }) => [line, error ? 'broken' : value])).toEqual([
      [1, 'broken'],
      [2, { a: 2 }],
      [4, 'broken'],
      [5, 'broken'],
      [6, { a: 5 }],
    ]);
  });

  test('a large broken JSON file is reported as JSON', () => {
    const rows = `[${'1,'.repeat(999)}1],\n`.repeat(150);
    return expect(parseValue(`[${rows}[1 1]]`, 'f')).rejects.toThrow('f, line 151: this is not valid JSON');
  });

  test('__proto__ is a key like any other', async () => {
    for (const text of ['{"__proto__": {"a": 1}}', '__proto__: {a: 1}', '<<: {__proto__: {a: 1}}']) {
      expect(Object.keys(await parseValue(text, 'f'))).toEqual(['__proto__']);
    }
  });
});

test.each(['# top\n\nlist:\n  - 1\n  - b: 2\n    c: 3', '/* top\n*/ {\n"list": [\n1,\n{"b": 2,\n"c": 3}]}'])(
  'values are found by line in %j',
  async (text) => {
    const paths = [['list'], ['list', 1, 'c'], ['list', 1, 'missing']];
    const places = await Promise.all(paths.map(placesIn(text, 'f')));
    expect(places.map((place) => sentenceOf(place))).toEqual(['f, line 3', 'f, line 6', 'f, line 5']);
  },
);

describe('text', () => {
  const read = (bytes) => decodeText(Buffer.from(bytes, 'latin1'), 'f');

  test.each([
    [
      'Windows-1250',
      readFileSync(fixture('class-lists/1250.csv')),
      'name;table\nŁukasz;1\nMałgosia;1\nMichał;2\nWiśniewska;2\n',
    ],
    ['Windows-1251', '\xc8\xe2\xe0\xed\r\n\xcc\xe0\xf0\xe8\xff', 'Иван\nМария'],
    ['Windows-1252', 'title: \x93Caf\xe9\x94 \x96 \x803\r\n', 'title: “Café” – €3\n'],
    ['Mac Roman', 'Chlo\x8e\rMar\x92a\rJ\x9frgen', 'Chloé\nMaría\nJürgen'],
    ['Mac Roman that scores as Windows-1252', 'Am\x8elien\r\nC\x8esar\r\nTom', 'Amélien\nCésar\nTom'],
    ['Windows-1252 with signs', 'title: \x93L\x92\xe9t\xe9\x94 \x96 it\x92s here\x85', 'title: “L’été” – it’s here…'],
    ['Windows-1252 with an apostrophe', 'title: Mia\x92s birthday\ncount: 3', 'title: Mia’s birthday\ncount: 3'],
    ['UTF-8', Buffer.from('Ж😀\r\n\x1a'), 'Ж😀\n'],
    ['UTF-16 without a mark', Buffer.from('title: A day at the zoo\r\n', 'utf16le'), 'title: A day at the zoo\n'],
    ['joined files', Buffer.from('\uFEFFé\r\n\uFEFFb\rc'), 'é\nb\nc'],
    ['a file that opens like a BMP', Buffer.from('BMW\nZoë'), 'BMW\nZoë'],
  ])('is read from %s', async (_, bytes, text) => expect(await read(bytes)).toBe(text));

  test('keeps an accent that comes only far into a long file, and its count of lines', async () => {
    expect(await read(Buffer.from(`${'ab\r\n'.repeat(1e5)}a\r\n`.repeat(4).concat('é')))).toBe(
      `${'ab\n'.repeat(1e5)}a\n`.repeat(4).concat('é'),
    );
  });

  test('is not taken for Czech on a French computer', async () => {
    vi.stubEnv('LC_ALL', 'fr_FR.UTF-8');
    onTestFinished(() => vi.unstubAllEnvs());
    expect(await read('Chloé\nFrançois\nAnaïs\nHélène')).toBe('Chloé\nFrançois\nAnaïs\nHélène');
  });

  test.each(['José\nMaría\nIñaki', 'Niccolò\nNoè', 'Ana Muñoz\nJohn Smith'])(
    '%j stays Western where the scores are close',
    async (text) => expect(await read(text)).toBe(text),
  );

  test('is not guessed at where the detector is in doubt', () =>
    expect(read('Chloé\nFrançois\nAnaïs\nHélène')).rejects.toThrow(/"Anaïs".*"Anaďs".*UTF-8/));

  test('is refused where it is none', () =>
    expect(read([1, 2, 0, 0, 0, 0, 3])).rejects.toThrow('f: this is not a text file'));
});
