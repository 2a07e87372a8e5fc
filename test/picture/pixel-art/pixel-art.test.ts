import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import sharp, { type Sharp } from 'sharp';
import { describe, expect, it } from 'vitest';
import { findPixelArt } from '../../../src/picture/2-pixel-art/pixel-art.js';
import { duck, ground, png, rasterOf, sprite, svg, TEAPOT } from '../cut-out/drawing.js';

const MARGIN = { top: 17, left: 61, bottom: 44, right: 23 };
const teapot = await sprite(TEAPOT);

const maskOf = async (image: Sharp, options = {}) => findPixelArt(await rasterOf(image.toBuffer()), options)?.mask;
const enlarged = (art: Buffer, size: number, kernel: 'nearest' | 'linear' | 'cubic' = 'nearest') =>
  sharp(art).resize(size, size, { kernel, fit: 'inside' });
const inMargin = (image: Sharp, background = '#fff') => image.extend({ ...MARGIN, background });
const again = async (image: Sharp) => sharp(await image.png().toBuffer());

function gridded(across: number, down: number, stroke: string, thickness: number) {
  const lines = Array.from({ length: 13 }, (_, i) => `M${i * across} 0v999M0 ${i * down}h999`).join('');
  const input = svg(`<path d="${lines}" stroke="${stroke}" stroke-width="${thickness}"/>`, 12 * across, 12 * down);
  return inMargin(sharp(teapot).resize(12 * across, 12 * down, { kernel: 'nearest', fit: 'fill' })).composite([
    { input, top: MARGIN.top, left: MARGIN.left },
  ]);
}

describe('black and white art', () => {
  it.each<[string, () => Sharp | Promise<Sharp>]>([
    ['at its own size', () => sharp(teapot)],
    ['at its own size in a margin', () => inMargin(sharp(teapot))],
    ['enlarged by one and a half', () => enlarged(teapot, 18)],
    ['enlarged past the working size', () => enlarged(teapot, 1501)],
    ['as a poor JPEG', () => inMargin(enlarged(teapot, 131)).jpeg({ quality: 30 })],
    ['enlarged smoothly', () => enlarged(teapot, 200, 'cubic')],
    ['enlarged smoothly in a margin', () => inMargin(enlarged(teapot, 150, 'linear'))],
    ['in a grey margin', () => inMargin(enlarged(teapot, 144), '#888')],
    ['in a black margin', () => inMargin(enlarged(teapot, 144), '#000')],
    ['in a transparent margin', () => inMargin(enlarged(teapot, 144), '#0000')],
    ['white on black', async () => (await again(inMargin(enlarged(teapot, 144)))).negate({ alpha: false })],
    ['with grey grid lines', () => gridded(24, 24, '#999', 2)],
    ['with black grid lines', () => gridded(20, 20, '#000', 3)],
    ["in a spreadsheet's oblong cells", () => gridded(40, 20, '#ccc', 1)],
    [
      'in a rescaled screenshot with grid lines',
      async () => (await again(gridded(24, 24, '#69c', 2))).resize(301).jpeg(),
    ],
  ])('comes through cell for cell %s', async (_, make) => {
    expect(await maskOf(await make())).toEqual(TEAPOT);
  });

  it('comes through whatever its cells and the factor', async () => {
    const cells = fc.array(fc.constantFrom('#', '.', '.'), { minLength: 100, maxLength: 100 });
    await fc.assert(
      fc.asyncProperty(cells, fc.integer({ min: 25, max: 420 }), async (inner, size) => {
        const rows = [
          TEAPOT[0],
          ...TEAPOT.slice(1, 11).map((row, y) => row[0] + inner.slice(10 * y, 10 * y + 10).join('') + row[11]),
          TEAPOT[11],
        ];
        const image = inMargin(enlarged(await sprite(rows), size));
        expect(await maskOf(size > 60 ? image.jpeg({ quality: 70 }) : image)).toEqual(rows);
      }),
      { seed: 12, numRuns: 40 },
    );
  });

  it('stays where it is on a full canvas, even in blocks of four cells', async () => {
    const rows = [
      '##..##......',
      '######......',
      '..##........',
      '..####......',
      '............',
      '............',
    ].flatMap((row) => [row, row]);
    expect(await maskOf(enlarged(await sprite(rows), 120))).toEqual(rows);
  });

  it('is flipped by invert', async () => {
    const flipped = TEAPOT.map((row) => row.replace(/./g, (cell) => (cell === '#' ? '.' : '#')));
    expect(await maskOf(enlarged(teapot, 100), { invert: true })).toEqual(flipped);
  });
});

describe('a colour sprite', async () => {
  const rows = ['...gg...', '.rrgrr..', 'rryrrrr.', 'rrrrrrrr', '.rrrrrr.', '..rr.r..'];
  const apple = await sprite(rows, {
    '.': [0, 0, 0, 0],
    r: [200, 30, 30, 255],
    g: [40, 160, 60, 255],
    y: [255, 240, 120, 255],
  });
  const blank = Array(3).fill('.'.repeat(12));
  const centred = (painted: RegExp) => [
    ...blank,
    ...rows.map((row) => `..${row.replace(painted, '#').replace(/\w/g, '.')}..`),
    ...blank,
  ];

  it.each<[string, () => Sharp]>([
    ['at its own size', () => sharp(apple)],
    ['enlarged', () => inMargin(enlarged(apple, 157), '#0000')],
    ['on white', () => inMargin(enlarged(apple, 157).flatten({ background: '#fff' })).jpeg({ quality: 85 })],
  ])('keeps its grid %s', async (_, make) => {
    expect(await maskOf(make())).toEqual(centred(/\w/g));
  });

  it('is cut by a threshold', async () => {
    expect(await maskOf(sharp(apple), { threshold: 95 })).toEqual(centred(/r/g));
  });
});

it.each([
  ['curves', duck('#000')],
  ['a disc', '<circle cx="160" cy="130" r="100"/>'],
  ['a cross', '<path d="M130 40h60v60h60v60h-60v60h-60v-60h-60v-60h60z"/>'],
  [
    'a rounded box on a grid',
    '<rect x="60" y="40" width="180" height="180" rx="20"/><path d="M100 80h20v60h40v20h-60z" fill="#fff"/>',
  ],
  [
    'more cells than a sheet can be made to hold',
    Array.from({ length: 22 }, (_, i) => `<path d="M${20 + 10 * i} ${10 * i}h10v20h-10z"/>`).join(''),
  ],
])('does not take %s for pixel art', async (_, shape) => {
  expect(findPixelArt(await rasterOf(png(ground('#fff') + shape)))).toBeUndefined();
});

const COLOURS = {
  _: [0, 0, 0, 0],
  k: [20, 20, 30, 255],
  w: [255, 255, 255, 255],
  y: [255, 205, 40, 255],
  r: [210, 40, 40, 255],
  g: [40, 150, 50, 255],
  s: [170, 205, 255, 255],
  t: [120, 170, 255, 255],
};
const FACE = '__yyyy__ _yyyyyy_ yykyykyy yyyyyyyy ykyyyyky yykkkkyy _yyyyyy_ __yyyy__';
const PAINTED_FACE = '..####.. .######. ##.##.## ######## #.####.# ##....## .######. ..####..';
const trimmed = (mask: readonly string[]) => {
  const rows = mask.filter((row) => row.includes('#'));
  const left = Math.min(...rows.map((row) => row.indexOf('#')));
  const right = Math.max(...rows.map((row) => row.lastIndexOf('#')));
  return rows.map((row) => row.slice(left, right + 1)).join(' ');
};

it.each([
  ['leaves eyes and a mouth clear', FACE, PAINTED_FACE],
  ['does so on a colour', FACE.replaceAll('_', 's'), PAINTED_FACE],
  ['does so on the colour of its eyes', FACE.replaceAll('_', 'k'), PAINTED_FACE],
  ['does so in a dark colour on white', FACE.replaceAll('_', 'w').replaceAll('y', 'r'), PAINTED_FACE],
  ['does so in white', FACE.replaceAll('y', 'w'), PAINTED_FACE],
  ['leaves pale eyes clear in a dark body', FACE.replace(/[ky]/g, (cell) => (cell === 'k' ? 'y' : 'k')), PAINTED_FACE],
  [
    'paints an outline, and leaves clear the line that joins it',
    'kkkkkkk_ krrkrrkk krrkrrrk krrkrrrk kkrrrrkk _kkkkkk_',
    '#######. ###.#### ###.#### ###.#### ######## .######.',
  ],
  [
    'stands on a sky of two tones, though it fills most of the edge',
    'sssgss srrrrs rrrrrr rrrrrr rrrrrr trrrrt',
    '...#.. .####. ###### ###### ###### .####.',
  ],
  ['stands on grass under a sky', 'sssrsss ssrrrss srrrrrs ssrrrss ggrgrgg ggggggg', '..#.. .###. ##### .###. .#.#.'],
  [
    'keeps walls that fill the lower corners',
    'ssrrss srrrrs rrrrrr yyyyyy yyyyyy',
    '..##.. .####. ###### ###### ######',
  ],
])('a colour sprite %s', async (_, rows, painted) => {
  const art = await sprite(rows.split(' '), COLOURS);
  expect(trimmed(await maskOf(sharp(art)))).toBe(painted);
  expect(trimmed(await maskOf(inMargin(enlarged(art, 168), '#0000'), { style: 'fill' }))).toBe(painted);
});

it('hands on the colour of each cell, eyes included', async () => {
  const { cells } = findPixelArt(await rasterOf(sprite(FACE.replaceAll('_', 's').split(' '), COLOURS)));
  const middle = Array.from({ length: 8 }, (_, y) => [...cells.data.subarray(4 * (12 * y + 26), 4 * (12 * y + 34))]);
  expect(middle.flat()).toEqual([...FACE.replaceAll(' ', '')].flatMap((cell) => COLOURS[cell]));
});

it.each([72, 504, 1440])('keeps 72×72 cells, at %i pixels, on a grid that holds them', async (size) => {
  const rows = Array.from({ length: 72 }, (_, y) => TEAPOT[y % 12].repeat(6));
  const raster = await rasterOf(enlarged(await sprite(rows), size).toBuffer());
  expect(findPixelArt(raster, {}, { columns: 72, rows: 72 }).mask).toEqual(rows);
  expect(findPixelArt(raster, {}, { columns: 72, rows: 60 })).toBeUndefined();
});

it('does not take a faint subject on a gradient for pixel art', async () => {
  const dog = readFileSync(new URL('../../fixtures/dog-on-gradient.jpg', import.meta.url));
  expect(findPixelArt(await rasterOf(dog))).toBeUndefined();
});

it('lets a style override a guess, but not art that is beyond doubt', async () => {
  const boxy = sharp(svg(`${ground('#fff')}<path d="M60 30h40v80h45v-80h35v85h36v-85h44v200h-200z"/>`)).jpeg();
  expect(await maskOf(boxy)).toBeDefined();
  expect(await maskOf(boxy, { style: 'fill' })).toBeUndefined();
  expect(await maskOf(inMargin(enlarged(teapot, 250)).jpeg({ quality: 70 }), { style: 'fill' })).toEqual(TEAPOT);
  expect(await maskOf(gridded(24, 24, '#999', 2), { style: 'outline' })).toEqual(TEAPOT);
});
