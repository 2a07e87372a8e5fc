import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { draftAside } from '../../src/studio/server/surprise.js';
import { inPageWords } from '../../src/studio/web/words/advice.js';
import { NOTE_MASK, notePuzzle } from '../support/puzzles.js';
import { recipe, runningStudio } from './helpers.js';

const studio = runningStudio();
const MASK = NOTE_MASK.trim().split('\n');
const NOTE = { kind: 'drawing', mask: MASK, name: 'note' };
const SHAPES = `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="200"><rect width="400" height="200" fill="#fff"/>
  <circle cx="100" cy="100" r="80"/><path d="M300 50l50 100H250z"/></svg>`;

describe('an upload', () => {
  it('is drawn in each style, and a crop picks its subject', async () => {
    const png = await sharp(Buffer.from(SHAPES)).png().toBuffer();
    const { picture } = await studio.ask('upload?name=two_shapes.png&crop=220,0,180,200', png);
    expect(picture).toMatchObject({ name: 'two shapes', size: { width: 400, height: 200 } });
    expect(picture.drawings.map(({ style }) => style)).toEqual(expect.arrayContaining(['fill', 'outline']));
    expect(picture.subject.x).toBeCloseTo(250 / 400, 1);
    expect(picture.subject.height).toBeCloseTo(100 / 200, 1);
  });

  it('keeps a text mask cell for cell', async () => {
    const { picture } = await studio.ask('upload?name=note.txt', NOTE_MASK);
    expect(picture.drawings).toEqual([{ style: 'exact', mask: MASK, chosen: true }]);
  });

  it('gives the good puzzles of a file, whatever its name, and says what is wrong with the others', async () => {
    const lines = [notePuzzle(), notePuzzle({ rerolls: 99 })].map((puzzle) => JSON.stringify(puzzle)).join('\n');
    const { puzzles, problems } = await studio.ask('upload?name=saved.txt', lines);
    expect(puzzles.map(({ mask }) => mask)).toEqual([MASK]);
    expect(problems).toEqual([expect.stringMatching(/^saved.txt, line 2: .*rerolls/)]);
  });

  it.each([
    ['cut.png', Buffer.from('89504e470d0a1a0a0000', 'hex')],
    ['empty.png', ''],
    ['empty.json', ''],
    ['letter.txt', 'Dear all'],
    ['other.json', '{"a": 1}'],
  ])('%s is refused by name, as an ordinary reply', async (name, content) => {
    const response = await studio.send(`upload?name=${name}`, content);
    expect(response.status).toBe(200);
    expect((await response.json()).refusal).toMatch(new RegExp(`^${name}: `));
  });
});

describe('a sheet', () => {
  it('has curves that pass through its printed odds', async () => {
    const { odds, spaces } = await studio.ask('sheet', recipe(NOTE));
    expect(spaces).toBe(20);
    expect(odds.map(({ players }) => players)).toEqual([1, 2, 3, 4]);
    for (const { curve, turns, percent } of odds) expect(Math.abs(curve[turns] * 100 - percent)).toBeLessThanOrEqual(1);
  });

  it.each([[{ turns: 5 }], [{ numbering: 'classic', maxNumber: 8 }], [{ minNumber: 22, turns: 20 }]])(
    'that does not fit %j suggests a change that works, in the words of the page',
    async (game) => {
      const { notice } = await studio.ask('sheet', recipe(NOTE, { game }));
      expect(inPageWords(notice)).toMatch(/; choose “[\w ]+” \w+/);
      expect(inPageWords(notice)).not.toContain('--');
      const changed = recipe(NOTE, { game: { ...game, ...notice.settings } });
      expect((await studio.ask('sheet', changed)).spaces).toBe(20);
    },
  );

  it('refuses a title that cannot be printed, with no word of template files', async () => {
    const { notice } = await studio.ask('sheet', recipe(NOTE, { words: { title: '猫' } }));
    expect(inPageWords(notice)).toMatch(/the font has no "猫".*; leave it out\.$/);
  });

  it('gives its mask even while it makes no puzzle', async () => {
    expect(`${(await studio.download('mask', recipe(NOTE, { game: { turns: 1 } }))).bytes}`).toBe(NOTE_MASK);
  });

  it('keeps the numbers of a saved puzzle under a new title', async () => {
    const saved = recipe({ kind: 'saved', text: JSON.stringify(notePuzzle()) }, { words: { title: 'For Mia' } });
    expect(JSON.parse(`${(await studio.download('puzzle', saved)).bytes}`)).toEqual(notePuzzle({ title: 'For Mia' }));
  });
});

describe('a surprise', () => {
  it('is neither named nor drawn in the reply', async () => {
    const surprise = recipe({ kind: 'surprise', theme: 'animals' });
    const { answer } = JSON.parse(`${(await studio.download('puzzle', surprise)).bytes}`);
    const reply = await studio.ask('sheet', surprise);
    expect(reply.answer).toBeUndefined();
    expect(JSON.stringify(reply)).not.toMatch(new RegExp(`\\b${answer}\\b|[#.]{12}`, 'i'));
  });

  it('that nothing fits is refused while others are answered, and can be called off', async () => {
    const impossible = recipe({ kind: 'surprise' }, { game: { turns: 1 } });
    const [refused, other] = await Promise.all([studio.send('sheet', impossible), studio.ask('sheet', recipe(NOTE))]);
    expect(await refused.text()).toContain('No gallery picture fits');
    expect(other).toMatchObject({ spaces: 20 });
    const calledOff = new AbortController();
    const hopeless = draftAside({ options: { turns: 1 } }, calledOff.signal);
    calledOff.abort();
    await expect(hopeless).rejects.toThrow(/abort/i);
    expect((await studio.ask('sheet', recipe({ kind: 'surprise' }))).spaces).toBeGreaterThan(3);
  });
});
