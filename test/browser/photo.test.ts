// The view of a photo: what it became, its sizes, and strokes that steer its cut-out.
import { expect, test } from 'vitest';
import { grain, ground, jpeg, photographed } from '../picture/cut-out/drawing.js';
import { openStudio, textOf } from './studio-page.js';

const BALL = '<circle cx="250" cy="170" r="42" fill="#2858d8"/>';
const PET = photographed('<ellipse cx="110" cy="150" rx="62" ry="75"/>');
const PHOTO = await jpeg(ground('#3a6a3a') + PET + BALL + grain(0.5, 0.3), 85);
const BLUE = '#2b7fdb';

async function withPhoto(options = {}) {
  const studio = await openStudio({ screen: 'my-picture', ...options });
  await studio.upload('pet.jpg', PHOTO);
  const became = studio.page.locator('#photo .became');
  /** From one place to another, in the photo's pixels. */
  const stroke = async (...places) => {
    const pad = studio.page.locator('#stroke-pad');
    await pad.scrollIntoViewIfNeeded();
    const [box, side] = [await pad.boundingBox(), Number((await pad.getAttribute('viewBox')).split(' ')[2])];
    for (const [i, [x, y]] of places.entries()) {
      await studio.page.mouse.move(box.x + (x * box.width) / side, box.y + (y * box.width) / side, { steps: 3 });
      if (i === 0) await studio.page.mouse.down();
    }
    await studio.page.mouse.up();
    await studio.settled();
  };
  const crayons = () => became.locator('path').evaluateAll((paths) => paths.map((path) => path.getAttribute('fill')));
  return { ...studio, became, stroke, crayons };
}

test('strokes steer the cut-out, last through a reload and another size, and can be undone', async () => {
  const studio = await withPhoto();
  const first = await studio.became.innerHTML();
  await studio.stroke([240, 170], [260, 170]);
  await studio.radio('Not this').check();
  await studio.stroke([110, 110], [110, 190]);
  expect(await studio.crayons()).toContain(BLUE);
  const steered = await studio.became.innerHTML();
  expect(steered).not.toBe(first);

  await studio.reload();
  expect(await studio.became.innerHTML()).toBe(steered);
  await studio.page.getByRole('button', { name: /^4 sheets/ }).click();
  await studio.settled();
  expect(await studio.crayons()).toContain(BLUE);
  await studio.page.getByRole('button', { name: /^1 sheet/ }).click();
  await studio.settled();
  await studio.press('Undo');
  await studio.press('Undo');
  expect(await studio.became.innerHTML()).toBe(first);
});

test('each size says how long it takes, and a click makes its sheets', async () => {
  const studio = await withPhoto();
  const sizes = studio.page.locator('#photo .sizes button');
  expect(await sizes.allInnerTexts()).toEqual([
    expect.stringMatching(/^1 sheet\s+15–20 min/),
    expect.stringMatching(/^4 sheets\s+60–80 min/),
    expect.stringMatching(/^9 sheets\s+2–3 h/),
  ]);
  await studio.expectAccessible();
  await sizes.nth(1).click();
  await studio.settled();
  expect(await studio.became.locator('svg').getAttribute('viewBox')).toBe('0 0 24 24');
  expect((await textOf(await studio.download('Download PDF'))).join()).toMatch(/A1.*B2/s);
});

test('a photo loses its colour when that is unticked', async () => {
  const studio = await withPhoto();
  await studio.box('In colour').uncheck();
  await studio.settled();
  expect(await studio.crayons()).toEqual([null]);
});

test.each([
  ['de-DE', 'Das nicht'],
  ['fr-FR', 'Pas ceci'],
  ['es-ES', 'Esto no'],
])('fits a small phone in %s', async (locale, label) => {
  const { page, radio } = await withPhoto({ locale, viewport: { width: 320, height: 640 } });
  expect(await radio(label).count()).toBe(1);
  const cutOff = await page.$$eval('#my-picture, #photo :is(span, label, button)', (all) =>
    all.filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.textContent),
  );
  expect(cutOff).toEqual([]);
});

test('a banner of one letter is one sheet', async () => {
  const studio = await openStudio({ screen: 'mural' });
  await studio.field('Name').fill('A');
  await expect.poll(() => studio.page.locator('.tiles figcaption').textContent()).toBe('1 sheet');
  await studio.settled();
  expect((await textOf(await studio.download('Download PDF'))).join()).not.toMatch(/\b(A2|B1)\b/);
});
