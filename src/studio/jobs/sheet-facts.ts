// What the workbench shows of a sheet beside its page.
import { winCurves } from '../../games/paint/measure.js';
import { oddsPercent } from '../../games/paint/pages/answer.js';
import {
  type Puzzle,
  paintNumbers,
  paintSpaces,
  playerCountsOf,
  puzzleId,
  squaresOf,
} from '../../games/paint/puzzle.js';
import { statedOdds } from '../../games/paint/stated-odds.js';
import type { Odds, SheetFacts } from '../calls.js';
import type { PrintRequest } from '../request.js';
import { make } from './make.js';

function oddsOf(puzzle: Puzzle): Odds[] {
  const curves = winCurves(puzzle);
  return playerCountsOf(puzzle).map((players) => {
    const odds = statedOdds(puzzle)[players];
    const percent = odds === undefined ? undefined : oddsPercent(odds);
    return { players, turns: puzzle.turns[players] as number, percent, curve: curves[players] as number[] };
  });
}

/** Of a surprise, it tells no more than the printed sheet does. */
export async function measure(request: PrintRequest, signal: AbortSignal): Promise<SheetFacts> {
  const { content } = request;
  const { sheet } = await make(request, signal);
  if (!sheet || content.kind !== 'sheet') throw new Error('Only a single sheet is measured.');
  const { puzzle, numbering, dealtId } = sheet;
  const numbers = paintNumbers(puzzle);
  const sums = { least: Math.min(...numbers), most: Math.max(...numbers) };
  const facts = { id: puzzleId(puzzle), spaces: numbers.length, sums, numbering, odds: oddsOf(puzzle) };
  if (content.picture.kind === 'surprise') return facts;
  const spaces = paintSpaces(puzzle).map((space) => ({ ...space, squares: squaresOf(puzzle, space) }));
  return { ...facts, answer: puzzle.answer, owners: { sheet: dealtId, spaces } };
}
