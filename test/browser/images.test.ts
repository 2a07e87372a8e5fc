// Uploads, which the page decodes with the browser, and HEIC with its own library.
import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import '../../src/node/install.js';
import { openPictureBytes } from '../../src/picture/source.js';
import { openStudio, paintedIn } from './studio-page.js';

const input = (name) => readFileSync(new URL(`../fixtures/images/${name}`, import.meta.url));
const drawing = (body) => Buffer.from(`<svg viewBox="0 0 96 96" width="384" height="384">${body}</svg>`);
const ELL = '<path d="M11 9h26v52h49v25H11z"/>';
const ell = (body = ELL) =>
  sharp(Buffer.from(`${drawing(body)}`.replace('<svg', '<svg xmlns="http://www.w3.org/2000/svg"'))).flatten({
    background: '#fff',
  });
const SLOW = drawing(
  '<path d="M0 0L96 96H0L96 0" stroke="#000" stroke-width="30" stroke-linecap="round" stroke-dasharray=".001"/>'.repeat(
    3000,
  ),
);

test('an image gives the mask that the command line gives, to within a few cells', async () => {
  const studio = await openStudio();
  const frames = await Promise.all(['', ELL].map((body) => ell(body).png().toBuffer()));
  const files = {
    'fade-in.gif': await sharp(frames, { join: { animated: true } })
      .gif()
      .toBuffer(),
    'css-vars.svg': input('css-vars.svg'),
    'no-end.jpg': (await ell().jpeg().toBuffer()).subarray(0, -2),
    'hairline.svg': input('hairline.svg'),
    'animated.avif': input('animated.avif'),
    'photo.heic': input('second-is-primary.heic'),
    'tree-raw.pbm': input('tree-raw.pbm'),
    'embedded.svg': drawing(
      `<image width="96" height="96" href="data:;base64,${(await ell().webp().toBuffer()).toString('base64')}"/>`,
    ),
  };
  for (const [name, bytes] of Object.entries(files)) {
    await studio.upload(name, bytes);
    const expected = paintedIn((await (await openPictureBytes(bytes, name)).draw()).mask);
    const shown = paintedIn(await studio.mask());
    const differing = [...expected, ...shown].filter((cell) => expected.includes(cell) !== shown.includes(cell));
    expect(differing.length, name).toBeLessThanOrEqual(expected.length / 10);
  }
});

test('what cannot be read is named, with a way out', async () => {
  const studio = await openStudio();
  const jpeg = await ell().jpeg().toBuffer();
  for (const [name, bytes, message] of [
    ['cut.jpg', jpeg.subarray(0, 0.7 * jpeg.length), /^cut\.jpg: .*cut off/],
    ['tree.aseprite', input('tree.aseprite'), /^tree\.aseprite: .*Aseprite.*PNG/],
    ['zstd.tif', input('zstd.tif'), /^zstd\.tif: this browser .*TIFF.*PNG or JPEG/],
  ]) {
    await studio.upload(name, bytes);
    expect(await studio.page.locator('#message-text').textContent()).toMatch(message);
  }
});

test('a slow SVG gives way to the next picture, or is refused', async () => {
  const studio = await openStudio();
  await studio.page.setInputFiles('#choose [type=file]', { name: 'slow.svg', mimeType: 'image/svg+xml', buffer: SLOW });
  await studio.page.waitForTimeout(1000);
  await studio.upload('ell.svg', drawing(ELL));
  expect(await studio.page.locator('#message-text').textContent()).toBe('');
  expect((await studio.mask()).filter((row) => /^\.*#{3,4}\.{6}/.test(row)).length).toBeGreaterThan(5);
  await studio.upload('slow.svg', SLOW);
  expect(await studio.page.locator('#message-text').textContent()).toMatch(/^slow\.svg: .*too slow.*PNG/);
});
