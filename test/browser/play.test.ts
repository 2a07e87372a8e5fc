// Games on screen, played from what the page shows.
import { expect, it } from 'vitest';
import { notePuzzle } from '../support/puzzles.js';
import { openStudio } from './studio-page.js';

const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } };

const said = (page) => page.locator('#play .bubble').textContent();
const die = (page, place) => page.locator('#play .dice button').nth(place);
const patch = (page, number) => page.locator(`#play-board [aria-label^="${number}. "]`).first();

/** The dice that the page will roll, in order. */
const loadDice = (page, faces) =>
  page.evaluate((left) => {
    const { random } = Math;
    Math.random = () => (left.length ? (left.shift() - 0.5) / 6 : random());
  }, faces);

it('teaches each rule in a first game, by touch, with all of it in sight on a phone', async () => {
  const { page, button, expectAccessible } = await openStudio({ ...PHONE, screen: '' });
  await button('Learn the game in two minutes').tap();
  const lessons = [];
  while (await page.isVisible('#play .bubble')) {
    lessons.push(await said(page));
    if (lessons.length === 3) await expectAccessible();
    if (/Pick any dice/.test(lessons.at(-1))) await die(page, 1).tap();
    await page.locator('#play .pointed').first().tap();
    expect(lessons.length).toBeLessThan(40);
    expect(await page.$eval('#play', (all) => [all.scrollWidth, all.scrollHeight])).toEqual([360, 640]);
  }
  expect(lessons.join('\n')).toMatch(
    /under 30.*die shows 5.*row 3 \+ column 2.*Player 2, your turn.*6 \+ 4 = 10.*used once.*Re-roll.*Helping costs/s,
  );
  // Four rolls and one helping hand leave two of seven turns, and one of two re-rolls is open.
  expect(await page.textContent('#play .ending')).toMatch(/in time.*turns 2 × 2 \+ open re-rolls 1 \+ 5 = 10 points/);
  expect(await page.textContent('#play')).not.toMatch(/heart/i);
  await page.locator('#play .guess').tap();
  expect(await page.textContent('#play .guess')).toBe('A heart');
  await expectAccessible();
  await button('Make a real sheet').tap();
  await page.locator('#surprise').waitFor();
});

it('says why a move is wrong, charges for help, and goes on after it was closed', async () => {
  const { page, upload, press, radio, expectAccessible } = await openStudio();
  const puzzle = notePuzzle();
  await upload('note.json', JSON.stringify(puzzle));
  const squares = puzzle.numbers.flatMap((line, row) => line.map((number, i) => [number, puzzle.facing[row][i]]));
  const [decoy] = squares.find(([number]) => number > 30);
  await press('Try it on screen');
  await radio('4').check();
  await press('Play');
  await loadDice(page, [2, 4, 5, 5, 6]);
  const tap = async (target) => {
    await target.click();
    return said(page);
  };
  expect(await tap(patch(page, 14))).toBe('Roll the dice first.');
  await press('Roll');
  expect(await tap(patch(page, decoy))).toMatch(`${decoy} is over 30`);
  expect(await tap(patch(page, 14))).toBe('First pick the dice that make 14.');
  await press('Re-roll');
  expect(await said(page)).toMatch(/^First pick the dice that you want/);
  for (const place of [1, 2]) await die(page, place).click();
  expect(await tap(patch(page, 14))).toBe('4 + 5 makes 9, not 14.');
  await die(page, 3).click();
  const others = page.locator('#play-board [aria-label^="14. "]:not([aria-label$="Player 1"])').first();
  expect(await tap(others)).toMatch(/^You helped Player \d, which costs one more turn/);
  expect(await page.textContent('#play .turns')).toMatch(/^Turn 2 of/);
  // The published example: these dice cannot paint both.
  expect(await tap(patch(page, 9))).toMatch(/cannot paint 14 and 9/);
  await expectAccessible();
  await page.setViewportSize(PHONE.viewport);
  expect(await page.$eval('#play', (all) => [all.scrollWidth, all.scrollHeight])).toEqual([360, 640]);

  await press('Undo');
  expect(await page.textContent('#play .turns')).toMatch(/^Turn 1 of/);
  await die(page, 4).click();
  await loadDice(page, [1]);
  await press('Re-roll');
  await page.keyboard.press('Escape');
  await press('Try it on screen');
  expect(await said(page)).toMatch(/^Rolled 2, 4, 5, 5, 1\./);
  expect(await page.textContent('#play .rerolls')).toBe(`${puzzle.rerolls - 1} re-rolls`);
});

it('warns before it uncovers a surprise, and plays a junior’s other picture to its end by keyboard', async () => {
  const { page, press, radio, download, expectAccessible } = await openStudio({ screen: 'young-child' });
  const onPaper = (await download('Download PDF')).name;
  await press('Try it on screen');
  expect(await page.textContent('#play')).toMatch(/no surprise on paper/);
  expect(await page.isVisible('#play-board')).toBe(false);
  await expectAccessible();
  await radio('1').check();
  await press('Play another picture');
  expect(await page.locator('#play .dice button').count()).toBe(3);
  expect(await page.locator('#play-board b').count()).toBe(0);
  const { keyboard } = page;
  await keyboard.press('Enter');
  await page.locator('#play-board [tabindex="0"]').focus();
  await keyboard.press('ArrowRight');
  expect(await page.evaluate(() => document.activeElement === document.querySelectorAll('#play-board button')[1])).toBe(
    true,
  );
  const enter = (selector) => page.locator(selector).press('Enter');
  while (await page.isVisible('#play .bubble')) {
    await enter('#play .buttons :last-child');
    const places = await page.$$eval('#play .dice .pointed', (dice) => dice.map((each) => each.ariaKeyShortcuts));
    const [, terms, sum] = /([\d +]+) = (\d+)/.exec(await said(page)) ?? [];
    if (terms) expect(terms.split('+').reduce((all, face) => all + Number(face), 0)).toBe(Number(sum));
    for (const place of places) await keyboard.press(place);
    await enter(places.length ? '#play-board .pointed' : '#play .buttons :first-child');
  }
  expect(await page.textContent('#play .ending')).toMatch(/^Finished(?!.*points)/);
  expect(await page.locator('#play h3').evaluate((heading) => heading === document.activeElement)).toBe(true);
  await keyboard.press('Escape');
  expect((await download('Download PDF')).name).toBe(onPaper);
});
