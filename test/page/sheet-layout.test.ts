// Every kind of Mystery Picture page: patches, colour, upright, junior, a class's and a mural's.
import { describe, expect, it } from 'vitest';
import { paint } from '../../src/games/paint/printed.js';
import { loadLayout, puzzlePrintout, rulesPrintout } from '../../src/index.js';
import { answersSection } from '../../src/make/booklet/divisions.js';
import { bind } from '../../src/page/document.js';
import { notePuzzle } from '../support/puzzles.js';
import { faultsOf, gridOn, inkOf, textsOn, within } from './ink.js';
import { CLASS, KINDS, muralOf } from './sheet-kinds.js';

const pagesOf = ({ documents }) => documents.flatMap(({ document }) => [...document.pages()]);
const sheetsOf = (puzzles, layout) => pagesOf(puzzlePrintout(puzzles, layout, { answers: 'none' }));

function classPages(loose) {
  const layout = { ...loose, pageNumbers: true };
  const played = paint.playPages({ ...CLASS, chapters: [] }, layout);
  const answers = answersSection(layout, { above: 'A', title: 'B' }, played, () => 1);
  return [...bind(layout, 'Class', 'id', [played[0].section, answers]).pages()];
}

describe.each([
  [{ template: 'default', lang: 'en', paper: 'a4' }, 6],
  [{ template: 'colourful', lang: 'de', paper: 'letter' }, 5],
  [{ template: 'black', lang: 'fr', paper: 'letter', book: true }, 7],
  [{ template: 'large-print', lang: 'en', paper: 'letter' }, 14],
  [{ template: 'large-print', lang: 'de', paper: 'a4' }, 14],
  [{ template: 'large-print', lang: 'es', paper: 'letter' }, 14],
  [{ template: 'large-print', lang: 'fr', paper: 'a4' }, 14],
  [{ template: 'large-print', lang: 'es', paper: 'a5' }, 6],
  [{ template: 'default', lang: 'de', paper: '6x9in', book: true }, 7],
  [{ template: 'colourful', lang: 'es', paper: '6x9in', book: true }, 7],
  [{ template: 'colourful', lang: 'fr', paper: 'a4', perPage: 4 }, 3],
])('%o', async (options, smallestType) => {
  const layout = await loadLayout(options);
  const puzzles = [...Object.values(KINDS), ...muralOf(2, 1)];
  const ofClass = classPages(layout);
  const pages = [
    ...pagesOf(puzzlePrintout(puzzles, layout)),
    ...ofClass,
    ...pagesOf(rulesPrintout({ ...layout, perPage: 1 }, 'paint')),
  ];

  it(`overlaps no text, keeps within the margins, and has no type under ${smallestType} points`, () => {
    expect([...new Set(pages.flatMap(faultsOf))]).toEqual([]);
    const small = pages.flatMap(inkOf).filter(({ points }) => points < smallestType);
    expect([...new Set(small.map(({ text, points }) => `${text} ${points.toFixed(1)}`))]).toEqual([]);
  });

  if (options.perPage) return;
  it('keeps every number clear of its borders', () => {
    for (const page of pages.slice(0, puzzles.length)) {
      const grid = gridOn(page);
      const clearances = inkOf(page)
        .filter((mark) => (mark.text || mark.shape.kind === 'polygon') && within(grid, mark))
        .flatMap(({ left, right, top, bottom }) => [
          left - grid.left,
          right - grid.left,
          top - grid.top,
          bottom - grid.top,
        ])
        .map((offset) => Math.abs(offset - 0.25 - Math.round(offset / grid.cell) * grid.cell));
      expect(clearances.length).toBeGreaterThan(200);
      expect(Math.min(...clearances)).toBeGreaterThan(0.4);
    }
  });

  if (!/a4|letter/.test(options.paper)) return;
  it('says on every sheet that a die is used once', () => {
    const [, once] = /\*(.+?)\*/.exec(layout.look.say('sheet.least', { dice: '' }));
    const silent = Object.keys(KINDS).filter((_, i) => !textsOn(pages[i]).join(' ').includes(once));
    expect(silent).toEqual([]);
  });

  it('has cells of 11.5 mm, and no ink in the last 14.5', () => {
    const sheets = [...pages.slice(0, puzzles.length), ...ofClass.slice(0, CLASS.puzzles.length)];
    expect(sheets.map((page) => gridOn(page).cell).filter((cell) => cell < 11.5)).toEqual([]);
    for (const page of pages)
      expect(Math.max(0, ...inkOf(page).map(({ bottom }) => bottom))).toBeLessThan(page.height - 14.5);
  });
});

// In millimetres, for a plain sheet, one in colour and one for a player alone. The frame may take nothing from them.
it.each([
  [{ paper: 'a4' }, [13.12, 13.12, 13.12]],
  [{ paper: 'letter' }, [13, 12.5, 13.4]],
  [{ paper: 'letter', lang: 'de' }, [13, 12.5, 13.4]],
  [{ paper: 'a5' }, [9.2, 8.9, 9.2]],
  [{ paper: '6x9in', book: true }, [8.2, 8.2, 8.2]],
])('cells are as large as without a frame: %o', async (options, least) => {
  const puzzles = [KINDS.plain, KINDS.colour, KINDS.solo].map((puzzle) => ({ ...puzzle, stars: [14, 18] }));
  const cells = sheetsOf(puzzles, await loadLayout({ lang: 'en', ...options }))
    .slice(0, 3)
    .map((page) => gridOn(page).cell);
  expect(cells.filter((cell, i) => cell < least[i])).toEqual([]);
});

describe('a sheet', async () => {
  const layout = await loadLayout({ paper: 'a4', lang: 'en' });
  const wordsOn = (puzzle) => textsOn(sheetsOf([puzzle], layout)[0]).join(' ');

  it('for one player has no seating hints and nobody to pass the dice to', () => {
    expect(wordsOn(KINDS.plain)).toMatch(/is yours if.*Help, then pass/);
    expect(wordsOn(KINDS.plain)).toContain('bottom and left');
    expect(wordsOn(KINDS.solo)).not.toMatch(/is yours if|Help, then pass|bottom and left|everyone/);
  });

  it('has a line for name and date, and a score that reads from left to right', () => {
    expect(wordsOn(KINDS.colour)).toMatch(/Name Date.*\( spare turns × 2\) \+ open re-rolls \+ 5 =/);
    expect(wordsOn(KINDS.plain)).not.toMatch(/\dP/);
  });

  it('names its crayons in its language, and gives each its own mark', async () => {
    const [page] = sheetsOf([KINDS.colour], await loadLayout({ paper: 'a4', lang: 'de', template: 'black' }));
    expect(textsOn(page).join(' ')).toContain('Orange Gelb Lila Braun Schwarz');
    const grid = gridOn(page);
    const marks = inkOf(page).filter((mark) => mark.shape.kind === 'polygon' && within(grid, mark));
    const outlineOf = ({ shape: { points } }) =>
      `${points.map((at, i) => Math.round((at - points[i % 2]) * 9 + 0.123))}`;
    const pairs = marks.map(
      (mark) => `${KINDS.colour.colours[Math.floor((mark.top - grid.top) / grid.cell)][0]} ${outlineOf(mark)}`,
    );
    expect([marks.length, new Set(marks.map(outlineOf)).size, new Set(pairs).size]).toEqual([144, 5, 5]);
  });

  it('in patches has a bold line wherever two patches meet, and nowhere else', () => {
    const { patches } = KINDS.patches;
    const [{ shape: outline }, ...rest] = [
      gridOn(sheetsOf([KINDS.patches], layout)[0]),
      ...inkOf(sheetsOf([KINDS.patches], layout)[0]),
    ];
    const { ends } = rest.find(({ shape }) => shape.kind === 'lines' && shape.lineWidth === 0.6).shape;
    const at = ends.map((value, i) => Math.round(((value - (i % 2 ? outline.y : outline.x)) * 12) / outline.width));
    const drawn = new Set();
    for (let i = 0; i < at.length; i += 4) {
      const [x1, y1, x2, y2] = at.slice(i, i + 4);
      for (let x = x1; x < x2; x++) drawn.add(`over ${y1},${x}`);
      for (let y = y1; y < y2; y++) drawn.add(`left of ${y},${x1}`);
    }
    const borders = patches.flatMap((row, y) =>
      row.flatMap((patch, x) => [
        ...(y > 0 && patches[y - 1][x] !== patch ? [`over ${y},${x}`] : []),
        ...(x > 0 && row[x - 1] !== patch ? [`left of ${y},${x}`] : []),
      ]),
    );
    expect(drawn).toEqual(new Set(borders));
  });

  it('keeps its id at full size beside a long seed', () => {
    const sizeOfId = (seed) =>
      inkOf(sheetsOf([notePuzzle({ seed })], layout)[0]).find(({ text }) => /· Sheet/.test(text)).points;
    expect(sizeOfId('W'.repeat(80))).toBe(sizeOfId('a'));
  });

  it('has the same grid as the others on its page', async () => {
    const puzzles = [KINDS.plain, notePuzzle({ turns: { 1: 43, 2: 44, 3: 45, 4: 46 } }), KINDS.solo, KINDS.colour];
    const [page] = sheetsOf(puzzles, await loadLayout({ paper: 'a4', lang: 'en', perPage: 4 }));
    const grids = inkOf(page).filter(
      ({ shape }) => shape.width === shape.height && shape.width > 40 && !shape.fill && !shape.radius,
    );
    expect([grids.length, new Set(grids.map(({ shape }) => shape.width)).size]).toEqual([4, 1]);
  });
});

it('a mural of 36 has an assembly page and a whole answer that fit, in large print too', async () => {
  const layout = await loadLayout({ paper: 'letter', lang: 'de', template: 'large-print' });
  const [sheets, answers] = puzzlePrintout(muralOf(6, 6), layout).documents.map(({ document }) => document.pages());
  const [whole] = answers;
  const pages = [[...sheets].at(-1), whole];
  expect(pages.flatMap(faultsOf)).toEqual([]);
  expect(
    pages
      .flatMap(inkOf)
      .filter(({ points }) => points < 14)
      .map(({ text }) => text),
  ).toEqual([]);
});

it('answers in the black template are in patterns, with no colour and no grey', async () => {
  const pages = pagesOf(puzzlePrintout([KINDS.junior, ...muralOf(2, 1)], await loadLayout({ template: 'black' })));
  const colours = new Set(pages.flatMap(inkOf).flatMap(({ shape }) => [shape.fill ?? [], shape.stroke ?? []].flat()));
  expect([...colours].sort()).toEqual(['#000000', '#ffffff']);
});
