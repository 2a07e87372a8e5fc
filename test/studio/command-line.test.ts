import { describe, expect, it } from 'vitest';
import { quoted } from '../../src/studio/jobs/command-line.js';
import { NOTE_MASK, notePuzzle } from '../support/puzzles.js';
import { download, engine, pasteCommand, requestFor, sheetOf } from './helpers.js';

const NOTE = { kind: 'drawing', mask: NOTE_MASK.trim().split('\n'), name: 'note' };

async function builtIn(source, style) {
  const { name, credit, drawings } = await engine.drawBuiltIn({ source });
  const { mask } = drawings.find((drawn) => (style === 'auto' ? drawn.chosen : drawn.style === style));
  return { kind: 'drawing', mask, name, credit, builtIn: { source, style } };
}

async function banner() {
  const source = 'text:JO';
  const { name, drawings } = await engine.drawBuiltIn({ source, colour: true, tiles: 'auto' });
  const { mask, colours } = drawings[0];
  return { kind: 'mural', picture: { kind: 'drawing', mask, colours, name, builtIn: { source } }, tiles: 'auto' };
}

/** Runs the command beside the one download that it says it needs, and compares the files that it writes. */
async function expectSameBytes(request, files) {
  const { line, needs } = (await engine.preview({ request })).command;
  const needed = needs ? { [needs]: (await download(request, 'input')).bytes } : {};
  const space = await pasteCommand(line, needed);
  const downloads = await Promise.all(files.map((file) => download(request, file)));
  expect(space.files()).toEqual([...Object.keys(needed), ...downloads.map(({ name }) => `out/${name}`)].sort());
  for (const { name, bytes } of downloads) expect(space.read(`out/${name}`).equals(bytes), name).toBe(true);
  return line;
}

const expectSameSheet = (asked) => expectSameBytes(asked, ['pages', 'answers']);

describe.skipIf(process.platform === 'win32')('the command line that is shown makes the same bytes', () => {
  it('for a drawing with every setting', async () => {
    const game = {
      difficulty: 'easy',
      players: 2,
      turns: 30,
      extraTurns: 1,
      rerolls: 0,
      patches: false,
      numbering: 'tuned',
    };
    const page = { paper: 'letter', template: 'large-print', lang: 'de' };
    await expectSameSheet(sheetOf(NOTE, { game: { ...game, minNumber: 2, maxNumber: 12, seed: '007' }, page }));
  });

  it.each([
    [{ title: `Mia's "big" $HOME \`day\` \\ *; <b>!`, answer: '-1 & Zoë' }, ' a  b '],
    [{ title: '"Quoted"', answer: "'too'" }, '--json'],
    [{ title: '-"x"', answer: 'tab\there' }, "-'1e3'"],
    [{ title: '  ' }, 'false'],
  ])('for the words %j and the seed %j', async (words, seed) => {
    await expectSameSheet(sheetOf({ ...NOTE, name: '' }, { words, game: { seed } }));
  });

  it('for a gallery picture, named in the language of the sheet', async () => {
    const line = await expectSameSheet(sheetOf(await builtIn('cat', 'auto'), { page: { lang: 'de' } }));
    expect(line).toMatch(/^dicepress paint cat .*--answer Katze /);
  });

  it('for a letter', async () => {
    await expectSameSheet(sheetOf(await builtIn('text:&', 'auto')));
  });

  it('for an icon, whose credit survives an edit', async () => {
    const icon = await builtIn('icon:rocket', 'outline');
    expect(await expectSameSheet(sheetOf(icon))).toContain('paint icon:rocket --style outline');
    const edited = sheetOf({ ...icon, mask: icon.mask.toReversed(), builtIn: { source: 'icon:rocket' } });
    await expectSameSheet(edited);
    expect(`${(await download(edited, 'puzzles')).bytes}`).toContain('Material Design Icons');
  });

  it('for a surprise', async () => {
    const line = await expectSameSheet(sheetOf({ kind: 'surprise', theme: 'food' }));
    expect(line).toBe('dicepress paint --theme food --difficulty normal --seed studio --paper a4 --lang en');
  });

  it('for a saved puzzle', async () => {
    await expectSameSheet(sheetOf({ kind: 'saved', text: JSON.stringify(notePuzzle()) }));
  });

  it('for a pack, and for one of cards alone', async () => {
    const collected = [sheetOf(await builtIn('owl', 'auto')), sheetOf(NOTE), sheetOf({ kind: 'surprise' })];
    const puzzles = await Promise.all(collected.map(async (each) => (await engine.keep(each)).sheets[0].text));
    const booklet = { tens: 3, challenges: 1, rules: true, answers: true };
    await expectSameBytes(requestFor({ kind: 'pack', puzzles, booklet }, { words: { title: "Jo's book" } }), ['pages']);
    const bare = { ...booklet, rules: false, answers: false };
    await expectSameBytes(requestFor({ kind: 'pack', puzzles: [], booklet: bare }), ['pages']);
  });

  it.each([
    ['a banner', banner, ['pages', 'answers']],
    ['challenges', () => ({ kind: 'cards', cards: 'challenge', count: 1 }), ['pages', 'answers']],
    [
      'a booklet',
      () => ({ kind: 'booklet', count: 1, tens: 0, challenges: 0, theme: 'food', colour: true }),
      ['pages'],
    ],
    ['a class', () => ({ kind: 'class', roster: 'Ada, 1\nBen, 1, junior', listName: 'List' }), ['pages', 'answers']],
  ])('for %s', async (_, content, files) => {
    await expectSameBytes(requestFor(await content(), { words: { title: "Jo's" } }), files);
  });
});

it.each([
  ['cat', 'cat'],
  ['20', '20'],
  ["Mia's $5", "'Mia''s $5'"],
  ['Mia’s', "'Mia’’s'"],
  ['1e3', "'1e3'"],
])('quotes %s for PowerShell', (word, written) => {
  expect(quoted(word, true)).toBe(written);
});
