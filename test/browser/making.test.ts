import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { pasteCommand } from '../studio/helpers.js';
import { fixture, projectPath, workspace } from '../support/cli.js';
import { NOTE_MASK, notePuzzle } from '../support/puzzles.js';
import { gridOf, readPdf } from '../support/read-pdf.js';
import { isSamePdf, openStudio } from './studio-page.js';

const maskInPdf = async (bytes) =>
  gridOf((await readPdf(bytes)).pages[0]).numbers.map((row) => row.map((n) => (n < 30 ? '#' : '.')).join(''));

it('prints an uploaded image with an edit, byte for byte as the command line does', async () => {
  const { page, upload, mask, cell, field, download, command, saving } = await openStudio();
  await upload('cat.png', readFileSync(projectPath('images/examples/cat.png')));
  const drawn = await mask();
  expect(drawn[0][11]).toBe('.');
  await cell(1, 12).click();
  await page.getByRole('radio', { name: 'Easy' }).check();
  await field('Title').fill(`Mia's <b>"day"</b> $1`);
  const pdf = await download('Download PDF');
  expect(await maskInPdf(pdf.bytes)).toEqual([`${drawn[0].slice(0, 11)}#`, ...drawn.slice(1)]);
  expect((await readPdf(pdf.bytes)).pages[0].text).toMatch(/Easy/);

  const line = await command();
  const needed = await saving(() => page.locator('#command .hint button').click());
  const space = await pasteCommand(line, { [needed.name]: needed.bytes });
  expect(await isSamePdf(space.read(`out/${pdf.name}`), pdf.bytes)).toBe(true);
  const answer = await download('Download the answer');
  expect(await isSamePdf(space.read(`out/${answer.name}`), answer.bytes)).toBe(true);
});

it('prints a saved puzzle as saved, until it is changed', async () => {
  const { page, upload, cell, press, download, select, field, reload } = await openStudio();
  const space = workspace();
  await space.run('print', fixture('note.json'), '--paper', 'letter', '-o', 'note.pdf');
  const isAsSaved = async () => isSamePdf((await download('Download PDF')).bytes, space.read('note.pdf'));
  await upload('note.json', readFileSync(fixture('note.json')));
  await select('Paper').selectOption('letter');
  await reload();
  expect(await isAsSaved()).toBe(true);
  await cell(1, 1).click();
  expect(await isAsSaved()).toBe(false);
  await press('Undo');
  expect(await isAsSaved()).toBe(true);
  await field('Title').fill('For Mia');
  expect(JSON.parse(`${(await download('Download the puzzle')).bytes}`)).toEqual(notePuzzle({ title: 'For Mia' }));
  await page.getByRole('radio', { name: 'Hard' }).check();
  expect(JSON.parse(`${(await download('Download the puzzle')).bytes}`).difficulty).toBe('hard');
});

it('keeps a surprise hidden, in the pack too', async () => {
  const { page, press, button, download, mask, command, reload, select, expectAccessible } = await openStudio();
  await select('Theme').selectOption('animals');
  await page.getByRole('radio', { name: 'Answer' }).check();
  await press('Surprise me');
  await press('Add to pack');
  await page.getByText('now holds 1 puzzle').waitFor();
  expect(await page.locator('#preview').getAttribute('alt')).toMatch(/^Sheet/);
  await reload();
  const files = [];
  for (const name of ['Download the puzzle', 'Download PDF', 'Download the answer']) files.push(await download(name));
  const { answer } = JSON.parse(`${files[0].bytes}`);
  expect(await button('Download the mask').isDisabled()).toBe(true);
  expect(await page.getByRole('radio', { name: 'Answer' }).isDisabled()).toBe(true);
  expect((await mask()).join('')).not.toContain('#');
  expect(await page.locator('#gallery [aria-pressed=true]').count()).toBe(0);
  await expectAccessible();
  const space = await pasteCommand(await command());
  expect(await isSamePdf(space.read(`out/${files[1].name}`), files[1].bytes)).toBe(true);

  await press('Pack 1');
  expect(await page.locator('#pack-list path').count()).toBe(0);
  // The gallery names every picture alike.
  const markup = await page.$$eval('#shape, #tune, #take, #pack, #message', (parts) => parts.map((p) => p.outerHTML));
  expect(`${markup} ${files.map(({ name }) => name)}`).not.toMatch(new RegExp(`\\b${answer}\\b`, 'i'));
});

it('binds collected puzzles with cards and rules, as the command line does', async () => {
  const { page, press, upload, field, download, command, expectAccessible } = await openStudio();
  for (const [i, name] of ['owl', 'fish', 'duck'].entries()) {
    await press(name);
    if (i === 0) await field('Answer').fill('<img src=x> & co');
    await press('Add to pack');
    await page.getByText(`now holds ${i + 1} puzzle`).waitFor();
  }
  await press('Pack 3');
  await page
    .getByRole('button', { name: /^Remove/ })
    .last()
    .click();
  expect(await page.locator('#pack-list b').allTextContents()).toEqual(['<img src=x> & co', 'fish']);
  await field('Title of the pack').fill('Rainy days');
  await page.getByLabel('Sums of Ten scorecards').fill('4');
  await expectAccessible();
  const [pdf, puzzles] = [await download('Download pack'), await download('Download the puzzles')];
  const text = (await readPdf(pdf.bytes)).pages.map((each) => each.text).join(' ');
  expect(text).toMatch(/Rainy days.*Sums of Ten.*fish/i);
  const space = await pasteCommand(await command('#pack-command'), { [puzzles.name]: puzzles.bytes });
  expect(await isSamePdf(space.read(`out/${pdf.name}`), pdf.bytes)).toBe(true);

  for (const _ of ['owl', 'fish'])
    await page
      .getByRole('button', { name: /^Remove/ })
      .first()
      .click();
  await press('Close');
  await upload(puzzles.name, puzzles.bytes);
  await press('Pack 2');
  expect((await download('Download pack')).bytes.equals(pdf.bytes)).toBe(true);
});

it('says why a picture does not fit, and makes the change that it suggests', async () => {
  const { page, select, settled, press, button, expectAccessible } = await openStudio();
  await select('Most turns').selectOption('6');
  await settled();
  const [, turns] = /do not fit in 6 turns.*set “Most turns” to (\d+)/.exec(await page.textContent('#refusal-text'));
  expect(await button('Download PDF').isDisabled()).toBe(true);
  expect(await page.isVisible('#preview')).toBe(false);
  await expectAccessible();
  await press('Make that change');
  expect(await select('Most turns').inputValue()).toBe(turns);
  expect(await page.isVisible('#preview')).toBe(true);
  expect(await page.locator('#chart polyline').count()).toBe(4);
});

it('can be worked by keyboard alone, with the focus in sight', async () => {
  const { page, settled, mask, saving } = await openStudio();
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
    await settled();
  };
  const tabTo = async (selector) => {
    for (let stops = 0; stops < 40; stops++) {
      await keys('Tab');
      const outlined = (focused) => [focused, focused.parentElement].map((e) => getComputedStyle(e).outlineStyle);
      expect(await page.$eval(':focus', outlined)).toContain('solid');
      if (await page.$eval(':focus', (focused, wanted) => focused.matches(wanted), selector)) return;
    }
    throw new Error(`Tab does not reach ${selector}.`);
  };
  await tabTo('#gallery button');
  await keys('ArrowRight', 'Enter');
  expect(await page.locator('#gallery button').nth(1).getAttribute('aria-pressed')).toBe('true');
  await tabTo('#clear');
  await keys('Enter');
  for (let back = 0; back < 9; back++) await keys('Shift+Tab');
  await keys(
    'ArrowDown',
    'Space',
    'Shift+ArrowRight',
    'Shift+End',
    'Shift+ArrowDown',
    'ArrowDown',
    'Enter',
    'Control+z',
  );
  const drawn = ['.'.repeat(12), '#'.repeat(12), `${'.'.repeat(11)}#`, ...Array(9).fill('.'.repeat(12))];
  expect(await mask()).toEqual(drawn);
  await tabTo('[name=difficulty]');
  await keys('ArrowRight');
  await tabTo('#title');
  await page.keyboard.type('By keys');
  await tabTo('#save-sheet');
  const { bytes } = await saving(() => keys('Enter'));
  expect(await maskInPdf(bytes)).toEqual(drawn);
  expect((await readPdf(bytes)).pages[0].text).toMatch(/(?=.*By keys)(?=.*Hard)/);
});

it('fits one screen when wide, and needs no sideways scrolling when narrow', async () => {
  const { page, upload, press, expectAccessible } = await openStudio();
  const overflowing = (side) =>
    page.$$eval(
      'html, section, dialog[open]',
      (parts, size) => parts.filter((p) => p[`scroll${size}`] > p[`client${size}`]).map((p) => p.id || p.tagName),
      side,
    );
  await upload('sailboat.svg', readFileSync(projectPath('images/examples/sailboat.svg')));
  expect(await overflowing('Height')).toEqual([]);
  for (const width of [1440, 1240, 720, 360]) {
    await page.setViewportSize({ width, height: 900 });
    expect(await overflowing('Width'), `${width}`).toEqual([]);
  }
  await expectAccessible();
  await upload('note.txt', NOTE_MASK);
  await press('Pack 0');
  expect(await overflowing('Width')).toEqual([]);
});
