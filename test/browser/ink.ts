// Reads back what was printed, which holds outlines and no text.
import { execFileSync } from 'node:child_process';
import sharp from 'sharp';
import { expect } from 'vitest';

/** A pixel to the millimetre. */
const [WIDTH, HEIGHT] = [210, 297];

async function greysOf(pdf, page) {
  const png = execFileSync('pdftoppm', ['-png', '-r', '150', '-f', `${page}`, '-l', `${page}`], { input: pdf });
  return sharp(png).resize(WIDTH, HEIGHT, { fit: 'fill' }).greyscale().raw().toBuffer();
}

/** The A4 pages of `printed` have their ink where those of `pdf` have it, so they are neither shrunk nor others. */
export async function expectSameInk(printed, pdf) {
  const [info, wanted] = [printed, pdf].map((input) => `${execFileSync('pdfinfo', ['-'], { input })}`);
  const [pages, wantedPages] = [info, wanted].map((text) => Number(/Pages:\s+(\d+)/.exec(text)[1]));
  expect([pages, info]).toEqual([wantedPages, expect.stringContaining('(A4)')]);
  for (let page = 1; page <= pages; page++) {
    const [one, other] = [await greysOf(printed, page), await greysOf(pdf, page)];
    const ink = other.reduce((sum, grey) => sum + 255 - grey, 0);
    const misplaced = one.reduce((sum, grey, i) => sum + Math.abs(grey - other[i]), 0);
    // Two renderers differ by about 0.2, and a page at 98% of its size by more than 1.
    expect(misplaced / ink, `page ${page}`).toBeLessThan(0.5);
  }
}
