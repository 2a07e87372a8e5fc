// The less usual forms of each format: read rightly, or refused by name.
import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { loadPicture, openPictureBytes } from '../../../src/picture/source.js';
import { svg } from '../../picture/cut-out/drawing.js';
import { projectPath } from '../../support/cli.js';
import { decodeImage } from '../../support/decode.js';
import { expectQuarters, pixelAt, quarters, SAMPLES } from './samples.js';

const path = (name) => projectPath(`test/fixtures/images/${name}`);
const input = (name) => readFileSync(path(name));
const bytesOf = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part, 'latin1')));

describe('the image that a file stands for', () => {
  it.each(['animated.avif', 'second-is-primary.heic'])('is the L of %s', async (name) => {
    const rows = (await loadPicture(path(name))).mask.filter((row) => row.includes('#'));
    expect(new Set(rows.map((row) => row.indexOf('#'))).size).toBe(1);
    expect(rows.at(-1).lastIndexOf('#')).toBeGreaterThan(rows[0].lastIndexOf('#') + 2);
  });

  // Each frame has a bar of that strength, a little further right than the one before.
  const animation = async (format, strengths) => {
    const frame = (strength, i) =>
      svg(`<path d="M0 0h96v64H0z" fill="#fff"/><path d="M${12 * i} 8h12v48h-12z" opacity="${strength}"/>`, 96, 64);
    const frames = await Promise.all(strengths.map((strength, i) => sharp(frame(strength, i)).png().toBuffer()));
    return sharp(frames, { join: { animated: true } })
      .toFormat(format, { lossless: true, compression: 'lzw' })
      .toBuffer();
  };

  it.each([
    ['gif', [0, 0.1, 0.3, 1, 1], 3],
    ['webp', [0, 1, 1], 1],
    ['tiff', [0, 1], 1],
    ['gif', [0.3, 0.4, 0.4], 0],
    ['gif', [1, 1], 0],
  ])('is, in a %s of strengths %j, frame %i', async (format, strengths, shown) => {
    const raster = await decodeImage(await animation(format, strengths), 'a');
    expect(strengths.findIndex((_, i) => pixelAt(raster, (i + 0.5) / 8, 0.5)[0] < 240)).toBe(shown);
  });
});

describe('a JPEG', () => {
  it.each([false, true])(
    'is read without its end marker, but not without more (progressive: %s)',
    async (progressive) => {
      const whole = await quarters().jpeg({ progressive }).toBuffer();
      await expectQuarters(whole.subarray(0, -2));
      await expectQuarters(whole.subarray(0, -1));
      await expect(decodeImage(whole.subarray(0, -30), 'a')).rejects.toThrow('cut off');
    },
  );
});

describe('Netpbm', async () => {
  const rgb = await quarters().raw().toBuffer();
  const rgba = await quarters().ensureAlpha().raw().toBuffer();

  it.each([
    ['P3', bytesOf('P3\n# made by hand\n96 64\n255\n', rgb.join(' '))],
    ['P6', bytesOf('P6 96 64 255\n', rgb)],
    [
      'P6 of 16 bits',
      bytesOf(
        'P6 96 64 65535\n',
        [...rgb].flatMap((level) => [level, 7]),
      ),
    ],
    ['P6 from Windows', bytesOf('P6\r\n96 64\r\n255\r\n', rgb)],
    ['P7', bytesOf('P7\nWIDTH 96\nHEIGHT 64\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n', rgba)],
  ])('reads %s, and refuses it cut off', async (_, bytes) => {
    await expectQuarters(bytes);
    await expect(decodeImage(bytes.subarray(0, -50), 'a')).rejects.toThrow('cut off');
  });

  it.each([
    ['P1', bytesOf('P1\n3 2\n1 0 0\n0 1 1')],
    ['P1 without spaces, from Notepad', Buffer.from('\uFEFFP1\r\n3 # wide\r\n2\r\n100\r\n011\r\n', 'utf16le')],
    ['P2', bytesOf('P2 3 2 15 0 15 15 15 0 0')],
    ['P4', bytesOf('P4 3 2\n', [0x80, 0x60])],
    ['P5', bytesOf('P5 3 2 32\n', [0, 32, 32, 32, 0, 0])],
  ])('reads %s', async (_, bytes) => {
    expect([...(await decodeImage(bytes, 'a')).data.filter((_, i) => i % 4 === 0)]).toEqual([0, 255, 255, 255, 0, 0]);
  });

  it('keeps a small bitmap cell for cell', async () => {
    const rows = (await loadPicture(path('tree-raw.pbm'))).mask.filter((row) => row.includes('#'));
    expect(rows.map((row) => row.slice(3, 8))).toEqual(['..#..', '.###.', '#####', '..#..', '..#..', '.###.']);
  });
});

// Written by ImageMagick.
it.each(['runs', 'four-bits', 'masks'])('reads the BMP with %s', (name) =>
  expectQuarters(input(`quarters-${name}.bmp`)),
);

describe('refusals', () => {
  const replaced = (bytes, from, to) => bytesOf(bytes.toString('latin1').replace(from, to));

  it.each([
    ['ZSTD compression', input('zstd.tif')],
    [
      'LZMA compression',
      replaced(input('zstd.tif'), '\x03\x01\x03\0\x01\0\0\0\x50\xc3', '\x03\x01\x03\0\x01\0\0\0\x6d\x88'),
    ],
    ['lossless JPEG', replaced(SAMPLES.JPEG, '\xff\xc0', '\xff\xc3')],
    ['sequence without a still', replaced(input('animated.avif'), 'meta', 'free')],
    [
      '10000000×20 pixels, over the limit of 65,535 pixels a side',
      replaced(SAMPLES.PNG, /IHDR.{8}/s, 'IHDR\0\x98\x96\x80\0\0\0\x14'),
    ],
    ['over the limit of 250 megapixels', bytesOf('P5 60000 60000 255\n')],
  ])('say "%s"', (cause, bytes) =>
    expect(decodeImage(bytes, 'a')).rejects.toThrow(new RegExp(`^a: [^;]*${cause}[^;]*; `)),
  );

  it.each([
    ['Aseprite', input('tree.aseprite')],
    ['Krita', bytesOf(`PK\x03\x04${'\0'.repeat(26)}mimetypeapplication/x-krita`)],
    ['Procreate', bytesOf(`PK\x03\x04${'\0'.repeat(26)}Document.archive`)],
    ['Piskel', bytesOf('{"modelVersion":2,"piskel":{}}')],
    ['XPM', bytesOf('/* XPM */\nstatic char')],
    ['JPEG XL', bytesOf([0xff, 0x0a, 0, 0])],
  ])('name %s, and say to export a PNG', (name, bytes) =>
    expect(openPictureBytes(bytes, 'a')).rejects.toThrow(new RegExp(`^a: ${name}.*PNG`)),
  );
});
