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
    'more than twelve cells',
    Array.from({ length: 16 }, (_, i) => `<path d="M${20 + 14 * i} ${14 * i}h14v28h-14z"/>`).join(''),
  ],
])('does not take %s for pixel art', async (_, shape) => {
  expect(findPixelArt(await rasterOf(png(ground('#fff') + shape)))).toBeUndefined();
});
