// Writes a numbering into the grid, and hides its paint spaces among decoys.
import { type Colours, crayonsIn } from '../../core/crayons.js';
import { GRID } from '../../core/mask.js';
import type { Random } from '../../core/random.js';
import { type Plan, sumAt } from './numbering/plan.js';
import { membersOf, NEIGHBOURS, OUTSIDE, type Patches } from './patches/cut.js';
import { NO_SIDE, type NumberGrid, SIDES } from './puzzle.js';

export const DECOYS = { least: 31, most: 59 } as const;
/** Turned round, 40 and 50 read as the paint spaces 04 and 05. */
const DECOY_NUMBERS = Array.from({ length: DECOYS.most - DECOYS.least + 1 }, (_, i) => DECOYS.least + i).filter(
  (number) => number % 10 !== 0,
);

function inRows<T>(squares: readonly T[]): T[][] {
  return Array.from({ length: GRID }, (_, row) => squares.slice(row * GRID, (row + 1) * GRID));
}

/** As a puzzle holds them: counted from 1 in reading order, which tells nothing of the picture. */
export function patchRows(whole: Patches): number[][] {
  const order = [...membersOf(whole).keys()];
  return inRows([...whole].map((patch) => order.indexOf(patch) + 1));
}

/** `whole` is the plan's cut with its decoys. They face the sides in turn, first those with the fewest spaces. */
export function fillGrid({ headers, patches, deal }: Plan, whole: Patches, random: Random): NumberGrid {
  const dealt = random.shuffled(deal.flatMap((numbers, i) => numbers.map((number) => ({ number, side: SIDES[i] }))));
  const emptiest = random.shuffled([...SIDES.keys()]).sort((a, b) => deal[a].length - deal[b].length);
  const decoySides = random.shuffled(
    Array.from({ length: membersOf(whole).size - dealt.length }, (_, i) => SIDES[emptiest[i % SIDES.length]]),
  );
  const cells = [...whole].map((patch, square) => {
    if (patch !== square) return { number: null, side: NO_SIDE };
    if (patches[square] === OUTSIDE) return { number: random.pick(DECOY_NUMBERS), side: decoySides.pop() };
    const sum = sumAt(headers, square);
    const index = dealt.findIndex(({ number }) => number === sum);
    return dealt.splice(index, 1)[0];
  });
  return {
    numbers: inRows(cells.map(({ number }) => number)),
    facing: inRows(cells.map(({ side }) => side)).map((line) => line.join('')),
  };
}

const BLANK = '.';
/** The chance that a decoy takes the crayon of a neighbour that has one. */
const SPREAD = 0.6;

/**
 * Gives the decoys crayons from among the picture's, so that the marks do not show it at a glance: its regions run on
 * past its edge, and the rest of the background gets small ones. `patches` covers the whole grid.
 */
export function withDecoyCrayons(colours: Colours, patches: Patches, random: Random): string[] {
  const marks = [...colours.join('')];
  const crayons = crayonsIn(colours);
  for (const squares of random.shuffled([...membersOf(patches).values()])) {
    if (marks[squares[0]] !== BLANK) continue;
    const beside = squares.flatMap((square) => NEIGHBOURS[square].map((other) => marks[other]));
    const marked = beside.filter((mark) => mark !== BLANK);
    const crayon = random.pick(marked.length > 0 && random.next() < SPREAD ? marked : crayons);
    for (const square of squares) marks[square] = crayon;
  }
  return inRows(marks).map((line) => line.join(''));
}
