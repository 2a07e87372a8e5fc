// What the page keeps and forgets, and the faults that only its views can have.
import { expect, it } from 'vitest';
import { NOTE_MASK } from '../support/puzzles.js';
import { openStudio, SHAPES, textOf } from './studio-page.js';

const ROSTER = 'Name,Table\nZephyrine,1\nBartholomew,1\nCleo,2';

const storedIn = (page) => page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));

async function drop({ page, settled }, name, text) {
  await page.evaluate(
    ([fileName, content]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], fileName));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    [name, `${text}`],
  );
  await settled();
}

it('gives the answer to a surprise that another tab printed, after other surprises, and spoils nothing', async () => {
  const first = await openStudio({ screen: 'surprise' });
  const second = await first.openTab();
  await second.follow('Printed');
  const [sheet, answer] = [await first.download('Download PDF'), await first.download('Answers')];
  await first.press('Another surprise');
  expect((await first.download('Download PDF')).name).not.toBe(sheet.name);
  await first.page.close();

  await expect.poll(() => second.page.locator('#printed li').count()).toBe(2);
  await second.reload();
  await second.page.getByRole('button', { name: /-(\w+)\.pdf/.exec(sheet.name)[1] }).click();
  expect((await second.download('Answers')).bytes.equals(answer.bytes)).toBe(true);
  expect((await second.download('Download PDF')).bytes.equals(sheet.bytes)).toBe(true);
  const secret = JSON.parse(`${(await second.download('Save as a file')).bytes}`).answer;
  expect(await second.page.innerText('#printed .rows')).not.toMatch(new RegExp(`\\b${secret}\\b`, 'i'));
  await second.expectAccessible();
  await second.press('Remove');
  expect(await second.page.locator('#printed li').count()).toBe(1);
  await second.press('Put back');
  expect(await second.page.locator('#printed li').count()).toBe(2);
});

it('prints one sheet of a class again, and keeps no name unless asked', async () => {
  const { page, field, box, select, download, follow, reload, settled } = await openStudio({ screen: 'class' });
  await field('Class list').fill(ROSTER);
  await settled();
  const pages = await textOf(await download('Download PDF'));
  await follow('Printed');
  await select('Which sheets').selectOption('2');
  // A loose sheet has no page number.
  expect(await textOf(await download('Download PDF'))).toEqual([pages[1].replace(/ 2$/, '')]);
  expect(pages[1]).toContain('Cleo');
  await reload();
  expect(`${await textOf(await download('Download PDF'))} ${await storedIn(page)}`).not.toMatch(/Zephyrine|Cleo/);

  await follow('Start');
  await follow('A set for my class');
  await field('Class list').fill(ROSTER);
  await box('Keep the names on this computer').check();
  await reload();
  expect(await field('Class list').inputValue()).toBe(ROSTER);
});

it('shows what is kept, and forgets it in every tab, images included', async () => {
  const first = await openStudio();
  await first.upload('our-dog.svg', SHAPES);
  await first.field('Title').fill('For Zephyrine');
  await first.download('Download PDF');
  const second = await first.openTab();
  await second.follow('Printed');
  await second.page.getByText('our-dog.svg').waitFor();
  await second.press('Forget everything');
  await second.expectAccessible();
  await Promise.all([
    ...[first, second].map(({ page }) => page.waitForEvent('load')),
    second.button('Forget everything').click(),
  ]);
  for (const { page, settled } of [first, second]) {
    await settled();
    expect(await storedIn(page)).not.toMatch(/Zephyrine|dog|printed/);
  }
  await second.reload();
  expect(await second.page.locator('#kept dd').allTextContents()).toEqual(Array(5).fill('None'));
  expect(await first.field('Title').inputValue()).toBe('');
});

it('asks who is playing, and gives each their own level on every choice', async () => {
  const { page, box, radio, follow, command, expectAccessible } = await openStudio({ screen: 'home' });
  const levelOf = (player, name) => page.getByRole('group', { name: `Player ${player}` }).getByRole('radio', { name });
  await box('A level for each player').check();
  await radio('3').check();
  await levelOf(1, 'Junior').check();
  await levelOf(2, 'Hard').check();
  expect(await page.locator('#who [type=radio]:checked').count()).toBe(4);
  expect(await page.innerText('main')).not.toMatch(/seat/i);
  await expectAccessible();
  await follow('A surprise sheet');
  expect(await command()).toContain("--seats 'junior,hard,normal'");
  await radio('2').check();
  await follow('Start');
  await follow('A first sheet for a young child');
  expect(await command()).toContain('--difficulty junior --players 2');
});

it('shows only the settings that the sheet uses, and keeps them through a visit to Junior', async () => {
  const { page, radio, select, command, box } = await openStudio();
  await page.getByText('More options').click();
  await radio('Hard').check();
  await select('Re-rolls').selectOption('2');
  await box('Upright numbers').check();
  const before = await command();
  await radio('Junior').check();
  expect(await select('Largest number').inputValue()).toBe('');
  await radio('Hard').check();
  expect(await command()).toBe(before);
});

it('keeps a mural’s typed answer while a name is on show', async () => {
  const { radio, field, upload, command } = await openStudio({ screen: 'mural' });
  await radio('A picture').check();
  await upload('note.txt', NOTE_MASK);
  await field('Answer').fill('Hund');
  await radio('A name').check();
  expect(await command()).toContain('--answer MAYA');
  await radio('A picture').check();
  expect(await command()).toContain('--answer Hund');
});

it('drops an error once a good file comes, and gives the pack what is dropped on it', async () => {
  const tab = await openStudio();
  const { page, press, download, mask } = tab;
  const puzzle = await download('Download the puzzle');
  await press('owl');
  const owl = await mask();
  await press('Pack 0');
  await drop(tab, 'broken.json', '{"cut');
  expect(await page.textContent('#message-text')).toMatch(/^broken.json/);
  await drop(tab, puzzle.name, puzzle.bytes);
  await page.locator('#pack-list b', { hasText: 'cat' }).waitFor();
  expect([await page.getAttribute('#message', 'class'), await mask()]).toEqual(['news', owl]);
});

it('takes a name or a picture along where its advice points', async () => {
  const { page, field, press, upload, command, follow, settled } = await openStudio();
  await field('Type a letter or number').fill('Nina');
  await press('Make it a banner');
  expect(await command()).toContain('mural text:Nina');
  await follow('Workbench');
  await upload('wide.txt', `${'##....##'.repeat(3)}\n`.repeat(12));
  await press('Make it a mural');
  await page.locator('#mural .wall').waitFor();
  await settled();
  expect(await page.locator('.wall b').allTextContents()).toEqual(['A1', 'A2']);
});

it('cuts off no German word on a small phone', async () => {
  const phone = { viewport: { width: 320, height: 568 }, isMobile: true, hasTouch: true, locale: 'de-DE' };
  const { page, settled, download } = await openStudio({ screen: 'surprise', ...phone });
  const cutOff = () =>
    page.$$eval(':is(html, label, button, a, h2, summary, b, .tile span, select):not(#language)', (parts) => {
      const canvas = document.createElement('canvas').getContext('2d');
      const needed = (part) => {
        if (!part.matches('select')) return part.scrollWidth;
        canvas.font = getComputedStyle(part).font;
        // With its padding and its arrow.
        return Math.max(...[...part.options].map(({ text }) => canvas.measureText(text).width)) + 24;
      };
      const shown = parts.filter((part) => part.checkVisibility() && part.clientWidth > 1);
      return shown.filter((part) => needed(part) > part.clientWidth + 1).map((part) => part.textContent.slice(0, 40));
    });
  await download('PDF laden');
  const screens = [
    'home',
    'surprise',
    'my-picture',
    'mural',
    'sums-of-ten',
    'booklet',
    'class',
    'printed',
    'workbench',
  ];
  for (const screen of screens) {
    await page.evaluate((hash) => Object.assign(location, { hash }), screen);
    await page.locator(`#${screen}`).waitFor();
    await page.$$eval('main details', (all) => all.map((each) => each.setAttribute('open', '')));
    await settled();
    expect.soft(await cutOff(), screen).toEqual([]);
  }
  await page.click('#open-pack');
  await settled();
  expect(await cutOff()).toEqual([]);
  expect(`${await page.locator('#pack, nav').allInnerTexts()}`).not.toMatch(/Heft/);
});
