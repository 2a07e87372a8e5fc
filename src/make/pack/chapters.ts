// Makes the sheets of each chapter, and shares the gallery out among them. A pack without chapters is one chapter.
import { type DicepressError, naming } from '../../core/errors.js';
import { checkCount } from '../../core/limits.js';
import type { Mask } from '../../core/mask.js';
import { type Notice, notice, placed } from '../../core/notice.js';
import { maskOf, type Puzzle } from '../../games/paint/puzzle.js';
import { shortlist } from '../../games/paint/shortlist.js';
import { surprisePictures } from '../../picture/source.js';
import type { ChapterWords } from '../booklet/content.js';
import { noPictureFits } from '../make-puzzle.js';
import { unusedByPicture } from '../no-effect.js';
import type { SheetRequest } from '../request.js';
import { distinctProblems, type MakeSheets, withSheetMaker } from '../sheets.js';
import { GALLERY_SHEETS, type PictureDefaults } from './options.js';
import { adviceOnSheets, completed, optionsFor, type PackSettings, problemOf } from './requests.js';

export interface ChapterPlan {
  /** Left out for the sheets that come before any chapter. */
  words?: ChapterWords;
  defaults?: PictureDefaults;
  /** Left out, it draws on the gallery. */
  requests?: SheetRequest[];
  count?: number;
  theme?: string;
}

export interface Chapter {
  words?: ChapterWords;
  puzzles: readonly Puzzle[];
  /** Its pictures were the gallery's choice, so they are in no order that the user gave. */
  secret?: boolean;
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
  requests: SheetRequest[];
  wanted: number;
  /** The pictures are the gallery's: one that does not fit is passed over, and none is named. */
  secret: boolean;
}

/** Each chapter has a shuffle of its own, so that a change to one hardly touches the others. */
export async function fromGallery(
  { defaults, theme }: ChapterPlan,
  place: number,
  pack: PackSettings,
): Promise<SheetRequest[]> {
  const seed = place === 0 ? pack.seed : JSON.stringify([pack.seed, place]);
  const pictures = await surprisePictures(seed, { ...pack.options, ...defaults, theme, lang: pack.look.language });
  return pictures.map(({ source, mask, colours, name }) => ({
    picture: { kind: 'drawing', mask, colours, name },
    options: {},
    identity: source,
  }));
}

/** `wanted` is for all chapters together, since any of them may take this one's pictures first. */
function fittingFirst({ requests, plan }: Job, wanted: number, pack: PackSettings): SheetRequest[] {
  const pictures = requests.flatMap((request) =>
    request.picture.kind === 'drawing' ? { ...request.picture, request } : [],
  );
  return shortlist(pictures, optionsFor({}, { ...pack, defaults: plan.defaults }), wanted).map(
    ({ request }) => request,
  );
}

/** Among the first `count`, a picture that is used gives its very place to one that is not. The used ones come last. */
function unusedFirst<Item>(items: Item[], count: number, usesOf: (item: Item) => number): Item[] {
  const spare = items.slice(count).filter((item) => usesOf(item) === 0);
  const first = items.slice(0, count).flatMap((item) => (usesOf(item) === 0 ? [item] : spare.splice(0, 1)));
  return [...first, ...spare, ...items.filter(usesOf).sort((a, b) => usesOf(a) - usesOf(b))];
}

/** What a picture is known again by. In colour it may have another mask, and in a manifest another name. */
function marksOf(mask?: Mask, name?: string): string[] {
  return [`${mask}`, ...(name ? [name.toLowerCase()] : [])];
}

type MadeChapter = Omit<MadeChapters, 'chapters'> & { puzzles: Puzzle[]; repeats: number };

async function makeChapter(job: Job, pack: PackSettings, seen: Map<string, number>, make: MakeSheets) {
  const { place, plan, requests, wanted, secret } = job;
  const settings = { ...pack, defaults: plan.defaults };
  // Without a count, a broken picture is not made up for with a second copy of another.
  const repeat = secret || plan.count !== undefined;
  const { made, failed, unused } = await make(completed(requests, settings, seen, secret ? place : 0), wanted, repeat);
  const problems = await Promise.all(failed.map(({ index, error }) => problemOf(error, requests[index], settings)));
  if (secret && made.length === 0) throw noPictureFits(problems[0]);
  const advice = adviceOnSheets(
    made.map((sheet) => ({ ...sheet, request: requests[sheet.index] })),
    settings,
  );
  if (secret) advice.push(...unusedByPicture(optionsFor({}, settings)));
  const repeats = secret ? made.length - new Set(made.map(({ index }) => index)).size : 0;
  if (unused > 0 && !secret) {
    const told = notice('pictures-left-out', { pictures: notice('pictures', { count: unused }) });
    const decider = plan.defaults ? 'chapter' : pack.fromManifest.includes('count') && 'top';
    advice.push(decider ? { ...told, inManifest: { count: decider } } : told);
  }
  return {
    puzzles: made.map(({ generated }) => generated.puzzle),
    problems: secret ? [] : distinctProblems(problems),
    advice,
    repeats,
  } satisfies MadeChapter;
}

export async function makeChapters(plans: readonly ChapterPlan[], pack: PackSettings): Promise<MadeChapters> {
  const inChapter = async <Result>({ words }: ChapterPlan, work: Promise<Result>): Promise<Result> =>
    work.catch((error) => Promise.reject(words ? naming(words.title, error) : error));
  const jobs: Job[] = [];
  for (const [place, plan] of plans.entries()) {
    const requests = plan.requests ?? (await inChapter(plan, fromGallery(plan, place, pack)));
    const wanted = plan.count ?? (plan.requests ? requests.length : Math.min(GALLERY_SHEETS, requests.length));
    jobs.push({ place, plan, requests, wanted, secret: !plan.requests });
  }
  const wantedBy = (some: Job[]): number => some.reduce((sum, { wanted }) => sum + wanted, 0);
  checkCount('pack', wantedBy(jobs));
  const secrets = jobs.filter(({ secret }) => secret);
  for (const job of secrets) job.requests = fittingFirst(job, wantedBy(secrets), pack);

  const made: MadeChapter[] = [];
  const uses = new Map<string, number>();
  const timesShown = (marks: string[]): number => Math.max(...marks.map((mark) => uses.get(mark) ?? 0));
  const usesOf = ({ picture }: SheetRequest): number =>
    picture.kind === 'drawing' ? timesShown(marksOf(picture.mask, picture.name)) : 0;
  const seen = new Map<string, number>();
  // Those with the least choice go first: listed pictures, then the smallest themes.
  const choiceOf = ({ secret, requests }: Job): number => (secret ? requests.length : 0);
  const expected = jobs.flatMap(({ requests, wanted }) => requests.slice(0, wanted));
  await withSheetMaker({ ...pack.options, look: pack.look, total: wantedBy(jobs), expected }, async (make) => {
    for (const job of jobs.toSorted((a, b) => choiceOf(a) - choiceOf(b))) {
      if (job.secret) job.requests = unusedFirst(job.requests, job.wanted, usesOf);
      const chapter = await inChapter(job.plan, makeChapter(job, pack, seen, make));
      made[job.place] = chapter;
      let count = plans.length > 1 ? 0 : chapter.repeats;
      for (const puzzle of plans.length > 1 ? chapter.puzzles : []) {
        const marks = marksOf(maskOf(puzzle), puzzle.answer);
        const times = timesShown(marks);
        if (times > 0) count++;
        for (const mark of marks) uses.set(mark, times + 1);
      }
      if (job.secret && count > 0) chapter.advice.push(notice('pictures-repeated', { count }));
    }
  });
  return {
    chapters: jobs.map(({ plan: { words }, secret }, i) => ({ words, secret, puzzles: made[i].puzzles })),
    problems: made.flatMap(({ problems }) => problems),
    advice: plans.flatMap(({ words }, i) => made[i].advice.map((told) => (words ? placed(words.title, told) : told))),
  };
}
