import { describe, expect, it } from 'vitest';
import { quoted } from '../../src/studio/jobs/command-line.js';
import { NOTE_MASK, notePuzzle } from '../support/puzzles.js';
import { PAGE, pasteCommand, recipe, runningStudio } from './helpers.js';

const studio = runningStudio();
const NOTE = { kind: 'drawing', mask: NOTE_MASK.trim().split('\n'), name: 'note' };

async function builtIn(source, style) {
  const { name, credit, drawings } = await studio.ask('picture', { source });
  const { mask } = drawings.find((drawn) => (style === 'auto' ? drawn.chosen : drawn.style === style));
  return { kind: 'drawing', mask, name, credit, builtIn: { source, style } };
}

/** Runs the command beside the one download that it says it needs, and compares the files that it writes. */
async function expectSameBytes(route, asked, files) {
  const { line, needs } = (await studio.ask(route, asked)).command;
  const needed = needs ? { [needs.name]: (await studio.download(needs.file, asked)).bytes } : {};
  const space = await pasteCommand(line, needed);
  const downloads = await Promise.all(files.map((file) => studio.download(file, asked)));
  expect(space.files()).toEqual([...Object.keys(needed), ...downloads.map(({ name }) => `out/${name}`)].sort());
  for (const { name, bytes } of downloads) expect(space.read(`out/${name}`).equals(bytes), name).toBe(true);
  return line;
}

const expectSameSheet = (asked) => expectSameBytes('sheet', asked, ['sheet', 'answer']);

describe.skipIf(process.platform === 'win32')('the command line that is shown makes the same bytes', () => {
  it('for a drawing with every setting', async () => {
    const game = { difficulty: 'easy', players: 2, turns: 30, extraTurns: 1, rerolls: 0, numbering: 'tuned' };
    const page = { paper: 'letter', template: 'large-print', lang: 'de' };
    await expectSameSheet(recipe(NOTE, { game: { ...game, minNumber: 2, maxNumber: 12, seed: '007' }, page }));
  });

  it.each([
    [{ title: `Mia's "big" $HOME \`day\` \\ *; <b>!`, answer: '-1 & Zoë' }, ' a  b '],
    [{ title: '"Quoted"', answer: "'too'" }, '--json'],
    [{ title: '-"x"', answer: 'tab\there' }, "-'1e3'"],
    [{ title: '  ' }, 'false'],
  ])('for the words %j and the seed %j', async (words, seed) => {
    await expectSameSheet(recipe({ ...NOTE, name: '' }, { words, game: { seed } }));
  });

  it('for a gallery picture, named in the language of the sheet', async () => {
    const line = await expectSameSheet(recipe(await builtIn('cat', 'auto'), { page: { lang: 'de' } }));
    expect(line).toMatch(/^dicepress paint cat .*--answer Katze /);
  });

  it('for a letter', async () => {
    await expectSameSheet(recipe(await builtIn('text:&', 'auto')));
  });

  it('for an icon, whose credit survives an edit', async () => {
    const icon = await builtIn('icon:rocket', 'outline');
    expect(await expectSameSheet(recipe(icon))).toContain('paint icon:rocket --style outline');
    const edited = recipe({ ...icon, mask: icon.mask.toReversed(), builtIn: { source: 'icon:rocket' } });
    await expectSameSheet(edited);
    expect(`${(await studio.download('puzzle', edited)).bytes}`).toContain('Material Design Icons');
  });

  it('for a surprise', async () => {
    const line = await expectSameSheet(recipe({ kind: 'surprise', theme: 'food' }));
    expect(line).toBe('dicepress paint --theme food --difficulty normal --seed studio --paper a4 --lang en');
  });

  it('for a saved puzzle', async () => {
    await expectSameSheet(recipe({ kind: 'saved', text: JSON.stringify(notePuzzle()) }));
  });

  it('for a pack, and for one of cards alone', async () => {
    const collected = [recipe(await builtIn('owl', 'auto')), recipe(NOTE), recipe({ kind: 'surprise' })];
    const puzzles = await Promise.all(collected.map(async (each) => (await studio.ask('collect', each)).text));
    const booklet = { title: "Jo's book", seed: 's', tens: 3, challenges: 1, rules: true, answers: true };
    await expectSameBytes('pack', { puzzles, booklet, page: PAGE }, ['booklet']);
    const bare = { ...booklet, title: '', rules: false, answers: false };
    await expectSameBytes('pack', { puzzles: [], booklet: bare, page: PAGE }, ['booklet']);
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
