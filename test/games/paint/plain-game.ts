// The reference players, written straight from the rules with no tables, playing through the rule-checking game.
// It draws from the stream in the simulator's order, so the two can be compared game for game.
import { sumsOf } from '../../../src/games/paint/dice.js';
import { Game } from '../../../src/games/paint/game.js';
import type { NumberedSquare, ReferencePlayer } from '../../../src/games/paint/puzzle.js';
import { type PlayerCount, type Puzzle, SIDES } from '../../../src/games/paint/puzzle.js';
import { sharedSide } from '../../../src/games/paint/seating.js';
import type { Stream } from '../../../src/games/paint/simulator/stream.js';

const FACES = [1, 2, 3, 4, 5, 6];

const ascending = (numbers: readonly number[]): number[] => numbers.toSorted((a, b) => a - b);
const total = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);
const weight = (numbers: readonly number[]): number => total(numbers) + 3 * numbers.length;
const numbersOf = (spaces: readonly NumberedSquare[]): number[] => spaces.map(({ number }) => number);
const canPaintAny = (dice: readonly number[], open: readonly number[]): boolean =>
  sumsOf(dice).some((sum) => open.includes(sum));

/** Every way to choose some of the dice. */
function splits(dice: readonly number[]): { chosen: number[]; rest: number[] }[] {
  return Array.from({ length: 2 ** dice.length }, (_, bits) => ({
    chosen: dice.filter((_, i) => bits & (1 << i)),
    rest: dice.filter((_, i) => !(bits & (1 << i))),
  }));
}

/** The item whose list of marks is the highest, comparing from the first mark on; on a tie, the earlier item. */
function best<T>(items: readonly T[], marksOf: (item: T) => number[]): T {
  const marked = items.map((item) => ({ item, marks: marksOf(item) }));
  return marked.reduce((leader, next) => {
    const differs = next.marks.findIndex((mark, i) => mark !== leader.marks[i]);
    return differs >= 0 && next.marks[differs] > leader.marks[differs] ? next : leader;
  }).item;
}

/** Every set of open numbers that the dice can paint, largest number first. */
function paintableSets(dice: readonly number[], open: readonly number[], most = 30): number[][] {
  const sets: number[][] = [[]];
  for (const { chosen, rest } of splits(dice).slice(1)) {
    const number = total(chosen);
    if (number > most || !open.includes(number)) continue;
    for (const set of paintableSets(rest, open.toSpliced(open.indexOf(number), 1), number)) sets.push([number, ...set]);
  }
  return sets;
}

export function plainSteadyMove(dice: readonly number[], open: readonly number[]): number[] {
  return best(paintableSets(dice, open), (set) => [weight(set), ...set]);
}

export function plainSteadyKeep(dice: readonly number[], open: readonly number[]): number[] {
  const known = new Map<string, number>();
  /** Out of 7,776. */
  const chance = (kept: number[]): number => {
    const key = kept.join('');
    if (!known.has(key)) {
      if (kept.length === dice.length) known.set(key, canPaintAny(kept, open) ? 7776 : 0);
      else known.set(key, total(FACES.map((die) => chance(ascending([...kept, die])))) / 6);
    }
    return known.get(key) as number;
  };
  const keeps = splits(ascending(dice)).map(({ chosen }) => chosen);
  return best(keeps.slice(0, -1), (kept) => [chance(kept), -kept.length, ...kept.map((die) => -die)]);
}

function casualMove(dice: readonly number[], open: readonly number[], stream: Stream): number[] {
  const choices = sumsOf(dice).filter((sum) => open.includes(sum));
  if (choices.length === 0) return [];
  const number = choices[stream.below(choices.length)];
  const ways = splits(ascending(dice)).filter(({ chosen }) => total(chosen) === number);
  const fewest = Math.min(...ways.map(({ chosen }) => chosen.length));
  const shortest = ways.filter(({ chosen }) => chosen.length === fewest);
  const { rest } = shortest[stream.below(shortest.length)];
  return [number, ...casualMove(rest, open.toSpliced(open.indexOf(number), 1), stream)];
}

/** One throw of so many dice for each number below 6 to that power. */
export function diceOfThrow(index: number, count = 5): number[] {
  return [1, 6, 36, 216, 1296].slice(0, count).map((place) => (Math.floor(index / place) % 6) + 1);
}

export function playTurn(game: Game, player: ReferencePlayer, stream: Stream): void {
  const free = game.openSpaces.filter((space) => game.isFree(space));
  const helping = free.length === 0;
  let spaces = helping ? game.openSpaces : free;
  const open = numbersOf(spaces);

  const rollAll = (): number[] => diceOfThrow(stream.below(6 ** game.diceToRoll), game.diceToRoll);
  let dice = rollAll();
  game.roll(dice);
  while (!helping && game.rerollsOpen > 0 && !canPaintAny(dice, open)) {
    const kept = player === 'steady' ? plainSteadyKeep(dice, open) : [];
    const rolled = player === 'steady' ? dice.slice(kept.length).map(() => stream.below(6) + 1) : rollAll();
    game.reroll(kept, rolled);
    dice = [...kept, ...rolled];
  }

  const painted: NumberedSquare[] = [];
  for (const number of player === 'steady' ? plainSteadyMove(dice, open) : casualMove(dice, open, stream)) {
    const space = best(
      spaces.filter((other) => other.number === number),
      ({ side }) =>
        helping
          ? [weight(numbersOf(spaces.filter((other) => other.side === side))), -SIDES.indexOf(side)]
          : [side === sharedSide(game.players) ? 0 : 1],
    );
    painted.push(space);
    spaces = spaces.filter((other) => other !== space);
  }
  game.paint(painted);
}

/** Plays one game to its end, or until more than `longest` turns are marked, and returns the turns marked. */
export function playPlainGame(
  puzzle: Puzzle,
  players: PlayerCount,
  player: ReferencePlayer,
  stream: Stream,
  longest = 96,
): number {
  const game = new Game(puzzle, players, stream.below(players));
  while (!game.finished && game.turnsUsed <= longest) playTurn(game, player, stream);
  return Math.min(game.turnsUsed, longest + 1);
}
