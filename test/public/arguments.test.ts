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
    [() => api.loadPicture(url), 'source must be a path or a name, not a URL'],
    [() => api.loadPicture(), 'source must be'],
    [() => api.loadPicture('a\0.png'), 'source must be'],
    [() => api.loadPicture('cat', 'fill'), 'options must be an object'],
    [() => api.loadPicture('cat', { crop: '1,2,3,4' }), 'crop must be'],
    [() => api.loadPicture('cat', { invert: 'no' }), 'true or false'],
    [() => api.loadPicture('cat', { maxSpaces: '40' }), 'a whole number, not "40"'],
    [() => api.openPicture(new Uint8Array(3)), 'source must be'],
    [() => opened.draw('filled'), 'auto, fill, outline or detail, not "filled"'],
    [() => api.openPictureBytes(new ArrayBuffer(8), 'a.png'), 'wrap it in a Uint8Array'],
    [() => api.openPictureBytes('cat.png', 'a.png'), 'bytes must be'],
    [() => api.openPictureBytes(new Uint8Array(8)), 'name must be'],
    [() => api.openBuiltInPicture(7), 'source must be text'],
    [() => api.compareStyles({ mask }), 'a picture from openPicture'],
    [() => api.listPictures({ theme: 'food' }), 'word must be text'],
    [() => api.listPictures('cat', 'food'), 'options must be'],
    [() => api.parseTextMask(mask, 'a'), 'text must be text'],
    [() => api.formatMask(NOTE_MASK), 'must be a mask'],
    [() => api.countSpaces({ mask }), 'must be a mask'],
    [() => api.makePuzzle(mask), 'a picture, or { mask }'],
    [() => api.makePuzzle(Promise.resolve({ mask })), 'await it first'],
    [() => api.makePuzzle({ mask: mask.slice(1) }), '12 rows of 12'],
    [() => api.makePuzzle({ mask, name: 7 }), 'picture.name must be text'],
    [() => api.makePuzzle({ mask }, 'easy'), 'options must be'],
    [() => api.makePuzzle({ mask }, { players: '2' }), '1, 2, 3 or 4'],
    [() => api.makePuzzle({ mask }, { seed: {} }), 'seed must be text'],
    [() => api.makePuzzle({ mask }, { seed: Number.NaN }), 'seed must be text'],
    [() => api.makePuzzle({ mask }, { title: ['a'] }), 'title must be text'],
    [() => api.makeSurprise({ theme: ['food'] }), 'theme must be text'],
    [() => api.makeSurprise({ maxSpaces: -1 }), 'from 4 to 144'],
    [() => api.paintPictures('cat', layout), 'sources must be a list'],
    [() => api.paintPictures([url], layout), 'sources[0] must be'],
    [() => api.paintPictures(['cat'], { difficulty: 'easy' }), 'a layout, from loadLayout'],
    [() => api.readPuzzles(url), 'not a URL'],
    [() => api.parsePuzzles(puzzle, 'a'), 'content must be'],
    [() => api.formatPuzzles(puzzle), 'a list of puzzles'],
    [() => api.maskOf({ puzzle }), 'must be a puzzle'],
    [() => api.brokenRules({ ...puzzle, numbers: [[1]] }), 'puzzle.numbers must be a list of 12 rows'],
    [() => api.measurePuzzle({ ...puzzle, difficulty: 'evil' }), 'puzzle.difficulty must be'],
    [() => api.winCurves({ ...puzzle, turns: { 5: 20 } }), 'puzzle.turns must be'],
    [() => api.withFreshBudgets({ ...puzzle, facing: mask }), 'puzzle.facing[0] must be'],
    [() => api.sumsOf([1, 7]), 'dice[1] must be a whole number from 1 to 6, not 7'],
    [() => api.canPaint([1, 2], 3), 'numbers must be a list'],
    [() => api.diceFor('123', [3]), 'dice must be a list'],
    [() => api.scoreGame({ budget: 20 }), 'game.turnsUsed must be'],
    [() => new api.Game(puzzle), 'players must be 1, 2, 3 or 4'],
    [() => new api.Game(puzzle, 2, 2), 'firstSeat must be'],
    [() => game().roll(1, 2, 3, 4, 5), 'dice must be a list'],
    [() => game().reroll([1]), 'rolled must be a list'],
    [() => game().paint([[0, 1]]), 'cells[0] must be a cell'],
    [() => api.makeScorecards(-1, 'a'), 'count must be a whole number from 0'],
    [() => api.makeScorecards(2, { advanced: true }), 'seed must be text'],
    [() => api.makeChallenges(1.5, 'a'), 'count must be'],
    [() => api.makeChallenges(1, 'a', {}, true), 'onCard must be a function'],
    [() => api.readScorecard(url), 'not a URL'],
    [() => api.parseScorecard(card, 'a'), 'text must be text'],
    [() => api.scoreCard({ ...card, reserve: nines }), 'card.reserve[0] must be a whole number from 1 to 6, not 9'],
    [() => api.scoreCard({ ...card, playArea: [nines, nines, nines, nines] }), 'card.playArea[0][0] must be'],
    [() => api.explainScore({ ...card, highlighted: [[0, 5]] }), 'card.highlighted[0][0] must be'],
    [() => api.loadLayout('a4'), 'options must be'],
    [() => api.loadLayout({ paper: { width: 1 } }), 'paper must be text'],
    [() => api.loadLayout({ template: url }), 'template must be text'],
    [() => api.puzzlePrintout(puzzle, layout), 'a list of puzzles'],
    [() => api.puzzlePrintout([puzzle], api.loadLayout()), 'await it first'],
    [() => api.puzzlePrintout([puzzle], layout, { answers: true }), 'none, end or separate'],
    [() => api.scorecardPrintout(4, layout), 'what makeScorecards gives'],
    [() => api.challengePrintout({ challenges: [] }, layout), 'at least one challenge'],
    [() => api.rulesPrintout(layout, 'chess'), 'paint or tens'],
    [() => api.cataloguePrintout(['cat'], layout), 'pictures[0] must be'],
    [() => api.makePack('photos'), 'sources must be a list'],
    [() => api.makePack([], { onProgress: true }), 'options.onProgress must be a function'],
    [() => api.makeBooklet([puzzle]), 'layout must be'],
    [() => api.savePrintout(printout, 'x.pdf'), 'options must be an object, with keys such as out, not "x.pdf"'],
    [() => api.savePrintout(printout, { out: url }), 'out must be text'],
    [() => api.savePrintout(document, { out: 'x.pdf' }), 'must be a printout'],
    [() => api.renderPdf(printout), 'must be a document'],
    [() => api.renderSvg(document), 'must be a page'],
    [() => api.renderPng(page, 0), 'dotsPerInch must be'],
    [() => api.describeNotice(new api.DicepressError('a')), 'must be a notice'],
  ])('%s', async (call, words) => {
    const error = await (async () => call())().catch((thrown) => thrown);
    expect(error).toBeInstanceOf(api.DicepressError);
    expect(error.message).toContain(words);
  });

  const TAKE_ANYTHING = ['DicepressError', 'asInputProblem', 'isMask'];
  const TAKE_NOTHING = ['discardUnfinishedFiles', 'freshSeed', 'localLanguage', 'localPaper'];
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
