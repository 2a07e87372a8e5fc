// Masks, a puzzle and pages for fixed seeds. After a change that is meant to alter them, run with --update and look.
import { expect, it } from 'vitest';
import * as dicepress from '../../src/index.js';
import { KINDS, muralOf } from '../page/sheet-kinds.js';
import { fixture, projectPath } from '../support/cli.js';
import { notePuzzle } from '../support/puzzles.js';

const reference = (name) => fixture(`reference/${name}`);

it('draws the reference masks', async () => {
  const images = ['cat.png', 'mushroom.svg', 'sailboat.svg', 'umbrella-line-drawing.svg'];
  const masks = [];
  for (const name of [...images, 'icon:rocket', 'text:7']) {
    const { mask } = await dicepress.loadPicture(images.includes(name) ? projectPath(`images/examples/${name}`) : name);
    masks.push(`${name}\n${dicepress.formatMask(mask)}`);
  }
  await expect(masks.join('\n')).toMatchFileSnapshot(reference('masks.txt'));
});

it('makes the reference puzzle', async () => {
  const { puzzle } = dicepress.makePuzzle(await dicepress.loadPicture('cat'), { seed: 'reference' });
  await expect(dicepress.formatPuzzles([puzzle])).toMatchFileSnapshot(reference('cat.json'));
});

const PAGES = {
  sheet: (layout) => dicepress.puzzlePrintout([notePuzzle()], layout).documents[0],
  answer: (layout) => dicepress.puzzlePrintout([notePuzzle()], layout).documents[1],
  junior: (layout) => dicepress.puzzlePrintout([KINDS.junior], layout).documents[0],
  mural: (layout) => dicepress.puzzlePrintout(muralOf(1, 1), layout).documents[0],
  scorecards: (layout) =>
    dicepress.scorecardPrintout(dicepress.makeScorecards(2, 'reference', { advanced: true }), layout).documents[0],
};

it.each(Object.entries(PAGES))('draws the reference %s', async (name, print) => {
  const [page] = print(await dicepress.loadLayout({ paper: 'a4', lang: 'en' })).document.pages();
  await expect(dicepress.renderSvg(page)).toMatchFileSnapshot(reference(`${name}.svg`));
});
