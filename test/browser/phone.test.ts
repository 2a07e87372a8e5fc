import { expect, it } from 'vitest';
import { middleOf, openStudio, paintedIn } from './studio-page.js';

const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 700 } };

/** The squares of the grids are left out: twelve of them share the width. */
const misfits = (page) =>
  page.$$eval('html, dialog[open], a, button:not(#owned *), input, select, textarea, summary', (parts) =>
    parts.flatMap((part) => {
      if (!part.checkVisibility({ visibilityProperty: true })) return [];
      if (part.matches('html, dialog')) return part.scrollWidth > Math.min(part.clientWidth, 360) ? part.tagName : [];
      const { width, height } = (part.matches('.check *, .drop *') ? part.parentElement : part).getBoundingClientRect();
      return Math.min(width, height) < 44 ? part.outerHTML.slice(0, 80) : [];
    }),
  );

const isInSight = (locator) =>
  locator.evaluate((part) => {
    const { top, bottom, height } = part.getBoundingClientRect();
    return height > 0 && top >= 0 && bottom <= innerHeight;
  });

it('shows the result of a choice at once, with controls that a finger can hit', async () => {
  const { page, follow, press, box, select, settled, expectAccessible } = await openStudio({ ...PHONE, screen: '' });
  expect(await misfits(page)).toEqual([]);
  await follow('A surprise sheet');
  expect(await isInSight(page.locator('#surprise .desk img'))).toBe(true);
  expect(await isInSight(page.locator('#surprise .print'))).toBe(true);
  expect(await misfits(page)).toEqual([]);
  await follow('Workbench');
  await press('owl');
  await expect.poll(() => isInSight(page.locator('#grid'))).toBe(true);
  expect(await isInSight(page.locator('#dock-page'))).toBe(true);
  await box('In colour').click();
  await press('Add to pack');
  await select('Language').selectOption('de');
  await expectAccessible();
  expect(await misfits(page)).toEqual([]);
  await page.click('#open-pack');
  await settled();
  expect(await misfits(page)).toEqual([]);
});

it('paints with a tap or a sideways stroke, and scrolls past the grid', async () => {
  const { page, press, cell, mask } = await openStudio(PHONE);
  await press('Start blank');
  const touch = await page.context().newCDPSession(page);
  const swipe = async (...cells) => {
    const points = await Promise.all(cells.map((each) => middleOf(cell(...each))));
    for (const [i, point] of points.entries()) {
      await touch.send('Input.dispatchTouchEvent', { type: i ? 'touchMove' : 'touchStart', touchPoints: [point] });
    }
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
  const painted = ['2,2', '2,3', '2,4', '3,4', '4,4', '9,12'];
  await cell(9, 12).tap();
  await swipe([2, 2], [2, 3], [2, 4], [4, 4]);
  await expect.poll(async () => paintedIn(await mask())).toEqual(painted);
  const before = await page.evaluate('scrollY');
  await swipe([9, 6], [8, 6], [6, 6], [3, 6]);
  await expect.poll(() => page.evaluate('scrollY')).toBeGreaterThan(before);
  expect(paintedIn(await mask())).toEqual(painted);
});
