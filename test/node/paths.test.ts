import { expect, test } from 'vitest';
import { readText } from '../../src/formats/text.js';
import { numberedPath, relativeTo, unusedPath } from '../../src/node/files/paths.js';
import { expandWildcards } from '../../src/node/files/read.js';
import { localeOf } from '../../src/node/locale.js';
import { workspace } from '../support/cli.js';

test('wildcards match in order of name, in any case, through folders with odd names', async () => {
  const folder = 'Été (2027) [a]';
  const names = ['b10.png', 'B2.PNG', 'a (1).png', '.hidden.png', 'c.txt', 'deep/d.png'];
  const { path } = workspace(Object.fromEntries(names.map((name) => [`${folder}/${name}`, ''])));
  const base = `${path(folder)}/`;
  const matches = async (pattern) => (await expandWildcards([base + pattern])).map((found) => found.slice(base.length));
  expect(await matches('*.png')).toEqual(['a (1).png', 'B2.PNG', 'b10.png']);
  expect(await matches('a (?).png')).toEqual(['a (1).png']);
  expect(await matches('deep\\*')).toEqual(['deep/d.png']);
  expect(await matches('deep/../*.txt')).toEqual(['deep/../c.txt']);
  expect(await matches('d*')).toEqual(['deep']);
  expect(await matches('**/d*')).toEqual(['deep/d.png']);
  expect(await matches('none/*.gif')).toEqual(['none/*.gif']);
  expect(await expandWildcards(['text:?'])).toEqual(['text:?']);
});

test('a path is found however its slashes and accents were written', () => {
  const { folder, path } = workspace({ 'art/tree.txt': '', 'art/cafe\u0301.txt': '' });
  expect(relativeTo(folder, '.\\art\\tree.txt')).toBe(path('art/tree.txt'));
  expect(relativeTo(folder, 'art\tree.txt')).toBe(path('art/tree.txt'));
  expect(relativeTo(folder, 'art\u00a0old.txt')).toBe(path('art/_old.txt'));
  expect(relativeTo('elsewhere', path('art/tree.txt'))).toBe(path('art/tree.txt'));
  return expect(readText(relativeTo(folder, 'art/café.txt'))).resolves.toBe('');
});

test('a file that cannot be read is named, with the cause', async () => {
  const { folder, path } = workspace();
  await expect(readText(path('a.txt'))).rejects.toThrow(/a\.txt: there is no such file/);
  await expect(readText(path('*.txt'))).rejects.toThrow('no file matches this pattern');
  await expect(readText(folder)).rejects.toThrow('this is a folder');
  await expect(readText('a\0b')).rejects.toThrow('not a valid path');
});

test('output names sort in order and avoid earlier ones', () => {
  expect([numberedPath('a.b/c.svg', 0, 1), numberedPath('a.b/c.svg', 8, 10)]).toEqual(['a.b/c.svg', 'a.b/c-09.svg']);
  expect(unusedPath('c.pdf', (path) => ['c.pdf', 'c-2.pdf'].includes(path))).toBe('c-3.pdf');
});

test.each([
  ['NFC', 'NFD'],
  ['NFD', 'NFC'],
  ['NFD', 'NFD'],
])('a wildcard typed as %s matches accents stored as %s', async (typed, stored) => {
  const names = ['Été/café.png', 'Été/cafe.png', 'Été/cafés.png', 'Été/한/고양이.png'].map((name) =>
    name.normalize(stored),
  );
  const { folder } = workspace(Object.fromEntries(names.map((name) => [name, ''])));
  const matches = async (pattern) =>
    (await expandWildcards([`${folder}/${pattern.normalize(typed)}`])).map((path) =>
      names.findIndex((name) => path.endsWith(name)),
    );
  expect(await matches('Été/CAFÉ.*')).toEqual([0]);
  expect((await matches('Été/caf?.png')).sort()).toEqual([0, 1]);
  expect(await matches('*té/*és.png')).toEqual([2]);
  expect(await matches('**/고??.png')).toEqual([3]);
});

test.each([
  [{}, 'en_US@rg=dezzzz', ['en', 'DE']],
  [{ LANG: 'UTF-8' }, 'fr_CA', ['fr', 'CA']],
  [{ LANG: 'de_DE.UTF-8' }, 'en_US', ['de', 'DE']],
  [{ LC_ALL: 'C' }, 'en_US', ['C']],
])('with %j, a system set to %s gives %j', (env, system, locale) => {
  expect(localeOf('LC_PAPER', env, () => system)).toEqual(locale);
});
