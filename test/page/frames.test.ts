// A template's frame, heading font and background.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { loadLayout, makeBooklet, puzzlePrintout, renderPdf } from '../../src/index.js';
import { FRAMES } from '../../src/page/look/template.js';
import { fixture, projectPath, workspace } from '../support/cli.js';
import { faultsOf, gridOn, inkOf, textsOn } from './ink.js';
import { KINDS } from './sheet-kinds.js';

const pagesOf = ({ documents }) => documents.flatMap(({ document }) => [...document.pages()]);
const artOn = (page) => inkOf(page).filter(({ shape }) => shape.kind === 'path');
const coloursOf = (marks) => [...new Set(marks.flatMap(({ shape }) => [shape.fill ?? [], shape.stroke ?? []].flat()))];

function layoutOf(template, options) {
  const cat = readFileSync(projectPath('images/examples/cat.png'));
  const { path } = workspace({ 'look.json': JSON.stringify(template), 'cat.png': cat });
  return loadLayout({ paper: 'a4', lang: 'en', template: path('look.json'), ...options });
}

describe('frames', () => {
  it.each(FRAMES)('%s keeps off the grid and every word, and is black in black', async (frame) => {
    const [sheet, answer] = pagesOf(puzzlePrintout([KINDS.stars], await layoutOf({ frame, extends: 'black' })));
    expect([sheet, answer].flatMap(faultsOf)).toEqual([]);
    expect(coloursOf([sheet, answer].flatMap(inkOf)).sort()).toEqual(['#000000', '#ffffff']);
    const grid = gridOn(sheet);
    const meets = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const headers = inkOf(sheet).filter((mark) => /^\d+$/.test(mark.text) && mark.bottom < grid.bottom);
    expect(artOn(sheet).filter((art) => [grid, ...headers].some((box) => meets(art, box)))).toEqual([]);
    expect(artOn(sheet).filter(({ bottom }) => bottom < grid.bottom).length > 20).toBe(frame !== 'none');
  });

  it('change from sheet to sheet in a pack, unless the template names one', async () => {
    const only = { cover: false, contents: false, rules: false, credits: false, answers: 'none', tens: 0 };
    const framesIn = async (layout) => {
      const { printout } = await makeBooklet(Array(4).fill(KINDS.plain), layout, only);
      const sheets = pagesOf(printout).filter((page) => textsOn(page).includes('Re-rolls'));
      return new Set(sheets.map((page) => `${coloursOf(artOn(page))}`)).size;
    };
    expect([await framesIn(await layoutOf({})), await framesIn(await layoutOf({ frame: 'sea' }))]).toEqual([4, 1]);
  });

  it('of a theme bring their accent, and yield to what a template chose', async () => {
    const themed = async (template) => (await layoutOf(template)).look.withFrame('halloween').template;
    expect(await themed({})).toMatchObject({ frame: 'halloween', colours: { accent: '#6a35a8' } });
    expect(await themed({ colours: { accent: '#123' } })).toMatchObject({ colours: { accent: '#112233' } });
    expect(await themed({ extends: 'large-print' })).toMatchObject({ frame: 'none' });
    await expect(layoutOf({ frame: 'haloween' })).rejects.toThrow(/look\.json.*frame.*halloween/s);
  });

  it('are stored once, so that a page in colour takes under 3.5 KB', async () => {
    const sizeOf = async (count) => {
      const { documents } = puzzlePrintout(Array(count).fill(KINDS.colour), await layoutOf({ frame: 'sea' }));
      return (await renderPdf(documents[0].document)).length;
    };
    expect(((await sizeOf(30)) - (await sizeOf(10))) / 20).toBeLessThan(3500);
  });
});

it('a heading font sets the title and the answer, and no digit of the grid', async () => {
  const marks = pagesOf(puzzlePrintout([KINDS.plain], await layoutOf({ headingFont: 'noto-sans' }))).flatMap(inkOf);
  const inIt = marks.filter(({ shape }) => shape.font?.family.startsWith('Noto')).map(({ text }) => text);
  expect(inIt).toEqual(['Mystery Picture', 'Roll', 'Paint', 'Help, then pass', 'Mystery Picture', 'Musical note']);
});

describe('a background', () => {
  it('covers the paper, under a white panel that holds all else', async () => {
    const [page] = pagesOf(puzzlePrintout([KINDS.stars], await layoutOf({ background: 'cat.png', footer: 'Club' })));
    const [image, panel, ...rest] = inkOf(page);
    const holds = (a, b) => a.left <= b.left && a.top <= b.top && a.right >= b.right && a.bottom >= b.bottom;
    expect(holds(image, { left: 0.01, top: 0.01, right: 209.99, bottom: 296.99 })).toBe(true);
    expect([image.shape.kind, panel.shape.fill]).toEqual(['image', '#ffffff']);
    expect(rest.filter((mark) => !holds(panel, mark))).toEqual([]);
  });

  it('is left out of a book, with a notice', async () => {
    const [{ document }] = puzzlePrintout(
      [KINDS.plain],
      await layoutOf({ background: 'cat.png' }, { book: true }),
    ).documents;
    expect([...document.pages()].flatMap(inkOf).filter(({ shape }) => shape.kind === 'image')).toEqual([]);
    expect(document.advice().map(({ code }) => code)).toEqual(['background-in-book']);
  });

  it('that is missing is named, with its place in the template', async () => {
    await expect(layoutOf({ background: 'gone.png' })).rejects.toThrow(/look\.json.*gone\.png/s);
  });
});

it('a released template that replaces every phrase still opens, and leaves no blank unfilled', async () => {
  const layout = await loadLayout({ paper: 'a4', lang: 'en', template: fixture('template-every-phrase.json') });
  const { printout } = await makeBooklet([KINDS.plain, KINDS.junior], layout, { tens: 1, challenges: 1 });
  const words = pagesOf(printout).flatMap(textsOn);
  expect(words.join(' ')).toContain('Rätselbild');
  expect(words.filter((text) => /\{\w+\}/.test(text))).toEqual([]);
});

it.each([
  ['threeDice', '3 Würfel', /(5|fünf) Würfel\b/],
  ['plain', '5 Würfel', /3 Würfel\b/],
])('a released template that speaks of five dice gives a %s sheet and its rules %s', async (kind, right, wrong) => {
  const layout = await loadLayout({ paper: 'a4', lang: 'en', template: fixture('template-every-phrase.json') });
  const { printout } = await makeBooklet([KINDS[kind]], layout, { tens: 0 });
  const words = pagesOf(printout).flatMap(textsOn).join(' ').replace(/\s+/g, ' ');
  expect(words).toContain(`wirf alle ${right}`);
  expect(words).not.toMatch(wrong);
});
