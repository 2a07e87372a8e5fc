// The 1,296 ways to fill a line of four squares, and handfuls of dice, as small whole numbers for the solver.
import { DIE_FACES, LINE_LENGTH } from './card.js';

/** A line's code has a digit in base 6 for each square, the first square's leading. */
export const LINE_CODES = DIE_FACES ** LINE_LENGTH;

export function numbersOfLine(code: number): number[] {
  return Array.from(
    { length: LINE_LENGTH },
    (_, square) => (Math.floor(code / DIE_FACES ** (LINE_LENGTH - 1 - square)) % DIE_FACES) + 1,
  );
}

/** How many dice show each number, in five bits a number, so that taking dice out is one subtraction. */
export type Pool = number;
const COUNT_BITS = 5;

export function poolOf(dice: readonly number[]): Pool {
  return dice.reduce((pool, die) => pool + (1 << (COUNT_BITS * (die - 1))), 0);
}

export function countIn(pool: Pool, number: number): number {
  return (pool >> (COUNT_BITS * (number - 1))) & ((1 << COUNT_BITS) - 1);
}

/** Four dice, and the lines that they make in their different orders. */
export interface Handful {
  pool: Pool;
  lines: number[];
}

let allHandfuls: Handful[] | undefined;

function listHandfuls(): Handful[] {
  const linesByPool = new Map<Pool, number[]>();
  for (let code = 0; code < LINE_CODES; code++) {
    const pool = poolOf(numbersOfLine(code));
    linesByPool.set(pool, [...(linesByPool.get(pool) ?? []), code]);
  }
  return [...linesByPool].map(([pool, lines]) => ({ pool, lines }));
}

/** Those of the 126 handfuls that can be taken from a pool. */
export function handfulsIn(pool: Pool): Handful[] {
  allHandfuls ??= listHandfuls();
  return allHandfuls.filter((handful) => {
    for (let number = 1; number <= DIE_FACES; number++) {
      if (countIn(handful.pool, number) > countIn(pool, number)) return false;
    }
    return true;
  });
}
