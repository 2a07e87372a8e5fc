import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { sentenceOf } from '../../src/core/terms.js';
import { NOTE_MASK, notePuzzle } from '../support/puzzles.js';
import { readPdf } from '../support/read-pdf.js';
import { download, engine, requestFor, sheetOf } from './helpers.js';

const MASK = NOTE_MASK.trim().split('\n');
const NOTE = { kind: 'drawing', mask: MASK, name: 'note' };
const SHAPES = `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="200"><rect width="400" height="200" fill="#fff"/>
  <circle cx="100" cy="100" r="80"/><path d="M300 50l50 100H250z"/></svg>`;

const open = (name, content, more = {}) => engine.openFile({ name, bytes: Buffer.from(content), ...more });
const puzzleOf = async (request) => JSON.parse(`${(await download(request, 'puzzles')).bytes}`);

describe('a file', () => {
  it('is drawn in each style, and a crop picks its subject', async () => {
    const png = await sharp(Buffer.from(SHAPES)).png().toBuffer();
    const { picture } = await open('two_shapes.png', png, { crop: { x: 220, y: 0, width: 180, height: 200 } });
    expect(picture).toMatchObject({ name: 'two shapes', size: { width: 400, height: 200 } });
    expect(picture.drawings.map(({ style }) => style)).toEqual(expect.arrayContaining(['fill', 'outline']));
    expect(picture.subject.x).toBeCloseTo(250 / 400, 1);
    expect(picture.subject.height).toBeCloseTo(100 / 200, 1);
  });

  it('keeps a text mask cell for cell', async () => {
    expect((await open('note.txt', NOTE_MASK)).picture.drawings).toEqual([
      { style: 'exact', mask: MASK, chosen: true },
    ]);
  });

  it('gives its good puzzles, whatever its name, and says what is wrong with the others', async () => {
    const lines = [notePuzzle(), notePuzzle({ rerolls: 99 })].map((puzzle) => JSON.stringify(puzzle)).join('\n');
    const { puzzles, problems } = await open('saved.txt', lines);
    expect(puzzles.map(({ mask }) => mask)).toEqual([MASK]);
    expect(problems.map((problem) => sentenceOf(problem))).toEqual([
      expect.stringMatching(/^saved.txt, line 2: .*rerolls/),
    ]);
  });

  it.each([
    ['cut.png', Buffer.from('89504e470d0a1a0a0000', 'hex')],
    ['empty.png', ''],
    ['empty.json', ''],
    ['letter.txt', 'Dear all'],
    ['other.json', '{"a": 1}'],
  ])('%s is refused by name', async (name, content) => {
    await expect(open(name, content)).rejects.toThrow(new RegExp(`^${name}: `));
  });
});

it('finds where an icon lies on its square', async () => {
  // The set draws this one from 3 to 21 of 24.
  const { subject } = await engine.drawBuiltIn({ source: 'icon:square' });
  expect(subject).toEqual({ x: 3 / 24, y: 3 / 24, width: 18 / 24, height: 18 / 24 });
});

describe('a sheet', () => {
  it('has curves that pass through its printed odds', async () => {
    const { odds, spaces } = await engine.measure(sheetOf(NOTE, { game: { patches: false } }));
    expect(spaces).toBe(20);
    expect(odds.map(({ players }) => players)).toEqual([1, 2, 3, 4]);
    for (const { curve, turns, percents } of odds)
      expect(Math.abs(curve[turns] * 100 - percents.casual)).toBeLessThanOrEqual(1);
  });

  it.each([
    [{ patches: false, turns: 3, minNumber: 20, numbering: 'classic' }, {}],
    [{ turns: 4, extraTurns: 9 }, {}],
    [{ minNumber: 24, maxNumber: 23, turns: 5 }, { title: 'A 猫 and a 犬' }],
  ])('has a way out of %j that meets no second refusal', async (game, words) => {
    const request = sheetOf(NOTE, { game, words });
    await expect(engine.preview({ request })).rejects.toHaveProperty('notice');
    const settings = await engine.wayOut(request);
    expect((await engine.preview({ request: { ...request, ...settings } })).pages).toBe(1);
  });

  it('gives its mask even while it makes no puzzle', async () => {
    expect(`${(await download(sheetOf(NOTE, { game: { turns: 1 } }), 'mask')).bytes}`).toBe(NOTE_MASK);
  });

  it('keeps the numbers of a saved puzzle under a new title', async () => {
    const saved = sheetOf({ kind: 'saved', text: JSON.stringify(notePuzzle()) }, { words: { title: 'For Mia' } });
    expect(await puzzleOf(saved)).toEqual(notePuzzle({ title: 'For Mia' }));
  });

  it('is neither named nor drawn in the replies, if it is a surprise', async () => {
    const request = sheetOf({ kind: 'surprise', theme: 'animals' });
    const { answer } = await puzzleOf(request);
    const replies = [await engine.preview({ request }), await engine.measure(request)];
    expect(replies[0].files).not.toContain('mask');
    expect(JSON.stringify(replies)).not.toMatch(new RegExp(`\\b${answer}\\b|[#.]{12}`, 'i'));
  });
});

it.each([[{ kind: 'sheet', picture: { kind: 'surprise' } }], [{ kind: 'booklet', count: 2, tens: 1, challenges: 0 }]])(
  'keeps %j as saved puzzles that print the same',
  async (content) => {
    const request = requestFor(content);
    const kept = await engine.keep(request);
    const [first, again] = [await download(request, 'pages'), await download(kept.request, 'pages')];
    expect(kept.request.content.puzzles).toHaveLength(content.count ?? 1);
    expect([`${kept.name}.pdf`, await readPdf(again.bytes)]).toEqual([first.name, await readPdf(first.bytes)]);
  },
);

it('stops work on a booklet that is called off', async () => {
  const request = requestFor({ kind: 'booklet', count: 200, tens: 0, challenges: 0 });
  await expect(engine.preview({ request }, AbortSignal.abort())).rejects.toThrow(/abort/i);
});
