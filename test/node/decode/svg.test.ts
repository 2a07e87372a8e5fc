import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { sentenceOf } from '../../../src/core/terms.js';
import { drawSvg } from '../../../src/node/decode/decode.js';
import { openPictureBytes } from '../../../src/picture/source.js';
import { svg } from '../../picture/cut-out/drawing.js';
import { decodeImage } from '../../support/decode.js';
import { expectQuarters, pixelAt, SAMPLES, SHAPES } from './samples.js';

const input = (name) => readFileSync(new URL(`../../fixtures/images/${name}`, import.meta.url));
const drawing = (body, attributes = '') => Buffer.from(`<svg viewBox="0 0 96 64" ${attributes}>${body}</svg>`);
const pictureOf = async (bytes) => (await openPictureBytes(bytes, 'a.svg', { style: 'fill' })).draw();
const red = (attribute) => SHAPES.replace('fill="#f00"', attribute);

describe('markup that only a web page forgives', () => {
  it.each([
    ["HTML's entities", `<title>caf&eacute;&nbsp;&unheard;</title>${SHAPES}`],
    ['a bare ampersand', `<a href="?a=1&b=2"><desc>R & D < 3</desc>${SHAPES}</a>`],
    ['undeclared prefixes', `<sodipodi:namedview/><g inkscape:label="a">${SHAPES}</g>`],
    ['attributes that are bare, unquoted or repeated', red('data-v-1 @click="go" fill=#f00 fill="#000"')],
    ['control characters and dashes in a comment', `<!-- a -- b --><desc>\b&#1;</desc>${SHAPES}`],
    ['tags left open or closed twice', `<desc>a<br>b</desc></p><g>${SHAPES}`],
    ['text after the end', `${SHAPES}</svg> copied from <b>`],
  ])('is read with %s', (_, body) => expectQuarters(drawing(body)));

  it('refuses too many tags by name', async () => {
    await expect(decodeImage(drawing('<g/>'.repeat(200_001)), 'a')).rejects.toThrow('limit of 200,000 tags');
    await expect(decodeImage(drawing('&'.repeat(5_000_001)), 'a')).rejects.toThrow('limit of 5,000,000 signs');
  });
});

it('refuses copies of copies by name', async () => {
  const levels = Array.from({ length: 9 }, (_, i) => `<g id="a${i + 1}">${`<use href="#a${i}"/>`.repeat(10)}</g>`);
  const bytes = drawing(`<path id="a0" d="M0 0h9v9z"/>${levels.join('')}`);
  await expect(decodeImage(bytes, 'a')).rejects.toThrow('200,000 tags, copies included');
});

describe('CSS variables', () => {
  it.each([
    ['in an attribute', `<style>:root{--a:#f00}</style>${red('fill="var(--a)"')}`],
    ['in a rule', `<style><![CDATA[svg{--a:#f00} svg > .x{fill:var(--a)}]]></style>${red('class="x"')}`],
    ['that are nested or unset', `<style>svg{--b:var(--c, rgb(255,0,0))}</style>${red('fill="var(--a, var(--b))"')}`],
    ['of the nearest group', `<g style="--a:#00f"><g style="--a:#f00">${red('style="fill:var(--a)"')}</g></g>`],
    ['of a class', `<style>.x{--a:#f00} .y{--a:#00f} .z{fill:var(--a)}</style>${red('class="x z"')}`],
    [
      'for a light screen',
      `<style>:root{--a:#f00}@media (prefers-color-scheme:dark){:root{--a:#00f}}</style>${red('fill="var(--a)"')}`,
    ],
    ['with light-dark()', red('style="fill:light-dark(rgb(255, 0, 0), #00f)"')],
    ['beside some in a circle', `<style>svg{--a:var(--a)var(--a);color:var(--a)}</style>${SHAPES}`],
  ])('%s', (_, body) => expectQuarters(drawing(body)));
});

describe('hairlines', () => {
  const LINE = 'd="M0 32H96" fill="none" stroke="#000"';
  const widthOf = async (bytes) => {
    const { data, width } = await decodeImage(bytes, 'a');
    return data.reduce((sum, level, i) => sum + (i % 4 === 3 ? level / 255 / width : 0), 0);
  };

  it.each([
    [`<path ${LINE} stroke-width="0.001"/>`, 2],
    [`<style>g .cut{stroke-width:.001pt}</style><g><path class="cut" ${LINE}/></g>`, 2],
    ['<g transform="scale(.01)" stroke="#000"><line x2="9600" y1="3200" y2="3200"/></g>', 2],
    [`<path ${LINE} stroke-width="3"/>`, 16],
    [`<path ${LINE} stroke-width="0"/>`, 0],
    ['<path d="M0 .32H.96" transform="scale(100)" fill="none" stroke="#000" stroke-width=".03"/>', 16],
    [`<style>path:first-of-type{stroke-width:3}</style><path ${LINE} stroke-width="0.001"/>`, 16],
  ])('%s is %d pixels wide', async (body, pixels) => expect(await widthOf(drawing(body))).toBeCloseTo(pixels, 0));
});

describe('images within', () => {
  const embedding = (bytes, size = 'width="96" height="64"') =>
    drawing(
      `<image ${size} xlink:href="data:image/png;base64,${bytes.toString('base64').replace(/.{76}/g, '$&&#10;')}"/>`,
    );

  it.each(['JPEG', 'WebP', 'GIF', 'AVIF', 'TIFF', 'BMP'])('shows %s, whatever its label', (format) =>
    expectQuarters(embedding(SAMPLES[format], '')),
  );

  it('keeps their transparency', async () => {
    const half = await sharp(svg('<path d="M0 0h48v64H0z"/>', 96, 64))
      .webp()
      .toBuffer();
    const raster = await decodeImage(embedding(half), 'a');
    expect([pixelAt(raster, 0.2, 0.5)[3], pixelAt(raster, 0.8, 0.5)[3]]).toEqual([255, 0]);
  });

  it('says when one is damaged', async () => {
    await expect(decodeImage(embedding(SAMPLES.PNG.subarray(0, 90)), 'a')).rejects.toThrow(
      /^a: an image embedded in it: the PNG file is damaged/,
    );
  });

  it('names what is linked, also where nothing else is drawn', async () => {
    expect(sentenceOf((await pictureOf(input('linked-part.svg'))).advice[0])).toMatch(/"dog-part\.png".*embed/);
    await expect(pictureOf(drawing('<use href="parts/all.svg#dog"/>'))).rejects.toThrow(/"all\.svg#dog".*embed/);
  });

  it.each([
    ['<path d="M0 0h9v9z" opacity="0"><set attributeName="opacity" to="1"/></path>', 'is animated'],
    ['<style>path{opacity:0;animation:a 1s}@keyframes a{to{opacity:1}}</style><path d="M0 0h9v9z"/>', 'is animated'],
    ['<symbol id="a"><path d="M0 0h9v9z"/></symbol>', 'only symbols'],
  ])('says why %s shows nothing', (body, cause) => expect(pictureOf(drawing(body))).rejects.toThrow(cause));
});

it.each(['css-vars.svg', 'nbsp.svg', 'hairline.svg'])('%s shows a house, with roof and walls', async (name) => {
  const rows = (await pictureOf(input(name))).mask.filter((row) => row.includes('#'));
  const span = (row) => row.lastIndexOf('#') - row.indexOf('#') + 1;
  expect(rows.length).toBeGreaterThan(8);
  expect(span(rows[0])).toBeLessThan(4);
  expect(span(rows.at(-1))).toBeGreaterThan(6);
});

describe('a drawing that takes minutes', () => {
  const slow = `${input('slow-filters.svg')}`.replace('<svg', '<svg width="512" height="512"');

  it('is given up when its time is up, and the next is drawn', async () => {
    await expect(drawSvg(slow, 300)).rejects.toMatchObject({ name: 'TimeoutError' });
    await expectQuarters(drawing(`<defs><g id="a">${SHAPES}</g></defs><use href="#a"/>`));
  });
});
