// The stretches of a booklet that its contents and bookmarks list: introduction, rules, chapters, play and answers.
import { type GameContent, PRINTED_GAMES } from '../../games/list.js';
import type { Entry, PlayPages, PrintedGame } from '../../games/printed-game.js';
import { bookmarked, type Foot, type Footed, type Section, section } from '../../page/document.js';
import type { Layout } from '../../page/imposition.js';
import type { Heading } from '../../page/masthead.js';
import { rulesSection } from '../../page/rules.js';
import { range } from '../../page/shapes.js';
import { type Tile, tilePanels } from '../../page/tiles.js';
import type { PackContent, PackParts } from './content.js';
import { chapterPanels, introductionPanels } from './introductions.js';
import { wallPanels } from './wall.js';

/** A game that the pack holds. */
export interface HeldGame {
  game: PrintedGame<GameContent>;
  played: PlayPages[];
}

export interface Division {
  /** Those with one name share a file when the pack is split. */
  name: string;
  title: string;
  /** For a chapter: which sheets it holds, and how hard they are. */
  note?: string;
  /** A chapter's introduction, where the contents hold it. */
  words?: string;
  /** A chapter's own first page. */
  opening?: Section;
  section: Section;
  /** Which pages to play on the section holds, from which of their panels. */
  played?: { pages: PlayPages; first: number };
  /** Its sheets, unless the contents list it only as a whole. */
  entries?: { at(panel: number): Entry };
}

export function gamesIn(content: PackContent, layout: Layout): HeldGame[] {
  const games = PRINTED_GAMES.map((game) => ({ game, played: game.playPages(content, layout) }));
  return games.filter(({ played }) => played.length > 0);
}

/** `1`, or `1–33`. */
export function span(first: number, last: number): string {
  return first === last ? `${first}` : `${first}–${last}`;
}

export function someOf(part: Section, first: number, panelCount: number): Section {
  return { ...part, panelCount, draw: (panel) => part.draw(first + panel) };
}

const LONGEST_BRIEF = 400;

/** Paper is dear at home, so there a few lines get no page of their own. */
export const isBrief = ({ book }: Layout, words = ''): boolean => !book && words.length <= LONGEST_BRIEF;

function chaptersOf(pages: PlayPages, content: PackContent, layout: Layout, parts: PackParts): Division[] {
  const { name, title, entries } = pages;
  if (!entries) return [{ name, title, section: pages.section, played: { pages, first: 0 } }];
  let [next, number] = [0, 0];
  return content.chapters.map(({ words, sheets }): Division => {
    const first = next;
    next += sheets;
    const at = (panel: number): Entry => entries.at(first + panel);
    const bookmarks: Section['bookmarks'] = (panel) => [{ title: at(panel).title, nested: true }];
    const part = { name, section: { ...someOf(pages.section, first, sheets), bookmarks }, played: { pages, first } };
    if (!words) return { ...part, title, entries: { at } };
    const held = sheets === 1 ? at(0).title : `${title} ${span(first + 1, next)}`;
    const levels = [...new Set(range(sheets).map((panel) => at(panel).level))].filter(Boolean).join(', ');
    const note = [held, levels].filter((fact) => fact && fact !== words.title).join(' · ');
    const chapter = { ...words, number: ++number, note };
    if (isBrief(layout, words.introduction) && (parts.contents || !words.introduction))
      return { ...part, title: words.title, note, words: words.introduction };
    const opening = section(layout, 1, true, (area) => chapterPanels(layout.look, area, chapter));
    return { ...part, title: words.title, note, opening: { ...opening, onRight: layout.book || layout.duplex } };
  });
}

/** What is read before anything is played. */
export function prefaceOf(content: PackContent, games: HeldGame[], layout: Layout, parts: PackParts): Division[] {
  const { look } = layout;
  const rules = (parts.rules ? games : []).map(({ game }) => ({
    name: 'rules',
    title: look.say('contents.rules', { game: game.title(look) }),
    section: rulesSection(layout, game.rules(look, content)),
  }));
  const { introduction } = content;
  if (!introduction) return rules;
  const heading = { above: content.title, title: look.say('introduction.title') };
  const pages = section(layout, 1, true, (area) => introductionPanels(look, area, heading, introduction));
  return [{ name: 'introduction', title: heading.title, section: pages }, ...rules];
}

export function wallOf(content: PackContent, games: HeldGame[], layout: Layout, extraPages: number): Division[] {
  const { look } = layout;
  const entries = games
    .flatMap(({ played }) => played)
    .flatMap(({ entries, section }) => (entries ? range(section.panelCount).map(entries.at) : []));
  if (entries.length === 0) return [];
  const heading = { above: content.title, title: look.say('log.title') };
  const pages = section(layout, 1, true, (area) => wallPanels(look, area, heading, entries, extraPages));
  return [{ name: 'wall', title: heading.title, section: pages }];
}

export function playDivisionsOf(content: PackContent, games: HeldGame[], layout: Layout, parts: PackParts): Division[] {
  return games.flatMap(({ played }) => played.flatMap((pages) => chaptersOf(pages, content, layout, parts)));
}

export function sectionsOf({ title, opening, section: part }: Division): Section[] {
  return opening ? [bookmarked(opening, title), part] : [bookmarked(part, title)];
}

/** The number of the page that a panel is on, unless it is in a file of its own. */
export type PageFinder = (pages: PlayPages, panel: number) => number | undefined;

const SMALLEST_TILE = 38;

/** Nothing if there is nothing to solve. */
export function answersSection(
  layout: Layout,
  heading: Heading,
  played: readonly PlayPages[],
  pageOf: PageFinder,
  foot?: Foot,
): (Section & Footed) | undefined {
  const { look } = layout;
  const tiles = played.flatMap((pages) => {
    const { answer } = pages;
    if (!answer) return [];
    return range(pages.section.panelCount).map((panel): Tile => {
      const [tile, page] = [answer(panel), pageOf(pages, panel)];
      return page
        ? { ...tile, notes: tile.notes.with(0, `${look.say('pack.page', { page })} · ${tile.notes[0]}`) }
        : tile;
    });
  });
  if (tiles.length === 0) return undefined;
  return section(layout, 1, true, (area) => tilePanels(look, area, heading, tiles, SMALLEST_TILE, foot));
}
