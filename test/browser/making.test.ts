import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { pasteCommand } from '../studio/helpers.js';
import { fixture, projectPath, workspace } from '../support/cli.js';
import { notePuzzle } from '../support/puzzles.js';
import { gridOf, readPdf } from '../support/read-pdf.js';
import { isSamePdf, openStudio } from './studio-page.js';

const maskInPdf = async (bytes) =>
  gridOf((await readPdf(bytes)).pages[0]).numbers.map((row) => row.map((n) => (n < 30 ? '#' : '.')).join(''));

it('prints an uploaded image with an edit, byte for byte as the command line does', async () => {
  const { page, upload, mask, cell, field, select, download, command, saving } = await openStudio();
  await upload('cat.png', readFileSync(projectPath('images/examples/cat.png')));
  const drawn = await mask();
  expect(drawn[0][11]).toBe('.');
  await cell(1, 12).click();
  await select('Patches').selectOption('false');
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
  await press('Another surprise');
  expect(await command()).toContain('--theme animals');
  await press('Add to pack');
  const files = [];
  for (const name of ['Download the puzzle', 'Download PDF', 'Download the answer']) files.push(await download(name));
  const { answer } = JSON.parse(`${files[0].bytes}`);
  expect(await button('Download the drawing').isDisabled()).toBe(true);
  expect(await page.getByRole('radio', { name: 'Answer' }).isDisabled()).toBe(true);
  expect((await mask()).join('')).not.toContain('#');
  expect(await page.locator('#gallery [aria-pressed=true]').count()).toBe(0);
  await expectAccessible();
  const space = await pasteCommand(await command());
  expect(await isSamePdf(space.read(`out/${files[1].name}`), files[1].bytes)).toBe(true);

  await press('Pack 2');
  expect(await page.locator('#pack-list .thumbnail path').count()).toBe(0);
  // The gallery names every picture alike.
  const markup = await page.$$eval('#shape, #tune, #take, #pack, #message', (parts) => parts.map((p) => p.outerHTML));
  expect(`${markup} ${files.map(({ name }) => name)}`).not.toMatch(new RegExp(`\\b${answer}\\b`, 'i'));
});

it('shows work under way, says why a picture does not fit, and offers a change that works', async () => {
  const { page, select, settled, press, button, expectAccessible } = await openStudio();
  await select('Patches').selectOption('false');
  await page.getByText('More options').click();
  await select('Smallest number').selectOption('20');
  await settled();
  const showsWork = await select('Most turns').evaluate(async (turns) => {
    Object.assign(turns, { value: '6' }).dispatchEvent(new Event('change'));
    await Promise.resolve();
    return document.querySelector('.pages').ariaBusy;
  });
  expect(showsWork).toBe('true');
  await settled();
  expect(await page.textContent('#desk [role=alert]')).toMatch(/do not fit in 6 turns/);
  expect(await button('Download PDF').isDisabled()).toBe(true);
  expect([await page.isVisible('#preview'), await page.isVisible('#chart')]).toEqual([false, false]);
  await expectAccessible();
  await press('Make that change');
  expect(await page.isVisible('#preview')).toBe(true);
  expect(await page.locator('#chart polyline').count()).toBe(4);
});

it('paints with five crayons at most, and follows the odds as numbers change hands', async () => {
  const { page, press, box, radio, cell, select, settled, puzzle, expectAccessible } = await openStudio();
  await press('heart');
  await box('In colour').click();
  await settled();
  const used = await page.locator('#crayons .used').count();
  for (const [i, name] of ['Green', 'Blue', 'Violet', 'Brown'].slice(0, 5 - used).entries()) {
    await radio(name).check();
    await cell(12, i + 1).click();
  }
  await radio('Grey').click();
  expect(await page.textContent('#message-text')).toMatch(/at most five/);
  await radio('4').check();
  await box('Upright numbers').check();
  await select('Chance to win').selectOption('60');
  const dealt = await puzzle();
  expect(dealt).toMatchObject({ upright: true, aimedOdds: 60 });
  expect(dealt.colours[11]).toMatch(/^GB/);

  await radio('Owners').check();
  await settled();
  const others = page.locator('#owned button:not(.side-B)');
  while (await others.count()) await others.first().dispatchEvent('click');
  await expectAccessible();
  const given = await puzzle();
  const sides = given.numbers.flatMap((line, row) => line.flatMap((n, i) => (n && n < 30 ? given.facing[row][i] : [])));
  expect([[...new Set(sides)], given.numbers, given.turns]).toEqual([['B'], dealt.numbers, dealt.turns]);
  expect(given.odds[4]).toBeLessThan(dealt.odds[4] - 0.2);
  const shown = Number.parseInt(await page.locator('#odds-table td').last().textContent(), 10);
  expect(Math.abs(shown - 100 * given.odds[4])).toBeLessThanOrEqual(1);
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
  await tabTo('#settings [value=normal]');
  await keys('ArrowRight');
  await tabTo('#settings select[title]');
  await keys('End');
  await tabTo('[placeholder="Mystery Picture"]');
  await page.keyboard.type('By keys');
  await tabTo('#save-sheet');
  const { bytes } = await saving(() => keys('Enter'));
  expect(await maskInPdf(bytes)).toEqual(drawn);
  expect((await readPdf(bytes)).pages[0].text).toMatch(/(?=.*By keys)(?=.*Hard)/);
});

it('fits one screen when wide, and needs no sideways scrolling when narrow', async () => {
  // Advice may need scrolling, and whether there is any can depend on the seed.
  const { page, upload } = await openStudio({ stored: { 'dicepress.game': '{"seed": "pqs2p7"}' } });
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
});
