// Makes what a request asks for, and the command line that makes the same.
import type { Notice } from '../../core/notice.js';
import { formatCsv } from '../../formats/csv.js';
import type { Puzzle } from '../../games/paint/puzzle.js';
import { makeChallenges, makeScorecards } from '../../make/cards.js';
import { parseRoster } from '../../make/class/roster.js';
import { loadLayout } from '../../make/layout.js';
import { cutMural } from '../../make/mural/mural.js';
import type { BookletOptions, PackOptions } from '../../make/pack/options.js';
import { makeBooklet, makePack } from '../../make/pack/pack.js';
import { challengePrintout, puzzlePrintout, rulesPrintout, scorecardPrintout } from '../../make/printouts.js';
import type { Layout } from '../../page/imposition.js';
import type { Printout } from '../../render/printout.js';
import { type Content, gameSchema, type PrintRequest, type PrintSettings } from '../request.js';
import { commandLine } from './command-line.js';
import { type Download, maskDownload, printablePuzzles, puzzlesDownload, textDownload } from './files.js';
import { Recent } from './recent.js';
import { type DealtSheet, dealSheet, nameOf, sheetCommand } from './sheet.js';

export interface Made {
  printout: Printout;
  puzzles?: readonly Puzzle[];
  advice?: Notice[];
  line: string;
  /** The file that the command line reads. */
  input?: Download;
  /** Of a single sheet. */
  sheet?: DealtSheet;
  /** Of what is bound: its other parts. */
  booklet?: Content<'pack'>['booklet'];
}

/** The engine tells of its progress, which is the moment to stop work that the page no longer wants. */
type Heeding = { onProgress(): void };
type Maker<Kind> = (content: Content<Kind>, settings: PrintSettings, layout: Layout, heeding: Heeding) => Promise<Made>;

/** A teacher hands the sheets out, and keeps the answers. */
const LOOSE = { tens: 0, cover: false, contents: false, rules: false, credits: false, answers: 'separate' } as const;

/** `unwritten` is given to the engine in place of what the command line says. */
async function packOf(
  options: Pick<PackOptions, 'count' | 'tens' | 'challenges' | 'theme' | 'colour' | 'crayons'>,
  { game, words, page }: PrintSettings,
  unwritten: PackOptions,
): Promise<Made> {
  const all = { ...options, ...game, title: words.title };
  const { booklet, problems, advice } = await makePack([], { ...all, ...page, ...unwritten });
  if (!booklet || problems.length > 0) throw problems[0];
  return { printout: booklet.printout, puzzles: booklet.puzzles, advice, line: commandLine(['pack'], all, page) };
}

const MAKERS: { [Kind in Content['kind']]: Maker<Kind> } = {
  async sheet(content, settings, layout) {
    const sheet = await dealSheet(content, settings, layout.look);
    const puzzles = [sheet.puzzle];
    const command = sheetCommand(content, settings, sheet);
    return { printout: puzzlePrintout(puzzles, layout), puzzles, advice: sheet.advice, sheet, ...command };
  },
  async mural({ picture, tiles }, { game, words, page }, layout, heeding) {
    const { builtIn, colours } = picture;
    const name = await nameOf(picture, page.lang);
    const named = { ...picture, name, source: name, style: 'exact' as const, advice: [] };
    const { puzzles, advice } = await cutMural(named, layout, { ...game, ...words, ...heeding });
    const input = builtIn ? undefined : maskDownload(picture);
    const drawn = {
      tiles: builtIn && tiles !== 'auto' ? tiles : undefined,
      colour: colours && true,
      crayons: builtIn?.crayons,
    };
    const options = {
      ...drawn,
      ...game,
      patches: undefined,
      title: words.title,
      clue: words.clue,
      answer: puzzles[0].answer,
    };
    const line = commandLine(['mural', input?.name ?? `${builtIn?.source}`], options, page);
    return { printout: puzzlePrintout(puzzles, layout), puzzles, advice, line, input };
  },
  async class({ kind, roster: text, listName: name, columns, ticks, ...fromGallery }, settings, _, heeding) {
    // The command line gets the list as it was corrected here, and without the columns that are not used.
    const { listed } = parseRoster(text, name, { columns, ticks });
    const rows = listed.map(({ name, table = '', level = '', isAbsent }) => [
      isAbsent ? `${name} (absent)` : name,
      table,
      level,
    ]);
    const input = textDownload('class', 'txt', formatCsv([['name', 'table', 'level'], ...rows]));
    const options = { roster: input.name, ...fromGallery, ...LOOSE };
    const made = await packOf(options, settings, { roster: { name, text, ticks }, columns, ...heeding });
    // The page's table shows what is left out.
    const advice = made.advice?.filter(({ code }) => !['columns-unused', 'not-a-child', 'absent'].includes(code));
    return { ...made, advice, input };
  },
  async booklet({ kind, challenges, ...options }, settings, _, heeding) {
    const made = await packOf({ ...options, challenges: challenges || undefined }, settings, heeding);
    return { ...made, booklet: { tens: options.tens, challenges, rules: true, answers: true } };
  },
  async pack({ puzzles: saved, answers, booklet }, { game: { seed }, words, page }, layout) {
    const { tens, challenges, rules, order = 'level', cover } = booklet;
    const options = {
      title: words.title || undefined,
      tens,
      challenges: challenges || undefined,
      rules,
      answers: booklet.answers ? undefined : 'none',
      order: order === 'level' && saved.length > 0 ? order : undefined,
      cover,
      contents: cover,
      credits: cover,
      seed,
    } satisfies BookletOptions;
    const { printout, puzzles } = await makeBooklet(
      await printablePuzzles(saved, layout.look, answers),
      layout,
      options,
    );
    const input = puzzles.length ? puzzlesDownload(puzzles) : undefined;
    const line = commandLine(['pack', input?.name ?? '--no-sheets'], options, page);
    return { printout, puzzles, booklet, line, input };
  },
  async reprint({ puzzles: saved, only }, { page }, layout) {
    const puzzles = await printablePuzzles(saved, layout.look);
    const input = puzzlesDownload(puzzles);
    const line = commandLine(['print', input.name], { only }, page);
    return { printout: puzzlePrintout(puzzles, layout, { only }), puzzles, line, input };
  },
  async cards({ cards, count }, { game: { seed }, words: { title }, page }, layout, { onProgress }) {
    const options = { basic: cards === 'basic', advanced: cards === 'advanced', title };
    const challenge = cards === 'challenge';
    const printout = challenge
      ? challengePrintout(await makeChallenges(count, seed, options, onProgress), layout)
      : scorecardPrintout(makeScorecards(count, seed, options), layout);
    const rolled = challenge || options.advanced;
    return { printout, line: commandLine(['tens'], { count, challenge, ...options, ...(rolled && { seed }) }, page) };
  },
  rules: async ({ of }, { page }, layout) => ({
    printout: rulesPrintout(layout, of),
    line: commandLine(['rules', ...(of ? [of] : [])], {}, page),
  }),
};

const recent = new Recent<Made>();

export function make(request: PrintRequest, signal: AbortSignal): Promise<Made> {
  const { content, game, words, page } = request;
  // The schema puts the options in one order, whichever was set first.
  const settings = { game: gameSchema.parse(game), words, page };
  const maker = MAKERS[content.kind] as Maker<Content['kind']>;
  const heeding = { onProgress: () => signal.throwIfAborted() };
  return recent.of([content, settings], async () => maker(content, settings, await loadLayout(page), heeding));
}
