// The one loop that makes many sheets, on the host's threads where there is enough work to repay starting them.
import { DicepressError } from '../core/errors.js';
import { host } from '../core/host.js';
import type { Puzzle } from '../games/paint/puzzle.js';
import type { Look } from '../page/look/look.js';
import type { SheetRequest } from './request.js';
import { draftSheet, inLanguageOf, pictureOfPuzzle, printableSheet, requestLike, type Sheet } from './sheet.js';

export type Draft = Sheet | { error: Pick<DicepressError, 'kind' | 'notice'> };

/** What a thread runs. The main thread gets the same result. */
export async function draftOrError(request: SheetRequest): Promise<Draft> {
  try {
    return await draftSheet(request);
  } catch (error) {
    if (!(error instanceof DicepressError)) throw error;
    return { error: { kind: error.kind, notice: error.notice } };
  }
}

/** Starting and warming a thread takes about as long as this many sheets. Reading an image takes as long too. */
const SHEETS_TO_START = 8;
const LEAST_SHEETS_A_THREAD = 3 * SHEETS_TO_START;

export interface Run {
  look: Look;
  /** How many sheets are wanted in all. */
  total: number;
  /** The requests that will be taken first, by which the work is judged. */
  expected?: readonly SheetRequest[];
  jobs?: number;
  printOnly?: boolean;
  onProgress?(done: number, total: number): void;
}

/** Each entry has the `index` of its request. */
export interface MadeSheets {
  made: (Sheet & { index: number })[];
  failed: { index: number; error: DicepressError }[];
  /** How many of the last requests it did not come to. */
  unused: number;
}

/**
 * Takes the requests in turn until `wanted` sheets are made, and with `repeat` goes round them again with fresh
 * numbers. One that fails drops out.
 */
export type MakeSheets = (requests: readonly SheetRequest[], wanted?: number, repeat?: boolean) => Promise<MadeSheets>;

/** The drafts are in the order of the requests, however the work was shared out. */
type DraftAll = (requests: SheetRequest[]) => Promise<Draft[]>;

/** Files in two folders may have one name and one mask, and so get one seed. The later ones are made again. */
function withoutTwins(draftAll: DraftAll): DraftAll {
  const seeds = new Map<string, number>();
  return async (requests) => {
    const drafts = await draftAll(requests);
    const twins = new Map<number, SheetRequest>();
    for (const [i, draft] of drafts.entries()) {
      const { picture, options, identity } = requests[i];
      if ('error' in draft || options.seed || picture.kind === 'saved') continue;
      const { seed } = draft.generated.puzzle;
      const before = seeds.get(seed) ?? 0;
      seeds.set(seed, before + 1);
      if (before > 0) twins.set(i, { ...requests[i], identity: `${identity}${before}` });
    }
    const remade = await draftAll([...twins.values()]);
    for (const [at, i] of [...twins.keys()].entries()) drafts[i] = remade[at];
    return drafts;
  };
}

/** The picture comes from the first puzzle, so that a file is read and reduced only once. */
function repeated({ picture, options, identity }: SheetRequest, first: Puzzle, round: number): SheetRequest {
  const again = { options: { ...options, seed: undefined }, identity: `${identity} ${round}` };
  if (picture.kind === 'saved') return { ...again, ...requestLike(first, again.options, picture.source) };
  return { ...again, picture: picture.kind === 'drawing' ? picture : pictureOfPuzzle(first, picture.source) };
}

function sheetMaker(look: Look, draftEach: DraftAll): MakeSheets {
  const draftAll = withoutTwins(draftEach);
  return async (asked, wanted = asked.length, repeat = false) => {
    const requests = asked.map((request) => inLanguageOf(look, request));
    const sheets: MadeSheets = { made: [], failed: [], unused: requests.length };
    /** The first puzzle of each request that has not failed, and how many sheets have been asked of it. */
    const usable = new Map<number, { first: Puzzle; uses: number }>();
    const nextBatch = (missing: number): [index: number, request: SheetRequest][] => {
      const from = requests.length - sheets.unused;
      const fresh = requests.slice(from, from + missing);
      sheets.unused -= fresh.length;
      const ring = fresh.length === 0 && repeat ? [...usable] : [];
      if (ring.length === 0) return fresh.map((request, i) => [from + i, request]);
      return Array.from({ length: missing }, (_, i) => {
        const [index, use] = ring[i % ring.length];
        return [index, repeated(requests[index], use.first, use.uses++)];
      });
    };
    for (let batch = nextBatch(wanted); batch.length > 0; batch = nextBatch(wanted - sheets.made.length)) {
      for (const [i, draft] of (await draftAll(batch.map(([, request]) => request))).entries()) {
        const [index, request] = batch[i];
        try {
          if ('error' in draft) throw new DicepressError(draft.error.notice, draft.error.kind);
          const { generated, warnings } = printableSheet(draft, request, look);
          // A picture's warnings are given once, however often it is used.
          sheets.made.push({ index, generated, warnings: usable.has(index) ? [] : warnings });
          if (!usable.has(index)) usable.set(index, { first: generated.puzzle, uses: 1 });
        } catch (error) {
          if (!(error instanceof DicepressError)) throw error;
          sheets.failed.push({ index, error });
          usable.delete(index);
        }
      }
    }
    return sheets;
  };
}

function threadsFor({ total, expected = [], jobs }: Run): number {
  const count = (kind: string): number => expected.filter(({ picture }) => picture.kind === kind).length;
  const work = total - count('saved') + count('source') * SHEETS_TO_START;
  return Math.min(jobs ?? host().threads?.cores() ?? 1, Math.floor(work / LEAST_SHEETS_A_THREAD));
}

/** `work` may make sheets several times over, on the same threads. */
export async function withSheetMaker<Result>(run: Run, work: (make: MakeSheets) => Promise<Result>): Promise<Result> {
  const threads = threadsFor(run);
  const pool = threads > 1 ? await host().threads?.start<SheetRequest, Draft>(threads) : undefined;
  let done = 0;
  const draft = async (asked: SheetRequest): Promise<Draft> => {
    const request = { ...asked, options: { ...asked.options, printOnly: run.printOnly } };
    // Sending a saved puzzle to a thread and back would be all of its work.
    if (pool && request.picture.kind !== 'saved') return pool.run(request);
    await host().pause();
    return draftOrError(request);
  };
  const draftAll: DraftAll = async (requests) => {
    const drafts: Draft[] = [];
    let next = 0;
    const lane = async (): Promise<void> => {
      for (let i = next++; i < requests.length; i = next++) {
        drafts[i] = await draft(requests[i]);
        run.onProgress?.(Math.min(++done, run.total), run.total);
      }
    };
    await Promise.all(Array.from({ length: pool?.lanes ?? 1 }, lane));
    return drafts;
  };
  return work(sheetMaker(run.look, draftAll)).finally(() => pool?.close());
}

export function distinctProblems(problems: readonly DicepressError[]): DicepressError[] {
  return [...new Map(problems.map((problem) => [problem.message, problem])).values()];
}
