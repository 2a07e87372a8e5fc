// Each way in which the page once lost or misstated work.
import { describe, expect, it } from 'vitest';
import { inPageWords } from '../../src/studio/web/words.js';
import { engine } from './helpers.js';
import { openTab } from './page.js';

async function withPicture(name, colour = false) {
  const tab = await openTab();
  await tab.choose(name, colour);
  tab.set({ seed: 'lost', players: 2 });
  return tab;
}

describe('the pack', () => {
  it.each([{ players: 3 }, { rerolls: 6 }, { extraTurns: 2 }, { odds: 90 }])(
    'takes a second sheet for %o',
    async (game) => {
      const { set, saved, addToPack, work, message } = await withPicture('heart');
      const first = await saved();
      addToPack([{ saved: first, secret: false }]);
      set(game);
      addToPack([{ saved: await saved(), secret: false }]);
      expect([work.pack.length, work.pack[0].saved]).toEqual([2, first]);
      expect(message.value.told).toMatch(/now holds 2/);
    },
  );

  it('gives a sheet that is there its new words', async () => {
    const { change, saved, addToPack, work } = await withPicture('heart');
    addToPack([{ saved: await saved(), secret: false }]);
    change({ words: { title: 'For Mia', answer: 'love' } });
    addToPack([{ saved: await saved(), secret: false }]);
    expect(work.pack.map(({ saved }) => saved.answer)).toEqual(['love']);
  });
});

describe('a saved puzzle', () => {
  async function withOwnerChanged() {
    const tab = await withPicture('heart');
    const dealt = await tab.saved();
    const { sheet, spaces } = (await engine.measure(tab.benchRequest())).owners;
    const [{ row, column, side }] = spaces;
    tab.step({ owners: { sheet, changes: [{ row, column, side: side === 'T' ? 'B' : 'T' }], refit: false } });
    const changed = await tab.saved();
    expect(changed.id).not.toBe(dealt.id);
    return { ...tab, dealt, changed };
  }

  it('opens without the owner changes that were made before', async () => {
    const { startSaved, dealt, puzzle } = await withOwnerChanged();
    startSaved({ saved: dealt });
    expect(await puzzle()).toEqual(JSON.parse(dealt.text));
  });

  it('keeps its own owners when its numbers are made upright, and back', async () => {
    const { startSaved, changed, puzzle, set } = await withOwnerChanged();
    startSaved({ saved: changed });
    set({ upright: true });
    expect(await puzzle()).toEqual({ ...JSON.parse(changed.text), upright: true });
    set({ upright: undefined });
    expect(await puzzle()).toEqual(JSON.parse(changed.text));
  });

  it('keeps its numbers when its clue is changed or taken away', async () => {
    const { change, saved, startSaved, puzzle, work } = await withPicture('cat');
    change({ words: { clue: 'It purrs' } });
    const { clue, ...plain } = await puzzle();
    startSaved({ saved: await saved() });
    expect([clue, work.words.clue]).toEqual(['It purrs', 'It purrs']);
    change({ words: { clue: 'It hunts' } });
    expect(await puzzle()).toEqual({ ...plain, clue: 'It hunts' });
    change({ words: {} });
    expect(await puzzle()).toEqual(plain);
  });

  it('keeps a typed answer that is the picture’s name in another language', async () => {
    const { change, saved, startSaved, puzzle, addToPack, packRequest } = await withPicture('dog');
    change({ words: { answer: 'Hund' } });
    const entry = { saved: await saved(), source: 'dog', ownAnswer: true, secret: false };
    addToPack([entry]);
    startSaved(entry);
    expect([packRequest().content.answers, (await puzzle()).answer]).toEqual([['Hund'], 'Hund']);
  });
});

describe('a drawing', () => {
  it('stays on the shelf after another style and one more edit', async () => {
    const { paint, step, unedited, work } = await withPicture('icon:guitar');
    paint(0, 0, '#');
    paint(0, 1, '#');
    const first = work.mask;
    step(unedited(work.source.picture.drawings.find(({ chosen }) => !chosen)));
    paint(11, 11, '#');
    expect(work.drawings.map(({ mask }) => mask)).toEqual([work.mask, first]);
  });

  async function recoloured() {
    const tab = await withPicture('cat', true);
    const row = tab.work.mask.findIndex((line) => line.includes('#'));
    tab.paint(row, tab.work.mask[row].indexOf('#'), 'V');
    return { ...tab, colours: tab.work.colours };
  }

  it('gets its crayons back when colour goes off and on', async () => {
    const { setColour, work, colours } = await recoloured();
    await setColour(false);
    expect(work.colours).toBe(null);
    await setColour(true);
    expect(work.colours).toEqual(colours);
  });

  it('keeps its squares, and its command, with other crayons', async () => {
    const { setColour, paint, work, benchRequest } = await withPicture('rocket', true);
    await setColour(true, ['black', 'orange']);
    expect(work.colours.join('')).toMatch(/^[.KO]+$/);
    expect((await engine.preview({ request: benchRequest() })).command.line).toContain(
      "rocket --crayons 'black,orange'",
    );
    paint(0, 0, 'K');
    const { mask } = work;
    await setColour(true, ['blue']);
    expect(work.colours).toEqual(mask.map((row) => row.replaceAll('#', 'B')));
  });

  it('gets them back when it is inverted twice, wherever it has moved meanwhile', async () => {
    const { invert, move, FLIP_OVER, work, colours } = await recoloured();
    invert();
    move(FLIP_OVER);
    invert();
    expect(work.colours).toEqual(colours.toReversed());
  });

  it.each(['cat', 'rocket'])('of a %s takes its crayons on the right parts after flips and shifts', async (name) => {
    const drawn = [];
    for (const colour of [true, false]) {
      const { move, shift, FLIP_ACROSS, FLIP_OVER, setColour, work } = await withPicture(name, colour);
      for (const each of [FLIP_ACROSS, shift(0, 1), shift(0, 1), shift(1, 0), FLIP_OVER]) move(each);
      if (!colour) await setColour(true);
      drawn.push(work.colours);
    }
    expect(new Set(drawn[0].join('')).size).toBeGreaterThan(2);
    expect(drawn[1]).toEqual(drawn[0]);
  });
});

describe('a file that is no picture', () => {
  it.each([
    ['notes.txt', 'Dear parents,\nplease bring dice.'],
    ['empty.txt', ''],
    ['letter.doc', '\u00d0\u00cf\u0011\u00e0\0\0\0\0\u0001\u0002'],
    ['wide.txt', `${'#'.repeat(30)}\n`.repeat(30)],
  ])('%s is refused without the words of the command line', async (name, content) => {
    const { notice } = await engine.openFile({ name, bytes: Buffer.from(content, 'latin1') }).catch((error) => error);
    expect(inPageWords(notice)).toMatch(new RegExp(`^${name}`));
    expect(inPageWords(notice)).not.toMatch(/mask|dicepress|--/);
  });
});
