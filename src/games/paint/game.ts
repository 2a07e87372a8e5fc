// One game in progress. It takes the dice as rolled and refuses any move that breaks a rule.

import { DicepressError } from '../../core/errors.js';
import { clauses, type Notice, notice } from '../../core/notice.js';
import { canPaint, FACES } from './dice.js';
import {
  type Cell,
  DIVIDING_NUMBER,
  type NumberedSquare,
  numberedSquares,
  type PlayerCount,
  type Puzzle,
  paintSpaces,
  patchAt,
  type Side,
} from './puzzle.js';
import { type GameScore, scoreGame } from './score.js';
import { diceAt, sharedSide, sidesOf } from './seating.js';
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

  /** How many dice the player with the pen rolls. */
  get diceToRoll(): number {
    return diceAt(this.#puzzle, this.#seat);
  }

  /** Whether the player with the pen has nothing left but to help. */
  get helping(): boolean {
    return !this.#open.some((space) => this.isFree(space));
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
    checkDice(dice, this.diceToRoll);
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

  /** Why these squares cannot be painted with the dice on the table, or nothing if they can. */
  faultIn(cells: readonly Cell[]): Notice | undefined {
    if (!this.#dice) return notice('bad-move.not-rolled');
    const numbers: number[] = [];
    const left = [...this.#open];
    for (const cell of cells) {
      const { number = 0 } = this.#numberAt(cell, numberedSquares(this.#puzzle)) ?? {};
      if (number > DIVIDING_NUMBER) return notice('bad-move.decoy', { number, most: DIVIDING_NUMBER });
      const space = this.#numberAt(cell, left);
      if (!space) return notice('bad-move.not-open', { square: cellName(cell) });
      numbers.push(left.splice(left.indexOf(space), 1)[0].number);
    }
    if (canPaint(this.#dice, numbers)) return undefined;
    const dice = this.#dice.join(' ');
    const unmade = numbers.find((number) => !canPaint(this.#rolledDice(), [number]));
    if (unmade) return notice('bad-move.no-such-sum', { dice, number: unmade });
    return notice('bad-move.cannot-paint', { dice, numbers: clauses(numbers, 'and') });
  }

  /** Paints any number of spaces, or none, and passes the pen. Any square of a patch stands for the whole. */
  paint(cells: readonly Cell[]): void {
    const fault = this.faultIn(cells);
    if (fault) throw new DicepressError(fault);
    const spaces = cells.flatMap((cell) => this.#numberAt(cell, this.#open) ?? []);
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

  /** One for a win, and one more for each score of the sheet's that is reached. */
  get stars(): number {
    const { won, points } = scoreGame(this);
    return this.finished && won ? 1 + (this.#puzzle.stars?.filter((score) => points >= score).length ?? 0) : 0;
  }

  #numberAt({ row, column }: Cell, among: readonly NumberedSquare[]): NumberedSquare | undefined {
    if (this.#puzzle.numbers[row]?.[column] === undefined) return undefined;
    const patch = patchAt(this.#puzzle, row, column);
    return among.find((square) => patchAt(this.#puzzle, square.row, square.column) === patch);
  }

  #rolledDice(): readonly number[] {
    if (!this.#dice) throw new DicepressError(notice('bad-move.not-rolled'));
    return this.#dice;
  }
}
