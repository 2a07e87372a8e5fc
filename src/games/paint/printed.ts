// Paint by Numbers, as a booklet sees it.
import type { Layout } from '../../page/imposition.js';
import type { Look } from '../../page/look/look.js';
import type { Entry, PlayPages, PrintedGame } from '../printed-game.js';
import { wholeMuralsIn } from './mural.js';
import { answerTile, muralAnswerTile } from './pages/answer-tile.js';
import { coverPicture } from './pages/cover-picture.js';
import { paintRules } from './pages/rules.js';
import { assemblySection, sheetSection } from './pages/sections.js';
import type { Sheet } from './pages/sheet.js';
import { levelName, sheetTitle, tableName } from './pages/sheet-heading.js';
import { idOfAll, type Puzzle, paintNumbers, puzzleId } from './puzzle.js';

export interface PaintContent {
  /** In the order in which they are printed. */
  puzzles: readonly Puzzle[];
  /** They share out the sheets, in order. Sheets that come before any chapter are one without words. */
  chapters: { words?: { title: string }; sheets: number }[];
  /** For the cover: a puzzle like the others, with a picture that none of them has. */
  sample?: Puzzle;
}

/** By the key of its name, whether a puzzle has one of our additions. */
const ADDITIONS: Record<string, (puzzle: Puzzle) => unknown> = {
  'credits.added.patches': ({ patches }) => patches,
  'credits.added.crayons': ({ colours }) => colours,
  'credits.added.murals': ({ tile }) => tile,
  'credits.added.stars': ({ stars }) => stars,
  'credits.added.dice': ({ difficulty }) => difficulty === 'junior',
  'credits.added.seats': ({ seats }) => seats,
};

/** A class sees names where others see the level. */
function entryFor(look: Look, { puzzle, number }: Sheet): Entry {
  const title = sheetTitle(look, puzzle, number);
  const size = look.say('contents.spaces', { count: paintNumbers(puzzle).length });
  const stars = 1 + (puzzle.stars?.length ?? 0);
  if (!puzzle.names) return { title, level: levelName(look, puzzle) ?? '', size, stars };
  return {
    title: `${title} · ${tableName(look, puzzle) ?? puzzle.names.map((name) => name || '…').join(', ')}`,
    level: '',
    size,
    stars,
  };
}

function sheetPages({ puzzles, chapters }: PaintContent, layout: Layout): PlayPages {
  const { look } = layout;
  const titles = chapters.flatMap(({ words, sheets: count }) => Array(count).fill(words?.title));
  const sheets = puzzles.map((puzzle, i): Sheet => ({ puzzle, number: i + 1, chapter: titles[i] }));
  return {
    name: 'sheets',
    title: look.say('pack.pictures'),
    holds: look.say('pack.sheets', { count: puzzles.length }),
    section: sheetSection(layout, sheets),
    entries: {
      at: (i) => entryFor(look, sheets[i]),
      id: (i) => puzzleId(puzzles[i]),
    },
    answer: (i) => answerTile(look, sheets[i]),
  };
}

function assemblyPages({ puzzles }: PaintContent, layout: Layout): PlayPages[] {
  const { look } = layout;
  const murals = wholeMuralsIn(puzzles);
  if (murals.length === 0) return [];
  const section = assemblySection(layout, murals);
  return [
    { name: 'assembly', title: look.say('mural.assembly'), section, answer: (i) => muralAnswerTile(look, murals[i]) },
  ];
}

export const paint: PrintedGame<PaintContent, 'paint'> = {
  name: 'paint',
  title: (look) => look.say('paint.name'),
  rules: (look, content) => paintRules(look, content?.puzzles),
  credit: (look) => look.say('credits.paint'),
  additions: ({ puzzles }) => Object.keys(ADDITIONS).filter((key) => puzzles.some(ADDITIONS[key])),
  playPages: (content, layout) =>
    content.puzzles.length > 0 ? [sheetPages(content, layout), ...assemblyPages(content, layout)] : [],
  id: ({ puzzles }) => idOfAll(puzzles),
  coverPicture: (look, area, _, { sample }) => (sample ? coverPicture(look, area, sample) : []),
};
