import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { loadLayout, maskOf, puzzlePrintout, renderPdf, renderPng, renderSvg } from '../../src/index.js';
import { notePuzzle } from '../support/puzzles.js';
import { gridOf, readPdf } from '../support/read-pdf.js';

const puzzle = notePuzzle();
const { documents } = puzzlePrintout([puzzle], await loadLayout({ paper: 'a4', lang: 'en', template: 'black' }));
const [[sheet], [answer]] = documents.map(({ document }) => [...document.pages()]);

async function darkness(png) {
  const { data, info } = await sharp(png).greyscale().raw().toBuffer({ resolveWithObject: true });
  const pixel = (millimetres) => Math.round((millimetres * info.width) / 210);
  return (x, y) => data[pixel(y) * info.width + pixel(x)] < 128;
}

describe('PNG', () => {
  it('is the size of the paper at 300 dots an inch', async () => {
    expect(await sharp(await renderPng(sheet)).metadata()).toMatchObject({
      width: 2480,
      height: 3508,
      density: 300,
      hasAlpha: false,
    });
  });

  it('underlines every number of the PDF on the side that it faces', async () => {
    const { left, top, cell } = gridOf((await readPdf(await renderPdf(documents[0].document))).pages[0]);
    const isDark = await darkness(await renderPng(sheet, 200));
    const outwards = { B: [0, 1], L: [-1, 0], T: [0, -1], R: [1, 0] };
    const steps = (from, to, step) =>
      Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, i) => from + i * step);
    const underlinedSides = (x, y) =>
      Object.entries(outwards)
        .filter(([, [dx, dy]]) =>
          steps(2.2, 3, 0.1).some((out) =>
            steps(-2.7, 2.7, 0.15).every((along) => isDark(x + dx * out + dy * along, y + dy * out + dx * along)),
          ),
        )
        .map(([side]) => side)
        .join('');
    const seen = puzzle.facing.map((row, r) =>
      [...row].map((_, c) => underlinedSides(left + c * cell, top + r * cell)).join(''),
    );
    expect(seen).toEqual(puzzle.facing);
  });

  it('paints exactly the paint spaces on the answer', async () => {
    const [page] = (await readPdf(await renderPdf(documents[1].document))).pages;
    const headers = page.items.slice(page.items.findIndex(({ text }) => text === '1')).slice(0, 24);
    const isDark = await darkness(await renderPng(answer, 100));
    const rows = headers.slice(12).map(({ y }) =>
      headers
        .slice(0, 12)
        .map(({ x }) => (isDark(x + 3.5, y + 3.5) ? '#' : '.'))
        .join(''),
    );
    expect(rows).toEqual(maskOf(puzzle));
  });
});

describe('SVG', () => {
  it('has the size of the paper, needs no font, and keeps the words as text', async () => {
    const svg = renderSvg(sheet);
    expect(svg).toContain('width="210mm" height="297mm"');
    const texts = [...svg.matchAll(/<text[^>]*>([^<]*)</g)].map(([, text]) => text);
    expect(texts.join(' ')).toContain(
      puzzle.numbers
        .flat()
        .map((number) => `${number}`.padStart(2, '0'))
        .join(' '),
    );
    const [withText, without] = await Promise.all(
      [svg, renderSvg(sheet, { outlinesOnly: true })].map((markup) => sharp(Buffer.from(markup)).raw().toBuffer()),
    );
    expect(withText.equals(without)).toBe(true);
  });
});
