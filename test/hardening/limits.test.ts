import { readFileSync, truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseValue } from '../../src/formats/data.js';
import * as dicepress from '../../src/index.js';
import { fixture, workspace } from '../support/cli.js';

const listOf = (item, count) => `[${Array(count).fill(item)}]`;
const keys = (count, line) => Array.from({ length: count }, (_, i) => line(i));
const explosion = (refer) =>
  ['a0: &a0 {x: 1}', ...keys(30, (i) => `a${i + 1}: &a${i + 1} ${refer(`*a${i}`)}`)].join('\n');

test.each([
  ['deep JSON', '['.repeat(1e6), 'limit of 32 levels'],
  ['deep JSON behind a comment', `// [\n${'{"a":'.repeat(1e4)}`, 'limit of 32 levels'],
  ['deep YAML lists', '- '.repeat(1e4), 'limit of 32 levels'],
  ['deep YAML brackets', `a: ${'['.repeat(1e4)}`, 'limit of 32 levels'],
  ['an alias explosion', explosion((alias) => listOf(alias, 9)), 'aliases expand past the limit'],
  ['an explosion of merges', explosion((alias) => `{<<: ${listOf(alias, 9)}}`), 'aliases expand past the limit'],
  ['many copies of long text', `a: &a ${'x'.repeat(9e4)}\nb: ${listOf('*a', 1000)}`, 'aliases expand past the limit'],
  ['a long list', listOf(1, 20_001), 'limit of 20,000 items'],
  ['many records', '{}\n'.repeat(20_001), 'limit of 20,000 records'],
  ['many JSON keys', `{${keys(1001, (i) => `"${i}": 1`)}}`, 'limit of 1,000 keys'],
  ['many YAML keys', keys(1001, (i) => `k${i}: 1`).join('\n'), 'limit of 1,000 keys'],
  ['long JSON text', `["${'a'.repeat(100_001)}"]`, 'limit of 100,000 characters'],
  ['long YAML text', `a: ${'a'.repeat(100_001)}`, 'limit of 100,000 characters'],
  ['millions of numbers', listOf(listOf(1, 10_000), 501), 'limit of 5,000,000 values'],
  ['millions of objects', listOf(listOf('{}', 10_000), 151), 'limit of 1,500,000 items'],
  ['a flood of YAML', '- a\n'.repeat(1e5), 'over the limit for YAML'],
])('%s is refused, naming the limit', (_, text, message) => expect(parseValue(text, 'f')).rejects.toThrow(message));

test('the largest run fits within those limits, and one more puzzle does not', async () => {
  const line = readFileSync(fixture('v1/puzzle.json'), 'utf8').replace(/\s/g, '');
  expect(await parseValue(listOf(line, 20_000), 'f')).toHaveLength(20_000);
  const lists = `${listOf('{}', 20_000)}\n[{}]`;
  await expect(dicepress.parsePuzzles(lists, 'f')).rejects.toThrow('limit of 20,000 puzzles');
});

test('every reader refuses a file over 50 MB', async () => {
  const { path } = workspace({ 'big.json': '{' });
  const big = path('big.json');
  truncateSync(big, 50_000_001);
  const { loadPicture, readPuzzles, readScorecard, makePack, loadLayout } = dicepress;
  for (const read of [
    loadPicture,
    readPuzzles,
    readScorecard,
    () => makePack([big]),
    () => loadLayout({ template: big }),
  ]) {
    await expect(read(big)).rejects.toThrow('big.json: the file is over the limit of 50 MB');
  }
});

test.each([
  [['pack', '--count', '1e9'], 2, 'limit of 20,000 sheets'],
  [['tens', '--count', '20001'], 2, 'limit of 20,000 sheets'],
  [['paint', 'cat', '--title', 'a'.repeat(81)], 2, 'limit of 80'],
  [['paint', 'three.txt'], 1, /three.txt: .*at least 4/],
])('%j is refused and writes nothing', async (args, exit, message) => {
  const { run, files } = workspace({ 'three.txt': '##\n#.' });
  const { code, stderr } = await run(...args);
  expect([code, files()]).toEqual([exit, ['three.txt']]);
  expect(stderr).toMatch(message);
});
