// Goes through the puzzles of several files, reporting the bad ones and what a mural lacks.
import { sentenceOf } from '../core/terms.js';
import type { Puzzle } from '../games/paint/puzzle.js';
import { adviceOnMurals, readPuzzles, type SavedPuzzle } from '../make/saved-puzzles.js';
import type { Terminal } from './terminal.js';

/** The `index` of each counts the bad ones too. */
export async function* playablePuzzles(
  paths: readonly string[],
  terminal: Terminal,
): AsyncGenerator<{ place: string; puzzle: Puzzle; index: number }> {
  const tiles: Puzzle[] = [];
  let index = 0;
  for (const path of paths) {
    let saved: SavedPuzzle[] = [];
    await terminal.attempt(async () => {
      saved = await readPuzzles(path);
    });
    for (const { place, puzzle, problems } of saved) {
      for (const problem of problems) terminal.problem(problem);
      if (puzzle?.tile) tiles.push(puzzle);
      if (puzzle) yield { place, puzzle, index };
      index++;
    }
  }
  for (const told of adviceOnMurals(tiles)) terminal.notice(`warning: ${sentenceOf(told)}`);
}
