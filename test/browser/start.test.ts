// The first screen and its choices.
import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { startStudio } from '../../src/studio/server.js';
import { pasteCommand } from '../studio/helpers.js';
import { projectPath } from '../support/cli.js';
import { isSamePdf, openStudio, textOf } from './studio-page.js';

it('gives a young child a sheet in two clicks, as the command line does, and a new one next time', async () => {
  const { follow, download, command, reload, expectAccessible } = await openStudio({ screen: '' });
  await expectAccessible();
  await follow('A first sheet for a young child');
  const [pdf, line] = [await download('Download PDF'), await command()];
  expect(line).toMatch(/^npx dicepress paint .*--difficulty junior/);
  expect(await isSamePdf((await pasteCommand(line)).read(`out/${pdf.name}`), pdf.bytes)).toBe(true);
  await expectAccessible();
  await reload();
  expect(await command()).toBe(line);
  await follow('Start');
  await follow('A first sheet for a young child');
  expect(await command()).not.toBe(line);
});

it('prints cards and the rules alone, at full size, and speaks the language of the sheet', async () => {
  const { page, follow, download, press, select, settled } = await openStudio({ screen: '' });
  await follow('Sums of Ten cards');
  expect(await textOf(await download('Download PDF'))).toEqual([expect.stringContaining('Sums of Ten')]);
  await follow('Start');
  await follow('The rules');
  const pages = await textOf(await download('Download PDF'));
  await page.evaluate(() => Object.assign(window, { print: () => Object.assign(window, { printed: true }) }));
  await press('Print');
  expect(await page.evaluate('printed')).toBe(true);
  const printed = `${await page.pdf({ preferCSSPageSize: true })}`.matchAll(/MediaBox \[0 0 ([\d.]+) ([\d.]+)/g);
  const millimetres = [...printed].map((sides) => sides.slice(1).map((points) => Math.round((points * 25.4) / 72)));
  expect(millimetres).toEqual(pages.map(() => [210, 297]));

  await select('Language').selectOption('de');
  await settled();
  expect(await page.getByRole('heading', { level: 2 }).textContent()).toBe('Die Spielregeln');
  expect(await page.getAttribute('html', 'lang')).toBe('de');
  expect((await textOf(await download('PDF laden')))[0]).toContain('Malen nach Zahlen');
});

it('takes my picture to a sheet, and on to the workbench, when it is served', async () => {
  const { url, close } = await startStudio(0);
  onTestFinished(close);
  const { page, upload, press, command, puzzle, download } = await openStudio({ url, screen: 'my-picture' });
  await upload('cat.png', readFileSync(projectPath('images/examples/cat.png')));
  const [pdf, line] = [await download('Download PDF'), await command()];
  await press('Edit squares');
  await page.locator('#grid').waitFor();
  expect(await command()).toBe(line);
  expect((await download('Download PDF')).name).toBe(pdf.name);
  expect(await puzzle()).toMatchObject({ answer: 'cat', patches: expect.any(Array), colours: expect.any(Array) });
});

it('shows the tiles of a banner, and names the sheets of a pasted class', async () => {
  const { page, field, settled, follow, download, expectAccessible } = await openStudio({ screen: 'mural' });
  await field('Name').fill('ANTONIA');
  await expectAccessible();
  expect(await page.locator('.wall b').allTextContents()).toEqual(['A1', 'A2', 'A3', 'A4', 'A5', 'A6', 'A7']);
  expect((await textOf(await download('Download PDF'))).join()).toMatch(/A1.*A7/);

  await follow('Start');
  await follow('A set for my class');
  await field('Class list').fill('Name\tTable\nZoë\t1\n<b>Ben\t1\nCleo\t2');
  await settled();
  const sheets = await textOf(await download('Download PDF'));
  expect(sheets).toEqual([expect.stringMatching(/(?=.*Zoë)(?=.*<b>Ben)/), expect.stringContaining('Cleo')]);
  expect((await textOf(await download('Answers'))).join()).toContain('Cleo');
});
