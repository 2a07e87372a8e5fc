// One game in progress. It takes the dice as rolled and refuses any move that breaks a rule.

import { DicepressError } from '../../core/errors.js';
import { clauses, notice } from '../../core/notice.js';
import { canPaint, DICE, FACES } from './dice.js';
import {
  type Cell,
  type NumberedSquare,
  type PlayerCount,
  type Puzzle,
  paintSpaces,
  patchAt,
  type Side,
} from './puzzle.js';
import { type GameScore, scoreGame } from './score.js';
import { sharedSide, sidesOf } from './seating.js';
import { cellName } from './spaces.js';

function checkDice(dice: readonly number[], count: number): void {
  if (dice.length === count && dice.every((die) => Number.isInteger(die) && die >= 1 && die <= FACES)) return;
  throw new DicepressError(notice('bad-move.dice', { dice: dice.join(', '), count, faces: FACES }));
}

/** A turn is `roll`, any number of `reroll`s, then `paint`. A refused move changes nothing. */
export class Game {
  readonly players: PlayerCount;
  readonly budget: number;
  readonly #puzzle: Puzzle;
  #seat: number;
  #ownSides: Side[];
  #open: readonly NumberedSquare[];
  #dice: readonly number[] | undefined;
  #turnsUsed = 0;
  #rerollsOpen: number;

  constructor(puzzle: Puzzle, players: PlayerCount, firstSeat = 0) {
    const budget = puzzle.turns[players];
    if (budget === undefined) {
      const counts = clauses(Object.keys(puzzle.turns), 'or');
      throw new DicepressError(notice('no-finish-mark', { players: notice('players', { count: players }), counts }));
    }
    this.players = players;
    this.budget = budget;
    this.#puzzle = puzzle;
    this.#seat = firstSeat;
    this.#ownSides = sidesOf(players, firstSeat);
    this.#open = paintSpaces(puzzle);
    this.#rerollsOpen = puzzle.rerolls;
  }

  /** Who holds the pen. */
  get seat(): number {
    return this.#seat;
  }

  /** The dice on the table, or nothing between turns. */
  get dice(): readonly number[] | undefined {
    return this.#dice;
  }

  get openSpaces(): readonly NumberedSquare[] {
    return this.#open;
  }

  get turnsUsed(): number {
    return this.#turnsUsed;
  }

  get rerollsOpen(): number {
    return this.#rerollsOpen;
  }

  get finished(): boolean {
    return this.#open.length === 0;
  }

  /** Whether the player with the pen can paint this space without marking an extra turn. */
  isFree(space: NumberedSquare): boolean {
    return this.#ownSides.includes(space.side) || space.side === sharedSide(this.players);
  }

  /** Marks a turn space. */
  roll(dice: readonly number[]): void {
    if (this.finished) throw new DicepressError(notice('bad-move.finished'));
    if (this.#dice) throw new DicepressError(notice('bad-move.rolled'));
    checkDice(dice, DICE);
    this.#dice = [...dice];
    this.#turnsUsed++;
  }

  /** Marks a re-roll space. `kept` are the values that stay on the table, and `rolled` those of the other dice. */
  reroll(kept: readonly number[], rolled: readonly number[]): void {
    const pickedUp = [...this.#rolledDice()];
    if (this.#rerollsOpen === 0) throw new DicepressError(notice('bad-move.no-reroll'));
    for (const die of kept) {
      const index = pickedUp.indexOf(die);
      if (index < 0) throw new DicepressError(notice('bad-move.no-such-die', { die }));
      pickedUp.splice(index, 1);
    }
    if (pickedUp.length === 0) throw new DicepressError(notice('bad-move.all-kept'));
    checkDice(rolled, pickedUp.length);
    this.#dice = [...kept, ...rolled];
    this.#rerollsOpen--;
  }

  /** Paints any number of spaces, or none, and passes the pen. Any square of a patch stands for the whole. */
  paint(cells: readonly Cell[]): void {
    const dice = this.#rolledDice();
    const spaces: NumberedSquare[] = [];
    for (const cell of cells) {
      const inGrid = this.#puzzle.numbers[cell.row]?.[cell.column] !== undefined;
      const patch = inGrid && patchAt(this.#puzzle, cell.row, cell.column);
      const space = this.#open.find(({ row, column }) => patchAt(this.#puzzle, row, column) === patch);
      if (!space || spaces.includes(space)) {
        throw new DicepressError(notice('bad-move.not-open', { square: cellName(cell) }));
      }
      spaces.push(space);
    }
    const numbers = spaces.map(({ number }) => number);
    if (!canPaint(dice, numbers)) {
      throw new DicepressError(
        notice('bad-move.cannot-paint', { dice: dice.join(' '), numbers: clauses(numbers, 'and') }),
      );
    }
    if (!spaces.every((space) => this.isFree(space))) this.#turnsUsed++;
    this.#open = this.#open.filter((space) => !spaces.includes(space));
    this.#dice = undefined;
    this.#seat = (this.#seat + 1) % this.players;
    this.#ownSides = sidesOf(this.players, this.#seat);
  }

  score(): GameScore {
    if (!this.finished) throw new DicepressError(notice('bad-move.unfinished'));
    return scoreGame(this);
  }

  #rolledDice(): readonly number[] {
    if (!this.#dice) throw new DicepressError(notice('bad-move.not-rolled'));
    return this.#dice;
  }
}
