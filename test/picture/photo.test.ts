import { describe, expect, it } from 'vitest';
import { crayonsIn } from '../../src/core/crayons.js';
import { countSpaces } from '../../src/core/mask.js';
import { fewestPatches } from '../../src/games/paint/patches/fewest.js';
import { readImage } from '../../src/picture/image.js';
import type { DrawingOptions } from '../../src/picture/options.js';
import { pieces, places } from './colour/cells.js';
import { grain, ground, jpeg, photographed, png } from './cut-out/drawing.js';

const LAWN = ground('#3a6a3a') + grain(0.5, 0.3);
const BODY = '<ellipse cx="160" cy="180" rx="62" ry="62"/>';

/** It sits, with its head a third of its height and tilted by that angle. */
const pet = (tilt = 0) => {
  const turned = (shapes: string) => `<g transform="rotate(${tilt} 160 90)">${shapes}</g>`;
  const head = '<circle cx="160" cy="85" r="38"/><path d="M124 75l-2 -45l30 22M196 75l2 -45l-30 22"/>';
  const muzzle = '<ellipse cx="160" cy="104" rx="17" ry="13" fill="#f4ece0"/>';
  const features = '<circle cx="145" cy="78" r="4"/><circle cx="175" cy="78" r="4"/><circle cx="160" cy="99" r="5"/>';
  return photographed(BODY + turned(head)) + turned(muzzle + features);
};

const read = async (picture: string, options: DrawingOptions = {}) => readImage(await jpeg(picture, 85), 'it', options);
const drawn = async (picture: string, options: DrawingOptions = {}) => (await read(picture, options)).draw('auto');

describe('a pet on one sheet', () => {
  it.each([0, 18, -18])(
    'is its head, with level eyes, a nose below them and two ears, when tilted by %i°',
    async (tilt) => {
      const { colours } = await drawn(LAWN + pet(tilt));
      const [left, right, nose] = places(colours, 'K');
      expect([left.y, right.x - left.x >= 3], colours.join('\n')).toEqual([right.y, true]);
      expect(nose.y).toBeGreaterThan(left.y);
      expect(Math.abs(nose.x - (left.x + right.x) / 2)).toBeLessThanOrEqual(0.5);
      expect(colours.find((row) => /[^.]/.test(row))).toMatch(/[^.]\.+[^.]/);
      expect(crayonsIn(colours)).not.toContain('G');
      expect(fewestPatches(colours, 6)).toBeLessThanOrEqual(26);
    },
  );

  it.each([20, 45, 64])('keeps within %i spaces', async (maxSpaces) => {
    const spaces = countSpaces((await drawn(LAWN + pet(), { maxSpaces })).mask);
    expect([spaces <= maxSpaces, spaces > maxSpaces / 2]).toEqual([true, true]);
  });

  it('has its eyes as holes without colour', async () => {
    const { mask, colours } = await drawn(LAWN + pet(), { colour: false });
    expect(colours).toBeUndefined();
    expect(mask.filter((row) => /#\.#+\.#/.test(row)).length, mask.join('\n')).toBeGreaterThan(0);
  });
});

it('gives a mural two eyes and a nose, fur in light and shade, and paper for a white muzzle', async () => {
  const { colours } = await drawn(LAWN + pet(), { tiles: { columns: 3, rows: 3 } });
  expect(crayonsIn(colours)).toEqual(expect.arrayContaining(['K', 'N', 'O']));
  expect(pieces(colours, 'K').filter((area) => area === 4).length, colours.join('\n')).toBeGreaterThanOrEqual(3);
  expect(colours.filter((row) => /[ON]\.+KK\.+[ON]/.test(row))).not.toEqual([]);
});

it('draws what stands on a table, and not the table', async () => {
  const pot = '<circle cx="150" cy="140" r="32"/>';
  const wall = ground('#9ab') + grain(0.8, 0.2);
  const { mask } = await drawn(wall + photographed(`${pot}<rect x="60" y="168" width="260" height="50"/>`));
  const widths = mask.map((row) => row.replaceAll('.', '').length).filter(Boolean);
  expect(widths.length, mask.join('\n')).toBeGreaterThanOrEqual(9);
  expect(widths.at(-1)).toBeLessThan(Math.max(...widths));
});

describe('hints', () => {
  const BALL = `<circle cx="240" cy="200" r="30" fill="#24c"/>`;
  const FAR_BALL = `<circle cx="30" cy="40" r="20" fill="#24c"/>`;
  const dab = (keep: boolean, x: number, y: number) => ({
    keep,
    points: [
      { x, y },
      { x: x + 6, y },
    ],
    radius: 4,
  });
  const rightEdge = async (options: DrawingOptions) => {
    const { box } = await read(LAWN + BALL + pet(), options);
    return Math.round((box.x + box.width) / 10);
  };

  it('drop all of the thing that a "not this" lies on, and nothing else', async () => {
    expect([await rightEdge({}), await rightEdge({ hints: [dab(false, 245, 200)] })]).toEqual([27, 22]);
  });

  it('count in the pixels of the whole image under a crop, and a later one overrules', async () => {
    const crop = { x: 50, y: 10, width: 260, height: 245 };
    expect(await rightEdge({ crop, hints: [dab(false, 245, 200)] })).toBe(22);
    expect(await rightEdge({ crop, hints: [dab(false, 245, 200), dab(true, 245, 200)] })).toBe(27);
  });

  it('bring back all of the thing that a "keep this" lies on, and it is drawn', async () => {
    const [before, after] = await Promise.all(
      [[], [dab(true, 28, 40)]].map((hints) => read(LAWN + FAR_BALL + pet(), { hints })),
    );
    expect([before.box.x > 90, Math.round(after.box.x / 10)]).toEqual([true, 1]);
    expect(crayonsIn(after.draw('auto').colours)).toContain('B');
  });

  it('are refused if they leave nothing', async () => {
    await expect(read(LAWN + pet(), { hints: [{ ...dab(false, 160, 130), radius: 400 }] })).rejects.toThrow(
      'take one back',
    );
  });
});

it.each([
  ['a hairline', '<path d="M20 20L300 240" stroke="#000"/>'],
  ['a bar', '<rect x="10" y="120" width="300" height="6" fill="#c22"/>'],
  ['a white disc', '<circle cx="160" cy="130" r="90" fill="#fff"/>'],
])('draws %s as a photo when asked, at any size and in the crayons given', async (_, shape) => {
  for (const options of [{ maxSpaces: 4 }, { tiles: { columns: 1, rows: 3 } }, { tiles: 'auto' }] as const) {
    const image = await readImage(await png(shape), 'it', {
      ...options,
      colour: true,
      crayons: ['blue', 'green'],
      style: 'photo',
    });
    const { mask, colours, style } = image.draw('photo');
    expect(countSpaces(mask)).toBeGreaterThanOrEqual(4);
    expect(countSpaces(mask)).toBeLessThanOrEqual('maxSpaces' in options ? 4 : Infinity);
    if (style === 'photo') expect(colours.join('')).toMatch(/^[.BG]+$/);
  }
});
