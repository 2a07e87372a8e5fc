import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { parsePuzzles, readPuzzles } from '../../src/make/saved-puzzles.js';
import { fixture } from '../support/cli.js';

const PRETTY = readFileSync(fixture('v1/puzzle.json'), 'utf8');
const PUZZLE = JSON.parse(PRETTY);
const LINE = JSON.stringify(PUZZLE);

test.each([
  ['JSON Lines from Windows', `\uFEFF${LINE}\r\n\r\n${LINE}\r\n`],
  ['two files joined', PRETTY + PRETTY],
  ['a list', `[\n${LINE},\n${LINE}\n]`],
  ['lines that end in commas', `${LINE},\n${LINE},\n`],
  ['YAML documents', `${stringify(PUZZLE)}---\n${stringify(PUZZLE)}`],
])('%s give each puzzle', async (_, text) => {
  expect((await parsePuzzles(text, 'f')).map(({ puzzle }) => puzzle)).toEqual([PUZZLE, PUZZLE]);
});

test('a bad puzzle is reported with its line, and spoils no other', async () => {
  const lines = [LINE.slice(0, 90), LINE, LINE.replace('[[57', '[[30'), LINE.replace('"version":1', '"version":4')];
  const saved = await parsePuzzles(lines.join('\n'), 'f');
  expect(saved.map(({ puzzle, problems }) => puzzle ?? problems[0].message)).toEqual([
    expect.stringMatching(/^f, line 1: this is not valid JSON/),
    PUZZLE,
    expect.stringMatching(/^f, line 3: row 1, column 1 is 30/),
    expect.stringMatching(/^f, line 4: .*upgrade dicepress/),
  ]);
});

test('a flood of broken rules is cut to one for each puzzle', async () => {
  const broken = `${JSON.stringify({ ...PUZZLE, numbers: Array(12).fill(Array(12).fill(30)) })}\n`;
  const saved = await parsePuzzles(broken.repeat(20), 'f');
  expect([saved[0].problems.length, saved[19].problems.length]).toEqual([145, 1]);
});

test.each(['mask.txt', 'logo.svg'])('%s is sent to paint', (name) =>
  expect(readPuzzles(fixture(`v1/${name}`))).rejects.toThrow('give it to "dicepress paint"'),
);
