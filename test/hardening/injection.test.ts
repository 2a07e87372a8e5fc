// Users' words stay words, and users' drawings stay within their own file.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { asInputProblem } from '../../src/core/errors.js';
import * as dicepress from '../../src/index.js';
import { loadLogo } from '../../src/page/look/logo.js';
import { fixture, workspace } from '../support/cli.js';
import { decodeImage } from '../support/decode.js';
import { readPdf } from '../support/read-pdf.js';

const PUZZLE = JSON.parse(readFileSync(fixture('v1/puzzle.json'), 'utf8'));
const layout = await dicepress.loadLayout({ paper: 'a4', lang: 'en' });
const oneLine = (words) => words.replace(/\s+/g, ' ');
const ENTITIES = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" };
const unescaped = (markup) =>
  markup.replace(/&(?:#(\d+)|(\w+));/g, (_, code, name) => (code ? String.fromCodePoint(code) : ENTITIES[name]));

const WORDS = [
  '</title><b a="1">&amp;]]>',
  ') Tj (\\) \\n endobj >>',
  '../../../up',
  '..\\..\\C:\\up',
  'two\r\nlines $& {id}',
];

describe.each(WORDS)('%j as title, answer and seed', (words) => {
  const puzzle = { ...PUZZLE, title: words, answer: `=${words}`, seed: words };
  const printout = dicepress.puzzlePrintout([puzzle], layout, { answers: 'end' });
  const [{ document }] = printout.documents;

  test('is text in a PDF', async () => {
    const { pages, info } = await readPdf(await dicepress.renderPdf(document));
    expect(pages[0].text).toContain(oneLine(words));
    expect(pages[1].text).toContain(`=${oneLine(words)}`);
    expect(info.Title).toContain(oneLine(words));
  });

  test('is text in an SVG', async () => {
    for (const page of document.pages()) {
      const svg = dicepress.renderSvg(page, { title: oneLine(words) });
      expect(svg).not.toMatch(/<b\b/);
      expect(unescaped(svg)).toContain(oneLine(words));
      // An XML parser reads it.
      expect((await sharp(Buffer.from(svg)).metadata()).format).toBe('svg');
    }
  });

  test('steers no file name', async () => {
    const { path, files } = workspace();
    const options = { title: words, seed: words, tens: 1, rules: false };
    const booklets = [false, true].map((split) => dicepress.makeBooklet([puzzle], layout, { ...options, split }));
    const cards = dicepress.scorecardPrintout(dicepress.makeScorecards(1, words, { advanced: true }), layout);
    const printouts = [printout, cards, ...(await Promise.all(booklets)).map((booklet) => booklet.printout)];
    const written = [];
    for (const each of printouts) written.push(...(await dicepress.savePrintout(each, { out: `${path('a/b/c/d')}/` })));
    expect(files()).toHaveLength(written.length);
    for (const name of files()) expect(name).toMatch(/^a\/b\/c\/d\/\w[\w-]*\.pdf$/);
  });
});

describe('an SVG that names another file', () => {
  const svg = (body, prolog = '') =>
    `${prolog}<svg xmlns="http://www.w3.org/2000/svg" xmlns:xi="http://www.w3.org/2001/XInclude" viewBox="0 0 9 9">
      <rect id="own" width="4" height="4"/>${body}</svg>`;
  const RED = '<rect xmlns="http://www.w3.org/2000/svg" id="red" width="9" height="9" fill="red"/>';
  const hasRed = (rgba) => rgba.some((value, i) => i % 4 === 0 && value > 200 && rgba[i + 1] < 50 && rgba[i + 3] > 0);

  /** Refusing the file is as good as drawing it without the other. */
  async function showsRed(path) {
    const asLogo = loadLogo(path).then(({ png }) => sharp(png).ensureAlpha().raw().toBuffer());
    const asSource = decodeImage(readFileSync(path), path).then(({ data }) => data);
    const refused = (error) => !asInputProblem(error);
    return Promise.all([asLogo, asSource].map((drawing) => drawing.then(hasRed, refused)));
  }

  test('would be caught showing it', async () => {
    expect(await showsRed(workspace({ 'a.svg': svg(RED) }).path('a.svg'))).toEqual([true, true]);
  });

  test.each([
    ['an image', (url) => svg(`<image href="${url('red.svg')}" width="9" height="9"/>`)],
    ['a use', (url) => svg(`<use href="${url('red.svg')}#red"/>`)],
    ['an inclusion', (url) => svg(`<xi:include href="${url('red.xml')}"/>`)],
    ['a style sheet', (url) => svg(`<style>@import url("${url('red.css')}");</style>`)],
    ['an entity', (url) => svg('&red;', `<!DOCTYPE svg [<!ENTITY red SYSTEM "${url('red.xml')}">]>`)],
  ])('does not show it through %s', async (_, markup) => {
    const { path, write } = workspace({ 'red.svg': svg(RED), 'red.xml': RED, 'red.css': '#own { fill: red }' });
    for (const url of [(name) => name, path, (name) => pathToFileURL(path(name))]) {
      write('a.svg', markup(url));
      expect(await showsRed(path('a.svg'))).toEqual([false, false]);
    }
  });
});
