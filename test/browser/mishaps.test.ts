import { expect, it } from 'vitest';
import { FORM, openStudio, SHAPES } from './studio-page.js';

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
    pack: await page.textContent('#pack-list'),
    pdf: (await download('Download PDF')).bytes.toString('base64'),
  });
  const before = await seen();
  expect(before.command).toMatch(/--players 2 .*--title Kept .*--template colourful/);
  await reload();
  expect(await seen()).toEqual(before);
});

it('shares the pack between tabs, and keeps the drawing of the last one used', async () => {
  const { page, press, cell, command, reload } = await openStudio();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByRole('button', { name: 'owl', exact: true }).click();
  await other.getByText('paint owl').waitFor();
  await other.getByRole('button', { name: 'Add to pack' }).click();
  await expect.poll(() => page.textContent('#pack-count')).toBe('1');
  await press('Add to pack');
  await expect.poll(() => other.locator('#pack-list b').allTextContents()).toEqual(['owl', 'cat']);
  await cell(1, 12).click();
  await reload();
  expect(await command()).toContain('--answer cat');
});

it('starts with what is left of damaged storage', async () => {
  const { page, cell, reload, mask, command, press } = await openStudio();
  await cell(1, 12).click();
  const drawn = await mask();
  const keys = await page.evaluate(() => Object.keys(localStorage));
  expect(keys).toContain('dicepress.mask');
  const store = (entries) => page.evaluate((values) => void Object.assign(localStorage, values), entries);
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
    [
      '<img src=x>.png',
      Buffer.from('89504e470d0a1a0a0000', 'hex'),
      FORM === 'served' ? 'damaged' : 'save the picture as PNG',
    ],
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

/** Holds back the next reply from `route`, as if it had arrived just too late to be called off. */
async function holdNextReply(page, route) {
  await page.evaluate((held) => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, ...rest) {
      if (message.route === held) {
        Worker.prototype.postMessage = postMessage;
        const hear = this.onmessage;
        this.onmessage = (event) => {
          if (event.data.kind !== 'reply' || event.data.id !== message.id) hear(event);
          else Object.assign(window, { release: () => hear(event) });
        };
      }
      postMessage.call(this, message, ...rest);
    };
    const real = window.fetch;
    window.fetch = async (url, init) => {
      if (url !== `/api/${held}`) return real(url, init);
      window.fetch = real;
      const reply = await (await real(url, { ...init, signal: undefined })).json();
      await new Promise((resolve) => Object.assign(window, { release: resolve }));
      return { headers: new Headers(), json: async () => reply };
    };
  }, route);
  return {
    arrived: () => expect.poll(() => page.evaluate(() => 'release' in window)).toBe(true),
    release: () => page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 0, window.release()))),
  };
}

it('lets no slow sheet replace a newer one', async () => {
  const { page, command } = await openStudio();
  const slow = await holdNextReply(page, 'sheet');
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
  const slow = await holdNextReply(page, 'picture');
  await button('owl').click();
  await slow.arrived();
  await press('Start blank');
  await slow.release();
  expect((await mask()).join('')).not.toContain('#');
});
