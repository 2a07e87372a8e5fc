// From sources to a pack.

import { DicepressError, naming, refuse } from '../../core/errors.js';
import type { Bitmap } from '../../core/images.js';
import { type Notice, notice } from '../../core/notice.js';
import { given, settled } from '../../core/options.js';
import { freshSeed } from '../../core/random.js';
import { singleLine } from '../../core/text.js';
import { maskOf, type Puzzle, sharedFrame } from '../../games/paint/puzzle.js';
import { layered } from '../../games/paint/remembered.js';
import type { Layout } from '../../page/imposition.js';
import { loadCoverImage } from '../../page/look/logo.js';
import type { Look } from '../../page/look/look.js';
import { isColourless } from '../../page/look/template.js';
import { type GalleryPicture, galleryCells, loadGallery } from '../../picture/1-source/gallery.js';
import type { Printout } from '../../render/printout.js';
import { bookShortfalls, printShortfalls, spineShortfalls } from '../booklet/book-check.js';
import { bookletPrintout, splitPrintout } from '../booklet/booklet.js';
import type { PackContent } from '../booklet/content.js';
import { wrapCover } from '../booklet/wrap-cover.js';
import { makeChallenges, makeScorecards } from '../cards.js';
import { loadLayout } from '../layout.js';
import { unusedWithoutCards, withoutEffect } from '../no-effect.js';
import { adviceOnNames, withPrintableNames } from '../printable.js';
import { adviceOnMurals } from '../saved-puzzles.js';
import { type Chapter, type ChapterPlan, makeChapters } from './chapters.js';
import { coverSample } from './cover-sample.js';
import {
  BOOKLET_OPTIONS,
  type BookletOptions,
  checkBookletOptions,
  checkPackOptions,
  type PackOptions,
  PICTURE_DEFAULTS,
} from './options.js';
import { inOrder } from './order.js';
import { withManifest } from './requests.js';
import { type Gathered, gatherSources } from './sources.js';

export interface Booklet {
  printout: Printout;
  /** In the order in which they are printed. */
  puzzles: Puzzle[];
  seed: string;
  scorecards: number;
  challenges: number;
  /** The sheets that a mural lacks, and for a book the rules of print on demand that it does not meet. */
  advice?: Notice[];
}

export interface Pack {
  /** Left out when no source made a puzzle. */
  booklet?: Booklet;
  /** One or more for each bad source. The others are in the booklet. */
  problems: DicepressError[];
  advice: Notice[];
  /** The files that were read. */
  inputs: string[];
  /** Whether it is laid out for binding, by the options or the manifest. */
  book: boolean;
}

/** For each puzzle, the gallery picture that it shows, if any. */
async function galleryPicturesOf(puzzles: readonly Puzzle[]): Promise<(GalleryPicture | undefined)[]> {
  const ways = puzzles.some(({ colours }) => colours) ? [false, true] : [false];
  const byMask = new Map(
    (await loadGallery()).flatMap((picture) =>
      ways.map((colour) => [`${galleryCells(picture, colour).mask}`, picture]),
    ),
  );
  return puzzles.map((puzzle) => byMask.get(`${maskOf(puzzle)}`));
}

function originsOf(puzzles: readonly Puzzle[], shown: (GalleryPicture | undefined)[]): PackContent['pictures'] {
  const origins = new Set(puzzles.flatMap(({ credit }, i) => (credit ? [] : Boolean(shown[i]))));
  const makers = [...new Set(puzzles.flatMap(({ credit }) => credit ?? []))].sort();
  return { gallery: origins.has(true), uncredited: origins.has(false), makers };
}

/** With fewer pictures than this, a theme that they share is chance, and its frame would be a hint. */
const FEWEST_FOR_A_THEME = 4;

function themesSharedBy(shown: (GalleryPicture | undefined)[]): string[] {
  if (new Set(shown).size < FEWEST_FOR_A_THEME) return [];
  return (shown[0]?.themes ?? []).filter((theme) => shown.every((picture) => picture?.themes.includes(theme)));
}

function unusedInBooklet(options: BookletOptions): Notice[] {
  const { tens, challenges, cover, split, spine, coverImage } = settled(BOOKLET_OPTIONS, options);
  const onCover = ['subtitle', 'coverImage', 'coverStyle'];
  const cards = tens + challenges === 0 ? unusedWithoutCards(options) : [];
  if (split) return [...cards, ...withoutEffect(options, [...onCover, 'author', 'copyright'], 'split')];
  if (!cover && spine === undefined) return [...cards, ...withoutEffect(options, [...onCover, 'wall'], 'no-cover')];
  return [...cards, ...(coverImage ? [] : withoutEffect(options, ['coverStyle'], 'no-cover-image'))];
}

/** As the pages print it, and as the wrap-around cover does, which is in colour whatever the template. */
type CoverImages = { inside?: Bitmap; outside?: Bitmap };

async function coverImagesOf({ coverImage, coverStyle, spine }: BookletOptions, look: Look): Promise<CoverImages> {
  if (!coverImage) return {};
  const grey = isColourless(look.colours);
  const load = (inGrey: boolean): Promise<Bitmap> => loadCoverImage(coverImage, inGrey, coverStyle === 'full');
  const inside = await load(grey);
  return { inside, outside: grey && spine !== undefined ? await load(false) : inside };
}

async function bindChapters(
  unsorted: readonly Chapter[],
  plain: Layout,
  options: BookletOptions & { theme?: string },
  images: CoverImages,
): Promise<Booklet> {
  const chapters = unsorted.filter(({ puzzles }) => puzzles.length > 0);
  // A class set is handed out, also when it is bound again from a file, and its answers show each child's sums.
  const isForClass = chapters.some(({ puzzles }) => puzzles.some(({ names }) => names));
  const asked = { ...options, answers: options.answers ?? (isForClass ? 'separate' : undefined) };
  const { tens, challenges, order, spine, split, coverStyle, ...parts } = settled(BOOKLET_OPTIONS, asked);
  const ordered = chapters.flatMap((chapter) =>
    inOrder(chapter.puzzles, order ?? (chapter.secret ? 'level' : 'given')),
  );
  if (ordered.length + tens + challenges === 0) refuse(notice('empty-pack'));
  const shown = await galleryPicturesOf(ordered);
  const themes = options.theme ? [options.theme.toLowerCase()] : themesSharedBy(shown);
  const frame = [...(options.theme ? [] : [sharedFrame(ordered)]), ...themes].find(
    (theme) => plain.look.withFrame(theme) !== plain.look,
  );
  const look = plain.look.withFrame(frame ?? '');
  // What a saved puzzle had in another pack does not hold in this one.
  const puzzles = ordered.map(
    ({ number: _number, frame: _frame, ...puzzle }): Puzzle => ({ ...puzzle, ...given({ frame }) }),
  );
  const layout = { ...plain, look };
  const needsSample = !images.inside && !split && (parts.cover || spine !== undefined);
  const seed = options.seed || freshSeed();
  const content: PackContent = {
    title: singleLine(options.title ?? '') || look.say('pack.title'),
    subtitle: options.subtitle ?? look.say('pack.tagline'),
    author: singleLine(options.author ?? '') || undefined,
    introduction: options.introduction?.trim() || undefined,
    copyright: options.copyright?.trim() || undefined,
    coverImage: images.inside,
    seed,
    coverStyle,
    puzzles: puzzles.map((puzzle) => withPrintableNames(look, puzzle)),
    sample: needsSample ? await coverSample(puzzles, shown, themes[0], seed) : undefined,
    chapters: chapters.map((chapter) => ({ words: chapter.words, sheets: chapter.puzzles.length })),
    scorecards: makeScorecards(tens, seed, { ...options, title: undefined }),
    challenges: await makeChallenges(challenges, seed, { ...options, title: undefined }),
    pictures: originsOf(puzzles, shown),
  };
  const printout = (split ? splitPrintout : bookletPrintout)(content, layout, parts);
  const { document } = printout.documents[0];
  const advice = [...unusedInBooklet(options), ...adviceOnMurals(puzzles), ...adviceOnNames(look, puzzles)];
  if (layout.book && !split) advice.push(...bookShortfalls(document, layout, Boolean(puzzles[0]?.names)));
  if (spine !== undefined) {
    const cover = wrapCover({ ...content, coverImage: images.outside }, layout, spine, document.pageCount);
    printout.documents.push({ suffix: 'cover', document: cover.document });
    const onSpine = [...spineShortfalls(spine, document.pageCount), ...cover.advice];
    advice.push(...onSpine, ...printShortfalls(cover.document, notice('the-cover')));
  }
  return { printout, puzzles, seed, scorecards: tens, challenges, advice };
}

/** Binds puzzles that exist already, with cards, rules and the other parts. */
export async function makeBooklet(
  puzzles: readonly Puzzle[],
  layout: Layout,
  options: BookletOptions = {},
): Promise<Booklet> {
  checkBookletOptions(options);
  return bindChapters([{ puzzles }], layout, options, await coverImagesOf(options, layout.look));
}

/** Refuses words that cannot be printed before any sheet is made. */
function checkWords(look: Look, options: PackOptions, chapters: readonly ChapterPlan[]): void {
  const { title, subtitle, author, introduction, copyright, seed } = options;
  const ofChapters = chapters.flatMap(({ words }) => [words?.title, words?.introduction]);
  try {
    for (const words of [title, subtitle, author, seed]) look.fontFor(singleLine(words ?? ''), 'heavy');
    for (const text of [introduction, copyright, ...ofChapters])
      for (const word of singleLine(text ?? '').split(' ')) look.fontFor(word, 'regular');
  } catch (error) {
    throw naming(notice('the-pack'), error);
  }
}

const FOR_SHEETS = ['count', 'theme', 'order', 'roster', ...Object.keys(PICTURE_DEFAULTS)];

async function packOf(gathered: Gathered, overrides: PackOptions, fromManifest: string[]): Promise<Pack> {
  const { requests, fromGallery, chapters = [], inputs, manifest } = gathered;
  const merged = { ...manifest?.options, ...given(overrides) };
  checkPackOptions(layered(manifest?.options, overrides));
  const { roster } = merged;
  if (merged.columns && roster === undefined) refuse(notice('columns-without-roster'));
  const forClass = roster === undefined ? undefined : await import('../class/class-sheets.js');
  if (typeof roster === 'string') inputs.push(roster);
  const options = {
    ...(forClass?.classOptions(merged, chapters.length > 0) ?? merged),
    seed: merged.seed || freshSeed(),
  };
  const { seed, count, theme } = options;
  if (count !== undefined && chapters.length > 0) refuse(notice('count-and-chapters'));
  const opening = { requests: fromGallery ? undefined : requests, count };
  const plans = [...(fromGallery && chapters.length > 0 ? [] : [opening]), ...chapters].map(
    (plan) => ({ theme, ...given(plan) }) as ChapterPlan,
  );
  if (overrides.theme !== undefined && plans.every((plan) => plan.requests)) refuse(notice('theme-and-sources'));
  const layout = await loadLayout({ ...options, book: options.book ?? options.spine !== undefined });
  const { look, book } = layout;
  checkWords(look, options, chapters);
  const images = await coverImagesOf(options, look);

  const withSheets = options.sheets !== false;
  const how = { seed, look, options, fromManifest, placeInManifest: manifest?.placeOf };
  const made = await (forClass && roster !== undefined && withSheets
    ? forClass.makeClassSheets(roster, opening.requests, how)
    : makeChapters(withSheets ? plans : [], how));
  const isEmpty = withSheets && made.chapters.every(({ puzzles }) => puzzles.length === 0);
  const booklet = isEmpty ? undefined : await bindChapters(made.chapters, layout, options, images);
  const unused = withSheets ? [] : withoutEffect(merged, FOR_SHEETS, 'no-sheets');
  const advice = [...gathered.advice, ...unused, ...made.advice, ...(booklet?.advice ?? [])];
  if (forClass && booklet && !merged.seed) advice.push(notice('same-class-again', { seed }));
  return { booklet, problems: [...gathered.problems, ...made.problems], advice, inputs, book };
}

/** Sources are folders, pictures, saved puzzles and at most one manifest, whose settings `overrides` replace. */
export async function makePack(sources: readonly string[] = [], overrides: PackOptions = {}): Promise<Pack> {
  checkPackOptions(overrides);
  const gathered = await gatherSources(sources);
  const { manifest } = gathered;
  if (!manifest) return packOf(gathered, overrides, []);
  const fromManifest = Object.keys(manifest.options).filter((name) => !(name in given(overrides)));
  const worded = (told: Notice): Notice => withManifest(told, fromManifest, manifest.path);
  try {
    const pack = await packOf(gathered, overrides, fromManifest);
    return { ...pack, advice: pack.advice.map(worded) };
  } catch (error) {
    throw error instanceof DicepressError ? new DicepressError(worded(error.notice), error.kind) : error;
  }
}
