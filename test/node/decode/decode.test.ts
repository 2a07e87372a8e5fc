import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import sharp from 'sharp';
import { describe, expect, it, onTestFinished } from 'vitest';
import { imageFormatOf } from '../../../src/picture/1-source/sniff.js';
import { svg } from '../../picture/cut-out/drawing.js';
import { decodeImage } from '../../support/decode.js';
import { bmp, expectQuarters, nearestQuarter, pixelAt, quarters, SAMPLES, SHAPES } from './samples.js';

describe('formats', () => {
  it.each(Object.entries(SAMPLES))('tells and reads %s', async (format, bytes) => {
    expect(imageFormatOf(bytes)).toBe(format);
    await expectQuarters(bytes);
  });

  it.each<[string, () => Buffer | Promise<Buffer>]>([
    ['a 16-bit PNG', () => quarters().toColourspace('rgb16').png().toBuffer()],
    ['an interlaced palette PNG', () => quarters().png({ palette: true, progressive: true }).toBuffer()],
    ['a CMYK JPEG', () => quarters().toColourspace('cmyk').jpeg().toBuffer()],
    [
      'a JPEG with stray bytes',
      () => Buffer.concat([SAMPLES.JPEG.subarray(0, -2), Buffer.alloc(40, 1), SAMPLES.JPEG.subarray(-2)]),
    ],
    ['a top-down BMP', () => bmp({ topDown: true })],
    ['a BMP whose fourth byte is padding', () => bmp({ depth: 32 })],
    ['a BMP with a long header and no masks', () => bmp({ depth: 32, header: 124 })],
    ['an OS/2 BMP', () => bmp({ depth: 8, header: 12 })],
  ])('reads %s', async (_, make) => expectQuarters(await make()));

  // What each EXIF orientation asks a viewer to undo.
  it.each([
    [1, 0, false],
    [2, 0, true],
    [3, 180, false],
    [4, 180, true],
    [5, 270, true],
    [6, 270, false],
    [7, 90, true],
    [8, 90, false],
  ])('turns EXIF orientation %i upright before it crops', async (orientation, angle, mirrored) => {
    const flopped = await quarters().flop(mirrored).png().toBuffer();
    const stored = await sharp(flopped).rotate(angle).withMetadata({ orientation }).jpeg().toBuffer();
    await expectQuarters(stored);
    const cropped = await decodeImage(stored, 'a', { crop: { x: 56, y: 4, width: 30, height: 20 } });
    expect([cropped.width, cropped.height, nearestQuarter(pixelAt(cropped, 0.5, 0.5))]).toEqual([30, 20, 1]);
  });

  it('keeps the transparency of a grey PNG', async () => {
    const bytes = await sharp(svg('<path d="M0 0h5v10h-5z" fill="#777"/>', 10, 10))
      .toColourspace('b-w')
      .png()
      .toBuffer();
    const raster = await decodeImage(bytes, 'a');
    expect([pixelAt(raster, 0.2, 0.5), pixelAt(raster, 0.8, 0.5)[3]]).toEqual([[119, 119, 119, 255], 0]);
  });
});

describe('SVG', () => {
  const text = `<svg viewBox="0 0 96 64">${SHAPES}</svg>`;
  const sized = (attributes: string) => Buffer.from(text.replace('<svg', `<svg ${attributes}`));

  it.each([
    ['a byte order mark', Buffer.from(`\uFEFF${text}`)],
    ['UTF-16', Buffer.from(`\uFEFF<?xml version="1.0" encoding="UTF-16"?>${text}`, 'utf16le')],
    ['a long comment', Buffer.from(`\n<?xml version="1.0"?>\n<!-- it's <b>${'free '.repeat(2000)} -->${text}`)],
    ['entities', Buffer.from(`<!DOCTYPE svg [ <!ENTITY red "#f00"> ]>${text.replace('#f00', '&red;')}`)],
    ['gzip', gzipSync(text)],
    ['a huge size', sized('width="3e9" height="2e9"')],
    ['a tiny size', sized('width="0.03mm" height="0.02mm"')],
    ['a size in per cent', sized('width="100%" height="100%" style="width:1em;height:1em"')],
  ])('is drawn at working size with %s', async (_, bytes) => {
    await expectQuarters(bytes);
    expect((await decodeImage(bytes, 'a')).width).toBe(512);
  });

  it.each([0.02, 1, 900])('is found without any size, at a scale of %d', async (scale) => {
    const raster = await decodeImage(
      Buffer.from(`<svg><circle cx="-70" cy="200" r="30" transform="scale(${scale})"/></svg>`),
      'a',
    );
    const inked =
      raster.data.filter((level, at) => at % 4 === 3 && level > 127).length / (raster.width * raster.height);
    expect(inked).toBeGreaterThan(0.6);
    expect(inked).toBeLessThan(Math.PI / 4);
  });

  it('cannot pull in other files, but shows what it embeds', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'dicepress-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const [picture, shapes] = [join(folder, 'other.png'), join(folder, 'other.svg')];
    writeFileSync(picture, SAMPLES.PNG);
    writeFileSync(shapes, svg(`<g id="all">${SHAPES}</g>`));
    const image = (href: string) => svg(`<image width="96" height="64" href="${href}"/>`, 96, 64);
    await expectQuarters(image(`data:image/png;base64,${SAMPLES.PNG.toString('base64')}`));
    for (const bytes of [
      image(picture),
      image(pathToFileURL(picture).href),
      svg(`<use href="${pathToFileURL(shapes)}#all"/>`),
      svg(`<xi:include xmlns:xi="http://www.w3.org/2001/XInclude" href="${pathToFileURL(shapes)}"/>`),
      Buffer.from(`<!DOCTYPE svg [<!ENTITY other SYSTEM "${pathToFileURL(shapes)}">]>${svg('&other;')}`),
    ]) {
      const outcome = await decodeImage(bytes, join(folder, 'a.svg')).then(
        ({ data }) => (data.some(Boolean) ? 'shown' : 'blank'),
        (error) => error.name,
      );
      expect(['blank', 'DicepressError']).toContain(outcome);
    }
  });
});

describe('refusals', () => {
  const WORD_TYPES =
    '<Override ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/>';
  const patched = (bytes: Buffer, at: number, values: number[]) => {
    const copy = Buffer.from(bytes);
    copy.set(values, at);
    return copy;
  };
  const [BIG_END, LITTLE_END] = [
    [0, 0, 0xea, 0x60, 0, 0, 0xea, 0x60],
    [0x60, 0xea, 0, 0, 0x60, 0xea, 0, 0],
  ];

  it.each([
    ['PNG', patched(SAMPLES.PNG, 16, BIG_END)],
    ['GIF', patched(SAMPLES.GIF, 6, [0x60, 0xea, 0x60, 0xea])],
    ['BMP', patched(SAMPLES.BMP, 18, LITTLE_END)],
    ['JPEG', patched(SAMPLES.JPEG, SAMPLES.JPEG.indexOf(Buffer.from([0xff, 0xc0])) + 5, [0xea, 0x60, 0xea, 0x60])],
    ['HEIC', patched(SAMPLES.HEIC, SAMPLES.HEIC.indexOf('ispe') + 8, BIG_END)],
    ['AVIF', patched(SAMPLES.AVIF, SAMPLES.AVIF.indexOf('ispe') + 8, BIG_END)],
  ])('names the limit for a small %s that claims to be enormous', async (_, bytes) => {
    await expect(decodeImage(bytes, 'a')).rejects.toThrow(
      /^a: the image is 60000×60000 pixels, over the limit of 250 megapixels;/,
    );
  });

  it('refuses a GIF far too short for its frame', async () => {
    const frame = SAMPLES.GIF.indexOf(Buffer.from([0x2c, 0, 0, 0, 0, 96, 0, 64, 0]));
    await expect(decodeImage(patched(SAMPLES.GIF, frame + 5, [0x98, 0x3a, 0x98, 0x3a]), 'a')).rejects.toThrow(
      'cut off',
    );
  });

  it('names the limit on bytes', async () => {
    await expect(decodeImage(new Uint8Array(100_000_001), 'a')).rejects.toThrow('limit of 100 MB');
  });

  it.each(Object.entries(SAMPLES))('refuses a cut-off %s', async (format, bytes) => {
    await expect(decodeImage(bytes.subarray(0, Math.floor(0.8 * bytes.length)), 'a')).rejects.toThrow(
      `a: the ${format} file is damaged or cut off;`,
    );
  });

  it.each([
    ['', 'empty'],
    ['BMW\n..##..\n.####.\n######', 'not an image'],
    ['%PDF-1.7\n', 'PDF'],
    [zipSync({ '[Content_Types].xml': Buffer.from(WORD_TYPES) }), 'document'],
    [zipSync({ 'cat.png': SAMPLES.PNG }), 'archive'],
    ['8BPS\0\x01', 'Photoshop'],
    ['II*\0\x10\0\0\0CR\x02\0', 'RAW'],
    ['II*\0\x08\0\0\0\x01\0\x12\xc6\x01\0\x04\0\0\0\x01\x04\0\0', 'RAW'],
    ['\0\0\0\x18ftypmp42', 'video'],
    ['<!DOCTYPE html><html><body><svg/></body></html>', 'web page'],
  ])('says what file %# is', async (content, kind) => {
    const bytes = Buffer.from(content, 'latin1');
    await expect(decodeImage(bytes, 'a')).rejects.toThrow(new RegExp(`^a: [^;]*${kind}[^;]*; .+\\.$`));
  });

  it('gives the size of an image that a crop misses', async () => {
    await expect(decodeImage(SAMPLES.PNG, 'a', { crop: { x: 96, y: 0, width: 9, height: 9 } })).rejects.toThrow(
      '96×64',
    );
  });
});
