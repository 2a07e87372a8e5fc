import { expect, test } from 'vitest';
import { text } from '../../src/core/option-kinds.js';
import { checkOptions } from '../../src/core/options.js';
import { listOf, nearestNames } from '../../src/core/suggest.js';
import { counted, singleLine } from '../../src/core/text.js';

test.each([
  ['a <b> & (c) \\', 'a <b> & (c) \\'],
  ['  two\r\nlines\tand\u2028more ', 'two lines and more'],
  ['Cafe\u0301', 'Café'],
  ['zero\u200Bwidth\u202E\0', 'zerowidth'],
  ['10\u00a0km', '10\u00a0km'],
  ['\u001b[1;32mgreen\u001b[0m', 'green'],
  ['half \ud83d', 'half'],
])('singleLine(%j) is %j', (typed, printed) => expect(singleLine(typed)).toBe(printed));

test('length counts characters as they print', () => {
  const check = (title) => () => checkOptions({ title: { kind: text(80) } }, { title });
  expect(check('e\u0301😀'.repeat(40))).not.toThrow();
  expect(check('a'.repeat(81))).toThrow('--title has 81 characters, over the limit of 80');
});

test('counts and lists read as English', () => {
  expect([0, 1, 1234567].map((count) => counted(count, 'sheet'))).toEqual(['0 sheets', '1 sheet', '1,234,567 sheets']);
  expect([listOf(['a']), listOf([1, 2]), listOf(['a', 'b', 'c'], 'and')]).toEqual(['a', '1 or 2', 'a, b and c']);
});

test.each([
  ['titel', ['title']],
  ['Max-Spaces', ['maxSpaces']],
  ['per_page', ['perPage']],
  ['turn', ['turns']],
  ['zebra', []],
])('the names nearest to %s are %j', (typed, names) => {
  expect(nearestNames(typed, ['title', 'maxSpaces', 'perPage', 'turns', 'theme'])).toEqual(names);
});
