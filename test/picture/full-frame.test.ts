// Pictures that reach their edges, and others in which a part used to be lost without a word.
import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { crayonsIn } from '../../src/core/crayons.js';
import { countSpaces } from '../../src/core/mask.js';
import { fillsFrame } from '../../src/picture/3-cut-out/full-frame.js';
import { trimmed } from '../../src/picture/mural/tiles.js';
import { openPictureBytes } from '../../src/picture/source.js';
import { fixture, projectPath } from '../support/cli.js';
import { decodeImage } from '../support/decode.js';
import { svg } from './cut-out/drawing.js';

const input = (name) => readFileSync(fixture(`images/${name}`));
const flag = (code) => readFileSync(projectPath(`node_modules/flag-icons/flags/4x3/${code}.svg`));
const draw = async (bytes, options = { colour: true }) => (await openPictureBytes(bytes, 'a', options)).draw();
const count = ({ colours }, crayon) => colours.join('').split(crayon).length - 1;
/** Each run of one sign, once: `KRY` for three stripes. */
const runs = (line) => line.replace(/(.)\1+/g, '$1');
const downColumn = (rows, x) => rows.map((row) => row.at(x)).join('');

describe('a picture with no background', () => {
  it.each([
    ['on one sheet', { colour: true }],
    ['with no options', {}],
    ['in few spaces', { maxSpaces: 30 }],
    ['as a mural', { colour: true, tiles: 'auto' }],
  ])('keeps three even stripes %s', async (_, options) => {
    const picture = await draw(input('flag-stripes.svg'), options);
    expect(runs(downColumn(trimmed(picture.colours), 0))).toBe('KRY');
    expect(new Set([...'KRY'].map((crayon) => count(picture, crayon))).size).toBe(1);
    if (!options.tiles) expect(countSpaces(picture.mask)).toBeLessThanOrEqual(options.maxSpaces ?? 96);
  });

  it('shows its stripes by a gap when colour is turned off', async () => {
    const { mask, colours } = await draw(input('flag-stripes.svg'), { colour: false });
    expect([colours, runs(downColumn(trimmed(mask), 4))]).toEqual([undefined, expect.stringMatching(/^#\.#/)]);
  });

  it.each([
    ['fr', 'B.R'],
    ['se', 'BYB'],
    ['fi', 'ABA'],
    ['jm', 'YGY'],
    ['vn', 'R'],
    ['al', 'R'],
    ['br', 'G'],
  ])('has the colours of %s along its top, also as a JPEG', async (code, top) => {
    for (const bytes of [flag(code), await sharp(flag(code)).resize(300).jpeg().toBuffer()]) {
      expect(runs(trimmed((await draw(bytes)).colours)[0])).toBe(top);
    }
  });

  it('outlines a white half, which would be lost on paper', async () => {
    expect(runs(downColumn(trimmed((await draw(flag('pl'))).colours), 4))).toBe('A.R');
  });
});

describe('a picture with a background', () => {
  const HOUSE = '<path d="M110 170V90l50-50 50 50v80z" fill="#d22"/><path d="M120 170v-50h25v50z" fill="#fc0"/>';

  it.each([
    ['vivid field, though it mirrors one way', '<path d="M0 0h320v200H0z" fill="#27d"/>'],
    ['sky and grass', '<path d="M0 0h320v140H0z" fill="#5af"/><path d="M0 140h320v60H0z" fill="#3a3"/>'],
    [
      'a gradient',
      '<linearGradient id="a" x2="0" y2="1"><stop stop-color="#adf"/><stop offset="1" stop-color="#27d"/></linearGradient><path d="M0 0h320v200H0z" fill="url(#a)"/>',
    ],
  ])('is not drawn with its %s', async (_, ground) => {
    const picture = await draw(svg(ground + HOUSE, 320, 200));
    expect(count(picture, 'R')).toBeGreaterThan(40);
    expect(count(picture, 'B')).toBe(0);
  });

  it('is not taken for a flag because a sun adds a colour to its edge', async () => {
    const scenery =
      '<path d="M0 0h320v140H0z" fill="#5af"/><path d="M0 140h320v60H0z" fill="#3a3"/><circle cx="315" r="30" fill="#fe0"/>';
    expect(fillsFrame(await decodeImage(svg(scenery + HOUSE, 320, 200), 'a'), true)).toBe(false);
    expect(fillsFrame(await decodeImage(svg(scenery, 320, 200), 'a'), true)).toBe(true);
  });

  it('is cut out of a vivid field', async () => {
    const cat = await sharp(projectPath('images/examples/cat.png'))
      .resize(400, 300, { fit: 'contain', background: '#0000' })
      .png()
      .toBuffer();
    expect(count(await draw(await sharp(cat).flatten({ background: '#27d' }).png().toBuffer()), 'B')).toBe(0);
  });
});

describe('a sprite', () => {
  const sizes = (name) => [input(name), sharp(input(name)).resize(320, 320, { kernel: 'nearest' }).png().toBuffer()];

  it('keeps a body that covers most of the edge', async () => {
    for (const bytes of sizes('sprite-edge-bear.png')) {
      const picture = await draw(await bytes);
      expect([countSpaces(picture.mask), ...[...'NKY'].map((crayon) => count(picture, crayon))]).toEqual([
        92, 78, 4, 10,
      ]);
    }
  });

  it('of 16×16 keeps its eyes and mouth on one sheet, and names the mural that keeps all', async () => {
    for (const bytes of sizes('sprite-16-robot.png')) {
      const { colours, advice } = await draw(await bytes);
      expect(colours.map((row) => runs(row)).join(' ')).toMatch(/KBYBYBK.*KBRBK/);
      expect(advice).toMatchObject([{ code: 'sprite-squeezed', values: { columns: 2, rows: 2 } }]);
    }
    const whole = await draw(input('sprite-16-robot.png'), { colour: true, tiles: { columns: 2, rows: 2 } });
    expect([count(whole, 'Y'), count(whole, 'R'), whole.advice]).toEqual([12, 8, []]);
  });

  it('that is squeezed keeps to the most spaces', async () => {
    const { mask } = await draw(input('sprite-16-robot.png'), { maxSpaces: 50 });
    expect(countSpaces(mask)).toBeLessThanOrEqual(50);
  });
});

it('gives brown hair and brown skin two crayons', async () => {
  const rows = trimmed((await draw(input('face-brown-hair.svg'))).colours);
  const [hair, chin] = [rows[1], rows.at(-1)].map((row) => crayonsIn([row]));
  expect([hair.length, chin.length]).toEqual([1, 1]);
  expect(hair).not.toEqual(chin);
});
