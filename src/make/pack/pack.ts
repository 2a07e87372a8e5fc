// From sources to a pack.
import { type DicepressError, naming, refuse } from '../../core/errors.js';
import { type Notice, notice } from '../../core/notice.js';
import { given, settled } from '../../core/options.js';
import { freshSeed } from '../../core/random.js';
import { sentenceOf } from '../../core/terms.js';
import { singleLine } from '../../core/text.js';
import { maskOf, type Puzzle, paintNumbers } from '../../games/paint/puzzle.js';
import type { Layout } from '../../page/imposition.js';
import { loadGallery } from '../../picture/1-source/gallery.js';
import { surprisePictures } from '../../picture/source.js';
import type { Printout } from '../../render/printout.js';
import { bookletPrintout, type PackContent, splitPrintout } from '../booklet/booklet.js';
import { makeChallenges, makeScorecards } from '../cards.js';
import { loadLayout } from '../layout.js';
import {
  BOOKLET_OPTIONS,
  type BookletOptions,
  checkBookletOptions,
  checkPackOptions,
  GALLERY_SHEETS,
  type PackOptions,
} from './options.js';
import { makeSheets } from './sheets.js';
import { gatherSources, type PackItem } from './sources.js';

export interface Booklet {
  printout: Printout;
  /** From quickest to longest, as they are printed. */
  puzzles: Puzzle[];
  seed: string;
  scorecards: number;
  challenges: number;
}

export interface Pack {
  /** Left out when no source made a puzzle. */
  booklet?: Booklet;
  /** One or more for each bad source. The others are in the booklet. */
  problems: DicepressError[];
  notices: string[];
  /** The notices, as data. */
  advice?: Notice[];
  /** The files that were read. */
  inputs: string[];
  /** Whether it is laid out for binding, by the options or the manifest. */
  book: boolean;
}

const THEME_AND_SOURCES = '{@theme} picks from the gallery; leave out either the sources or {@theme}.';

/** By the longest budget, then by all budgets together, then by the count of spaces. */
function quickestFirst(puzzles: readonly Puzzle[]): Puzzle[] {
  const measured = puzzles.map((puzzle) => {
    const budgets = Object.values(puzzle.turns);
    const mean = budgets.reduce((sum, turns) => sum + turns, 0) / budgets.length;
    return { puzzle, longest: Math.max(...budgets), mean, spaces: paintNumbers(puzzle).length };
  });
  return measured
    .sort((a, b) => a.longest - b.longest || a.mean - b.mean || a.spaces - b.spaces)
    .map(({ puzzle }) => puzzle);
}

async function creditsOf(puzzles: readonly Puzzle[], seed: string): Promise<PackContent['credits']> {
  const gallery = new Set((await loadGallery()).map(({ mask }) => `${mask}`));
  const origins = new Set(puzzles.filter(({ credit }) => !credit).map((puzzle) => gallery.has(`${maskOf(puzzle)}`)));
  const makers = [...new Set(puzzles.flatMap(({ credit }) => credit ?? []))].sort();
  return { seed, gallery: origins.has(true), uncredited: origins.has(false), makers };
}

/** Binds puzzles that exist already, with cards, rules and the other parts. */
export async function makeBooklet(
  unsorted: readonly Puzzle[],
  layout: Layout,
  options: BookletOptions = {},
): Promise<Booklet> {
  checkBookletOptions(options);
  const { look } = layout;
  const { tens, challenges, answers, cover, contents, rules, credits } = settled(BOOKLET_OPTIONS, options);
  if (unsorted.length + tens + challenges === 0) refuse('The pack would hold nothing to play; add sheets or cards.');
  const seed = options.seed || freshSeed();
  const puzzles = quickestFirst(unsorted);
  const content = {
    title: singleLine(options.title ?? '') || look.say('pack.title'),
    subtitle: options.subtitle ?? look.say('pack.tagline'),
    puzzles,
    scorecards: makeScorecards(tens, seed, options),
    challenges: await makeChallenges(challenges, seed, options),
    credits: await creditsOf(puzzles, seed),
  };
  const parts = { cover, contents, rules, credits, answers };
  const printout = (options.split ? splitPrintout : bookletPrintout)(content, layout, parts);
  return { printout, puzzles, seed, scorecards: tens, challenges };
}

async function galleryItems(seed: string, options: PackOptions, lang: string): Promise<PackItem[]> {
  const pictures = await surprisePictures(seed, { ...options, lang });
  return pictures.map(({ source, mask, name }) => ({ source, builtIn: true, options: {}, picture: { mask, name } }));
}

/** Sources are folders, pictures, saved puzzles and at most one manifest, whose settings `overrides` replace. */
export async function makePack(sources: readonly string[] = [], overrides: PackOptions = {}): Promise<Pack> {
  checkPackOptions(overrides);
  const {
    items: listed,
    fromGallery,
    manifestOptions,
    problems,
    inputs,
    advice: onReading,
  } = await gatherSources(sources);
  const options = { ...manifestOptions, ...given(overrides) };
  checkPackOptions(options);
  if (overrides.theme !== undefined && !fromGallery) refuse(notice('theme-and-sources', THEME_AND_SOURCES));
  const layout = await loadLayout(options);
  const { look, book } = layout;
  const seed = options.seed || freshSeed();
  try {
    for (const words of [options.title, options.subtitle, seed]) look.fontFor(singleLine(words ?? ''), 'heavy');
  } catch (error) {
    throw naming('The pack', error);
  }
  if (options.sheets === false)
    return {
      booklet: await makeBooklet([], layout, { ...options, seed }),
      problems,
      notices: onReading.map(sentenceOf),
      advice: onReading,
      inputs,
      book,
    };

  const items = fromGallery ? await galleryItems(seed, options, look.language) : listed;
  const wanted = options.count ?? (fromGallery ? Math.min(GALLERY_SHEETS, items.length) : items.length);
  const fromManifest = Object.keys(options).filter((name) => !(name in given(overrides)));
  const made = await makeSheets(items, wanted, { seed, look, options, fromManifest, secret: fromGallery });
  const advice = [...onReading, ...made.advice];
  const booklet = made.puzzles.length ? await makeBooklet(made.puzzles, layout, { ...options, seed }) : undefined;
  return { booklet, problems: [...problems, ...made.problems], notices: advice.map(sentenceOf), advice, inputs, book };
}
