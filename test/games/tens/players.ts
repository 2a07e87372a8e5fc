// Simulated players of Sums of Ten. Each returns the twenty squares, filled.

import { sumOf } from '../../../src/core/arithmetic.js';
import type { Random } from '../../../src/core/random.js';
import { POINTS, RESERVE_RULES } from '../../../src/games/tens/card.js';
import { RESERVE_POINTS, reserveAward, runsInLine } from '../../../src/games/tens/score.js';

type Scorer = (squares: number[]) => number;

/** Writes each die, in the order printed, where it scores most at once; at random on a tie. */
export function playGreedily(dice: number[], score: Scorer, random: Random) {
  // Fractions stand for empty squares: they make no ten, no run and no three of a kind.
  let squares = dice.map((_, i) => (i + 1) / 1000);
  for (const die of dice) {
    const empty = random.shuffled([...squares.keys()].filter((i) => squares[i] < 1));
    const choices = empty.map((i) => squares.with(i, die));
    const scores = choices.map(score);
    squares = choices[scores.indexOf(Math.max(...scores))];
  }
  return squares;
}

/** Makes the best swap of two squares until none gains. */
export function improveBySwaps(squares: number[], score: Scorer): number[] {
  let [best, most] = [squares, score(squares)];
  for (let a = 0; a < squares.length; a++) {
    for (let b = 0; b < a; b++) {
      const swapped = squares.with(a, squares[b]).with(b, squares[a]);
      const points = score(swapped);
      if (points > most) [best, most] = [swapped, points];
    }
  }
  return best === squares ? squares : improveBySwaps(best, score);
}

/** Simulated annealing: random swaps, with ever less patience for those that lose points. */
export function searchRandomly(dice: number[], score: Scorer, random: Random, steps: number) {
  let squares = random.shuffled(dice);
  let points = score(squares);
  let [best, most] = [squares, points];
  for (let step = 0; step < steps; step++) {
    const [a, b] = [random.below(dice.length), random.below(dice.length)];
    if (squares[a] === squares[b]) continue;
    const swapped = squares.with(a, squares[b]).with(b, squares[a]);
    const next = score(swapped);
    if (random.next() < Math.exp((next - points) / (2 - step / steps))) [squares, points] = [swapped, next];
    if (points > most) [best, most] = [squares, points];
  }
  return best;
}

const FACES = [1, 2, 3, 4, 5, 6];
const LINES = [0, 1, 2, 3].flatMap((i) => [[0, 1, 2, 3].map((at) => 4 * i + at), [0, 1, 2, 3].map((at) => i + 4 * at)]);
const placeOf = ([row, column]) => 4 * (row - 1) + column - 1;

/** The points that some squares bring on average, if chance fills the empty ones, which hold 0. */
function onAverage(pointsOf) {
  const known = [];
  const average = (numbers) => {
    const [key, empty] = [numbers.reduce((code, number) => 7 * code + number, 0), numbers.indexOf(0)];
    known[key] ??= empty < 0 ? pointsOf(numbers) : sumOf(FACES.map((face) => average(numbers.with(empty, face)))) / 6;
    return known[key];
  };
  return average;
}

const ofLine = FACES.map((bonus) => onAverage((line) => sumOf(runsInLine(line, bonus).map(({ points }) => points))));
const ofReserve = Object.fromEntries(
  RESERVE_RULES.map((rule) => [rule, onAverage((line) => RESERVE_POINTS[reserveAward(line, rule)])]),
);
const ofHighlighted = onAverage(([a, b]) => (a + b === 10 ? POINTS.highlighted : 0));
const ofSmallBox = [1, 2, 3, 4].map((wanted) => onAverage(([number]) => (number === wanted ? POINTS.smallBox : 0)));

/**
 * Plays a scorecard, and sees each roll only when `roll` gives it. Each die goes where the card then promises most,
 * were the rest filled by chance, and the die with the better place goes first.
 */
export function playRollByRoll(roll: () => number[], { bonus, highlighted, smallBoxes = [] }, reserveRule) {
  const parts = [
    ...LINES.map((places) => ({ places, worth: ofLine[bonus - 1] })),
    { places: [16, 17, 18, 19], worth: ofReserve[reserveRule] },
    ...(highlighted ? [{ places: highlighted.map(placeOf), worth: ofHighlighted }] : []),
    ...smallBoxes.map((square, i) => ({ places: [placeOf(square)], worth: ofSmallBox[i] })),
  ];
  const squares = Array(20).fill(0);
  const partsAt = squares.map((_, place) => parts.filter(({ places }) => places.includes(place)));
  const worthOf = (place, die) =>
    sumOf(partsAt[place].map(({ places, worth }) => worth(places.map((at) => (at === place ? die : squares[at])))));
  while (squares.includes(0)) {
    const dice = roll();
    while (dice.length > 0) {
      const empty = [...squares.keys()].filter((place) => !squares[place]);
      const { die, place } = empty
        .flatMap((place) => dice.map((die) => ({ die, place, gain: worthOf(place, die) - worthOf(place, 0) })))
        .reduce((best, other) => (other.gain > best.gain ? other : best));
      squares[place] = die;
      dice.splice(dice.indexOf(die), 1);
    }
  }
  return squares;
}
