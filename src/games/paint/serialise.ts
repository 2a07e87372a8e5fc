// Writes puzzles as people and programs read them.

import type { Puzzle, RememberedOptions } from './puzzle.js';
import { REMEMBERED_OPTIONS } from './remembered.js';

const KEYS = [
  'format',
  'version',
  'title',
  'clue',
  'answer',
  'credit',
  'seed',
  'difficulty',
  'seats',
  'dice',
  'names',
  'table',
  'number',
  'frame',
  'rowHeaders',
  'columnHeaders',
  'patches',
  'numbers',
  'facing',
  'colours',
  'tile',
  'rerolls',
  ...(Object.keys(REMEMBERED_OPTIONS) as (keyof RememberedOptions)[]),
  'turns',
  'player',
  'odds',
  'otherOdds',
  'stars',
  'measured',
] as const satisfies readonly (keyof Puzzle)[];

const GRID_KEYS = ['patches', 'numbers', 'facing', 'colours'];

/** In a fixed order, so that the same puzzle always gives the same bytes. */
function entriesOf(puzzle: Puzzle): [string, unknown][] {
  return KEYS.filter((key) => puzzle[key] !== undefined).map((key) => [key, puzzle[key]]);
}

function oneLine(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map((entry) => JSON.stringify(entry)).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const pairs = Object.entries(value).map(([key, inner]) => `"${key}": ${inner}`);
  return `{${pairs.join(', ')}}`;
}

/** A row of the grid to a line, so that it can be edited by eye. */
function readable(puzzle: Puzzle): string {
  const lines = entriesOf(puzzle).map(([key, value]) => {
    if (!GRID_KEYS.includes(key)) return `  "${key}": ${oneLine(value)}`;
    return `  "${key}": [\n${(value as unknown[]).map((row) => `    ${oneLine(row)}`).join(',\n')}\n  ]`;
  });
  return `{\n${lines.join(',\n')}\n}\n`;
}

/** One puzzle as readable JSON, or several as JSON Lines. */
export function formatPuzzles(puzzles: readonly Puzzle[]): string {
  if (puzzles.length === 1) return readable(puzzles[0]);
  return puzzles.map((puzzle) => `${JSON.stringify(Object.fromEntries(entriesOf(puzzle)))}\n`).join('');
}
