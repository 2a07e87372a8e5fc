// Paint by Numbers, as a booklet sees it.
import type { Layout } from '../../page/imposition.js';
import type { PlayPages, PrintedGame } from '../printed-game.js';
import { answerTile } from './pages/answer-tile.js';
import { coverPicture } from './pages/cover-picture.js';
import { paintRules } from './pages/rules.js';
import { sheetSection } from './pages/sections.js';
import { sheetTitle } from './pages/sheet.js';
import { idOfAll, type Puzzle, paintNumbers, puzzleId } from './puzzle.js';

export interface PaintContent {
  /** In the order in which they are printed. */
  puzzles: readonly Puzzle[];
}

function sheetPages(puzzles: readonly Puzzle[], layout: Layout): PlayPages {
  const { look } = layout;
  return {
    name: 'sheets',
    title: look.say('pack.pictures'),
    holds: look.say('pack.sheets', { count: puzzles.length }),
    section: sheetSection(layout, puzzles, 1),
    entries: {
      at: (i) => ({
        title: sheetTitle(look, puzzles[i], i + 1),
        level: look.say(`level.${puzzles[i].difficulty}`),
        size: look.say('contents.spaces', { count: paintNumbers(puzzles[i]).length }),
      }),
      id: (i) => puzzleId(puzzles[i]),
    },
    answer: (i) => answerTile(look, puzzles[i], i + 1),
  };
}

export const paint: PrintedGame<PaintContent, 'paint'> = {
  name: 'paint',
  title: (look) => look.say('paint.name'),
  rules: paintRules,
  credit: (look) => look.say('credits.paint'),
  playPages: ({ puzzles }, layout) => (puzzles.length > 0 ? [sheetPages(puzzles, layout)] : []),
  id: ({ puzzles }) => idOfAll(puzzles),
  coverPicture,
};
