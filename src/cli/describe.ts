// Puzzles and murals as text for the terminal.

import { counted } from '../core/text.js';
import { placeCode } from '../games/paint/mural.js';
import { oddsPercent } from '../games/paint/pages/answer.js';
import { type Puzzle, paintNumbers, playerCountsOf, puzzleId, type Tile } from '../games/paint/puzzle.js';

/** It never names the picture. */
export function describePuzzle(puzzle: Puzzle, numbering?: string): string {
  const sums = paintNumbers(puzzle);
  const counts = playerCountsOf(puzzle);
  const facts = [
    puzzle.difficulty,
    `${counted(sums.length, 'paint space')}${puzzle.patches ? ' in patches' : ''}`,
    `sums ${Math.min(...sums)} to ${Math.max(...sums)}${numbering ? ` (${numbering})` : ''}`,
    counted(puzzle.rerolls, 're-roll'),
    ...(puzzle.seed ? [`seed ${puzzle.seed}`] : []),
  ];
  const row = (name: string, values: unknown[]): string =>
    `  ${name.padEnd(13)}${values.map((value) => `${value}`.padStart(6)).join('')}`;
  return [
    `Sheet ${puzzleId(puzzle)}: ${facts.join(', ')}`,
    row('Players', counts),
    row(
      'Turns',
      counts.map((players) => puzzle.turns[players]),
    ),
    row(
      'Chance to win',
      counts.map((players) => `${oddsPercent(puzzle.odds[players] ?? 0)}%`),
    ),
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
    `Mural of ${counted(puzzles.length, 'sheet')} (${columns}x${rows}): ${first.difficulty}, seed ${first.seed}. For ${counted(players, 'player')}:`,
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
