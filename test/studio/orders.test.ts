import { describe, expect, it } from 'vitest';
import { NOTE_MASK } from '../support/puzzles.js';
import { PAGE, pasteCommand, runningStudio } from './helpers.js';

const studio = runningStudio();
const NOTE = { kind: 'sheet', picture: { kind: 'drawing', mask: NOTE_MASK.trim().split('\n'), name: 'note' } };

const order = (thing, game = {}, words = {}) => ({
  thing,
  game: { difficulty: 'normal', patches: true, seed: 'studio', ...game },
  words,
  page: PAGE,
});

async function banner() {
  const source = 'text:JO';
  const { name, drawings } = await studio.ask('picture', { source, colour: '1', tiles: 'auto' });
  const { mask, colours } = drawings[0];
  return { kind: 'mural', picture: { mask, colours, name, builtIn: { source } }, tiles: 'auto' };
}

describe.skipIf(process.platform === 'win32')('the command line that is shown makes the same pages', () => {
  it.each([
    ['a banner', banner],
    ['challenges', () => ({ kind: 'cards', cards: 'challenge', count: 1 })],
    ['a booklet', () => ({ kind: 'booklet', count: 1, tens: 0, challenges: 0, theme: 'food', colour: true })],
    ['a class', () => ({ kind: 'class', roster: 'Ada, 1\nBen, 1, junior', listName: 'Class list' })],
  ])('for %s', async (_, thing) => {
    const asked = order(await thing(), {}, { title: "Jo's" });
    const { line, needs } = (await studio.ask('leaf', { order: asked, leaf: 0 })).command;
    const fileOf = (file) => studio.download('order', { order: asked, file });
    const space = await pasteCommand(line, needs && { [needs.name]: (await fileOf(needs.file)).bytes });
    const { name, bytes } = await fileOf('pages');
    expect(space.read(`out/${name}`).equals(bytes)).toBe(true);
  });
});

it.each([
  [{ patches: undefined, turns: 3, minNumber: 20, numbering: 'classic' }, {}],
  [{ turns: 4, extraTurns: 9 }, {}],
  [{ minNumber: 24, maxNumber: 23, turns: 5 }, { title: 'A 猫 and a 犬' }],
])('offers a way out of %j that meets no second refusal', async (game, words) => {
  const leafOf = (asked) => studio.ask('leaf', { order: asked, leaf: 0 });
  const asked = order(NOTE, game, words);
  expect(await leafOf(asked)).toHaveProperty('refusal');
  const { settings } = await studio.ask('way-out', asked);
  expect((await leafOf({ thing: NOTE, ...settings })).pages).toBe(1);
});
