// Rolls the advanced set-up, as the players would at the table.
import { createRandom, type Random } from '../../core/random.js';
import {
  DIE_FACES,
  HIGHLIGHTED_SQUARES,
  LINE_LENGTH,
  POSITIONS,
  type Position,
  type Setup,
  SMALL_BOX_NUMBERS,
  samePosition,
} from './card.js';

/** A column from 1, or `any` for a roll of 5 or 6. */
export type SmallBoxColumn = number | 'any';

export interface TableSetup extends Required<Setup> {
  /** For the numbers 1 to 4. They are the same for the whole table; `smallBoxes` is one way to place them. */
  smallBoxColumns: SmallBoxColumn[];
}

export function rollDie(random: Random): number {
  return random.below(DIE_FACES) + 1;
}

export function rollSmallBoxColumns(random: Random): SmallBoxColumn[] {
  return Array.from({ length: SMALL_BOX_NUMBERS }, () => {
    const roll = rollDie(random);
    return roll <= LINE_LENGTH ? roll : 'any';
  });
}

/** A different square in each column given. A column has four, so it fills up only with the last of four. */
function pickSquares(columns: readonly SmallBoxColumn[], random: Random): Position[] {
  const picked: Position[] = [];
  for (const column of columns) {
    const free = POSITIONS.filter((square) => !picked.some((taken) => samePosition(taken, square)));
    picked.push([...random.pick(free.filter((square) => column === 'any' || square[1] === column))]);
  }
  return picked;
}

/** One player's set-up. Where the rules leave a choice of square, it is made at random. */
export function rollSetup(smallBoxColumns: readonly SmallBoxColumn[], random: Random): Required<Setup> {
  const bonus = rollDie(random);
  // Re-rolling 5s and 6s leaves the four columns equally likely.
  const columns = Array.from({ length: HIGHLIGHTED_SQUARES }, () => random.below(LINE_LENGTH) + 1);
  return { bonus, highlighted: pickSquares(columns, random), smallBoxes: pickSquares(smallBoxColumns, random) };
}

/** Set-ups for `count` players at one table. Asking for more leaves the earlier ones as they were. */
export function rollTable(seed: string, count: number): TableSetup[] {
  const columns = rollSmallBoxColumns(createRandom(seed, 'tens-table'));
  return Array.from({ length: count }, (_, index) => ({
    ...rollSetup(columns, createRandom(seed, 'tens-setup', index)),
    smallBoxColumns: [...columns],
  }));
}
