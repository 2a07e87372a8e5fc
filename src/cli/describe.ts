// Masks and puzzles as text for the terminal.

import { counted } from '../core/text.js';
import { oddsPercent } from '../games/paint/pages/answer.js';
import { type Puzzle, paintNumbers, playerCountsOf, puzzleId } from '../games/paint/puzzle.js';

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

const MOST_LISTED_FILES = 8;

export function describeFiles(paths: readonly string[]): string {
  if (paths.length <= MOST_LISTED_FILES) return paths.map((path) => `Wrote ${path}`).join('\n');
  return `Wrote ${counted(paths.length, 'file')}, from ${paths[0]} to ${paths.at(-1)}`;
}
