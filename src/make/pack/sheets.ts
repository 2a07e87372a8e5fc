// Makes a pack's puzzles: one for each item, and more with fresh numbers until there are enough.

import { asInputProblem, DicepressError, errorFrom } from '../../core/errors.js';
import { fileName } from '../../core/file-names.js';
import { files } from '../../core/host.js';
import { type Notice, notice, placed } from '../../core/notice.js';
import { given, optionsIn } from '../../core/options.js';
import { counted } from '../../core/text.js';
import { layered } from '../../games/paint/layers.js';
import type { Puzzle } from '../../games/paint/puzzle.js';
import { adviceOnOdds } from '../../games/paint/stated-odds.js';
import type { Look } from '../../page/look/look.js';
import { noPictureFits } from '../make-puzzle.js';
import { motifOfPuzzle } from '../motifs.js';
import { checkPrintable } from '../printable.js';
import { printableSheet } from '../sheet.js';
import { summedUp, withRepeatsSummedUp } from '../summed-up.js';
import { ITEM_OPTIONS, type ItemOptions, type PackOptions, PICTURE_DEFAULTS, type PictureDefaults } from './options.js';
import type { SheetResult, SheetTask } from './sheet-task.js';
import type { PackItem } from './sources.js';
import type { Workers } from './workers.js';

export interface MadeSheets {
  puzzles: Puzzle[];
  problems: DicepressError[];
  advice: Notice[];
}

export interface SheetsWanted {
  seed: string;
  look: Look;
  /** The manifest's, if there is one, and then those given beside it. */
  options: PackOptions;
  /** The names of the options that are as the manifest has them. */
  fromManifest: string[];
  /** The items are the gallery's: one that does not fit is passed over, and none is named. */
  secret: boolean;
  /** The chapter's own, which outrank `options`. */
  defaults?: PictureDefaults;
  /** A count was asked for, so pictures are used again until it is met. */
  counted: boolean;
  workers: Workers;
  onDone(): void;
}

/** One use of an item. Every use after the first takes its picture and words from the `first` puzzle. */
interface Use {
  item: PackItem;
  /** It tells the item from all others, and does not depend on them. */
  identity: string;
  round: number;
  first?: Puzzle;
}

/**
 * Only a file's own name counts, so that a pack is the same from any folder. `seen` counts the uses in other chapters.
 * A chapter that draws on the gallery is offered all of it, so those count apart, by their place.
 */
export function firstUses(items: PackItem[], seen: Map<string, number>, place = 0): Use[] {
  return items.map((item) => {
    const options = JSON.stringify(Object.entries(item.options).sort());
    const name = item.saved?.seed ?? (item.builtIn ? item.source : fileName(item.source).normalize('NFC'));
    const key = `${item.builtIn ? item.source : files().absolute(item.source)}${options}${place}`;
    seen.set(key, (seen.get(key) ?? 0) + 1);
    return { item, identity: JSON.stringify([name, options, seen.get(key), ...(place ? [place] : [])]), round: 0 };
  });
}

/**
 * Advice is no use unless it names the place that decides. A picture's own key outranks an option given beside the
 * manifest, as do its chapter's defaults, and that outranks the manifest's defaults.
 * What nobody has set is best set on the picture concerned.
 */
function withDeciders(told: Notice, item: PackItem, { options, fromManifest, defaults = {} }: SheetsWanted): Notice {
  const inManifest: Notice['inManifest'] = {};
  for (const name of Object.keys(ITEM_OPTIONS)) {
    const isInherited = name in PICTURE_DEFAULTS && name in options && !(name in item.options);
    if (name in defaults && !(name in item.options)) inManifest[name] = 'chapter';
    else if (isInherited && fromManifest.includes(name)) inManifest[name] = 'defaults';
    else if (!isInherited && item.place) inManifest[name] = 'picture';
    // What belongs to one picture, such as its answer, is no option of a pack: it takes a manifest.
    else if (!item.place && !(name in PICTURE_DEFAULTS)) inManifest[name] = 'needed';
  }
  return Object.keys(inManifest).length > 0 ? { ...told, inManifest } : told;
}

/** All that is asked of an item, from the manifest's defaults up to its own keys. */
export function optionsFor(
  own: ItemOptions,
  { options, fromManifest, defaults }: Pick<SheetsWanted, 'options' | 'fromManifest' | 'defaults'>,
): ItemOptions {
  const inherited = Object.entries(optionsIn(PICTURE_DEFAULTS, options));
  const [below, above] = [true, false].map((inManifest) =>
    Object.fromEntries(inherited.filter(([name]) => fromManifest.includes(name) === inManifest)),
  );
  return layered<ItemOptions>(below, above, defaults, own);
}

class SheetMaker {
  readonly made: MadeSheets = { puzzles: [], problems: [], advice: [] };
  /** The generator's, for each sheet. */
  readonly adviceOnGames: Notice[][] = [];
  readonly #wanted: SheetsWanted;
  /** How often each seed has come up. */
  readonly #seeds = new Map<string, number>();

  constructor(wanted: SheetsWanted) {
    this.#wanted = wanted;
  }

  /** Returns the uses that made a puzzle. */
  async make(uses: Use[]): Promise<Use[]> {
    const { workers, onDone } = this.#wanted;
    const keptBy = ({ round, item }: Use): Puzzle | undefined => (round === 0 ? item.saved : undefined);
    const tasks = uses.filter((use) => !keptBy(use)).map((use) => this.#taskFor(use));
    const results = await this.#withoutTwins(tasks, await workers.run(tasks, onDone), workers);
    const succeeded: Use[] = [];
    let next = 0;
    for (const use of uses) {
      const { item } = use;
      try {
        const saved = keptBy(use);
        const puzzle = saved ? this.#reworded(saved, item) : this.#accept(use, results[next++]);
        this.made.puzzles.push(puzzle);
        succeeded.push({ ...use, first: use.first ?? puzzle });
      } catch (error) {
        // Options that clash on one picture of a manifest spoil no other.
        const problem = item.place && error instanceof DicepressError ? error : asInputProblem(error);
        const told = withDeciders(problem.notice, item, this.#wanted);
        this.made.problems.push(new DicepressError(item.place ? placed(await item.place(), told) : told));
      }
    }
    return succeeded;
  }

  /** Files in two folders may have one name and one mask, and so get one seed. The later ones are made again. */
  async #withoutTwins(tasks: SheetTask[], results: SheetResult[], workers: Workers): Promise<SheetResult[]> {
    const again = new Map<number, SheetTask>();
    for (const [i, result] of results.entries()) {
      if ('error' in result || tasks[i].options.seed) continue;
      const { seed } = result.generated.puzzle;
      const before = this.#seeds.get(seed) ?? 0;
      this.#seeds.set(seed, before + 1);
      if (before > 0) again.set(i, { ...tasks[i], identity: `${tasks[i].identity}${before}` });
    }
    const remade = again.size > 0 ? await workers.run([...again.values()], () => {}) : [];
    let next = 0;
    return results.map((result, i) => (again.has(i) ? remade[next++] : result));
  }

  #taskFor({ item, identity: own, round, first }: Use): SheetTask {
    const { source, builtIn, saved, picture } = item;
    const { seed, look, secret } = this.#wanted;
    const options = { ...optionsFor(item.options, this.#wanted), lang: look.language };
    const identity = JSON.stringify([seed, own, round]);
    if (!first) return { identity, options, picture: picture ?? { source, builtIn } };
    const again = motifOfPuzzle(first, options);
    return {
      identity,
      options: { ...(saved ? again.options : options), title: first.title, seed: undefined },
      picture: { ...again.picture, source: secret ? undefined : source },
    };
  }

  /** `upright` changes only how it is printed, so it is the one option of the game that a saved puzzle takes. */
  #reworded(saved: Puzzle, { source, options }: PackItem): Puzzle {
    const { title, answer, credit, upright } = optionsFor(options, this.#wanted);
    const puzzle = { ...saved, ...given({ title, answer, credit, upright }) };
    this.made.advice.push(...adviceOnOdds(saved).map((told) => placed(source, told)));
    checkPrintable(this.#wanted.look, puzzle, source);
    return puzzle;
  }

  #accept({ item, round }: Use, result: SheetResult): Puzzle {
    if ('error' in result) throw errorFrom(result.error);
    const answerChosen = round > 0 || item.options.answer !== undefined;
    const { generated, warnings } = printableSheet(result, this.#wanted.look, item.source, answerChosen);
    this.made.advice.push(...warnings.map((told) => placed(item.source, withDeciders(told, item, this.#wanted))));
    this.adviceOnGames.push(generated.advice ?? []);
    return generated.puzzle;
  }
}

export function distinctProblems(problems: readonly DicepressError[]): DicepressError[] {
  return [...new Map(problems.map((problem) => [problem.message, problem])).values()];
}

export async function makeSheets(waiting: Use[], wanted: number, how: SheetsWanted): Promise<MadeSheets> {
  const { secret } = how;
  const maker = new SheetMaker(how);
  const { made } = maker;
  const missing = (): number => wanted - made.puzzles.length;
  let usable: Use[] = [];
  while (missing() > 0 && waiting.length > 0) usable.push(...(await maker.make(waiting.splice(0, missing()))));
  if (waiting.length > 0 && !secret) {
    const told = notice('pictures-left-out', {
      pictures: counted(waiting.length, 'picture'),
    });
    const place = how.defaults ? 'chapter' : how.fromManifest.includes('count') && 'top';
    made.advice.push(place ? { ...told, inManifest: { count: place } } : told);
  }
  // Without a count, a broken picture is not made up for with a second copy of another.
  for (let round = 1; (secret || how.counted) && missing() > 0 && usable.length > 0; ) {
    const again = Array.from({ length: missing() }, (_, i) => ({
      ...usable[i % usable.length],
      round: round + Math.floor(i / usable.length),
    }));
    const repeated = new Set((await maker.make(again)).map(({ item }) => item));
    round = again[again.length - 1].round + 1;
    usable = usable.filter(({ item }, i) => repeated.has(item) || i >= again.length);
  }
  made.advice.push(...summedUp(maker.adviceOnGames, made.puzzles.length));
  if (secret && made.puzzles.length === 0) throw noPictureFits(made.problems[0]);
  return { ...made, advice: withRepeatsSummedUp(made.advice), problems: secret ? [] : distinctProblems(made.problems) };
}
