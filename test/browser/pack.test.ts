import { expect, it } from 'vitest';
import { pasteCommand } from '../studio/helpers.js';
import { isSamePdf, openStudio, textOf } from './studio-page.js';

const namesIn = (page) => page.locator('#pack-list li:not(.gone) b').allTextContents();

it('removes, puts back, reorders and retitles puzzles, and binds them as the command line does', async () => {
  const { page, press, upload, field, download, command, expectAccessible } = await openStudio();
  for (const name of ['owl', 'fish', 'duck']) {
    await press(name);
    await press('Add to pack');
  }
  await press('Pack 3');
  const act = (verb, row) => page.locator('#pack-list li').nth(row).getByRole('button', { name: verb });
  const [first, second, third] = await namesIn(page);
  await act('Remove', 0).dblclick();
  expect(await namesIn(page)).toEqual([second, third]);
  await act('Put back', 0).click();
  await act('Move down', 0).dblclick();
  expect(await namesIn(page)).toEqual([second, first, third]);
  await page.locator('#pack-list b').nth(2).dragTo(page.locator('#pack-list b').first());
  expect(await namesIn(page)).toEqual([third, second, first]);

  await act('Open', 1).click();
  await field('Title').fill('For Mia');
  await field('Answer').fill('<img src=x> & co');
  await press('Add to pack');
  await press('Pack 3');
  expect(await namesIn(page)).toEqual([third, '<img src=x> & co', first]);
  await field('Title of the pack').fill('Rainy days');
  await page.getByLabel('Sums of Ten challenges').fill('1');
  const seed = await field('Seed').inputValue();
  await press('New cards');
  expect(await field('Seed').inputValue()).not.toBe(seed);
  await expectAccessible();
  const [pdf, puzzles] = [await download('Download PDF'), await download('Puzzles')];
  expect((await textOf(pdf)).join()).toMatch(new RegExp(`Rainy days.*For Mia.*${third}.*& co.*${first}`, 'i'));
  const space = await pasteCommand(await command('#pack'), { [puzzles.name]: puzzles.bytes });
  expect(await isSamePdf(space.read(`out/${pdf.name}`), pdf.bytes)).toBe(true);

  for (const row of [0, 1, 2]) await act('Remove', row).click();
  await press('Close');
  await upload(puzzles.name, puzzles.bytes);
  await press('Pack 3');
  expect((await download('Download PDF')).bytes.equals(pdf.bytes)).toBe(true);
});
