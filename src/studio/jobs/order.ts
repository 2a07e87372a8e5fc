// Makes what an order asks for, and the command line that makes the same.
import type { Notice } from '../../core/notice.js';
import type { GameName } from '../../games/list.js';
import type { Puzzle } from '../../games/paint/puzzle.js';
import { makeChallenges, makeScorecards } from '../../make/cards.js';
import { cutMural } from '../../make/mural/mural.js';
import type { MuralOptions } from '../../make/mural/options.js';
import type { PackOptions } from '../../make/pack/options.js';
import { makePack } from '../../make/pack/pack.js';
import { challengePrintout, puzzlePrintout, rulesPrintout, scorecardPrintout } from '../../make/printouts.js';
import type { Layout } from '../../page/imposition.js';
import type { Printout } from '../../render/printout.js';
import type { Order, OrderSettings, Thing } from '../orders.js';
import type { Download } from '../protocol.js';
import { type CommandOptions, commandLine } from './command-line.js';
import { maskDownload, puzzlesDownload, textDownload } from './download.js';
import type { Errand } from './errand.js';
import { bookletFor, packCommand } from './pack.js';
import { layoutFor } from './pages.js';
import { Recent } from './recent.js';
import { commandFor, nameOf, puzzleFor } from './recipe.js';

export interface Made {
  printout: Printout;
  puzzles?: readonly Puzzle[];
  advice?: Notice[];
  line?: string;
  /** The file that the command line reads. */
  input?: Download;
}

type Maker<Kind> = (thing: Thing<Kind>, settings: OrderSettings, layout: Layout, errand: Errand) => Promise<Made>;

/** A teacher hands the sheets out, and keeps the answers. */
const LOOSE_SHEETS = { tens: 0, cover: false, contents: false, rules: false, credits: false, answers: 'separate' };

/** The engine tells of its progress, which is the moment to stop work that the page no longer wants. */
const heeding = ({ signal }: Errand) => ({ onProgress: () => signal.throwIfAborted() });

/** `unwritten` is given to the engine in place of what the command line says. */
async function packOf(options: CommandOptions, { game, words, page }: OrderSettings, unwritten: object): Promise<Made> {
  const all = { ...options, ...game, title: words.title };
  // The engine checks these values itself.
  const { booklet, problems, advice } = await makePack([], { ...all, ...page, ...unwritten } as PackOptions);
  if (!booklet || problems.length > 0) throw problems[0];
  return { ...booklet, advice, line: commandLine(['pack'], all, page) };
}

const MAKERS: { [Kind in Thing['kind']]: Maker<Kind> } = {
  async sheet({ picture, owners }, settings, layout, errand) {
    const recipe = { ...settings, picture, owners };
    const made = await puzzleFor(recipe, layout, errand);
    const puzzles = [made.puzzle];
    const { line, needs } = commandFor(recipe, made);
    const input = needs?.file === 'mask' && 'mask' in picture ? maskDownload(picture) : puzzlesDownload(puzzles);
    return { printout: puzzlePrintout(puzzles, layout), puzzles, advice: made.advice, line, input: needs && input };
  },
  async pack(thing, { game: { seed }, words: { title = '' }, page }) {
    const recipe = { ...thing, booklet: { ...thing.booklet, title, seed }, page };
    const booklet = await bookletFor(recipe);
    return { ...booklet, ...packCommand(recipe, booklet) };
  },
  async mural({ picture, tiles }, { game, words, page }, layout, errand) {
    const { builtIn, colours } = picture;
    const named = {
      ...picture,
      name: await nameOf(picture, page.lang),
      source: 'This sheet',
      style: 'exact' as const,
      warnings: [],
    };
    const { puzzles, advice } = await cutMural(named, layout, {
      ...game,
      ...words,
      ...heeding(errand),
    } as MuralOptions);
    const input = builtIn ? undefined : maskDownload(picture);
    const drawn = { tiles: builtIn && tiles !== 'auto' ? tiles : undefined, colour: colours && true };
    const options = { ...drawn, ...game, patches: undefined, title: words.title, answer: puzzles[0].answer };
    const line = commandLine(['mural', input?.name ?? `${builtIn?.source}`], options, page);
    return { printout: puzzlePrintout(puzzles, layout), puzzles, advice, line, input };
  },
  async class({ roster, listName, theme, colour }, settings, _, errand) {
    const input = textDownload('class', 'txt', roster);
    const options = { roster: input.name, theme, colour, ...LOOSE_SHEETS };
    return {
      ...(await packOf(options, settings, { roster: { name: listName, text: roster }, ...heeding(errand) })),
      input,
    };
  },
  async cards({ cards, count }, { game: { seed }, words: { title }, page }, layout, errand) {
    const options = { basic: cards === 'basic', advanced: cards === 'advanced', title };
    const challenge = cards === 'challenge';
    const printout = challenge
      ? challengePrintout(await makeChallenges(count, seed, options, heeding(errand).onProgress), layout)
      : scorecardPrintout(makeScorecards(count, seed, options), layout);
    const rolled = challenge || options.advanced;
    return { printout, line: commandLine(['tens'], { count, challenge, ...options, ...(rolled && { seed }) }, page) };
  },
  rules: async ({ of }, { page }, layout) => ({
    printout: rulesPrintout(layout, of as GameName | undefined),
    line: commandLine(['rules', ...(of ? [of] : [])], {}, page),
  }),
  booklet: ({ kind, challenges, ...options }, settings, _, errand) =>
    packOf({ ...options, challenges: challenges || undefined }, settings, heeding(errand)),
};

const recent = new Recent<Made>();

export function makeOrder(order: Order, errand: Errand): Promise<Made> {
  const { thing, ...settings } = order;
  const make = MAKERS[thing.kind] as Maker<Thing['kind']>;
  return recent.of(order, async () => make(thing, settings, await layoutFor(order.page), errand));
}
