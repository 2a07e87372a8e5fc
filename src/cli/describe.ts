// Puzzles, murals and the chance to win by each turn, as text for the terminal.
import { counted } from '../core/text.js';
import { playerOf } from '../games/paint/levels.js';
import { type Curves, winCurves } from '../games/paint/measure.js';
import { placeCode } from '../games/paint/mural.js';
import { oddsPercent } from '../games/paint/pages/answer.js';
import {
  MAX_TURNS,
  otherPlayer,
  type PlayerCount,
  type Puzzle,
  paintNumbers,
  playerCountsOf,
  puzzleId,
  REFERENCE_PLAYERS,
  type ReferencePlayer,
  type Tile,
} from '../games/paint/puzzle.js';
import { diceAt, spaceCounts } from '../games/paint/seating.js';

const levelsOf = ({ seats, difficulty }: Puzzle): string => seats?.join(' + ') ?? difficulty;

function describeSeats(puzzle: Puzzle): string[] {
  const { seats = [] } = puzzle;
  const { bySeat } = spaceCounts(puzzle, playerCountsOf(puzzle)[0]);
  return seats.map(
    (level, seat) =>
      `  Player ${seat + 1}: ${level}, ${diceAt(puzzle, seat)} dice, ${counted(bySeat[seat], 'paint space')}`,
  );
}

/** It never names the picture. */
export function describePuzzle(puzzle: Puzzle, numbering?: string): string {
  const sums = paintNumbers(puzzle);
  const counts = playerCountsOf(puzzle);
  const facts = [
    levelsOf(puzzle),
    ...(typeof puzzle.dice === 'number' ? [`${puzzle.dice} dice`] : []),
    `${counted(sums.length, 'paint space')}${puzzle.patches ? ' in patches' : ''}`,
    `sums ${Math.min(...sums)} to ${Math.max(...sums)}${numbering ? ` (${numbering})` : ''}`,
    counted(puzzle.rerolls, 're-roll'),
    ...(puzzle.seed ? [`seed ${puzzle.seed}`] : []),
  ];
  const row = (name: string, values: unknown[]): string =>
    `  ${name.padEnd(13)}${values.map((value) => `${value}`.padStart(6)).join('')}`;
  const chances = (name: string, odds: Puzzle['odds'], player: ReferencePlayer): string =>
    `${row(
      name,
      counts.map((players) => `${oddsPercent(odds[players] ?? 0)}%`),
    )}  for a ${player} player`;
  const { otherOdds, stars } = puzzle;
  const player = playerOf(puzzle);
  return [
    `Sheet ${puzzleId(puzzle)}: ${facts.join(', ')}`,
    row('Players', counts),
    row(
      'Turns',
      counts.map((players) => puzzle.turns[players]),
    ),
    chances('Chance to win', puzzle.odds, player),
    ...(otherOdds ? [chances('', otherOdds, otherPlayer(player))] : []),
    ...describeSeats(puzzle),
    ...(stars ? [`  A win is one star, ${stars[0]} points are two and ${stars[1]} are three.`] : []),
  ].join('\n');
}

/** It never names the picture. */
export function describeMural(puzzles: readonly Puzzle[]): string {
  const [first] = puzzles;
  const { columns, rows } = first.tile as Tile;
  const players = playerCountsOf(first).at(-1) ?? 1;
  const line = (place: string, id: string, ...figures: unknown[]): string =>
    `  ${place.padEnd(7)}${id.padEnd(5)}${figures.map((figure) => `${figure}`.padStart(15)).join('')}`;
  return [
    `Mural of ${counted(puzzles.length, 'sheet')} (${columns}x${rows}): ${levelsOf(first)}, seed ${first.seed}. For ${counted(players, 'player')}:`,
    line('Place', 'Sheet', 'Paint spaces', 'Turns', 'Chance to win'),
    ...puzzles.map((puzzle) => {
      const figures = [
        paintNumbers(puzzle).length,
        puzzle.turns[players],
        `${oddsPercent(puzzle.odds[players] ?? 0)}%`,
      ];
      return line(placeCode(puzzle.tile as Tile), puzzleId(puzzle), ...figures);
    }),
  ].join('\n');
}

/** Rows begin where some game is won this often, and end where all are, or so many turns after the last budget. */
const SHOWN = { from: 0.05, to: 0.95, overtime: 6 };
const [LABEL, CELL] = [15, 6];

/** A star marks each budget, under the level's own player, whose games may be at hand as `own`. */
export function describeCurves(puzzle: Puzzle, own?: Curves): string {
  const byPlayer = REFERENCE_PLAYERS.map((player): [ReferencePlayer, Curves] => [
    player,
    (player === playerOf(puzzle) && own) || winCurves(puzzle, player),
  ]);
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
        const isBudget = player === playerOf(puzzle) && puzzle.turns[players] === turn;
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
