// Makes the sheets of each chapter, and shares the gallery out among them. A pack without chapters is one chapter.
import { type DicepressError, naming } from '../../core/errors.js';
import { checkCount } from '../../core/limits.js';
import type { Mask } from '../../core/mask.js';
import { type Notice, notice, placed } from '../../core/notice.js';
import type { SheetLabel } from '../../games/paint/pages/sheet-kind.js';
import { maskOf, type Puzzle } from '../../games/paint/puzzle.js';
import { shortlist } from '../../games/paint/shortlist.js';
import { surprisePictures } from '../../picture/source.js';
import type { ChapterWords } from '../booklet/content.js';
import { GALLERY_SHEETS, type PictureDefaults } from './options.js';
import { firstUses, type MadeSheets, makeSheets, optionsFor, type SheetsWanted } from './sheets.js';
import type { PackItem } from './sources.js';
import { startWorkers } from './workers.js';

export interface ChapterPlan {
  /** Left out for the sheets that come before any chapter. */
  words?: ChapterWords;
  defaults?: PictureDefaults;
  /** Left out, it draws on the gallery. */
  items?: PackItem[];
  count?: number;
  theme?: string;
}

export interface Chapter {
  words?: ChapterWords;
  puzzles: readonly Puzzle[];
  /** For a class: whose each sheet is. */
  labels?: readonly SheetLabel[];
}

export interface MadeChapters {
  chapters: Chapter[];
  problems: DicepressError[];
  advice: Notice[];
}

/** A chapter, with the pictures that it may use. */
interface Job {
  place: number;
  plan: ChapterPlan;
  items: PackItem[];
  wanted: number;
  secret: boolean;
}

export type How = Pick<SheetsWanted, 'seed' | 'look' | 'options' | 'fromManifest'>;

/** Each chapter has a shuffle of its own, so that a change to one hardly touches the others. */
async function galleryItems({ defaults, theme }: ChapterPlan, place: number, how: How): Promise<PackItem[]> {
  const seed = place === 0 ? how.seed : JSON.stringify([how.seed, place]);
  const pictures = await surprisePictures(seed, { ...how.options, ...defaults, theme, lang: how.look.language });
  return pictures.map(({ source, mask, colours, name }) => ({
    source,
    builtIn: true,
    options: {},
    picture: { mask, colours, name },
  }));
}

/** `wanted` is for all chapters together, since any of them may take this one's pictures first. */
function fittingFirst({ items, plan }: Job, wanted: number, how: How): PackItem[] {
  const pictures = items.flatMap((item) => (item.picture ? { ...item.picture, item } : []));
  return shortlist(pictures, optionsFor({}, { ...how, defaults: plan.defaults }), wanted).map(({ item }) => item);
}

/** Among the first `count`, a picture that is used gives its very place to one that is not. The used ones come last. */
function unusedFirst(items: PackItem[], count: number, usesOf: (item: PackItem) => number): PackItem[] {
  const spare = items.slice(count).filter((item) => usesOf(item) === 0);
  const first = items.slice(0, count).flatMap((item) => (usesOf(item) === 0 ? item : (spare.shift() ?? [])));
  return [...first, ...spare, ...items.filter(usesOf).sort((a, b) => usesOf(a) - usesOf(b))];
}

/** What a picture is known again by. */
function marksOf(mask?: Mask, name?: string): string[] {
  return [`${mask}`, ...(name ? [name.toLowerCase()] : [])];
}

export async function makeChapters(plans: readonly ChapterPlan[], how: How): Promise<MadeChapters> {
  const inChapter = async <Result>({ words }: ChapterPlan, work: Promise<Result>): Promise<Result> =>
    work.catch((error) => Promise.reject(words ? naming(words.title, error) : error));
  const jobs: Job[] = [];
  for (const [place, plan] of plans.entries()) {
    const items = plan.items ?? (await inChapter(plan, galleryItems(plan, place, how)));
    const wanted = plan.count ?? (plan.items ? items.length : Math.min(GALLERY_SHEETS, items.length));
    jobs.push({ place, plan, items, wanted, secret: !plan.items });
  }
  const total = jobs.reduce((sum, { wanted }) => sum + wanted, 0);
  checkCount('A pack of', total, 0);
  const secrets = jobs.filter(({ secret }) => secret);
  const fromGallery = secrets.reduce((sum, { wanted }) => sum + wanted, 0);
  for (const job of secrets) job.items = fittingFirst(job, fromGallery, how);
  const listed = jobs.flatMap(({ items, wanted }) => items.slice(0, wanted));
  const saved = listed.filter((item) => item.saved).length;
  const images = listed.filter((item) => !item.saved && !item.picture).length;
  const workers = await startWorkers(total - saved, images, how.options.jobs);
  let done = 0;
  const onDone = (): void => how.options.onProgress?.(Math.min(++done, total), total);

  const made: MadeSheets[] = [];
  const uses = new Map<string, number>();
  // In colour a picture may have another mask, and in a manifest another name.
  const timesShown = (marks: string[]): number => Math.max(...marks.map((mark) => uses.get(mark) ?? 0));
  const usesOf = ({ picture }: PackItem): number => timesShown(marksOf(picture?.mask, picture?.name));
  const seen = new Map<string, number>();
  // Those with the least choice go first: listed pictures, then the smallest themes.
  const choiceOf = ({ secret, items }: Job): number => (secret ? items.length : 0);
  try {
    for (const { place, plan, items, wanted, secret } of jobs.toSorted((a, b) => choiceOf(a) - choiceOf(b))) {
      const waiting = firstUses(secret ? unusedFirst(items, wanted, usesOf) : items, seen, secret ? place : 0);
      const chapter = { defaults: plan.defaults, counted: plan.count !== undefined };
      const sheets = await inChapter(
        plan,
        makeSheets(waiting, wanted, { ...how, ...chapter, secret, workers, onDone }),
      );
      made[place] = sheets;
      if (plans.length === 1 && !plan.words) break;
      let count = 0;
      for (const puzzle of sheets.puzzles) {
        const marks = marksOf(maskOf(puzzle), puzzle.answer);
        const times = timesShown(marks);
        if (times > 0) count++;
        for (const mark of marks) uses.set(mark, times + 1);
      }
      if (secret && count > 0) sheets.advice.push(notice('pictures-repeated', { count }));
    }
  } finally {
    await workers.close();
  }
  return {
    chapters: plans.map(({ words }, i) => ({ words, puzzles: made[i].puzzles })),
    problems: made.flatMap(({ problems }) => problems),
    advice: plans.flatMap(({ words }, i) => made[i].advice.map((told) => (words ? placed(words.title, told) : told))),
  };
}
