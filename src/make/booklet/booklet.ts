// Binds a pack's puzzles and cards into a booklet. Nothing before the answers shows or names a picture.
import { shortCode } from '../../core/random.js';
import { sheetTitle } from '../../games/paint/pages/sheet.js';
import { type Puzzle, paintNumbers, puzzleId } from '../../games/paint/puzzle.js';
import { bind, pagesIn, type Section, section } from '../../page/document.js';
import type { Layout } from '../../page/imposition.js';
import type { GameName } from '../../page/rules.js';
import { type Tile, tilePanels } from '../../page/tiles.js';
import type { AnswerPlace, Printout } from '../../render/printout.js';
import type { Challenges, Scorecards } from '../cards.js';
import { bookmarked, challengeSection, rulesSection, scorecardSection, sheetSection } from '../sections.js';
import { challengeTile, puzzleTile } from './answer-tiles.js';
import { type ContentsEntry, contentsPanels } from './contents.js';
import { coverPanel } from './cover.js';
import { type Credits, creditsPanels } from './credits.js';

export interface PackContent {
  title: string;
  subtitle: string;
  /** In the order in which they are printed. */
  puzzles: readonly Puzzle[];
  scorecards: Scorecards;
  challenges: Challenges;
  credits: Omit<Credits, 'packTitle'>;
}

export interface PackParts {
  cover: boolean;
  contents: boolean;
  rules: boolean;
  credits: boolean;
  answers: AnswerPlace;
}

/** A part of the booklet that the contents and the bookmarks list. */
interface Chapter {
  kind: 'rules' | 'sheets' | 'scorecards' | 'challenges' | 'answers' | 'credits';
  title: string;
  section: Section;
}

/** The page number of a sheet or a challenge card. */
type PageFinder = (kind: 'sheets' | 'challenges', index: number) => number | undefined;

const SMALLEST_ANSWER = 38;

/** The id of one puzzle, or a code for many. The first and last tell runs apart well enough, at no cost. */
export function idOfAll(puzzles: readonly Puzzle[]): string {
  if (puzzles.length === 1) return puzzleId(puzzles[0]);
  const ends = [puzzles[0], puzzles.at(-1)].map((puzzle) => puzzle && puzzleId(puzzle));
  return shortCode(`${ends} ${puzzles.length}`, 5).toUpperCase();
}

function gamesOf({ puzzles, scorecards, challenges }: PackContent): GameName[] {
  const games = { paint: puzzles.length, tens: scorecards.count + challenges.challenges.length };
  return (['paint', 'tens'] as const).filter((game) => games[game] > 0);
}

/** Everything between the contents and the end, in order. */
function chaptersOf(content: PackContent, layout: Layout, parts: PackParts, pageOf: PageFinder): Chapter[] {
  const { look } = layout;
  const { puzzles, scorecards } = content;
  const { challenges, style } = content.challenges;
  const chapters: Chapter[] = [];
  const add = (kind: Chapter['kind'], title: string, part: Section): void => {
    chapters.push({ kind, title, section: bookmarked(part, title) });
  };
  for (const game of parts.rules ? (['paint', 'tens'] as const) : []) {
    add('rules', look.say('contents.rules', { game: look.say(`${game}.name`) }), rulesSection(layout, game));
  }
  if (puzzles.length > 0) {
    const bookmarks: Section['bookmarks'] = (i) => [{ title: sheetTitle(look, puzzles[i], i + 1), nested: true }];
    add('sheets', look.say('pack.pictures'), { ...sheetSection(layout, puzzles, 1), bookmarks });
  }
  if (scorecards.count > 0) {
    add(
      'scorecards',
      look.say('card.title'),
      scorecardSection(layout, scorecards.style, scorecards.count, scorecards.setups),
    );
  }
  if (challenges.length > 0)
    add('challenges', look.say('challenge.title'), challengeSection(layout, style, challenges));
  const count = puzzles.length + challenges.length;
  if (parts.answers !== 'none' && count > 0) {
    const at = (index: number): Tile => {
      if (index < puzzles.length) return puzzleTile(look, puzzles[index], index + 1, pageOf('sheets', index));
      const card = index - puzzles.length;
      return challengeTile(look, challenges[card], card + 1, pageOf('challenges', card));
    };
    const heading = { above: content.title, title: look.say('answers.title') };
    const tiles = { count, at, noteLines: 2, smallest: SMALLEST_ANSWER };
    add(
      'answers',
      heading.title,
      section(layout, 1, true, (area) => tilePanels(look, area, heading, tiles)),
    );
  }
  if (parts.credits) {
    const credits = { ...content.credits, packTitle: content.title };
    add(
      'credits',
      look.say('credits.title'),
      section(layout, 1, true, (area) => creditsPanels(look, area, credits)),
    );
  }
  return chapters;
}

function coverOf(content: PackContent, layout: Layout): Section {
  const { look } = layout;
  const counts = {
    sheets: content.puzzles.length,
    cards: content.scorecards.count,
    challenges: content.challenges.challenges.length,
  };
  const holds = Object.entries(counts).flatMap(([key, count]) => (count ? look.say(`pack.${key}`, { count }) : []));
  const games = gamesOf(content).map((game) => look.say(`${game}.name`));
  const cover = { title: content.title, subtitle: content.subtitle, holds, games };
  const part = section(layout, 1, true, (area) => ({ panelCount: 1, draw: () => coverPanel(look, area, cover) }));
  return { ...bookmarked(part, content.title), bare: true };
}

function entriesOf(chapters: Chapter[], { puzzles }: PackContent, { look }: Layout): ContentsEntry[] {
  let nextPage = 0;
  return chapters.flatMap(({ kind, title, section: part }) => {
    const page = nextPage;
    nextPage += pagesIn(part);
    const sheets = (kind === 'sheets' ? puzzles : []).map((puzzle, i) => ({
      title: sheetTitle(look, puzzle, i + 1),
      page: page + Math.floor(i / part.perPage),
      details: { level: look.say(`level.${puzzle.difficulty}`), spaces: paintNumbers(puzzle).length },
    }));
    return [{ title, page }, ...sheets];
  });
}

function packId({ puzzles, credits }: PackContent): string {
  return shortCode(`${idOfAll(puzzles)} ${credits.seed}`, 5).toUpperCase();
}

export function bookletPrintout(content: PackContent, looseLayout: Layout, parts: PackParts): Printout {
  const layout = { ...looseLayout, pageNumbers: true };
  const { look } = layout;
  // Answers ask for page numbers only as they are drawn, by when the booklet has been put together.
  const pageOf: PageFinder = (kind, index) => {
    const part = chapters.find((chapter) => chapter.kind === kind)?.section as Section;
    const before = sections.slice(0, sections.indexOf(part)).reduce((pages, earlier) => pages + pagesIn(earlier), 0);
    return before + Math.floor(index / part.perPage) + 1;
  };
  const chapters = chaptersOf(content, layout, parts, pageOf);
  const apart = chapters.filter(({ kind }) => kind === 'answers' && parts.answers === 'separate');
  const bound = chapters.filter((chapter) => !apart.includes(chapter));
  const front = parts.cover ? [coverOf(content, layout)] : [];
  if (parts.contents) {
    const entries = entriesOf(bound, content, layout);
    const part = section(layout, 1, true, (area) => contentsPanels(look, area, content.title, entries, front.length));
    front.push(bookmarked(part, look.say('contents.title')));
  }
  const sections = [...front, ...bound.map((chapter) => chapter.section)];
  const id = packId(content);
  const answers = apart.map(({ title, section: part }) => ({
    suffix: 'answers',
    document: bind(layout, `${content.title} · ${title}`, id, [part]),
  }));
  return { name: `pack-${id}`, documents: [{ document: bind(layout, content.title, id, sections) }, ...answers] };
}

/** A file for each sheet, and one for each other part. Loose files need no cover and no contents. */
export function splitPrintout(content: PackContent, layout: Layout, parts: PackParts): Printout {
  const { puzzles } = content;
  const id = packId(content);
  const sheets = sheetSection(layout, puzzles, 1);
  const documents = puzzles.map((puzzle, i) => ({
    suffix: `${i + 1}`.padStart(`${puzzles.length}`.length, '0'),
    document: bind(layout, sheetTitle(layout.look, puzzle, i + 1), puzzleId(puzzle), [
      { ...sheets, panelCount: 1, draw: () => sheets.draw(i) },
    ]),
  }));
  const others = chaptersOf(content, layout, parts, () => undefined).filter(({ kind }) => kind !== 'sheets');
  for (const suffix of new Set(others.map(({ kind }) => kind))) {
    const chapters = others.filter(({ kind }) => kind === suffix);
    const title = `${content.title} · ${suffix === 'rules' ? layout.look.say('rules.title') : chapters[0].title}`;
    documents.push({
      suffix,
      document: bind(
        layout,
        title,
        id,
        chapters.map((chapter) => chapter.section),
      ),
    });
  }
  return { name: `pack-${id}`, documents };
}
