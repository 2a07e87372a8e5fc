// Binds what the games give into a booklet. Nothing before the answers gives one away.
import { shortCode } from '../../core/random.js';
import { type GameContent, PRINTED_GAMES } from '../../games/list.js';
import type { PlayPages, PrintedGame } from '../../games/printed-game.js';
import { bind, bookmarked, pagesIn, type Section, section } from '../../page/document.js';
import type { Layout } from '../../page/imposition.js';
import { rulesSection } from '../../page/rules.js';
import { range } from '../../page/shapes.js';
import type { AnswerPlace, Printout } from '../../render/printout.js';
import { answersSection, type PageFinder } from './answers.js';
import { type ContentsEntry, contentsPanels } from './contents.js';
import { coverPanel } from './cover.js';
import { type Credits, creditsPanels } from './credits.js';

export interface PackContent extends GameContent {
  title: string;
  subtitle: string;
  credits: Omit<Credits, 'packTitle' | 'games'>;
}

export interface PackParts {
  cover: boolean;
  contents: boolean;
  rules: boolean;
  credits: boolean;
  answers: AnswerPlace;
}

/** A game that the pack holds. */
interface HeldGame {
  game: PrintedGame<GameContent>;
  played: PlayPages[];
}

/** A stretch of the booklet that the contents and the bookmarks list. Those with one name share a file when split. */
type Division = Pick<PlayPages, 'name' | 'title' | 'section' | 'entries'>;

function gamesIn(content: PackContent, layout: Layout): HeldGame[] {
  const games = PRINTED_GAMES.map((game) => ({ game, played: game.playPages(content, layout) }));
  return games.filter(({ played }) => played.length > 0);
}

/** Everything between the contents and the end, in order. */
function divisionsOf(
  content: PackContent,
  games: HeldGame[],
  layout: Layout,
  parts: PackParts,
  pageOf: PageFinder,
): Division[] {
  const { look } = layout;
  const played = games.flatMap((game) => game.played);
  const divisions: Division[] = [];
  for (const game of parts.rules ? PRINTED_GAMES : []) {
    const title = look.say('contents.rules', { game: game.title(look) });
    divisions.push({ name: 'rules', title, section: rulesSection(layout, game.rules(look)) });
  }
  divisions.push(...played);
  if (parts.answers !== 'none') {
    const title = look.say('answers.title');
    const answers = answersSection(layout, { above: content.title, title }, played, pageOf);
    if (answers) divisions.push({ name: 'answers', title, section: answers });
  }
  if (parts.credits) {
    const credits = {
      ...content.credits,
      packTitle: content.title,
      games: PRINTED_GAMES.map((game) => game.credit(look)),
    };
    const pages = section(layout, 1, true, (area) => creditsPanels(look, area, credits));
    divisions.push({ name: 'credits', title: look.say('credits.title'), section: pages });
  }
  return divisions;
}

function withBookmarks({ title, section: part, entries }: Division): Section {
  if (!entries) return bookmarked(part, title);
  return bookmarked({ ...part, bookmarks: (panel) => [{ title: entries.at(panel).title, nested: true }] }, title);
}

function coverOf({ title, subtitle }: PackContent, games: HeldGame[], layout: Layout): Section {
  const { look } = layout;
  const cover = {
    title,
    subtitle,
    holds: games.flatMap(({ played }) => played.map(({ holds }) => holds)),
    games: games.map(({ game }) => game.title(look)),
    picture: PRINTED_GAMES.find((game) => game.coverPicture)?.coverPicture,
  };
  const part = section(layout, 1, true, (area) => ({ panelCount: 1, draw: () => coverPanel(look, area, cover) }));
  return { ...bookmarked(part, title), bare: true };
}

function contentsOf(divisions: Division[]): ContentsEntry[] {
  let nextPage = 0;
  return divisions.flatMap(({ title, section: part, entries }) => {
    const page = nextPage;
    nextPage += pagesIn(part);
    if (!entries) return { title, page };
    const listed = range(part.panelCount).map((panel) => {
      const { title, ...details } = entries.at(panel);
      return { title, page: page + Math.floor(panel / part.perPage), details };
    });
    return [{ title, page }, ...listed];
  });
}

function packId(content: PackContent): string {
  const ids = PRINTED_GAMES.flatMap((game) => game.id?.(content) ?? []);
  return shortCode([...ids, content.credits.seed].join(' '), 5).toUpperCase();
}

export function bookletPrintout(content: PackContent, looseLayout: Layout, parts: PackParts): Printout {
  const layout = { ...looseLayout, pageNumbers: true };
  const { look } = layout;
  // Answers ask for page numbers only as they are drawn, by when the booklet has been put together.
  const pageOf: PageFinder = (pages, panel) => {
    const before = sections.slice(0, front.length + bound.indexOf(pages));
    return before.reduce((count, part) => count + pagesIn(part), 0) + Math.floor(panel / pages.section.perPage) + 1;
  };
  const games = gamesIn(content, layout);
  const divisions = divisionsOf(content, games, layout, parts, pageOf);
  const apart = divisions.filter(({ name }) => name === 'answers' && parts.answers === 'separate');
  const bound = divisions.filter((division) => !apart.includes(division));
  const front = parts.cover ? [coverOf(content, games, layout)] : [];
  if (parts.contents) {
    const entries = contentsOf(bound);
    const part = section(layout, 1, true, (area) => contentsPanels(look, area, content.title, entries, front.length));
    front.push(bookmarked(part, look.say('contents.title')));
  }
  const sections = [...front, ...bound.map(withBookmarks)];
  const id = packId(content);
  const answers = apart.map((division) => ({
    suffix: division.name,
    document: bind(layout, `${content.title} · ${division.title}`, id, [withBookmarks(division)]),
  }));
  return { name: `pack-${id}`, documents: [{ document: bind(layout, content.title, id, sections) }, ...answers] };
}

/** A numbered file for each entry, and one for each other part. Loose files need no cover and no contents. */
export function splitPrintout(content: PackContent, layout: Layout, parts: PackParts): Printout {
  const id = packId(content);
  const divisions = divisionsOf(content, gamesIn(content, layout), layout, parts, () => undefined);
  const singles = divisions.flatMap(({ section: part, entries }) =>
    entries
      ? range(part.panelCount).map((panel) =>
          bind(layout, entries.at(panel).title, entries.id(panel), [
            { ...part, panelCount: 1, draw: () => part.draw(panel) },
          ]),
        )
      : [],
  );
  const documents = singles.map((document, i) => ({
    suffix: `${i + 1}`.padStart(`${singles.length}`.length, '0'),
    document,
  }));
  const others = divisions.filter(({ entries }) => !entries);
  for (const suffix of new Set(others.map(({ name }) => name))) {
    const filed = others.filter(({ name }) => name === suffix);
    const title = `${content.title} · ${suffix === 'rules' ? layout.look.say('rules.title') : filed[0].title}`;
    documents.push({ suffix, document: bind(layout, title, id, filed.map(withBookmarks)) });
  }
  return { name: `pack-${id}`, documents };
}
