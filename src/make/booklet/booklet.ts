// Binds what the games give into a booklet. Nothing before the answers gives one away.
import { shortCode } from '../../core/random.js';
import { PRINTED_GAMES } from '../../games/list.js';
import { bind, bookmarked, paginate, type Section, section } from '../../page/document.js';
import type { Layout } from '../../page/imposition.js';
import type { Look } from '../../page/look/look.js';
import { FEWEST_PAGES, leastInnerMargin } from '../../page/print-on-demand.js';
import { range } from '../../page/shapes.js';
import type { Printout } from '../../render/printout.js';
import type { PackContent, PackParts } from './content.js';
import { type ContentsLine, contentsPanels } from './contents.js';
import { type Cover, coverPanel } from './cover.js';
import { copyrightPanel, creditsFoot, creditsPanels, makersNote } from './credits.js';
import {
  answersSection,
  type Division,
  gamesIn,
  type HeldGame,
  type PageFinder,
  playDivisionsOf,
  prefaceOf,
  sectionsOf,
  someOf,
} from './divisions.js';
import { gameLogPanels } from './game-log.js';

/** A book that lacks more pages than this is too thin to be made up with tables to fill in. */
const MOST_LOG_PAGES = 6;

export function packId(content: PackContent): string {
  const ids = PRINTED_GAMES.flatMap((game) => game.id?.(content) ?? []);
  return shortCode([...ids, content.seed].join(' '), 5).toUpperCase();
}

export function coverOf(content: PackContent, games: HeldGame[], look: Look): Cover {
  const { title, subtitle, author, coverImage } = content;
  const isNew = (words: string): boolean => !` ${title} ${subtitle}`.toLowerCase().includes(` ${words.toLowerCase()}`);
  return {
    title,
    subtitle,
    author,
    holds: games.flatMap(({ played }) => played.flatMap(({ holds }) => holds ?? [])).filter(isNew),
    games: games.map(({ game }) => game.title(look)).filter(isNew),
    seed: JSON.stringify([content.seed, title]),
    image: coverImage,
    picture: games.find(({ game }) => game.coverPicture)?.game.coverPicture,
  };
}

/** The title page and the copyright page, which have no page numbers. */
function titlePages(
  content: PackContent,
  games: HeldGame[],
  layout: Layout,
  cover: boolean,
  owned: boolean,
): Section[] {
  const { look } = layout;
  const front = section(layout, 1, true, (area) => ({
    panelCount: 1,
    draw: () => coverPanel(look, area, coverOf(content, games, look)),
  }));
  const back = section(layout, 1, true, (area) => ({
    panelCount: 1,
    draw: () => copyrightPanel(look, area, content, games),
  }));
  const pages = [...(cover ? [bookmarked(front, content.title)] : []), ...(owned ? [back] : [])];
  return pages.map((part) => ({ ...part, bare: true }));
}

interface Assembled {
  sections: Section[];
  /** Answers that go in a file of their own. */
  apart?: Section;
}

function assemble(content: PackContent, layout: Layout, parts: PackParts): Assembled {
  const { look } = layout;
  const games = gamesIn(content, layout);
  const played = games.flatMap((game) => game.played);
  const body = [...prefaceOf(content, games, layout, parts), ...playDivisionsOf(content, games, layout)];
  const owned = Boolean(content.author || content.copyright || (layout.book && parts.cover));
  const sections = titlePages(content, games, layout, parts.cover, owned);
  const [answersTitle, creditsTitle] = [look.say('answers.title'), look.say('credits.title')];
  const answersAtEnd = parts.answers === 'end' && played.some((pages) => pages.answer);
  const credits = parts.credits ? creditsFoot(content, games) : undefined;

  // The contents ask for page numbers only as they are drawn, by when the booklet has been put together.
  const pageOf = (part: number, panel = 0): number => paginate(layout, sections).pageOf(part, panel) + 1;
  const placed = new Map<Division, number>();
  const sheetPage = (division: Division, panel: number): number =>
    pageOf((placed.get(division) as number) + (division.opening ? 1 : 0), panel);
  let [answersPage, creditsPage, creditsPlaced] = [0, 0, !credits];
  if (parts.contents) {
    const lines = body.map((division): ContentsLine => {
      const { title, note, entries, section: part } = division;
      const sheets = entries && { ...entries, count: part.panelCount, page: (i: number) => sheetPage(division, i) };
      return { title, note, sheets, page: () => pageOf(placed.get(division) as number) };
    });
    if (answersAtEnd) lines.push({ title: answersTitle, page: () => answersPage });
    const contents = { packTitle: content.title, lines, smallPrint: owned ? undefined : makersNote(look, content) };
    // The credit of a picture could give it away.
    const foot = answersAtEnd || content.pictures.makers.length > 0 ? undefined : credits;
    const part = section(layout, 1, true, (area) => {
      const withCredits = foot && contentsPanels(look, area, contents, foot);
      creditsPlaced ||= Boolean(withCredits?.footed);
      if (withCredits?.footed) return withCredits;
      if (credits) lines.push({ title: creditsTitle, page: () => creditsPage });
      return contentsPanels(look, area, contents);
    });
    sections.push(
      bookmarked(foot && creditsPlaced ? bookmarked(part, creditsTitle) : part, look.say('contents.title')),
    );
  }
  for (const division of body) {
    placed.set(division, sections.length);
    sections.push(...sectionsOf(division));
  }

  const findPage: PageFinder = (pages, panel) => {
    const holder = body.findLast(({ played }) => played?.pages === pages && played.first <= panel) as Division;
    return sheetPage(holder, panel - (holder.played?.first ?? 0));
  };
  const heading = { above: content.title, title: answersTitle };
  const answers =
    parts.answers === 'none'
      ? undefined
      : answersSection(layout, heading, played, findPage, answersAtEnd ? credits : undefined);
  const end: Section[] = [];
  if (answers && answersAtEnd) {
    const footed = answers.footed ? bookmarked(answers, creditsTitle, answers.panelCount - 1) : answers;
    end.push(bookmarked(footed, answersTitle));
    creditsPlaced ||= answers.footed;
  }
  if (!creditsPlaced) end.push(bookmarked(creditsSection(content, games, layout), creditsTitle));

  const lacking = FEWEST_PAGES - paginate(layout, [...sections, ...end]).pageCount;
  if (layout.book && lacking > 1 && lacking <= MOST_LOG_PAGES)
    sections.push(section(layout, 1, true, (area) => gameLogPanels(look, area, content.title, lacking)));
  sections.push(...end);
  if (end.length > 0) {
    answersPage = pageOf(sections.length - end.length);
    creditsPage = pageOf(sections.length - 1, answers?.footed ? answers.panelCount - 1 : 0);
  }
  return { sections, apart: answers && !answersAtEnd ? bookmarked(answers, answersTitle) : undefined };
}

function creditsSection(content: PackContent, games: HeldGame[], layout: Layout): Section {
  return section(layout, 1, true, (area) => creditsPanels(layout.look, area, content, games));
}

export function bookletPrintout(content: PackContent, looseLayout: Layout, parts: PackParts): Printout {
  const layout = { ...looseLayout, pageNumbers: true };
  const { sections, apart } = assemble(content, layout, parts);
  const id = packId(content);
  const document = bind(layout, content.title, id, sections);
  // A thicker book needs a wider gutter, which may make it thicker again.
  if (layout.book && leastInnerMargin(document.pageCount) > leastInnerMargin(layout.thickness ?? 0))
    return bookletPrintout(content, { ...layout, thickness: document.pageCount }, parts);
  const title = `${content.title} · ${layout.look.say('answers.title')}`;
  const answers = apart ? [{ suffix: 'answers', document: bind(layout, title, id, [apart]) }] : [];
  return { name: `pack-${id}`, documents: [{ document }, ...answers] };
}

/** A numbered file for each sheet, and one for each other part. Loose files need no cover, contents or chapters. */
export function splitPrintout(content: PackContent, layout: Layout, parts: PackParts): Printout {
  const { look } = layout;
  const id = packId(content);
  const games = gamesIn(content, layout);
  const played = games.flatMap((game) => game.played);
  const singles = played.flatMap(({ section: part, entries }) =>
    entries
      ? range(part.panelCount).map((panel) =>
          bind(layout, entries.at(panel).title, entries.id(panel), [someOf(part, panel, 1)]),
        )
      : [],
  );
  const documents = singles.map((document, i) => ({
    suffix: `${i + 1}`.padStart(`${singles.length}`.length, '0'),
    document,
  }));
  const others = prefaceOf(content, games, layout, parts);
  others.push(
    ...played.filter(({ entries }) => !entries).map(({ name, title, section }) => ({ name, title, section })),
  );
  const heading = { above: content.title, title: look.say('answers.title') };
  const answers = parts.answers !== 'none' && answersSection(layout, heading, played, () => undefined);
  if (answers) others.push({ name: 'answers', title: heading.title, section: answers });
  if (parts.credits)
    others.push({ name: 'credits', title: look.say('credits.title'), section: creditsSection(content, games, layout) });
  for (const suffix of new Set(others.map(({ name }) => name))) {
    const filed = others.filter(({ name }) => name === suffix);
    const title = `${content.title} · ${suffix === 'rules' ? look.say('rules.title') : filed[0].title}`;
    documents.push({ suffix, document: bind(layout, title, id, filed.flatMap(sectionsOf)) });
  }
  return { name: `pack-${id}`, documents };
}
