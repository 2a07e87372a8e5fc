// Binds what the games give into a booklet. Nothing before the answers gives one away.
import { shortCode } from '../../core/random.js';
import { PRINTED_GAMES } from '../../games/list.js';
import { bind, bookmarked, paginate, type Section, section } from '../../page/document.js';
import { type Layout, printArea } from '../../page/imposition.js';
import type { Look } from '../../page/look/look.js';
import type { Shape } from '../../page/page.js';
import { FEWEST_PAGES, leastInnerMargin } from '../../page/print-on-demand.js';
import { range } from '../../page/shapes.js';
import type { Size } from '../../raster/box.js';
import type { Printout } from '../../render/printout.js';
import type { PackContent, PackParts } from './content.js';
import { type ContentsLine, contentsPanels } from './contents.js';
import { type Cover, coverPanel, coverPlates, fillingImage } from './cover.js';
import { type Credited, copyrightPanel, creditsFoot, creditsPanels, makersNote } from './credits.js';
import {
  answersSection,
  type Division,
  gamesIn,
  type HeldGame,
  isBrief,
  type PageFinder,
  playDivisionsOf,
  prefaceOf,
  sectionsOf,
  someOf,
  wallOf,
} from './divisions.js';

/** A book that lacks more pages than this is too thin to be made up by spreading out its gallery wall. */
const MOST_EXTRA_PAGES = 6;

export function packId(content: PackContent): string {
  const ids = PRINTED_GAMES.flatMap((game) => game.id?.(content) ?? []);
  return shortCode([...ids, content.seed].join(' '), 5).toUpperCase();
}

export function coverOf(content: PackContent, games: HeldGame[], look: Look): Cover {
  const { title, subtitle, author, coverImage } = content;
  const seed = JSON.stringify([content.seed, title]);
  const isNew = (words: string): boolean => !` ${title} ${subtitle}`.toLowerCase().includes(` ${words.toLowerCase()}`);
  return {
    title,
    subtitle,
    author,
    holds: games.flatMap(({ played }) => played.flatMap(({ holds }) => holds ?? [])).filter(isNew),
    games: games.map(({ game }) => game.title(look)).filter(isNew),
    seed,
    image: coverImage,
    fills: content.coverStyle === 'full',
    picture: (within, area) => games[0].game.coverPicture(within, area, seed, content),
  };
}

/** Nothing bleeds within a book, so there only the cover that wraps round it is filled. */
function frontOf(layout: Layout, area: Size, cover: Cover): Shape[] {
  const { look, book, paper } = layout;
  if (!cover.fills || !cover.image || book) return coverPanel(look, area, cover);
  const { x, y } = printArea(layout);
  return [fillingImage(look, cover.image, { x: -x, y: -y, ...paper }), ...coverPlates(look, area, cover)];
}

/** The title page, with the introduction if it is given one, and the copyright page. They have no page numbers. */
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
    draw: () => frontOf(layout, area, { ...coverOf(content, games, look), blurb: content.introduction }),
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
  apart: Section[];
}

function assemble(content: PackContent, layout: Layout, parts: PackParts, extraPages: number): Assembled {
  const { look } = layout;
  const games = gamesIn(content, layout);
  const played = games.flatMap((game) => game.played);
  const brief =
    (parts.contents || parts.cover) && isBrief(layout, content.introduction) ? content.introduction : undefined;
  const body = [
    ...prefaceOf(brief ? { ...content, introduction: undefined } : content, games, layout, parts),
    ...(parts.wall && parts.cover ? wallOf(content, games, layout, extraPages) : []),
    ...playDivisionsOf(content, games, layout, parts),
  ];
  const owned = Boolean(content.author || content.copyright || (layout.book && parts.cover));
  const sections = titlePages(
    { ...content, introduction: parts.contents ? undefined : brief },
    games,
    layout,
    parts.cover,
    owned,
  );
  const [answersTitle, creditsTitle] = [look.say('answers.title'), look.say('credits.title')];
  const answersAtEnd = parts.answers === 'end' && played.some((pages) => pages.answer);
  const answersApart = parts.answers === 'separate' && played.some((pages) => pages.answer);
  const credited = answersApart ? 'others' : answersAtEnd ? 'all' : 'rest';
  // With no contents to end, the credits would cost what is handed out a page. Each sheet names its game's maker.
  const creditedApart = answersApart && parts.credits ? (parts.contents || layout.book ? 'makers' : 'all') : undefined;
  const credits = parts.credits && creditedApart !== 'all' ? creditsFoot(content, games, credited) : undefined;

  // The contents ask for page numbers only as they are drawn, by when the booklet has been put together.
  const pageOf = (part: number, panel = 0): number => paginate(layout, sections).pageOf(part, panel) + 1;
  const placed = new Map<Division, number>();
  const sheetPage = (division: Division, panel: number): number =>
    pageOf((placed.get(division) as number) + (division.opening ? 1 : 0), panel);
  let [answersPage, creditsPage, creditsPlaced] = [0, 0, !credits];
  if (parts.contents) {
    const lines = body.map((division): ContentsLine => {
      const { title, note, words, entries, section: part } = division;
      const sheets = entries && { ...entries, count: part.panelCount, page: (i: number) => sheetPage(division, i) };
      return { title, note, words, sheets, page: () => pageOf(placed.get(division) as number) };
    });
    if (answersAtEnd) lines.push({ title: answersTitle, page: () => answersPage });
    const contents = {
      packTitle: content.title,
      introduction: brief,
      lines,
      smallPrint: owned ? undefined : makersNote(look, content),
    };
    const foot = answersAtEnd ? undefined : credits;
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
  const answers = answersAtEnd ? answersSection(layout, heading, played, findPage, credits) : undefined;
  const end: Section[] = [];
  if (answers) {
    const footed = answers.footed ? bookmarked(answers, creditsTitle, answers.panelCount - 1) : answers;
    end.push(bookmarked(footed, answersTitle));
    creditsPlaced ||= answers.footed;
  }
  if (!creditsPlaced) end.push(bookmarked(creditsSection(content, games, layout, credited), creditsTitle));

  sections.push(...end);
  if (end.length > 0) {
    answersPage = pageOf(sections.length - end.length);
    creditsPage = pageOf(sections.length - 1, answers?.footed ? answers.panelCount - 1 : 0);
  }
  return { sections, apart: answersApart ? answersFile(content, games, layout, findPage, creditedApart) : [] };
}

function creditsSection(content: PackContent, games: HeldGame[], layout: Layout, which: Credited): Section {
  return section(layout, 1, true, (area) => creditsPanels(layout.look, area, content, games, which));
}

/** Answers that are a file of their own, which ends with the credits that are `apart`: at its foot, or else on a page. */
function answersFile(
  content: PackContent,
  games: HeldGame[],
  layout: Layout,
  pageOf: PageFinder,
  apart: Credited | undefined,
): Section[] {
  const heading = { above: content.title, title: layout.look.say('answers.title') };
  const played = games.flatMap((game) => game.played);
  const credits = apart === 'makers' && content.pictures.makers.length === 0 ? undefined : apart;
  const answers = answersSection(layout, heading, played, pageOf, credits && creditsFoot(content, games, credits));
  if (!answers) return [];
  const page = credits && !answers.footed ? [creditsSection(content, games, layout, credits)] : [];
  return [bookmarked(answers, heading.title), ...page];
}

/** Where there are no answers for the credits of pictures to go with. */
function makersFile(content: PackContent, layout: Layout, parts: PackParts): Printout['documents'] {
  if (parts.answers !== 'none' || !parts.credits || content.pictures.makers.length === 0) return [];
  const title = `${content.title} · ${layout.look.say('credits.title')}`;
  const part = creditsSection(content, gamesIn(content, layout), layout, 'makers');
  return [{ suffix: 'picture-credits', document: bind(layout, title, packId(content), [part]) }];
}

export function bookletPrintout(content: PackContent, looseLayout: Layout, parts: PackParts): Printout {
  const layout = { ...looseLayout, pageNumbers: true };
  const lean = assemble(content, layout, parts, 0);
  const lacking = FEWEST_PAGES.kdp - paginate(layout, lean.sections).pageCount;
  const isMadeUp = layout.book && lacking > 1 && lacking <= MOST_EXTRA_PAGES;
  const { sections, apart } = isMadeUp ? assemble(content, layout, parts, lacking) : lean;
  const id = packId(content);
  const document = bind(layout, content.title, id, sections);
  // A thicker book needs a wider gutter, which may make it thicker again.
  if (layout.book && leastInnerMargin(document.pageCount) > leastInnerMargin(layout.thickness ?? 0))
    return bookletPrintout(content, { ...layout, thickness: document.pageCount }, parts);
  const title = `${content.title} · ${layout.look.say('answers.title')}`;
  const answers = apart.length > 0 ? [{ suffix: 'answers', document: bind(layout, title, id, apart) }] : [];
  return { name: `pack-${id}`, documents: [{ document }, ...answers, ...makersFile(content, layout, parts)] };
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
  const apart = parts.credits ? 'makers' : undefined;
  const answers = parts.answers === 'none' ? [] : answersFile(content, games, layout, () => undefined, apart);
  if (parts.credits)
    others.push({
      name: 'credits',
      title: look.say('credits.title'),
      section: creditsSection(content, games, layout, answers.length > 0 ? 'others' : 'rest'),
    });
  for (const suffix of new Set(others.map(({ name }) => name))) {
    const filed = others.filter(({ name }) => name === suffix);
    const title = `${content.title} · ${suffix === 'rules' ? look.say('rules.title') : filed[0].title}`;
    documents.push({ suffix, document: bind(layout, title, id, filed.flatMap(sectionsOf)) });
  }
  if (answers.length > 0) {
    const title = `${content.title} · ${look.say('answers.title')}`;
    documents.push({ suffix: 'answers', document: bind(layout, title, id, answers) });
  }
  return { name: `pack-${id}`, documents: [...documents, ...makersFile(content, layout, parts)] };
}
