// The chance to win by each turn, as a table for the terminal.
import { LEVELS } from '../games/paint/levels.js';
import type { Curves } from '../games/paint/measure.js';
import { oddsPercent } from '../games/paint/pages/answer.js';
import {
  MAX_TURNS,
  type PlayerCount,
  type Puzzle,
  playerCountsOf,
  type ReferencePlayer,
} from '../games/paint/puzzle.js';

/** Rows begin where some game is won this often, and end where all are, or so many turns after the last budget. */
const SHOWN = { from: 0.05, to: 0.95, overtime: 6 };
const [LABEL, CELL] = [15, 6];

/** A star marks each budget, under the level's own player. */
export function describeCurves(puzzle: Puzzle, byPlayer: [ReferencePlayer, Curves][]): string {
  const counts = playerCountsOf(puzzle);
  const budgets = Object.values(puzzle.turns);
  const curves = byPlayer.flatMap(([, byCount]) => Object.values(byCount));
  const last = Math.min(Math.max(...budgets) + SHOWN.overtime, MAX_TURNS + 2);
  const turns = Array.from({ length: last }, (_, i) => i + 1).filter(
    (turn) =>
      budgets.includes(turn) ||
      (curves.some((curve) => curve[turn] >= SHOWN.from) && curves.some((curve) => curve[turn - 1] < SHOWN.to)),
  );
  const width = Math.max(CELL * counts.length, 'steady'.length + 1);
  const line = (label: string, group: (player: ReferencePlayer, curves: Curves) => string): string =>
    `${`  ${label}`.padEnd(LABEL + 1)}${byPlayer.map((entry) => group(...entry).padStart(width)).join('   ')}`.trimEnd();
  const cells = (cell: (players: PlayerCount) => string): string =>
    counts.map((players) => cell(players).padStart(CELL)).join('');
  const row = (turn: number): string =>
    line(`by turn ${turn}`, (player, byCount) =>
      cells((players) => {
        const isBudget = player === LEVELS[puzzle.difficulty].player && puzzle.turns[players] === turn;
        return `${oddsPercent(byCount[players]?.[turn] ?? 0)}%${isBudget ? '*' : ' '}`;
      }),
    );
  return [
    line('Games won', (player) => (counts.length > 1 ? `  ${player} player`.padEnd(width) : `${player} `)),
    line('Players', () => cells((players) => `${players} `)),
    ...turns.map(row),
    '  * The budget',
  ].join('\n');
}
