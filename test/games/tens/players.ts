// Simulated players of a challenge card. Each returns the twenty squares, filled.
import type { Random } from '../../../src/core/random.js';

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
