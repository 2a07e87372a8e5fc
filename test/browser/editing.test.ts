import { describe, expect, it } from 'vitest';
import { NOTE_MASK } from '../support/puzzles.js';
import { openStudio, paintedIn, SHAPES } from './studio-page.js';

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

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
    expect(await page.textContent('#count')).toBe('140 paint spaces');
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

  it('follows a finger in a narrow window', async () => {
    const { page, press, cell, mask } = await openStudio({ hasTouch: true, viewport: { width: 360, height: 740 } });
    await press('Start blank');
    await cell(12, 12).tap();
    const touch = await page.context().newCDPSession(page);
    for (const [type, row] of Object.entries({ touchStart: 11, touchMove: 8 })) {
      await touch.send('Input.dispatchTouchEvent', { type, touchPoints: [await middleOf(cell(row, 2))] });
    }
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect.poll(async () => paintedIn(await mask())).toEqual(['8,2', '9,2', '10,2', '11,2', '12,12']);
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
    await field('Type a letter or number').fill('7');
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
});
