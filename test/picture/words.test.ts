import { describe, expect, it } from 'vitest';
import { compareText, plainWords, singularsOf, wordKey } from '../../src/picture/1-source/words.js';

describe('words as people type them', () => {
  it.each([
    [' Crème  Glacée', 'creme-glacee'],
    ['Heißluftballon', 'heissluftballon'],
    ['CŒUR', 'coeur'],
    ['jack-o’-lantern', 'jack-o-lantern'],
    ['paw_print', 'paw-print'],
    ['ｃａｔ', 'cat'],
    [' - ', ''],
  ])('reads %j as %j', (typed, plain) => {
    expect(plainWords(typed)).toBe(plain);
  });

  it('does not mind where words part', () => {
    expect(['ice cream', 'Ice-Cream', 'icecream'].map(wordKey)).toEqual(['icecream', 'icecream', 'icecream']);
  });

  it.each([
    ['cats', 'cat'],
    ['buses', 'bus'],
    ['witches', 'witch'],
    ['butterflies', 'butterfly'],
    ['leaves', 'leaf'],
    ['knives', 'knife'],
  ])('sees that %s may mean %s', (plural, singular) => {
    expect(singularsOf(plural)).toContain(singular);
  });

  it.each(['cat', 'glass', 'bus'])('takes %s for no plural', (word) => {
    expect(singularsOf(word)).toEqual([]);
  });

  it('sorts the same in every locale', () => {
    expect(['ä', 'z', 'a', 'Z'].sort(compareText)).toEqual(['Z', 'a', 'z', 'ä']);
  });
});
