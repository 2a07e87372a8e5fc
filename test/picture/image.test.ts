import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { DicepressError } from '../../src/core/errors.js';
import { countSpaces, isMask } from '../../src/core/mask.js';
import { readImage } from '../../src/picture/image.js';
import type { DrawingOptions } from '../../src/picture/options.js';
import { SAMPLES } from '../node/decode/samples.js';
import { DUCK, duck, grain, ground, jpeg, photographed, png, sprite, svg, TEAPOT } from './cut-out/drawing.js';

const RUNS = Number(process.env.FUZZ_RUNS ?? 100);

it('draws a subject within the spaces allowed, in the style asked for', async () => {
  const image = await readImage(await png(duck()), 'duck.png', { maxSpaces: 30 });
  const { mask, style } = image.draw('fill');
  expect([image.exact, style]).toEqual([false, 'fill']);
  expect(countSpaces(mask)).toBeGreaterThan(15);
  expect(countSpaces(mask)).toBeLessThanOrEqual(30);
});

it('keeps pixel art whatever the style and the spaces allowed', async () => {
  const image = await readImage(await sprite(TEAPOT), 'teapot.png', { maxSpaces: 10 });
  expect(image.draw('outline')).toEqual({ mask: TEAPOT, style: 'exact', advice: [] });
  expect([image.exact, image.box]).toEqual([true, { x: 0, y: 0, width: 12, height: 12 }]);
});

it('looks again at what is small in a large image', async () => {
  const margin = { top: 700, left: 1300, bottom: 500, right: 400, background: '#fff' };
  const art = await sharp(await sprite(TEAPOT))
    .resize(36, 36, { kernel: 'nearest' })
    .extend(margin)
    .toBuffer();
  const image = await readImage(art, 'page.png');
  expect(image.draw('auto').mask).toEqual(TEAPOT);
  expect(image.box).toEqual({ x: 1300, y: 700, width: 36, height: 36 });
});

it('counts the crop and the box in source pixels, and previews the whole image', async () => {
  const picture = `${ground('#fff')}<circle cx="400" cy="400" r="300"/><g transform="translate(1200 300)">${duck()}</g>`;
  const bytes = await sharp(svg(picture, 1600, 800))
    .png()
    .toBuffer();
  const image = await readImage(bytes, 'two.png', { crop: { x: 1000, y: 200, width: 9999, height: 500 } });
  expect([image.width, image.height, image.raster.width, image.raster.height]).toEqual([1600, 800, 512, 256]);
  const { x, y, width, height } = image.box;
  expect([x, y, x + width, y + height].map((edge) => Math.round(edge / 10) * 10)).toEqual([1270, 350, 1450, 500]);
});

it('finds all of a grey dog on a grey gradient, and not its legs alone', async () => {
  const dog = readFileSync(new URL('../fixtures/dog-on-gradient.jpg', import.meta.url));
  const { exact, box } = await readImage(dog, 'dog.jpg');
  expect(exact).toBe(false);
  expect(Math.hypot(box.width - 290, box.height - 280)).toBeLessThan(15);
});

it('does not eat the subject of a snug crop', async () => {
  const egg = '<rect x="80" y="60" width="160" height="130" rx="45"/>';
  const photo = await jpeg(ground('#456') + grain(0.6, 0.2) + photographed(egg));
  const image = await readImage(photo, 'snug.jpg', { crop: { x: 80, y: 60, width: 160, height: 130 } });
  expect(Math.min(image.box.width / 160, image.box.height / 130)).toBeGreaterThan(0.96);
  const { mask, advice } = image.draw('fill');
  expect(mask.filter((row) => /#\.+#/.test(row))).toEqual([]);
  expect(advice.map(({ code }) => code)).not.toContain('busy-background');
});

it('keeps to a crop that parts the subject from its neighbour', async () => {
  const pair = await png(`${ground('#fff')}${duck()}<rect x="254" y="40" width="60" height="180"/>`);
  const { box } = await readImage(pair, 'pair.png', { crop: { x: 70, y: 50, width: 180, height: 150 } });
  expect([box.width, box.height].map((side) => Math.round(side / 10) * 10)).toEqual([180, 150]);
});

describe('the style that is chosen', () => {
  const GRAVEL = ground('#456') + grain(0.6, 0.2);
  const REAL_DUCK = photographed(`<path d="${DUCK}"/>`);
  const drawn = async (bytes: Promise<Uint8Array>, options: DrawingOptions = {}) =>
    (await readImage(await bytes, 'it', options)).draw(options.style ?? 'auto');

  it.each([
    ['in a scene', () => jpeg(GRAVEL + REAL_DUCK)],
    ['on white', () => jpeg(ground('#fff') + REAL_DUCK)],
    ['cut out', () => png(REAL_DUCK)],
  ])('is photo, in colour and with no warning, for a photo %s', async (_, photo) => {
    expect(await drawn(photo())).toMatchObject({ style: 'photo', colours: expect.any(Array), advice: [] });
  });

  it.each([{ colour: false }, { style: 'fill' }, { threshold: 200 }] as const)(
    'has no colour with %j',
    async (options) => {
      expect((await drawn(png(REAL_DUCK), options)).colours).toBeUndefined();
    },
  );

  it.each([
    ['as a poor JPEG', () => jpeg(ground('#fff') + duck(), 40)],
    ['on a photographed ground', () => jpeg(GRAVEL + duck())],
    [
      'with a gradient',
      () =>
        png(
          `<linearGradient id="g"><stop stop-color="#fd4"/><stop offset="1" stop-color="#d30"/></linearGradient>${duck('url(#g)')}`,
        ),
    ],
  ])('is for one pen, for clip art %s', async (_, art) => {
    const { style, colours, advice } = await drawn(art());
    expect([style === 'photo', colours, advice]).toEqual([false, undefined, []]);
  });
});

it('names a blank image, and warns of one with only a speck', async () => {
  await expect(readImage(await png(ground('#fff')), 'white.png')).rejects.toThrow(/^white\.png: the image is blank/);
  const specked = await readImage(
    await png(`${ground('#fff')}<circle cx="90" cy="70" r="2" fill="#888"/>`),
    'speck.png',
  );
  expect(specked.draw('auto').advice[0].code).toBe('only-a-speck');
});

async function expectMaskOrRefusal(bytes: Uint8Array, options = {}) {
  const outcome = await readImage(bytes, 'odd', options).catch((error) => {
    if (!(error instanceof DicepressError)) throw error;
    return error;
  });
  if (outcome instanceof DicepressError) expect(outcome.message).toMatch(/^odd: (?!odd: ).+; .+\.$/);
  else {
    const { mask } = outcome.draw('fill');
    expect(isMask(mask) && (outcome.exact || countSpaces(mask) > 0)).toBe(true);
  }
}

it('gives a mask or a refusal for a sliver', async () => {
  await expectMaskOrRefusal(
    await sharp(svg('<circle cx="90" cy="0" r="6"/>', 119, 2))
      .png()
      .toBuffer(),
  );
});

it('gives a mask or a refusal for mangled bytes', { timeout: 600 * RUNS }, async () => {
  const place = fc.oneof(fc.nat(80), fc.nat(20_000));
  const changes = fc.array(fc.tuple(place, fc.nat(255)), { minLength: 1, maxLength: 5 });
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...Object.values(SAMPLES)),
      changes,
      fc.option(place, { freq: 2 }),
      (sample, edits, end) => {
        const bytes = Buffer.from(sample);
        for (const [at, value] of edits) bytes[at % bytes.length] = value;
        return expectMaskOrRefusal(bytes.subarray(0, end ?? bytes.length));
      },
    ),
    { seed: 7, numRuns: RUNS },
  );
});

it('gives a mask or a refusal for any shape of image, with any options', { timeout: 600 * RUNS }, async () => {
  const side = fc.oneof(fc.integer({ min: 1, max: 16 }), fc.integer({ min: 17, max: 300 }));
  const colour = fc.constantFrom('#000', '#fff', '#888', '#e33', '#33e8', '#0000');
  const blot = fc
    .tuple(fc.nat(100), fc.nat(100), fc.nat(60), colour)
    .map(([x, y, r, fill]) => `<circle cx="${x}%" cy="${y}%" r="${r}%" fill="${fill}"/>`);
  const options = fc.record({ invert: fc.boolean(), threshold: fc.option(fc.nat(255), { nil: undefined, freq: 2 }) });
  await fc.assert(
    fc.asyncProperty(
      side,
      side,
      colour,
      fc.array(blot, { maxLength: 6 }),
      options,
      async (width, height, fill, blots, chosen) => {
        await expectMaskOrRefusal(
          await sharp(svg(ground(fill) + blots.join(''), width, height))
            .png()
            .toBuffer(),
          chosen,
        );
      },
    ),
    { seed: 8, numRuns: RUNS },
  );
});
