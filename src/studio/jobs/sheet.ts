// One sheet: what the page shows of it, and its files.
import { sentenceOf } from '../../core/terms.js';
import { winCurves } from '../../games/paint/measure.js';
import { oddsPercent } from '../../games/paint/pages/answer.js';
import {
  colouredMaskOf,
  maskOf,
  type Puzzle,
  paintNumbers,
  playerCountsOf,
  puzzleId,
} from '../../games/paint/puzzle.js';
import { statedOdds } from '../../games/paint/stated-odds.js';
import { puzzlePrintout } from '../../make/printouts.js';
import type { Download, Odds, Recipe, Saved, SheetFile, SheetReply } from '../protocol.js';
import { maskDownload, pdfDownload, puzzlesDownload } from './download.js';
import type { Errand } from './errand.js';
import { layoutFor, pageSvgs } from './pages.js';
import { commandFor, puzzleFor } from './recipe.js';
import { asSaved } from './saved.js';

function oddsOf(puzzle: Puzzle): Odds[] {
  const curves = winCurves(puzzle);
  return playerCountsOf(puzzle).map((players) => {
    const odds = statedOdds(puzzle)[players];
    const percent = odds === undefined ? undefined : oddsPercent(odds);
    return { players, turns: puzzle.turns[players] as number, percent, curve: curves[players] as number[] };
  });
}

/** Of a surprise, it tells no more than the printed sheet does. */
export async function describeSheet(recipe: Recipe, errand: Errand): Promise<SheetReply> {
  const layout = await layoutFor(recipe.page);
  const made = await puzzleFor(recipe, layout, errand);
  const { puzzle, numbering, advice, owners } = made;
  const [sheet, answer] = puzzlePrintout([puzzle], layout).documents;
  const sums = paintNumbers(puzzle);
  return {
    id: puzzleId(puzzle),
    spaces: sums.length,
    sums: { least: Math.min(...sums), most: Math.max(...sums) },
    numbering,
    odds: oddsOf(puzzle),
    notices: advice.map(sentenceOf),
    advice,
    sheetSvg: pageSvgs(sheet.document)[0],
    answer: recipe.picture.kind === 'surprise' ? undefined : { text: puzzle.answer, svg: pageSvgs(answer.document)[0] },
    owners,
    command: commandFor(recipe, made),
  };
}

export async function savedSheet(recipe: Recipe, errand: Errand): Promise<Saved> {
  return asSaved((await puzzleFor(recipe, await layoutFor(recipe.page), errand)).puzzle);
}

export async function sheetFile(recipe: Recipe, file: SheetFile, errand: Errand): Promise<Download> {
  // A drawing can be saved even while it makes no puzzle.
  if (file === 'mask' && recipe.picture.kind === 'drawing') return maskDownload(recipe.picture);
  const layout = await layoutFor(recipe.page);
  const { puzzle } = await puzzleFor(recipe, layout, errand);
  if (file === 'mask') return maskDownload({ mask: maskOf(puzzle), colours: colouredMaskOf(puzzle) });
  if (file === 'puzzle') return puzzlesDownload([puzzle]);
  return pdfDownload(puzzlePrintout([puzzle], layout), file === 'sheet' ? 0 : 1);
}
