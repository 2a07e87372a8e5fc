// What is wrong with an edited puzzle: broken rules of the game, and departures from the generator's habits.
import { LIMITS } from '../../core/limits.js';
import { listOf } from '../../core/suggest.js';
import { DECOYS } from './fill-grid.js';
import { LARGEST_SUM } from './options.js';
import { brokenPatches } from './patches/check.js';
import { DIVIDING_NUMBER, numberedSquares, PLAYER_COUNTS, type Puzzle, SIDES } from './puzzle.js';
import { playersText, SIDE_NAMES } from './seating.js';
import { cellName, dealOf } from './spaces.js';

function paintSpaceFault(number: number, rowHeader: number, columnHeader: number): string {
  const sum = rowHeader + columnHeader;
  const paintable = sum > 0 && sum < DIVIDING_NUMBER;
  const wayOut = `${paintable ? `make it ${sum}` : 'change a header'}, or make it a decoy above ${DIVIDING_NUMBER}`;
  if (number === DIVIDING_NUMBER) return `is ${number}, which is neither a paint space nor a decoy; ${wayOut}.`;
  if (number === sum) return `is 0, which no dice can make; ${wayOut}.`;
  return `is ${number}, but a paint space must be its row plus its column, ${rowHeader} + ${columnHeader}; ${wayOut}.`;
}

/** A sentence for everything that makes the puzzle unplayable by the rules. */
export function brokenRules(puzzle: Puzzle): string[] {
  const { rowHeaders, columnHeaders } = puzzle;
  const broken = brokenPatches(puzzle);
  let spaces = 0;
  for (const { row, column, number } of numberedSquares(puzzle)) {
    if (number > DIVIDING_NUMBER) continue;
    if (number < DIVIDING_NUMBER) spaces++;
    if (number > 0 && number < DIVIDING_NUMBER && number === rowHeaders[row] + columnHeaders[column]) continue;
    broken.push(`${cellName({ row, column })} ${paintSpaceFault(number, rowHeaders[row], columnHeaders[column])}`);
  }
  if (spaces < LIMITS.minSpaces) {
    broken.push(`a puzzle needs at least ${LIMITS.minSpaces} paint spaces, and this has ${spaces}; add more.`);
  }
  return broken;
}

function fallingHeaders(headers: readonly number[], edge: 'row' | 'column'): string[] {
  return headers.flatMap((header, i) =>
    i > 0 && header < headers[i - 1]
      ? `the header of ${edge} ${i + 1} falls from ${headers[i - 1]} to ${header}, which scatters equal sums; ` +
        'keep the headers level or rising.'
      : [],
  );
}

function oddNumbers(puzzle: Puzzle): string[] {
  return numberedSquares(puzzle).flatMap(({ row, column, number }) => {
    const cell = cellName({ row, column });
    if (number > DECOYS.most) {
      return `${cell} is a decoy of ${number}, which stands out; use ${DECOYS.least} to ${DECOYS.most}.`;
    }
    if (number <= LARGEST_SUM || number >= DIVIDING_NUMBER) return [];
    return `${cell} is ${number}, which five dice rarely make; keep paint spaces at ${LARGEST_SUM} or less.`;
  });
}

function spread(counts: readonly number[]): number {
  return Math.max(...counts) - Math.min(...counts);
}

function bySide(counts: readonly number[]): string {
  return listOf(
    SIDES.map((side, i) => `${SIDE_NAMES[side]} ${counts[i]}`),
    'and',
  );
}

/** Nearly one roll in two fails to make this, or anything larger. */
const HARD_SUM = 16;

function unevenSides(puzzle: Puzzle): string[] {
  const deal = dealOf(puzzle);
  const spaces = deal.map((numbers) => numbers.length);
  const hardSums = deal.map((numbers) => numbers.filter((number) => number >= HARD_SUM).length);
  const squares = numberedSquares(puzzle);
  const decoys = SIDES.map((side, i) => squares.filter((square) => square.side === side).length - spaces[i]);
  const found: string[] = [];
  const wayOut = 'turn some to face another side';
  if (spread(spaces) > 1)
    found.push(`the sides have uneven shares of the paint spaces (${bySide(spaces)}); ${wayOut}.`);
  if (spread(hardSums) > 2) {
    found.push(`the sides have uneven shares of the sums from ${HARD_SUM} up (${bySide(hardSums)}); ${wayOut}.`);
  }
  // Decoys turned at random are uneven too, but give nothing away.
  if (spread(decoys) > 3 * Math.sqrt(decoys.reduce((a, b) => a + b))) {
    found.push(`the decoys face the sides unevenly (${bySide(decoys)}), which hints at the picture; ${wayOut}.`);
  }
  return found;
}

function strayOdds({ turns, odds }: Puzzle): string[] {
  return PLAYER_COUNTS.filter((players) => odds[players] !== undefined && turns[players] === undefined).map(
    (players) => `there are odds for ${playersText(players)} but no budget; add one to "turns", or remove the odds.`,
  );
}

/** A sentence for everything that is playable, but that the generator would not do. */
export function departures(puzzle: Puzzle): string[] {
  return [
    ...fallingHeaders(puzzle.rowHeaders, 'row'),
    ...fallingHeaders(puzzle.columnHeaders, 'column'),
    ...oddNumbers(puzzle),
    ...unevenSides(puzzle),
    ...strayOdds(puzzle),
  ];
}
