// One game in progress. It takes the dice as rolled and refuses any move that breaks a rule.
import { DicepressError } from '../../core/errors.js';
import { listOf } from '../../core/suggest.js';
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
import { playersText, sharedSide, sidesOf } from './seating.js';
import { cellName } from './spaces.js';

function checkDice(dice: readonly number[], count: number): void {
  if (dice.length === count && dice.every((die) => Number.isInteger(die) && die >= 1 && die <= FACES)) return;
  throw new DicepressError(`[${dice.join(', ')}] is not this roll; give ${count} of the numbers 1 to ${FACES}.`);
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
      const counts = listOf(Object.keys(puzzle.turns));
      throw new DicepressError(`the sheet has no finish mark for ${playersText(players)}; play it with ${counts}.`);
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
    if (this.finished) throw new DicepressError('the picture is finished; score the game.');
    if (this.#dice) throw new DicepressError('the dice are already rolled; re-roll or paint.');
    checkDice(dice, DICE);
    this.#dice = [...dice];
    this.#turnsUsed++;
  }

  /** Marks a re-roll space. `kept` are the values that stay on the table, and `rolled` those of the other dice. */
  reroll(kept: readonly number[], rolled: readonly number[]): void {
    const pickedUp = [...this.#rolledDice()];
    if (this.#rerollsOpen === 0) throw new DicepressError('no re-roll space is open; paint with these dice.');
    for (const die of kept) {
      const index = pickedUp.indexOf(die);
      if (index < 0) throw new DicepressError(`there is no ${die} left to keep; keep only dice on the table.`);
      pickedUp.splice(index, 1);
    }
    if (pickedUp.length === 0) throw new DicepressError('every die is kept; re-roll at least one.');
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
        throw new DicepressError(`${cellName(cell)} is not an open paint space; choose another.`);
      }
      spaces.push(space);
    }
    const numbers = spaces.map(({ number }) => number);
    if (!canPaint(dice, numbers)) {
      throw new DicepressError(`${dice.join(' ')} cannot paint ${listOf(numbers, 'and')}; use each die at most once.`);
    }
    if (!spaces.every((space) => this.isFree(space))) this.#turnsUsed++;
    this.#open = this.#open.filter((space) => !spaces.includes(space));
    this.#dice = undefined;
    this.#seat = (this.#seat + 1) % this.players;
    this.#ownSides = sidesOf(this.players, this.#seat);
  }

  score(): GameScore {
    if (!this.finished) throw new DicepressError('paint spaces are still open; finish the picture before scoring.');
    return scoreGame(this);
  }

  #rolledDice(): readonly number[] {
    if (!this.#dice) throw new DicepressError('the turn has not begun; roll first.');
    return this.#dice;
  }
}
