import { describe, expect, it } from 'vitest';
import { makePack, maskOf, paintNumbers, puzzleId, renderPdf } from '../../src/index.js';
import { jsonLines, workspace } from '../support/cli.js';
import { NOTE_MASK, notePuzzle } from '../support/puzzles.js';
import { gridOf, readPdf } from '../support/read-pdf.js';

const PLAIN = { seed: 'pack', paper: 'a4', lang: 'en' };
const packOf = async (sources, options = {}) => (await makePack(sources, { ...PLAIN, ...options })).booklet;
const read = async ({ printout }, index = 0) => readPdf(await renderPdf(printout.documents[index].document));
const chaptersOf = ({ bookmarks }) => bookmarks.filter(({ depth }) => depth === 0).map(({ title }) => title);

describe('a booklet, read back', () => {
  it('has contents, bookmarks and answers that match its sheets, and spoils nothing before the answers', async () => {
    const booklet = await packOf(['giraffe', 'icon:rocket', 'octopus', 'umbrella', 'text:Q'], {
      challenges: 3,
      order: 'level',
    });
    const pdf = await read(booklet);
    const { pages, bookmarks } = pdf;
    const answersPage = bookmarks.find(({ title }) => title === 'Answers').page;
    expect(chaptersOf(pdf)).toEqual([
      'Dice Puzzles',
      'Contents',
      'How to play Paint by Numbers',
      'How to play Sums of Ten',
      'Our gallery',
      'Mystery Pictures',
      'Sums of Ten scorecards',
      'Sums of Ten challenge cards',
      'Answers',
      'Credits',
    ]);
    for (const { title, page } of bookmarks.slice(2).filter(({ depth }) => depth === 0))
      expect(pages[1].text).toContain(`${title} ${page}`);
    for (const [i, page] of pages.slice(1).entries()) expect(page.items.at(-1).text).toBe(`${i + 2}`);

    for (const [i, puzzle] of booklet.puzzles.entries()) {
      const [, spaces, page] = new RegExp(`Mystery Picture ${i + 1} Normal (\\d+) spaces (\\d+)`)
        .exec(pages[1].text)
        .map(Number);
      const sheet = pages[page - 1];
      expect(sheet.items.map(({ text }) => Number(text))).toEqual(expect.arrayContaining(paintNumbers(puzzle)));
      expect(spaces).toBe(paintNumbers(puzzle).length);
      expect(sheet.text).toContain(`Sheet ${puzzleId(puzzle)}`);
      expect(bookmarks).toContainEqual({ title: `Mystery Picture ${i + 1}`, depth: 1, page });
      expect(pages[answersPage - 1].text.toLowerCase()).toContain(
        `${i + 1}. ${puzzle.answer} Page ${page} · Sheet ${puzzleId(puzzle)}`.toLowerCase(),
      );
    }
    const [, cardPage, cardId] = /Challenge 3 Page (\d+) · (Card \w+)/.exec(pages[answersPage - 1].text);
    expect(pages[cardPage - 1].text).toContain(cardId);

    const longest = booklet.puzzles.map(({ turns }) => Math.max(...Object.values(turns)));
    expect(longest).toEqual(longest.toSorted((a, b) => a - b));
    expect(JSON.stringify([pages.slice(0, answersPage - 1), bookmarks, pdf.info, booklet.printout.name])).not.toMatch(
      /giraffe|rocket|octopus|umbrella/i,
    );
    expect(pages.at(-1).text).toMatch(/Candy Weber.*Q4ia.com.*gallery.*Material Design Icons.*Nunito/);
  });

  it('keeps its page numbers right when sheets share a page, and lists many by their level', async () => {
    const space = workspace({ 'many.jsonl': `${JSON.stringify(notePuzzle())}\n`.repeat(50) });
    const { pages } = await read(await packOf([space.path('many.jsonl')], { perPage: 4, rules: false, wall: false }));
    expect(pages[1].text).toContain('Mystery Pictures 1–50 Normal 3');
    const [, page] = /50\. Musical note Page (\d+)/.exec(pages.at(-1).text);
    expect(pages[page - 1].text).toContain('Mystery Picture 50');
  });

  it('leaves out each part on request', async () => {
    const all = chaptersOf(await read(await packOf(['star'])));
    const without = async (options) => {
      const kept = chaptersOf(await read(await packOf(['star'], options)));
      return all.filter((title) => !kept.includes(title));
    };
    expect(await without({ cover: false, credits: false })).toEqual(['Dice Puzzles', 'Our gallery', 'Credits']);
    expect(await without({ contents: false, tens: 0, answers: 'none' })).toEqual([
      'Contents',
      'How to play Sums of Ten',
      'Sums of Ten scorecards',
      'Answers',
    ]);
    expect(await without({ rules: false, sheets: false })).toEqual([...all.slice(2, 6), 'Answers']);
  });

  it('puts separate answers in a second document that points to the right pages', async () => {
    const booklet = await packOf(['star'], { answers: 'separate' });
    expect((await read(booklet)).pages.map(({ text }) => text).join()).not.toMatch(/\bStar\b|Answers/);
    expect((await read(booklet, 1)).pages[0].text).toContain('1. Star Page 6');
  });
});

describe("a pack's puzzles", () => {
  it('stay the same when a picture is added or the folder moves', async () => {
    const [here, there] = [
      workspace({ 'a/note.txt': NOTE_MASK }),
      workspace({ 'b/note.txt': NOTE_MASK, 'b/bar.txt': '#####' }),
    ];
    const before = await packOf([here.path('a'), 'key']);
    const after = await packOf(['moon', 'key', there.path('b')]);
    expect(after.puzzles).toHaveLength(4);
    expect(after.puzzles).toEqual(expect.arrayContaining(before.puzzles));
    expect((await packOf([here.path('a')], { seed: 'other' })).puzzles[0].numbers).not.toEqual(
      before.puzzles.find(({ answer }) => answer === 'note').numbers,
    );
  });

  it('reuse pictures evenly with fresh numbers when the count is above the sources', async () => {
    const space = workspace({ 'saved.json': JSON.stringify(notePuzzle({ title: 'Mine', difficulty: 'hard' })) });
    const { puzzles } = await packOf([space.path('saved.json'), 'key'], { count: 7 });
    const notes = puzzles.filter(({ answer }) => answer === 'musical note');
    expect(new Set(puzzles.map(puzzleId)).size).toBe(7);
    expect(notes.map(({ title, difficulty }) => `${title} ${difficulty}`)).toEqual(Array(4).fill('Mine hard'));
    expect(notes.map(({ numbers }) => numbers)).toContainEqual(notePuzzle().numbers);
    expect(new Set(notes.map((puzzle) => `${maskOf(puzzle)}`)).size).toBe(1);
  });

  it('come from the gallery without repeats, passing over pictures that do not fit', async () => {
    const { booklet, problems, notices } = await makePack([], {
      ...PLAIN,
      count: 3,
      numbering: 'classic',
      turns: 24,
      maxSpaces: 32,
    });
    expect(new Set(booklet.puzzles.map(({ answer }) => answer)).size).toBe(3);
    expect([...problems, ...notices]).toEqual([]);
  });

  it("take a picture's own options over the flags, and the flags over the manifest's defaults", async () => {
    const space = workspace({
      'pack.yaml': 'defaults: {difficulty: easy, players: 2}\npictures:\n- key\n- {source: star, difficulty: normal}\n',
    });
    const { puzzles } = await packOf([space.path('pack.yaml')], { difficulty: 'hard' });
    expect(
      puzzles.map(({ answer, difficulty, turns }) => `${answer} ${difficulty} ${Object.keys(turns)}`).sort(),
    ).toEqual(['key hard 2', 'star normal 2']);
  });
});

describe('dicepress pack', () => {
  it('gives the same bytes for any --jobs', async () => {
    const space = workspace();
    for (const jobs of ['1', '2'])
      await space.run('pack', '--count', '50', '--seed', 'j', '--jobs', jobs, '-o', `${jobs}.pdf`);
    expect(space.read('2.pdf').equals(space.read('1.pdf'))).toBe(true);
  });

  it('reports a broken image, makes the rest and exits 1', async () => {
    const space = workspace({
      'in/note.txt': NOTE_MASK,
      'in/broken.png': 'nonsense',
      'in/.DS_Store': '\0',
      'in/README.txt': 'Hello',
    });
    const { code, stdout, stderr } = await space.run(
      'pack',
      'in',
      '--json',
      '--book',
      '--save',
      'p.json',
      '-o',
      'p.pdf',
    );
    expect(code).toBe(1);
    expect(stderr.match(/^dicepress: .*/gm)).toEqual([expect.stringContaining('broken.png')]);
    expect(stderr).toContain('permission');
    expect(jsonLines(stdout).map((puzzle) => ({ ...puzzle, number: 1 }))).toEqual([
      JSON.parse(`${space.read('p.json')}`),
    ]);
    expect((await readPdf(space.read('p.pdf'))).pages.length % 2).toBe(0);
  });

  it('--split writes a file for each sheet', async () => {
    const space = workspace();
    const puzzles = jsonLines(
      (await space.run('pack', 'key', 'star', '--split', '--no-patches', '-o', 's.pdf', '--json')).stdout,
    );
    expect(space.files()).toEqual(
      ['1', '2', 'answers', 'credits', 'rules', 'scorecards'].map((part) => `s-${part}.pdf`),
    );
    const { pages } = await readPdf(space.read('s-2.pdf'));
    expect(pages.map((page) => gridOf(page).numbers)).toEqual([puzzles[1].numbers]);
  });
});
