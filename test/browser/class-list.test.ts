import { expect, it } from 'vitest';
import { workbook } from '../support/workbook.js';
import { openStudio, textOf } from './studio-page.js';

it('asks about an unclear list, and prints only the columns and rows that are chosen', async () => {
  const { page, field, box, select, press, settled, download, expectAccessible } = await openStudio({
    screen: 'class',
  });
  await field('Class list').fill('Year 4\nLee, Ada, 7\nOkoro, Ben, 8\nRoux, Cal, 7');
  await expectAccessible();
  expect(await page.locator('main').textContent()).toContain('Choose what the columns of the list hold');
  await press('Ada Lee');
  expect(await box('Year 4').isChecked()).toBe(false);
  await box('Ben Okoro').uncheck();
  await settled();
  const sheets = await textOf(await download('Download PDF'));
  expect(sheets).toEqual([expect.stringContaining('Ada Lee'), expect.stringContaining('Cal Roux')]);
  expect(sheets.join()).not.toMatch(/Okoro|Table 7/);

  await select('Column 3').selectOption('table');
  await select('Column 1').selectOption('-');
  await settled();
  const [seated, ...others] = await textOf(await download('Download PDF'));
  expect(seated).toMatch(/(?=.*Ada)(?=.*Cal)/);
  expect([others.length, seated.includes('Roux')]).toEqual([0, false]);
});

it('opens a workbook, with no choice left over from the list before', async () => {
  const { field, press, upload, download } = await openStudio({ screen: 'class' });
  await field('Class list').fill('Lee, Ada\nOkoro, Ben');
  await press('Ada Lee');
  const rows = [
    ['Pupil ID', 'Name', 'Table'],
    [990298, 'Łukasz', 1],
    [159298, 'Zoë', 1],
  ];
  await upload('class.xlsx', workbook({ Class: rows }));
  const sheets = await textOf(await download('Download PDF'));
  expect(sheets).toEqual([expect.stringMatching(/(?=.*Łukasz)(?=.*Zoë)/)]);
  expect(sheets[0]).not.toContain('990298');
});

it('reads children side by side, and gives the others the same sheets when one is unticked', async () => {
  const { field, box, press, settled, download } = await openStudio({ screen: 'class' });
  await field('Class list').fill('Ada, Ben\nCal, Dot');
  await press('Separate children: Ada · Ben');
  const idsNow = async () =>
    (await textOf(await download('Download PDF'))).map((text) => /Sheet (\w{5})/.exec(text)[1]);
  const all = await idsNow();
  await box('Ben').uncheck();
  await settled();
  expect([all.length, await idsNow()]).toEqual([4, all.toSpliced(1, 1)]);
});
