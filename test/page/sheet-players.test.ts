// What a sheet and its answer tell the people at the table: whose numbers, which dice, how to win.
import { describe, expect, it } from 'vitest';
import { LANGUAGES, loadLayout, makeBooklet, puzzlePrintout, rulesPrintout } from '../../src/index.js';
import { notePuzzle, patchesPuzzle } from '../support/puzzles.js';
import { gridOn, inkOf, textsOn, within } from './ink.js';
import { CLASS, KINDS } from './sheet-kinds.js';

const A4 = { paper: 'a4', lang: 'en' };
const pagesOf = ({ documents }) => documents.flatMap(({ document }) => [...document.pages()]);
const printed = async (puzzle, options = {}) =>
  pagesOf(puzzlePrintout([puzzle], await loadLayout({ ...A4, ...options })));
const wordsOn = (page) => textsOn(page).join(' ');
const middleOf = ({ left, right, top, bottom }) => [(left + right) / 2, (top + bottom) / 2];

/** For each number of the puzzle, its side in the file and all that is drawn in its square. */
function squaresOn(page, puzzle) {
  const grid = gridOn(page);
  const marks = inkOf(page).filter((mark) => within(grid, mark) && mark.shape.kind !== 'lines');
  const squareOf = (mark) =>
    middleOf(mark).map((at, axis) => Math.floor((at - [grid.left, grid.top][axis]) / grid.cell));
  return puzzle.numbers.flatMap((line, row) =>
    line.flatMap((number, column) => {
      if (number === null) return [];
      const here = marks.filter((mark) => `${squareOf(mark)}` === `${[column, row]}`);
      const outline = here.find(({ shape }) => shape.stroke)?.shape;
      const look = outline && `${outline.kind} ${outline.points?.length} ${outline.radius > 0} ${outline.stroke}`;
      return { number, side: puzzle.facing[row][column], here, digits: here.find(({ text }) => text), look };
    }),
  );
}

describe('for a known number of players', () => {
  const OWNERS = { 2: { B: 0, L: 0, T: 1, R: 1 }, 3: { B: 0, L: 1, R: 2 }, 4: { B: 0, L: 1, T: 2, R: 3 } };
  const TURNS = { 2: [0, 180], 3: [0, 90, 270], 4: [0, 90, 180, 270] };

  it.each([2, 3, 4])(
    'each of %i has one shape and one direction, in black and beside crayon marks',
    async (players) => {
      const puzzle = { ...KINDS.two, turns: { [players]: 20 }, odds: {} };
      const squares = squaresOn((await printed(puzzle, { template: 'black' }))[0], puzzle);
      const looks = new Map();
      for (const { side, digits, look, number, here } of squares) {
        const owner = OWNERS[players][side];
        expect([Number(digits.text), digits.turn]).toEqual([number, TURNS[players][owner] ?? 0]);
        expect(here.filter(({ shape }) => shape.kind === 'polygon' && shape.fill)).toHaveLength(1);
        expect(look === undefined).toBe(owner === undefined);
        looks.set(owner, new Set(looks.get(owner)).add(look));
      }
      const all = [...looks.values()].flatMap((set) => [...set]);
      expect([all.length, new Set(all).size]).toEqual([looks.size, looks.size]);
    },
  );

  it('with a number in every square, two players read only two directions', async () => {
    const puzzle = notePuzzle({ turns: { 2: 20 }, odds: {} });
    const squares = squaresOn((await printed(puzzle))[0], puzzle);
    expect(squares.map(({ digits }) => digits.turn)).toEqual(squares.map(({ side }) => TURNS[2][OWNERS[2][side]]));
    expect(squares.filter(({ look }) => look)).toEqual([]);
  });

  it('colourful gives two children two colours', async () => {
    const squares = squaresOn((await printed(KINDS.mixed, { template: 'colourful' }))[0], KINDS.mixed);
    expect(new Set(squares.map(({ digits }) => digits.shape.fill)).size).toBe(2);
  });

  it('each has a box to tick for every one of their spaces', async () => {
    const [page] = await printed(KINDS.two);
    const grid = gridOn(page);
    const spaces = squaresOn(page, KINDS.two).filter(({ number }) => number < 30);
    const [first, second] = ['BL', 'TR'].map((sides) => spaces.filter(({ side }) => sides.includes(side)).length);
    const boxes = inkOf(page).filter(({ shape }) => shape.kind === 'rect' && shape.lineWidth === 0.22);
    expect(boxes.filter(({ top }) => top > grid.bottom)).toHaveLength(first);
    expect(boxes.filter(({ bottom }) => bottom < grid.top)).toHaveLength(second);
    expect(wordsOn(page)).toContain(`Player 1 ${first} to paint Player 2 ${second} to paint`);
  });
});

it('upright numbers are for players side by side: a shape for each side, and 6 and 9 underlined', async () => {
  const [page] = await printed(KINDS.upright);
  const squares = squaresOn(page, KINDS.upright);
  expect(squares.map(({ digits }) => `${digits.text} ${digits.turn}`)).toEqual(
    squares.map(({ number }) => `${number} 0`),
  );
  expect(new Set(squares.map(({ side, look }) => `${side} ${look}`)).size).toBe(4);
  expect(new Set(squares.map(({ look }) => look)).size).toBe(4);
  const underlined = squares.filter(({ here }) => here.length === 3).map(({ number }) => number);
  expect(new Set(underlined)).toEqual(new Set([9]));
  expect(wordsOn(page)).toContain('side by side');
});

describe('a junior sheet', () => {
  const headersOn = (page) => {
    const grid = gridOn(page);
    return inkOf(page).filter(
      ({ text, right, top, bottom }) => text && right < grid.left && top > grid.top && bottom < grid.bottom,
    );
  };

  it('has three dice, no headers and no score, and says what a parent must know', async () => {
    const [sheet, answer] = await printed(KINDS.threeDice);
    expect([sheet, answer].flatMap(headersOn)).toEqual([]);
    expect(wordsOn(sheet)).toMatch(/Roll 3 dice.*each die once.*Big numbers, over 30, stay white/);
    expect(wordsOn(sheet)).not.toMatch(/Score|column/);
  });

  it('that was saved with five dice keeps them, and its headers', async () => {
    const [sheet] = await printed(KINDS.junior);
    expect(headersOn(sheet)).toHaveLength(12);
    expect(wordsOn(sheet)).toContain('Roll 5 dice');
  });
});

it('mixed seats show each player their dice', async () => {
  const [page] = await printed(KINDS.mixed);
  const grid = gridOn(page);
  const dice = inkOf(page).filter(({ shape }) => shape.kind === 'rect' && shape.width === 4.3);
  expect([dice.filter(({ top }) => top < grid.top).length, dice.filter(({ top }) => top > grid.top).length]).toEqual([
    3, 5,
  ]);
});

it.each(LANGUAGES)('no page of mixed seats or of a class names a level: %s', async (lang) => {
  const layout = await loadLayout({ paper: 'a4', lang });
  const levels = ['junior', 'easy', 'normal', 'hard'].map((level) => layout.look.say(`level.${level}`));
  const puzzles = [KINDS.mixed, KINDS.mixedFour, ...CLASS.puzzles];
  const booklet = await makeBooklet(puzzles, layout, { tens: 0 });
  const words = [...pagesOf(puzzlePrintout(puzzles, layout)), ...pagesOf(booklet.printout)].map(wordsOn).join(' ');
  expect(levels.filter((level) => words.includes(level))).toEqual([]);
  expect(wordsOn(pagesOf(puzzlePrintout([KINDS.plain], layout))[0])).toContain(levels[2]);
});

it('stars stand by the score line, and a clue under the title', async () => {
  const marks = inkOf((await printed(KINDS.stars))[0]);
  const at = (start) => marks.find(({ text }) => text?.startsWith(start));
  for (const stars of ['14+', '18+']) expect(Math.abs(at(stars).bottom - at('Score').bottom)).toBeLessThan(2);
  expect(at('It sings').top - at('Mystery').bottom).toBeGreaterThan(0);
  expect(at('It sings').top - at('Mystery').bottom).toBeLessThan(5);
});

describe('the crayon key', () => {
  const inCrayons = (crayonOf) => {
    const { numbers } = notePuzzle();
    return notePuzzle({ colours: numbers.map((line, row) => line.map((number) => crayonOf(number, row)).join('')) });
  };
  const marksOn = (page, puzzle) =>
    squaresOn(page, puzzle).flatMap(({ here }) =>
      here.flatMap(({ shape }) => (shape.points ? shape.points.length : [])),
    );

  it('lists only what the picture uses, and every mark is in it', async () => {
    const puzzle = inCrayons((number, row) => (number > 30 ? 'GOP'[row % 3] : 'RB'[row % 2]));
    const [page] = await printed(puzzle);
    expect(wordsOn(page).match(/Red|Blue|Green|Orange|Pink/g)).toEqual(['Red', 'Blue']);
    expect([marksOn(page, puzzle).length, new Set(marksOn(page, puzzle)).size]).toEqual([144, 2]);
  });

  it('of one crayon needs no marks', async () => {
    const puzzle = inCrayons((number) => (number > 30 ? 'G' : 'R'));
    const [page] = await printed(puzzle);
    expect([wordsOn(page).match(/Red|Green/g), marksOn(page, puzzle)]).toEqual([['Red'], []]);
  });
});

describe('a book', () => {
  it('asks for no name or date', async () => {
    expect(wordsOn((await printed(KINDS.plain, { book: true }))[0])).not.toMatch(/Name|Date/);
  });

  it.each(LANGUAGES)('of 6×9 inches shows as many pawns on a flag as it is for: %s', async (lang) => {
    const puzzle = patchesPuzzle({ turns: { 1: 19, 2: 20, 3: 21, 4: 22 } });
    const marks = inkOf((await printed(puzzle, { paper: '6x9in', book: true, lang }))[0]);
    const flags = marks.filter(
      ({ shape }) => shape.kind === 'rect' && shape.radius === 0.5 && shape.fill !== '#ffffff',
    );
    const heads = (flag) => marks.filter((mark) => within(flag, mark) && mark.shape.radius === mark.shape.width / 2);
    expect(flags.map((flag) => heads(flag).length)).toEqual([1, 2, 3, 4]);
  });
});

describe('the rules of a pack say only what applies to it', () => {
  const rulesFor = async (...puzzles) => {
    const only = { cover: false, contents: false, credits: false, answers: 'none', tens: 0 };
    const pages = pagesOf((await makeBooklet(puzzles, await loadLayout(A4), only)).printout);
    return pages.map(wordsOn).find((words) => words.includes('art restorers'));
  };
  const TOPICS =
    /row header|Headers may|Patches\.|Colour\.|Murals\.|turned to face|Shapes\.|side by side|roll only yours|Helping|a flag|Score 5|Stars\./g;

  it.each([
    ['plain', ['row header', 'turned to face', 'Helping', 'a flag', 'Score 5']],
    ['solo', ['row header', 'Patches.', 'Score 5']],
    ['threeDice', ['Patches.', 'Colour.', 'Shapes.', 'side by side', 'Helping', 'a flag']],
    ['two', ['row header', 'Patches.', 'Colour.', 'Shapes.', 'Helping', 'Score 5', 'Stars.']],
  ])('%s', async (kind, topics) => {
    expect((await rulesFor(KINDS[kind])).match(TOPICS)).toEqual(topics);
  });

  it('and rules that stand alone name our additions in their small print', async () => {
    expect(await rulesFor(KINDS.two)).not.toMatch(/additions/i);
    const [page] = pagesOf(rulesPrintout(await loadLayout(A4), 'paint'));
    expect(wordsOn(page)).toMatch(/Candy Weber.*additions by dicepress/);
  });
});
