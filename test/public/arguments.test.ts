import { pathToFileURL } from 'node:url';
import { describe, expect, it, vi } from 'vitest';
import * as api from '../../src/index.js';
import { fixture } from '../support/cli.js';
import { NOTE_MASK, notePuzzle } from '../support/puzzles.js';

const puzzle = notePuzzle();
const mask = NOTE_MASK.trim().split('\n');
const layout = await api.loadLayout({ paper: 'a4', lang: 'en' });
const printout = api.puzzlePrintout([puzzle], layout);
const { document } = printout.documents[0];
const [page] = document.pages();
const card = await api.readScorecard(fixture('tens-card.json'));
const opened = await api.openPicture('cat');
const url = pathToFileURL(fixture('note.json'));
const nines = [9, 9, 9, 9];
const game = () => new api.Game(puzzle, 2);

describe('a wrong call gets a DicepressError', () => {
  it.each([
    [() => api.loadPicture(url), 'source is a URL'],
    [() => api.loadPicture(), 'source is'],
    [() => api.loadPicture('a\0.png'), 'source is'],
    [() => api.loadPicture('cat', 'fill'), 'options …an object'],
    [() => api.loadPicture('cat', { crop: '1,2,3,4' }), 'crop must be'],
    [() => api.loadPicture('cat', { invert: 'no' }), 'true or false'],
    [() => api.loadPicture('cat', { maxSpaces: '40' }), 'a whole number, not "40"'],
    [() => api.openPicture(new Uint8Array(3)), 'source is'],
    [() => opened.draw('filled'), 'auto, fill, outline…not "filled"'],
    [() => api.openPictureBytes(new ArrayBuffer(8), 'a.png'), 'wrap it in a Uint8Array'],
    [() => api.openPictureBytes('cat.png', 'a.png'), 'bytes is'],
    [() => api.openPictureBytes(new Uint8Array(8)), 'name is'],
    [() => api.openBuiltInPicture(7), 'source …text'],
    [() => api.compareStyles({ mask }), 'a picture from openPicture'],
    [() => api.listPictures({ theme: 'food' }), 'word …text'],
    [() => api.listPictures('cat', 'food'), 'options is'],
    [() => api.parseTextMask(mask, 'a'), 'text …text'],
    [() => api.formatMask(NOTE_MASK), 'must be a mask'],
    [() => api.countSpaces({ mask }), 'must be a mask'],
    [() => api.makePuzzle(mask), 'a picture, or { mask }'],
    [() => api.makePuzzle(Promise.resolve({ mask })), 'await it first'],
    [() => api.makePuzzle({ mask: mask.slice(1) }), '12 rows of 12'],
    [() => api.makePuzzle({ mask, name: 7 }), 'picture.name …text'],
    [() => api.makePuzzle({ mask }, 'easy'), 'options is'],
    [() => api.makePuzzle({ mask }, { players: '2' }), '1, 2, 3 or 4'],
    [() => api.makePuzzle({ mask }, { seed: {} }), 'seed …text'],
    [() => api.makePuzzle({ mask }, { seed: Number.NaN }), 'seed …text'],
    [() => api.makePuzzle({ mask }, { title: ['a'] }), 'title must be text'],
    [() => api.makeSurprise({ theme: ['food'] }), 'theme must be text'],
    [() => api.makeSurprise({ maxSpaces: -1 }), 'from 4 to 144'],
    [() => api.paintPictures('cat', layout), 'sources …a list'],
    [() => api.paintPictures([url], layout), 'sources[0] is'],
    [() => api.paintPictures(['cat'], { difficulty: 'easy' }), 'a layout, from loadLayout'],
    [() => api.readPuzzles(url), 'is a URL'],
    [() => api.parsePuzzles(puzzle, 'a'), 'content is'],
    [() => api.formatPuzzles(puzzle), 'puzzles is…a list'],
    [() => api.maskOf({ puzzle }), 'must be a puzzle'],
    [() => api.brokenRules({ ...puzzle, numbers: [[1]] }), 'puzzle: "numbers" needs 12 rows'],
    [() => api.measurePuzzle({ ...puzzle, difficulty: 'evil' }), 'puzzle: "difficulty" is "evil"'],
    [() => api.winCurves({ ...puzzle, turns: { 5: 20 } }), '"turns" has the key "5"'],
    [() => api.withFreshBudgets({ ...puzzle, facing: mask }), '"facing" row 1'],
    [() => api.sumsOf([1, 7]), 'dice[1] is 7…at most 6'],
    [() => api.canPaint([1, 2], 3), 'numbers …a list'],
    [() => api.diceFor('123', [3]), 'dice …a list'],
    [() => api.scoreGame({ budget: 20 }), 'game.turnsUsed is'],
    [() => new api.Game(puzzle), 'players …1, 2, 3 or 4'],
    [() => new api.Game(puzzle, 2, 2), 'firstSeat is'],
    [() => game().roll(1, 2, 3, 4, 5), 'dice …a list'],
    [() => game().reroll([1]), 'rolled …a list'],
    [() => game().paint([[0, 1]]), 'cells[0] …a cell'],
    [() => api.makeScorecards(-1, 'a'), 'count is -1…at least 0'],
    [() => api.makeScorecards(2, { advanced: true }), 'seed …text'],
    [() => api.makeChallenges(1.5, 'a'), 'count is'],
    [() => api.makeChallenges(1, 'a', {}, true), 'onCard …a function'],
    [() => api.readScorecard(url), 'is a URL'],
    [() => api.parseScorecard(card, 'a'), 'text …text'],
    [() => api.scoreCard({ ...card, reserve: nines }), 'Reserve square 1 is 9'],
    [() => api.scoreCard({ ...card, playArea: [nines, nines, nines, nines] }), 'Play Area row 1'],
    [() => api.explainScore({ ...card, highlighted: [[0, 5]] }), '"highlighted" has 1 entry'],
    [() => api.loadLayout('a4'), 'options is'],
    [() => api.loadLayout({ paper: { width: 1 } }), 'paper must be text'],
    [() => api.loadLayout({ template: url }), 'template must be text'],
    [() => api.puzzlePrintout(puzzle, layout), 'puzzles is…a list'],
    [() => api.puzzlePrintout([puzzle], api.loadLayout()), 'await it first'],
    [() => api.puzzlePrintout([puzzle], layout, { answers: true }), 'none, end or separate'],
    [() => api.scorecardPrintout(4, layout), 'what makeScorecards gives'],
    [() => api.challengePrintout({ challenges: [] }, layout), 'at least 1'],
    [() => api.rulesPrintout(layout, 'chess'), 'paint or tens'],
    [() => api.cataloguePrintout(['cat'], layout), 'pictures[0] is'],
    [() => api.makePack('photos'), 'sources …a list'],
    [() => api.makePack([], { onProgress: true }), 'options.onProgress …a function'],
    [() => api.makeBooklet([puzzle]), 'layout is'],
    [() => api.savePrintout(printout, 'x.pdf'), 'options is "x.pdf"…with keys such as out'],
    [() => api.savePrintout(printout, { out: url }), 'out must be text'],
    [() => api.savePrintout(document, { out: 'x.pdf' }), 'must be a printout'],
    [() => api.renderPdf(printout), 'must be a document'],
    [() => api.renderSvg(document), 'must be a page'],
    [() => api.renderPng(page, 0), 'dotsPerInch is'],
    [() => api.describeNotice(new Error('a')), 'must be a notice'],
  ])('%s', async (call, words) => {
    const error = await (async () => call())().catch((thrown) => thrown);
    expect(error).toBeInstanceOf(api.DicepressError);
    for (const part of words.split('…')) expect(error.message).toContain(part);
  });

  const TAKE_ANYTHING = ['DicepressError', 'isMask'];
  const TAKE_NOTHING = ['discardUnfinishedFiles', 'freshSeed'];
  const functions = Object.entries(api).filter(
    ([name, value]) => typeof value === 'function' && ![...TAKE_ANYTHING, ...TAKE_NOTHING].includes(name),
  );

  it.each(functions)('from %s, given a symbol', async (name, exported) => {
    const call = async () => (name === 'Game' ? new api.Game(Symbol()) : exported(Symbol()));
    await expect(call()).rejects.toMatchObject({ name: 'DicepressError', code: 'bad-argument', kind: 'usage' });
  });
});

it('takes a number as a seed', () => {
  const quick = { players: 1, difficulty: 'easy' };
  expect(api.makePuzzle({ mask }, { ...quick, seed: 0 })).toEqual(api.makePuzzle({ mask }, { ...quick, seed: '0' }));
  expect(api.makeScorecards(2, 7, { advanced: true })).toEqual(api.makeScorecards(2, '7', { advanced: true }));
});

it('lets a function be handed to map', () => expect([puzzle].map(api.maskOf)).toEqual([mask]));

describe('a near miss of an option', () => {
  it('is among the notices, unlike keys of other functions and of the program', () => {
    const { notices, advice } = api.makePuzzle({ mask }, { players: 1, dificulty: 'easy', tens: 2, customer: 'Jo' });
    expect(notices).toEqual(['"dificulty" is not an option, so it is ignored; did you mean "difficulty"?']);
    expect(advice).toMatchObject([{ code: 'near-miss', option: 'difficulty' }]);
  });

  it("is among a picture's warnings", async () => {
    expect((await api.loadPicture('cat', { max_spaces: 40 })).warnings).toEqual([expect.stringContaining('maxSpaces')]);
  });

  it('is a warning of the process where the result has no place for it', async () => {
    const warn = vi.spyOn(process, 'emitWarning').mockImplementation(() => {});
    await api.loadLayout({ papr: 'a5' });
    expect(warn.mock.calls).toEqual([[expect.stringContaining('"paper"'), expect.anything()]]);
    warn.mockRestore();
  });
});
