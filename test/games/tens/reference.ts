// A second reading of the rules that shares no code with the engine, and cards to test with.
import { readFileSync } from 'node:fs';
import type { Scorecard, Setup } from '../../../src/games/tens/card.js';

export const FIXTURE: Scorecard = JSON.parse(
  readFileSync(new URL('../../fixtures/tens-card.json', import.meta.url), 'utf8'),
);

const FOURS = ['1234', '2345', '3456', '4321', '5432', '6543'];
const THREES = ['123', '234', '345', '456', '321', '432', '543', '654'];
// The simulated players score millions of cards.
const [KNOWN_ORDERED, KNOWN_ANY_ORDER] = [Array(7 ** 4), Array(7 ** 4)];

/** A number under 1 is a square that is still empty. */
export function referenceReserve(reserve: number[], rule = 'ordered') {
  const known = rule === 'ordered' ? KNOWN_ORDERED : KNOWN_ANY_ORDER;
  const key = reserve.reduce((code, number) => code * 7 + Math.floor(number), 0);
  known[key] ??= spelledReserve(reserve, rule);
  return known[key];
}

function spelledReserve(reserve: number[], rule: string) {
  const text = reserve.map((number, i) => (number < 1 ? 'abcd'[i] : number)).join('');
  const has = (run: string) =>
    rule === 'ordered' ? text.includes(run) : [...run].every((digit) => text.includes(digit));
  if (/(.)\1\1\1/.test(text) || FOURS.some(has)) return 10;
  return /(.).*\1.*\1/.test(text) || THREES.some(has) ? 5 : 0;
}

const STRETCHES = [0, 1, 2, 3].flatMap((line) =>
  ['01', '12', '23', '012', '123', '0123'].flatMap((places) => [
    [...places].map((place) => line * 4 + Number(place)),
    [...places].map((place) => Number(place) * 4 + line),
  ]),
);

/** `squares` is the Play Area in reading order, then the Reserve. */
export function referenceTotal(squares: number[], { bonus, highlighted, smallBoxes }: Setup, rule = 'ordered') {
  const at = ([row, column]: number[]) => squares[row * 4 + column - 5];
  let total = referenceReserve(squares.slice(16), rule);
  for (const stretch of STRETCHES) {
    let added = 0;
    for (const square of stretch) added += squares[square];
    if (added === 10) for (const square of stretch) total += squares[square] === bonus ? 2 : 1;
  }
  if (highlighted && at(highlighted[0]) + at(highlighted[1]) === 10) total += 5;
  return total + 2 * (smallBoxes ?? []).filter((square, i) => at(square) === i + 1).length;
}

export function squaresOf(card: Scorecard) {
  return [...card.playArea.flat(), ...card.reserve];
}

export function cardOf(squares: number[], setup: Setup): Scorecard {
  return { ...setup, playArea: [0, 4, 8, 12].map((at) => squares.slice(at, at + 4)), reserve: squares.slice(16) };
}

export function digits(text: string) {
  return [...text.replaceAll(' ', '')].map(Number);
}
