// Makes a Mystery Picture from a mask.
import { DicepressError } from '../core/errors.js';
import type { Mask } from '../core/mask.js';
import { createRandom } from '../core/random.js';
import { dealSides, fillGrid, sumsUnder } from './deal.js';
import { LEVELS } from './levels.js';
import { withFreshBudgets } from './measure.js';
import { checkGameOptions, type GameOptions } from './options.js';
import { DEFAULT_TITLE, type Puzzle } from './puzzle.js';

export interface PuzzleOptions extends GameOptions {
  seed: string;
  title?: string;
  answer?: string;
  credit?: string;
}

export interface GeneratedPuzzle {
  puzzle: Puzzle;
  numbering: 'classic' | 'tuned';
  notices: string[];
}

export function generatePuzzle(mask: Mask, options: PuzzleOptions): GeneratedPuzzle {
  checkGameOptions(options);
  const { seed, difficulty = 'normal' } = options;
  for (let top = 12; top > 0; top--) {
    const edge = Array.from({ length: 12 }, (_, i) => 1 + Math.floor((i * top) / 12));
    const headers = { rowHeaders: edge, columnHeaders: [...edge] };
    const deal = dealSides(sumsUnder(mask, headers), 0);
    try {
      const puzzle = withFreshBudgets({
        format: 'dicepress-puzzle',
        version: 1,
        title: options.title ?? DEFAULT_TITLE,
        answer: options.answer ?? '',
        seed,
        difficulty,
        ...headers,
        ...fillGrid(mask, headers, deal, createRandom(seed, 'grid')),
        rerolls: options.rerolls ?? LEVELS[difficulty].rerolls,
        turns: options.players ? { [options.players]: 1 } : { 1: 1, 2: 1, 3: 1, 4: 1 },
        odds: {},
      });
      if (Math.max(...Object.values(puzzle.turns)) <= (options.turns ?? 34)) {
        return { puzzle, numbering: top === 12 ? 'classic' : 'tuned', notices: [] };
      }
    } catch (error) {
      if (!(error instanceof DicepressError)) throw error;
    }
  }
  throw new DicepressError('no numbering fits the turns; use fewer paint spaces.');
}
