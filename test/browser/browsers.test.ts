// Safari's engine, the browser's own Print command, and browsers that cannot run the studio.
import { expect, it, onTestFinished } from 'vitest';
import { fixture, projectPath } from '../support/cli.js';
import { expectSameInk } from './ink.js';
import { launchChromium, STUDIO } from './launch.mjs';
import { openStudio } from './studio-page.js';
import { launchWebKit } from './webkit.mjs';

it('opens pictures in WebKit, downloads a PDF, and prints that at full size', async () => {
  const webKit = await launchWebKit();
  onTestFinished(webKit.close);
  await webKit.open(`${STUDIO}#my-picture`);
  const pictures = [
    fixture('images/second-is-primary.heic'),
    ...['sailboat.svg', 'cat.png'].map((name) => projectPath(`images/examples/${name}`)),
  ];
  const shown = () => webKit.run(() => document.querySelector('code').textContent);
  await webKit.settled();
  await webKit.run(() => {
    const paper = document.querySelector('option[value=a4]').parentElement;
    Object.assign(paper, { value: 'a4' }).dispatchEvent(new Event('change'));
  });
  for (const [i, answer] of ['second is primary', 'sailboat', 'cat'].entries()) {
    await webKit.choose(pictures[i]);
    await expect.poll(shown).toMatch(new RegExp(`--answer '?${answer}`));
    await webKit.settled();
  }
  await webKit.press('Download PDF');
  const downloaded = await webKit.pdf(/^mystery-.*\.pdf$/);
  await webKit.printToFile();
  await expectSameInk(await webKit.pdf(/^output\.pdf$/), downloaded);
});

it('prints the pages on show at full size by the browser’s own command, and never the controls', async () => {
  const { page, download, select, settled } = await openStudio({ screen: 'rules' });
  const printed = () => page.pdf({ preferCSSPageSize: true });
  const both = await download('Download PDF');
  await expectSameInk(await printed(), both.bytes);
  await select('Game').selectOption('tens');
  await settled();
  const tens = await printed();
  await expectSameInk(tens, (await download('Download PDF')).bytes);

  await page.emulateMedia({ media: 'print' });
  const whileBusy = await page.evaluate(async () => {
    Object.assign(document.querySelector('main select'), { value: 'paint' }).dispatchEvent(new Event('change'));
    await new Promise((resume) => setTimeout(resume));
    const words = getComputedStyle(document.querySelector('#paper'), '::before').content;
    return [document.querySelector('main').checkVisibility(), words];
  });
  expect(whileBusy).toEqual([false, expect.stringContaining('print again')]);
});

it('tells a viewer without scripts, and a browser that is too old, what to do', async () => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const [viewer, old, recent] = await Promise.all(
    [{ javaScriptEnabled: false }, {}, {}].map((options) => browser.newPage(options)),
  );
  await old.addInitScript(() => delete window.OffscreenCanvas);
  for (const page of [viewer, old, recent]) await page.goto(STUDIO);
  expect(await viewer.innerText('body')).toMatch(
    /^dicepress makes .* runs no scripts\. Save the file.*\s+dicepress macht/,
  );
  expect(await viewer.innerText('body')).not.toContain('too old');
  expect(await old.innerText('body')).toMatch(/^This browser is too old .* Safari 16\.4/);
  expect(await old.evaluate(() => getComputedStyle(document.body, '::after').display)).toBe('none');
  expect(await recent.innerText('body')).not.toMatch(/too old|no scripts/);
});
