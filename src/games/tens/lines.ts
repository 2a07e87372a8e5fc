// The 1,296 ways to fill a line of four squares, and the ways to deal dice into lines, as tables for the solver.
import { DIE_FACES, LINE_LENGTH } from './card.js';

/** Every line. Its index here is its code, which has a digit in base 6 for each square, the first leading. */
export const LINES: readonly (readonly number[])[] = Array.from({ length: DIE_FACES ** LINE_LENGTH }, (_, code) => {
  const line: number[] = [];
  for (let rest = code; line.length < LINE_LENGTH; rest = Math.floor(rest / DIE_FACES)) {
    line.unshift((rest % DIE_FACES) + 1);
  }
  return line;
});

/** How many dice show each number, in five bits a number, so that taking dice out is one subtraction. */
type Tally = number;
const COUNT_BITS = 5;

function tallyOf(dice: readonly number[]): Tally {
  return dice.reduce((tally, die) => tally + (1 << (COUNT_BITS * (die - 1))), 0);
}

const BORROW_BITS = tallyOf([1, 2, 3, 4, 5, 6]) << COUNT_BITS;

function holds(whole: Tally, part: Tally): boolean {
  // Taking more of a number than there is borrows from the next count up, which shows in that count's lowest bit.
  return ((whole ^ part ^ (whole - part)) & BORROW_BITS) === 0;
}

/** Four dice, and the codes of the lines that they make in their different orders. */
interface Handful {
  tally: Tally;
  codes: number[];
}

function listHandfuls(): Handful[] {
  const handfuls = new Map<Tally, Handful>();
  LINES.forEach((line, code) => {
    const tally = tallyOf(line);
    const handful = handfuls.get(tally) ?? { tally, codes: [] };
    handful.codes.push(code);
    handfuls.set(tally, handful);
  });
  return [...handfuls.values()];
}

/** All 126. */
export const HANDFULS: readonly Handful[] = listHandfuls();

/** Dice still to be placed. */
export interface Pool {
  /** Its index among the card's pools. */
  id: number;
  /** How many lines it fills. */
  lines: number;
  /** The handfuls that can be taken from it, as indexes of `HANDFULS`. */
  handfuls: number[];
  /** What each of them leaves. */
  rests: Pool[];
}

/** Every pool that dealing `dice` four at a time can leave. Each comes after its rests, so `dice` itself is last. */
export function listPools(dice: readonly number[]): Pool[] {
  const pools = new Map<Tally, Pool>();
  const poolOf = (tally: Tally, lines: number, candidates: readonly number[]): Pool => {
    const handfuls = candidates.filter((handful) => holds(tally, HANDFULS[handful].tally));
    const rests = handfuls.map((handful) => {
      const rest = tally - HANDFULS[handful].tally;
      return pools.get(rest) ?? poolOf(rest, lines - 1, handfuls);
    });
    const pool = { id: pools.size, lines, handfuls, rests };
    pools.set(tally, pool);
    return pool;
  };
  poolOf(tallyOf(dice), dice.length / LINE_LENGTH, [...HANDFULS.keys()]);
  return [...pools.values()];
}
