import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { fixture } from '../support/cli.js';
import { openStudio, SHAPES, textOf } from './studio-page.js';

it('keeps the source, the drawing, the settings and the pack over a reload', async () => {
  const { page, upload, cell, field, select, press, reload, mask, command, download } = await openStudio();
  await upload('shapes.svg', SHAPES);
  await cell(1, 1).click();
  await page.getByRole('radio', { name: '2', exact: true }).check();
  await field('Title').fill('Kept');
  await select('Template').selectOption('colourful');
  await press('Add to pack');
  await page.getByText('now holds 1 puzzle').waitFor();
  const seen = async () => ({
    mask: await mask(),
    command: await command(),
    title: await field('Title').inputValue(),
    source: await page.getAttribute('#underlay', 'href'),
    pack: await page.textContent('#pack-count'),
    pdf: (await download('Download PDF')).bytes.toString('base64'),
  });
  const before = await seen();
  expect(before.command).toMatch(/--players 2 .*--title Kept .*--template colourful/);
  await reload();
  expect(await seen()).toEqual(before);
});

it('loses nothing to a second tab', async () => {
  const older = await openStudio();
  await older.cell(1, 12).click();
  const newer = await older.openTab();
  await newer.press('owl');
  await newer.cell(12, 1).click();
  await newer.press('Add to pack');
  await newer.press('Pack 1');
  await newer.field('Title of the pack').fill('Rainy days');
  await newer.page.getByLabel('Sums of Ten scorecards').fill('5');
  await older.cell(2, 12).click();
  await older.press('Add to pack');
  const drawings = [await older.mask(), await newer.mask()];
  expect(drawings[0]).not.toEqual(drawings[1]);

  await older.press('Pack 2');
  await expect.poll(() => newer.page.textContent('#pack-count')).toBe('2');
  const [one, other] = [await older.download('Download PDF'), await newer.download('Download PDF')];
  expect([one.name, one.bytes.equals(other.bytes)]).toEqual([other.name, true]);
  expect(await older.command('#pack')).toMatch(/--title 'Rainy days' --tens 5/);
  for (const tab of [older, newer]) await tab.reload();
  expect([await older.mask(), await newer.mask()]).toEqual(drawings);

  // The drawing of a tab that is closed is on the shelf.
  await newer.page.close();
  await older.page.locator('#drawings button').nth(1).click();
  expect(await older.mask()).toEqual(drawings[1]);
});

it('opens the work that the first release stored, with its answers in the language of the day', async () => {
  const stored = JSON.parse(readFileSync(fixture('v1/studio-storage.json'), 'utf8'));
  const { page, mask, command, press, select, download } = await openStudio({ stored });
  expect(await mask()).toEqual(JSON.parse(stored['dicepress.mask']));
  expect(await command()).toMatch(
    /txt --difficulty easy --players 2 --turns 24 --seed xf647d --title 'For Mia' --answer 'a tent' --paper letter --template colourful/,
  );
  expect(await page.isVisible('#underlay')).toBe(true);
  const collected = JSON.parse(stored['dicepress.pack']).map(({ saved }) => JSON.parse(saved.text));
  await press(`Pack ${collected.length}`);
  expect(await command('#pack')).toContain("--title 'Rainy days' --tens 3 --challenges 1 --order level --seed 75rb2v");
  const lines = `${(await download('Puzzles')).bytes}`.trim().split('\n');
  expect(new Set(lines.map((line) => JSON.parse(line)))).toEqual(new Set(collected));
  await press('Close');
  await select('Language').selectOption('de');
  await page.click('#open-pack');
  expect((await textOf(await download('PDF laden'))).join()).toMatch(/Eule/i);
});

it('keeps the bounds of a saved puzzle when its picture is changed', async () => {
  const { page, select, download, upload, cell, puzzle } = await openStudio();
  await page.getByText('More options').click();
  await select('Largest number').selectOption('10');
  await select('Most turns').selectOption('20');
  const saved = await download('Download the puzzle');
  for (const name of ['Largest number', 'Most turns']) await select(name).selectOption('');
  await upload(saved.name, saved.bytes);
  await cell(1, 12).click();
  const { numbers, turns } = await puzzle();
  expect(numbers).not.toEqual(JSON.parse(`${saved.bytes}`).numbers);
  expect(Math.max(...numbers.flat().filter((number) => number < 30))).toBeLessThanOrEqual(10);
  expect(Math.max(...Object.values(turns))).toBeLessThanOrEqual(20);
  expect(await select('Most turns').inputValue()).toBe('20');
});

it('starts with what is left of damaged storage', async () => {
  const { page, cell, reload, mask, command, press } = await openStudio();
  await cell(1, 12).click();
  const drawn = await mask();
  const keys = await page.evaluate(() => Object.keys(localStorage));
  expect(keys).toContain('dicepress.mask');
  const store = (entries) =>
    page.evaluate((values) => {
      sessionStorage.clear();
      Object.assign(localStorage, values);
    }, entries);
  for (const junk of ['{"cut', 'null', '[7]', '{"kind": "upload"}']) {
    await store(Object.fromEntries(keys.filter((key) => key !== 'dicepress.mask').map((key) => [key, junk])));
    await reload();
    expect(await mask()).toEqual(drawn);
    expect(await command()).toContain('dicepress paint mask-');
  }
  await store({
    'dicepress.mask': '["#"]',
    'dicepress.game': '{"difficulty": "brutal", "turns": 999, "players": 3, "seed": "x"}',
    'dicepress.page': '{"paper": "a5", "template": "gone.json", "lang": "tlh"}',
  });
  await reload();
  await press('owl');
  expect(await command()).toMatch(/owl --difficulty normal --players 3 --seed x --answer owl --paper a5 --lang en$/);
});

it('shows what is wrong with an upload, as text, and loses nothing', async () => {
  const { page, cell, upload, mask, command, press, download, expectAccessible } = await openStudio();
  await cell(1, 12).click();
  const [drawn, line] = [await mask(), await command()];
  const broken = [
    ['<img src=x>.png', Buffer.from('89504e470d0a1a0a0000', 'hex'), 'damaged'],
    ['empty.jpg', '', 'empty'],
    ['puzzle.json', '{"format": "dicepress-puzzle"}', 'missing'],
  ];
  for (const [name, content, cause] of broken) {
    await upload(name, content);
    expect(await page.textContent('#message-text')).toMatch(new RegExp(`^${name}: .*${cause}`));
    expect([await mask(), await command()]).toEqual([drawn, line]);
  }
  await expectAccessible();
  await press('Dismiss');
  expect(await page.isVisible('#message-text')).toBe(false);
  expect(`${(await download('Download PDF')).bytes.subarray(0, 5)}`).toBe('%PDF-');
});

/** Holds back the worker's next reply to `call`, as if it had arrived just too late to be called off. */
async function holdNextReply(page, call) {
  await page.evaluate((held) => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, ...rest) {
      if (message.argumentList?.[0]?.value === held) {
        Worker.prototype.postMessage = postMessage;
        const hold = (event) => {
          if (event.data.id !== message.id || !event.isTrusted) return;
          event.stopImmediatePropagation();
          Object.assign(window, { release: () => this.dispatchEvent(new MessageEvent('message', event)) });
        };
        this.addEventListener('message', hold, { capture: true });
      }
      postMessage.call(this, message, ...rest);
    };
  }, call);
  return {
    arrived: () => expect.poll(() => page.evaluate(() => 'release' in window)).toBe(true),
    release: () => page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 0, window.release()))),
  };
}

it('lets no slow sheet replace a newer one', async () => {
  const { page, command } = await openStudio();
  const slow = await holdNextReply(page, 'preview');
  await page.getByRole('radio', { name: 'Easy' }).check();
  await slow.arrived();
  await page.getByRole('radio', { name: 'Hard' }).check();
  expect(await command()).toContain('--difficulty hard');
  const preview = await page.getAttribute('#preview', 'src');
  await slow.release();
  expect(await command()).toContain('--difficulty hard');
  expect(await page.getAttribute('#preview', 'src')).toBe(preview);
});

it('lets no slow picture replace a newer one', async () => {
  const { page, button, press, mask } = await openStudio();
  const slow = await holdNextReply(page, 'drawBuiltIn');
  await button('owl').click();
  await slow.arrived();
  await press('Start blank');
  await slow.release();
  expect((await mask()).join('')).not.toContain('#');
});
