import { describe, expect, it } from 'vitest';
import { readPdf } from '../support/read-pdf.js';
import { download, engine, requestFor, sheetOf } from './helpers.js';
import { openTab, storedBy } from './page.js';

const ROSTER = 'Name,Table\nZephyrine,1\nBartholomew,1\nCleo,2';
const CLASS = requestFor({ kind: 'class', roster: ROSTER, listName: 'list' });
const pagesOf = async (request, file = 'pages') => (await readPdf((await download(request, file)).bytes)).pages;
const textOf = async (request) => (await pagesOf(request)).map(({ text }) => text).join();

describe('what was printed', () => {
  const banner = async () => {
    const { drawings, name } = await engine.drawBuiltIn({ source: 'text:BO', tiles: 'auto' });
    return requestFor({ kind: 'mural', picture: { kind: 'drawing', mask: drawings[0].mask, name } });
  };

  it.each([
    ['surprise', () => sheetOf({ kind: 'surprise' }), ['pages', 'answers']],
    ['mural', banner, ['pages', 'answers']],
    ['booklet', () => requestFor({ kind: 'booklet', count: 2, tens: 1, challenges: 1 }), ['pages']],
  ])('prints again the next day from saved puzzles: a %s', async (kind, make, files) => {
    const request = await make();
    const { keepPrinted, stored } = await openTab();
    await keepPrinted(request);
    await keepPrinted(request);
    const { printed, requestOf } = await openTab(stored);
    expect(printed.value.map((entry) => entry.kind)).toEqual([kind]);
    const again = requestOf(printed.value[0]);
    expect(again.content.puzzles).toHaveLength(printed.value[0].sheets.length);
    for (const file of files) expect(await pagesOf(again, file)).toEqual(await pagesOf(request, file));
  });

  it('lists a surprise without its picture, and can lose and regain it', async () => {
    const { keepPrinted, printed, requestOf, removePrinted, putBack, stored } = await openTab();
    await keepPrinted(sheetOf({ kind: 'surprise' }));
    const [entry] = printed.value;
    const request = requestOf(entry);
    expect([entry.answer, entry.cells]).toEqual([undefined, undefined]);
    removePrinted(entry);
    expect([printed.value, Object.keys(stored).filter((key) => key.includes('printed'))]).toEqual([[], []]);
    putBack(entry, request);
    expect((await openTab(stored)).printed.value).toEqual([entry]);
  });

  it('drops nothing when it grows large, asks to be tidied, and passes over a damaged entry', async () => {
    const first = await openTab();
    await first.keepPrinted(sheetOf({ kind: 'surprise' }));
    const large = (key, at) => JSON.stringify({ ...first.printed.value[0], key, at, packed: 'A'.repeat(1_200_000) });
    const { keepPrinted, printed, requestOf, message } = await openTab({
      'dicepress.printed.older': large('older', 1),
      'dicepress.printed.newer': large('newer', 2),
      'dicepress.printed.cut': '{"key',
    });
    await keepPrinted(sheetOf({ kind: 'surprise' }));
    expect(printed.value.map((entry) => [entry.at > 2 || entry.key, !!requestOf(entry)])).toEqual([
      [true, true],
      ['newer', false],
      ['older', false],
    ]);
    expect(message.value).toMatchObject({ told: expect.stringContaining('nearly full'), way: {} });
  });

  it('tells of each entry that the browser will not store, which can still be saved', async () => {
    const { keepPrinted, printed, requestOf, message, clearMessage, stored } = await openTab();
    Object.preventExtensions(stored);
    for (const seed of ['a', 'b']) {
      clearMessage();
      await keepPrinted(sheetOf({ kind: 'surprise' }, { game: { seed, players: 1 } }));
      expect(message.value.told).toContain('until you close');
    }
    expect(printed.value.map((entry) => requestOf(entry).content.puzzles.length)).toEqual([1, 1]);
  });

  it('comes with a word where a booklet must repeat pictures', async () => {
    const codesFor = async (count) => {
      const content = { kind: 'booklet', count, tens: 0, challenges: 0, theme: 'vehicles' };
      const { advice } = await engine.preview({ request: requestFor(content, { game: { players: 1 } }) });
      return advice.map(({ code }) => code);
    };
    expect(await codesFor(24)).toContain('pictures-repeated');
    expect(await codesFor(3)).not.toContain('pictures-repeated');
  });

  it('is not what the next booklet shows', async () => {
    const { keepPrinted, printedLately } = await openTab();
    const booklet = (seed) =>
      requestFor(
        { kind: 'booklet', count: 4, tens: 0, challenges: 0, theme: 'animals' },
        { game: { seed, players: 1 } },
      );
    await keepPrinted(booklet('a'));
    const lately = printedLately('b');
    const seed = await engine.unprintedSeed({ request: booklet('a'), lately });
    await keepPrinted(booklet(seed));
    expect(printedLately('b')).toHaveLength(8);
    expect(await engine.unprintedSeed({ request: booklet(seed), lately })).toBe(seed);
  });

  it('is not what the next surprises show, until their theme is used up', async () => {
    const { keepPrinted, printedLately } = await openTab();
    const count = (await engine.choices()).gallery.filter(({ themes }) => themes.includes('vehicles')).length;
    const answers = [];
    for (let i = 0; i <= count; i++) {
      const withSeed = (seed) => sheetOf({ kind: 'surprise', theme: 'vehicles' }, { game: { seed, players: 1 } });
      const seed = await engine.unprintedSeed({ request: withSeed(`s${i}`), lately: printedLately(`s${i}`) });
      await keepPrinted(withSeed(seed));
      answers.push((await engine.keep(withSeed(seed))).sheets[0].answer);
    }
    expect([new Set(answers).size, answers[count]]).toEqual([count, answers[0]]);
  });
});

describe('children’s names', () => {
  /** All that the next user of the browser can get. */
  async function leftIn(stored) {
    const { printed, requestOf } = await openTab({ ...stored });
    return JSON.stringify([stored, printed.value.map(requestOf)]);
  }

  async function teach(isKept) {
    const tab = await openTab();
    tab.keepsNames.set(isKept);
    tab.classList.set({ roster: ROSTER });
    await tab.keepPrinted(CLASS);
    const { sheets } = await engine.keep(CLASS);
    tab.addToPack(sheets.map((saved) => ({ saved, secret: true })));
    tab.startSaved({ saved: sheets[0] });
    return tab;
  }

  it('are printed again in the same sitting, and stored nowhere', async () => {
    const { printed, requestOf, stored } = await teach(false);
    expect(await textOf(requestOf(printed.value[0]))).toMatch(/Zephyrine.*Table 2.*Cleo/);
    expect(await leftIn(stored)).not.toMatch(/Zephyrine|Bartholomew|Cleo/);
    const next = await openTab(stored);
    expect(await textOf(next.requestOf(next.printed.value[0]))).toMatch(/^(?!.*Normal).*Table 2/);
  });

  it('are kept once the teacher asks, also after printing', async () => {
    const { keepsNames, stored } = await teach(false);
    keepsNames.set(true);
    const { printed, requestOf, classList } = await openTab(stored);
    expect(classList.get().roster).toBe(ROSTER);
    expect(await textOf(requestOf(printed.value[0]))).toContain('Zephyrine');
  });

  it('go from everywhere when the teacher thinks better of it, on another day', async () => {
    const { stored } = await teach(true);
    expect(await leftIn(stored)).toMatch(/Zephyrine/);
    (await openTab(stored)).keepsNames.set(false);
    expect(await leftIn(stored)).not.toMatch(/Zephyrine|Bartholomew|Cleo/);
  });

  it('that v2 stored still open, until they are kept or forgotten', async () => {
    const { stored } = await openTab(storedBy('v2'));
    const { work, hasUnaskedList, classList } = await openTab(stored);
    expect([work.classList.roster, hasUnaskedList()]).toEqual(['Ada, 1\nBen, 1\nCleo, 2, junior', true]);
    classList.set({ roster: '' });
    expect(JSON.stringify(stored)).not.toContain('Cleo');
  });

  it('go with everything else at one press, which leaves other pages’ storage alone', async () => {
    const { forgetEverything, stored, change } = await teach(true);
    stored.other = 'theirs';
    await forgetEverything();
    change({ words: { title: 'Too late' } });
    expect(Object.keys(stored).sort()).toEqual(['dicepress.forgotten', 'other']);
    expect(location.reload).toHaveBeenCalled();
  });
});
