import { describe, expect, it } from 'vitest';
import { NOTE_MASK } from '../support/puzzles.js';
import { middleOf, openStudio, paintedIn, SHAPES } from './studio-page.js';

async function drag({ mouse }, from, to) {
  await mouse.move(from.x, from.y);
  await mouse.down();
  await mouse.move(to.x, to.y);
  await mouse.up();
}

describe('the editor', () => {
  it('paints, erases, mirrors, shifts, flips and inverts, and undoes each as one step', async () => {
    const { page, press, cell, mask } = await openStudio();
    const first = await mask();
    const stroke = async (from, to) => drag(page, await middleOf(cell(...from)), await middleOf(cell(...to)));
    const steps = [
      [() => press('Start blank'), []],
      [() => stroke([2, 1], [2, 4]), ['2,1', '2,2', '2,3', '2,4']],
      [() => stroke([2, 3], [2, 6]), ['2,1', '2,2']],
      [() => press('Shift down'), ['3,1', '3,2']],
      [() => press('Shift left'), ['3,1', '3,12']],
      [() => press('Shift left'), ['3,11', '3,12']],
      [() => press('Flip left to right'), ['3,1', '3,2']],
      [() => press('Flip upside down'), ['10,1', '10,2']],
      [() => press('Mirror').then(() => cell(1, 3).click()), ['1,3', '1,10', '10,1', '10,2']],
    ];
    for (const [act, painted] of steps) {
      await act();
      expect(paintedIn(await mask())).toEqual(painted);
    }
    await press('Invert');
    expect(await page.textContent('#count')).toBe('140 squares');
    for (const [, painted] of steps.toReversed()) {
      await press('Undo');
      expect(paintedIn(await mask())).toEqual(painted);
    }
    await press('Undo');
    expect(await mask()).toEqual(first);
    await press('Redo');
    await press('Redo');
    expect(paintedIn(await mask())).toEqual(steps[1][1]);
  });

  it('forgets the name of what is cleared, and undoes the picture alone, a flip that changed nothing too', async () => {
    const { press, radio, field, cell, mask, puzzle } = await openStudio();
    await press('Mirror');
    await press('Clear');
    await cell(1, 1).click();
    await cell(2, 1).click();
    expect((await puzzle()).answer).toBe('');
    const drawn = await mask();
    await press('Shift down');
    await radio('Hard').check();
    await radio('2').check();
    await field('Title').fill('Mine');
    await field('Answer').fill('love');
    const shifted = await mask();
    await press('Flip left to right');
    expect(await mask()).toEqual(shifted);
    await press('Undo');
    expect(await mask()).toEqual(shifted);
    await press('Undo');
    expect(await mask()).toEqual(drawn);
    expect(await puzzle()).toMatchObject({
      difficulty: 'hard',
      title: 'Mine',
      answer: 'love',
      turns: { 2: expect.any(Number) },
    });
  });
});

describe('choosing', () => {
  it('finds an icon, offers its styles, and draws a letter', async () => {
    const { page, press, field, command, mask, expectAccessible } = await openStudio();
    await page.getByRole('searchbox').fill('guitar');
    await page.locator('#gallery [value^="icon:"]').first().click();
    expect(await command()).toMatch(/paint icon:guitar/);
    const filled = await mask();
    await press('Outline');
    expect(await mask()).not.toEqual(filled);
    expect(await command()).toContain('--style outline');
    expect(await page.isVisible('#underlay')).toBe(true);
    await expectAccessible();
    await field('Type a letter or number').press('A');
    await page.waitForFunction(() => document.activeElement.selectionStart === 0);
    expect(await command()).toContain('paint text:A ');
    await page.keyboard.press('7');
    expect(await command()).toContain('paint text:7 ');
  });

  it.each(['drop', 'paste'])('takes a file by %s', async (type) => {
    const { page, settled, mask } = await openStudio();
    await page.evaluate(
      ([type, text]) => {
        const data = new DataTransfer();
        data.items.add(new File([text], 'note.txt'));
        const Kind = type === 'drop' ? DragEvent : ClipboardEvent;
        document.body.dispatchEvent(new Kind(type, { dataTransfer: data, clipboardData: data, bubbles: true }));
      },
      [type, NOTE_MASK],
    );
    await settled();
    expect(await mask()).toEqual(NOTE_MASK.trim().split('\n'));
  });

  it('crops an image, after a reload too, and stays open on a crop that holds nothing', async () => {
    const { page, upload, press, reload, mask, expectAccessible } = await openStudio();
    await upload('shapes.svg', SHAPES);
    const whole = await mask();
    await reload();
    await press('Crop…');
    await page.getByLabel('Width').fill('10');
    await press('Use this part');
    expect(await page.locator('#crop #message-text').textContent()).toMatch(/^shapes.svg: /);
    await expectAccessible();
    await press('Whole image');
    const { x, y, width, height } = await page.locator('#crop-image').boundingBox();
    await drag(page, { x: x + 0.55 * width, y: y + 0.1 * height }, { x: x + 0.95 * width, y: y + 0.9 * height });
    await press('Use this part');
    expect(await page.isVisible('#crop')).toBe(false);
    const cropped = await mask();
    expect(cropped).not.toEqual(whole);
    const spans = cropped.filter((row) => row.includes('#')).map((row) => row.lastIndexOf('#') - row.indexOf('#'));
    expect(spans.at(-1)).toBeGreaterThan(spans[0] + 5);
  });

  it('keeps edits through a crop that is cancelled or unchanged, and forgives a slip', async () => {
    const { page, upload, press, cell, mask, settled } = await openStudio();
    await upload('shapes.svg', SHAPES);
    await cell(1, 1).click();
    const edited = await mask();
    await press('Crop…');
    await press('Use this part');
    expect([await page.isVisible('#crop'), await mask()]).toEqual([false, edited]);
    await press('Crop…');
    const [left, width] = [page.locator('#crop-x'), page.locator('#crop-width')];
    const whole = Number(await width.inputValue());
    for (const typed of ['9000', '90']) {
      await left.fill(typed);
      await left.blur();
    }
    expect(await width.inputValue()).toBe(`${whole - 90}`);
    await page.evaluate(() => {
      document.querySelector('#crop-form').requestSubmit();
      setTimeout(() => document.querySelector('#crop-cancel').click());
    });
    await page.locator('#crop').waitFor({ state: 'hidden' });
    await settled();
    expect(await mask()).toEqual(edited);
  });
});
