// Books, as their maker ordered them: read back from the finished PDF.
import { describe, expect, it } from 'vitest';
import { listPictures, makePack, renderPdf } from '../../src/index.js';
import { projectPath, workspace } from '../support/cli.js';
import { readPdf } from '../support/read-pdf.js';

const PLAIN = { seed: 'book', paper: 'a4', lang: 'en', tens: 0 };
const QUICK = { players: 1, numbering: 'tuned' };
const read = async ({ booklet }, index = 0) => readPdf(await renderPdf(booklet.printout.documents[index].document));
const textsOf = async (pack, index = 0) => (await read(pack, index)).pages.map(({ text }) => text);
const answersOf = (texts) => [...texts.at(-1).matchAll(/\d+\. (\S+) Page/g)].map(([, name]) => name);

function packOf(manifest, options = {}) {
  const { path } = workspace({ 'book.json': JSON.stringify({ defaults: QUICK, ...manifest }) });
  return makePack([path('book.json')], { ...PLAIN, ...options });
}

describe('order', () => {
  const pictures = [
    { source: 'key', difficulty: 'hard', turns: 20 },
    { source: 'moon', difficulty: 'easy', extraTurns: 12 },
    { source: 'flag', difficulty: 'normal', turns: 25 },
    { source: 'anchor', difficulty: 'easy' },
  ];
  const bare = { cover: false, contents: false, rules: false };

  it('is as listed, or by level and then by length', async () => {
    const byLevel = await textsOf(await packOf({ pictures }, { ...bare, order: 'level' }));
    expect(byLevel.slice(0, 4).map((text) => /Easy|Normal|Hard/.exec(text)[0])).toEqual([
      'Easy',
      'Easy',
      'Normal',
      'Hard',
    ]);
    expect(answersOf(byLevel)).toEqual(['Anchor', 'Moon', 'Flag', 'Key']);
    const given = await textsOf(await packOf({ pictures }, bare));
    expect(answersOf(given)).toEqual(['Key', 'Moon', 'Flag', 'Anchor']);
  });
});

describe('a book in chapters', () => {
  const manifest = {
    title: '5 Mystery Pictures',
    author: 'Robin Example',
    introduction: 'Welcome to the *zoo*.',
    copyright: 'Second printing',
    chapters: [
      { title: 'Steep', introduction: 'Hold tight.', defaults: { difficulty: 'hard' }, pictures: ['key', 'moon'] },
      { title: 'Gentle', defaults: { difficulty: 'easy' }, count: 3 },
    ],
  };

  it('has its parts in order, on the pages that its contents give', async () => {
    const pack = await packOf(manifest, { paper: '6x9in', spine: 9 });
    const texts = await textsOf(pack);
    const [cover, copyright, contents] = texts;
    const listed = (words) => texts[Number(new RegExp(`${words} (\\d+)`).exec(contents)[1]) - 1];
    expect(cover.match(/5 Mystery/g)).toHaveLength(1);
    expect(cover).toContain('Robin Example');
    expect(copyright).toMatch(/Second printing.*seed book.*permission/);
    expect(listed('Introduction')).toContain('Welcome to the *zoo*.');
    expect(listed('How to play Paint by Numbers')).toContain('A turn');
    expect(listed('Steep Mystery Pictures 1–2 · Hard')).toMatch(/^Chapter 1 Steep .* Hold tight\. \d*[13579]$/);
    expect(listed('Gentle Mystery Pictures 3–5 · Easy')).toMatch(/^Chapter 2 Gentle .* \d*[13579]$/);
    expect(contents).not.toMatch(/Mystery Picture \d/);
    expect(texts.join()).not.toContain('Sums of Ten');
    expect(listed('Credits')).toContain('SIL Open');
    expect(listed('Credits')).not.toMatch(/seed|permission/);

    const answers = [...listed('Answers').matchAll(/(\d)\. (.+?) Page (\d+) · (Sheet \w+)/g)];
    expect(new Set(answers.map(([, , name]) => name)).size).toBe(5);
    for (const [, number, , page, id] of answers) {
      expect(texts[page - 1]).toContain(`Mystery Picture ${number}`);
      expect(texts[page - 1]).toContain(id);
    }

    const [wrap] = (await read(pack, 1)).pages;
    expect(wrap.width).toBeCloseTo(2 * 152.4 + 9 + 2 * 3.175, 1);
    expect(wrap.height).toBeCloseTo(228.6 + 2 * 3.175, 1);
    expect(wrap.items.filter(({ x }) => Math.abs(x - wrap.width / 2) < 4.5)).toEqual([]);
  });

  it('repeats no gallery picture while unused ones remain, and says when it must', async () => {
    const theme = 'holidays';
    const size = (await listPictures()).filter(({ tags }) => tags.includes(theme)).length;
    const chapters = [size - 2, 2, 1].map((count, i) => ({ title: `Part ${i + 1}`, count }));
    const { booklet, notices } = await packOf({ theme, chapters }, { rules: false });
    expect(new Set(booklet.puzzles.slice(0, size).map(({ answer }) => answer)).size).toBe(size);
    expect(notices.filter((told) => told.includes('show one again'))).toEqual([expect.stringMatching(/^Part 3: /)]);
  });

  it('the example is a sound manifest', async () => {
    const { problems, booklet } = await makePack([projectPath('examples/book.yaml')], { sheets: false, tens: 1 });
    expect([problems, booklet.printout.documents.map(({ suffix }) => suffix)]).toEqual([[], [undefined, 'cover']]);
  });
});

it('on both sides of the paper, nothing is behind a page that is written on', async () => {
  const options = { ...QUICK, duplex: true, tens: 2, challenges: 1 };
  const texts = await textsOf(await makePack(['key', 'moon'], { ...PLAIN, ...options }));
  const played = [...texts.keys()].filter(
    (i) =>
      /Our gallery Hang|Mystery Picture \d|Name .*(Tracker|20 dice)/.test(texts[i]) &&
      !/^How to play|Contents/.test(texts[i]),
  );
  expect(played.map((i) => [i % 2, texts[i + 1]])).toEqual(Array(5).fill([0, '']));
});
