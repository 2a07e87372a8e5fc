// One game on screen. `Game` holds the rules; this holds the turn in hand, which can be taken back until it ends.
import { signal } from '@preact/signals';
import { sumOf } from '../../../core/arithmetic.js';
import { notice } from '../../../core/notice.js';
import { diceFor, FACES } from '../../../games/paint/dice.js';
import { Game } from '../../../games/paint/game.js';
import {
  DIVIDING_NUMBER,
  isSameCell,
  type NumberedSquare,
  type PlayerCount,
  type Puzzle,
} from '../../../games/paint/puzzle.js';
import { ownerOf } from '../../../games/paint/seating.js';
import { inPageWords, say } from '../words.js';

/** A space, and the dice that paint it, by their places on the table. */
export interface Move {
  space: NumberedSquare;
  dice: number[];
}

export type Roller = (count: number) => number[];

interface Turn {
  picked: number[];
  moves: Move[];
  /** What the last action did, or why it was wrong. */
  told?: { text: string; isWrong?: boolean };
  /** Whether the coach has been asked for the next move. */
  hinted?: boolean;
  /** The dice that have just been thrown. */
  thrown?: number[];
  /** Whether the player has been told that the roll is about to go unused. */
  warned?: boolean;
}

export const fairDice: Roller = (count) => Array.from({ length: count }, () => 1 + Math.floor(Math.random() * FACES));

export class Match {
  readonly puzzle: Puzzle;
  readonly #game: Game;
  readonly #roller: Roller;
  readonly #turn = signal<Turn>({ picked: [], moves: [] });

  constructor(puzzle: Puzzle, players: PlayerCount, roller = fairDice) {
    this.puzzle = puzzle;
    this.#game = new Game(puzzle, players);
    this.#roller = roller;
  }

  /** It is replaced whenever the game changes, so whatever reads it follows the game too. */
  get turn(): Turn {
    return this.#turn.value;
  }

  get game(): Game {
    return this.turn && this.#game;
  }

  /** Those that are neither painted nor part of this turn. */
  get openSpaces(): NumberedSquare[] {
    return this.game.openSpaces.filter((open) => !this.turn.moves.some(({ space }) => isSameCell(space, open)));
  }

  get isHelping(): boolean {
    return this.turn.moves.some(({ space }) => !this.game.isFree(space));
  }

  /** Nobody owns a shared side. */
  ownerOf({ side }: NumberedSquare): number | undefined {
    return ownerOf(this.game.players, side);
  }

  nameOf(seat?: number): string {
    if (seat === undefined) return say('play.everyone');
    return this.puzzle.names?.[seat] || say('player', { number: seat + 1 });
  }

  isPainted(square: NumberedSquare): boolean {
    return square.number < DIVIDING_NUMBER && !this.openSpaces.some((open) => isSameCell(open, square));
  }

  isUsed(die: number): boolean {
    return this.turn.moves.some(({ dice }) => dice.includes(die));
  }

  #faces(places: number[]): number[] {
    return places.map((place) => this.game.dice?.[place] ?? 0);
  }

  /** Such as `4 + 5`, and what that makes. */
  sumOf(dice: number[]): { terms: string; sum: number } {
    const faces = this.#faces(dice);
    return { terms: faces.join(' + '), sum: sumOf(faces) };
  }

  /** What the unused dice can paint, the largest first. */
  possibleMoves(spaces = this.openSpaces): Move[] {
    const unused = [...(this.game.dice ?? []).keys()].filter((die) => !this.isUsed(die));
    const moves = spaces.flatMap((space) => {
      const [faces] = diceFor(this.#faces(unused), [space.number]) ?? [];
      const left = [...unused];
      const take = (face: number): number[] => left.splice(this.#faces(left).indexOf(face), 1);
      return faces ? { space, dice: faces.flatMap(take).sort() } : [];
    });
    return moves.sort((a, b) => b.space.number - a.space.number);
  }

  #set(changed: Partial<Turn>): void {
    this.#turn.value = { ...this.turn, told: undefined, thrown: undefined, ...changed };
  }

  #refuse(text: string, changed: Partial<Turn> = {}): void {
    this.#set({ told: { text, isWrong: true }, ...changed });
  }

  roll(): void {
    const dice = this.#roller(this.#game.diceToRoll);
    this.#game.roll(dice);
    this.#turn.value = { picked: [], moves: [], thrown: [...dice.keys()] };
  }

  pick(die: number): void {
    const { picked } = this.turn;
    if (!this.#game.dice) this.#refuse(inPageWords(notice('bad-move.not-rolled')));
    else if (this.isUsed(die)) this.#refuse(say('play.die-used'));
    else this.#set({ picked: picked.includes(die) ? picked.filter((other) => other !== die) : [...picked, die] });
  }

  #whyNoReroll(): string | undefined {
    if (!this.#game.dice) return inPageWords(notice('bad-move.not-rolled'));
    if (this.#game.rerollsOpen === 0) return say('play.no-rerolls');
    return this.turn.picked.length === 0 ? say('play.pick-to-reroll') : undefined;
  }

  reroll(): void {
    const [why, { picked }, dice = []] = [this.#whyNoReroll(), this.turn, this.#game.dice];
    if (why) {
      this.#refuse(why);
      return;
    }
    const kept = dice.filter((_, die) => !picked.includes(die));
    this.#game.reroll(kept, this.#roller(picked.length));
    this.#turn.value = { picked: [], moves: [], thrown: [...dice.keys()].slice(kept.length) };
  }

  #whyNotPainted(space: NumberedSquare): string | undefined {
    const [{ number }, { picked, moves }] = [space, this.turn];
    const fault = this.#game.faultIn([...moves.map((move) => move.space), space]);
    const { terms, sum } = this.sumOf(picked);
    if (fault) return inPageWords(fault);
    if (sum === number) return undefined;
    if (picked.length === 0) return say('play.pick-first', { number });
    return picked.length > 1 ? say('play.wrong-sum', { terms, sum, number }) : say('play.wrong-die', { sum, number });
  }

  paint(space: NumberedSquare): void {
    const [why, { picked, moves }] = [this.#whyNotPainted(space), this.turn];
    if (why) {
      this.#refuse(why);
      return;
    }
    const costsATurn = !this.isHelping && !this.#game.isFree(space);
    const text = costsATurn
      ? say('play.helped', { name: this.nameOf(this.ownerOf(space)) })
      : say('play.painted', {
          sum: picked.length > 1 ? `${this.sumOf(picked).terms} = ${space.number}` : space.number,
        });
    this.#set({ picked: [], moves: [...moves, { space, dice: picked }], told: { text }, hinted: false });
    if (this.openSpaces.length === 0) this.endTurn();
  }

  takeBack(): void {
    this.#set({ picked: [], moves: this.turn.moves.slice(0, -1) });
  }

  hint(): void {
    this.#set({ hinted: true });
  }

  /** A roll is given up unused only when asked twice, as a double tap on Roll would otherwise cost a turn. */
  endTurn(): void {
    const { moves, warned } = this.turn;
    if (moves.length === 0 && !warned) {
      const canPaint = this.possibleMoves().some(({ space }) => this.#game.isFree(space));
      this.#refuse(say(canPaint ? 'play.could-paint' : 'play.nothing-painted'), { warned: true });
      return;
    }
    this.#game.paint(moves.map(({ space }) => space));
    this.#turn.value = { picked: [], moves: [] };
    // Alone, there is nobody to pass the dice to.
    if (this.#game.players === 1 && !this.#game.finished) this.roll();
  }
}
