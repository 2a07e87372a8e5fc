// The first game: a small sheet for two, whose dice bring up each rule in turn.
import { NO_SIDE, type Puzzle } from '../../../games/paint/puzzle.js';
import { say } from '../words.js';
import { fairDice, Match } from './match.js';

/** A letter for each patch. Its capital holds the number. */
const PATCHES = ['GAaHbbI', 'aacccBb', 'dDcCeee', 'jddfeEk', 'JjfFfKk', 'jlLfmmk', 'llnNnMm'];
const PICTURE = 'abcdef';
/** The first player's. */
const OWN = 'adfhjmi';
/** One die; two sums; nothing, and its re-roll; the last sum of one's own, and a helping hand. */
const ROLLS = [
  [6, 2, 5, 6, 5],
  [6, 2, 4, 5, 4],
  [6, 2, 6, 2, 6],
  [3, 6, 2, 2, 6],
  [4, 1, 4, 2, 1],
];

export function firstGame(): Match {
  const squares = <Value>(fill: (letter: string, sum: number, holds: boolean) => Value): Value[][] =>
    PATCHES.map((line, row) => [...line].map((mark, column) => fill(mark.toLowerCase(), row + column + 2, mark < 'a')));
  const numberOf = (letter: string, sum: number): number =>
    PICTURE.includes(letter) ? sum : 31 + ((letter.charCodeAt(0) * 11) % 29);
  const headers = PATCHES.map((_, i) => i + 1);
  const puzzle: Puzzle = {
    format: 'dicepress-puzzle',
    version: 2,
    title: '',
    answer: say('play.heart'),
    seed: '',
    difficulty: 'easy',
    rowHeaders: headers,
    columnHeaders: headers,
    patches: squares((letter) => letter.charCodeAt(0)),
    numbers: squares((letter, sum, holds) => (holds ? numberOf(letter, sum) : null)),
    facing: squares((letter, _, holds) => (holds ? (OWN.includes(letter) ? 'B' : 'T') : NO_SIDE)).map((row) =>
      row.join(''),
    ),
    colours: PATCHES.map((line) => 'R'.repeat(line.length)),
    rerolls: 2,
    turns: { 2: 7 },
    odds: {},
  };
  const rolls = [...ROLLS];
  return new Match(puzzle, 2, (count) => rolls.shift()?.slice(0, count) ?? fairDice(count));
}
