// Makes a pack's puzzles: one for each item, and more with fresh numbers until there are enough.

import { asInputProblem, DicepressError } from '../../core/errors.js';
import { fileName } from '../../core/file-names.js';
import { files } from '../../core/host.js';
import { checkCount } from '../../core/limits.js';
import { given } from '../../core/option-checks.js';
import { counted } from '../../core/text.js';
import { maskOf, type PlayerCount, type Puzzle, playerCountsOf } from '../../games/paint/puzzle.js';
import type { Look } from '../../page/look/look.js';
import { noPictureFits } from '../make-puzzle.js';
import { checkPrintable, printableName } from '../printable.js';
import { type ItemOptions, type PackOptions, pictureDefaultsOf } from './options.js';
import type { SheetResult, SheetTask } from './sheet-task.js';
import { type PackItem, withPlace } from './sources.js';
import { startWorkers, type Workers } from './workers.js';

export interface MadeSheets {
  puzzles: Puzzle[];
  problems: DicepressError[];
  notices: string[];
}

/** One use of an item. Every use after the first takes its picture and words from the `first` puzzle. */
interface Use {
  item: PackItem;
  /** It tells the item from all others, and does not depend on them. */
  identity: string;
  round: number;
  first?: Puzzle;
}

/** Only a file's own name counts, so that a pack is the same from any folder. */
function firstUses(items: PackItem[]): Use[] {
  const seen = new Map<string, number>();
  return items.map((item) => {
    const options = JSON.stringify(Object.entries(item.options).sort());
    const name = item.saved?.seed ?? (item.builtIn ? item.source : fileName(item.source).normalize('NFC'));
    const key = `${item.builtIn ? item.source : files().absolute(item.source)}${options}`;
    seen.set(key, (seen.get(key) ?? 0) + 1);
    return { item, identity: JSON.stringify([name, options, seen.get(key)]), round: 0 };
  });
}

function gameOf(saved: Puzzle): ItemOptions {
  const counts: PlayerCount[] = playerCountsOf(saved);
  const { difficulty, rerolls, extraTurns } = saved;
  return given({ difficulty, rerolls, extraTurns, players: counts.length === 1 ? counts[0] : undefined });
}

class SheetMaker {
  readonly made: MadeSheets = { puzzles: [], problems: [], notices: [] };
  /** The generator's notices, which are alike enough to be summed up. */
  readonly lengthened: string[] = [];
  readonly #seed: string;
  readonly #options: PackOptions;
  readonly #look: Look;
  readonly #secret: boolean;

  constructor(seed: string, options: PackOptions, look: Look, secret: boolean) {
    [this.#seed, this.#options, this.#look, this.#secret] = [seed, options, look, secret];
  }

  /** Returns the uses that made a puzzle. */
  async make(uses: Use[], workers: Workers, onDone: () => void): Promise<Use[]> {
    const isKept = (use: Use): boolean => use.round === 0 && use.item.saved !== undefined;
    const results = await workers.run(
      uses.filter((use) => !isKept(use)).map((use) => this.#taskFor(use)),
      onDone,
    );
    const succeeded: Use[] = [];
    let next = 0;
    for (const use of uses) {
      const {
        saved,
        options: { title, answer, credit },
      } = use.item;
      const kept = { puzzle: { ...(saved as Puzzle), ...given({ title, answer, credit }) }, warnings: [], notices: [] };
      try {
        const puzzle = this.#accept(use, isKept(use) ? kept : results[next++]);
        this.made.puzzles.push(puzzle);
        succeeded.push({ ...use, first: use.first ?? puzzle });
      } catch (error) {
        this.made.problems.push(await withPlace(use.item, asInputProblem(error)));
      }
    }
    return succeeded;
  }

  #taskFor({ item, identity, round, first }: Use): SheetTask {
    const { source, builtIn, saved, picture } = item;
    const options = { ...(saved && gameOf(saved)), ...pictureDefaultsOf(this.#options), ...item.options };
    const task = { lang: this.#look.language, identity: JSON.stringify([this.#seed, identity, round]) };
    if (!first) return { ...task, options, picture: picture ?? { source, builtIn } };
    const { title, answer, credit } = first;
    const again = { mask: maskOf(first), name: answer, credit, source: this.#secret ? undefined : source };
    return { ...task, options: { ...options, title, seed: undefined }, picture: again };
  }

  #accept({ item, round }: Use, result: SheetResult): Puzzle {
    if ('error' in result) throw new DicepressError(result.error.message, item.place ? 'input' : result.error.kind);
    const { puzzle, warnings, notices } = result;
    if (round === 0) {
      const named = item.saved || item.options.answer !== undefined;
      const answer = named ? { name: puzzle.answer, notices: [] } : printableName(this.#look, puzzle.answer);
      puzzle.answer = answer.name;
      checkPrintable(this.#look, puzzle, item.source);
      this.made.notices.push(...[...warnings, ...answer.notices].map((text) => `${item.source}: ${text}`));
    }
    if (notices.length > 0) this.lengthened.push(notices[0]);
    return puzzle;
  }
}

/** In a `secret` pack the items are the gallery's: one that does not fit is passed over, and none is named. */
export async function makeSheets(
  items: PackItem[],
  wanted: number,
  seed: string,
  options: PackOptions,
  look: Look,
  secret: boolean,
): Promise<MadeSheets> {
  checkCount('A pack of', wanted, 0);
  const maker = new SheetMaker(seed, options, look, secret);
  const { made } = maker;
  const missing = (): number => wanted - made.puzzles.length;
  const saved = items.filter((item) => item.saved).length;
  const images = items.slice(0, wanted).filter((item) => !item.saved && !item.picture).length;
  const workers = await startWorkers(wanted - saved, images, options.jobs);
  let done = 0;
  const onDone = (): void => options.onProgress?.(Math.min(++done, wanted), wanted);
  try {
    const waiting = firstUses(items);
    let usable: Use[] = [];
    while (missing() > 0 && waiting.length > 0)
      usable.push(...(await maker.make(waiting.splice(0, missing()), workers, onDone)));
    if (waiting.length > 0 && !secret)
      made.notices.push(`--count leaves out the last ${counted(waiting.length, 'picture')}.`);
    // Without a count, a broken picture is not made up for with a second copy of another.
    for (let round = 1; (secret || options.count) && missing() > 0 && usable.length > 0; ) {
      const again = Array.from({ length: missing() }, (_, i) => ({
        ...usable[i % usable.length],
        round: round + Math.floor(i / usable.length),
      }));
      const repeated = new Set((await maker.make(again, workers, onDone)).map(({ item }) => item));
      round = again[again.length - 1].round + 1;
      usable = usable.filter(({ item }, i) => repeated.has(item) || i >= again.length);
    }
  } finally {
    await workers.close();
  }
  const [example] = maker.lengthened;
  if (example)
    made.notices.push(
      `${maker.lengthened.length} of ${counted(made.puzzles.length, 'sheet')} made room for the picture. For example: ${example}`,
    );
  if (secret && made.puzzles.length === 0) throw noPictureFits(made.problems[0]);
  const distinct = [...new Map(made.problems.map((problem) => [problem.message, problem])).values()];
  return { ...made, problems: secret ? [] : distinct };
}
