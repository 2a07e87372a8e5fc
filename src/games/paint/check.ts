// What is wrong with an edited puzzle: broken rules of the game, and departures from the generator's habits.

import { sumOf } from '../../core/arithmetic.js';
import { LIMITS } from '../../core/limits.js';
import { type Clause, type Notice, notice } from '../../core/notice.js';
import { DECOYS } from './fill-grid.js';
import { largestSumFor } from './levels.js';
import { brokenPatches } from './patches/check.js';
import { DIVIDING_NUMBER, numberedSquares, PLAYER_COUNTS, type Puzzle, playerCountsOf, SIDES } from './puzzle.js';
import { diceAt, ownerOf } from './seating.js';
import { cellName, dealOf } from './spaces.js';

function paintSpaceFault(number: number, rowHeader: number, columnHeader: number): Notice {
  const sum = rowHeader + columnHeader;
  const paintable = sum > 0 && sum < DIVIDING_NUMBER;
  const wayOut = notice(paintable ? 'make-it-the-sum' : 'change-a-header', { sum, decoy: DIVIDING_NUMBER });
  if (number === DIVIDING_NUMBER) return notice('is-dividing-number', { number, wayOut });
  if (number === sum) return notice('is-zero', { wayOut });
  return notice('is-not-the-sum', { number, rowHeader, columnHeader, wayOut });
}

/** A notice for everything that makes the puzzle unplayable by the rules. */
export function brokenRules(puzzle: Puzzle): Notice[] {
  const { rowHeaders, columnHeaders } = puzzle;
  const broken = brokenPatches(puzzle);
  let spaces = 0;
  for (const { row, column, number } of numberedSquares(puzzle)) {
    if (number > DIVIDING_NUMBER) continue;
    if (number < DIVIDING_NUMBER) spaces++;
    if (number > 0 && number < DIVIDING_NUMBER && number === rowHeaders[row] + columnHeaders[column]) continue;
    broken.push(
      notice('broken-rule', {
        place: cellName({ row, column }),
        fault: paintSpaceFault(number, rowHeaders[row], columnHeaders[column]),
      }),
    );
  }
  if (spaces < LIMITS.minSpaces) {
    broken.push(notice('broken-rule.few-spaces', { least: LIMITS.minSpaces, spaces }));
  }
  return broken;
}

function fallingHeaders(headers: readonly number[], edge: 'row' | 'column'): Notice[] {
  return headers.flatMap((header, i) =>
    i > 0 && header < headers[i - 1]
      ? notice('falling-header', { line: notice(edge, { number: i + 1 }), from: headers[i - 1], to: header })
      : [],
  );
}

function oddNumbers(puzzle: Puzzle): Notice[] {
  const [players] = playerCountsOf(puzzle);
  return numberedSquares(puzzle).flatMap(({ row, column, number, side }) => {
    const cell = cellName({ row, column });
    if (number > DECOYS.most) {
      return notice('large-decoy', { square: cell, number, least: DECOYS.least, most: DECOYS.most });
    }
    const dice = diceAt(puzzle, ownerOf(players, side) ?? 0);
    const most = largestSumFor(dice);
    return number <= most || number >= DIVIDING_NUMBER ? [] : notice('large-sum', { square: cell, number, dice, most });
  });
}

function spread(counts: readonly number[]): number {
  return Math.max(...counts) - Math.min(...counts);
}

function bySide(counts: readonly number[]): Clause {
  const [bottom, left, top, right] = counts;
  return notice('by-side', { bottom, left, top, right });
}

/** Nearly one roll in two fails to make this, or anything larger. */
const HARD_SUM = 16;

function unevenSides(puzzle: Puzzle): Notice[] {
  const deal = dealOf(puzzle);
  const spaces = deal.map((numbers) => numbers.length);
  const hardSums = deal.map((numbers) => numbers.filter((number) => number >= HARD_SUM).length);
  const squares = numberedSquares(puzzle);
  const decoys = SIDES.map((side, i) => squares.filter((square) => square.side === side).length - spaces[i]);
  const found: Notice[] = [];
  // Seats with levels of their own have unequal shares.
  if (spread(spaces) > 1 && !puzzle.seats) found.push(notice('uneven-sides', { counts: bySide(spaces) }));
  if (spread(hardSums) > 2 && !puzzle.seats) {
    found.push(notice('uneven-sides.sums', { least: HARD_SUM, counts: bySide(hardSums) }));
  }
  // Decoys turned at random are uneven too, but give nothing away.
  if (spread(decoys) > 3 * Math.sqrt(sumOf(decoys))) {
    found.push(notice('uneven-sides.decoys', { counts: bySide(decoys) }));
  }
  return found;
}

function strayOdds({ turns, odds }: Puzzle): Notice[] {
  return PLAYER_COUNTS.filter((players) => odds[players] !== undefined && turns[players] === undefined).map((players) =>
    notice('odds-without-budget', { players: notice('players', { count: players }) }),
  );
}

/** A notice for everything that is playable, but that the generator would not do. */
export function departures(puzzle: Puzzle): Notice[] {
  return [
    ...fallingHeaders(puzzle.rowHeaders, 'row'),
    ...fallingHeaders(puzzle.columnHeaders, 'column'),
    ...oddNumbers(puzzle),
    ...unevenSides(puzzle),
    ...strayOdds(puzzle),
  ];
}
