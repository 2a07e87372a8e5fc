import fc from 'fast-check';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { DicepressError } from '../../src/core/errors.js';
import { countSpaces, isMask } from '../../src/core/mask.js';
import { readImage } from '../../src/picture/image.js';
import { SAMPLES } from '../node/decode/samples.js';
import { duck, ground, png, sprite, svg, TEAPOT } from './cut-out/drawing.js';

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
  expect(image.draw('outline')).toEqual({ mask: TEAPOT, style: 'exact', warnings: [] });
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

it('names a blank image, and warns of one with only a speck', async () => {
  await expect(readImage(await png(ground('#fff')), 'white.png')).rejects.toThrow(/^white\.png: the image is blank/);
  const specked = await readImage(
    await png(`${ground('#fff')}<circle cx="90" cy="70" r="2" fill="#888"/>`),
    'speck.png',
  );
  expect(specked.draw('auto').warnings[0].code).toBe('only-a-speck');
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
